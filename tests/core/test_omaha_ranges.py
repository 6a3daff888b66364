"""Omaha ranges: the circuits against a slow reference, and what text is accepted and refused."""

import random
from itertools import combinations, permutations
from math import comb

import pytest

from cardodds import InputError, answer, api
from cardodds.poker.cards import FULL_DECK, card_set, card_text
from cardodds.poker.games import GAMES
from cardodds.poker.ranges import read_range
from cardodds.poker.ranges.omaha import SURVEYS, planner
from cardodds.steps import finish

LISTS = {"[A-J]": "AKQJ", "[2-5]": "2345", "[A,2,3]": "A23", "[Q+]": "QKA"}


def ask(text, game="omaha", **more):
    return answer({"ask": "range", "text": text, "game": game, **more})


def fits(slots, cards):
    """Whether the cards, in this order, fill the slots. Each slot is a rank and a suit."""
    ranks = {rank: rank for rank, _ in slots if rank in "AKQ32"}
    suits = {suit: suit for _, suit in slots if suit and suit in "shdc"}
    for (rank, suit), card in zip(slots, cards, strict=True):
        if rank in LISTS:
            if card[0] not in LISTS[rank]:
                return False
        elif rank != "*" and ranks.setdefault(rank, card[0]) != card[0]:
            return False
        if suit and suits.setdefault(suit, card[1]) != card[1]:
            return False
    return all(len(set(given.values())) == len(given) for given in (ranks, suits))


def matches(slots, hand):
    return any(fits(slots, cards) for cards in permutations(map(card_text, hand), len(slots)))


def random_pattern(rng, hole):
    ranks = rng.choice([["A", "K", "2", "*"], ["R", "O", "N", "A"], [*LISTS, "R", "*", "A"]])
    suits = rng.choice([[""], ["", "s", "h"], ["", "y", "z"], ["", "", "w", "y", "s"]])
    slots = [(rng.choice(ranks), rng.choice(suits)) for _ in range(rng.randint(1, hole))]
    named = [slot for slot in slots if slot[0] in "AK2" and slot[1] in ("s", "h")]
    return slots if len(set(named)) == len(named) else random_pattern(rng, hole)


def text_of(slots):
    return "".join(rank + suit for rank, suit in slots)


@pytest.mark.parametrize(("game", "tries"), [("omaha", 50), ("omaha5", 20), ("omaha6", 6)])
def test_listing_and_circuit_agree_with_the_reference(game, tries):
    rng, hole = random.Random(2), GAMES[game].hole
    sizes = []
    for _ in range(tries):
        a, b, c = (random_pattern(rng, 4) for _ in range(3))
        left = rng.sample([*range(8), *range(40, 52)], 9)
        hands = list(combinations(left, hole))
        wanted = [matches(a, h) or (matches(b, h) and not matches(c, h)) for h in hands]
        found = read_range(f"{text_of(a)},{text_of(b)}!{text_of(c)}", GAMES[game], "text")
        live = finish(found.live(FULL_DECK ^ card_set(left)))
        listed = sorted(card_set(hand) for hand, fit in zip(hands, wanted, strict=True) if fit)
        assert (live.size, list(finish(live.hands()))) == (len(listed), listed), str(found)
        held = [sum(1 << i for i, hand in enumerate(hands) if card in hand) for card in range(52)]
        plane = live.holds(held, (1 << len(hands)) - 1)
        assert plane == sum(fit << i for i, fit in enumerate(wanted)), str(found)
        sizes.append(live.size / len(hands))
    assert any(0 < size < 1 for size in sizes)


