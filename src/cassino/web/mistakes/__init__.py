"""A player's own errors, as puzzles."""
