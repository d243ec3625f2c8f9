"""Guessing which column of a designer's file plays which part on a card."""

import re
from collections import Counter
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from itertools import count as counting

from pnp.check.fields import counts_copies
from pnp.content import number
from pnp.content.items import count, slug
from pnp.publish.new.columns import Column
from pnp.publish.new.words import means, mentions, rank, split_language, words_in

_LONGEST_LABEL = 20  # characters, under a figure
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
    figures: list[Column] = field(default_factory=list)
    flags: list[Column] = field(default_factory=list)
    credits: list[Column] = field(default_factory=list)
    back: list[Column] = field(default_factory=list)
    translations: list[Column] = field(default_factory=list)
    left_off: list[Column] = field(default_factory=list)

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
        return sorted(found, key=lambda column: rank(column.own, part) or 0)

    def mentioning(self, part: str) -> list[Column]:
        """Those with such a word in their heading, as `Gold cost` has."""
        found = (column for column in self.spare if mentions(column.own, part))
        return sorted(found, key=lambda column: len(words_in(column.own)))

    @property
    def printed(self) -> list[Column]:
        single = [column for part, column in self.single.items() if part not in ("copies", "id")]
        lists = self.kinds, self.rules, self.figures, self.flags, self.credits, self.back
        return [*single, *(column for each in lists for column in each)]


def choose_parts(columns: list[Column], has_pictures: Callable[[Column], bool]) -> Parts:
    """By heading first, and then by what the cells are like.

    `has_pictures` tells whether a column's cells name pictures that can be found.
    """
    parts = Parts([column for column in columns if not column.is_empty])
    parts.translations = _translations(parts)
    _take_copies(parts)
    _take_pictures(parts, has_pictures)
    parts.left_off = parts.take_all(_is_private)
    _take_back(parts)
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
        column.language, column.label, column.own = tag, stem, stem
        if originals.setdefault(stems[column], column) is not column:
            column.original = originals[stems[column]]
    return parts.take_all(lambda column: column.original)


def _take_copies(parts: Parts) -> None:
    """One cell that is no count does not change the choice. It is an error, with its row."""
    has_words = any(means(column.own, "name", "text") for column in parts.spare)

    def likelihood(column: Column) -> int:
        words, counts = set(words_in(column.own)), [count(cell) for cell in column.filled]
        if not column.own or (counts and counts.count(None) == len(counts)):
            return 0
        if not counts_copies(column.own, [each for each in counts if each is not None]):
            return 1 if words & {"qty", "quantity"} else 0
        if words & {"copies", "qty", "quantity"}:
            return 3
        is_a_value = any(each and each >= 100 for each in counts)  # the Amount on a banknote
        is_a_rank = words <= {"number", "num", "no", "n"} and not has_words  # a red 7
        return 0 if is_a_value or is_a_rank else 2

    def total(column: Column) -> int:
        return sum(count(cell) or 0 for cell in column.filled)

    # Of a count for each number of players, the largest serves them all.
    likeliest = sorted(parts.spare, key=lambda c: (likelihood(c), total(c)), reverse=True)
    parts.take("copies", likeliest, likelihood)


def _take_pictures(parts: Parts, has_pictures: Callable[[Column], bool]) -> None:
    backs = parts.mentioning("back")
    named = [c for c in backs if c.is_files or "back" in words_in(c.own)]  # and not an Answer
    parts.take("back_picture", named, has_pictures)
    embedded = [column for column in parts.spare if column.is_embedded]
    files = [column for column in parts.spare if column.is_files]
    likely = *embedded, *parts.headed("picture"), *parts.mentioning("picture"), *files
    parts.take("picture", (column for column in likely if column not in backs), has_pictures)


def _is_private(column: Column) -> bool:
    """Whether a column is for the designer, and not for the players."""
    heading, words = column.own, words_in(column.own)
    if column.is_files:
        return True
    if means(heading, "name", "text"):
        return False
    if column.is_hidden:
        return True
    if means(heading, "cost", "type", "flavour", "back", "credit"):
        return False
    is_an_art_brief = words[0] in ("art", "image", "picture", "illustration", "file", "filename")
    is_a_remark = (
        "qty" in words
        or mentions(heading, "remark")
        or means(heading, "remark", "working")
        or words[0] == "total"
        or words[-1] == "budget"
        or (column.is_computed and not {"length", "check"}.isdisjoint(words))
        or heading.casefold() in ("keep?", "cut?")  # without the ?, these may be the game's
    )
    return is_an_art_brief or (is_a_remark and not mentions(heading, "cost")) or column.is_workings


def _take_back(parts: Parts) -> None:
    """Among several answers to choose from, only the correct one goes on the back."""
    lettered = [c for c in parts.spare if re.fullmatch(r"(?i)answer[ _]?[a-f1-6]", c.own)]
    is_a_choice = any(re.search("(?i)correct|solution|^answer$", c.own) for c in parts.spare)
    has_question = any(slug(column.own) in ("q", "question") for column in parts.spare)
    options = [column for column in parts.spare if slug(column.own) in ("a", "b")]

    def is_on_the_back(column: Column) -> bool:
        if column in lettered:
            return not is_a_choice
        words = words_in(column.own)
        sided = bool({"back", "correct", "answer"} & {words[0], words[-1]})
        is_a = has_question and options == [column] and slug(column.own) == "a"
        return (means(column.own, "back") or sided or is_a) and not column.is_colours

    # Answers that come first, with only such as their pack after them, are a party game's fronts.
    columns = [column for column in parts.spare if not means(column.own, "credit")]
    are_fronts = any(slug(c.own) in ("answer", "answers") for c in columns[:1]) and not any(
        means(c.own, "name", "text") or 2 * c.distinct > len(c.values) for c in columns[1:]
    )
    has_a_front = not are_fronts and not all(map(is_on_the_back, parts.spare))
    if has_a_front or "picture" in parts.single:
        parts.back = parts.take_all(is_on_the_back)


