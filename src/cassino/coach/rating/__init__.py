"""A rating from the moves that a player makes, whatever the results."""
