"""Answers a deck question by the best means: counting, best play or dealt games."""
