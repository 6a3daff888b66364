"""One pass through the tree for one player: their reach goes down it, and our values come up."""

from collections.abc import Iterator
from operator import add

from ....loops.trace import Array, after, each, function, record, when
from ....loops.vectors import LANES, larger, transposed, vectors
from .endings import SUMS, Four, add_up, hands_at, settle
from .records import BEST, LEARN, PLAY, Batch, Board, Choice, Lock, Pass, Place, Side, Tables
from .regrets import Rows, act, act_on_average, combine, learn, play_average

DOWN, DEAL, UP = 1, 2, 4  # the steps of a street, as bits
ONE = 1 << 30  # of a fraction that is passed as a whole number


def take_steps(most_actions: int, steps: int, board: int, batch: int, *rest: int) -> None:
    """`DEAL` deals the boards from `start` to `stop`, so a long pass can be made in pieces."""
    start, stop, us, mode, stride, keep, gain, *arrays = rest
    tables, job = Tables(*arrays), Pass(us, mode, stride, keep / ONE, gain / ONE, most_actions)  # type: ignore[arg-type]
    for _ in when(steps & DOWN):
        go_down(tables, job, board, batch)
    for _ in when(steps & DEAL):
        deal(tables, job, board, batch, start, stop)
    for _ in when(steps & UP):
        go_up(tables, job, board, batch)


@function
def deal(tables: Tables, job: Pass, board: int, batch: int, start: int, stop: int) -> None:
    """Plays out the rest of the hand on each of some next cards."""
    lines = record(Batch, tables.batches, batch)
    for dealt in each(start, stop):
        later = record(Board, tables.boards, dealt)
        for street in each(lines.first_next, lines.stop_next):
            go_down(tables, job, dealt, street)
            deal(tables, job, dealt, street, later.first_next, later.stop_next)
            go_up(tables, job, dealt, street)


@function
def go_down(tables: Tables, job: Pass, board: int, batch: int) -> None:
    at = Street(tables, job, board, batch)
    width, places = at.theirs.width, at.places(at.theirs)
    take_from(at.table(at.batch.reach), width, places, at.roots(), 1.0)
    for number in each(at.batch.first_choice, at.batch.stop_choice):
        choice = record(Choice, tables.choices, number)
        for _ in when(choice.player != job.us):
            reach, (regrets, averages) = at.row(choice.reach), at.store(at.theirs, choice)
            for actions in at.actions(choice):
                for _ in when(job.mode == LEARN):
                    act(width, reach, actions, regrets, averages, job.gain)
                for _ in when(job.mode != LEARN):
                    act_on_average(width, reach, actions, averages)
            at.lock_reach(number, choice)
    for later in at.next_batches():
        for table in later.reach, later.values:
            clear(at.table(table), LANES * job.stride)
        add_to(at.table(later.reach), width, places, at.four(later.lines, 1), tables.renamed)


@function
def go_up(tables: Tables, job: Pass, board: int, batch: int) -> None:
    at = Street(tables, job, board, batch)
    width, places = at.ours.width, at.places(at.ours)
    at.settle(at.batch.first_fold, at.batch.first_showdown, shown=False)
    at.settle(at.batch.first_showdown, at.batch.stop_ending, shown=True)
    for later in at.next_batches():
        chance = 1 / at.board.cards_left
        take_from(at.table(later.values), width, places, at.four(later.lines, 0), chance)
    for done in each(at.batch.first_choice, at.batch.stop_choice):
        number = at.batch.first_choice + at.batch.stop_choice - 1 - done
        choice = record(Choice, tables.choices, number)
        value, (regrets, averages) = at.row(choice.row), at.store(at.ours, choice)
        ours = choice.player == job.us
        for actions in at.actions(choice):
            for _ in when(ours == 0):
                combine(width, value, actions, add)
            for _ in when(ours & (job.mode == LEARN)):
                learn(width, value, actions, regrets, job.keep)
            for _ in when(ours & (job.mode == BEST)):
                combine(width, value, actions, larger)
            for _ in when(ours & (job.mode == PLAY)):
                play_average(width, value, actions, averages)
        for _ in when(ours):
            at.lock_value(number, choice)
    for image in each(at.board.first_image, at.board.stop_image):
        renamed = after(tables.renamed, tables.images[2 * image + job.us])
        add_to(at.table(at.batch.values), width, places, at.roots(), renamed)


