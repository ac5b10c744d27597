"""Teaching the game: lessons, hints, reviews and puzzles."""
