"""The types of what the library's functions return, for annotating your own code."""

from .asks.call import CallReply
from .asks.draw import DrawReply
from .asks.flop import FlopReply
from .asks.icm import IcmReply
from .asks.parts.equity_reply import EquityReply
from .asks.parts.history_reply import HistoryReply
from .asks.parts.money_reply import AllInReply
from .asks.parts.outs_reply import OutsReply
from .asks.parts.price_reply import PriceReply
from .asks.pushfold import PushFoldReply
from .asks.shove import ShoveReply

__all__ = [
    "AllInReply",
    "CallReply",
    "DrawReply",
    "EquityReply",
    "FlopReply",
    "HistoryReply",
    "IcmReply",
    "OutsReply",
    "PriceReply",
    "PushFoldReply",
    "ShoveReply",
]
