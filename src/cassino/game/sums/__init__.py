"""Sets of cards that add up, worked on counts of values so that no table is too crowded."""
