"""`cardodds equity`."""

from collections.abc import Iterator

from ...api import Reply
from ...figures import count, counted, estimate, margin, percent, shortened, table
from ..flags import DECK, METHOD, text

SUMMARY = "each poker hand's or range's share of the pot"
EXAMPLES = (
    "cardodds equity AhKd AcQd --board 9s5d2c",
    "cardodds equity 'QQ+,AKs' random random --seed 1",
    "cardodds equity AhKh 'TT+,AQ+' --board Qh7h2c --detail next_card,categories",
    "cardodds equity As2sKhKd JdTd9c8c --game omaha8",
)
HI_LO_COLUMNS = {
    "scoop": "Scoop",
    "high_win": "Wins high",
    "high_tie": "Ties high",
    "low_win": "Wins low",
    "low_tie": "Ties low",
    "quartered": "Quartered",
}
# The heading of each detail's table, and the field that has its standard errors.
DETAILS = {
    "combos": ("Combo", "combo_stderr"),
    "next_card": ("Next card", "next_card_stderr"),
    "categories": ("Ends with", "category_stderr"),
}
OUTCOMES = {"win": "wins", "tie": "ties", "lose": "losses"}
FLAGS = (
    text("players", "PLAYER", "a hand, a range in quotes, or random", nargs="+"),
    text("--board", "CARDS", "3, 4 or 5 cards (default: none)"),
    *DECK,
    *METHOD,
    text(
        "--detail",
        "NAMES",
        f"a table for each of {', '.join(DETAILS)}, with commas between them",
        type=lambda typed: typed.replace(",", " ").split(),
        action="extend",
    ),
)


def report(given: Reply, reply: Reply) -> Iterator[str]:
    simulated = reply["method"] == "simulation"
    players = list(zip(map(shortened, given["players"]), reply["players"], strict=True))
    rows = [[name, *equity_cells(player, simulated)] for name, player in players]
    yield from table([["Player", "Equity", "Win", "Tie", "Lose", "Wins", "Ties", "Losses"], *rows])
    if "scoop" in reply["players"][0]:
        rows = [
            [name, *(percent(player[key], simulated=simulated) for key in HI_LO_COLUMNS)]
            for name, player in players
        ]
        yield ""
        yield from table([["Player", *HI_LO_COLUMNS.values()], *rows])
    for detail in DETAILS:
        yield from detail_table(detail, players)
    yield ""
    yield method_line(reply, ", in points")


def method_line(reply: Reply, unit: str) -> str:
    deals = counted(reply["deals"], "deal")
    if reply["method"] == "exact":
        return f"Exact: {deals}."
    return f"Simulated: {deals}, seed {reply['seed']}. ± is the 95% margin{unit}."


def detail_table(detail: str, players: list[tuple[str, Reply]]) -> Iterator[str]:
    """A column for each player. Combos and next cards give equities, and categories chances."""
    heading, errors = DETAILS[detail]

    def cell(player: Reply, key: str) -> str:
        if key not in player.get(detail, {}):
            return ""
        return estimate(player[detail][key], player[errors][key] if errors in player else None)

    keys = dict.fromkeys(key for _, player in players for key in player.get(detail, {}))
    rows = [[key.replace("_", " "), *(cell(player, key) for _, player in players)] for key in keys]
    if rows:
        yield ""
        yield from table([[heading, *(name for name, _ in players)], *rows])


def equity_cells(player: Reply, simulated: bool) -> list[str]:
    equity, *chances = (percent(player[key], simulated=simulated) for key in ("equity", *OUTCOMES))
    if simulated:
        equity += f" {margin(player['stderr'])}"
    return [equity, *chances, *(count(player[key]) for key in OUTCOMES.values())]
