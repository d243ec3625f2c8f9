"""Which column says how many of each card there are. A wrong guess costs most here."""

import re
from collections.abc import Sequence

from pnp.content.items import count
from pnp.publish.new.columns import Column, Deck
from pnp.publish.new.words import COLOURS, PARTS, all_words, consists_of, is_word, means, mentions

_PLAYERS = re.compile(r"(?i)\d[-–+\d ]*(p|j|sp|pl\w*|spieler|joueurs|jug\w*|giocatori)\b")
_TIMES = re.compile(r"(?i)[x×] ?\d+|\d+ ?[x×]")
_MOST = 60  # copies of one card, unless its heading leaves no doubt


def names_copies(column: Column) -> bool:
    """Whether its heading says so, as `Qty (4p)`, `# in deck` and `Cards per deck` do."""
    counts = [count(cell) for cell in column.filled]
    if counts and counts.count(None) == len(counts):
        return False
    words = all_words(re.sub(r"(?s)(?<=\S)\s*\(.*\)", "", _PLAYERS.sub("", column.label)))
    if (
        mentions(column.label, "old")
        and not mentions(column.label, "number")
        and "copy" not in words
    ):
        return False
    if "amount" in words and any(each and each >= 100 for each in counts):
        return False  # on a banknote
    if any(word in ("qty", "quantity", "copies") for word in words):
        return True
    said = " ".join(words)
    is_plain = consists_of(
        said.replace("how many", "count"), "copies", "number", "deck", "by", "filler"
    )
    is_of_cards = len(words) > 1 and mentions(said, "deck") and mentions(said, "number", "by")
    is_a_number = means(said, "credit") and (column.is_series or column.is_unique)  # Card no.
    return is_plain and (mentions(said, "copies") or (is_of_cards and not is_a_number))


def choose_copies(columns: Sequence[Column]) -> tuple[Column | None, str]:
    """The column, if there is one, and a question if only the designer can tell."""
    if made := [column for column in columns if column.field == "copies"]:
        return made[0], ""
    if named := [column for column in columns if names_copies(column)]:
        return _one_of(named)
    small = [
        c
        for c in columns
        if _are_small(c) and not mentions(c.label, *PARTS[1:], "figure", "working")
    ]
    if timed := [column for column in small if column.mostly(_TIMES.fullmatch)]:
        return timed[0], ""
    summed = [column for column in columns if column.total is not None and not column.formula]
    for column in small:
        if column.total is not None and (
            mentions(column.total, "deck") or (summed == [column] and _is_full(column))
        ):
            return column, ""
    by_players = [column for column in small if _PLAYERS.fullmatch(column.own) and not column.group]
    if by_players[1:]:
        largest = max(by_players, key=_total)
        return largest, "" if largest.total is not None else _whether(largest)
    # Number is a rank on cards that have only a suit, and a count on those with names of their own.
    words = (each for each in columns if each.is_words and not means(each.own, "suit", "type"))
    has_names = any(2 * column.distinct > len(column.values) for column in words)
    for column in small if has_names else ():
        values = [count(cell) for cell in column.filled]
        is_an_id = column.is_series or (column.is_unique and len(values) > 2)
        is_a_rank = {*values} >= {1, 2, 3, 4, 5, 6} and values.count(1) <= values.count(6)
        if means(column.own, "number") and not is_an_id and not is_a_rank:
            return column, ""
    return None, ""


def _one_of(named: list[Column]) -> tuple[Column, str]:
    """The largest serves every number of players, and is the sum if the others are its parts."""
    shown = [column for column in named if not column.is_hidden] or named
    plain = [
        column for column in shown if means(column.label, "copies") and "(" not in column.label
    ]
    largest = max(shown, key=_total)
    if len(plain) == 1 and (plain[0] is largest or not mentions(largest.label, "total")):
        return plain[0], ""
    is_a_sum = 2 * _total(largest) == sum(map(_total, shown)) or mentions(largest.label, "total")
    are_alike = all(column.cells == largest.cells for column in shown)
    if is_a_sum or are_alike or all(re.search(r"\d", column.label) for column in shown):
        return largest, ""
    listed = " and ".join(f"'{column.heading}'" for column in shown)
    return largest, (
        f"{listed} each look like a number of copies. '{largest.heading}' is taken. "
        "If that is wrong, give the right one as copies under 'columns'."
    )


def _whether(column: Column) -> str:
    return (
        f"'{column.heading}' is taken for the number of copies. "
        "If it is something else, take its line out from under 'columns'."
    )


def _total(column: Column) -> int:
    return sum(count(cell) or 0 for cell in column.filled)


def _are_small(column: Column) -> bool:
    return column.is_counts and all((count(cell) or 0) <= _MOST for cell in column.filled)


def _is_full(column: Column) -> bool:
    return 10 * sum(bool(count(cell)) for cell in column.filled) >= 7 * len(column.values)


def variant_counts(deck: Deck) -> list[Column]:
    """Columns such as Red, Blue and Green, if each counts the copies of a row in that kind."""
    figures = [
        each for each in deck.columns if each.is_figures and not each.formula and not each.is_series
    ]
    figures = [each for each in figures if not means(each.own, "total", "credit")]
    counts = [
        each for each in figures if _are_small(each) and not means(each.own, *PARTS, "copies")
    ]
    suits = [each for each in counts if is_word("".join(all_words(each.own)), *COLOURS)]
    if len(suits) > 2 and not mentions(" ".join(each.group for each in suits), "cost"):
        has_sums = all(each.total is not None for each in suits)
        is_called_so = all(mentions(each.group, "copies", "deck") for each in suits)
        is_bare = len(figures) == len(suits) and not any(each.is_prose for each in deck.columns)
        others = [each for each in figures if names_copies(each) and each not in suits]
        return suits if is_called_so or ((has_sums or is_bare) and not others) else []
    first = deck.columns[0] if deck.columns else None
    are_suits = first and first.is_unique and first.mostly(lambda cell: means(cell, *COLOURS))
    ranks = [each for each in counts if each.own.isdecimal()]
    return counts if are_suits and len(ranks) > 2 else []
