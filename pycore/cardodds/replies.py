"""The types of what the library's functions return, for annotating your own code."""

from .asks.draw import DrawReply
from .asks.equity import EquityReply
from .asks.flop import FlopReply
from .asks.outs import OutsReply
from .asks.parts.history_reply import HistoryReply
from .asks.price import PriceReply

__all__ = ["DrawReply", "EquityReply", "FlopReply", "HistoryReply", "OutsReply", "PriceReply"]
