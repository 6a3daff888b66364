"""A released line keeps the ranges that it had, now that the latest mark wins."""

from hypothesis import given
from hypothesis import strategies as st

from cardodds import answer

SPOT = {"players": ["KK+,99,AKs,KQs,QJs:0.5,JTs", "TT,KJs"], "board": "Kh9h4d"}
# In that form, a hand went to the first of these that wanted it, and paint beat every rule.
GROUPS = ["fold", "value", "bluff", "check", "keep"]
RULES = ["set", "top_pair+", "flush_draw", "gutshot", "best30", "@AA", "@QJs", "@AhKh", "@QhJh"]
MARKS = st.dictionaries(st.sampled_from(RULES), st.sampled_from([25, 50, 100]), min_size=1)


def released_group(name, marks):
    """As the release's page sent it to the `line` request."""
    hands = {rule[1:]: weight / 100 for rule, weight in marks.items() if rule[0] == "@"}
    keep = [
        ({"top": 0.3} if rule == "best30" else {"any_of": [rule]}) | {"weight": weight / 100}
        for rule, weight in marks.items()
        if rule[0] != "@"
    ]
    return {"name": name, "hands": hands, "keep": keep}


@given(marked=st.dictionaries(st.sampled_from(GROUPS), MARKS, min_size=1), checks=st.booleans())
def test_a_released_step_leaves_the_range_that_it_did(call, marked, checks):
    checks &= "check" in marked
    groups = [released_group(name, marked[name]) for name in GROUPS if name in marked]
    groups += [{"name": "keep"}] * (marked.keys() <= {"fold", "check"})
    names = [group["name"] for group in groups]
    go_on = [name for name in names if name != "fold" and (name == "check") == checks]
    step = {"player": 0, "street": "flop", "groups": groups, "go_on": go_on}
    then = answer({"ask": "line", **SPOT, "steps": [step]})["ranges"]

    text = "/".join(
        f"{name}/{','.join(f'{rule}:{weight}' for rule, weight in marks.items())}"
        for name, marks in marked.items()
    )
    link = call("readLink", f"/equity?line=1&step=1.flop{'.checks' * checks}/{text}")["values"]
    marks = call("readMarks", link["step"][0].partition("/")[2])
    step = {"seat": 0, "street": "flop", "marks": marks, "move": "check" if checks else None}
    now = answer({"ask": "workbench", **SPOT, "steps": [step]})["line"]["seats"]
    assert ([seat["text"] for seat in now], link["line"]) == (then, ["2"])
