"""Opening-hand odds for any card game."""
