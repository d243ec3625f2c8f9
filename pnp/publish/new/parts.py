"""Guessing which column of a designer's file plays which part on a card."""

import re
from collections import Counter
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from itertools import count as counting

from pnp.content import number
from pnp.content.items import slug
from pnp.publish.new.backs import find_back, find_pile
from pnp.publish.new.columns import Column
from pnp.publish.new.copies import choose_copies, goes_into
from pnp.publish.new.words import (
    COLOURS,
    means,
    mentions,
    rank,
    split_language,
    words_in,
)
from pnp.publish.new.workings import find_workings

LONGEST_LABEL = 20  # characters, under a figure
_TABLE_ROWS = range(3, 9)  # on a card with no text
_SURELY_TEXT = ("text",), ("effect",)  # even if most cells are such as “2 gold”
_RESERVED = "copies", "allow", "name"


@dataclass
class Parts:
    """Each column ends in just one of these."""

    spare: list[Column]
    single: dict[str, Column] = field(default_factory=dict)  # name, cost, picture and so on
    kinds: list[Column] = field(default_factory=list)  # after `type` and `suit`
    rules: list[Column] = field(default_factory=list)  # paragraphs besides `text`
    choices: list[Column] = field(default_factory=list)  # answers to choose from
    figures: list[Column] = field(default_factory=list)
    flags: list[Column] = field(default_factory=list)
    credits: list[Column] = field(default_factory=list)
    back: list[Column] = field(default_factory=list)
    translations: list[Column] = field(default_factory=list)
    left_off: list[Column] = field(default_factory=list)
    pile: Column | None = None  # one of the `kinds`, which also names the card's back
    question: str = ""

    def take(self, part: str, among: Iterable[Column], fits: Callable[[Column], object]) -> None:
        """Give a part to the first column that is spare and fits it."""
        for column in among:
            if part not in self.single and column in self.spare and fits(column):
                self.spare.remove(column)
                self.single[part] = column

    def take_all(self, fits: Callable[[Column], object]) -> list[Column]:
        taken = [column for column in self.spare if fits(column)]
        self.spare = [column for column in self.spare if column not in taken]
        return taken

    def headed(self, part: str) -> list[Column]:
        """The spare columns whose whole heading is a word for this part, the likeliest first."""
        found = (column for column in self.spare if means(column.own, part))
        return sorted(found, key=lambda column: rank(column.own, part))

    def mentioning(self, part: str) -> list[Column]:
        """Those with such a word in their heading, as `Gold cost` has."""
        found = (column for column in self.spare if mentions(column.own, part))
        return sorted(found, key=lambda column: len(words_in(column.own)))

    @property
    def printed(self) -> list[Column]:
        single = [column for part, column in self.single.items() if part not in ("copies", "id")]
        lists = self.kinds, self.rules, self.choices, self.figures, self.flags, self.credits
        return [*single, *(column for each in (*lists, self.back) for column in each)]


def choose_parts(columns: list[Column], has_pictures: Callable[[Column], bool]) -> Parts:
    """By heading first, and then by what the cells are like.

    `has_pictures` tells whether a column's cells name pictures that can be found.
    """
    parts = Parts([column for column in columns if not column.is_empty])
    parts.translations = _translations(parts)
    copies, parts.question = choose_copies(parts.spare)
    parts.take("copies", parts.spare[:], lambda column: column is copies)
    _take_pictures(parts, has_pictures)
    parts.left_off = parts.take_all(find_workings(parts.spare).__contains__)
    parts.left_off += parts.take_all(lambda column: copies and goes_into(column, copies))
    _take_back(parts)
    _take_the_name(parts)
    _take_by_heading(parts)
    _take_by_cells(parts, columns)
    _take_the_rest(parts)
    for column in parts.translations:
        if column.original in parts.left_off:
            parts.left_off.append(column)
    return parts


def _translations(parts: Parts) -> list[Column]:
    """Of `Name EN` and `Name DE`, or `Name` and `Name DE`, the first is the original."""
    split = {column: split_language(column.label) for column in parts.spare}
    stems = {column: slug(each[0] if each else column.label) for column, each in split.items()}
    uses = Counter(stems.values())
    tagged = {
        column: each
        for column, each in split.items()
        if each and uses[stems[column]] > 1 and column.is_words
    }
    originals = {stems[column]: column for column in reversed(parts.spare) if not split[column]}
    own = next((tag for column, (_, tag) in tagged.items() if stems[column] not in originals), "")
    for column, (stem, tag) in sorted(tagged.items(), key=lambda pair: pair[1][1] != own):
        column.language, column.group, column.own = tag, "", stem
        if originals.setdefault(stems[column], column) is not column:
            column.original = originals[stems[column]]
    return parts.take_all(lambda column: column.original)


