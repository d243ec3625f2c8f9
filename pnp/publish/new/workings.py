"""What in a file serves the designer, and not the players. In doubt it is printed.

Some signs settle it, such as a hidden column or the heading Notes. A weaker one, such as a
formula, counts only beside such a column, or in the margin after the card's own.
"""

import re
from collections.abc import Sequence

from pnp.content.typed import BadCell
from pnp.publish.new.columns import DATE, Column
from pnp.publish.new.formulas import tallied
from pnp.publish.new.words import NO, PARTS, YES, all_words, is_word, means, mentions, words_in

_PRINTED = *PARTS[:-1], "answer", "back", "figure"
_FRACTION = re.compile(r"[-+]?\d+([.,]\d+ ?%?| ?%)")
_NEVER_PRINTED = re.compile(r"-?\d+[.,]\d{4,}|[\w.+-]+@\w[\w-]*\.[\w.]+")  # a ratio, an address
_MARKED = re.compile(r"^[_(\[]|^% of|^\w+['’]s (take|view|say|opinion|idea|rating|verdict)")
_TASK = re.compile(r"(?i)(ed|en|wn|ée?s?|ad[oa]|at[oa]) ?\?$")  # Printed?
_VERSION = re.compile(r"(?i)\bv\.? ?(\d+(?:\.\d+)?)\b")


def find_workings(columns: Sequence[Column]) -> list[Column]:
    """Of the columns that are not yet taken for a count or a picture."""
    sure = [column for column in columns if _is_surely_one(column, columns)]
    found, is_in_margin = list(sure), True
    for index in reversed(range(1, len(columns))):
        column = columns[index]
        if column in sure or not column.heading:
            continue
        is_beside = any(each in found for each in columns[index - 1 : index + 2])
        follows_text = any(each.is_prose and each not in sure for each in columns[:index])
        is_a_stat = column.is_figures and not column.formula
        is_out_of_the_way = is_beside or (
            is_in_margin and not is_a_stat and (follows_text or not column.formula)
        )
        if is_out_of_the_way and _may_be_one(column, columns):
            found.append(column)
        elif not (column.is_flags or means(column.own, "credit")):
            is_in_margin = False
    return [column for column in columns if column in found]


def _is_surely_one(column: Column, columns: Sequence[Column]) -> bool:
    alike = [each for each in columns if _stem(each) == _stem(column) and each is not column]
    if column.is_files or mentions(column.group, "remark", "working") or _MARKED.search(column.own):
        return True
    if column.is_hidden:
        return not means(column.own, "name", "text") or any(not each.is_hidden for each in alike)
    if any(_version(column) < _version(each) for each in alike):
        return True
    if means(column.own, *_PRINTED, "credit"):
        return False
    if mentions(column.own, "remark", "working"):
        is_a_stat = means(column.own, "also-figure") and column.is_counts and not column.formula
        is_a_stat &= any(each.is_figures for each in columns[columns.index(column) + 1 :])
        return not is_a_stat and not _is_the_text(column, columns)
    return _tracks_work(column) or _has_odd_values(column) or _is_a_calculation(column, columns)


def _stem(column: Column) -> list[str]:
    words = words_in(_VERSION.sub("", column.own))
    return [word for word in words if not is_word(word, "old", "new")]


def _version(column: Column) -> float:
    """Greater for a later one, as Cost v2 is than Cost v1, and Cost than Cost (old)."""
    if stated := _VERSION.search(column.own):
        return float(stated[1])
    return -1 if mentions(column.own, "old") else 1000


def _is_the_text(column: Column, columns: Sequence[Column]) -> bool:
    """Whether a column called Notes holds the rules, as no other does."""
    others = [each for each in columns if each is not column]
    if not means(column.own, "remark") or any(c.is_prose or means(c.own, "text") for c in others):
        return False
    opinions = sum(mentions(cell, "opinion") or not cell[0].isupper() for cell in column.filled)
    return column.is_prose and not _is_sparse(column) and 5 * opinions < len(column.filled)


