"""What the hands of a range hold on one board."""
