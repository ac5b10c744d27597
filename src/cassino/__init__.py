"""Cassino, the classic fishing card game."""
