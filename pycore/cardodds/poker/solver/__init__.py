"""Heads-up play from the flop on: a tree of bets, a strategy for it, and views of that strategy."""
