"""Clubs: belonging to one, keeping it, and what its page shows."""
