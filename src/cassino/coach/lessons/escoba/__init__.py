"""Escoba's lessons."""
