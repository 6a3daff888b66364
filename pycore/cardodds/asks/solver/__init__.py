"""What to bet, check or raise, heads up, from the flop on."""

PUBLIC = ("solve",)
INTERNAL = ("solve_plan",)
