"""Typed loops over arrays, which run as Python or compile to WebAssembly.

`trace.py` and `vectors.py` have the words that a loop is written in. `symbols.py` and `program.py`
turn it into code.
"""
