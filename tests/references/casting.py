"""Casting the slow, obvious way: one game at a time, with every order and payment tried.

A game is a hand and each turn's draws. A card is a Land, a Support, or None if it brings no mana.
"""

from functools import cache, reduce
from itertools import permutations
from operator import or_

from cardodds.decks.mana.sources import Land, Support

COLOURLESS, SNOW = 32, 64
COLOURS = 0b11111


@cache
def leftovers(pips, pool):
    """Every pool that can be left once each pip has had a mana of its own."""
    if not pips:
        return {pool}
    return {
        left
        for kinds in set(pool)
        if kinds & pips[0]
        for left in leftovers(pips[1:], less(pool, kinds))
    }


@cache
def can_pay(pips, pool, filters=()):
    """A filter is what it takes, what it gives, and what it makes if it is not used."""
    idle = tuple(kinds for _, _, unused in filters for kinds in unused)
    if leftovers(pips, tuple(sorted(pool + idle))):
        return True
    return any(
        can_pay(pips, tuple(sorted(left + gives)), others)
        for takes, gives, unused in set(filters)
        for others in [less(filters, (takes, gives, unused))]
        for left in leftovers(takes, pool)
    ) or any(
        can_pay(pips, tuple(sorted(pool + each[2])), less(filters, each))
        for each in set(filters)
        if each[2]
    )


def less(cards, card):
    cards = list(cards)
    cards.remove(card)
    return tuple(cards)


def lands_in(cards):
    return [card for card in cards if isinstance(card, Land)]


def holds(condition, others, hand=()):
    wanted, number, at_most, in_hand = condition
    count = sum(
        (other.basic or not wanted.basic)
        and (not wanted.subtypes or any(wanted.subtypes & other.subtypes))
        for other in lands_in(hand if in_hand else others)
    )
    return count <= number if at_most else count >= number


def enters_untapped(land, in_play, hand):
    return bool(land.at_once) and (not land.unless or holds(land.unless, in_play, hand))


def tapping(land, kinds, others):
    """The land's plain mana, and its filter if it has one."""
    snow, kinds = kinds & SNOW, kinds & ~SNOW
    if land.gate and not holds(land.gate, others):
        kinds &= ~land.gated
    plain = kinds & COLOURLESS if land.takes else 0
    each = [kinds ^ plain] * (land.amount + bool(land.takes))
    each = [1 << n for n in range(6) if (kinds ^ plain) >> n & 1] if land.one_each else each
    made = tuple(mana | snow for mana in each if mana)
    if land.takes and made:
        return (), (((land.takes,), made, (plain | snow,) * bool(plain)),)
    return made, ()


def mana_after(in_play, land, hand):
    """The pool and the filters of a turn on which this land, or none, is played."""
    board = (*in_play, land)
    parts = [tapping(x, x.makes, less(board, x)) for x in lands_in(in_play)]
    if land and enters_untapped(land, in_play, hand):
        parts.append(tapping(land, land.at_once, in_play))
    for spell in spells_in(in_play):
        units, through = spell.mana
        parts.append(((), (tuple(through),)) if through else (units, ()))
    return tuple(sorted(sum((p for p, _ in parts), ()))), tuple(
        sorted(sum((f for _, f in parts), ()))
    )


def spells_in(cards):
    return [card for card in cards if isinstance(card, Support)]


def playable(in_play, hand, choosing=True):
    other = any(not land.returns for land in lands_in(in_play))
    lands = [land for land in lands_in(hand) if other or not land.returns]
    return [face for land in lands for face in (land.faces if choosing else [land])]


def pays_at_last(pips, in_play, hand):
    """With any land, every Treasure, and any card in hand that gives more than it costs."""
    saved = sum((spell.saved for spell in spells_in(in_play)), ())
    bursts = [(x.cost, x.at_once + x.saved, ()) for x in spells_in(hand)]
    bursts = tuple(burst for burst in bursts if len(burst[1]) > len(burst[0]))
    return any(
        can_pay(pips, tuple(sorted(pool + saved)), filters + bursts)
        for land in {None, *playable(in_play, hand)}
        for pool, filters in [mana_after(in_play, land, hand)]
    )


