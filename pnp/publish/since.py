"""`--since`: a printed set held against the game as it is now."""

from collections.abc import Iterable, Sequence
from contextlib import suppress
from dataclasses import replace
from typing import NamedTuple

from pnp.content import Fault, Game
from pnp.content.faces import faces
from pnp.engine.registry import load_engine
from pnp.press.imposition.run import PrintOrder, part_of
from pnp.press.reprint.changes import Changes, compare
from pnp.press.reprint.fingerprint import BLEED, INK, VERSION, Fingerprints
from pnp.press.reprint.manifest import Entry, Manifest
from pnp.publish.job import Items
from pnp.publish.selection import Selection
from pnp.render import Renderer


class Reprint(NamedTuple):
    changes: Changes
    orders: list[PrintOrder]
    pieces: list[Entry]  # the set that its owner will then have


def items_of(old: Manifest, selection: Selection) -> Items:
    """The selected items of the same part as the old PDF, such as its cards."""
    return [(c, item) for c, item in selection.items if part_of(c) == old.part]


def reprint(old: Manifest, selection: Selection, new: Sequence[Entry]) -> Reprint:
    """Compare the printed set with `new`. What --only leaves out stays as it was printed."""
    printed = _up_to_date(old, selection.game, new)
    kept = [entry for entry in printed if not selection.covers(entry.component, entry.item)]
    before = [entry for entry in printed if selection.covers(entry.component, entry.item)]
    changes = compare(before, new)
    known = {(c.id, item.id): (c, item) for c, item in selection.items}
    orders = [PrintOrder(*known[e.component, e.item], e.copies) for e in changes.added]
    return Reprint(changes, orders, [*kept, *new])


def _up_to_date(old: Manifest, game: Game, new: Iterable[Entry]) -> list[Entry]:
    """The printed pieces, with the fingerprints that they would get today.

    A piece is not worth reprinting for the version on it, or because pnp now kerns its text. So the
    game is drawn once more as it would have been then, to see which pieces differ only in that.
    """
    if old.version == VERSION and old.game_version == game.version:
        return old.pieces
    items = items_of(old, Selection(game))
    now = {(entry.component, entry.item): entry.fingerprint for entry in new}
    now |= _fingerprints(game, [(c, i) for c, i in items if (c.id, i.id) not in now], VERSION)
    then = _fingerprints(replace(game, version=old.game_version), items, old.version)
    today = {mark: now[name] for name, mark in then.items() if name in now}
    return [e._replace(fingerprint=today.get(e.fingerprint, e.fingerprint)) for e in old.pieces]


def _fingerprints(game: Game, items: Items, version: int) -> dict[tuple[str, str], str]:
    fingerprints, found = Fingerprints(game, version), {}
    renderer = Renderer(game, load_engine(game), INK, BLEED, fonts=fingerprints.fonts())
    for component, item in items:
        with suppress(Fault):  # what cannot be drawn that way was not printed that way
            drawings = [renderer.face(*face) for face in faces(component, item)]
            found[component.id, item.id] = fingerprints.piece(component, drawings)
    return found
