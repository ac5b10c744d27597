"""The legal moves, found the slow and obvious way, with none of the engine's code."""

from itertools import combinations

from cassino.game.moves import Move


def subsets(items):
    return [chosen for size in range(len(items) + 1) for chosen in combinations(items, size)]


def splits(values, total, room=0):
    if not values:
        return room == 0
    room = room or total
    return any(
        0 < value <= room and splits(values[:index] + values[index + 1 :], total, room - value)
        for index, value in enumerate(values)
        if value not in values[:index]
    )


def value(rules, card):
    number = "A23456789TJQK".index(card.rank) + 1
    return number if number <= 10 or rules.royal else 0


def holds(rules, hand, totals):
    values = [value(rules, card) for card in hand]
    needed = [1 if total == 14 and rules.aces_high else total for total in totals]
    return all(values.count(total) >= needed.count(total) for total in needed)


def can_take(rules, card, loose, builds):
    if not value(rules, card):
        sizes = (1, 3) if rules.matching_courts else (1,)
        return not builds and len(loose) in sizes and all(other.rank == card.rank for other in loose)
    for total in (1, 14) if card.rank == "A" and rules.aces_high else (value(rules, card),):
        summed = [build for build in builds if build.total != total]
        values = [value(rules, other) for other in loose] + [build.total for build in summed]
        if all(rules.builds_in_sums and not build.multiple for build in summed) and splits(values, total):
            return bool(loose or builds)
    return False


def legal_moves(position):
    rules = position.rules
    owned = {build.total for build in position.builds if position.seat in build.owners}
    present = {build.total for build in position.builds}
    moves = []
    for card in position.hand:
        tried = [Move(card, "trail")] if rules.owners_may_trail or not owned else []
        played = value(rules, card)
        for loose in subsets(position.table):
            values = [value(rules, other) for other in loose]
            for builds in subsets(position.builds):
                if can_take(rules, card, loose, builds):
                    tried.append(Move(card, "take", loose, tuple(build.total for build in builds)))
            for total in range(1, 15):
                if (loose or total in present) and splits([played, *values], total):
                    tried.append(Move(card, "build", loose, (), total))
            for build in position.builds:
                if played and not build.multiple and splits(values, build.total + played):
                    tried.append(Move(card, "raise", loose, (build.total,), build.total + played))
        kept = [other for other in position.hand if other != card]
        moves += [move for move in tried if holds(rules, kept, (owned - {*move.builds} | {move.total}) - {0})]
    return moves