def _take_pictures(parts: Parts, has_pictures: Callable[[Column], bool]) -> None:
    backs = [column for column in parts.spare if mentions(column.label, "back")]
    parts.take("back_picture", backs, has_pictures)
    embedded = [column for column in parts.spare if column.is_embedded]
    files = [column for column in parts.spare if column.is_files]
    likely = *embedded, *parts.headed("picture"), *parts.mentioning("picture"), *files
    parts.take("picture", (column for column in likely if column not in backs), has_pictures)


def _take_back(parts: Parts) -> None:
    pile = parts.pile = find_pile(parts.spare)
    if pile and pile.heading and not pile.is_figures:
        parts.kinds = parts.take_all(lambda column: column is pile)
    parts.back, parts.choices = find_back(parts.spare, "picture" in parts.single)
    parts.take_all(lambda column: column in parts.back + parts.choices)


def _take_the_name(parts: Parts) -> None:
    def is_a_title(column: Column) -> bool:
        of_something_else = mentions(column.own, "text", "credit", "type", "suit", "picture")
        is_an_id = column.is_series and any(each.is_prose for each in parts.spare)
        return column.length <= 60 and not (column.groups or of_something_else or is_an_id)

    parts.take("name", parts.headed("name"), lambda c: c.length <= 60 and not c.is_figures)
    parts.take("name", [*parts.headed("name"), *parts.mentioning("name")], is_a_title)
    if any(column.is_prose for column in parts.spare[1:]):  # Action, and then what it does
        first = [column for column in parts.headed("text") if column is parts.spare[0]]
        parts.take("name", first, lambda c: c.is_unique and c.length < 20 and not c.is_prose)
    starts, ends = parts.headed("start"), parts.headed("end")
    if "name" not in parts.single and starts and len({*starts, *ends}) > 1:  # a route
        parts.take("name", starts, bool)
        parts.take("end", ends, bool)


def _take_by_heading(parts: Parts) -> None:
    parts.take("subtitle", parts.headed("subtitle"), lambda column: column.longest <= 60)
    parts.take("cost", _only_cost(parts), _fits_a_badge)
    parts.take("type", parts.headed("type"), lambda column: column.is_labels)
    parts.take("suit", parts.headed("suit"), lambda column: column.is_labels)
    parts.take("suit", parts.spare[:], lambda column: not column.own and _names_colours(column))
    if "suit" in parts.single and "cost" not in parts.single:
        parts.take("rank", parts.headed("rank"), lambda c: c.longest <= 2 and all(c.cells))
    parts.take("colour", parts.spare[:], lambda column: column.is_colours)
    parts.take("flavour", parts.mentioning("flavour"), lambda column: column.is_words)
    parts.take(
        "text", parts.headed("text"), lambda c: c.is_words or words_in(c.own) in _SURELY_TEXT
    )
    parts.kinds += parts.take_all(
        lambda c: means(c.own, "pile-name", "kind", "type", "suit") and c.is_labels
    )
    for section in parts.take_all(lambda column: column.field == "section"):
        is_said = any(_says_again(section, column) for column in parts.printed + parts.spare)
        (parts.left_off if is_said else parts.kinds).append(section)


def _names_colours(column: Column) -> bool:
    return column.is_labels and column.mostly(lambda cell: means(cell, *COLOURS))


def _says_again(section: Column, column: Column) -> bool:
    """Whether each section is named after what its cards say anyway, as Weapons after Weapon."""
    pairs = {(slug(a), slug(b)) for a, b in zip(section.cells, column.cells, strict=True) if a}
    return len(pairs) == section.distinct and all(b and f"-{b[:5]}" in f"-{a}" for a, b in pairs)


def _only_cost(parts: Parts) -> list[Column]:
    """The one cost that needs no label. A badge would not say which of Wood cost and Ore cost."""
    costs = [c for c in parts.mentioning("cost") if means(words_in(c.own)[-1], "cost")]
    costs = [c for c in costs if not c.group or means(c.group, "group", "filler")]
    return costs if len(costs) == 1 else [c for c in costs if rank(c.label, "cost") == 1]


def _fits_a_badge(column: Column) -> bool:
    shown = max(len(re.sub(r"\{[^}]*\}", "..", cell)) for cell in column.cells)
    return shown <= 14 and not column.groups and not column.is_flags


