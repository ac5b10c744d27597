"""Sharing a server, so that no client can use up what the others need."""
