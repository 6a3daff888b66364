"""A random heads-up spot with its exact equity and outs. Neither hand has won yet."""

from typing import NotRequired, cast

from ...fields import Fields
from ...method import EXACT
from ...poker.money.practice import Dealer, face_up
from ...poker.outs.count import count_outs
from ...steps import Steps
from ..equity.outs_reply import OutsReply, outs_reply
from ..method import read_seed
from .practice_reply import FaceUpHands, PracticeKeys, face_up_hands, read_deal


class PracticeReply(FaceUpHands):
    outs: NotRequired[OutsReply]
    """From the flop on."""


Request = PracticeKeys


def steps(fields: Fields) -> Steps[PracticeReply]:
    dealer = Dealer(seed := read_seed(fields))
    dealt = yield from face_up(dealer, *read_deal(fields, dealer))
    reply = cast(PracticeReply, face_up_hands(dealt, seed))
    if dealt.table.board:
        reply["outs"] = outs_reply((yield from count_outs(dealt.table, dealt.ranges, EXACT)))
    return reply
