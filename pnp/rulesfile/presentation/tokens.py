"""Finds the printed piece that stands for a player, a number or an entry of a tally."""

import re
from typing import Any

from pnp.engine import ONLOOKER
from pnp.rulesfile.language.values import attribute_for
from pnp.rulesfile.presentation.grammar import singular
from pnp.rulesfile.runtime.pieces import Card, Design, Designs, Player
from pnp.rulesfile.runtime.position_data import PositionData
from pnp.rulesfile.runtime.setup import Setup


def _key(name: str) -> str:
    return singular(attribute_for(name).lower())


def named_like(setup: Setup, name: str) -> Designs | None:
    """The component with a value's name, in the singular or the plural."""
    components = setup.compiled.components
    alike = (each for id, each in components.items() if _key(id) == _key(name) and each)
    return components.get(name) or next(alike, None)


def piece_of(setup: Setup, state: PositionData, player: Player, value: str = "") -> Design | None:
    """The player's `piece`, or its fellow in a component that is named after the value."""
    own = state.get(player, "piece") if "piece" in player.slots else None
    own = own.design if isinstance(own, Card) and state.knows(ONLOOKER, own) else own
    if named := named_like(setup, value):
        designs = named.listed()
        fellows = (each for each in designs if isinstance(own, Design) and each.id == own.id)
        return next(fellows, designs[player.seat % len(designs)])
    return own if isinstance(own, Design) else None


def token_for(setup: Setup, tally: str, key: Any) -> Design | None:
    """The item that a key names, looked for first in the component with the tally's name."""
    if not isinstance(key, str):
        return key if isinstance(key, Design) else None
    components = [named_like(setup, tally) or (), *setup.compiled.components.values()]
    items = (item for each in components for item in each if _key(item.id) == _key(key))
    whole = named_like(setup, key)
    return next(items, whole.first if whole else None)


def colour_of(design: Design | None) -> str:
    """Its `colour` or `color` as #rrggbb, or nothing."""
    colour = str(design.fields.get("colour") or design.fields.get("color")) if design else ""
    if re.fullmatch("#[0-9a-fA-F]{3}", colour):
        return "#" + "".join(2 * digit for digit in colour[1:])
    return colour if re.fullmatch("#[0-9a-fA-F]{6}", colour) else ""
