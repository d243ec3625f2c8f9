"""A pilot with no sense, who reaches the corners of the rules that sensible ones avoid."""

from collections.abc import Callable, Sequence
from random import Random

from pnp.games.chocks_away.rules.actions import (
    PASS,
    Choice,
    Discard,
    Draw,
    Enter,
    Launch,
    Recall,
    Roll,
    Sell,
    Upgrade,
)
from pnp.games.chocks_away.rules.position import Position

WHIM = 0.2  # the share of its choices that are left to chance
_ONWARD = frozenset([Draw, Upgrade, Sell, Launch, Enter, Roll, Discard])


def reckless(actions: Sequence[Choice], look: Callable[[], Position], random: Random) -> Choice:
    """Presses on without a look, and now and then does anything at all, as no good pilot would."""
    if random.random() < WHIM:
        whim = random.choice(actions)
        if type(whim) is not Recall or random.random() < WHIM:  # or few flights would ever arrive
            return whim
    return random.choice([action for action in actions if type(action) in _ONWARD] or [PASS])
