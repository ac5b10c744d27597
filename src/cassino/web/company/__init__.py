"""Series, reactions and watchers."""
