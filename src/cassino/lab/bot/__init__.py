"""An arena player at a server's table."""
