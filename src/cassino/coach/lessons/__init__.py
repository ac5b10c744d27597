"""The lessons that teach the rules, and those that teach strategy."""
