"""Which column says how many of each card there are. A wrong guess costs most here."""

import re
from collections.abc import Sequence

from pnp.content.items import count
from pnp.publish.new.columns import Column, Deck
from pnp.publish.new.formulas import references
from pnp.publish.new.words import COLOURS, PARTS, all_words, consists_of, is_word, means, mentions

_PLAYERS = re.compile(r"(?i)\d[-–+\d ]*(p|j|sp|pl\w*|spieler|joueurs|jug\w*|giocatori)\b")
_TIMES = re.compile(r"(?i)[x×] ?\d+|\d+ ?[x×]")
_MOST = 60  # copies of one card, unless its heading leaves no doubt


def names_copies(column: Column) -> bool:
    """Whether its heading says so, as `Qty (4p)`, `# in deck` and `Cards per deck` do.

    A cell that is no count does not change that. It is an error, with its row.
    """
    words = all_words(re.sub(r"(?s)(?<=\S)\s*\(.*\)", "", _PLAYERS.sub("", column.label)))
    said = " ".join(words).replace("how many", "count")
    is_a_banknote = "amount" in words and any((count(cell) or 0) >= 100 for cell in column.filled)
    is_old = mentions(column.label, "old") and "copy" not in words
    if is_a_banknote or is_old or not _has_numbers(column):
        return False
    if {"qty", "quantity", "copies"} & {*words} or means(said, "copies"):
        return True
    is_of_cards = len(words) > 1 and mentions(said, "deck") and mentions(said, "number", "by")
    is_an_id = means(said, "credit") and column.is_unique  # Card no.
    is_plain = consists_of(said, "copies", "number", "deck", "by", "filler")
    return is_plain and (mentions(said, "copies") or (is_of_cards and not is_an_id))


def choose_copies(columns: Sequence[Column]) -> tuple[Column | None, str]:
    """The column, if there is one, and a question if only the designer can tell."""
    if made := [column for column in columns if column.field == "copies"]:
        return made[0], ""
    small = [
        each for each in columns if _are_small(each) and not (each.is_series and each.filled[3:])
    ]
    named = [column for column in columns if names_copies(column)]
    by_players = [each for each in small if _PLAYERS.fullmatch(each.own) and not each.group]
    by_decks = [
        each for each in small if all_words(each.own)[1:] and all_words(each.own)[-1] == "deck"
    ]
    numbered = [each for each in small if each.own.isdecimal() and each.total is not None]
    by_players += numbered  # such as 5, 6 and 7, over how many play
    for parts in named, by_decks:
        if parts[1:] and (total := _sum_of(parts, columns)):
            return total, ""
    if named or by_decks[1:]:
        return _one_of(named or by_decks)

    small = [each for each in small if not mentions(each.label, *PARTS[1:], "figure", "working")]
    if plain := [column for column in small if _counts_cards(column, columns)]:
        return plain[0], ""
    likely = by_decks + by_players * (len(by_players) > 1)
    likely += [each for each in small if _may_count(each)]
    if not (column := max(likely, key=_total, default=None)) or column.total is not None:
        return column, ""
    return column, (
        f"'{column.heading}' is taken for the number of copies. If it is a figure to print, take "
        "its line out from under 'columns', and add it to the figures in the deck's template."
    )


def goes_into(column: Column, copies: Column) -> bool:
    """Whether a column is another count, or a number that the count is worked out from."""
    used = {str(cells.left) for tab, cells in references(copies.formula) if not tab}
    is_an_input = (
        column.key in used
        and column.is_counts
        and not mentions(column.own, "cost", "stage")
        and not means(column.own, "figure")
    )
    are_by_players = all(_PLAYERS.fullmatch(c.own) or c.own.isdecimal() for c in (column, copies))
    is_for_players = _PLAYERS.search(column.own) and mentions(column.own, "deck", "copies")
    return names_copies(column) or is_an_input or are_by_players or bool(is_for_players)


