"""Which of a file's tables hold cards, and which are tallies, lookups, notes or old versions."""

import re
from collections.abc import Sequence
from functools import cached_property

from pnp.content.items import slug
from pnp.content.ranges import letters
from pnp.content.readers.table import words_of
from pnp.publish.new.columns import DATE, Column, Deck
from pnp.publish.new.copies import names_copies
from pnp.publish.new.formulas import references, tallied
from pnp.publish.new.survey.grids import Found
from pnp.publish.new.words import consists_of, means, mentions
from pnp.publish.new.workings import is_shelved

_VERSION = re.compile(r"(?i)(\b|_)(v|ver|version|rev|draft|proto\w*)[ .]?\d[\d.]*|20\d\d[-.\d]*")
_TALLY = ("type", "suit", "kind", "cost"), ("total",)  # its first two headings
_BY_TITLE = "by its title"
_ASIDE = "remark", "working", "status", "aside"


def choose_decks(found: Sequence[Found]) -> tuple[list[Deck], list[str]]:
    """The decks, and what is left out and why. If none looks like a deck, the largest is one."""
    tables = [_Table(each) for each in found]
    tables = [each for each in tables if each.columns] or tables[:1]
    largest = {each.tab.title: each for each in sorted(tables, key=lambda each: each.size)}
    for each in tables:
        each.is_main = largest[each.tab.title] is each
        each.objection = each.by_itself()
    kinds = [each.headings for each in tables if not each.objection]
    for each in tables:  # a quiz has tabs called History and Maths
        if (
            each.objection == _BY_TITLE
            and each.headings in kinds
            and not mentions(each.tab.title, "old")
        ):
            each.objection = ""
    for each in sorted(tables, key=lambda each: each.size):
        others = [other for other in tables if other is not each and not other.objection]
        each.objection = each.objection or each.beside(others)
    if tables and all(each.objection for each in tables):
        max(
            tables,
            key=lambda each: (not each.tab.is_hidden, each.has_copies or each.has_text, each.size),
        ).objection = ""

    kept, left_out = [each for each in tables if not each.objection], []
    for each in tables:
        siblings = [other for other in kept if other.tab is each.tab]
        if each in kept and siblings[1:]:
            each.deck.title = each.own_title or each.tab.title
        elif each not in kept and (siblings or each.is_main):
            left_out.append(
                f"{each.place if siblings else f'the tab {each.tab.title!r}'} ({each.objection})"
            )
    return [each.deck for each in kept], left_out


def is_no_deck(title: str) -> bool:
    """Whether a title says only such things as `Playtest notes`."""
    return mentions(title, "no-cards", "old") and consists_of(
        title, "no-cards", "old", "sheet", "working"
    )


