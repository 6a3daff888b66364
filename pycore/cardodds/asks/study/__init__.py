"""What ranges hold and flop, and lines of play."""

PUBLIC = ("holdings", "select", "line", "groups", "flop", "flops")
INTERNAL = ("workbench",)
