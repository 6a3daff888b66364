"""Ranges: reading the text that players write, and writing it back."""

from .model import Listed, Range
from .printing import range_text, write_range
from .read import read_range, reading

__all__ = ["Listed", "Range", "range_text", "read_range", "reading", "write_range"]
