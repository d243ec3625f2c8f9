"""Keeps the rules' own words from naming a card to someone who does not know it.

A card's face in other words or numbers is veiled, as its name is. A fact that a test or a total
gives is the designer's to announce, unless it comes to the same as the name: that is refused.
"""

import re
from collections.abc import Collection, Iterator, Sequence
from typing import Any, NamedTuple

from pnp.engine import ONLOOKER
from pnp.rulesfile.language.flow import Flow, Given, Visible
from pnp.rulesfile.language.program import Machine
from pnp.rulesfile.language.quotes import Quote, Secret, quote
from pnp.rulesfile.language.taints import (
    COPY,
    FACT,
    MATCH,
    QUOTE,
    SEARCH,
    TALLY,
    VEILED,
    Route,
    Taint,
)
from pnp.rulesfile.language.values import CHANGEABLE, Call, Mistake, leak
from pnp.rulesfile.runtime import events
from pnp.rulesfile.runtime.pieces import EVERYONE, Card, Design, Pile, Player, bit
from pnp.rulesfile.runtime.position_data import PositionData
from pnp.rulesfile.runtime.reading import Hidden, Look, Origin, Reader, veiled

_WORDLESS = frozenset({Card, Pile, Player, *CHANGEABLE})


class Suspect(NamedTuple):
    """Text that names a card. It is let pass if the card is shown before anyone could profit."""

    look: Look
    hearers: int
    line: int


