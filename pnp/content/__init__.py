"""Files to a typed, immutable `Game`, each value with its file and line."""

from pnp.content.diagnostic import Diagnostic, Diagnostics, Fault, Source, suggest
from pnp.content.model import Box, Component, Game, Item, Size
from pnp.content.values import Fields, Values, plain

__all__ = [
    "Box",
    "Component",
    "Diagnostic",
    "Diagnostics",
    "Fault",
    "Fields",
    "Game",
    "Item",
    "Size",
    "Source",
    "Values",
    "plain",
    "suggest",
]
