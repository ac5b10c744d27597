"""What a table is told: events, choices and its view, in a viewer's language. Pure, and plain data."""
