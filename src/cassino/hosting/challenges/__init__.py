"""Challenges: making and taking one, its board, and where two attempts parted."""
