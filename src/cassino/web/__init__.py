"""The HTTP routes, and the pages that they serve."""
