"""Which columns serve the designer, and not the players. In doubt a column is printed.

Some signs settle it, such as a hidden column or the heading Notes. A weaker one, such as a
formula, counts only in the margin, after the columns that are plainly the card's.
"""

import re
from collections.abc import Sequence

from pnp.content.typed import BadCell
from pnp.publish.new.columns import DATE, Column
from pnp.publish.new.formulas import tallied
from pnp.publish.new.words import NO, PARTS, YES, all_words, is_word, means, mentions, words_in

_FRACTION = re.compile(r"[-+]?\d+([.,]\d+ ?%?| ?%)")
_LONG_FRACTION = re.compile(r"-?\d+[.,]\d{4,}")


def find_workings(columns: Sequence[Column]) -> list[Column]:
    """Of the columns that are not yet taken for a count or a picture."""
    sure = [column for column in columns if _is_surely_one(column, columns)]
    found = list(sure)
    for index in reversed(range(1, len(columns))):
        column = columns[index]
        if column in found or column.is_flags or means(column.own, "credit") or not column.heading:
            continue
        if not _may_be_one(column, columns):
            break
        follows_text = any(each.is_prose and each not in sure for each in columns[:index])
        is_beside = any(each in found for each in columns[index - 1 : index + 2])
        if is_beside or (follows_text and (column.formula or not column.is_figures)):
            found.append(column)
    return [column for column in columns if column in found]


def _is_surely_one(column: Column, columns: Sequence[Column]) -> bool:
    heading, words = column.own, words_in(column.own)
    is_marked = mentions(column.label, "remark", "working") or heading.startswith("_")
    if column.is_files or (mentions(column.group, "remark", "working") and column.group != heading):
        return True
    if column.is_hidden:
        return not means(heading, "name", "text") or any(
            means(c.own, "name", "text") and not c.is_hidden and words_in(c.own) == words
            for c in columns
        )
    if means(heading, *PARTS[:-1], "answer", "back", "credit", "figure") and not mentions(
        column.label, "old"
    ):
        return False
    if means(heading, "remark") and _is_the_text(column, columns):
        return False
    if is_marked:
        return not (_is_a_stat(column) or _is_a_cost(column))
    if is_word(words[0], "picture") and words[0] not in ("icon", "front", "face", "path"):
        return True  # what the artist is to draw, or how far that has come
    if mentions(heading, "status") and (
        column.mostly(_is_progress)
        or (means(heading, "status") and 2 * len(column.filled) > len(column.values))
        or any(map(_is_progress, column.filled))
    ):
        return True
    if cut_marks(column) and (
        heading.endswith("?") or not means(heading, "keep") or words != ("keep",)
    ):
        return True
    if (
        column.is_flags
        and means(heading, "keep", "drop")
        and (heading.endswith("?") or words != ("keep",))
    ):
        return True
    broken = sum(isinstance(value, BadCell) for value in column.values)
    return (
        broken >= len(column.filled)
        or (column.mostly(_is_progress) and not column.is_flags)
        or (column.mostly(DATE.fullmatch) and column.mostly(re.compile(r"20\d\d").search))
        or any(map(_LONG_FRACTION.fullmatch, column.filled))
        or (bool(column.formula) and _is_a_calculation(column, columns))
    )


def _is_a_calculation(column: Column, columns: Sequence[Column]) -> bool:
    """Of a column of formulas: a ratio, a check, a total, or other cells run together."""
    if (
        mentions(column.own, "figure", "cost")
        and not mentions(column.own, "total")
        and "/" not in column.own
    ):
        return any(map(_FRACTION.fullmatch, column.filled))
    names = next(
        (each for each in columns if each.is_labels and each.is_unique and not each.formula), None
    )
    pairs = zip(names.cells, column.cells, strict=True) if names else ()
    repeats = bool(names) and all(
        name.lower().split()[0] in cell.lower() for name, cell in pairs if name
    )
    is_derived = mentions(column.own, "derived") and not column.is_prose and len(columns) > 3
    is_a_verdict = column.is_flags or (
        column.is_labels and "IF(" in column.formula and not mentions(column.own, *PARTS, "answer")
    )
    return (
        is_derived
        or repeats
        or is_a_verdict
        or bool(tallied(column.formula))
        or any(map(_FRACTION.fullmatch, column.filled))
    )


def _may_be_one(column: Column, columns: Sequence[Column]) -> bool:
    if mentions(column.own, *PARTS[:-1], "answer", "back", "figure", "choice", "after-answer"):
        return False
    asks = any(
        each.mostly(lambda cell: cell.endswith("?")) for each in columns if each is not column
    )
    opinions = sum(
        mentions(cell, "opinion") or (cell.endswith("?") and not asks) for cell in column.filled
    )
    is_sparse = 3 * len(column.filled) < 2 * len(column.values)
    return (
        bool(column.formula and not column.is_prose)
        or means(column.own, "aside")
        or (
            mentions(column.own, "aside")
            and not column.is_prose
            and words_in(column.own)[-1] != "check"
        )
        or (column.is_words and (3 if is_sparse else 2) * opinions >= len(column.filled))
        or ((column.is_words and not column.own) and is_sparse)
        or column.mostly(re.compile(r"\d+ ?%").fullmatch)
    )


def _is_progress(cell: str) -> bool:
    return means(cell, "progress", "cut")


def _is_a_stat(column: Column) -> bool:
    """Such as an acrobat's Balance, among other typed figures."""
    return (
        all_words(column.label) in (("balance",), ("efficiency",), ("budget",))
        and column.is_counts
        and not column.formula
    )


def _is_a_cost(column: Column) -> bool:
    return all_words(column.label) in (("alt", "cost"), ("dev", "cost"))


def _is_the_text(column: Column, columns: Sequence[Column]) -> bool:
    """Whether a column called Notes holds the rules, as no other does."""
    has_other = any(
        each.is_prose or means(each.own, "text") for each in columns if each is not column
    )
    opinions = sum(mentions(cell, "opinion") or not cell[0].isupper() for cell in column.filled)
    is_common = 2 * len(column.filled) > len(column.values)
    return not has_other and is_common and column.is_prose and 5 * opinions < len(column.filled)


def cut_marks(column: Column) -> set[str]:
    """The values, in small letters, by which a column says that a card is not in the game."""
    cells = {cell.casefold() for cell in column.filled}
    if column.field == "section":
        return {cell for cell in cells if is_shelved(cell)}
    if column.is_flags or (cells & NO and cells & YES):
        return (
            cells & NO
            if means(column.own, "keep")
            else cells & YES
            if means(column.own, "drop")
            else set()
        )
    is_a_status = mentions(
        column.own, "status", "remark", "working", "aside", "keep"
    ) or column.mostly(_is_progress)
    heads = {
        cell: re.split(r"\s*[(:,!–—-]| (?:in|after|for|v\d)", cell)[0]
        for cell in cells
        if is_a_status
    }
    return {cell for cell, head in heads.items() if means(head, "cut")}


def is_shelved(title: str) -> bool:
    """Whether a tab or a section holds such things as ideas or cut cards."""
    words = words_in(title)
    is_cut = is_word(words[0], "cut") and (
        words[0] != "cut"
        or len(words) < 2
        or mentions(title, "sheet", "deck", "by")
        or words[1] in ("from", "after", "below")
    )
    return (
        mentions(title, "shelved")
        or is_cut
        or is_word(words[-1], "cut")
        or (mentions(title, "cut") and "(" in title)
    )
