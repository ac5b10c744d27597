"""A plain referee of Cassino's relatives, on cards as text, with none of the engine's code."""

from tests.game.brute_force import splits, subsets

FORTY = ("scopa", "scopone", "escoba")
PRIMIERA = dict(zip("76A5432JQK", [21, 18, 16, 15, 14, 13, 12, 10, 10, 10], strict=True))


def ranks(rules):
    return "A234567JQK" if rules.name in FORTY else "A23456789TJQK"


def pips(rules, cards):
    return sum(ranks(rules).index(card[0]) + 1 for card in cards)


def takes_all(rules, card, table):
    return rules.ace_takes_all and card[0] == "A" and all(other[0] != "A" for other in table)


def takes(rules, card, table):
    groups, value = subsets(table)[1:], pips(rules, [card])
    if rules.name == "escoba":
        return [group for group in groups if value + pips(rules, group) == 15]
    if takes_all(rules, card, table):
        return groups[-1:]
    if rules.name in FORTY:
        sums = [group for group in groups if pips(rules, group) == value]
        fewest = min(map(len, sums), default=0)
        return [group for group in sums if len(group) == fewest or not (fewest == 1 or rules.fewest_cards)]
    if rules.name == "finnish":
        totals = [14 if card[0] == "A" else {"2S": 15, "TD": 16}.get(card, value)]
    else:
        totals = [1, 14] if card[0] == "A" else [value]
    return [
        group
        for group in groups
        if any(splits([pips(rules, [other]) for other in group], total) for total in totals)
    ]


def legal_moves(rules, hand, table):
    moves = []
    for card in hand:
        own = [f"{card} take {' '.join(group)}" for group in takes(rules, card, table)]
        moves += own if own and rules.name in FORTY else [*own, f"{card} trail"]
    return moves


def primiera(pile):
    best = [max((PRIMIERA[card[0]] for card in pile if card[1] == suit), default=0) for suit in "CDHS"]
    return sum(best) if all(best) else 0


def napola(pile):
    run = next((place for place, rank in enumerate("A234567JQK") if f"{rank}D" not in pile), 10)
    return run if run >= 3 else 0


def play_out(rules, dealer, table, moves, scores):
    """Each side's pile and sweeps, the side that took last, and the leftovers."""
    piles, sweeps, last = [[] for _ in range(rules.sides)], [0] * rules.sides, None
    if rules.name == "escoba" and pips(rules, table) in (15, 30):
        last = dealer % rules.sides
        piles[last], sweeps[last], table = table, pips(rules, table) // 15, []
    for number, move in enumerate(moves):
        card, kind, *taken = move.split()
        if kind == "trail":
            table = [*table, card]
            continue
        last, to_come = (dealer + 1 + number) % rules.sides, len(moves) - number - 1
        if rules.name == "finnish":
            barred = to_come < 4 * rules.seats or max(scores) >= 10
        else:
            barred = rules.name in ("scopa", "scopone") and (not to_come or takes_all(rules, card, table))
        table = [other for other in table if other not in taken]
        piles[last] = [*piles[last], card, *taken]
        sweeps[last] += not table and not barred
    if last is not None:
        piles[last] += table
    return piles, sweeps, last, table


def points(rules, piles, sweeps, last):
    def most(measure, side):
        return all(measure(piles[side]) > measure(pile) for pile in piles if pile is not piles[side])

    def having(mark):
        return lambda pile: sum(mark in card for card in pile)

    def of(side, pile):
        total = most(len, side) + sweeps[side]
        if rules.name not in FORTY:
            total += 2 * most(having("S"), side) + having("A")(pile) + ("2S" in pile) + 2 * ("TD" in pile)
            return total - min(sweeps) if rules.name == "finnish" else total + (side == last)
        total += most(having("D"), side) + ("7D" in pile)
        total += most(having("7") if rules.name == "escoba" and not rules.setenta else primiera, side)
        return total + (rules.re_bello and "KD" in pile) + rules.napola * napola(pile)

    return [of(side, pile) for side, pile in enumerate(piles)]
