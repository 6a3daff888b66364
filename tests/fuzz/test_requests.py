"""Whole requests of every kind get an answer or a clear error, whatever is put in them."""

import io
import json
from contextlib import suppress
from copy import deepcopy
from itertools import count

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from cardodds import answer, api
from cardodds.asks.money.hand_keys import HandKeys
from cardodds.cli.json_lines import serve
from cardodds.steps import Progress, finish, relay
from support.case_files import FOLDER, load
from support.declared import reply_faults
from support.reviewed import HISTORY

# Long work is legal. It is dropped once its progress, early and rising, shows that it would take
# more steps than are followed. Any other work must end.
STEPS_FOLLOWED = 200
FIRST_STEPS = 12
MOST_STEPS, MOST_STEPS_PROMISED = 5000, 10**8

DECK = load("decks")[0].request
MONO = {
    "deck": 40,
    "hand": 7,
    "cards": [{"name": "Plains", "copies": 17}, {"name": "Knight", "copies": 23, "cost": "1W"}],
    "mulligan": {"rule": "london", "keep": [[{"tag": "Land", "min": 2}]], "floor": 5},
}
REQUESTS = [
    {"ask": "file_text", "file": "deck.txt", "bytes": b"4 Opt"},
    *(case.request for path in sorted(FOLDER.glob("*.jsonl")) for case in load(path.stem)),
    {**DECK, "ask": "deck_copies", "tag": "A", "target": 0.2},
    {**DECK, "ask": "deck_changes"},
    {**DECK, "ask": "deck_hands", "count": 2, "seed": 1},
    {"ask": "hand_advice", **MONO, "holding": {"Plains": 3, "Knight": 4}, "mulligans": 1},
    {"ask": "land_counts", **MONO, "cards": [{"name": "Land", "copies": 24}], "lands": "Land"},
    {"ask": "starter_goals", "game": "yugioh", "cards": DECK["cards"]},
    {"ask": "review_spot", "text": HISTORY, "start": "turn"},
    {"ask": "sources", "deck": 40, "lands": 17, "cost": "1W"},
    {"ask": "holdings", "hand": "AK,99", "board": "9h7h2c", "any_of": ["overcards"]},
    {"ask": "practice", "game": "omaha8", "street": "turn", "seed": 1},
]
WORDS = [
    "",
    " ",
    "Ah",
    "AhKd",
    "9h7h2c",
    "random",
    "AA:0",
    "15%",
    "A",
    "omaha8",
    "shortdeck",
    "\ud800",
]
NUMBERS = [-1, 0, 1, 2, 7, 53, 10**6, 2**63, 10**400, 0.5, 1e-320, 1e308]
VALUES = st.recursive(
    st.none()
    | st.booleans()
    | st.sampled_from([*WORDS, *NUMBERS])
    | st.integers()
    | st.floats()
    | st.text(max_size=8),
    lambda inner: (
        st.lists(inner, max_size=3) | st.dictionaries(st.text(max_size=4), inner, max_size=2)
    ),
    max_leaves=4,
)


def places(value):
    """Every container and key at which a value sits, at any depth."""
    keys = {dict: list, list: lambda items: range(len(items))}.get(type(value), lambda _: ())(value)
    for key in keys:
        yield value, key
        yield from places(value[key])


def seeds_of(kind):
    return [request for request in REQUESTS if request.get("ask") == kind]


@st.composite
def changed_request(draw, kind):
    seeds = seeds_of(kind)
    request = deepcopy(seeds[draw(st.integers(0, len(seeds) - 1))])
    keys = api.keys_of(kind)
    for _ in range(draw(st.integers(1, 2))):
        spots = [(within, key) for within, key in places(request) if key != "ask"]
        spots += [(request, key) for key in keys]
        within, key = spots[draw(st.integers(0, len(spots) - 1))]
        within[key] = draw(VALUES)
    return request


def followed(request):
    """The reply, or None if the work is too long to wait for."""

    def watch(progress):
        assert 0 <= progress.done <= 1
        json.dumps(progress.partial, allow_nan=False)
        nonlocal most
        step, rose, most = next(counter), progress.done > most, max(most, progress.done)
        assert step < MOST_STEPS, "The work never ends."
        if rose and step > max(FIRST_STEPS, STEPS_FOLLOWED * progress.done) and progress.done < 0.5:
            assert step < MOST_STEPS_PROMISED * progress.done, "The work never ends."
            raise TimeoutError
        return progress

    counter, most = count(), 0
    with suppress(TimeoutError):
        return json.loads(json.dumps(finish(relay(api.steps(request), watch)), allow_nan=False))
    return None


def check(request):
    reply = followed(request)
    if reply and "error" in reply:
        of_hand = HandKeys.__annotations__ if isinstance(request.get("hand"), dict) else ()
        assert reply["error"]["field"] in (*api.keys_of(request["ask"]), *of_hand)
        assert 10 < len(reply["error"]["message"]) < 2000
    elif reply:
        assert reply_faults(request, reply) == []


@pytest.mark.parametrize("kind", api.ASKS)
def test_an_unspoiled_request_is_followed_to_a_reply_of_its_declared_type(kind):
    answers = ((request, followed(request)) for request in seeds_of(kind))
    request, reply = next(pair for pair in answers if pair[1] and "error" not in pair[1])
    assert reply_faults(request, reply) == []


@pytest.mark.parametrize(
    "done", [lambda _: 0, lambda _: 0.01, lambda _: 1, lambda n: 1 - 1 / n, lambda n: n / 1e12]
)
def test_work_that_never_ends_is_caught(monkeypatch, done):
    monkeypatch.setattr(api, "steps", lambda _: (Progress(done(step)) for step in count(1)))
    with pytest.raises(AssertionError, match="never ends"):
        check({"ask": "price"})


def test_a_reply_that_takes_many_steps_is_checked(monkeypatch):
    reply = api.answer({"ask": "price", "pot": 100, "bet": 50})

    def steps(_):
        yield from (Progress(step / 150) for step in range(150))
        return reply | {"break_even": "half"}

    monkeypatch.setattr(api, "steps", steps)
    with pytest.raises(AssertionError, match="break_even"):
        check({"ask": "price"})


@pytest.mark.parametrize("kind", [kind for kind in api.ASKS if api.keys_of(kind)])
@settings(max_examples=settings().max_examples // 3)
@given(data=st.data())
def test_a_request_with_odd_values(kind, data):
    check(data.draw(changed_request(kind)))


@given(VALUES | st.fixed_dictionaries({"ask": VALUES}))
def test_what_is_not_a_request(value):
    assert answer(value)["error"]["field"] == "ask"


@given(st.lists(st.binary(max_size=30) | VALUES.map(lambda value: json.dumps(value).encode())))
def test_each_line_sent_to_the_command_gets_one_reply(lines):
    data, out = b"\n".join(lines), io.StringIO()
    serve(io.BytesIO(data), out, answer)
    sent = [line for line in data.split(b"\n") if line.removeprefix(b"\xef\xbb\xbf").strip()]
    errors = [json.loads(line)["error"] for line in out.getvalue().splitlines()]
    assert len(errors) == len(sent)
    assert not any("Please report it" in error["message"] for error in errors)
