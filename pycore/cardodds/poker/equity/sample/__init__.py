"""Ways to deal at random."""
