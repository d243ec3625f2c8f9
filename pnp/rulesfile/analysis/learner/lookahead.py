"""What follows from each option, on one imagined deal, as far as the next choice."""

from collections.abc import Iterator, Sequence
from operator import attrgetter
from typing import Any, NamedTuple

from pnp.rulesfile.analysis.learner.observation import Perspective
from pnp.rulesfile.analysis.learner.traits import bounded
from pnp.rulesfile.runtime.grids import Space
from pnp.rulesfile.runtime.position import Position
from pnp.rulesfile.runtime.verbs import TOGETHER


class Sequel(NamedTuple):
    """What an option changes."""

    outcome: dict[str, float]  # the scores, and whether it ends the game
    values: dict[str, float]
    space: Space | None  # the first whose values it changes


def look_ahead(
    view: Position, actions: Sequence[Any], perspective: Perspective, points: Sequence[float]
) -> list[Sequel]:
    view, seat, setup = _choosing_last(view), view.player, view.setup
    rivals, sequels = max(view.players - 1, 1), []
    for action in actions:
        (after := view.copy()).apply(action)
        changes: dict[str, float] = {"then again": after.player == seat}
        spaces = []
        for slot, (old, new) in enumerate(zip(view.values, after.values, strict=True)):
            if old is not new and old != new:
                holder, name = setup.verbs.labels[slot]
                if isinstance(holder, Space):
                    spaces.append(holder)
                else:
                    owner = perspective.owners.get(holder, "the")
                    changes.update(_differences(f"then {owner} {name}", old, new))
        gains = [bounded(new - old) for old, new in zip(points, after.points(), strict=True)]
        outcome = {"then points": gains[seat], "then rivals": (sum(gains) - gains[seat]) / rivals}
        if after.result:
            outcome["then won" if seat in after.result.winners else "then lost"] = 1
        first = min(spaces, key=attrgetter("grid.name", "row", "column"), default=None)
        sequels.append(Sequel(outcome, changes, first))
    return sequels


def _differences(name: str, old: Any, new: Any) -> Iterator[tuple[str, float]]:
    """By how much a number has changed, or each number that a dictionary has under a word."""
    if isinstance(old, int | float) and isinstance(new, int | float):
        yield name, bounded(new - old)
    elif isinstance(old, dict) and isinstance(new, dict):
        for key in (key for key in new if isinstance(key, str)):
            yield from _differences(f"{name} {key}", old.get(key, 0), new[key])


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
