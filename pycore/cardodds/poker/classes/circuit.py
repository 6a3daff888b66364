"""A few classes as a small circuit, without the gates of all the others."""

from collections.abc import Sequence
from operator import and_, or_, xor
from typing import Any

from ...planes.logic import Plane, Planes, without
from ...planes.trace import Circuit
from ..cards import CardSet
from ..games import Game
from . import hand_classes
from .facts import facts_of, in_every_lane
from .ticks import lanes_in

GATES = {"and": and_, "or": or_, "xor": xor, "andnot": without}


class ClassCircuit:
    """Traces the classes once and keeps the gates that the named ones depend on.

    On a fixed `board` most of the rest fold away too. Without one, it takes a flop in each lane.
    """

    def __init__(self, names: Sequence[str], game: Game, board: CardSet = 0) -> None:
        circuit: Any = Circuit()
        full, cards = circuit.full, circuit.load(0, 104)
        shown = in_every_lane(board, full) if board else facts_of(cards[52:], 3, full)
        classes = hand_classes(facts_of(cards[:52], game.hole, full), shown, game, full)
        circuit.count([lanes_in(name, classes, game) for name in names])
        wires = circuit.schedule()
        places = {wire: place for place, wire in enumerate(wires)}
        self.steps = [(w.op, *map(places.__getitem__, w.inputs), *w.value) for w in wires]
        self.results = [places[wire] for wire in circuit.counted]
        circuit.wires.clear()  # Wires point back at their circuit; free them without the collector.

    def __len__(self) -> int:
        return len(self.steps)

    def run(self, full: Plane, hole: Planes, flop: Planes = ()) -> list[Plane]:
        """The lanes in each of the classes."""
        cards, planes = [*hole[:52], *flop], list[Plane]()
        for op, *operands in self.steps:
            if op in GATES:
                planes.append(GATES[op](planes[operands[0]], planes[operands[1]]))
            else:
                planes.append(cards[operands[1]] if op == "load" else full if op == "full" else 0)
        return [planes[place] for place in self.results]
