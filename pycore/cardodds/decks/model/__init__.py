"""A question as the counting sees it: kinds of card, and what the goal still wants."""
