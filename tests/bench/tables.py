"""Prints results as Markdown, ready for docs/performance.md."""


def figure(value):
    """To three figures: timings are not steadier than that."""
    rounded = float(f"{value:.3g}")
    return f"{rounded:,.0f}" if rounded >= 100 else f"{rounded:g}"


def table(title, heads, rows):
    """A cell is text or a number."""
    rule = ["--:" if str(cell)[:1].isdigit() else "---" for cell in rows[0]]
    print(f"\n## {title}\n")
    for line in (heads, rule, *rows):
        cells = (cell if isinstance(cell, str) else figure(cell) for cell in line)
        print(f"| {' | '.join(cells)} |".replace("|  ", "| "), flush=True)
