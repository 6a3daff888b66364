"""A question about a deck: its types, how a request states it, and how it reads in words."""
