"""What a player's download holds of their seat at a match."""

from cassino.hosting.matches.sitting import Sitting


def seat_data(sitting: Sitting) -> dict[str, object]:
    own = [sitting.stored.seats[seat] for seat in sitting.own_seats]
    first = own[0]
    return {
        "bot": first.bot,
        "names": [seat.given_name for seat in own] if sitting.mode == "local" else None,
        "allows_watching": first.allows_watching,
        "reaction": first.reacted_at and {"kind": first.reaction, "at": first.reacted_at.isoformat()},
    }
