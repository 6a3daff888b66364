"""Stacks and prizes as rooms print them, and as people paste them."""

import pytest

import cardodds


def pasted(kind, text):
    return cardodds.answer({"ask": "pasted", "kind": kind, "text": text})


@pytest.mark.parametrize(
    ("text", "prizes"),
    [
        ("1st $1,200.50\n2nd $800\n3rd–5th $120 each", "1200.5 800 120 120 120"),
        ("Prize pool: $2,000\nPlace\tPrize\t%\n1\t$1 300\t65%\n2 - 3\t$350\t17.5%", "1300 350 350"),
        ("1. €1.250,00\n2. €750,00\n3 to 4: 99,50 €", "1250 750 99.5 99.5"),
        ("1 500\n2 300\n3 200", "500 300 200"),
        ("2 000\n1 000", "2000 1000"),
        ("1st\n$500\n2nd-3rd\n$215", "500 215 215"),
        ("1st: $500 (50%), 2nd: $300 (30%), 3rd: $200 (20%)", "500 300 200"),
        ("1st place 50%\n2nd place 30%", "50% 30%"),
        ('place,prize\r\n2,"1,000"\r\n1,"2,500"\r\nTotal,"3,500"\r\n', "2500 1000"),
        ("#1 $215 ticket\n#2-3 55 USD", "215 55 55"),
        ("Place\nPrize\n1\n$500\n2-3\n$215", "500 215 215"),
        ("| Place | Country | Prize |\n|--|--|--|\n| 1.0 | US | 1 250,5 |", "1250.5"),
        ("$500 / $300 / $200", "500 300 200"),
        ("Place;Prize\n1,00;50%\n2E+00;30%", "50% 30%"),
        ("4 10%\n5 8%", "10% 8%"),
        ("500 50%\n300 30%", "500 300"),
        ("20 20%\n30 30%", "20 30"),
        ("50,30,20", "50 30 20"),
        ("5 000 3 000 1.5k", "5000 3000 1500"),
        ("12.500\n7.250\n900", "12500 7250 900"),
    ],
)
def test_prizes(text, prizes):
    assert pasted("prizes", text)["amounts"] == prizes.split()


@pytest.mark.parametrize(
    ("text", "seats"),
    [
        (
            "Ann\t5,000\r\n<b>Bo</b>: 3k\r\n1 500\r\nDi Li 500",
            "Ann=5000|<b>Bo</b>=3000|=1500|Di Li=500",
        ),
        ("Bob Smith 8 000\nPlayer 1 500\nx99 12bb", "Bob Smith=8000|Player 1=500|x99=12bb"),
        ("Bob Smith 8 000", "Bob Smith=8000"),
        ("1. ace 77\t125,000 (50 BB)\n2. kk\t90,000 (36 BB)", "ace 77=125000|kk=90000"),
        (
            "Rank;Player;BB;Chips;Bounty\n1;1234;20;4000;12,5\n2;Cy;5;1000;5",
            "1234=4000+12.5|Cy=1000+5",
        ),
        (
            "Table '9 1' 9-max Seat #2 is the button\nSeat 1: a (b) (1500 in chips, $5 bounty)\n"
            "Seat 2: Cy (2,980 in chips) is sitting out\nCy: posts big blind 20",
            "a (b)=1500+5|Cy=2980",
        ),
        ("1\nAnn\n5,000\n2\nBob\n3,000", "Ann=5000|Bob=3000"),
        ("Stack,Bounty\n900,7.5\n400,-", "=900+7.5|=400"),
        ("Ann\n5000\nBob\n3000", "Ann=5000|Bob=3000"),
        ("Ann,5000\nBob,3,000 $7.50", "Ann=5000|Bob=3000+7.5"),
        ("2x900\n400", "=900|=900|=400"),
    ],
)
def test_stacks(text, seats):
    reply = pasted("stacks", text)
    rows = zip(reply["names"], reply["amounts"], reply["bounties"])
    assert (
        "|".join(f"{name}={stack}{bounty and '+'}{bounty}" for name, stack, bounty in rows) == seats
    )


@pytest.mark.parametrize(
    ("kind", "text", "says"),
    [
        ("prizes", "1st $5\n3rd $2", "Place 2 has no prize"),
        ("prizes", "1 50%\n2 30%\n4 10%", "Place 3 has no prize"),
        ("prizes", "1st-3rd $5\n3rd $2", "Place 3 has two prizes"),
        ("prizes", "1st $5\n$2\n3rd $1", '"$2" needs both'),
        ("prizes", "1st Ticket\n2nd $5", "no amount"),
        ("prizes", "1st $100 + $50\n2nd $5", "more than one amount"),
        ("prizes", "1st-99999th $5\n", "limit is 10,000"),
        ("stacks", "Ann 500\nBob\nCy 300", '"Bob" has no amount'),
        ("stacks", "Ann -500\nCy 300", '"-500"'),
        ("stacks", "Ann\t500\t20\nCy\t300\t12", "with its headings"),
        ("prizes", "Place,Prize\n1,#DIV/0!\n2,5", "no amount where"),
        ("stacks", "nothing here", "has no amount"),
    ],
)
def test_what_is_unclear_is_refused(kind, text, says):
    assert says in pasted(kind, text)["error"]["message"]


def test_what_is_left_out_is_named_and_later_places_keep_their_boxes():
    reply = pasted("prizes", "Payouts\n10th–12th $40\n13th $30\nTotal $150")
    assert (reply["start"], reply["notes"]) == (9, ['Left out "Payouts" and 1 more.'])


def test_other_tables_can_be_pasted():
    asked = [{"stacks": "Ann 3k\nBob 4 000"}, {"stacks": [3000, 4000]}]
    assert len({cardodds.icm([5000], [7, 3], others=others)["values"][0] for others in asked}) == 1
