"""The chance of drawing copies of one card."""
