"""A random all-in to call or fold, with both hands face up.

The call is 1 to 15 points of equity from breaking even, and is right as often as the fold.
"""

from ...fields import Fields
from ...method import Estimate
from ...poker.money.practice import Dealer, faced_bet
from ...steps import Steps
from ..method import read_seed
from .practice_reply import FaceUpHands, PracticeKeys, face_up_hands, read_deal
from .price_reply import PriceReply, price_reply


class PracticeCallReply(FaceUpHands):
    pot: float
    """Before the bet, in big blinds."""
    bet: float
    gain: float
    """Of the call over a fold."""
    price: PriceReply


Request = PracticeKeys


def steps(fields: Fields) -> Steps[PracticeCallReply]:
    dealer = Dealer(seed := read_seed(fields))
    spot = yield from faced_bet(dealer, *read_deal(fields, dealer))
    return {
        **face_up_hands(spot.dealt, seed),
        "pot": spot.pot,
        "bet": spot.bet,
        "gain": spot.gain,
        "price": price_reply(spot.price, Estimate(spot.dealt.equity)),
    }
