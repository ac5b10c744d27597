"""Work that a server does beside its requests."""
