"""Matches with friends."""