@pytest.mark.parametrize(
    ("text", "game", "combos"),
    [
        ("random", "omaha6", comb(52, 6)),
        ("AA", "omaha5", comb(52, 5) - comb(48, 5) - 4 * comb(48, 4)),
        ("$np", "omaha6", comb(13, 6) * 4**6),
        ("RONPUV", "omaha6", comb(13, 6) * 4**6),
        ("RROONN", "omaha6", comb(13, 3) * 6**3),
        ("xxyyzz", "omaha6", 4 * comb(13, 2) ** 3),
        ("$ss", "omaha5", 4 * comb(13, 2) * 13**3 + 12 * comb(13, 3) * 13**2),
        ("RRON", "omaha", 13 * 6 * comb(12, 2) * 16),
        ("$op", "omaha", 13 * 6 * comb(12, 2) * 16),
        ("$tp", "omaha8", 2808),
        ("$nt", "omaha", comb(52, 4) - 13 * (4 * 48 + 1)),
        ("AARR", "omaha", 6 * 12 * 6),
        ("9876-", "omaha", 5 * 256),
        ("9876+", "omaha", 6 * 256),
        ("AA55-AA22", "omaha", 4 * 36),
        ("AxAyxy", "omaha", 864),
        ("xxxx", "omaha", 4 * comb(13, 4)),
        ("[A-J][A-J][2-5][2-5]", "omaha", comb(16, 2) ** 2),
        ("AsKs,QdJd", "omaha", 2 * 1225 - 1),
        ("AsAhKsKh, JdTd9c8c\n", "omaha", 2),
        ("A♠ A♥ K♠ 10♥", "omaha", 1),
        ("AAAAA", "omaha5", 0),
        ("{$W$W$W$W}", "omaha", comb(5, 4) * 4**4),
        ("{$L$L$L}", "omaha", 70 * 4**4 + 56 * (4**3 * 20 + 3 * 6 * 4**2)),
        ("{****}", "omaha", comb(13, 4) * 4**4),
        ("AA{$B$B}", "omaha", 6 * 3 * 16 + 4 * 12),
        ("[AA-KK][33-22]", "omaha", 4 * 36),
        ("$Z$Z$z$Z", "omaha", comb(20, 4)),
        ("top_set@Kh9h8c", "omaha", 3 * comb(46, 2) + 46),
        ("KK!SET+@Kh9h8c", "omaha", 6961 - 3 * comb(46, 2) - 46),
        ("{[AwAx-][KyQz-]**}", "omaha6", 0),
        ("$0g", "omaha", 10 * 256),
        ("$1g", "omaha", 3 * 9 * 256),
        ("$2g", "omaha", 3 * 8 * 256),
        # So many gates that each chunk of lanes is worked in slices.
        ("[A-5][A-5]xy:*!([A-5][A-5]xy),AA", "omaha", 6961),
    ],
)
def test_counts_match_arithmetic(text, game, combos):
    assert ask(text, game)["combos"] == combos


@pytest.mark.parametrize(
    ("text", "same", "words"),
    [
        ("aaxx", "AA", "any card"),
        ("Axxx", "A", "any card"),
        ("AAKKds", "AAKK$ds", "double-suited"),
        ("JT98 ss", "JT98:xxyz", "single-suited"),
        ("AA!AAxxds", "AA!(AA$ds)", "double-suited"),
        ("AA KK", "AA,KK", "one or the other"),
        ("AKs", "KsA", "AxKx"),
        ("AKo", "AKR", "any rank"),
        ("A5-", "A5,K4,Q3,J2", "from A5 to J2"),
        ("[A-5]", "[5+]", "ace high"),
        ("Ah Kd", "AhKd", "only 2 of 4"),
        ("As,Ks,Qs,Js", "AsKsQsJs", "one hand"),
        ("A A x x", "AA", "any card"),
        ("AA&ds", "AA:ds", "$ds"),
        ("QQ +", "QQ+", None),
        ("[QQ+]", "QQ+", None),
        ("[Ax-Qx][2x,3x]", "Ax2x,Ax3x,Kx2x,Kx3x,Qx2x,Qx3x", None),
        ("A$w$Bs", "A[A,2,3,4,5][As,Ks,Qs,Js]", None),
        ("AK$s", "AK:xx", None),
        ("QQ+", "QQ or KK;AA", None),
        ("(AA,KK) $ds", "AA:xxyy,KK:xxyy", None),
        ("!RR", "$NP", None),
        ("A A K 10", "AAKT", None),
        ("A:K!Q,JJ", "((A:K)!Q),JJ", None),
        ("[AKQ]s", "[As,Ks,Qs]", None),
    ],
)
def test_habits_are_read_with_a_note_and_printed_to_read_back(text, same, words):
    reply = ask(text, detail=["samples"])
    for other in (same, reply["text"]):
        again = ask(other, detail=["samples"])
        assert (again["combos"], again["samples"]) == (reply["combos"], reply["samples"])
    assert words in reply["notes"][0] if words else not reply["notes"]


