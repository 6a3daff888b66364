"""Push/fold: the equilibrium when every player can only go all in or fold before the flop."""
