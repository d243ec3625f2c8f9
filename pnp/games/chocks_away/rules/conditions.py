"""When an effect counts (C27), and what sets off a lasting one (C28)."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from pnp.games.chocks_away.rules.schema import TIERS

STANDINGS: dict[str, Callable[[int, Sequence[int]], bool]] = {
    "leading": lambda mine, scores: min(scores) < mine == max(scores),
    "behind": lambda mine, scores: mine < max(scores),
    "last": lambda mine, scores: min(scores) == mine < max(scores),
}
"""Conditions on a pilot's reputation. While all are level, none holds."""

CONDITIONS = (*STANDINGS, *TIERS)


class Trigger(NamedTuple):
    """`rate` is the bots' guess at how often it fires in a round: for each rival, if `rivals`."""

    deed: str
    rivals: bool
    rate: float


ALWAYS = "for you"  # a change to every Mission, for the card's owner alone
TRIGGERS = {
    ALWAYS: Trigger("", False, 0.5),
    "each turn": Trigger("turn", False, 1),
    "when you launch": Trigger("launch", False, 0.8),
    "when you drop": Trigger("drop", False, 0.3),
    "when you miss": Trigger("miss", False, 0.2),
    "when a rival drops": Trigger("drop", True, 0.3),
    "when a rival misses": Trigger("miss", True, 0.2),
}
