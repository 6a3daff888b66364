"""Casting the slow, obvious way: one game at a time, with every order and payment tried.

A game is a hand and each turn's draws. A card is a Land, a Ramp, or None if it makes no mana.
"""

from functools import cache

from cardodds.decks.mana.sources import Land, Ramp

COLOURS = 0b11111


@cache
def can_pay(pips, mana):
    """Whether each pip can have a mana of its own."""
    return not pips or any(
        kinds & pips[0] and can_pay(pips[1:], mana[:place] + mana[place + 1 :])
        for place, kinds in enumerate(mana)
        if kinds not in mana[:place]
    )


def less(cards, card):
    cards = list(cards)
    cards.remove(card)
    return tuple(cards)


def lands_in(cards):
    return [card for card in cards if isinstance(card, Land)]


def enters_untapped(land, in_play, hand):
    if not land.unless:
        return bool(land.at_once)
    wanted, number, at_most, in_hand = land.unless
    count = sum(
        (other.basic or not wanted.basic)
        and (not wanted.subtypes or any(wanted.subtypes & other.subtypes))
        for other in lands_in(hand if in_hand else in_play)
    )
    return count <= number if at_most else count >= number


def mana_after(in_play, land, hand):
    """The mana of a turn on which this land, or none, is played."""
    mana = [card.makes for card in in_play for _ in range(card.amount)]
    if land and enters_untapped(land, in_play, hand):
        mana += [land.at_once] * land.amount
    return tuple(sorted(mana))


def lands_alone(hand, draws, pips):
    """Tries every land on every turn. Each makes one mana, and a condition must be on number."""

    def search(turn, hand, in_play):
        hand += draws[turn]
        for land in {None, *lands_in(hand)}:
            if turn < len(draws) - 1:
                after = (less(hand, land), (*in_play, land.makes)) if land else (hand, in_play)
                if search(turn + 1, *after):
                    return True
            elif can_pay(pips, (*in_play, at_once_as_last(land, len(pips) - 1))):
                return True
        return False

    return search(0, tuple(hand), ())


def at_once_as_last(land, others):
    if not land or not land.unless:
        return land.at_once if land else 0
    wanted, number, at_most, in_hand = land.unless
    on_number = not (in_hand or wanted.basic or wanted.subtypes)
    return land.at_once if on_number and (others <= number if at_most else others >= number) else 0


def colours(card):
    return (card.makes & COLOURS).bit_count()


def land_order(base):
    return lambda land: (-colours(land), base.lands.index(land))


def ramp_order(base):
    return lambda ramp: (-ramp.amount, -colours(ramp), len(ramp.cost), base.ramp.index(ramp))


def by_the_rule(base, hand, draws, pips):
    """The rule of play, as docs/casting.md states it."""
    hand, in_play = tuple(hand), ()
    for drawn in draws[:-1]:
        hand += drawn
        land, ramp = one_turn(base, hand, in_play)
        for card in filter(None, (land, ramp)):
            hand, in_play = less(hand, card), (*in_play, card)
    hand += draws[-1]
    return any(can_pay(pips, mana_after(in_play, land, hand)) for land in [None, *lands_in(hand)])


def one_turn(base, hand, in_play):
    def allows(land, ramp):
        return not ramp or can_pay(ramp.cost, mana_after(in_play, land, hand))

    def virtues(land):
        new = any(
            land.makes & 1 << c and not any(x.makes & 1 << c for x in in_play) for c in range(5)
        )
        tapped = bool(land.makes) and not enters_untapped(land, in_play, hand)
        return not new, not tapped, land_order(base)(land)

    lands = lands_in(hand)
    castable = [
        r for r in hand if isinstance(r, Ramp) and any(allows(x, r) for x in [None, *lands])
    ]
    ramp = min(castable, key=ramp_order(base), default=None)
    return min((x for x in lands if allows(x, ramp)), key=virtues, default=None), ramp


def after_bottoming(base, hand, lands_under, others_under):
    lands = sorted(lands_in(hand), key=land_order(base))
    others = sorted((card for card in hand if isinstance(card, Ramp)), key=ramp_order(base))
    others += [None] * hand.count(None)
    return lands[: len(lands) - lands_under] + others[: len(others) - others_under]


def any_legal_play(hand, draws, pips):
    """With hindsight: any land and any one ramp card on each turn before the spell's."""

    @cache
    def search(turn, hand, in_play):
        hand = tuple(card for card in hand + draws[turn] if card)
        for land in {None, *lands_in(hand)}:
            mana = mana_after(in_play, land, hand)
            if turn == len(draws) - 1:
                if can_pay(pips, mana):
                    return True
                continue
            for ramp in {None, *(r for r in hand if isinstance(r, Ramp) and can_pay(r.cost, mana))}:
                left, played = hand, tuple(filter(None, (land, ramp)))
                for card in played:
                    left = less(left, card)
                if search(turn + 1, left, tuple(sorted(in_play + played, key=hash))):
                    return True
        return False

    return search(0, tuple(hand), ())


def games_of(deck, base, dealt):
    """Each dealt game as its kept hand and each turn's draws."""
    sources = [*base.lands, *base.ramp]
    for lane in range(dealt.lanes.bit_length()):

        def card(planes, lane=lane):
            return next((s for s, plane in zip(sources, planes) if plane >> lane & 1), None)

        under = (
            sum(p >> lane & 1 for p in part) for part in (dealt.lands_under, dealt.others_under)
        )
        drawn = map(card, dealt.drawn)
        hand = after_bottoming(base, [card(planes) for planes in dealt.hand], *under)
        yield hand, [tuple(next(drawn) for _ in range(count)) for count in deck.draws]
