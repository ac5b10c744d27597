"""Each rule set's scale, and what the levels score in it. benchmarks/rating.py writes this file."""

from cassino.coach.rating.scale import Scale, Standard

_L = {
    "beginner": Standard(950, 73.0),
    "easy": Standard(1123, 79.0),
    "casual": Standard(1320, 84.0),
    "medium": Standard(1500, 88.0),
    "sharp": Standard(1660, 93.0),
    "hard": Standard(1790, 97.0),
}
SCALES = {"classic": Scale(1960, 205, 0.46, 30, _L), "twenty-one": Scale(1960, 205, 0.46, 30, _L)}
