"""One line of a text list as a card: its count, its name, and the marks that sites add."""

import re

from .entries import APART, MAIN, TOKENS, Entry

LONGEST_LINE = 400

BULLET = re.compile(r"^(?:[-*•·]\s+|•)")
QUOTED_COUNT = re.compile(r'(?:^|(?<=[,;\t|]))"(\d+)"(?=[,;\t|]|$)')
PART = re.compile(r"(sb|sideboard|commander|companion|leader):\s*", re.IGNORECASE | re.ASCII)
# In Pokémon's "2 X Speed" the X starts the name.
TIMES = r"x\s*|\s+x\s+(?!speed\b|attack\b|defen[sd]|accuracy\b)"
COUNT_FIRST = re.compile(
    rf"(\d{{1,3}})(?:x? ?[-:*]\s+|{TIMES}|\s*[,;|]\s*(?!\d{{3}})|\s+)(\S.*)", re.IGNORECASE
)
TIMES_FIRST = re.compile(r"(?:x|\((?=\d+\)))(\d{1,3})\)?\s+(\S.*)", re.IGNORECASE)
COUNT_LAST = re.compile(
    r"(.*?\S)(?:\s+x ?|\s*[,;|\t]\s*|(?::| -) +|\s+\((?=\d+\))|\s+(?=\d+x))(\d{1,3})[)x]?",
    re.IGNORECASE,
)
# "3. Opt" may be three copies, or the third line. A long unbroken word is a deck code.
NOT_A_CARD = re.compile(
    r"[-+]\d|\d+(?:[.,/]\d{1,2}x?|[.)])\s|\d{4,}x|\d{5,}\s|\d+x$|[<>]{3}|[\w+/=]{40,}$",
    re.IGNORECASE | re.ASCII,
)

LABEL = re.compile(r"\s*\^[^^]*\^|\s<[^<>]*>")
# Between stars or brackets, or a bare word after a collector's number.
FINISHES = "f|e|foil|etched|non-?foil"
FINISH = re.compile(
    rf"\s+(?:\*[a-z][a-z -]{{0,20}}\*|\((?:{FINISHES})\))|(?<=[\d★)])\s+(?:{FINISHES})(?=$| [#\[])",
    re.IGNORECASE,
)
SET_AND_NUMBER = re.compile(
    r"\s+\([\w -]{2,20}#\w{1,6}\)|\s+[(\[][A-Z]{3}-\d{3}[a-z*]?[)\]]", re.IGNORECASE
)
COMMANDER = re.compile(r" (?:\*cmdr\*|# ?!commander\b)", re.IGNORECASE)
CATEGORIES = re.compile(r"\s+\[([^\[\]]*)\]$")
SET_FIRST = re.compile(r"^\[\w{0,8}(?:[#:][^\s\[\]]{1,12})?\]\s+")
# In brackets after a name: a set and a number, or a finish. A bare set looks like a tag.
SET_LAST = re.compile(r"\s+\[(?:\w{2,8}:[^\s\[\],]{1,12}|foil|etched|nonfoil)\]", re.IGNORECASE)
BARE_SET = re.compile(r"[A-Z0-9]{3}|[A-Za-z]{1,3}\d\d|oc[a-z]{2}")
FORGE_PRINTING = re.compile(r"(?<=\S)\+?\|\w{2,8}(?:\|\S*)?$|(?<=\w)\*+$")
# Old programs tell a card's artworks apart by a letter.
MAGIC_PRINTING = re.compile(
    r"\s+\((?:\w{2,6}\)\s+\S*[\d★]\S*|(?:\w{3}(?::\w+)?|[A-Z0-9]{2,6}|\w*\d\w*|[a-f])\))$"
)
# Basic Energy may have a number and no set, or Energy as its set.
POKEMON_PRINTING = re.compile(
    r"(?:\s+(?:[a-z][a-z0-9]{1,4}(?:-[a-z]{1,4})?|p-[a-z]|[a-z]{2,4}(?:alt|energy|promo))"
    r"|(?<=energy)(?:\s+energy)?)"
    r"\s+[a-z]{0,4}\d{1,3}[a-z]?(?:\s+ph)?$",
    re.IGNORECASE,
)
# Words after a whole printing are the player's own, and become a tag.
REMARK = r" (?:// |- )?(.{3,})"
MAGIC_REMARK = re.compile(rf"(.+? \(\w{{2,6}}\) \d\S*){REMARK}")
POKEMON_REMARK = re.compile(rf"(.+? [A-Z]{{3}} \d{{1,3}}){REMARK}")
ONE_PIECE_CODE = r"((?:(?:OP|ST|EB|PRB)\d\d|P)-\d{3})(?:_[a-z]\d)?"
ONE_PIECE_CARD = re.compile(rf"(?<![\w-])\(?{ONE_PIECE_CODE}\b\)?", re.IGNORECASE)


