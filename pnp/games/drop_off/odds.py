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
    weights = [exp(0.6 * logos.bit_count()) for logos in town.logos]
    total = sum(weights)
    return [weight / total for weight in weights]
