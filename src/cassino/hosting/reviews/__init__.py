"""Asking for a review, making it in the background, and who may read it."""