def _tracks_work(column: Column) -> bool:
    """Such as Status, Include?, and what the artist is to draw."""
    heading, first = column.own, words_in(column.own)[0]
    if is_word(first, "picture") and first not in ("icon", "front", "face", "path"):
        return not column.is_counts or mentions(heading, "credit")
    if column.is_flags and means(heading, "keep", "drop"):
        return heading.casefold() not in ("keep", "cut", "skip")  # these may be the game's
    if mentions(heading, "status"):
        return any(map(_is_progress, column.filled)) or not _is_sparse(column)
    is_a_task = heading.endswith("?") and mentions(heading, "progress", "picture")
    return is_a_task or (column.mostly(_is_progress) and not column.is_flags)


def _has_odd_values(column: Column) -> bool:
    return (
        sum(isinstance(value, BadCell) for value in column.values) >= len(column.filled)
        or column.mostly(lambda cell: DATE.fullmatch(cell) and re.search(r"20\d\d", cell))
        or any(map(_NEVER_PRINTED.fullmatch, column.filled))
    )


def _is_a_calculation(column: Column, columns: Sequence[Column]) -> bool:
    """A ratio, a check, a total, or other cells run together."""
    has_fractions = any(map(_FRACTION.fullmatch, column.filled))
    if mentions(column.own, "derived") and not means(column.own, "text") and not column.is_prose:
        return bool(column.formula) or (has_fractions and len(words_in(column.own)) > 1)
    if not column.formula or mentions(column.own, *_PRINTED):
        return bool(column.formula) and has_fractions
    names = next((c for c in columns if c.is_labels and c.is_unique and not c.formula), None)
    has_the_name = names and all(
        name.lower().split()[0] in cell.lower()
        for name, cell in zip(names.cells, column.cells, strict=True)
        if name
    )
    is_a_verdict = column.is_flags or (column.is_labels and "IF(" in column.formula)
    is_broken = any(isinstance(value, BadCell) for value in column.values)
    return bool(
        has_fractions or is_broken or has_the_name or is_a_verdict or tallied(column.formula)
    )


def _may_be_one(column: Column, columns: Sequence[Column]) -> bool:
    if _TASK.search(column.own) or means(column.own, "aside"):
        return True
    if mentions(column.own, *_PRINTED, "choice", "after-answer") or means(column.own, "credit"):
        return False
    if not column.is_prose and (column.formula or is_word(words_in(column.own)[0], "aside")):
        return True
    if not column.is_words:
        return column.mostly(re.compile(r"\d+ ?%").fullmatch)
    others = [each for each in columns if each is not column and each.is_words]
    asks = any(each.asks for each in others)
    has_capitals = not any(each.mostly(str.islower) for each in others[:2] if not _is_sparse(each))

    def is_an_opinion(cell: str) -> bool:
        is_hasty = cell[0].islower() and has_capitals
        if not _is_sparse(column):
            return is_hasty and mentions(cell, "opinion")
        return (
            mentions(cell, "opinion")
            or (is_hasty and not re.search(r"\d", cell))
            or ("?" in cell and not asks)
        )

    is_a_jotting = not column.own and (_is_sparse(column) or any(map(is_an_opinion, column.filled)))
    return is_a_jotting or 2 * sum(map(is_an_opinion, column.filled)) >= len(column.filled)


def _is_sparse(column: Column) -> bool:
    return 3 * len(column.filled) <= 2 * len(column.values)


def _is_progress(cell: str) -> bool:
    return means(cell, "progress", "cut")


def cut_marks(column: Column) -> set[str]:
    """The values, in small letters, by which a column says that a card is not in the game."""
    cells = {cell.casefold() for cell in column.filled}
    if column.field == "section":
        return set(filter(is_shelved, cells))
    if cells & (YES | NO) and means(column.own, "keep", "drop"):
        return cells & (NO if means(column.own, "keep") else YES)
    if mentions(column.own, "status", "remark", "working", "aside") or column.mostly(_is_progress):
        return {c for c in cells if means(re.split(r"[(:,!–—-]| (in|after|v\d)", c)[0], "cut")}
    return set()


def is_shelved(title: str) -> bool:
    """Whether a tab or a section holds such things as ideas or cut cards, and not Cut Purses."""
    first, *rest = all_words(title)
    is_cut = is_word(first, "cut") and (not rest or is_word(rest[0], "sheet", "deck", "after-cut"))
    return is_cut or mentions(title, "shelved") or any(is_word(word, "cut") for word in rest)
