"""Chances: of a card, of a duel, and of the game."""

from functools import cache
from math import exp

from pnp.games.drop_off.events import Roll
from pnp.games.drop_off.kit import DELIVERED
from pnp.games.drop_off.position import Position

_BRINK = {1: 1.8, 2: 0.45}  # the extra worth of being so few logos short of the win


def delivery(town: Position) -> float:
    """That the next card is Delivered Mail, for someone who has counted the discards."""
    pile = town.deck or town.discards
    return pile.count(DELIVERED) / len(pile)


@cache
def duel(ours: tuple[Roll, ...], theirs: tuple[Roll, ...]) -> float:
    """That the first of two dice wins, with ties rolled again."""
    margins = [a.value - b.value for a in ours for b in theirs if a.value != b.value]
    return sum(margin > 0 for margin in margins) / len(margins)


def prospects(town: Position) -> list[float]:
    """A softmax, with weights rounded from a logistic fit to games between heuristic bots."""
    grid, numbers, scores = town.rules.grid, town.rules.numbers, town.scores()
    best = max(scores)
    pace = 0.2 + 0.5 * best / numbers.logos_to_win  # a late lead is a safer one
    weights = []
    for seat, score in enumerate(scores):
        roads = town.roads(seat) & grid.neighborhoods
        gates = (grid.touching[town.homes[seat]] & roads).bit_count()
        exits = (grid.touching[town.vans[seat]] & roads).bit_count()
        freedom = 0.1 * (gates + min(exits, 4)) - (0 if gates or numbers.detour else 3.5)
        wait = (seat - town.player) % town.players / town.players
        brink = _BRINK.get(numbers.logos_to_win - score, 0)
        weights.append(exp(pace * (score - best) + brink + freedom - 0.55 * wait))
    total = sum(weights)
    return [weight / total for weight in weights]
