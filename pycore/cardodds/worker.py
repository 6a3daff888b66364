"""The Python side of the browser's worker: shares one thread fairly among the asks in flight."""

import gc
import json
import random
import traceback
from collections.abc import Callable, Generator, Mapping
from dataclasses import dataclass
from importlib import import_module
from pkgutil import resolve_name, walk_packages
from time import perf_counter
from typing import Any, Protocol

from . import api, asks
from .steps import Lost, Steps

SLICE = 0.008  # seconds of work between looks at the worker's messages
HEAD_START = 0.1  # the most that a new ask may run before older ones get their turns again
REPORT_EVERY = 0.05
# New objects between collections. Counting makes many, and few cycles, so the default wastes time.
COLLECT_AFTER, COLLECT_IN_IDLE_AFTER = 50_000, 5000

# Posts to the page: an ask's id, "reply", "progress", "lost" or "fault", JSON or the fault's text,
# and the reply's bytes.
Send = Callable[[int, str, str, bytes | None], object]


class Buffer(Protocol):
    """JavaScript's Uint8Array."""

    def to_bytes(self) -> bytes: ...


@dataclass
class Job:
    steps: Steps[api.Reply]
    spent: float
    handle: int | None
    report_at: float = 0.0
    # The newest reply as it stands, held for the next report: most steps carry none.
    partial: Mapping[str, object] | None = None
    waits: bool = False


class Scheduler:
    """Always steps the ask that has had the least time, so no long one holds up a short one."""

    def __init__(self, send: Send, clock: Callable[[], float] = perf_counter) -> None:
        self.send = send
        self.clock = clock
        self.jobs: dict[int, Job] = {}
        self.held: dict[int, object] = {}
        self.warming = api.warm_up()

    def start(
        self, ask: int, text: str, handle: int | None = None, data: Buffer | None = None
    ) -> None:
        most = max((job.spent for job in self.jobs.values()), default=0.0)
        steps = self.reply_to(text, handle, None if data is None else data.to_bytes())
        self.jobs[ask] = Job(steps, most - min(most, HEAD_START), handle)

    def reply_to(self, text: str, handle: int | None, data: bytes | None) -> Steps[api.Reply]:
        request = json.loads(text)
        if data is not None:
            request["bytes"] = data
        if handle is None:
            return (yield from api.steps(request))
        return (yield from api.or_error(self.ask_held(handle, request)))

    def ask_held(self, handle: int, request: dict[str, Any]) -> Steps[api.Reply]:
        if "open" in request:
            self.held[handle] = held_class(request.pop("open"))(request)
            return {}
        if handle not in self.held:
            raise Lost
        reply = getattr(self.held[handle], request.pop("ask"))(request)
        return dict((yield from reply) if isinstance(reply, Generator) else reply)

    def close(self, handle: int) -> None:
        for ask in [ask for ask, job in self.jobs.items() if job.handle == handle]:
            self.cancel(ask)
        self.held.pop(handle, None)

    def cancel(self, ask: int) -> None:
        if job := self.jobs.pop(ask, None):
            job.steps.close()

    def wake(self) -> None:
        """A helper has replied, so any ask that waits may be able to go on."""
        for job in self.jobs.values():
            job.waits = False

    def _ready(self) -> list[tuple[int, Job]]:
        return [(ask, job) for ask, job in self.jobs.items() if not job.waits]

    def run(self) -> bool:
        """Works for one slice of time, and says whether any ask can go on."""
        now = self.clock()
        end = now + SLICE
        while (ready := self._ready()) and now < end:
            ask, job = min(ready, key=lambda item: item[1].spent)
            self.step(ask, job, end)
            began, now = now, self.clock()
            job.spent += now - began
        return bool(ready)

    def step(self, ask: int, job: Job, slice_end: float) -> None:
        try:
            try:
                progress = next(job.steps)
            except StopIteration as stop:
                data = stop.value.pop("bytes", None)
                self.send(ask, "reply", to_json(stop.value), data)
                del self.jobs[ask]
                return
            job.partial, job.waits = progress.partial or job.partial, progress.waits
            # An ask that ends within its first slice is spared the cost of a report.
            if (now := self.clock()) >= job.report_at and (job.waits or now >= slice_end):
                job.report_at = now + REPORT_EVERY
                self.send(ask, "progress", report(progress.done, job.partial), None)
                job.partial = None
        except Lost:
            self.cancel(ask)
            self.send(ask, "lost", "", None)
        except Exception:
            self.cancel(ask)
            self.send(ask, "fault", traceback.format_exc(), None)

    def warm_up(self) -> bool:
        """Takes one step to make later answers quicker, and says whether steps are left."""
        if gc.get_count()[0] > COLLECT_IN_IDLE_AFTER:
            gc.collect()  # or a later answer would wait for the cycles of many deck counts
            return True
        try:
            return next(self.warming, None) is not None
        except Exception:  # answers do not depend on it, so it must not end the worker
            traceback.print_exc()
            return False


def prepare() -> None:
    """Work that a snapshot of memory keeps for later visits. It may hold no JavaScript object."""
    for module in walk_packages(import_module(__package__).__path__, f"{__package__}."):
        import_module(module.name)
    for part in "equity", "solver":
        import_module(f".poker.{part}.warm", __package__).prepare()
    gc.collect()


def begin(send: Send) -> Scheduler:
    """The scheduler of a Python that has just started, or been restored from a snapshot."""
    random.seed()  # or every visit would have the snapshot's random numbers
    gc.freeze()  # what start-up made lives for good, so no collection need ever walk it
    gc.set_threshold(COLLECT_AFTER)
    gc.enable()
    return Scheduler(send)


def held_class(kind: str) -> Any:
    return resolve_name(f"{asks.__name__}.{asks.HELD[kind]}")


def report(done: float, partial: Mapping[str, object] | None) -> str:
    return to_json({"done": done, "partial": partial} if partial else {"done": done})


to_json = json.JSONEncoder(allow_nan=False, separators=(",", ":")).encode
