"""`--since`: what must be printed, and what taken out, to bring a printed set up to date."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from pnp.press.reprint.fields import differences
from pnp.press.reprint.manifest import Entry


class Changes(NamedTuple):
    """What to print and what to take out. An entry's `copies` is how many."""

    added: list[Entry]
    removed: list[Entry]
    edits: dict[tuple[str, str], list[str]]  # by component and item, where the old PDF knows


def compare(old: Sequence[Entry], new: Sequence[Entry]) -> Changes:
    """Pieces are matched by their looks, so moving or renaming an item changes nothing."""
    added, removed = _surplus(new, old), _surplus(old, new)
    was = {(entry.component, entry.item): entry for entry in old}
    edits = {}
    for entry in added:
        before = was.get((entry.component, entry.item))
        if before and before.fields is not None and before.fingerprint != entry.fingerprint:
            edits[entry.component, entry.item] = [*differences(before.fields, entry.fields or {})]
    return Changes(added, removed, edits)


def _surplus(these: Sequence[Entry], those: Sequence[Entry]) -> list[Entry]:
    spare: Counter[str] = Counter()
    for entry in those:
        spare[entry.fingerprint] += entry.copies

    def match(entry: Entry, most: int) -> Entry:
        found = min(most, entry.copies, spare[entry.fingerprint])
        spare[entry.fingerprint] -= found
        return entry._replace(copies=entry.copies - found)

    # Where several items look alike, each has first call on the copies that bear its own name.
    own = {(e.component, e.item, e.fingerprint): e.copies for e in those}
    rest = [match(e, own.get((e.component, e.item, e.fingerprint), 0)) for e in these]
    rest = [match(entry, entry.copies) for entry in rest]
    return [entry for entry in rest if entry.copies]
