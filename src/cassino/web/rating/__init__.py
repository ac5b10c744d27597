"""A player's rating, and the grade of a match."""
