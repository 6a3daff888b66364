"""Who won what, and whether that agrees with the history's own totals."""

from collections.abc import Sequence
from typing import NamedTuple

from ...errors import quote
from ..cards import card_set
from ..hand.pots import Players
from ..showdown import standings
from .betting import Betting, live_pots
from .record import Chips, Record, money_text
from .seen import UNSEEN

# Where a room does not state its rake, winnings that leave more than this of the pot are wrong.
MOST_RAKE = 0.2
CHECK = "A line may be missing or changed."


class Results(NamedTuple):
    """In a sound hand, the players' `net` and the `rake` add up to `from_room`."""

    won: dict[str, Chips]  # from the pot, after rake
    net: dict[str, Chips]
    rake: Chips
    from_room: Chips  # its promotions, and what it lost on cash-outs and insurance


def results_of(record: Record, betting: Betting) -> Results | None:
    """None if the hand is cut short, or if neither its text nor its cards tell who won."""
    stated, seats = record.stated, betting.seats
    if stated.final_stacks:
        won = {n: gain for n, end in stated.final_stacks.items() if (gain := end - seats[n].stack)}
    elif stated.won or stated.deals:
        won = _stated_winnings(record, betting)
    else:
        found = _showdown(record, betting, betting.pot - (stated.rake or 0))
        if found is None:
            return None
        won = found
    left = betting.pot - sum(won.values())
    rake = left if stated.rake is None else stated.rake
    if stated.deals and stated.rake is None and left > MOST_RAKE * betting.pot:
        rake = 0
    # What a player would have won who cashed out stays with the room.
    kept = max(0, left - rake) if stated.deals else 0
    if betting.promotion and left - rake == betting.promotion:  # it was paid without a line
        for name, part in (_showdown(record, betting, left - rake, main_pot=True) or {}).items():
            won[name] = won.get(name, 0) + part
            kept = 0
    net = {name: won.get(name, 0) - seat.paid - seat.dead for name, seat in seats.items()}
    for name, amount in stated.deals.items():
        net[name] = net.get(name, 0) + amount
    return Results(won, net, rake, betting.promotion + sum(stated.deals.values()) - kept)


def _stated_winnings(record: Record, betting: Betting) -> dict[str, Chips]:
    """Without any uncalled bet. A room's habit holds, unless only the other reading adds up."""
    stated, won = record.stated, dict(record.stated.won)
    counts_uncalled = stated.wins_back_uncalled
    if betting.uncalled and not stated.deals:
        left, uncalled = betting.pot - sum(won.values()), sum(betting.uncalled.values())
        without, within = (_could_be_rake(x, record, betting) for x in (left, left + uncalled))
        counts_uncalled = counts_uncalled if without == within else within
    for name, amount in betting.uncalled.items() if counts_uncalled else ():
        if won.get(name, 0) >= amount:
            won[name] -= amount
    return won


def _could_be_rake(amount: Chips, record: Record, betting: Betting) -> bool:
    if record.stated.rake is not None:
        return amount == record.stated.rake
    return 0 <= amount <= (0 if record.is_tournament else MOST_RAKE * betting.pot)


def _showdown(
    record: Record, betting: Betting, amount: Chips, main_pot: bool = False
) -> dict[str, Chips] | None:
    """An amount, shared as the cards share the pots. None if a hand that could win is unknown."""
    if len(betting.live) == 1:
        return {betting.live[0]: amount}
    boards, pots = record.boards, live_pots(betting.hand)
    if betting.to_act or not betting.pot or any(len(b) < 5 or UNSEEN in b for b in boards):
        return None
    if not record.ended and betting.hand.can_bet and betting.last_betting_street < 3:
        return None
    hands = [card_set(record.held.get(name, ())) for name in betting.live]
    shown = [seat for seat, hand in enumerate(hands) if hand.bit_count() == record.game.hole]
    unknown = {name for seat, name in enumerate(betting.live) if seat not in shown}
    if unknown - record.stated.mucked or not all({*pot.players} & {*shown} for pot in pots.pots):
        return None

    def shares(players: Players) -> list[float]:
        seats = [seat for seat in players if seat in shown]
        runs = standings(record.game, [hands[seat] for seat in seats], [*map(card_set, boards)])
        mean = {s: sum(run[at].share for run in runs) / len(runs) for at, s in enumerate(seats)}
        return [mean.get(seat, 0.0) for seat in range(len(hands))]

    weights = shares(pots.pots[0].players) if main_pot and pots.pots else pots.paid(shares)
    return {name: part for name, part in zip(betting.live, _divided(amount, weights)) if part}


def _divided(amount: Chips, weights: Sequence[float]) -> list[Chips]:
    parts = [round(amount * weight / sum(weights)) for weight in weights]
    parts[parts.index(max(parts))] += amount - sum(parts)
    return parts


def disagreement(record: Record, betting: Betting, results: Results | None) -> str | None:
    """Where the betting and the history's own totals differ, as a sentence."""
    stated, pot = record.stated, betting.pot
    before_rake = stated.pot and stated.pot + (stated.rake or 0) * stated.pot_is_raked
    if not betting.makes(before_rake):
        return (
            f"The bets add up to {money_text(pot)}, but the history says that the pot was "
            f"{money_text(before_rake or 0)}. {CHECK}"
        )
    for name, staked in stated.staked.items():
        seat = betting.seats.get(name)
        paid = seat.paid + seat.dead if seat else 0
        if staked not in (paid, paid + betting.uncalled.get(name, 0)):
            return (
                f"{quote(name)} put in {money_text(paid)}, but the history says "
                f"{money_text(staked)}. {CHECK}"
            )
    if not results:
        return None
    is_likely = _could_be_rake(results.rake, record, betting)
    if not is_likely or sum(results.net.values()) + results.rake != results.from_room:
        rake = f" and a rake of {money_text(stated.rake)}" if stated.rake else ""
        return (
            f"The bets add up to {money_text(pot)}, but the history pays out "
            f"{money_text(sum(results.won.values()))}{rake}. {CHECK}"
        )
    for name, won in results.won.items():
        if won > 0 and name not in betting.live:
            return f"{quote(name)} wins after folding. {CHECK}"
    return None
