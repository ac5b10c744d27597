"""The front page, the rules, and installing the app."""
