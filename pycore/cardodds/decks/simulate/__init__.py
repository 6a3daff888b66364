"""Games dealt with real shuffles, for sample hands and for questions too large to count."""
