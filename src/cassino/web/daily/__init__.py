"""The daily's leaderboard and archive."""