@pytest.mark.parametrize(
    ("text", "term", "words"),
    [
        ("AsKsQsJsTs", "AsKsQsJsTs", "5 cards"),
        ("KK,AsAs", "AsAs", "twice"),
        ("AsAhKsKh,AsAsKsKh", "AsAsKsKh", "twice"),
        ("AA,K1", "K1", "not an Omaha pattern"),
        ("Aß", "Aß", "not an Omaha pattern"),
        ("AA and KK", "and", ": for and"),
        ("KK,aces", "aces", "looks like a word"),
        ("TT to 88", "to", "looks like a word"),
        ("R{AK}", "R{AK}", "braces"),
        ("A{K", "A{K", "not an Omaha pattern"),
        ("[22+][22+][22+]", "[22+][22+][22+]", "200 patterns"),
        ("AA$xy", "$xy", "not a macro"),
        ("AA:sets@Kh9h8c", "sets@Kh9h8c", "no class"),
        ("set@Kh9h", "set@Kh9h", "3, 4 or 5"),
        ("[" + "A," * 100 + "K]", "[" + "A," * 100 + "K]", "200 characters"),
        ("AA@50", "AA@50", "weight"),
        ("AA:0.5", "AA:0.5", "weight"),
        ("AA:", ":", "each side"),
        ("(AA", "(", "never closed"),
        ("AA)", ")", "closes nothing"),
        ("AA,()", "()", "empty"),
        ("(AA)KK", "K", "sign"),
        ("TT-87", "TT-87", "not a span"),
        ("AT+", "AT+", "AK-AT"),
        ("RR+", "RR+", "no rank"),
        ("[A-]]", "[A-]]", "not an Omaha pattern"),
        ("[Ah Kd]", "[Ah Kd]", "list"),
        ("(" * 21 + "AA" + ")" * 21, "(", "20 brackets"),
    ],
)
def test_an_error_points_at_its_term(text, term, words):
    error = ask(text)["error"]
    assert text[error["start"] : error["end"]] == term
    assert words in error["message"]


def test_too_intricate_a_range_is_refused():
    text = ",".join(f"[A-{rank}][K-{rank}]xy" for rank in "23456789")
    assert "too intricate" in ask(text)["error"]["message"]


@pytest.mark.parametrize("text", ["{[AwKx-][QyJz-][A-9][T-2]}", "wxyz," * 900], ids=["one", "many"])
def test_planning_is_refused_at_a_named_limit_and_pauses_on_the_way(text, monkeypatch):
    moves, every_move = [0], planner.every_move

    def counted(state):
        for move in every_move(state):
            moves[-1] += 1
            yield move

    monkeypatch.setattr(planner, "every_move", counted)
    with pytest.raises(InputError, match=r"past the limit of [0-9,]+ (moves|gates)"):
        for _ in api.work({"ask": "range", "game": "omaha6", "text": text}):
            moves.append(0)
    assert max(moves) <= 2 * planner.MOVES_A_STEP
    assert sum(moves) <= planner.MOST_MOVES + planner.MOVES_A_STEP


def test_a_long_text_can_be_stopped_while_it_is_read():
    work = api.work({"ask": "range", "game": "omaha", "text": "wxyz," * 500 + ")"})
    assert [next(work).done for _ in range(5)] == [0] * 5


def test_samples_are_different_live_hands_of_the_range():
    samples = ask("AA$ds", "omaha6", board="As7h2d", detail=["samples"])["samples"]
    assert len(set(samples)) == 12
    assert all(hand.count("A") >= 2 and len(hand) == 12 for hand in samples)
    assert not any(card in hand for hand in samples for card in ("As", "7h", "2d"))


def test_long_work_reports_rising_progress_and_memory_is_bounded():
    done = [step.done for step in read_range("RRO:xy", GAMES["omaha6"], "text").live(0)]
    assert len(done) > 10
    assert done == sorted(done)
    for a, b in combinations("AKQJT9", 2):
        ask(a + b)
    assert len(SURVEYS.results) == SURVEYS.most
