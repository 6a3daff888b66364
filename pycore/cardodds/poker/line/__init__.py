"""A line of play: what each player goes on with, street by street."""
