"""Typed loops over arrays, which run as Python or compile to WebAssembly."""
