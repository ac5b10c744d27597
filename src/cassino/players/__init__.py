"""The computer players. Each is a function of a View and a seed, budgeted in work rather than time."""
