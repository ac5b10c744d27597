"""Starting and playing a match."""
