"""Refuses text that the rules have worked out from a hidden card, if it tells which card that is.

Text that is read from a card is a `Quote`, and is veiled. Text that is picked by a condition, or
made from a number, is not. So the game is played again with other cards in that one's place, and
the words are compared. A yes or a no, a count over several cards, and whatever the player can
tell from the table anyway, are facts that a game may announce.
"""

import re
from collections import Counter
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from functools import cached_property
from itertools import chain
from typing import Any, NamedTuple, TypeVar

from pnp.content import Diagnostic, Source
from pnp.rulesfile.analysis.other_deals import Game, OtherDeals
from pnp.rulesfile.presentation.voice import Voice, part_of
from pnp.rulesfile.runtime import events
from pnp.rulesfile.runtime.pieces import Card
from pnp.rulesfile.runtime.position import Position

SCREEN = 3  # if so many other cards in one's place change no word, the rest are not tried
TELLING = 3  # other wordings tell a card apart: one more than higher, lower and right have

T = TypeVar("T")
Word = tuple[int, str]  # with the line that says it


class Text(NamedTuple):
    line: int
    text: str
    whispered: bool = False  # by say(…, to=player)


class Variant(NamedTuple):
    """What is told when another card, with these fields, is in the place of one."""

    fields: Mapping[str, Any]
    texts: tuple[Text, ...]
    lost: Counter[Word]  # of the real game's words that may stand for the card


def texts(heard: Iterable[events.Event], state: Position, seat: int) -> tuple[Text, ...]:
    """The rules' own words to this player: what they said, and now ask or give for an ending."""
    voice = Voice(state, seat)
    found = [
        Text(e.line, "".join(part_of(voice.hearing(e), p) for p in e.parts), e.seat is not None)
        for e in heard
        if type(e) is events.Said and e.seat in (None, seat)
    ]
    if state.result:
        found.append(Text(state.site, state.result.ending))
    elif state.stack and state.player == seat:
        options = (name for name, option in state.offer.items() if not state.seen(option))
        asked = state.prompt, voice.veiled(state.verb), *options
        found += (Text(state.site, text) for text in asked if text)
    return tuple(found)


def words_in(text: str) -> list[str]:
    return re.findall(r"\w+|[^\w\s.,:;!?()]", text.casefold())


def _counted(told: Iterable[Text]) -> Counter[Word]:
    return Counter((each.line, word) for each in told for word in words_in(each.text))


class Naming:
    """Whether the last step of a stretch names to this player one of `cards`, which its first read.

    `asked` has the words of the options that were chosen so far: a guess may be said back.
    `alone` is whether just one card that they do not know has been read since they last chose.
    """

    def __init__(
        self, others: OtherDeals, cards: list[Card], seat: int, asked: Collection[str], alone: bool
    ) -> None:
        assert others.real
        self._others, self._real, self._cards = others, others.real, cards
        self._seat, self._asked, self._alone = seat, asked, alone
        self._texts = self._told(self._real)
        self._words = _counted(self._texts)

    def refusal(self) -> Diagnostic | None:
        for card in self._cards:
            variants = self._variants(card)
            if line := self._spelt(card, variants) or self._told_apart(card, variants):
                message = f"This text tells which {'die' if card.slots else 'card'} is hidden."
                hint = (
                    'To keep it secret, write it straight from the card, as in f"{card.value}". '
                    "To announce it, first show(card), or put what you announce in table.NAME."
                )
                source = Source(self._real.state.setup.compiled.file, line)
                return Diagnostic("named-secret", source, message, hint)
        return None

    def _told(self, game: Game) -> tuple[Text, ...]:
        return texts(game.latest, game.state, self._seat)

    @cached_property
    def _sight(self) -> list[Any]:
        return self._real.sight(self._seat)

    def _variants(self, card: Card) -> list[Variant]:
        """Those that only the text tells from the real game; or none, if it keeps its words."""
        printed = words_in(" ".join(map(str, self._real.fields(card).values())))
        words = self._words.copy()
        for line, word in self._words:
            if word.isdigit() and not (self._alone or word in printed):  # a total, or a count
                del words[line, word]
        variants: list[Variant] = []
        for fields, game in self._others.instead(card, self._seat):
            lost = words - _counted(told := self._told(game))
            if not lost or game.sight(self._seat) == self._sight:
                variants.append(Variant(fields, told, lost))
            if len(variants) == SCREEN and not any(each.lost for each in variants):
                return []
        return variants

    def _spelt(self, card: Card, variants: list[Variant]) -> int | None:
        """The line that has the card's name in it, for this card and not for others."""
        given = card.design.fields.get("name", ""), card.design.label, card.design.id
        names = [name for name in map(str, given) if re.search(r"[^\W\d]", name)]
        if card.slots or any(all(w in self._asked for w in words_in(name)) for name in names):
            return None

        def lines(told: Iterable[Text]) -> Counter[int]:
            aloud = (each for each in told if not each.whispered)
            return Counter(e.line for e in aloud if any(_has(e.text, name) for name in names))

        return next(_in_most([lines(self._texts) - lines(each.texts) for each in variants]), None)

    def _told_apart(self, card: Card, variants: list[Variant]) -> int | None:
        """The line with a word that stands for this card alone."""
        for word in _in_most([each.lost for each in variants]):
            instead = [each for each in variants if word in each.lost]
            if not self._is_copied(word, card, instead):
                place = next(n for n, each in enumerate(self._texts) if word in _counted([each]))
                if len({each.texts[place : place + 1] for each in instead}) < TELLING:
                    continue
                if word[1].isdigit() and not self._alone:
                    continue
            # A verdict on a hand changes with its other cards too, and a clue with the guess.
            rest = (
                game
                for other in self._cards
                if other is not card
                for _, game in self._others.instead(other, self._seat, staying=card)
            )
            games = chain(self._others.other_guesses(card), rest)
            if not any(self._replaces(word, self._told(game)) for game in games):
                return word[0]
        return None

    def _is_copied(self, word: Word, card: Card, variants: list[Variant]) -> bool:
        """Whether it is one of the card's fields, and other cards have theirs said in its place."""
        return any(
            all((word[0], str(each.fields.get(name))) in _counted(each.texts) for each in variants)
            and len({str(each.fields.get(name)) for each in variants} - {word[1]}) > 1
            for name, value in self._real.fields(card).items()
            if str(value) == word[1]
        )

    def _replaces(self, word: Word, told: tuple[Text, ...]) -> bool:
        return len(told) >= len(self._texts) and _counted(told)[word] < self._words[word]


def _has(text: str, name: str) -> bool:
    """A name as short as "A" must be in the same case, or it would be found in any sentence."""
    flags = re.IGNORECASE if len(name) > 2 else 0
    return bool(re.search(rf"(?<!\w){re.escape(name)}(?!\w)", text, flags))


def _in_most(groups: Sequence[Iterable[T]]) -> Iterator[T]:
    times = Counter(each for group in groups for each in group)
    return (each for each, count in times.items() if 2 * count > len(groups))
