"""What is known about cards: their types and costs, and the mana that they make."""
