"""Long work is a generator that yields about every 10 ms, so any caller can watch or stop it."""

from collections.abc import Callable, Generator, Iterable, Iterator, Mapping
from itertools import islice
from typing import NamedTuple, TypeVar

T = TypeVar("T")


class Progress(NamedTuple):
    """How much of the work is done, from 0 to 1, and sometimes the reply as it stands."""

    done: float
    partial: Mapping[str, object] | None = None
    waits: bool = False  # for another worker, so that a step before its next message is wasted


class Lost(Exception):
    """A worker that had some of a handle's work has died. The page will open the handle again."""


Steps = Generator[Progress, None, T]
# Called now and then with the share of the work that is done. It may raise, to stop the work.
OnProgress = Callable[[float], object]


def relay(steps: Steps[T], change: Callable[[Progress], Progress]) -> Steps[T]:
    """The same work, with each report of progress changed on its way out."""
    try:
        while True:
            yield change(next(steps))
    except StopIteration as stop:
        result: T = stop.value
        return result
    finally:
        steps.close()


def as_part(steps: Steps[T], start: float, end: float) -> Steps[T]:
    """The work as the stretch of a larger job from `start` to `end`, without partial replies."""
    return relay(steps, lambda own: Progress(start + (end - start) * own.done, None, own.waits))


def at_once(result: T) -> Steps[T]:
    """Steps that need no time."""
    yield from ()
    return result


def gathered(works: Iterable[Steps[T]]) -> Steps[list[T]]:
    """Their results, in order. All are asked for before any is awaited."""
    found = []
    for work in list(works):
        found.append((yield from work))
    return found


def batched(items: Iterable[T], size: int) -> Iterator[list[T]]:
    """So many at a time, as `itertools` has it from Python 3.12 on."""
    items = iter(items)
    return iter(lambda: list(islice(items, size)), [])


def finish(steps: Steps[T], progress: OnProgress | None = None) -> T:
    """The result of the work, run to its end."""
    while True:
        try:
            done = next(steps).done
        except StopIteration as stop:
            result: T = stop.value
            return result
        if progress:
            progress(done)
