"""The lessons that teach the rules."""
