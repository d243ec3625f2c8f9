"""Items may have any fields, so these look for the ones that will not do what was meant."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import replace
from difflib import get_close_matches

from pnp.check.readership import Readership
from pnp.content import Component, Diagnostic, Game, Item, Source, Values, number
from pnp.content.bad_cells import bad_cells
from pnp.content.english import plural
from pnp.content.items import slug
from pnp.content.rows import is_a_table, suffix_of

_SPECIAL = ("id", "copies", "allow")
_MOST_FIELDS = 200  # comparing each pair of names is for hand-written items
_PROSE = {"name", "title", "text", "description", "effect", "rules", "flavour", "flavor"}
_COPIES = re.compile(
    r"qty|qte|quantit(y|ies|e|a)|quantidade|count|cop(y|ies|ias|ie)|duplicat(es?|ion)|amount"
    r"|frequency|multiplicity|anzahl|menge|cantidad|aantal|antal|ilosc|liczba|количество|数量|枚数"
)
_NUMBERING = {"number", "num", "no", "nb", "n", ""}  # either how many, or which one
_FILLER = {"of", "in", "per", "to", "deck", "card", "cards", "print", "total"}


def field_findings(component: Component, readership: Readership) -> Iterator[Diagnostic]:
    misspelt = dict(_misspelt_fields(component))
    unread_names = readership.unread(component)
    for name, found in misspelt.items():  # if nothing reads it, a card has a blank
        yield replace(found, severity="error") if name in unread_names else found
    yield from bad_cells(component, lambda name: name not in unread_names)
    yield from _booleans_as_text(component)
    yield from _lists_for_text(component)
    unread: dict[Source, list[str]] = defaultdict(list)
    for name in unread_names:
        source = _written_at(component, name)
        values = [item.fields[name] for item in component.items]
        if _ignores_copies(component, name, values) and not readership.engine_names(name):
            message = (
                f"'{name}' looks like a number of copies, but nothing reads it, "
                f"so '{component.id}' has {component.total} {plural(component.total, 'piece')}."
            )
            key = name if name.isidentifier() else f'"{name}"'
            hint = f"Call it 'copies', or put 'columns: {{{key}: copies}}' on the component."
            if not suffix_of(component.spec):
                hint = "Call it 'copies'."
            hint += " If it means something else, put 'allow: [unread-copies]' there."
            yield Diagnostic("unread-copies", source, message, hint)
        elif name not in misspelt:
            unread[source].append(name)
    for source, names in unread.items():
        listed = ", ".join(f"'{name}'" for name in names[:20]) + ", …" * (len(names) > 20)
        message = (
            f"No template, rulebook or engine reads the {plural(len(names), 'field')} {listed} "
            f"of '{component.id}'."
        )
        hint = "If that is intended, put 'allow: [unread-field]' on the component."
        yield Diagnostic("unread-field", source, message, hint, "note")


def reading_notes(game: Game, readership: Readership) -> Iterator[Diagnostic]:
    """What the readers doubted. Where they warn that an item's text was cut, it is an error."""
    doubted = {each.source for each in game.notes if each.severity == "warning"}
    printed = {
        source
        for component in (game.components.values() if doubted else ())
        for item in component.items
        for name in item.fields.keys() & _PROSE
        if (source := item.fields.source_of(name)) in doubted
        and isinstance(item.fields[name], str)
        and name not in ("name", "title")  # where it is likelier a comment
        and name not in readership.unread(component)
    }
    for each in game.notes:
        if each.code in ("maybe-text", "guessed-format") and each.severity == "warning":
            yield replace(each, severity="error" if each.source in printed else "note")
        else:
            yield each


def _written_at(component: Component, name: str) -> Source:
    """A column is every item's, and is renamed or waived where its table is named."""
    if is_a_table(component.spec) and name not in (component.spec.get("defaults") or ()):
        return component.spec.source_of("items")
    return next(item for item in component.items if item.fields[name] != "").fields.source_of(name)


