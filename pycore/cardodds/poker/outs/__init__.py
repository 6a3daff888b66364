"""The next cards that help a hand."""
