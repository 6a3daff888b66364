"""Writes an edited deck back out, in the layout that its list came in."""
