"""What is asked of a bot that teaches itself, and what it has to say."""

from collections.abc import Sequence
from typing import NamedTuple

from pnp.content import Game


class Training(NamedTuple):
    """How a self-taught bot is to learn."""

    length: float = 1  # as a multiple of the default
    base: Game | None = None  # go on, briefly, from the bot that was learnt on this game
    variants: tuple[Game, ...] = ()  # learn on each in turn, so as to favour none of them


BRIEF = Training(0.03)
"""A few seconds, for where a weak bot now is better than a strong one later."""


class Learnt(NamedTuple):
    """What came of the training."""

    games: int
    decisions: int  # in a game, by the end
    work: int  # in a decision, in about microseconds, but the same on every machine
    enough: bool  # whether there was time for enough games to learn from


class Judgement(NamedTuple):
    """A first impression of a position, for a search to start from."""

    priors: Sequence[float]  # for each action, how likely it is to be the best
    shares: Sequence[float]  # each seat's expected share of the win
