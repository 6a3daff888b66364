"""`cardodds icm`."""

from argparse import ArgumentParser
from collections.abc import Iterator

from ...api import Reply
from ...figures import count, percent, table
from ..chips import add_amounts, amount
from ..tournament import add_tournament, with_others
from ..values import number

SUMMARY = "what each tournament stack is worth in prizes, and the fair deals"
EXAMPLES = (
    "cardodds icm 5000 3000 2000 --prizes 50 30 20",
    "cardodds icm 5000 3000 2000 --prizes 500 300 200 --play-for 50 --round-to 5",
    "cardodds icm 9000 2500 --prizes 65 35 --other-players 6 --other-average 4000 --pressure",
)


def add_arguments(command: ArgumentParser) -> None:
    add_amounts(command, "stacks", "each player's chips")
    add_tournament(command, "from first place down", required=True)
    add = command.add_argument
    add("--big-blind", type=number, metavar="N", help="shows each bounty in big blinds")
    add("--deal", action="store_true", help="shows an ICM deal beside a chip chop")
    add("--play-for", type=number, metavar="N", help="what a deal leaves for the winner")
    add("--round-to", type=number, metavar="N", help="a deal's unit (default: 0.01)")
    add("--pressure", action="store_true", help="shows the extra equity that an all-in needs")


def request(arguments: Reply) -> Reply:
    asked = with_others(arguments)
    deal = {key: asked.pop(key) for key in ("play_for", "round_to")}
    wanted = asked["deal"] or any(value is not None for value in deal.values())
    return asked | {"deal": deal if wanted else None}


def report(request: Reply, reply: Reply) -> Iterator[str]:
    players = [str(player + 1) for player in range(len(reply["values"]))]
    deal = reply.get("deal", {})
    unit = "blinds" if "bounty_blinds" in reply else "chips"
    columns = {
        "Player": players,
        "Stack": list(map(count, request["stacks"])),
        "Worth": list(map(amount, reply["values"])),
        "Of the prizes": list(map(percent, reply["shares"])),
        "Of the chips": list(map(percent, reply["chip_shares"])),
        f"Bounty in {unit}": list(map(amount, reply.get(f"bounty_{unit}", ()))),
        "ICM deal": list(map(amount, deal.get("icm", ()))),
        "Chip chop": list(map(amount, deal.get("chips", ()))),
    }
    yield from table(
        [*map(list, zip(*([name, *cells] for name, cells in columns.items() if cells)))]
    )
    if deal.get("play_for"):
        yield f"The winner takes {amount(deal['play_for'])} more."
    if "pressure" in reply:
        yield "\nPoints of equity over 50% that each row needs, all in against each column:"
        rows = [
            [player, *("" if more is None else amount(100 * more, signed=True) for more in row)]
            for player, row in zip(players, reply["pressure"])
        ]
        yield from table([["Player", *players], *rows])
    yield from reply["notes"]
