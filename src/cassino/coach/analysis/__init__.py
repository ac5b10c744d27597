"""The analysis board: a position that is set up by hand, and a game that is entered move by move."""
