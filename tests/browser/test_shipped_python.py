"""The reference cases, through client.js, on the trimmed and precompiled Python that ships."""

import pytest

from support.case_files import FOLDER, load

ASK_ALL = "(requests) => Promise.all(requests.map((request) => client.ask(request)))"


@pytest.mark.parametrize("name", sorted(file.stem for file in FOLDER.glob("*.jsonl")))
def test_the_cases_pass_when_all_are_asked_at_once(client, name):
    cases = load(name)
    replies = client.evaluate(ASK_ALL, [case.request for case in cases])
    faults = {case.where: case.faults(reply) for case, reply in zip(cases, replies, strict=True)}
    assert {where: found for where, found in faults.items() if found} == {}
