"""The daily: its days, a player's attempt, and the leaderboard."""
