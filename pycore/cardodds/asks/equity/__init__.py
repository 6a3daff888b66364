"""Hands, ranges and boards, and their equity."""

PUBLIC = ("equity", "outs", "range", "range_file", "starts", "board", "read")
INTERNAL = ("story",)
