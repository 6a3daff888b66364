"""Chips and prizes: what equity is worth, and so what a player should do."""
