"""Matches with friends: their seats, and who is present."""