def unaided(land):
    pool, filters = tapping(land, land.makes, ())
    return 0 if land.returns else (*pool, *(filters[0][2] if filters else ()), 0)[0]


def lands_alone(hand, draws, pips):
    """Tries every land on every turn. Each makes one mana unaided, or is an untapped filter."""

    def untapped(land):
        return land.at_once == land.makes and not land.unless

    def pays(in_play, last):
        at_once = (
            unaided(last) & last.at_once if last and comes_untapped(last, in_play, pips) else 0
        )
        if can_pay(pips, (*map(unaided, in_play), at_once)):
            return True
        lands = [*in_play, last] if last and untapped(last) else in_play
        filters = [x for x in lands if x.takes and x.amount == 1 and untapped(x)]
        pool = tuple(sorted(unaided(land) for land in lands if land not in filters))
        return can_pay(pips, pool, sum((tapping(x, x.makes, ())[1] for x in filters), ()))

    @cache
    def search(turn, hand, in_play):
        hand = tuple(lands_in(hand + draws[turn]))
        if turn == len(draws) - 1:
            return any(pays(in_play, land) for land in {None, *hand})
        return search(turn + 1, hand, in_play) or any(
            search(turn + 1, less(hand, land), tuple(sorted((*in_play, land), key=hash)))
            for land in set(hand)
            if not land.returns
        )

    return search(0, tuple(hand), ())


def comes_untapped(land, in_play, pips):
    """A condition counts if it asks for one land in play, or only for a number of lands."""
    if not land.unless:
        return True
    wanted, number, at_most, in_hand = land.unless
    if number == 1 and not (at_most or in_hand) and holds(land.unless, set(in_play) - {land}):
        return True
    on_number, others = not (in_hand or wanted.basic or wanted.subtypes), len(pips) - 1
    return on_number and (others <= number if at_most else others >= number)


def in_stock(base, seen, pips):
    """No set of colours is wanted more often than searches can find it and other cards make it."""
    searches = [card.searches for card in (*base.lands, *base.support) if card.searches]
    stock = [x for x in base.lands if not x.searches and any(map(x.is_among, searches))]
    others = [card for card in seen if card and not card.searches and card not in stock]

    def mana(card):
        if isinstance(card, Land):
            pool, filters = tapping(card._replace(gate=None), card.makes, ())
            return pool + sum((gives for _, gives, _ in filters), ())
        units, through = card.mana
        return (units + (through.gives if through else ()) or card.at_once) + card.saved

    for kinds in range(1, COLOURS + 1):
        found, made = (sum(bool(m & kinds) for x in xs for m in mana(x)) for xs in (stock, others))
        if found and found + made < sum(not pip & ~kinds for pip in pips):
            return False
    return True


def colours(kinds):
    return (kinds & COLOURS).bit_count()


def land_order(base):
    lands = [*base.lands, *(spell.finds for spell in base.support)]

    def key(land):
        card = land.face_of or land
        chosen = bool(land.face_of), -colours(card.makes)
        return -colours(land.makes), *chosen, lands.index(card), land.makes & ~SNOW

    return key


def spell_order(base):
    def key(spell):
        ramp = -spell.mana.amount, -colours(reduce(or_, spell.mana.every_unit, 0))
        return (
            *ramp,
            not (spell.discount or spell.finds or spell.saved),
            len(spell.cost),
            base.support.index(spell),
        )

    return key


def by_the_rule(base, hand, draws, extra, pips, discounts):
    """Whether the rule of play, as docs/casting.md states it, pays; and the cards that it saw."""
    seen, spare = [*hand, *sum(draws, ())], list(extra)
    hand, in_play, extra = (*hand, *draws[0]), (), list(extra)
    for drawn in draws[1:]:
        hand, in_play, land = one_turn(base, hand, in_play, extra, spell_order(base))
        if land and land.scries and drawn[:1] == (None,) and extra:
            drawn = (extra.pop(0), *drawn[1:])
        hand += drawn
    for spell in spells_in(in_play):
        pips = less(pips, 127) if spell.discount in discounts and 127 in pips else pips
    return pays_at_last(pips, in_play, hand), seen + spare[: len(spare) - len(extra)]


