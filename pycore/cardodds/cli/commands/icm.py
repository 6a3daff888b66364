"""`cardodds icm`."""

from collections.abc import Iterator

from ...api import Reply
from ...figures import amount, as_given, percent, table, table_of
from ..flags import TOURNAMENT, Flag, number, numbers, switch

SUMMARY = "what each tournament stack is worth in prizes, and the fair deals"
EXAMPLES = (
    "cardodds icm 5000 3000 2000 --prizes 50 30 20",
    "cardodds icm 5000 3000 2000 --prizes 500 300 200 --play-for 50 --round-to 5",
    "cardodds icm 9000 2500 --prizes 65 35 --other-players 6 --other-average 4000 --pressure",
)
FLAGS = (
    numbers("stacks", "each player's chips"),
    numbers("--prizes", "from first place down", required=True),
    *TOURNAMENT,
    number("--big-blind", "shows each bounty in big blinds"),
    Flag("--deal", action="store_const", const={}, help="shows an ICM deal beside a chip chop"),
    number("--play-for", "what a deal leaves for the winner", dest="deal.play_for"),
    number("--round-to", "a deal's unit (default: 0.01)", dest="deal.round_to"),
    switch("--pressure", "shows the extra equity that an all-in needs"),
)


def report(given: Reply, reply: Reply) -> Iterator[str]:
    players = [str(player + 1) for player in range(len(reply["values"]))]
    deal = reply.get("deal", {})
    unit = "blinds" if "bounty_blinds" in reply else "chips"
    columns = {
        "Player": players,
        "Stack": list(map(as_given, given["stacks"])),
        "Worth": list(map(amount, reply["values"])),
        "Of the prizes": list(map(percent, reply["shares"])),
        "Of the chips": list(map(percent, reply["chip_shares"])),
        f"Bounty in {unit}": list(map(amount, reply.get(f"bounty_{unit}", ()))),
        "ICM deal": list(map(amount, deal.get("icm", ()))),
        "Chip chop": list(map(amount, deal.get("chips", ()))),
    }
    yield from table_of(columns)
    if deal.get("play_for"):
        yield f"The winner takes {amount(deal['play_for'])} more."
    if "pressure" in reply:
        yield "\nPoints of equity over 50% that each row needs, all in against each column:"
        rows = [
            [player, *("" if more is None else amount(100 * more, signed=True) for more in row)]
            for player, row in zip(players, reply["pressure"])
        ]
        yield from table([["Player", *players], *rows])
