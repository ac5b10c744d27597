"""Teaching the game: set positions, and the lessons that are played from them."""
