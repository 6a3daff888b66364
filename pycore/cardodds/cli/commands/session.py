"""`cardodds session`."""

from collections.abc import Iterator
from pathlib import Path

from ...api import Reply
from ...figures import count, percent, printable, table
from ...steps import Steps
from ..flags import text

SUMMARY = "winnings against all-in-adjusted winnings, from hand histories"
EXAMPLES = ("cardodds session hands.txt", "cardodds session May.zip June --hero Wren")
MOST_UNREAD = 10
NOT_ADJUSTED = {
    "unseen_cards": "a player's cards were not shown",
    "cashed_out": "cashed out or insured",
    "betting_went_on": "the others played on to the river",
}
LEFT_OUT = {
    "repeated": "seen before",
    "without_hero": "without the hero (name one with --hero)",
    "unfinished": "without a result",
    "unread": "not read",
}
FLAGS = (
    text("files", "FILE", "a history, a folder or a zip", nargs="+", type=Path),
    text("--hero", "NAME", "whose results (default: as the hands say)"),
)


def steps(given: Reply) -> Steps[Reply]:
    from ...asks.histories.session import on_sources

    return dict((yield from on_sources(given["files"], given["hero"])))


def report(_given: Reply, reply: Reply) -> Iterator[str]:
    for totals in reply["totals"]:
        yield from unit_report(totals)
        yield ""
    for reason, hands in reply["left_out"].items():
        if hands:
            yield f"Left out, {LEFT_OUT[reason]}: {count(hands)}"
    if reply["disagreeing"]:
        yield f"Counted, but at odds with their own totals: {count(reply['disagreeing'])}"
    for unread in reply["unread"][:MOST_UNREAD]:
        line = f", line {unread['line']}" if unread["line"] else ""
        yield printable(f"{unread['file']}{line}: {unread['message']}")
    if len(reply["unread"]) > MOST_UNREAD:
        yield f"... and {count(len(reply['unread']) - MOST_UNREAD)} more (--json lists them)"


def unit_report(totals: Reply) -> Iterator[str]:
    yield f"Hands: {count(totals['count'])}. All-ins adjusted: {count(totals['all_ins'])}."
    rows = [["", printable(totals["unit"]), "bb/100"]]
    for label, key in (("Winnings", "net"), ("All-in adjusted", "adjusted")):
        rate = totals[f"{key}_per_100"]
        rows.append([label, f"{totals[key]:+,.2f}", "" if rate is None else f"{rate:+,.2f}"])
    yield from table(rows)
    if luck := totals["luck"]:
        side = "good" if luck["amount"] >= 0 else "bad"
        chance = percent(luck["chance"], simulated=True)
        yield f"Luck {luck['amount']:+,.2f}. The chance of luck at least this {side} is {chance}."
    for reason, hands in totals["not_adjusted"].items():
        if hands:
            yield f"All-ins counted as they fell, {NOT_ADJUSTED[reason]}: {count(hands)}"