def split_count(line: str) -> tuple[int | None, str]:
    """The line's count, if it has one, and the rest of it."""
    if found := COUNT_FIRST.fullmatch(line) or TIMES_FIRST.fullmatch(line):
        return int(found[1]), _unquoted(found[2])
    if found := COUNT_LAST.fullmatch(line):
        return int(found[2]), _unquoted(found[1])
    return None, line


def _unquoted(text: str) -> str:
    """The text without the quotation marks that a spreadsheet puts round a cell."""
    quoted = re.fullmatch(r'"((?:[^"]|"")*)"', text)
    return quoted[1].replace('""', '"') if quoted else text


def tidy(line: str) -> str:
    """The line without bullets, emphasis and a spreadsheet's empty cells."""
    line = QUOTED_COUNT.sub(r"\1", line.strip(" \t,;|"))
    line = BULLET.sub("", _unquoted(line).strip())
    return line if line.startswith("***") else line.removeprefix("**").removesuffix("**")


def read_card(line: str, game: str | None) -> tuple[Entry, bool] | None:
    """The card on a line and whether it had a count, or None if the line cannot be one."""
    if part := PART.match(line):
        line = line[part.end() :]
    if len(line) > LONGEST_LINE or NOT_A_CARD.match(line) or "://" in line:
        return None
    copies, rest = split_count(line)
    name, tags, apart = _split_marks(" ".join(rest.split()))
    pokemon = game in ("pokemon", "pocket")
    if remark := (POKEMON_REMARK if pokemon else MAGIC_REMARK).fullmatch(name):
        name, tags = remark[1], [*tags, remark[2]]
    if game == "one-piece" and (code := ONE_PIECE_CARD.search(name)):
        title = ONE_PIECE_CARD.sub("", name).strip(" -")
        name, tags = code[1].upper(), [*tags, title]
    elif pokemon:
        name = POKEMON_PRINTING.sub("", name)
    name = MAGIC_PRINTING.sub("", FORGE_PRINTING.sub("", name))
    if not any(letter.isalpha() for letter in name):
        return None
    apart = (
        APART[part[1].casefold()] if part else APART["don!!"] if name.lower() == "don!!" else apart
    )
    entry = Entry(name, 1 if copies is None else copies, tuple(filter(None, tags)), apart)
    return entry, copies is not None


def _split_marks(text: str) -> tuple[str, list[str], str | None]:
    """The name with its printing, its Moxfield or Archidekt tags, and the board that they name."""
    text, marks = COMMANDER.subn("", text)
    apart = "commander" if marks else None
    for mark in (LABEL, FINISH, SET_LAST, SET_AND_NUMBER):
        text = mark.sub("", text)
    text, *hashtags = text.split(" #")
    tags = [tag.lstrip("!").strip() for tag in hashtags]
    while found := CATEGORIES.search(text):
        text = text[: found.start()]
        if BARE_SET.fullmatch(found[1]) and not MAGIC_PRINTING.search(text):
            continue
        for category in found[1].split(","):
            title = category.partition("{")[0].strip()
            # "Tokens" is the usual category of the cards that make them, and "token" marks one.
            if title.lower() in APART.keys() - {TOKENS} or "{nodeck}" in category.lower():
                apart = apart or APART.get(title.lower(), title.lower() or "maybeboard")
            elif title.lower() not in MAIN:
                tags.append(title)
    return SET_FIRST.sub("", text), tags, apart
