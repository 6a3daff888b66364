"""Files that hold several ranges: Equilab's .hr, and PioSOLVER's charts and tree settings."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from ...errors import InputError, quote
from ...steps import Progress, Steps
from ..games import GAMES
from .holdem import read_holdem
from .model import WEIGHT_DECIMALS, Weights
from .printing import write_range
from .read import is_range_file
from .source import Source

LONGEST_FILE = 2_000_000
MOST_LINES = 20_000
MOST_RANGES = 5000
LONGEST_NAME = 200
LINES_A_STEP = 500
HOLDEM = GAMES["holdem"]

# The dots give the depth. A line without braces is a folder, and a second pair holds a note.
EQUILAB_LINE = re.compile(r"(\.*)([^{]*)(?:\{([^}]*)(\}?).*)?")
# A coloured group is its hands, its number, its parent's, its colour, its name and its depth.
GROUP_FIELDS = 6
PIO_GROUP = re.compile(r"-?[0-9]+\t([^\t]*)\t(.*)")
PIO_SETTING = re.compile(r"#Range([01])#(.*)", re.IGNORECASE)
PIO_SEATS = ("Out of position", "In position")


class NamedRange(NamedTuple):
    name: str
    text: str


class Line(NamedTuple):
    number: int
    text: str
    field: str

    def error(self, problem: str) -> InputError:
        return InputError(self.field, f"Line {self.number:,}, {quote(self.text)}, {problem}")

    def weights(self, text: str) -> Weights:
        try:
            return read_holdem(Source(text, HOLDEM, self.field)).weights
        except InputError as error:
            raise InputError(self.field, f"Line {self.number:,}: {error.message}") from None


def ranges_in(text: str, field: str) -> Steps[list[NamedRange]]:
    """Every range of a file. Any other text is one range, without a name."""
    if len(text) > LONGEST_FILE or text.count("\n") > MOST_LINES:
        raise InputError(
            field,
            f"This file is past the limit of {LONGEST_FILE:,} characters or {MOST_LINES:,} lines. "
            "Export fewer ranges.",
        )
    if not is_range_file(text):
        return [NamedRange("", text)]
    numbered = enumerate(text.replace("\ufeff", "").splitlines(), 1)
    lines = [Line(number, line.strip(), field) for number, line in numbered if line.strip()]
    read = {"[": equilab_ranges, "#": pio_tree_ranges}.get(lines[0].text[0], pio_chart_ranges)
    found = []
    for each in read(lines):
        if each and each.text:
            found.append(each._replace(name=each.name[-LONGEST_NAME:]))
        if len(found) > MOST_RANGES:
            raise InputError(field, f"This file has over {MOST_RANGES:,} ranges. Export fewer.")
        if not each or len(found) % LINES_A_STEP == 0:
            yield Progress(0)
    if not found:
        raise InputError(field, f"The file {quote(text)} holds no range. Export one with hands.")
    return found


# Each reader gives None after work that is worth a pause.
Found = Iterator[NamedRange | None]


def equilab_ranges(lines: list[Line]) -> Found:
    path: list[str] = []
    # A paste into a one-line field leaves the first range on the heading's line.
    first = lines[0]._replace(text=lines[0].text.partition("]")[2].strip())
    for line in (first, *lines[1:]):
        match = EQUILAB_LINE.fullmatch(line.text)
        assert match
        dots, name, body, closed = match.groups()
        if dots or body is not None:
            path[max(0, len(dots) - 1) :] = [name.strip()[:LONGEST_NAME]]
        if body is None:
            continue
        if not closed:
            raise line.error("has a { that is never closed. Add a }, or export the file again.")
        if re.search(r"\s\.+[^{}]*+\{", line.text[match.end(4) :]):
            raise line.error("has a second range. Put each on a line of its own.")
        full_name = " / ".join(path[-LONGEST_NAME // 4 :])
        yield NamedRange(full_name, body.partition("°")[0].strip())
        if "°" in body:
            yield from equilab_groups(line, full_name, body.split("°")[:-1])


def equilab_groups(line: Line, name: str, fields: list[str]) -> Found:
    """The groups within a range. A group's weights are shares of its parent's."""
    if len(fields) % GROUP_FIELDS:
        raise line.error("has a group that is cut short. Export the file again.")
    whole, *groups = zip(*[iter(fields)] * GROUP_FIELDS)
    known = {whole[1]: (name, line.weights(whole[0]))}
    for hands, number, parent, _colour, label, _depth in sorted(groups, key=lambda g: g[-1]):
        if parent not in known:
            raise line.error("has a group whose parent is missing. Export the file again.")
        above, limits = known[parent]
        weights = {
            hand: weight
            for hand, share in line.weights(hands).items()
            if (weight := round(share * limits.get(hand, 0), WEIGHT_DECIMALS))
        }
        known[number] = f"{above[-LONGEST_NAME:]} / {label.strip()}", weights
        yield NamedRange(known[number][0], write_range(weights, HOLDEM))
        yield None


def pio_chart_ranges(lines: list[Line]) -> Found:
    """A title, the weights of the whole chart, and then each colour after a True or a False."""
    for line in lines[1:]:
        if line.text.lower() not in ("true", "false"):
            group = PIO_GROUP.fullmatch(line.text) if line is not lines[1] else None
            name, numbers = group.groups() if group else ("Whole chart", line.text)
            text = write_range(line.weights(numbers), HOLDEM)
            # Colours are usually painted over every hand, which is no range to offer.
            if group or text != "random" or len(lines) == 2:
                yield NamedRange(name.strip(), text)
        yield None


def pio_tree_ranges(lines: list[Line]) -> Found:
    for line in lines:
        if setting := PIO_SETTING.fullmatch(line.text):
            yield NamedRange(PIO_SEATS[int(setting[1])], setting[2])
