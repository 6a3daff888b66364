"""The scheduler that shares the browser's worker among asks, on a clock that only steps move."""

import gc
import json
import weakref
from types import SimpleNamespace

import pytest

from cardodds import api, worker
from cardodds.errors import InputError
from cardodds.steps import Progress

STEP = 0.01


class Bench:
    def __init__(self):
        self.now = 0.0
        self.sent = []
        self.stepped = []
        self.closed = []
        self.scheduler = worker.Scheduler(
            lambda *sent: self.sent.append(sent[:3]), lambda: self.now
        )

    def steps(self, request):
        name, length = request["name"], request["length"]
        try:
            for step in range(length):
                self.now += STEP
                self.stepped.append(name)
                yield Progress(step / length, None if step % 7 else {"step": step})
        finally:
            self.closed.append(name)
        return {"value": {"fault": lambda: 1 / 0, "nan": lambda: float("nan")}.get(name, str)()}

    def start(self, ask, name, length):
        self.scheduler.start(ask, json.dumps({"name": name, "length": length}))

    def run(self, slices=10_000):
        return all(self.scheduler.run() for _ in range(slices))

    def ends(self):
        return [(ask, kind) for ask, kind, _ in self.sent if kind != "progress"]


@pytest.fixture
def bench(monkeypatch):
    bench = Bench()
    monkeypatch.setattr(api, "steps", bench.steps)
    return bench


def test_a_real_request_gets_the_same_reply_as_from_answer():
    sent = []
    scheduler = worker.Scheduler(lambda *message: sent.append(message))
    request = {"ask": "draw", "deck": 20, "copies": 2, "draws": 5, "want": 1}
    scheduler.start(7, json.dumps(request))
    while scheduler.run():
        pass
    ask, kind, text, _ = sent[-1]
    assert (ask, kind, json.loads(text)) == (7, "reply", api.answer(request))


def test_a_short_ask_runs_straight_through_while_long_ones_wait(bench):
    bench.start(1, "long", 1000)
    bench.start(2, "longer", 2000)
    bench.run(50)
    bench.start(3, "short", 5)
    bench.run(6)
    assert bench.stepped[50:55] == ["short"] * 5
    assert bench.ends() == [(3, "reply")]


def test_a_new_long_ask_does_not_starve_an_old_one(bench):
    bench.start(1, "old", 1000)
    bench.run(500)
    bench.start(2, "new", 1000)
    bench.run(100)
    assert 40 <= bench.stepped[500:].count("old") <= 50


def test_cancelling_closes_the_work_and_sends_no_reply(bench):
    bench.start(1, "long", 1000)
    bench.run(3)
    bench.scheduler.cancel(1)
    bench.scheduler.cancel(1)
    assert bench.closed == ["long"]
    assert not bench.scheduler.run()
    assert bench.ends() == []


def test_progress_is_spaced_out_and_loses_no_partial_reply_between_reports(bench):
    bench.start(1, "long", 100)
    bench.run()
    reports = [json.loads(text) for _, kind, text in bench.sent if kind == "progress"]
    assert reports[0] == {"done": 0, "partial": {"step": 0}}
    assert 15 <= len(reports) <= 21
    partials = [report["partial"]["step"] for report in reports if "partial" in report]
    assert partials[:14] == list(range(0, 98, 7))


@pytest.mark.parametrize(("name", "error"), [("fault", "ZeroDivisionError"), ("nan", "ValueError")])
def test_a_fault_ends_its_own_ask_and_no_other(bench, name, error):
    bench.start(1, name, 1)
    bench.start(2, "sound", 5)
    bench.run()
    assert bench.ends() == [(1, "fault"), (2, "reply")]
    assert error in next(text for _, kind, text in bench.sent if kind == "fault")


def test_a_fault_in_warming_up_only_ends_the_warming(monkeypatch, capsys):
    monkeypatch.setattr(gc, "get_count", lambda: (0, 0, 0))
    monkeypatch.setattr(api, "warm_up", lambda: (Progress(1 / left) for left in (1, 0)))
    scheduler = worker.Scheduler(print)
    assert [scheduler.warm_up(), scheduler.warm_up()] == [True, False]
    assert "ZeroDivisionError" in capsys.readouterr().err


def test_an_idle_moment_frees_the_cycles_that_counting_left():
    class Cycle:
        def __init__(self):
            self.itself = self

    scheduler = worker.Scheduler(print)
    gc.disable()
    try:
        left = [weakref.ref(Cycle()) for _ in range(10_000)]
        assert scheduler.warm_up()
        assert not any(cycle() for cycle in left)
    finally:
        gc.enable()


class Jar:
    def __init__(self, request):
        if request["size"] < 0:
            raise InputError("size", "A jar has no such size.")
        self.data = b""

    def fill(self, request):
        self.data += request["bytes"]
        return {}

    def pour(self, request):
        yield Progress(0)
        return {"length": len(self.data), "bytes": self.data}


@pytest.fixture
def holding(monkeypatch):
    """A scheduler that holds jars, and a function that gives the last word on a request."""
    monkeypatch.setattr(worker, "held_class", {"jar": Jar}.get)
    sent = []
    scheduler = worker.Scheduler(lambda *message: sent.append(message))

    def ask(handle, data=None, **request):
        buffer = data and SimpleNamespace(to_bytes=lambda: data)
        scheduler.start(1, json.dumps(request), handle, buffer)
        while scheduler.run():
            pass
        return sent[-1][1:]

    return scheduler, ask


def test_each_handle_keeps_the_bytes_that_it_was_fed_until_it_is_closed(holding):
    scheduler, ask = holding
    for handle in (7, 8):
        ask(handle, open="jar", size=1)
        ask(handle, bytes([handle, 255]), ask="fill")
    ask(7, b"\0", ask="fill")
    assert ask(7, ask="pour") == ("reply", '{"length":3}', b"\7\xff\0")
    scheduler.start(2, '{"ask": "pour"}', 7)
    scheduler.close(7)
    assert not scheduler.jobs
    assert ask(7, ask="pour")[0] == "lost"
    assert ask(8, ask="pour")[2] == b"\10\xff"


def test_a_refused_opening_gets_an_error_reply_and_holds_nothing(holding):
    scheduler, ask = holding
    assert json.loads(ask(7, open="jar", size=-1)[1])["error"]["field"] == "size"
    assert not scheduler.held


def test_an_ask_that_waits_is_not_stepped_until_it_is_woken(bench, monkeypatch):
    monkeypatch.setattr(api, "steps", lambda _: (yield Progress(0.5, waits=True)) or {})
    bench.start(1, "waits", 0)
    assert [bench.run(1), bench.run(1)] == [False, False]
    assert bench.sent == [(1, "progress", '{"done":0.5}')]
    bench.scheduler.wake()
    bench.run()
    assert bench.ends() == [(1, "reply")]
