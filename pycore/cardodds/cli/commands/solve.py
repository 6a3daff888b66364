"""`cardodds solve`."""

from collections.abc import Iterator

from ...api import Reply, work
from ...errors import InputError
from ...figures import amount, counted, percent, shortened, table
from ...steps import Steps
from ..flags import DECK, WORTH, Flag, names, number, read_names, request_from, share, switch, text

SUMMARY = "what two ranges should bet, check or raise, from the flop on"
EXAMPLES = (
    "cardodds solve AA,33 QQ --board Kd9h7c4s2d --pot 10 --stack 10",
    "cardodds solve TT+,AQs+ 99+,AJs+ --board Ks9h4h2c --pot 10 --stack 40 --bet 75% --line check",
    "cardodds solve AA,33 QQ --board Kd9h7c4s2d --pot 10 --stack 10 --lock 'all in' QQ fold",
)
STREETS, MOVES = ("flop", "turn", "river"), ("bet", "raise")
FLAGS = (
    text("players", "RANGE", "two ranges, of which the first acts first", nargs="+"),
    text("--board", "CARDS", "3 to 5 cards", required=True),
    number("--pot", None, required=True),
    number("--stack", "the effective stack behind"),
    text("--bet", "SIZES", "such as 33%%,75%%,allin (default: the solver's own tree)"),
    text("--raise", "SIZES", "such as 60%% or 3x"),
    *(
        text(f"--{street}-{move}", "SIZES", f"in place of --{move} on the {street}")
        for street in STREETS
        for move in MOVES
    ),
    number("--raises", "with sizes: the most raises on a street"),
    switch("--no-leads", "with sizes: no bets into the last street's bettor"),
    Flag(
        "--lock",
        nargs=3,
        action="append",
        metavar=("LINE", "HANDS", "ACTION"),
        help="after that line, those hands always take that action",
    ),
    names("--line", meaning="the point to show, such as 'check,bet 5,call,2c'"),
    switch("--hands", "list what each combo does there"),
    share("--within", "the share of the pot to solve to (0.005)"),
    number("--rounds", "the most rounds to run"),
    number("--memory", "the most that the tree may take", "MB"),
    *WORTH,
    *DECK,
)


def steps(given: Reply) -> Steps[Reply]:
    locks = [{"line": read_names(a), "hands": b, "action": c} for a, b, c in given["lock"] or ()]
    return work(request_from(given) | {"sizes": sizes(given), "locks": locks})


def sizes(given: Reply) -> Reply | None:
    def chosen(street: str, move: str) -> object:
        return given[move] if (own := given[f"{street}_{move}"]) is None else own

    streets = {street: {move: chosen(street, move) for move in MOVES} for street in STREETS}
    if any(size is not None for moves in streets.values() for size in moves.values()):
        return {**streets, "raises": given["raises"], "leads": not given["no_leads"]}
    if given["raises"] is not None or given["no_leads"]:
        raise InputError("sizes", "--raises and --no-leads go with sizes. Give --bet too.")
    return None


def report(given: Reply, reply: Reply) -> Iterator[str]:
    players, point = list(map(shortened, given["players"])), reply["point"]
    places = 4 if reply["unit"] == "prizes" else 2
    values = (amount(value, places=places) for value in reply["values"])
    yield from table([["Player", f"Worth in {reply['unit']}"], *map(list, zip(players, values))])
    if point["actions"]:
        after = f"After {', '.join(point['line'])}: " if point["line"] else ""
        yield from ("", f"{after}{players[point['player']]} to act. {point['words']}")
        rows = [[a["action"], a["size"], percent(a["frequency"])] for a in point["actions"]]
        yield from table([["Action", "Size", "How often"], *rows])
    if point["rare"]:
        yield "Play almost never gets here, so these figures are rough."
    if given["hands"] and point["hands"]:
        rows = []
        for hand, own in point["hands"].items():
            each = zip(own["frequencies"], own["values"])
            cells = (f"{often:.0%} ({amount(value, places=places)})" for often, value in each)
            rows.append([hand, f"{own['weight']:.2f}", *cells])
        yield from ("", "How often each combo takes each action, and what that is worth:")
        yield from table([["Combo", "Weight", *(a["action"] for a in point["actions"])], *rows])
    state = "Solved to" if reply["solved"] else "Not solved: stopped at"
    rounds = counted(reply["rounds"], "round")
    yield from ("", f"{state} {reply['share']:.2%} of the pot after {rounds}.", reply["tree"])
