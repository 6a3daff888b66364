"""The types of what the library's functions return, for annotating your own code."""

from .asks.decks.deck import DeckReply
from .asks.decks.deck_keep import KeepReply
from .asks.decks.deck_report import ReportReply
from .asks.decks.deck_tune import TuneReply
from .asks.decks.draw import DrawReply
from .asks.equity.equity_reply import EquityReply
from .asks.equity.outs_reply import OutsReply
from .asks.equity.range import RangeReply
from .asks.histories.history_reply import HistoryReply
from .asks.histories.session_reply import SessionReply
from .asks.money.call import CallReply
from .asks.money.icm import IcmReply
from .asks.money.money_reply import AllInReply
from .asks.money.price_reply import PriceReply
from .asks.money.pushfold import PushFoldReply
from .asks.money.shove import ShoveReply
from .asks.solver.solve import SolveReply
from .asks.study.flop import FlopReply
from .asks.study.flops import FlopsReply
from .asks.study.holdings import HoldingsReply
from .asks.study.line import LineReply
from .asks.study.select import SelectReply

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
    "SolveReply",
    "TuneReply",
]
