"""Clubs: their routes and pages."""
