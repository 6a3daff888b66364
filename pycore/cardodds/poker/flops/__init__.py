"""What hands and ranges make of every flop."""
