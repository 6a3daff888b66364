"""Ways to count every deal."""
