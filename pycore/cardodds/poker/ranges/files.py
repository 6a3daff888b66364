"""Files of several ranges: Equilab's .hr, PioSOLVER's charts and trees, TexasSolver's scripts."""

import re
from typing import NamedTuple

from ...errors import InputError, quote
from ...steps import Progress, Steps, at_once
from ..games import GAMES
from .holdem import read_holdem
from .model import WEIGHT_DECIMALS, Weights
from .printing import write_range
from .source import Source

LONGEST_FILE = 2_000_000
MOST_LINES = 20_000
MOST_RANGES = 5000
LONGEST_NAME = 200
DEEPEST_NAME = 20  # folders
LINES_A_STEP = 500
HOLDEM = GAMES["holdem"]

# How an Equilab file, a PioSOLVER chart or tree, and a TexasSolver script begin.
FILE_START = re.compile(
    r"[\s\ufeff]*+(?:\[Userdefined\]|PreflopCharts|#(?!Range)[\w.]+#|#Range.#[^#]*+#|set_[a-z_]+ )",
    re.IGNORECASE,
)
# The dots give the depth. A line without braces is a folder, and a second pair holds a note.
EQUILAB_LINE = re.compile(r"(\.*)([^{]*)(?:\{([^}]*)(\}?)(.*))?")
NEXT_RANGE = re.compile(r"(?:\{[^}]*\})?\s*\.[^{]*\{")
# A coloured group is its hands, its number, its parent's, its colour, its name and its depth.
GROUP_FIELDS = 6
PIO_GROUP = re.compile(r"-?[0-9]+\t([^\t]*)\t(.*)")
PIO_SETTING = re.compile(r"#Range([01])#(.*)", re.IGNORECASE)
SCRIPT_RANGE = re.compile(r"set_range_(oop|ip)\s+(.*)", re.IGNORECASE)
OUT, IN = "Out of position", "In position"
SEATS = {"0": OUT, "1": IN, "oop": OUT, "ip": IN}


class NamedRange(NamedTuple):
    name: str
    text: str


class Line(NamedTuple):
    number: int
    text: str
    field: str

    def error(self, problem: str) -> InputError:
        return InputError(self.field, f"Line {self.number:,}, {quote(self.text)}, {problem}")

    def weights(self, text: str) -> Steps[Weights]:
        yield Progress(0)
        try:
            return (yield from read_holdem(Source(text, HOLDEM, self.field))).weights
        except InputError as error:
            raise InputError(self.field, f"Line {self.number:,}: {error.message}") from None


def ranges_in(text: str, field: str) -> Steps[list[NamedRange]]:
    """Every range of a file. Any other text is one range, without a name."""
    if len(text) > LONGEST_FILE or len(text.splitlines()) > MOST_LINES:
        raise InputError(
            field,
            f"This file is past the limit of {LONGEST_FILE:,} characters or {MOST_LINES:,} lines. "
            "Export fewer ranges.",
        )
    if not text.replace("\ufeff", "").strip():
        raise InputError(field, "This file is empty. Export the range again.")
    if not FILE_START.match(text):
        return [NamedRange("", text)]
    numbered = enumerate(text.replace("\ufeff", "").splitlines(), 1)
    lines = [Line(number, line.strip(), field) for number, line in numbered if line.strip()]
    if lines[0].text.startswith("["):
        count, work = text.count("{") + text.count("°") // GROUP_FIELDS, equilab_ranges(lines)
    elif lines[0].text.lower().startswith(("#", "set_")):
        count, work = len(ranges := solver_ranges(lines)), at_once(ranges)
    else:
        count, work = sum(map(has_numbers, lines[1:])), pio_chart_ranges(lines)
    if count > MOST_RANGES:
        raise InputError(field, f"This file has over {MOST_RANGES:,} ranges. Export fewer.")
    found = [NamedRange(name[-LONGEST_NAME:], hands) for name, hands in (yield from work) if hands]
    if not found:
        raise InputError(field, f"The file {quote(text)} holds no range. Export one with hands.")
    return found


def equilab_ranges(lines: list[Line]) -> Steps[list[NamedRange]]:
    found, path = [], list[str]()
    # A paste into a one-line field leaves the first range on the heading's line.
    first = lines[0]._replace(text=lines[0].text.partition("]")[2].strip())
    for done, line in enumerate((first, *lines[1:])):
        if done % LINES_A_STEP == 0:
            yield Progress(done / len(lines))
        match = EQUILAB_LINE.fullmatch(line.text)
        assert match  # as every line does
        dots, name, body, closed, rest = match.groups()
        if dots or body is not None:
            path[max(0, len(dots) - 1) :] = [name.strip()[:LONGEST_NAME]]
        if body is None:
            continue
        if not closed:
            raise line.error("has a { that is never closed. Add a }, or export the file again.")
        if NEXT_RANGE.match(rest):
            raise line.error("has a second range. Put each on a line of its own.")
        full_name = " / ".join(path[-DEEPEST_NAME:])
        found.append(NamedRange(full_name, in_percent(body.partition("°")[0])))
        if "°" in body:
            found += yield from equilab_groups(line, full_name, body.split("°")[:-1])
    return found


def in_percent(hands: str) -> str:
    """Says that a leading `55:` is a weight, as here it always is, and not a pair."""
    return re.sub("^([2-9]{2}):(?=[2-9]{2})", r"\1%:", hands.strip())


def equilab_groups(line: Line, name: str, fields: list[str]) -> Steps[list[NamedRange]]:
    """The groups within a range. A group's weights are shares of its parent's."""
    if len(fields) % GROUP_FIELDS:
        raise line.error("has a group that is cut short. Export the file again.")
    whole, *groups = zip(*[iter(fields)] * GROUP_FIELDS)
    found, known = [], {whole[1]: (name, (yield from line.weights(in_percent(whole[0]))))}
    for hands, number, parent, _colour, label, _depth in sorted(groups, key=lambda g: g[-1]):
        if parent not in known:
            raise line.error("has a group whose parent is missing. Export the file again.")
        (above, limits), shares = known[parent], (yield from line.weights(in_percent(hands)))
        weights = {
            hand: weight
            for hand, share in shares.items()
            if (weight := round(share * limits.get(hand, 0), WEIGHT_DECIMALS))
        }
        known[number] = f"{above[-LONGEST_NAME:]} / {label.strip()}", weights
        found.append(NamedRange(known[number][0], write_range(weights, HOLDEM)))
    return found


def has_numbers(line: Line) -> bool:
    return line.text.lower() not in ("true", "false")


def pio_chart_ranges(lines: list[Line]) -> Steps[list[NamedRange]]:
    """A title, the weights of the whole chart, and then each colour after a True or a False."""
    found = []
    for line in filter(has_numbers, lines[1:]):
        group = PIO_GROUP.fullmatch(line.text) if line is not lines[1] else None
        name, numbers = group.groups() if group else ("Whole chart", line.text)
        text = write_range((yield from line.weights(numbers)), HOLDEM)
        # Colours are usually painted over every hand, which is no range to offer.
        if group or text != "random" or len(lines) == 2:
            found.append(NamedRange(name.strip(), text))
    return found


def solver_ranges(lines: list[Line]) -> list[NamedRange]:
    """The two players' ranges, among the settings of a PioSOLVER tree or a TexasSolver script."""
    found = (
        PIO_SETTING.fullmatch(line.text) or SCRIPT_RANGE.fullmatch(line.text) for line in lines
    )
    return [NamedRange(SEATS[setting[1].lower()], setting[2]) for setting in filter(None, found)]
