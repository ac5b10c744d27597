"""A good move, and true claims that say why."""
