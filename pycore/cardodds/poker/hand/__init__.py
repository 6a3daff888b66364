"""One model of a hand: its setting, its actions, and the pots that they make."""