def counts_copies(name: str, values: list[object]) -> bool:
    """Whether a field looks like how many to print: `Qty`, `@count`, `# in deck`."""
    words = {*slug(name).replace("how-many", "count").split("-")} - _FILLER
    if not words or words <= _NUMBERING:
        numbers = [number(value) for value in values if value != ""]
        in_series = len(set(numbers)) == len(numbers) and (
            len(numbers) > 2 or numbers in ([1], [1, 2])
        )
        named = bool(words - {""}) or "#" in name
        return named and not in_series and all(isinstance(each, int) for each in numbers)
    return all(map(_COPIES.fullmatch, words - _NUMBERING))


def _ignores_copies(component: Component, name: str, values: list[object]) -> bool:
    copies = {item.copies for item in component.items}
    differ = any(value != "" and number(value) not in copies for value in values)
    return len(copies) == 1 and differ and counts_copies(name, values)


def _lists_for_text(component: Component) -> Iterator[Diagnostic]:
    """To YAML, `text: [Action]` is a list of one word, which prints without its brackets."""
    if not component.items or suffix_of(component.spec) == ".json":
        return
    for name in component.items[0].fields.keys() - {"allow", "faces"}:
        values = [item.fields[name] for item in component.items]
        lists = [value for value in values if isinstance(value, Values)]
        mixed = any(isinstance(value, str) and " " in value for value in values)
        if name in _PROSE or (mixed and all(len(each) == 1 for each in lists)):
            for item, value in zip(component.items, values, strict=True):
                source = item.fields.source_of(name)
                if isinstance(value, Values) and value and value.source_of(0) == source:
                    message = f"YAML takes the brackets round this {name} for a list."
                    hint = 'If they are part of the text, put the text in "quotes".'
                    yield Diagnostic("maybe-text", source, message, hint, "note")


def _misspelt_fields(component: Component) -> Iterator[tuple[str, Diagnostic]]:
    """A slip in a name would print a blank."""
    if not component.items or len(component.items[0].fields) > _MOST_FIELDS:
        return
    names = list(component.items[0].fields)
    defaults = component.spec.get("defaults") or {}
    for name in names:
        if name in _SPECIAL or name in defaults:
            continue
        others = {other.casefold(): other for other in (*names, "allow") if other != name}
        for match in get_close_matches(name.casefold(), others, cutoff=0.75):
            meant = others[match]
            if _is_a_slip(name, meant) and (users := _instead_of(component, name, meant)):
                yield (
                    name,
                    Diagnostic(
                        "misspelt-field",
                        users[0].fields.source_of(name),
                        f"'{users[0].id}' has a field '{name}', but no '{meant}'.",
                        f"Did you mean '{meant}'? If not, list '{name}' under 'defaults'.",
                        "warning",
                    ),
                )
                break


def _is_a_slip(name: str, meant: str) -> bool:
    """At most one letter lost and one gained; but `text1` and `text2` are meant to differ."""
    ours, theirs = Counter(name.casefold()), Counter(meant.casefold())
    gained, lost = ours - theirs, theirs - ours
    numbered = any(map(str.isdigit, gained + lost))
    return gained.total() <= 1 and lost.total() <= 1 and not numbered


def _instead_of(component: Component, name: str, meant: str) -> list[Item]:
    """The items that give `name`, if none gives `meant` too and `meant` is the likelier name."""
    defaults = {"copies": 1, "allow": "", **(component.spec.get("defaults") or {})}
    default = defaults.get(meant, "")
    users = [item for item in component.items if item.fields[name] != ""]
    rivals = [item for item in component.items if item.fields.get(meant, "") != default]
    likelier = meant in defaults or len(rivals) >= len(users)
    return users if likelier and set(users).isdisjoint(rivals) else []


def _booleans_as_text(component: Component) -> Iterator[Diagnostic]:
    """In quotes, "FALSE" is text, and so true in a template's `if`."""
    seen = set()
    for item in component.items:
        for name, value in item.fields.as_dict().items():
            if isinstance(value, str) and value in ("FALSE", "False") and name not in seen:
                seen.add(name)
                yield Diagnostic(
                    "text-not-false",
                    item.fields.source_of(name),
                    f"The {name} of '{item.id}' is the text {value}; to a template, that is true.",
                    "Write false without quotes, or leave it empty.",
                    "warning",
                )
