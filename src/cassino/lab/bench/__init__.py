"""How fast the engine and the levels are."""
