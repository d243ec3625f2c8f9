"""Files to a typed, immutable `Game`, each value with its file and line.

Importing this is cheap: pydantic, PyYAML and openpyxl are loaded only to read a game.
"""

from pnp.content import limits
from pnp.content.diagnostic import Diagnostic, Diagnostics, Fault, Source, suggest
from pnp.content.files import project_file, read_text
from pnp.content.model import Box, Component, Edition, Game, Item, Size
from pnp.content.overrides import OverrideError
from pnp.content.project import Project, UnknownGame
from pnp.content.scalars import as_typed, number
from pnp.content.snapshot import restore, snapshot
from pnp.content.validation import validate
from pnp.content.values import Fields, Values, plain

__all__ = [
    "Box",
    "Component",
    "Diagnostic",
    "Diagnostics",
    "Edition",
    "Fault",
    "Fields",
    "Game",
    "Item",
    "OverrideError",
    "Project",
    "Size",
    "Source",
    "UnknownGame",
    "Values",
    "as_typed",
    "limits",
    "number",
    "plain",
    "project_file",
    "read_text",
    "restore",
    "snapshot",
    "suggest",
    "validate",
]
