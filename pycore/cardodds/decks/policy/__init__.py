"""What a player decides: which hands to keep, what goes under, which card to take."""
