"""A reply as a notebook shows it. All text is escaped, and styles are inline, as notebooks ask."""

import re
from collections.abc import Iterator
from html import escape
from itertools import accumulate, pairwise

from ...figures import count, percent, shortened, table
from .grids import Grid, grids
from .tables import Json, Row, tables

MOST_ROWS, MOST_COLUMNS, LONGEST_CELL = 25, 20, 400
RANKS = "AKQJT98765432"
COLOURS = ("#4cc4bb", "#f5a14b", "#a198f7", "#f0a0cd", "#5aa7f0", "#e3d35a", "#c08d66")
EMPTY = "#edf0f2"
# The names of the columns that hold chances, which show as percentages.
CHANCE = re.compile(
    r"((high|low)_)?(win|tie)|lose|scoop|quartered|(tie_|extra_)?equity|chance.*|.*(_chance|share)"
    r"|probability|without_.*|keep|mulligan|frequency|play|kept|fold|folds_needed|break_even"
    r"|hit.*|miss_and_win|rule_of_thumb|.*_strong|at_least|exactly|at_most|none"
    r"|stderr|(equity_)?margin"
)


def as_html(request: Json, reply: Json) -> str:
    drawn = "".join(map(grid_html, grids(request, reply)))
    parts = [
        *map(table_html, shown_tables(request, reply)),
        f'<div style="display:flex;flex-wrap:wrap;gap:16px">{drawn}</div>' * bool(drawn),
        *(f"<p>{escape(line)}</p>" for line in remarks(request, reply)),
    ]
    return f"<div>{''.join(parts)}</div>"


def as_text(request: Json, reply: Json) -> str:
    blocks = (
        "\n".join(table([list(map(shortened, row)) for row in cells]))
        for cells in shown_tables(request, reply)
    )
    return "\n\n".join([*blocks, *remarks(request, reply)])


def shown_tables(request: Json, reply: Json) -> Iterator[list[list[str]]]:
    """The reply's own figures, and its main table: a row of headings, and then the cells."""
    found = tables(request, reply)
    main = next(iter(found))
    for name in dict.fromkeys(["figures", main]):
        rows = found[name][:MOST_ROWS]
        columns = list(dict.fromkeys(key for row in rows for key in row if key != "assumptions"))
        columns = columns if name == "figures" else columns[:MOST_COLUMNS]
        if columns:
            headings = [column.replace("_", " ") for column in columns]
            yield [headings, *([cell(row, column, reply) for column in columns] for row in rows)]


def remarks(request: Json, reply: Json) -> Iterator[str]:
    assumptions = reply.get("assumptions", [])
    yield from [assumptions] if isinstance(assumptions, str) else assumptions
    yield from (*reply.get("warnings", []), *reply.get("notes", []))
    sizes = {name: len(rows) for name, rows in tables(request, reply).items() if name != "figures"}
    if len(sizes) > 1 or max(sizes.values(), default=0) > MOST_ROWS:
        each = ", ".join(f"{name} ({size:,})" for name, size in sizes.items())
        yield f"cardodds.rows(reply, name) gives every row of: {each}."


def cell(row: Row, column: str, reply: Json) -> str:
    value = row.get(column)
    if value is None or isinstance(value, bool | str) or column == "seed":
        return "" if value is None else str(value)
    if isinstance(value, float) and CHANCE.fullmatch(column):
        return percent(value, simulated=reply.get("method") == "simulation")
    return count(value) if abs(value) >= 1 or not value else f"{value:.2g}"


def table_html(cells: list[list[str]]) -> str:
    def html(text: str) -> str:
        """A long range may break after any comma that is not in a number."""
        return re.sub(r",(?!\d{3})", ",<wbr>", escape(shortened(text, LONGEST_CELL)))

    head, *body = (list(map(html, row)) for row in cells)
    rows = "".join(f"<tr><td>{'</td><td>'.join(row)}</td></tr>" for row in body)
    return f"<table><thead><tr><th>{'</th><th>'.join(head)}</th></tr></thead>{rows}</table>"


def grid_html(grid: Grid) -> str:
    def square(row: int, column: int) -> str:
        high, low = sorted((row, column))
        name = RANKS[high] + RANKS[low] + ("" if row == column else "s" if row < column else "o")
        ends = pairwise(accumulate(grid.cells.get(name, ()), initial=0.0))
        bands = [f"{colour(at)} {a:.0%} {b:.0%}" for at, (a, b) in enumerate(ends) if b > a]
        fill = f"linear-gradient(90deg,{','.join(bands)},{EMPTY} 0)" if bands else EMPTY
        return f'<span style="background:{fill}">{name}</span>'

    squares = "".join(square(row, column) for row in range(13) for column in range(13))
    key = "".join(
        f' <span style="border-bottom:3px solid {colour(at)}">{escape(part)}</span>'
        for at, part in enumerate(grid.parts)
    )
    layout = "display:grid;grid-template-columns:repeat(13,26px);gap:1px"
    look = "font:10px/22px sans-serif;text-align:center;color:#17212b"
    return (
        f'<div style="width:350px;overflow-wrap:anywhere"><p>{escape(grid.title)}{key}</p>'
        f'<div style="{layout};{look}">{squares}</div></div>'
    )


def colour(part: int) -> str:
    return COLOURS[part % len(COLOURS)]
