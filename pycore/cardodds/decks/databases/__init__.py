"""Reads the entries of the public card databases, for packs and for look-ups."""
