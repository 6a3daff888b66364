"""The solver's loops, the records that they read, and the memory that they run in.

`regrets.py` and `endings.py` are the mathematics. `walk.py` takes them through the tree.
"""
