"""Grading finished matches in the background, and what the grades say of a player."""
