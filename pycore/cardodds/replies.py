"""The types of what the library's functions return, for annotating your own code."""

from .asks.call import CallReply
from .asks.deck import DeckReply
from .asks.deck_keep import KeepReply
from .asks.deck_report import ReportReply
from .asks.deck_tune import TuneReply
from .asks.draw import DrawReply
from .asks.flop import FlopReply
from .asks.flops import FlopsReply
from .asks.holdings import HoldingsReply
from .asks.icm import IcmReply
from .asks.line import LineReply
from .asks.parts.equity_reply import EquityReply
from .asks.parts.history_reply import HistoryReply
from .asks.parts.money_reply import AllInReply
from .asks.parts.outs_reply import OutsReply
from .asks.parts.price_reply import PriceReply
from .asks.parts.session_reply import SessionReply
from .asks.pushfold import PushFoldReply
from .asks.range import RangeReply
from .asks.select import SelectReply
from .asks.shove import ShoveReply

__all__ = [
    "AllInReply",
    "CallReply",
    "DeckReply",
    "DrawReply",
    "EquityReply",
    "FlopReply",
    "FlopsReply",
    "HistoryReply",
    "HoldingsReply",
    "IcmReply",
    "KeepReply",
    "LineReply",
    "OutsReply",
    "PriceReply",
    "PushFoldReply",
    "RangeReply",
    "ReportReply",
    "SelectReply",
    "SessionReply",
    "ShoveReply",
    "TuneReply",
]
