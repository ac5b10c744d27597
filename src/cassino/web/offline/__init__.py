"""The site that plays with no server: making it, exporting it, and serving it to be kept."""
