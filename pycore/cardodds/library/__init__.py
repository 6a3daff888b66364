"""The common requests as typed functions. Each returns the reply, or raises InputError.

Reply types are imported for type checkers only: loading them would load every engine.
"""
