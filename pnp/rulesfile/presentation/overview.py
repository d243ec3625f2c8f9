"""A position as text, for the terminal."""

from itertools import groupby
from textwrap import fill
from typing import Any

from pnp.rulesfile.language.values import NESTED
from pnp.rulesfile.presentation.voice import HIDDEN, Voice, capital, is_idle, is_told, label
from pnp.rulesfile.runtime.grids import Grid, Space
from pnp.rulesfile.runtime.pieces import Card, Design, Holder, Player
from pnp.rulesfile.runtime.position_data import PositionData
from pnp.rulesfile.runtime.setup import Setup


def values_of(holder: Holder, voice: Voice) -> list[str]:
    shown = (name for name in holder.slots if is_told(holder, name))
    return [f"{label(name)} {voice.value(voice.state.get(holder, name))}" for name in shown]


def overview(setup: Setup, state: PositionData, viewer: int | None) -> str:
    voice, lines = Voice(state, viewer), []
    for grid in setup.grids:
        lines += [*_map(setup, grid, voice), ""]

    def piles(owner: Holder | None, indent: str) -> list[str]:
        made = []
        for pile in setup.piles:
            if pile.owner is owner and not is_idle(setup, state, pile):
                cards = state.piles[pile.index]
                if not pile.viewers and len(cards) > 5:  # a deck
                    peeked = viewer is not None and voice.knows(cards[0])
                    top = f", with {cards[0]} on top" if peeked else ""
                    held = f"{len(cards)} cards{top}"
                else:
                    held = voice.cards(cards) or "empty"
                line = f"{indent}{capital(label(pile.name))}: {held}"
                made.append(fill(line, 100, subsequent_indent=f"{indent}    "))
        return made

    lines += piles(None, "")
    if shared := values_of(setup.table, voice):
        lines.append(capital("; ".join(shared)))
    for player, score in zip(setup.players, state.scores(), strict=True):
        facts = "; ".join([f"score {score:g}", *values_of(player, voice)])
        lines += [f"{voice.name(player)}: {facts}", *piles(player, "  ")]
    return "\n".join(lines)


def standing_on(state: PositionData, player: Player) -> Space | None:
    """The last of the player's values that is a space."""
    values = (state.get(player, name) for name in reversed(player.slots) if is_told(player, name))
    return next((each for each in values if isinstance(each, Space)), None)


def _map(setup: Setup, grid: Grid, voice: Voice) -> list[str]:
    """A space shows its values, the top of its piles, and in brackets the players who are on it."""
    state = voice.state

    initials = [voice.name(player)[0] for player in setup.players]

    def short(value: Any) -> str:
        if isinstance(value, Player):
            return (
                initials[value.seat] if len({*initials}) == len(initials) else f"P{value.seat + 1}"
            )
        if isinstance(value, Card | Design) or type(value) in NESTED:
            return voice.value(value).replace(HIDDEN, "?")[:10]
        return "*" if value is True else voice.value(value)[:10]

    def cell(space: Space) -> str:
        held = [state.get(space, name) for name in space.slots if is_told(space, name)]
        held += [
            cards[0] for p in setup.piles if p.owner is space and (cards := state.piles[p.index])
        ]
        here = [each for each in setup.players if standing_on(state, each) is space]
        marks = "/".join(short(value) for value in held if value and value not in here)
        return (marks + "".join(f"[{short(player)}]" for player in here)) or "."

    cells = [cell(space) for space in grid.spaces]
    if grid.shape == "track":
        named = (f"{space}: {cell}" for space, cell in zip(grid, cells, strict=True) if cell != ".")
        return [fill(f"{capital(label(grid.name))}, 1 to {len(cells)}. {', '.join(named)}", 100)]
    width = max(map(len, cells)) + 1
    width += width % 2
    lines = ["    " + "".join(s.name[0].center(width) for s in grid.spaces[: grid.columns])]
    for row, spaces in groupby(grid.spaces, lambda space: space.row):
        shift = " " * (width // 2) * (grid.shape == "hex" and row % 2)
        lines.append(
            f"{row + 1:>2}  {shift}" + "".join(cells[s.index].center(width) for s in spaces)
        )
    return [line.rstrip() for line in lines]
