"""A position as text, for the terminal."""

from collections import Counter
from collections.abc import Mapping
from itertools import groupby
from string import ascii_lowercase
from textwrap import fill
from typing import Any

from pnp.engine.scores import score_text
from pnp.rulesfile.language.values import NESTED
from pnp.rulesfile.presentation.grammar import capital, label
from pnp.rulesfile.presentation.voice import (
    HIDDEN,
    Voice,
    is_idle,
    is_tally,
    is_told,
    pile_label,
    told_values,
)
from pnp.rulesfile.runtime.grids import Grid, Space
from pnp.rulesfile.runtime.pieces import EVERYONE, Card, Design, Holder, Pile, Player
from pnp.rulesfile.runtime.position_data import PositionData
from pnp.rulesfile.runtime.setup import Setup


def holdings(holder: Holder, voice: Voice, groups: Mapping[Pile, str] | None = None) -> str:
    """Its values in words, and for each pile in `groups` its cards counted by that field."""
    state = voice.state
    values = told_values(state.values, holder)
    for pile, field in (groups or {}).items():
        if field and pile.viewers == EVERYONE:
            sorts = (str(card.design.fields.get(field)) for card in state.piles[pile.index])
            values[pile_label(pile, bare=True)] = dict(sorted(Counter(sorts).items()))
    links = {name: ":" * is_tally(v) + " at" * isinstance(v, Space) for name, v in values.items()}
    return "; ".join(
        f"{label(name)}{links[name]} {voice.value(value)}" for name, value in values.items()
    )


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
                    if turned := [card for card in cards if card in state.cards.turned]:
                        held += f" (turned: {voice.cards(turned)})"
                line = f"{indent}{capital(pile_label(pile, bare=True))}: {held}"
                made.append(fill(line, 100, subsequent_indent=f"{indent}    "))
        return made

    lines += piles(None, "")
    if shared := holdings(setup.table, voice):
        lines.append(capital(shared))
    for player, score in zip(setup.players, state.scores_for(viewer), strict=True):
        facts = "; ".join(filter(None, [f"score {score_text(score)}", holdings(player, voice)]))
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
        tops = [cards[0] for pile in space.piles if (cards := state.piles[pile.index])]
        here = [each for each in setup.players if standing_on(state, each) is space]
        marks = "/".join(short(value) for value in [*held, *tops] if value and value not in here)
        marks += "".join(f"↻{turn}" for card in tops if (turn := state.cards.turned.get(card)))
        return marks + "".join(f"[{short(player)}]" for player in here)

    cells = {space: cell(space) for space in state.spaces(grid)}
    title = capital(label(grid.name))
    if grid.shape in ("track", "map"):
        named = ", ".join(f"{space.title}: {text}" for space, text in cells.items() if text)
        extent = f", 1 to {len(cells)}" if grid.shape == "track" else ""
        return [fill(f"{title}{extent}. {named}", 100)]
    for space, text in cells.items():
        cells[space] = f"{space.title} {text}".strip() if space.title != space.name else text or "."
    return _rows(grid, cells)


def _rows(grid: Grid, cells: Mapping[Space, str]) -> list[str]:
    """Headed by letters and numbers from 1, or with no edge by columns and rows as they count."""
    width = max(*map(len, cells.values()), 2 * grid.endless) + 1
    width += width % 2
    columns = range(min(s.column for s in cells), max(s.column for s in cells) + 1)
    heads = (str(column) if grid.endless else ascii_lowercase[column] for column in columns)
    lines = ["    " + "".join(head.center(width) for head in heads)]
    for row, spaces in groupby(cells, lambda space: space.row):
        texts = {space.column: cells[space] for space in spaces}
        shift = " " * (width // 2) * (grid.shape == "hex" and row % 2)
        line = "".join(texts.get(column, "").center(width) for column in columns)
        lines.append(f"{row + (not grid.endless):>2}  {shift}{line}")
    return [line.rstrip() for line in lines]
