"""Which columns belong on the back of a card."""

import re
from collections.abc import Sequence
from itertools import pairwise

from pnp.publish.new.columns import Column
from pnp.publish.new.words import HEADINGS, is_a_language, means, mentions, words_in


def find_pile(columns: Sequence[Column]) -> Column | None:
    """A column or sections such as Day and Night, under Deck; or Age I and Age II."""
    for column in columns:
        names = {*column.filled}
        if column.field == "section":
            is_called_so = column.mostly(lambda cell: mentions(cell, "pile-name", "era"))
        elif column.is_figures:
            is_called_so = means(column.own, "era") and len(names) < 6
        else:
            is_called_so = means(column.own, "pile-name", "era", "back")
        are_few = 1 < len(names) <= min(len(column.values) - 1, 12) and column.longest <= 30
        are_mixed = any(mentions(name, "mixed-in") for name in names)
        if is_called_so and are_few and not (are_mixed or column.is_prose or column.is_files):
            return column
    return None


def find_back(columns: Sequence[Column], has_a_picture: bool) -> tuple[list[Column], list[Column]]:
    """The columns for the back, and the answers to choose from, which are for the front."""
    options = _options(columns)
    wrong = [each for each in columns if mentions(each.own, "wrong") and not each.is_flags]
    rest = [each for each in columns if each not in options + wrong and not each.is_colours]
    languages = [each for each in rest if is_a_language(each.own)]
    back = (
        [each for each in rest if _is_called_a_back(each, columns)]
        or [each for each in options if means(_stem(each), "answer")]
        or (languages[1:] if len(languages) == 2 else [])  # flash cards
        or [each for before, each in pairwise(rest) if _answers(each, before) and not options]
    )
    if not back or (_are_fronts(back, columns) and not has_a_picture):
        return [], []
    if any(mentions(each.own, "answer") for each in back):  # what follows may give it away
        later = [each for each in columns[columns.index(back[-1]) + 1 :] if each in rest]
        back += [each for each in later if each.is_prose and not mentions(each.own, "hint", "text")]
    back += [each for each in rest if means(each.own, "after-answer") and each not in back]
    return back, [each for each in options + wrong if each not in back] + back[: bool(wrong)]


def _stem(column: Column) -> str:
    """`Answer` of Answer B and Answer 2, and nothing of B."""
    return re.sub(r"(?i)(^|[ _.])\(?[a-f]\)?$|[ _#]*[1-6]$", "", column.own)


def _options(columns: Sequence[Column]) -> list[Column]:
    numbered = [each for each in columns if _stem(each) != each.own]
    has_letters = any(words_in(each.own) == ("b",) for each in numbered)  # or else A answers Q
    return [
        each
        for each in numbered
        if (means(_stem(each), "answer", "choice") if _stem(each) else has_letters)
    ]


def _is_called_a_back(column: Column, columns: Sequence[Column]) -> bool:
    """Such as Back text, Correct answer, or History A after History Q."""
    words = words_in(column.own)
    questions = (*words[:-1], "q"), (*words[:-1], "question")
    if words[-1] == "a" and any(words_in(each.own) in questions for each in columns):
        return True
    ends = words[0], words[-1], "".join(words), column.group
    return any(means(word, "back", "answer") for word in ends)


def _answers(column: Column, before: Column) -> bool:
    """Whether each cell seems to answer the question before it, under a heading that is unknown."""
    is_varied = 10 * column.distinct > 8 * len(column.values) and column.is_words
    return before.asks and not column.asks and is_varied and not mentions(column.own, *HEADINGS)


def _are_fronts(answers: list[Column], columns: Sequence[Column]) -> bool:
    """Answers with nothing beside them but such as their pack are a party game's."""
    others = [c for c in columns if c not in answers and c.heading and not means(c.own, "credit")]
    return not any(
        means(each.own, "name", "text") or each.is_prose or 2 * each.distinct > len(each.values)
        for each in others
    )
