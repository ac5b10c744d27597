"""Scopa's lessons."""
