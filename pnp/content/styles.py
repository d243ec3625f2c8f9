"""Resolving the text styles that `styles` defines and `keywords` uses."""

from collections.abc import Mapping
from typing import Any

from pnp.content.diagnostic import Diagnostic, Diagnostics, Fault, Source, suggest
from pnp.content.spec import GameSpec, StyleSpec
from pnp.content.values import Fields


def resolve_styles(game: GameSpec, written: Fields) -> dict[str, dict[str, Any]]:
    """Each style's arguments to `text`, with those of the styles that it extends."""
    styles, problems = {}, Diagnostics()
    for name in game.styles:
        with problems.gather():
            styles[name] = _arguments(name, game.styles, written)
    for word, name in game.keywords.items():
        if name not in game.styles:
            problems.append(_unknown(name, game.styles, written.source_of("keywords", word)))
    problems.raise_errors()
    return styles


def _arguments(name: str, styles: Mapping[str, StyleSpec], written: Fields) -> dict[str, Any]:
    line = [name]
    while base := styles[line[-1]].extends:
        source = written.source_of("styles", line[-1], "extends")
        if base not in styles:
            raise Fault(_unknown(base, styles, source))
        if base in line:
            message, hint = f"The style '{base}' would extend itself.", "Remove this 'extends'."
            raise Fault(Diagnostic("bad-value", source, message, hint))
        line.append(base)
    own = (styles[each].model_dump(exclude_unset=True, exclude={"extends"}) for each in line[::-1])
    return {key: value for arguments in own for key, value in arguments.items()}


def _unknown(name: str, styles: Mapping[str, StyleSpec], source: Source) -> Diagnostic:
    message = f"There is no style '{name}' under 'styles'."
    return Diagnostic("unknown-style", source, message, suggest(name, styles))
