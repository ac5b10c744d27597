"""Quick matches: finding a stranger to play."""
