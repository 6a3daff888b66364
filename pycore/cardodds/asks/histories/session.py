"""The `session` request: winnings against all-in-adjusted winnings, over many hands."""

from typing import TypedDict

from ...errors import InputError, quote
from ...fields import Fields
from ...poker.histories.hands import HINT, no_hands
from ...poker.histories.session.report import File, Report
from ...steps import Steps
from .history import read_text
from .session_carry import SessionCarry, carry, read_carry
from .session_reply import SessionHand, SessionReply, session_hand, session_reply

LONGEST_FILES = 500_000_000


class SessionFile(TypedDict):
    name: str
    text: str


class SessionRequest(TypedDict, total=False):
    text: str
    files: list[SessionFile]
    hero: str
    with_text: bool
    line: int
    # For sending the files a piece at a time:
    more: bool
    cut: bool
    carry: SessionCarry
    skip: list[str]


REQUEST = SessionRequest


def steps(fields: Fields) -> Steps[SessionReply]:
    files, hero = _read_files(fields), fields.text("hero", "").strip() or None
    with_text, cut = fields.flag("with_text"), fields.flag("cut")
    hands: list[SessionHand] = []
    report = Report(
        lambda row: hands.append(session_hand(row, with_text)),
        hero,
        read_carry(fields),
        fields.texts("skip", []),
        fields.whole("line", least=1, most=LONGEST_FILES) if fields.has("line") else None,
    )
    yield from report.read(files, cut)
    reply = session_reply(report, hands)
    if cut or fields.flag("more"):
        reply["carry"] = carry(report.so_far)
    elif not report.so_far.hands:
        raise _no_hands(files)
    elif hero and hands and not fields.has("carry") and hero not in report.players:
        names = ", ".join(quote(name) for name, _ in report.players.most_common(5))
        raise InputError("hero", f"{quote(hero)} is in none of the hands. Try one of {names}.")
    return reply


def _no_hands(files: list[File]) -> InputError:
    if len(files) == 1:
        return no_hands(files[0].name or files[0].text)
    return InputError("text", f"None of the files holds a hand history. {HINT}")


def _read_files(fields: Fields) -> list[File]:
    if not fields.has("files"):
        return [File("", read_text(fields))]
    if fields.has("text"):
        raise InputError("files", 'Give "text" or "files", not both.')
    given = [Fields(file, SessionFile.__annotations__, "files") for file in fields.items("files")]
    files = [File(file.text("name"), file.text("text")) for file in given]
    if sum(len(file.text) for file in files) > LONGEST_FILES:
        raise InputError("files", f"The files are over {LONGEST_FILES:,} characters. Open fewer.")
    return files
