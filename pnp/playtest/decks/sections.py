"""A report's section for each deck: counts and curves by field, opening odds, sample hands."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from random import Random
from statistics import fmean

from pnp.content import Component, Fields, Game, Item, as_typed, number
from pnp.content.scene import Piece, Scene, Spot
from pnp.playtest.decks.odds import chance, name_of, parts
from pnp.playtest.findings import DataTable, Diagram, Section, Spread
from pnp.playtest.formatting import counted, figure, listed

HANDS = 3, 5, 7  # the game has not said how many cards are dealt
SAMPLE_HANDS, SAMPLE_SIZE = 3, 5
_MOST_GROUPS, _MOST_FIELDS, _LONGEST_LABEL = 16, 8, 30
_NOT_FOR_PLAY = "id", "name", "copies", "allow"
_FILE_OR_COLOUR = re.compile(r"#[0-9a-f]{3,8}|.*\.(svg|j2|png|jpe?g|webp)", re.IGNORECASE)

Groups = dict[str, list[Item]]


def deck_sections(game: Game, seed: int | None = None) -> list[Section]:
    """Cards, and any tokens or tiles that differ enough to be drawn from a bag.

    With no `seed` there are no hands, as suits a game whose rules do their own dealing.
    """
    return [
        _section(each, seed)
        for each in game.components.values()
        if (each.kind == "card" and each.items) or (each.kind == "token" and len(each.items) > 4)
    ]


def _section(deck: Component, seed: int | None) -> Section:
    noun, fields = deck.kind, [key for key in deck.items[0].fields if key not in _NOT_FOR_PLAY]
    curves = {field: curve for field in fields if len(curve := _curve(deck, field)) > 1}
    groupings = {field: groups for field in fields if (groups := _groups(deck, field))}
    curves = dict(list(curves.items())[:_MOST_FIELDS])
    section = Section(f"Deck: {deck.id}", "Every copy counts. 'pnp odds' gives any exact chance.")
    section.exhibits += [
        Spread(f"{noun.capitalize()}s by {field}", Counter(map(int, curve.elements())), f"{noun}s")
        for field, curve in curves.items()
        if all(value == int(value) for value in curve)
    ]
    hands = []
    if seed is not None:
        hands = [size for size in HANDS if size < deck.total]
        section.method += f" Those here are for a hand from all {deck.total:,}, shuffled together."
        section.exhibits += _sample_hands(deck, Random(f"{seed} {deck.id}"))
    section.exhibits += [
        _table(deck, field, groups, [each for each in curves if each != field], hands)
        for field, groups in list(groupings.items())[:_MOST_FIELDS]
    ]
    if len(deck.items) > 1:
        section.exhibits.append(_table(deck, noun, _singly(deck), (), hands))
    ranges = [
        f"{field} runs from {min(curve):g} to {max(curve):g} (mean {fmean(curve.elements()):.1f})"
        for field, curve in curves.items()
    ]
    size = f"'{deck.id}' has {counted(deck.total, noun)} of {counted(len(deck.items), 'kind')}"
    section.facts.append(f"{size}; {listed(ranges)}." if ranges else f"{size}.")
    return section


def _curve(deck: Component, field: str) -> Counter[float]:
    """How many cards have each value, if most of those that have this field have a number."""
    curve: Counter[float] = Counter()
    given = [item for item in deck.items if item.fields[field] != ""]
    for item in given:
        if (value := number(item.fields[field])) is not None:
            curve[value] += item.copies
    return curve if 2 * curve.total() > sum(item.copies for item in given) else Counter()


def _groups(deck: Component, field: str) -> Groups:
    """The cards with each value, if the field sorts them into a few sorts and is not prose."""
    groups: Groups = defaultdict(list)
    for item in deck.items:
        if isinstance(item.fields[field], Fields):
            return {}
        for value in dict.fromkeys(map(as_typed, parts(item.fields[field]))):
            groups[value].append(item)
    if _curve(deck, field):
        order = sorted(groups, key=lambda value: (number(value) is None, number(value) or 0))
    elif all(len(items) == 1 for value, items in groups.items() if value) or any(
        len(value) > _LONGEST_LABEL or value.endswith(".") or _FILE_OR_COLOUR.fullmatch(value)
        for value in groups
    ):
        return {}
    else:
        order = sorted(groups, key=lambda value: (not value, -_copies(groups[value])))
    return {value or "(none)": groups[value] for value in order if 1 < len(groups) <= _MOST_GROUPS}


def _singly(deck: Component) -> Groups:
    """Each card by name; or in a large deck, one to stand for all with as many copies."""
    items = sorted(deck.items, key=lambda item: -item.copies)
    if len(items) > _MOST_GROUPS:
        return {f"Any one with {item.copies} in the deck": [item] for item in items}
    groups: Groups = defaultdict(list)
    for item in items:
        groups[name_of(item.fields)].append(item)
    return groups


def _table(
    deck: Component, field: str, groups: Groups, means: Sequence[str], hands: Sequence[int]
) -> DataTable:
    head = [field, "Copies", "Share", *(f"Mean {each}" for each in means)]
    head += [f"In a hand of {size}" for size in hands]
    rows = [
        [
            value,
            f"{_copies(items):,}",
            figure(_copies(items) / deck.total),
            *(_mean(items, each) for each in means),
            *(figure(float(chance(deck.total, _copies(items), size))) for size in hands),
        ]
        for value, items in groups.items()
    ]
    odds = ", with the chance of at least one in an opening hand" * bool(hands)
    return DataTable(f"By {field}{odds}", head, rows)


def _copies(items: Sequence[Item]) -> int:
    return sum(item.copies for item in items)


def _mean(items: Sequence[Item], field: str) -> str:
    pairs = [(n, item.copies) for item in items if (n := number(item.fields[field])) is not None]
    return figure(fmean(*zip(*pairs, strict=True)), "number") if pairs else ""


def _sample_hands(deck: Component, random: Random) -> Iterator[Diagram]:
    size, pitch = min(SAMPLE_SIZE, deck.total), 1.05 * deck.size.width
    copies = [item.copies for item in deck.items]
    for hand in range(SAMPLE_HANDS if deck.total > size and len(deck.items) > 1 else 1):
        items = random.sample(deck.items, size, counts=copies)
        pieces = (Piece(deck.id, item.id, Spot(dx=n * pitch)) for n, item in enumerate(items))
        yield Diagram(f"Sample hand {hand + 1}", Scene(tuple(pieces)), wide=True)