class _Table:
    def __init__(self, found: Found) -> None:
        self.deck, self.tab, self.table = found
        self.columns = [each for each in self.deck.columns if not each.is_empty]
        self.size = sum(
            len(each.filled) for each in self.columns if not each.formula or each.is_words
        )
        self.own = [each for each in self.columns if not mentions(each.label, "remark", "working")]
        self.has_copies = any(
            names_copies(each) and not tallied(each.formula) for each in self.columns
        )
        self.has_text = any(each.is_prose or means(each.own, "text") for each in self.own)
        self.headings = {slug(each.label) for each in self.own}
        self.has_pictures = any(each.is_embedded for each in self.columns)
        self.is_main, self.objection = True, ""

    @cached_property
    def key(self) -> Column | None:
        """The column that tells its rows apart."""
        words = [each for each in self.own if each.is_words and each.heading]
        likely = (each for each in words if 2 * each.distinct > len(each.values))
        return next((each for each in words if means(each.own, "name")), next(likely, None))

    @cached_property
    def names(self) -> set[str]:
        return {*map(slug, self.key.filled)} if self.key else set()

    @property
    def own_title(self) -> str:
        """The line above it, or else the heading of its names."""
        heading = self.key.own if self.key and not means(self.key.own, "name") else ""
        lines = [words_of(row) for row in self.table.above if len(row.cells) == 1]
        return heading if self.table.is_a_list or not lines or len(lines[-1]) > 30 else lines[-1]

    @property
    def place(self) -> str:
        rows = [row for row in self.table.header + self.table.body if row.cells]
        used = [at for row in rows for at in row.cells]
        cells = f"{letters(min(used))}{rows[0].number}:{letters(max(used))}{rows[-1].number}"
        return f"{cells} of '{self.tab.title}'" if self.tab.title else cells

    def by_itself(self) -> str:
        """Why it is no deck, whatever else the file holds."""
        is_extra = not self.is_main and not self.table.is_a_list
        titles = [self.tab.title, *[self.own_title] * is_extra]
        is_named = any(means(each.own, "name", "text", "list") for each in self.columns)
        is_whole = self.has_pictures or (self.has_copies and self.has_text)
        is_rich = self.has_copies or len(self.own) > (1 if self.has_text else 3)
        if self.tab.is_hidden:
            return "hidden"
        if any(map(is_shelved, titles)):
            return "set aside"
        if any(map(is_no_deck, titles)) and not (is_whole and is_named):
            return _BY_TITLE
        if is_whole:
            return ""
        if self._is_a_tally():
            return "a tally"
        if any(each.mostly(DATE.fullmatch) for each in self.columns[:2]):
            return "a log"
        has_parts = self.has_copies or any(
            mentions(each.own, "figure", "text") and not means(each.own, "derived")
            for each in self.own[1:]
        )
        if not has_parts and any(mentions(title, "no-cards") for title in titles):
            return _BY_TITLE
        is_a_scrap = is_extra and not (self.key and self.table.header and (is_named or is_rich))
        return "notes" if is_a_scrap or self._is_notes(is_named) else ""

    def _is_a_tally(self) -> bool:
        if self.table.is_a_list and (
            not self.key or self.key.own.endswith(":") or not self.key.own
        ):
            return True
        if [means(each.own, *kinds) for each, kinds in zip(self.columns, _TALLY, strict=False)] == [
            True,
            True,
        ]:
            return not self.has_text
        if self.has_copies and self.key and not means(self.key.own, "type", "suit", "kind"):
            return False
        others = [each for each in self.columns if not tallied(each.formula)]
        rows = sum(any(map(tallied, row.formulas.values())) for row in self.table.body)
        has_tallies = others != self.columns or 2 * rows >= len(self.table.body)
        return has_tallies and not self.has_text and len(others) < 4

    def _is_notes(self, is_named: bool) -> bool:
        """By its headings, such as Keyword and Meaning, or Who and To do."""
        if self.own and means(self.own[0].own, "no-card") and len(self.own) < 6:
            return True
        labels = [each.label for each in self.columns if each.heading]
        asides = sum(means(each, *_ASIDE) or mentions(each, "remark", "working") for each in labels)
        return not self.has_copies and 2 * asides >= len(labels) + (is_named or self.has_text) > 0

    def beside(self, others: Sequence["_Table"]) -> str:
        """Why it only serves one of the others."""
        for other in others:
            if reason := self._repeats(other) or self._describes(other):
                return reason
        if self.table.header or not any(other.table.header for other in others):
            return ""
        opinions = sum(mentions(cell, "opinion") for each in self.columns for cell in each.filled)
        is_a_list = len(self.columns) == 1 and self.size > max(4, 4 * opinions)
        return "" if is_a_list or (self.has_text and len(self.columns) > 2) else "notes"

    def _repeats(self, other: "_Table") -> str:
        """It may list the other's cards again."""
        fewest, title = min(len(self.names), len(other.names)), other.tab.title
        if 2 * len(self.names & other.names) <= fewest or other._is_made_from(self):
            return ""
        if self._is_made_from(other):
            return f"worked out from '{title}'"
        ours, theirs = self.headings, other.headings
        if 2 * len(ours & theirs) > len(ours | theirs):
            if self._age() == other._age():
                self._ask_about_versions(other)
            return f"an older '{title}'" if self._age() < other._age() else ""
        is_fuller = self.size > other.size if self.has_text == other.has_text else self.has_text
        if is_fuller or (self.has_text and self.has_copies):
            return ""
        if self.has_copies and not other.has_copies:
            self._ask_about_counts(other)
        return f"about the cards of '{title}'"

    def _ask_about_counts(self, other: "_Table") -> None:
        other.deck.question = (
            f"The tab '{self.tab.title}' seems to say how many there are of each card in "
            f"'{other.tab.title}'. If so, bring those numbers into a column beside the cards, and "
            "give its heading as copies under 'columns'."
        )

    def _is_made_from(self, other: "_Table") -> bool:
        return bool(self.key and self.key.formula) and self._refers_to(other)

    def _age(self) -> tuple[bool, bool, tuple[int, ...]]:
        """Greater for a later version, as far as its title tells."""
        title = self.tab.title
        is_old = mentions(title, "old") or re.search(r"\(\d\)$", title)
        version = _VERSION.search(title)
        numbers = tuple(map(int, re.findall(r"\d+", version[0]))) if version else (10**6,)
        return not is_old, mentions(title, "new"), numbers

    def _ask_about_versions(self, other: "_Table") -> None:
        """Tabs for each player may well be alike, but Sheet1 and Sheet2 are likelier two drafts."""
        titles = self.tab.title, other.tab.title
        are_plain = all(consists_of(title, "sheet", "filler") for title in titles)
        if are_plain and other.tab is not self.tab and not other.deck.question:
            self.deck.question = (
                "The tabs '{}' and '{}' have mostly the same cards. If one is an older version, "
                "delete its component from this file.".format(*titles)
            )

    def _describes(self, other: "_Table") -> str:
        """It may list the other's suits, resources or constants."""
        is_whole = self.has_pictures or (self.has_copies and self.has_text)
        if not self.key or is_whole or (self.table.is_a_list and other.table.is_a_list):
            return ""
        is_looked_up = other._refers_to(self) and self.size <= 2 * other.size
        if not is_looked_up and (
            self.key is not self.own[0]
            or not self.key.is_unique
            or (self.has_text and (self.is_main or self.own[2:]))
        ):
            return ""
        columns = [each for each in other.columns if each is not other.key or not each.is_unique]
        kinds = {slug(cell) for each in columns for cell in each.filled}
        headings = {slug(each.own) for each in other.columns}
        is_by_kind = means(self.key.own, "type", "suit", "kind") and slug(self.key.own) in headings
        if is_by_kind and self.has_copies and not other.has_copies and means(self.key.own, "kind"):
            self._ask_about_counts(other)
        is_a_kind = is_by_kind or means(self.key.own, "type", "suit", "kind") or not self.is_main
        if is_by_kind or 2 * len(self.names & kinds) >= len(self.names):
            is_counted = any(means(each.own, "total") for each in self.own)
            return (
                "a lookup"
                if not self.has_copies
                else "a tally" * (is_a_kind or is_counted or is_looked_up)
            )
        are_headings = 2 * len(self.names & headings) >= len(self.names) and not self.has_copies
        return "a lookup" if are_headings or (is_looked_up and not self.has_text) else ""

    def _refers_to(self, other: "_Table") -> bool:
        """Whether a formula in each of its rows takes something from the other."""
        ours, theirs = self.table.range, other.table.range
        return any(
            (tab or self.tab.title) == other.tab.title
            and theirs.left <= to.left <= theirs.right
            and (tab or not ours.left <= to.left <= ours.right)
            for each in self.columns
            for tab, to in references(each.formula)
            if not tallied(each.formula)
        )