def _take_by_heading(parts: Parts) -> None:
    def is_a_title(column: Column) -> bool:
        of_something_else = mentions(column.own, "text", "credit", "type", "suit")
        return column.length <= 60 and not column.groups and not of_something_else

    parts.take("name", parts.headed("name"), lambda c: c.length <= 60 and not c.is_series)
    parts.take("name", [*parts.headed("name"), *parts.mentioning("name")], is_a_title)
    parts.take("subtitle", parts.headed("subtitle"), lambda column: column.longest <= 60)
    parts.take("cost", _only_cost(parts), _fits_a_badge)
    parts.take("type", parts.headed("type"), lambda column: column.is_labels)
    parts.take("suit", parts.headed("suit"), lambda column: column.is_labels)
    parts.take("colour", parts.spare[:], lambda column: column.is_colours)
    parts.take("flavour", parts.mentioning("flavour"), lambda column: column.is_words)
    parts.take(
        "text", parts.headed("text"), lambda c: c.is_words or words_in(c.own) in _SURELY_TEXT
    )
    parts.kinds = parts.take_all(lambda c: means(c.own, "kind", "type", "suit") and c.is_labels)


def _only_cost(parts: Parts) -> list[Column]:
    """The one cost that needs no label. A badge would not say which of Wood cost and Ore cost."""
    costs = [c for c in parts.mentioning("cost") if means(words_in(c.own)[-1], "cost")]
    return costs if len(costs) == 1 else [c for c in costs if c.label.casefold() == "cost"]


def _fits_a_badge(column: Column) -> bool:
    shown = max(len(re.sub(r"\{[^}]*\}", "..", cell)) for cell in column.cells)
    return shown <= 14 and not column.groups and not column.is_flags


def _take_by_cells(parts: Parts, columns: list[Column]) -> None:
    rows = len(columns[0].values)
    unknown = [c for c in parts.spare if not means(c.own, "credit") and not mentions(c.own, "text")]
    text = parts.single.get("text")
    before = columns[: max(columns.index(text), 1)] if text else columns
    parts.take(
        "name",
        [column for column in unknown if column in before][:2],
        lambda c: c.is_labels and 2 * c.distinct > rows and c.length <= 30 and not _is_prose(c),
    )
    if "text" not in parts.single:
        prose = [column for column in parts.spare if _is_prose(column)]
        unlabelled = [column for column in prose if not column.label]
        parts.take("text", prose if len(prose) == 1 else unlabelled, lambda c: not c.groups)
    parts.take("name", parts.spare[:], lambda c: c.heading == "id" and not c.is_figures)
    if not {"name", "text", "flavour", "picture"} & parts.single.keys():
        short = [column for column in parts.spare if column.longest <= 30 and not _is_prose(column)]
        parts.take("name", sorted(short, key=lambda column: -column.distinct), bool)
    if "suit" not in parts.single:
        few = min(8, rows / 2)
        parts.take(
            "type", [c for c in unknown if not c.label], lambda c: c.is_labels and c.distinct <= few
        )


def _is_prose(column: Column) -> bool:
    sentences = column.mostly(lambda cell: re.search(r"\w\w[.!?]$|\w{4}[.!?;] | _", cell))
    return column.is_words and (column.length > 30 or sentences)


def _take_the_rest(parts: Parts) -> None:
    def is_a_credit(column: Column) -> bool:
        is_a_rank = slug(column.own) in ("number", "num") and not column.is_unique
        is_money = slug(column.own) in ("credit", "credits") and column.is_figures
        return means(column.own, "credit") and not (is_a_rank or is_money) and column.longest <= 30

    def repeats_the_name(column: Column) -> bool:
        return slug(column.own) == "id" and not (column.is_figures or column.is_series)

    def fits_a_table(column: Column) -> bool:
        is_text = _is_prose(column) or (column.is_words and mentions(column.own, "text"))
        return bool(column.label) and column.longest <= 16 and not (column.groups or is_text)

    def is_a_figure(column: Column) -> bool:
        is_short = column.longest <= 9 and len(column.label) <= _LONGEST_LABEL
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
    short = all(len(key) <= _LONGEST_LABEL and number(value) is not None for key, value in pairs)
    is_whole = len(column.groups) + column.values.count("") == len(column.values)
    return bool(pairs) and short and is_whole and len({key for key, _ in pairs}) <= 12


def name_fields(parts: Parts, columns: list[Column]) -> None:
    """A column takes the name of its part. One that is in the way makes room."""
    for part, column in parts.single.items():
        column.field = part if part != "id" else ""
    taken = {*_RESERVED, *parts.single} - {"id"}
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
