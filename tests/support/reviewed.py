"""A small history to review: the hero four-bets a hand that the suggested range lacks."""

HISTORY = """PokerStars Hand #7: Hold'em No Limit ($0.50/$1.00 USD)
Table 'Review' 6-max Seat #1 is the button
Seat 1: Ann ($100 in chips)
Seat 2: Sam ($100 in chips)
Seat 3: Bob ($100 in chips)
Sam: posts small blind $0.50
Bob: posts big blind $1
*** HOLE CARDS ***
Dealt to Ann [7h 7d]
Ann: raises $2 to $3
Sam: folds [Jh 4c]
Bob: raises $8 to $11
Ann: raises $19 to $30
Bob: calls $19
*** FLOP *** [Qs 7c 2d]
Bob: checks
Ann: bets $13
Bob: calls $13
*** TURN *** [Qs 7c 2d] [3h]
Bob: checks
Ann: checks
*** RIVER *** [Qs 7c 2d 3h] [7s]
Bob: bets $57 and is all-in
Ann: folds
Uncalled bet ($57) returned to Bob
Bob collected $83.50 from pot
Bob: shows [Qh Qd]
*** SUMMARY ***
Total pot $86.50 | Rake $3"""

# Bob moves in for fifteen pots, which no solver does.
SHOVED = (
    HISTORY.partition("Bob: raises")[0]
    + """Bob: calls $2
*** FLOP *** [Qs Jc 2d]
Bob: checks
Ann: checks
*** TURN *** [Qs Jc 2d] [3h]
Bob: checks
Ann: checks
*** RIVER *** [Qs Jc 2d 3h] [Ks]
Bob: bets $97 and is all-in
Ann: calls $97 and is all-in"""
)


def folded(cards, bet=97, rake=0.3):
    """The room takes its rake from the 6.50 that Bob wins."""
    ending = (
        f"Bob: bets ${bet}\nAnn: folds\nBob collected ${6.5 - rake:.2f} from pot\n"
        f"*** SUMMARY ***\nTotal pot $6.50 | Rake ${rake:.2f}"
    )
    return SHOVED.partition("Bob: bets")[0].replace("7h 7d", cards) + ending
