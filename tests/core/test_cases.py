"""The reference requests of tests/cases, each with its known answer."""

import json

import pytest

import cardodds
from support.case_files import FOLDER, Case, load
from support.declared import reply_faults

CASES = [case for path in sorted(FOLDER.glob("*.jsonl")) for case in load(path.stem)]


@pytest.mark.parametrize("case", CASES, ids=lambda case: case.where)
def test_case_holds(case):
    reply = json.loads(json.dumps(cardodds.answer(case.request), allow_nan=False))
    assert case.faults(reply) == [], case.note
    assert reply_faults(case.request, reply) == []


@pytest.mark.parametrize(
    ("expect", "reply"),
    [
        ({"a": 0.5}, {"a": 0.500001}),
        ({"a": 1.0}, {"a": True}),
        ({"a": None}, {"a": 0}),
        ({"a": [1, 2]}, {"a": [1]}),
        ({"a": [{"b": 1}]}, {"a": [{}]}),
        ({"a": {"$set": ["x"]}}, {"a": ["x", "y"]}),
        ({"a": {"$contains": "x"}}, {"a": "y"}),
        ({"a": {"$estimate": 0.5}}, {"a": 0.51, "stderr": 0.001}),
        ({"a": {"$estimate": 0.5}}, {"a": 0.5, "stderr": 0.1}),
        ({"a": {"$near": [0.5, 0.01]}}, {"a": 0.52}),
        ({"a": None}, {"error": {}}),
    ],
)
def test_a_wrong_reply_is_caught(expect, reply):
    assert Case("", "", {}, expect).faults(reply)
