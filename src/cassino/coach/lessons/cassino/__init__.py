"""Cassino's lessons."""
