"""The time allowed for a move, and what happens when it runs out."""
