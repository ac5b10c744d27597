"""Who is asking, and their own page and data."""
