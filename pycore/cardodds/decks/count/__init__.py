"""The exact methods. Each counts in integers and divides last."""
