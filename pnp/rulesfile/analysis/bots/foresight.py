"""What follows from each option, on one imagined deal, as far as the next choice."""

from collections.abc import Iterator, Sequence
from enum import IntEnum
from typing import Any

from pnp.rulesfile.analysis.bots.sight import bounded, layouts
from pnp.rulesfile.runtime.position import Position
from pnp.rulesfile.runtime.verbs import TOGETHER

THEN = "then "  # begins the name of every such feature
_OF_RIVALS = f"{THEN}rivals", f"{THEN}best rival"


class Foresight(IntEnum):
    """How much is worked out. Each costs more than the last, since `score` can be slow."""

    NONE = 0
    OWN = 1
    ALL = 2

    @classmethod
    def needed_for(cls, feature: str) -> "Foresight":
        return cls(feature.startswith(THEN) + (feature in _OF_RIVALS))


def foresee(
    view: Position, actions: Sequence[Any], depth: Foresight
) -> Iterator[tuple[str, int, float]]:
    """A feature, the option's place among `actions`, and the amount."""
    view, seat = _choosing_last(view), view.player
    slots, piles, _ = layouts(view.setup)[seat]
    for row, action in enumerate(actions):
        (after := view.copy()).apply(action)
        yield f"{THEN}again", row, after.player == seat and not after.result
        if after.result:
            yield THEN + ("won" if seat in after.result.winners else "lost"), row, 1
        for name, slot in slots:
            if isinstance(value := after.values[slot], int | float):
                yield THEN + name, row, bounded(value)
        for name, index in piles:
            yield THEN + name, row, len(after.piles[index])
        yield f"{THEN}points", row, bounded(after.points_of(seat))
        if depth is Foresight.ALL and view.players > 1 and not view.setup.compiled.cooperative:
            rivals = [bounded(after.points_of(n)) for n in range(view.players) if n != seat]
            yield _OF_RIVALS[0], row, sum(rivals) / len(rivals)
            yield _OF_RIVALS[1], row, max(rivals)


def _choosing_last(view: Position) -> Position:
    """In a choice made together, guess all the others, or the last seat alone would see ahead."""
    if view.stack[-1][0] != TOGETHER:
        return view
    _, asked, answers, prompt = view.stack[-1]
    twin, mine = view.copy(), len(answers)
    later = asked[mine + 1 :]
    guesses = [options[twin.chance.roll(len(options)) - 1] for _, options in later]
    order = tuple((player, ()) for player, _ in (*asked[:mine], *later, asked[mine]))
    twin.stack[-1] = TOGETHER, order, (*answers, *guesses), prompt
    return twin
