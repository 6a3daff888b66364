"""WebAssembly: its binary format, the runtime that loads it, and that runtime's memory."""
