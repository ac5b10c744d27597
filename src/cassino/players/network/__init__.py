"""What hard has learned: what it sees of a board, its layers and their weights."""
