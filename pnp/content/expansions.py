"""Which expansion each component and item belongs to."""

from collections.abc import Mapping
from dataclasses import replace

from pnp.content.diagnostic import Diagnostic, Diagnostics, Fault, Source, suggest
from pnp.content.items import slug
from pnp.content.model import Item
from pnp.content.overlay import changed
from pnp.content.scalars import as_typed
from pnp.content.values import Fields

_BASE = dict.fromkeys(["", "base", "base-game", "base-set", "core", "core-set"], "")


def title_of(expansions: Fields, id: str) -> str:
    written = expansions[id]
    given = written.get("title") if isinstance(written, Fields) else ""
    return as_typed(given or id.replace("-", " ").capitalize())


def expansion_of(fields: Fields, expansions: Fields) -> str:
    """The id of the expansion that a component or an item names, by its id or its title."""
    known = {slug(name): id for id in expansions for name in (title_of(expansions, id), id)}
    named = as_typed(fields.get("expansion", ""))
    if (id := (_BASE | known).get(slug(named))) is None:
        raise Fault(unknown_expansion(named, expansions, fields.source_of("expansion")))
    return id


def unknown_expansion(name: str, expansions: Mapping[str, object], source: Source) -> Diagnostic:
    hint = "Declare it under 'expansions' in game.yaml."
    if expansions:
        hint = f"{suggest(name, expansions)} Or declare it under 'expansions' in game.yaml."
    return Diagnostic("unknown-expansion", source, f"There is no expansion '{name}'.", hint)


def assigned(items: tuple[Item, ...], component: Fields, expansions: Fields) -> tuple[Item, ...]:
    """The items, each with its expansion: its own, or else its component's."""
    shared, problems, done = expansion_of(component, expansions), Diagnostics(), []
    if not expansions:  # then a field called `expansion` is like any other
        return items
    for item in items:
        with problems.gather():
            own = expansion_of(item.fields, expansions) or shared
            if own != shared and (shared or component.get("kind") == "box"):
                message = f"This item is in '{own}', but its component is not."
                hint = f"Move it to a component of its own, with 'expansion: {own}'."
                source = item.fields.source_of("expansion")
                raise Fault(Diagnostic("bad-value", source, message, hint))
            done.append(
                replace(item, expansion=own, fields=changed(item.fields, {"expansion": own}))
            )
    Diagnostics(problems[:10]).raise_errors()
    return tuple(done)
