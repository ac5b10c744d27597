"""Judging each move of a finished match."""
