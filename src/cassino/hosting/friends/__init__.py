"""Matches with friends: their seats, who is present, and news of changes."""
