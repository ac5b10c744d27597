"""The analysis board, and entering a game with real cards."""