def _may_count(column: Column) -> bool:
    words = [word for word in all_words(column.own) if not is_word(word, "filler")]
    is_so = means(column.own, "pile") or any(is_word(word, "copies") for word in words)
    return is_so and not column.formula


def _counts_cards(column: Column, columns: Sequence[Column]) -> bool:
    """Whether cells such as x3, a sum or a heading such as Number show it to be the count."""
    values = [count(cell) for cell in column.filled]
    summed = [each for each in columns if each.total is not None and not each.formula]
    is_full = 10 * sum(map(bool, values)) >= 7 * len(column.values)
    is_timed = column.mostly(_TIMES.fullmatch) and not means(column.own, "name", "credit")
    if is_timed or mentions(column.total or "", "deck"):
        return True
    is_called_so = _may_count(column) and not mentions(column.own, "pile", "total", "any-number")
    if is_full and (summed == [column] or is_called_so):
        return True
    # Number is a rank on cards that have only a suit, and a count on those with names.
    words = (each for each in columns if each.is_words and not means(each.own, "suit", "type"))
    has_names = any(2 * each.distinct > len(each.values) for each in words)
    is_an_id = column.is_unique and (len(values) > 2 or values == [1, 2])
    is_an_id &= means(column.own, "credit")  # as x and Nb never are
    is_a_rank = {*values} >= {1, 2, 3, 4, 5, 6} and values.count(1) <= values.count(6)
    return means(column.own, "number") and has_names and not is_an_id and not is_a_rank


def _sum_of(parts: list[Column], columns: Sequence[Column]) -> Column | None:
    """The column that adds up the others in each row."""
    for column in columns:
        others = [each.cells for each in parts if each is not column]
        sums = [sum(count(cell) or 0 for cell in row) for row in zip(*others, strict=True)]
        if others[1:] and sums == [count(cell) or 0 for cell in column.cells]:
            return column
    return None


def _one_of(named: list[Column]) -> tuple[Column, str]:
    """The one that is called nothing else; or the largest, which serves any number of players."""
    shown = [column for column in named if not column.is_hidden] or named
    plain = [each for each in shown if means(each.label, "copies") and "(" not in each.label]
    largest = max(shown, key=_total)
    if len(plain) == 1 and not mentions(largest.label, "total"):
        return plain[0], ""
    versions = [each for each in shown if re.search(r"(?i)\bv ?\d", each.label)]
    if versions == shown:
        return max(shown, key=lambda each: [*map(int, re.findall(r"\d+", each.label))]), ""
    are_alike = all(column.cells == largest.cells for column in shown)
    are_by_players = all(re.search(r"\d", column.label) for column in shown)
    if are_alike or are_by_players or mentions(largest.label, "total"):
        return largest, ""
    listed = " and ".join(f"'{column.heading}'" for column in shown)
    return largest, (
        f"{listed} each look like a number of copies. '{largest.heading}' is taken. If that is "
        "wrong, give the right one as copies under 'columns', or add a column that sums them."
    )


def _has_numbers(column: Column) -> bool:
    """A column of broken formulas may have, once they are mended."""
    return not column.filled or any(
        re.match(r"[x×]? ?\d++(?![.,]\d*[1-9]| ?%)", cell) for cell in column.filled
    )


def _total(column: Column) -> int:
    return sum(count(cell) or 0 for cell in column.filled)


def _are_small(column: Column) -> bool:
    return column.is_counts and all((count(cell) or 0) <= _MOST for cell in column.filled)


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
    decks = [each for each in counts if mentions(each.total or "", "deck")]
    if decks[1:] and decks == figures and not any(map(names_copies, deck.columns)):
        return decks  # such as Knight and Mage, over a row of deck sizes
    first = deck.columns[0] if deck.columns else None
    are_suits = first and first.is_unique and first.mostly(lambda cell: means(cell, *COLOURS))
    ranks = [each for each in counts if each.own.isdecimal()]
    return counts if are_suits and len(ranks) > 2 else []
