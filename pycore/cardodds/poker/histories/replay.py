"""The story of a hand: the table at each street, and the price of each bet faced."""

from ...asks.parts.history_reply import Action, Price, Street
from .betting import STREETS, Betting
from .pot import Seat
from .record import Chips, Record, money
from .seen import SeenCards, written


class Replay(Betting):
    def __init__(self, record: Record, seen: SeenCards) -> None:
        self.seen = seen
        self.streets: list[Street] = []
        self.faced: Price | None = None
        super().__init__(record)

    def dead(self) -> str:
        return self.seen.of(name for name, seat in self.pot.seats.items() if seat.folded)

    def open_street(self) -> None:
        self.streets.append(
            {
                "street": STREETS[self.board_size],
                "board": written(self.seen.board[: self.board_size]),
                "pot": money(self.pot.total),
                "pots": [
                    {"amount": money(amount), "players": players}
                    for amount, players in self.pot.layers()
                    if amount
                ],
                "live": self.pot.live,
                "dead": self.dead(),
                "actions": [],
            }
        )

    def face(self, seat: Seat) -> None:
        if self.pot.owed(seat):
            call = self.pot.call(seat)
            self.faced = {
                "pot": money(max(0, call.prize - call.cost)),
                "bet": money(call.cost),
                "side_pot": money(call.side_pot),
                "live": self.pot.live,
                "dead": self.dead(),
            }

    def note(self, name: str, move: str, amount: Chips) -> None:
        all_in = bool(amount and name and not self.pot.seats[name].stack)
        action: Action = {"player": name, "action": move, "amount": money(amount), "all_in": all_in}
        if self.faced:
            action["price"], self.faced = self.faced, None
        self.streets[-1]["actions"].append(action)