class Street:
    """Finds things for one batch on one board."""

    def __init__(self, tables: Tables, job: Pass, board: int, batch: int) -> None:
        self.tables, self.job = tables, job
        self.board = record(Board, tables.boards, board)
        self.batch = record(Batch, tables.batches, batch)
        self.ours = record(Side, tables.sides, 2 * board + job.us)
        self.theirs = record(Side, tables.sides, 2 * board + (job.us ^ 1))

    def table(self, start: int) -> Array:
        return after(vectors(self.tables.scratch), start)

    def row(self, row: int) -> Array:
        return self.table(self.batch.rows + row * self.job.stride)

    def roots(self) -> Four:
        return tuple(map(self.row, range(LANES)))

    def four(self, number: int, reach: int) -> Four:
        rows = after(self.tables.fours, (2 * number + reach) * LANES)
        return tuple(self.row(rows[lane]) for lane in range(LANES))

    def actions(self, choice: Choice) -> Iterator[Rows]:
        """The rows of its actions. Each count of them has loops of its own."""
        rows = [self.row(choice.first_action + n) for n in range(self.job.most_actions)]
        for count in range(2, self.job.most_actions + 1):
            for _ in when(choice.actions == count):
                yield tuple(rows[:count])

    def places(self, side: Side) -> Array:
        return hands_at(self.tables.places, side.hands)

    def store(self, side: Side, choice: Choice) -> list[Array]:
        start = side.store + choice.slot * side.width
        return [after(vectors(kept), start) for kept in (self.tables.regrets, self.tables.averages)]

    def next_batches(self) -> Iterator[Batch]:
        for number in each(self.batch.first_next, self.batch.stop_next):
            yield record(Batch, self.tables.batches, number)

    def settle(self, start: int, stop: int, shown: bool) -> None:
        ours, theirs, sums = self.ours, self.theirs, self.table(0)
        weights = after(vectors(self.tables.weights), theirs.hands)
        last = SUMS * LANES * theirs.width
        for four in each(start, stop):
            payoffs = after(vectors(self.tables.payoffs), 3 * four)
            add_up(theirs.width, self.places(theirs), weights, self.four(four, 1), sums)
            settle(ours.width, self.places(ours), sums, last, payoffs, self.four(four, 0), shown)

    def lock_reach(self, number: int, choice: Choice) -> None:
        for hand, shares in self._locked(number, self.theirs):
            for action in each(0, choice.actions):
                row, share = choice.first_action + action, shares[(action + 1) * self._step]
                free = hand[row * self._step] * shares[0]
                hand[row * self._step] = free + hand[choice.reach * self._step] * share

    def lock_value(self, number: int, choice: Choice) -> None:
        for hand, shares in self._locked(number, self.ours):
            hand[choice.row * self._step] *= shares[0]
            for action in each(0, choice.actions):
                row, share = choice.first_action + action, shares[(action + 1) * self._step]
                hand[choice.row * self._step] += hand[row * self._step] * share

    @property
    def _step(self) -> int:
        return LANES * self.job.stride

    def _locked(self, number: int, side: Side) -> Iterator[tuple[Array, Array]]:
        """If the choice is locked, each hand's column of the rows, and of the lock's shares."""
        for each_lock in each(self.board.first_lock, self.board.stop_lock):
            lock = record(Lock, self.tables.locks, each_lock)
            for _ in when(lock.choice == number):
                for i in each(0, LANES * side.width):
                    shares = lock.shares + record(Place, self.places(side), i).number
                    column = after(self.tables.scratch, LANES * self.batch.rows + i)
                    yield column, after(self.tables.shares, shares)


def numbers_at(places: Array, i: int) -> list[int]:
    four = hands_at(places, i)
    return [four[lane * len(Place._fields)] for lane in range(LANES)]


@function
def take_from(table: Array, width: int, places: Array, rows: Four, scale: float) -> None:
    for i in each(0, width):
        for row, hands in zip(rows, transposed([table[n] for n in numbers_at(places, i)])):
            row[i] = hands * scale


@function
def add_to(table: Array, width: int, places: Array, rows: Four, renamed: Array) -> None:
    for i in each(0, width):
        for number, lines in zip(numbers_at(places, i), transposed([row[i] for row in rows])):
            table[renamed[number]] += lines


def clear(table: Array, size: int) -> None:
    for i in each(0, size):
        table[i] = 0.0