def _take_by_cells(parts: Parts, columns: list[Column]) -> None:
    rows = len(columns[0].values)
    rows //= max((column.distinct for column in columns if column.field == "variant"), default=1)
    stems = Counter(words_in(column.own) for column in parts.spare if column.own)
    unknown = [
        column
        for column in parts.spare
        if not (means(column.own, "credit") or mentions(column.own, "text"))
        if stems[words_in(column.own)] < 2 and not re.search(r"\.\.\.|…|\?$", column.own)
    ]
    text = parts.single.get("text") or next((c for c in parts.spare if c.is_prose), None)
    before = columns[: max(columns.index(text), 1)] if text else columns[:4]
    names = [
        column
        for column in [c for c in unknown if c in before and c.is_labels and not c.is_prose][:3]
        if 2 * column.distinct + (column is columns[0]) > rows
        if column.length <= 30 and not _names_colours(column)
    ]
    parts.take("name", sorted(names, key=lambda c: 4 * c.distinct < 3 * rows), bool)
    if "text" not in parts.single:
        prose = [column for column in parts.spare if column.is_prose]
        unlabelled = [column for column in prose if not column.label]
        parts.take("text", prose if len(prose) == 1 else unlabelled, lambda c: not c.groups)
    parts.take("name", parts.spare[:], lambda c: c.heading == "id" and not c.is_figures)
    if not {"name", "rank", "text", "flavour", "picture"} & parts.single.keys():
        short = [c for c in unknown + parts.headed("credit") if c.longest <= 30 and not c.is_prose]
        short = [c for c in short if all(c.cells) and not (text and c.is_series)]
        is_a_table = len(parts.spare) > 3 and all(column.own for column in parts.spare)
        is_said = any(column.own.endswith(("...", "…")) for column in parts.spare)
        parts.take(
            "name", sorted(short, key=lambda c: -c.distinct), lambda _: not (is_a_table or is_said)
        )
    parts.kinds += parts.take_all(lambda column: column.field == "variant")
    if "suit" not in parts.single:
        few = min(8, rows / 2)
        parts.take(
            "type", [c for c in unknown if not c.label], lambda c: c.is_labels and c.distinct <= few
        )


def _take_the_rest(parts: Parts) -> None:
    def is_a_credit(column: Column) -> bool:
        is_a_rank = slug(column.own) in ("number", "num") and not column.is_unique
        is_money = slug(column.own) in ("credit", "credits") and column.is_figures
        numbers_the_rows = column.key == "0" and column.is_series and column.cells[0] == "1"
        if (numbers_the_rows and "name" in parts.single) or means(column.own, "name"):
            return column.is_series and not mentions(column.own, "figure", "stage")
        return means(column.own, "credit") and not (is_a_rank or is_money) and column.longest <= 30

    def repeats_the_name(column: Column) -> bool:
        return slug(column.own) == "id" and not (column.is_figures or column.is_series)

    def fits_a_table(column: Column) -> bool:
        is_text = column.is_prose or (column.is_words and mentions(column.own, "text"))
        return bool(column.label) and column.longest <= 16 and not (column.groups or is_text)

    def is_a_figure(column: Column) -> bool:
        is_short = column.longest <= 9 and len(column.own) <= LONGEST_LABEL
        return (column.is_figures and is_short) or _is_a_group_of_figures(column)

    parts.take("id", parts.spare[:], repeats_the_name)
    parts.left_off += parts.take_all(lambda column: column.is_colours)
    parts.credits = parts.take_all(is_a_credit)
    parts.flags = parts.take_all(lambda column: column.is_flags and column.label)
    is_a_table = (
        not {"text", "flavour"} & parts.single.keys()
        and len(parts.spare) in _TABLE_ROWS
        and any(map(is_a_figure, parts.spare))
        and all(map(fits_a_table, parts.spare))
    )
    parts.figures = parts.take_all(fits_a_table if is_a_table else is_a_figure)
    parts.rules = parts.take_all(bool)


def _is_a_group_of_figures(column: Column) -> bool:
    """Such as `stats: {attack: 3, health: 2}`."""
    pairs = [pair for group in column.groups for pair in group.items()]
    short = all(len(key) <= LONGEST_LABEL and number(value) is not None for key, value in pairs)
    is_whole = len(column.groups) + column.values.count("") == len(column.values)
    return bool(pairs) and short and is_whole and len({key for key, _ in pairs}) <= 12


def name_fields(parts: Parts, columns: list[Column]) -> None:
    """A column takes the name of its part. One that is in the way makes room."""
    for part, column in parts.single.items():
        column.field = column.field or (part if part != "id" else "")
    taken = {*_RESERVED, *(column.field for column in columns)}
    for column in columns:
        if not column.field and not column.original:
            name = slug(column.label).replace("-", "_") if column.language else column.usual_field()
            if name in taken or (name == "id" and not column.is_unique):
                name = f"own_{name}"
            names = (f"{name}_{n}" if n > 1 else name for n in counting(1))
            column.field = next(each for each in names if each not in taken)
            taken.add(column.field)
    for column in parts.translations:
        if column.original:
            column.field = f"{column.original.field}_{column.language.lower()}"
