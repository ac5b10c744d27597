"""Challenges: their routes, their boards, and one attempt beside another."""
