"""Each rule set's scale, and what the levels score in it. benchmarks/rating.py writes this file."""

from cassino.coach.rating.scale import Scale, Standard

SCALES = {
    "classic": Scale(
        flawless=1836,
        elo_a_slip=234.1,
        scatter=0.47,
        misfit=38,
        levels={
            "beginner": Standard(elo=950, accuracy=72.9),
            "easy": Standard(elo=1120, accuracy=78.5),
            "casual": Standard(elo=1320, accuracy=82.9),
            "medium": Standard(elo=1500, accuracy=88.0),
            "sharp": Standard(elo=1680, accuracy=95.1),
            "hard": Standard(elo=1740, accuracy=96.4),
        },
    ),
    "twenty-one": Scale(
        flawless=2046,
        elo_a_slip=255.0,
        scatter=0.54,
        misfit=64,
        levels={
            "beginner": Standard(elo=890, accuracy=72.3),
            "easy": Standard(elo=1100, accuracy=75.3),
            "casual": Standard(elo=1280, accuracy=80.8),
            "medium": Standard(elo=1500, accuracy=84.7),
            "sharp": Standard(elo=1720, accuracy=91.7),
            "hard": Standard(elo=1850, accuracy=93.1),
        },
    ),
    "scopa": Scale(
        flawless=1700,
        elo_a_slip=353.6,
        scatter=0.33,
        misfit=36,
        levels={
            "beginner": Standard(elo=1210, accuracy=78.9),
            "easy": Standard(elo=1320, accuracy=84.1),
            "casual": Standard(elo=1390, accuracy=86.3),
            "medium": Standard(elo=1500, accuracy=88.9),
            "sharp": Standard(elo=1630, accuracy=96.6),
            "hard": Standard(elo=1720, accuracy=96.8),
        },
    ),
    "escoba": Scale(
        flawless=1734,
        elo_a_slip=459.4,
        scatter=0.38,
        misfit=42,
        levels={
            "beginner": Standard(elo=870, accuracy=73.6),
            "easy": Standard(elo=1060, accuracy=76.5),
            "casual": Standard(elo=1270, accuracy=84.2),
            "medium": Standard(elo=1500, accuracy=91.0),
            "sharp": Standard(elo=1560, accuracy=94.3),
            "hard": Standard(elo=1680, accuracy=97.0),
        },
    ),
}
