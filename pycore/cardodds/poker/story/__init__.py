"""The story of a hand whose cards are known, in a player's words."""