class Wording:
    def __init__(self, machine: Machine, flow: Flow, reader: Reader) -> None:
        self._meter, self._flow, self._reader = machine.meter, flow, reader
        self._suspects: list[Suspect] = []
        self._said: list[events.Seen] = []  # in this step
        self._mixed: set[Card] = set()  # since then

    @property
    def _state(self) -> PositionData:
        return self._reader.state

    def resume(self, suspects: Sequence[Suspect]) -> None:
        self._suspects, self._mixed, self._said = [*suspects], set(), []

    def is_busy(self) -> bool:
        return bool(self._suspects or self._said)

    # Veiling.

    def worded(self, start: int, value: Any) -> Any:
        """Veil a value that is about to be put into text, if it is a copy of a hidden field."""
        if not (sources := self._flow.take(start)):
            return value
        taints = self._flow.taints
        taint = taints.of(sources, value=value)
        if type(value) is Card:  # it veils itself, and does not show how it was picked
            if self._reader.is_remembered(value, sources):
                value = value.design
            taint = taints.of([taint], TALLY)
        elif taint.matched and not any(self._texts(value)) and not taint.copied:
            taint = taints.of([taint], TALLY, value)  # it has no name to give
        elif taint.copied:
            value = self.veil(value, taint)
            taint = taints.of([taint], VEILED, taint.value)
        self._flow.reads.append(taint)
        return value

    def looked_up(self, start: int, value: Any) -> Any:
        """An entry of a constant. Text is veiled at once, as it may become an option."""
        return self.worded(start, value) if type(value) is str else value

    def veil(self, value: Any, taint: Taint) -> Any:
        """The value, or if it is a copy of a hidden field, its text as a `Quote`."""
        if not (taint.copied and self.has_words(value)):
            return value
        # One of a list of ranks rests on the whole list, but comes from the cards of that rank.
        leaves = self._flow.taints.leaves([taint], skip_told=False)
        equal = {e for e, by, _ in leaves if by < VEILED and e.copied and self._reads_as(e, value)}
        copies = [each for each in self._reader.hidden([taint]) if each[1] < VEILED]
        copies = [each for each in copies if each[0] in equal or not equal]
        if not copies or (self._state.seen(value) and all(e[1] == QUOTE for e in copies)):
            return value
        label = type(value) is str and not equal
        origins = {
            Origin(e.card, ~unaware, label and self._reader.identifies(e)): None
            for e, _, unaware in copies
        }
        self._state.cards.quoted = True
        text = self._meter.text(value)
        return quote(Secret(str(text), (*origins, *getattr(text, "origins", ()))))

    def _reads_as(self, look: Look, value: Any) -> bool:
        read = self._state.get(look.card, "face") if look.card.slots else look.on(look.card)
        return isinstance(value, str | int | float) and value == read

    def has_words(self, value: Any) -> bool:
        return any(type(each) not in _WORDLESS for _, each in self._flow.within(value))

    def hear(self, seen: events.Seen) -> None:
        """Keep the record of who knew each card in a line just said, for `catch_up`."""
        self._said += [seen] if seen else []

    def catch_up(self, cards: Collection[Card] | None = None) -> None:
        """Lift the veil on these cards, or all, for those who saw them later in the same step."""
        known = self._state.cards.known
        for seen in self._said:
            due = seen.keys() - self._mixed
            for card in due if cards is None else due.intersection(cards):
                seen[card] |= known[card.index]
        self._mixed.update(cards if cards and self._said else ())
        self._meter.pay(len(self._said))

    def fail(self, said: Any) -> None:
        """Raise a failed `assert`. In a narrated game, its message is veiled too."""
        text, state = self._meter.text(said), self._reader.cards
        if type(text) is Quote and self._reader.tracking and events.Said in self._state.wanted:
            text = veiled(text, lambda card: state.known[card.index] == EVERYONE, ONLOOKER)
        message = f"This assertion failed: {text.rstrip('.')}."
        raise Mistake(message, "Mend the rule or the content that led here.")

    # What is said and asked.

    def say(self, values: dict[str, Any], given: Given, line: int) -> None:
        to: Any = values.get("to")
        whispered = type(to) is Player
        if "text" in values:
            self._speak(
                values, "text", given, bit(to.seat) if whispered else EVERYONE, line, whispered
            )

    def ask(
        self, players: Sequence[Player], values: dict[str, Any], given: Given, line: int
    ) -> None:
        hearers = sum(bit(player.seat) for player in players)
        if isinstance(values.get("prompt"), str):
            self._speak(values, "prompt", given, hearers, line)
        for name in given.keys() - {"prompt"}:
            taint = given[name]
            if name in ("options", "verb") and (taint.copied or taint.matched):
                self._offer(
                    values[name], [*self._reader.hidden([taint], hearers)], players[0], line
                )
            self._flow.taints.tell(taint, hearers)

    def _offer(self, value: Any, hidden: Sequence[Hidden], player: Player, line: int) -> None:
        """Refuse options that name a hidden card: veiled, they could not be told apart."""
        copied = any(route < FACT for _, route, _ in hidden)
        if copied and self._state.strict and self.has_words(value):
            raise leak(
                "named-secret",
                f"This choice would name a card that {player} does not know.",
                "Offer the card itself, to be chosen blind, or first show(card, player).",
                line,
            )
        self._suspect(value, hidden, (MATCH, SEARCH), line)

    def _speak(
        self,
        values: dict[str, Any],
        name: str,
        given: Given,
        hearers: int,
        line: int,
        whispered: bool = False,
    ) -> None:
        """Veil the argument `name`, note any card that it names, and tell it to `hearers`."""
        flow, reader, taint = self._flow, self._reader, given.get(name)
        if taint and type(values[name]) is not Call:
            values[name] = self.veil(values[name], taint)
        hidden = [*reader.hidden([taint], hearers)] if taint and taint.matched else []
        for branch in flow.branches(seen=True):
            deciding = [*reader.hidden([branch], hearers, skip_told=type(branch) is not Visible)]
            looked_up = (each for each in deciding if each[1] < FACT and name == "text")
            self._suspects += [Suspect(look, viewers, line) for look, _, viewers in looked_up]
            hidden += deciding
        # A private yes or no is a rule of many games, whatever words it is put in.
        self._suspect(values[name], hidden, (SEARCH,) if whispered else (MATCH, SEARCH), line)
        if taint:
            flow.taints.tell(taint, hearers, copies=False)

    def publish(self, value: Any, taint: Taint) -> None:
        """A detail of a card may be put where all can see it, but not its name."""
        if taint.copied or taint.matched:
            line = taint.line or taint.sources[0].line
            self._suspect(
                value, [*self._reader.hidden([taint])], (COPY, QUOTE, VEILED, MATCH, SEARCH), line
            )

    # Names.

    def _suspect(
        self,
        value: Any,
        hidden: Sequence[Hidden],
        routes: Collection[Route],
        line: int,
    ) -> None:
        """Note each card that the value rests on by one of these routes, and has the name of."""
        looks = [each for each in hidden if each[1] in routes]
        text = "\n".join(self._texts(value)) if looks else ""
        for look, route, viewers in looks if text else ():
            self._meter.pay(1 + len(text) // 32)
            if not _is_named(look.card, text) or _is_named(look.card, self._chosen()):
                continue
            if route < MATCH or not self._has_known_copy(look.card, viewers):
                self._suspects.append(Suspect(look, viewers, line))

    def _has_known_copy(self, card: Card, viewers: int) -> bool:
        """Whether they know another copy of it, which the text may be about."""
        cards = self._state.cards
        self._meter.pay(len(cards.known) // 8)
        copies = (each for pile in cards.piles for each in pile if each.design is card.design)
        return any(not viewers & ~cards.known[each.index] for each in copies)

    def _texts(self, value: Any) -> Iterator[str]:
        """The text in a value, without the veiled parts of any `Quote`."""
        for _, each in self._flow.within(tuple(value) if type(value) is Call else value):
            if isinstance(each, str):
                yield from (
                    part for part in getattr(each, "parts", [each]) if isinstance(part, str)
                )
            elif type(each) is Design:
                yield each.id

    def _chosen(self) -> str:
        """What has been chosen in words in this game. A guess may be said back."""
        answers, texts = self._state.answers, list[str]()
        while answers:
            answer, answers = answers
            texts += self._texts(answer)
        return "\n".join(texts)

    def settle(self, asked: int | None) -> list[Suspect]:
        """Refuse a suspect that the seat `asked` heard, or any at the end. Return the rest."""
        self.catch_up()
        left: dict[Suspect, None] = {}
        for suspect in self._suspects if self._state.strict else ():
            seats = suspect.hearers & bit(self._state.players) - bit(0)
            for look, _, viewers in self._reader.hidden([suspect.look], seats):
                if asked is None or viewers & bit(asked):
                    raise leak(
                        "named-secret",
                        f"This text tells which {'die' if look.card.slots else 'card'} is hidden.",
                        "To announce it, first show(card). To keep it secret, write it straight "
                        'from the card, as in f"{card}", or give just a yes or a no.',
                        suspect.line,
                    )
                left[suspect] = None
        return [*left]


def _is_named(card: Card, text: str) -> bool:
    """A name as short as "A" must be in the same case, or it would be found in any sentence."""
    design = card.design
    names = {str(design.fields.get("name", "")), design.id}
    return not card.slots and any(
        has_word(text, name, re.IGNORECASE if len(name) > 2 else 0)
        for name in names
        if re.search(r"[^\W\d]", name)
    )


def has_word(text: str, word: str, flags: int = 0) -> bool:
    return bool(re.search(rf"(?<!\w){re.escape(word)}(?!\w)", text, flags))
