"""A deck list's report as the command prints it."""

from collections.abc import Iterator

from ..api import Reply
from ..decks.presets import PRESETS, Preset
from ..figures import counted, estimate, percent, shortened, table
from ..library.listed_deck import TAG_BASICS

TURNS_SHOWN = 6
MOST_UNREAD = 10


def lines(given: Reply, replies: Reply) -> Iterator[str]:
    report = replies["report"]
    preset = PRESETS[given["game"] or replies["list"]["guess"]]
    yield from _summary(preset, replies)
    if goal := replies.get("goal"):
        needs = " and ".join(given["need"])
        yield from ("", f"{needs} by turn {given['turn']}: {_chance(goal['probability'])}")
        yield from (goal["assumptions"], *goal["notes"])
    yield from _opening(report)
    if casting := replies.get("casting"):
        yield from ("", *_casting(casting), casting["assumptions"])
    if prized := report.get("prized"):
        yield from ("", *_prized(prized, replies["list"]["copies"]))
    yield from ("", *_by_turn(report), report["assumptions"], *report["notes"])


def _chance(value: Reply) -> str:
    return estimate(value["float"], value.get("stderr"))


def _summary(preset: Preset, replies: Reply) -> Iterator[str]:
    listed, facts, report = replies["list"], replies["facts"], replies["report"]
    groups = ", ".join(f"{group['name']} {group['copies']}" for group in facts["groups"])
    yield f"{preset.name}: {counted(listed['size'], 'card')}. {groups}."
    yield from (*report["warnings"], *listed["notes"])
    keep = preset.mulligan.keep[0]
    if replies["could_be_lands"] and "lands" not in report:
        yield "Unknown cards could be lands, so neither lands nor mulligans are counted."
        yield "Give --lands or --pack."
    elif replies["could_be_basics"]:
        yield "Unknown cards could be Basic, so neither prizes nor mulligans are counted."
        yield TAG_BASICS
    elif keep and not preset.keeps_for_goal and "mulligan" not in report:
        yield f"No card is known to be a {keep[0].tag}, so no mulligan is counted."
    for unread in listed["unread"][:MOST_UNREAD]:
        yield f"Line {unread['line']} was not read: {shortened(unread['text'])}"
    if len(listed["unread"]) > MOST_UNREAD:
        yield f"... and {len(listed['unread']) - MOST_UNREAD} more (--json lists them)"
    if facts["unknown"]:
        hint = " A --pack may know them." if facts["wants_pack"] else ""
        yield f"Cards of unknown type or cost: {len(facts['unknown'])}.{hint}"


def _opening(report: Reply) -> Iterator[str]:
    rows = []
    if mulligan := report.get("mulligan"):
        rows.append(["Mulligan the first hand", _chance(mulligan["rate"])])
    if lands := report.get("lands"):
        rows.append(["Lands", str(lands["count"])])
        for trouble in lands["too_few"], lands["too_many"]:
            rows.append([trouble["text"], _chance(trouble["probability"])])
    if rows:
        yield from ("", *table(rows))


def _by_turn(report: Reply) -> list[str]:
    heads = [f"Turn {turn}" for turn in range(1, len(report["draws"][:TURNS_SHOWN]) + 1)]
    named = [("Every land drop", report["lands"]["drops"])] if "lands" in report else []
    for row in report["tags"] + report["cards"]:
        named.append((shortened(f"{row['name']} ({row['copies']})"), row["chances"]))
    rows = ([name, *map(_chance, chances[:TURNS_SHOWN])] for name, chances in named)
    return table([["At least one by", *heads], *rows])


def _prized(prized: Reply, copies: Reply) -> list[str]:
    rows = [["Prized", "One or more", "Every copy"]]
    for name, row in prized.items():
        every = _chance(row[-1]) if copies[name] < len(row) else ""
        rows.append([shortened(name), percent(1 - row[0]["float"]), every])
    return table(rows)


def _casting(casting: Reply) -> list[str]:
    rows = [["Cast on curve", "Cost", "Turn", "Chance", "Late mostly for"]]
    for row in casting["rows"]:
        chance, cause = _chance(row["probability"]), row["cause"]["words"] if row["cause"] else ""
        rows.append([shortened(row["name"]), row["cost"], str(row["turn"]), chance, cause])
    rows += [[shortened(x["name"]), "", "", "", "lowers its own cost"] for x in casting["unpriced"]]
    return table(rows)
