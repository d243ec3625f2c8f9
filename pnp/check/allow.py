"""`allow`: warnings that a game, a component or an item says are intended."""

from collections.abc import Iterator, Sequence
from typing import Any

from pnp.content import Diagnostic, Fields, Game, Source, Values, suggest

WAIVABLE = (
    "broken-link",
    "colour-profile",
    "dead-link",
    "font-substituted",
    "foreign-markup",
    "full-colour",
    "guessed-encoding",
    "guessed-format",
    "guessed-tab",
    "left-out",
    "low-resolution",
    "maybe-text",
    "missing-translation",
    "misspelt-field",
    "odd-row",
    "outside-safe-area",
    "place-outside",
    "rasterised",
    "skipped-cell",
    "skipped-row",
    "text-not-false",
    "text-overlap",
    "translation-differs",
    "type-too-small",
    "unknown-option",
    "unread-copies",
    "unread-field",
    "unused-key",
)
"""What any game may get and can waive, even where it is an error. An engine adds its warnings."""


def is_waivable(finding: Diagnostic) -> bool:
    return finding.severity != "error" or finding.code in WAIVABLE


def without_waived(game: Game, findings: Sequence[Diagnostic]) -> list[Diagnostic]:
    """Drop what `allow` waives. An item's or component's covers findings at its own lines."""
    codes = {each.code for each in findings if is_waivable(each)}
    waived: set[tuple[str, Source]] = set()
    for component in game.components.values():
        for code in codes & component.allow:
            waived.update((code, line) for line in _lines(component.spec))
        for item in component.items:
            for code in codes & (component.allow | item.allow):
                waived.update((code, line) for line in _lines(item.fields))
    return [
        each
        for each in findings
        if not is_waivable(each)
        or not (each.code in game.allow or (each.code, each.source) in waived)
    ]


def _lines(value: Any) -> Iterator[Source]:
    if isinstance(value, Fields | Values):
        yield value.source
        keys: Any = value if isinstance(value, Fields) else range(len(value))
        for key in keys:
            yield value.source_of(key)
            yield from _lines(value[key])


def unknown_waivers(game: Game, findings: Sequence[Diagnostic]) -> Iterator[Diagnostic]:
    """Codes in `allow` that waive nothing. An engine's codes are known only from its findings."""
    known = {*WAIVABLE, *(each.code for each in findings if each.severity != "error")}
    errors = {each.code for each in findings} - known
    owners = [(game.allow, game.spec)]
    for component in game.components.values():
        owners.append((component.allow, component.spec))
        owners += ((item.allow, item.fields) for item in component.items)
    for codes, fields in owners:
        for code in sorted(codes - known):
            if code in errors:
                message, hint = f"'{code}' is an error, and cannot be waived.", "Mend the error."
            else:
                message = f"This game has no warning '{code}' to waive."
                hint = f"{suggest(code, sorted(known))} Otherwise remove it."
            yield Diagnostic("unknown-code", fields.source_of("allow"), message, hint, "warning")
