"""The people who play: their names, devices, statistics and data."""
