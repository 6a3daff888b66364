"""`cardodds solve`."""

from argparse import ArgumentParser
from collections.abc import Iterator

from ...api import Reply, work
from ...errors import InputError
from ...figures import counted, percent, shortened, table
from ...steps import Steps
from ..chips import add_amounts, add_rake, amount, with_rake
from ..class_flags import add_deck
from ..tournament import add_tournament, with_others
from ..values import names, number

SUMMARY = "what two ranges should bet, check or raise, from the flop on"
EXAMPLES = (
    "cardodds solve AA,33 QQ --board Kd9h7c4s2d --pot 10 --stack 10",
    "cardodds solve TT+,AQs+ 99+,AJs+ --board Ks9h4h2c --pot 10 --stack 40 --bet 75% --line check",
    "cardodds solve AA,33 QQ --board Kd9h7c4s2d --pot 10 --stack 10 --lock 'all in' QQ fold",
)
STREETS, MOVES = ("flop", "turn", "river"), ("bet", "raise")


def add_arguments(command: ArgumentParser) -> None:
    add = command.add_argument
    add("players", nargs="+", metavar="RANGE", help="two ranges, of which the first acts first")
    add("--board", required=True, metavar="CARDS", help="3 to 5 cards")
    add("--pot", required=True, type=number, metavar="N")
    add("--stack", type=number, metavar="N", help="the effective stack behind")
    add("--bet", metavar="SIZES", help="such as 33%%,75%%,allin (default: the solver's own tree)")
    add("--raise", metavar="SIZES", help="such as 60%% or 3x")
    for street in STREETS:
        for move in MOVES:
            add(f"--{street}-{move}", metavar="SIZES", help=f"in place of --{move} on the {street}")
    add("--raises", type=number, metavar="N", help="with sizes: the most raises on a street")
    add("--no-leads", action="store_true", help="with sizes: no bets into the last street's bettor")
    meaning = "after that line, those hands always take that action"
    add("--lock", nargs=3, action="append", metavar=("LINE", "HANDS", "ACTION"), help=meaning)
    add(
        "--line", type=names, metavar="A,B", help="the point to show, such as 'check,bet 5,call,2c'"
    )
    add("--hands", action="store_true", help="list what each combo does there")
    add("--within", type=number, metavar="P", help="the share of the pot to solve to (0.005)")
    add("--rounds", type=number, metavar="N", help="the most rounds to run")
    add("--memory", type=number, metavar="MB", help="the most that the tree may take")
    add_rake(command)
    add_tournament(command, "a tournament's prizes, from first place down")
    add_amounts(command, "--stacks", "with prizes: the players' chips behind, then everyone else's")
    add_deck(command)


def request(arguments: Reply) -> Reply:
    keys = with_rake(with_others(arguments))
    usual = {move: keys.pop(move) for move in MOVES}
    own = {street: {move: keys.pop(f"{street}_{move}") for move in MOVES} for street in STREETS}
    limits = {"raises": keys.pop("raises"), "leads": not keys.pop("no_leads")}
    if any(size is not None for lists in (usual, *own.values()) for size in lists.values()):
        keys["sizes"] = limits | {
            street: {move: usual[move] if size is None else size for move, size in lists.items()}
            for street, lists in own.items()
        }
    elif limits != {"raises": None, "leads": True}:
        raise InputError("sizes", "--raises and --no-leads go with sizes. Give --bet too.")
    locks = keys.pop("lock") or []
    keys["locks"] = [{"line": names(a), "hands": b, "action": c} for a, b, c in locks]
    return keys


def steps(request: Reply) -> Steps[Reply]:
    return work({key: value for key, value in request.items() if key != "hands"})


def report(request: Reply, reply: Reply) -> Iterator[str]:
    players, point = list(map(shortened, request["players"])), reply["point"]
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
    if request["hands"] and point["hands"]:
        rows = [
            [
                hand,
                f"{own['weight']:.2f}",
                *(
                    f"{often:.0%} ({amount(value, places=places)})"
                    for often, value in zip(own["frequencies"], own["values"])
                ),
            ]
            for hand, own in point["hands"].items()
        ]
        yield from ("", "How often each combo takes each action, and what that is worth:")
        yield from table([["Combo", "Weight", *(a["action"] for a in point["actions"])], *rows])
    state = "Solved to" if reply["solved"] else "Not solved: stopped at"
    rounds = counted(reply["rounds"], "round")
    yield from ("", f"{state} {reply['share']:.2%} of the pot after {rounds}.", reply["tree"])
    yield from reply["notes"]