def one_turn(base, hand, in_play, extra, order):
    """The hand and the board after it, and the land played. Spells draw from `extra`."""

    def allows(land, spell):
        return not spell or can_pay(spell.cost, *mana_after(in_play, land, hand))

    def virtues(land):
        pool, _ = mana_after(in_play, None, hand)
        new = any(land.makes & 1 << c and not any(m & 1 << c for m in pool) for c in range(5))
        tapped = bool(land.makes) and not enters_untapped(land, in_play, hand)
        return not land.returns, not new, not tapped, land_order(base)(land)

    def in_order():
        return sorted((x for x in spells_in(hand) if not x.at_once or x.mana.units), key=order)

    choosing = any(set(spell.cost) - {127} for spell in base.support)
    lands = playable(in_play, hand, choosing)
    spell = next((s for s in in_order() if any(allows(x, s) for x in [None, *lands])), None)
    land = min((x for x in lands if allows(x, spell)), key=virtues, default=None)
    mana, cast, paid = mana_after(in_play, land, hand), [], spell and spell.cost
    while spell and len(cast) < 3:
        cast.append(spell)
        hand = (*less(hand, spell), spell.finds, *extra[: spell.draws])
        del extra[: spell.draws]
        options = (
            (x, total)
            for x in in_order()
            for rest in left_to_pay(x.cost, spell.at_once)
            if can_pay(total := tuple(sorted(paid + rest)), *mana)
        )
        spell, paid = next(options, (None, None))
    if land := land or min(playable(in_play, hand, choosing), key=virtues, default=None):
        if land.returns:
            others = [x for x in lands_in(in_play) if not x.returns]
            back = max(
                others, key=lambda x: (bool(x.at_once and not x.unless), land_order(base)(x))
            )
            hand, in_play = (*hand, back.face_of or back), less(in_play, back)
        hand, in_play = less(hand, land.face_of or land), (*in_play, land)
    return hand, (*in_play, *cast), land


def left_to_pay(pips, made):
    """Of a cost, after a rock that has just been cast pays all that it can."""
    lefts = set()
    for order in set(permutations(pips)) if made else [pips]:
        left = order
        for mana in made:
            left = next((less(left, pip) for pip in left if pip & mana), left)
        lefts.add(tuple(sorted(left)))
    return sorted(lefts, key=lambda left: (len(left), -left.count(127), left))


def after_bottoming(base, hand, lands_under, others_under):
    lands = sorted(lands_in(hand), key=land_order(base))
    others = sorted(spells_in(hand), key=spell_order(base)) + [None] * hand.count(None)
    return lands[: len(lands) - lands_under] + others[: len(others) - others_under]


def any_legal_play(hand, draws, pips):
    """With hindsight and lands alone: any land on each turn, and any land returned."""

    @cache
    def search(turn, hand, in_play):
        hand = tuple(sorted(lands_in(hand + draws[turn]), key=hash))
        if turn == len(draws) - 1:
            return pays_at_last(pips, in_play, hand)
        for land in set(playable(in_play, hand, choosing=False)):
            for back in set(in_play) if land.returns else [None]:
                board = (*(less(in_play, back) if back else in_play), land)
                if search(turn + 1, (*less(hand, land), back), tuple(sorted(board, key=hash))):
                    return True
        return search(turn + 1, hand, in_play)

    return search(0, tuple(hand), ())


def games_of(deck, base, dealt):
    """Each dealt game as its kept hand, each turn's draws, and the cards that spells may draw."""
    sources = [*base.lands, *base.support]
    for lane in range(dealt.lanes.bit_length()):

        def card(planes, lane=lane):
            return next((s for s, plane in zip(sources, planes) if plane >> lane & 1), None)

        under = (
            sum(p >> lane & 1 for p in part) for part in (dealt.lands_under, dealt.others_under)
        )
        drawn = map(card, dealt.drawn)
        hand = after_bottoming(base, [card(planes) for planes in dealt.hand], *under)
        yield hand, [tuple(next(drawn) for _ in range(count)) for count in deck.draws], [*drawn]
