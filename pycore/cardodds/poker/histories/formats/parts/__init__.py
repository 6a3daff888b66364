"""What the formats share."""

from .amounts import MONEY, SIGNS, chips
from .block import LONGEST_HAND, Block, Cut
from .draft import Draft
from .lines import Wording
from .phrases import Phrases

__all__ = ["LONGEST_HAND", "MONEY", "SIGNS", "Block", "Cut", "Draft", "Phrases", "Wording", "chips"]
