"""Cards, games, ranges, and the questions that poker players ask."""
