"""What a back end offers: it holds planes in sheets and runs stages over them.

A stage is a function `stage(full, *groups) -> planes` that uses only `&`, `|` and `^`. It gets one
group of planes for each sheet. A sheet's lanes form a grid, `blocks` by `lanes`, and sheets combine
as arrays broadcast: a sheet of one block stands for every block, and a sheet of constants, which
has 0 lanes, for every lane of its block. So hands as constants and boards as lanes give every hand
on every board.

Blocks are padded, and what a stage leaves in the padding is undefined, so count only planes that
have been masked with `all_lanes`.
"""

from collections import Counter
from collections.abc import Callable, Hashable, Iterable, Sequence
from typing import Any, Protocol, Self

from ..loops.trace import Array, Kind, Loop
from .logic import Plane, Planes
from .urn import Urn

Stage = Callable[..., Planes]


class Sheet(Protocol):
    width: int  # planes
    blocks: int
    lanes: int

    def block(self, index: int, count: int = 1) -> Self:
        """One block, or several in a row, as a sheet."""

    def plane(self, index: int, count: int = 1) -> Self:
        """One plane, or several in a row, as a sheet."""


class Dice(Protocol):
    """A seeded source of random sheets, each of one block."""

    def run(self, stage: Stage, noise: int, lanes: int, *sheets: Any) -> Sheet:
        """Runs a stage whose first group is `noise` planes of fair, independent bits."""

    def pick(self, urn: Urn, lanes: int) -> Sheet:
        """One word from the urn in each lane, as 64 planes or as many as its words use."""


class Census(Protocol):
    """How many lanes have each word, where bit i of a lane's word is plane i."""

    def add(self, stage: Stage, *sheets: Any) -> None:
        """Counts the words that the stage returns. It must always return as many planes."""

    def take(self) -> Counter[int]:
        """The counts since the last `take`."""


class Machine(Hashable, Protocol):
    """It takes only its own sheets."""

    name: str
    chunk: int  # lanes in a sheet that keep one stage to a few milliseconds
    wide_chunk: int  # the same for a light stage, such as a comparison
    padding: int  # a block is padded to a multiple of this many lanes
    loop_rounds: int  # rounds of a short loop that take a few milliseconds
    speed: float  # gates times lanes a second, roughly, for judging what is quick

    def load(self, planes: Sequence[bytes], lanes: int) -> Sheet:
        """A sheet of one block, from little-endian planes of equal length."""

    def constants(self, words: Sequence[int], width: int) -> Sheet:
        """A block for each word, whose plane i is set throughout if the word has bit i.

        A word has 64 bits, and the word 0 may be of any width.
        """

    def run(self, stage: Stage, *sheets: Any) -> Sheet:
        """The planes that the stage returns."""

    def count(self, stage: Stage, *sheets: Any) -> Sequence[int]:
        """How many lanes are set in each plane that the stage returns."""

    def count_blocks(self, stage: Stage, *sheets: Any) -> list[Sequence[int]]:
        """For each plane that the stage returns, how many lanes are set in each block."""

    def dice(self, seed: int) -> Dice: ...

    def census(self) -> Census: ...

    def words(self, stage: Stage, *sheets: Any) -> tuple[list[Array], int]:
        """An array for each 64 planes that the stage returns, and the arrays' length.

        They have a word for each lane of each block in turn, padding included.
        """

    def array(self, kind: Kind, values: Iterable[Any]) -> Array: ...

    def zeros(self, kind: Kind, length: int) -> Array: ...

    def values(self, source: Any, length: int) -> Sequence[Any]:
        """The start of an array."""

    def loop(self, loop: Loop, *arguments: Array | int) -> None:
        """Runs a function that is written as `loops/trace.py` describes."""


def shape(sheets: Sequence[Sheet]) -> tuple[int, int]:
    """The blocks and lanes to which they all broadcast."""
    return max(sheet.blocks for sheet in sheets), max(sheet.lanes for sheet in sheets)


def same(_full: Plane, planes: Planes) -> Planes:
    """The stage that changes nothing."""
    return planes


def masked(_full: Plane, planes: Planes, mask: Planes) -> Planes:
    """The stage that keeps only the lanes of a one-plane sheet."""
    return [plane & mask[0] for plane in planes]


def joined(_full: Plane, legal: Planes, *groups: Planes) -> Planes:
    """The stage for a census: the groups in a row above a bit that is 1, and 0 if not legal."""
    return [legal[0], *(plane & legal[0] for group in groups for plane in group)]


def load_ints(machine: Machine, planes: Planes, lanes: int) -> Sheet:
    size = -(-lanes // 8)
    return machine.load([plane.to_bytes(size, "little") for plane in planes], lanes)


def all_lanes(machine: Machine, lanes: int) -> Sheet:
    """One plane with every lane set, and no padding."""
    return load_ints(machine, [(1 << lanes) - 1], lanes)
