"""Lists in XML: MTGO's .dek, Cockatrice's .cod and OCTGN's .o8d."""

import re

from .card_line import MAGIC_PRINTING
from .entries import APART, MAIN, Entry, Reading, few, read_count

START = re.compile(r"\s*<(?:\?xml|!--|deck\b|cockatrice_deck\b)", re.IGNORECASE)
ELEMENT = re.compile(
    r"<!--.*?(?:-->|\Z)|<(cards?|zone|section)\s([^<>]*)>([^<>]*)", re.IGNORECASE | re.DOTALL
)
ATTRIBUTE = re.compile(r"""\b(\w{1,40})\s*=\s*(["'])(.*?)\2(?=\s|/|$)""")
END = re.compile(r"</(?:cockatrice_)?deck>", re.IGNORECASE)
COUNTS = ("quantity", "number", "qty")
# By the element that holds a part of the deck. OCTGN is for many games.
FORMATS = {"": ("MTGO .dek", "magic"), "zone": ("Cockatrice", "magic"), "section": ("OCTGN", None)}


def read_xml(lines: list[str]) -> Reading | None:
    """Reads the elements directly: an XML parser would also expand whatever a file declares."""
    text = "\n".join(lines)
    if not START.match(text):
        return None
    from html import unescape  # its table of entities is slow to load

    reading, holder, title = Reading(""), "", "main"
    line = at = 0
    for element in few([found for found in ELEMENT.finditer(text) if found[1]]):
        found = {key.lower(): unescape(value) for key, _, value in ATTRIBUTE.findall(element[2])}
        name = (found.get("name") or unescape(element[3])).strip()
        if element[1].lower() in FORMATS:
            holder, title = element[1].lower(), name
            continue
        copies = read_count(next((found[key] for key in COUNTS if key in found), ""))
        line, at = line + text.count("\n", at, element.start()), element.start()
        if copies is None or not name:
            reading.unread.append(line)
            continue
        part = "sideboard" if found.get("sideboard", "").lower() == "true" else title.lower()
        tags = () if part in APART or part in MAIN or not title else (title,)
        name = name if holder == "section" else MAGIC_PRINTING.sub("", name)
        reading.entries.append(Entry(name, copies, tags, APART.get(part), line=line))
    reading.format, reading.game = FORMATS[holder]
    if not END.search(text):
        reading.notes.append("The file ends before its closing tag, so cards may be missing.")
    return reading
