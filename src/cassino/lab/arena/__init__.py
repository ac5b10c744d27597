"""Play two players against each other, and say how sure the result is."""
