"""Training hard's networks."""
