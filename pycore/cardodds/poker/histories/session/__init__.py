"""A report on many hands: what was won, what the all-ins were worth, and how lucky that was."""
