"""Matches in progress: who may see one, what may be played, and the computer's replies."""
