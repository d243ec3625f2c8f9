"""Chances: of a card, of a duel, and of the game."""

from functools import cache
from math import exp
from typing import TYPE_CHECKING

from pnp.games.drop_off.events import Roll
from pnp.games.drop_off.rules import DELIVERED

if TYPE_CHECKING:
    from pnp.games.drop_off.state import Town


def delivery(town: "Town") -> float:
    """That the next card is Delivered Mail, for someone who has counted the discards."""
    pile = town.deck or town.discards
    return pile.count(DELIVERED) / len(pile)


@cache
def duel(ours: tuple[Roll, ...], theirs: tuple[Roll, ...]) -> float:
    """That the first of two dice wins, with ties rolled again."""
    margins = [a.value - b.value for a in ours for b in theirs if a.value != b.value]
    return sum(margin > 0 for margin in margins) / len(margins)


def prospects(town: "Town") -> list[float]:
    """A softmax, with weights rounded from a logistic fit to games between heuristic bots."""
    rules, scores = town.rules, town.scores()
    pace = 0.1 + 0.9 * max(scores) / rules.numbers.logos_to_win  # a late lead is a safer one
    weights = []
    for seat, score in enumerate(scores):
        wait = (seat - town.player) % town.players / town.players
        gates = (rules.grid.around(town.homes[seat]) & town.roads(seat)).bit_count()
        freedom = 0.15 * gates if gates or rules.numbers.detour else -3.5
        weights.append(exp(pace * (score - max(scores)) - 0.5 * wait + freedom))
    total = sum(weights)
    return [weight / total for weight in weights]
