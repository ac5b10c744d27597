"""Endgames in which only one move wins."""
