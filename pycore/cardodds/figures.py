"""Numbers and tables as messages, the command and notebooks show them."""

from collections.abc import Mapping, Sequence

from .method import Z_95


def percent(chance: float, *, simulated: bool = False) -> str:
    """Two decimals. Only what is certain shows as 100% or 0%, and a simulation proves nothing."""
    text = f"{chance:.2%}"
    if chance in (0, 1) and not simulated:
        return text
    return {"0.00%": "<0.01%", "100.00%": ">99.99%"}.get(text, text)


def margin(stderr: float) -> str:
    """The 95% margin, in percentage points."""
    return f"± {max(100 * Z_95 * stderr, 0.01):.2f}"


def estimate(chance: float, stderr: float | None) -> str:
    """A chance, with its margin if it has a standard error."""
    if stderr is None:
        return percent(chance)
    return f"{percent(chance, simulated=True)} {margin(stderr)}"


def count(number: float) -> str:
    """A count, which weights can make fractional."""
    return f"{int(number):,}" if number == int(number) else f"{number:,.2f}"


def as_given(stack: float | str) -> str:
    """One such as `5k` or `10bb` stays as it was typed."""
    return stack if isinstance(stack, str) else count(stack)


def decimal(number: float, places: int) -> str:
    """Rounded to at least one place, and without the zeros at its end."""
    return f"{number:.{places}f}".rstrip("0").rstrip(".")


def counted(number: float, noun: str) -> str:
    """A count with its noun, in the singular for 1."""
    return f"{count(number)} {noun}{'s' * (number != 1)}"


def amount(chips: float, margin: float = 0, *, signed: bool = False, places: int = 2) -> str:
    text = f"{round(chips, places) or 0:{'+' * signed},.{places}f}"
    return f"{text} ± {max(margin, 10**-places):,.{places}f}" if margin else text


def one_in(chance: float) -> str:
    return f"1 in {1 / chance:,.1f}" if chance else "never"


def shortened(text: str, longest: int = 32) -> str:
    text = " ".join(text.split())
    return text if len(text) <= longest else text[: longest - 3] + "..."


def printable(text: str) -> str:
    """The words of a list or a history must not steer the terminal."""
    return "".join(character if character.isprintable() else "?" for character in text)


def table(rows: Sequence[Sequence[str]]) -> list[str]:
    """Lines with the first column set left and the others right."""
    first, *widths = (max(map(len, column)) for column in zip(*rows, strict=True))
    return [
        "  ".join([label.ljust(first), *map(str.rjust, cells, widths)]).rstrip()
        for label, *cells in rows
    ]


def table_of(columns: Mapping[str, Sequence[str]]) -> list[str]:
    """The same, from columns by their headings. An empty one is left out."""
    return table(list(zip(*([name, *cells] for name, cells in columns.items() if cells))))
