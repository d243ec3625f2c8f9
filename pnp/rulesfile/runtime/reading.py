"""The rules read every card through here, so it is known which hidden ones a step has looked at.

Text that comes from a hidden card is a `Quote`, and stays one however it is put together. What a
viewer is then told of it is decided by `veiled`.
"""

from collections.abc import Callable
from typing import Any, NamedTuple

from pnp.rulesfile.language.program import Machine
from pnp.rulesfile.language.quotes import VEIL, Quote, Secret, derived, joined, quote
from pnp.rulesfile.language.values import FIXED, SLOT, Mistake, unfolded
from pnp.rulesfile.runtime.cards import Cards
from pnp.rulesfile.runtime.pieces import EVERYONE, Card, Design, Now, Player, bit

_NAMING = "id", "name", "title"


class Origin(NamedTuple):
    """Where a stretch of text came from."""

    card: Card
    known: int  # to whom, at the time
    naming: bool  # it says which card this is, and is not just a detail such as its suit


def hidden(card: Card) -> str:
    """What a card is called to someone who does not know it."""
    return "a hidden die" if card.slots else "a hidden card"


class Reader:
    def __init__(self, machine: Machine, now: Now, cards: Cards) -> None:
        self._machine, self._meter, self._now = machine, machine.meter, now
        self.cards = cards  # of the position that is being played on
        self.looked: dict[Card, int] = {}  # the hidden cards read, and who knew each
        self.unshuffled: set[Card] = set()  # those of them that have not been shuffled since
        self.moments: dict[int, None] = {}  # how long the meter's trail was at those times

    def restart(self) -> None:
        if self.looked:
            self.looked, self.unshuffled, self.moments = {}, set(), {}

    def look(self, card: Card) -> int:
        """Note that the rules have looked at this card, and give those who know it."""
        if (known := self.cards.known[card.index]) != EVERYONE:
            self.looked[card] = self.looked.get(card, known) & known
            self.unshuffled.add(card)
            self.moments[len(self._meter.trail)] = None
        return known

    def peek(self, owner: Any, attribute: str) -> Any:
        """A fixed attribute, which is only to be compared."""
        if type(owner) is Card and self.cards.known[owner.index] != EVERYONE:
            self.look(owner)
        return getattr(owner, attribute)

    def read(self, owner: Any, attribute: str) -> Any:
        """A fixed attribute."""
        if type(owner) is not Card or self.cards.known[owner.index] == EVERYONE:
            return getattr(owner, attribute)
        self.look(owner)
        if isinstance(value := getattr(owner, attribute), str):
            return self._quoted(owner, value, attribute[len(FIXED) :] in _NAMING)
        return value

    def field(self, card: Card, name: str, value: Any) -> Any:
        """`value`, which is this field of the card."""
        if self.cards.known[card.index] == EVERYONE:
            return value
        self.look(card)
        return self._quoted(card, value, name in _NAMING) if isinstance(value, str) else value

    def get(self, owner: Any, name: str) -> Any:
        """An attribute that changes on some things and not on others."""
        value = self._attribute(owner, name)
        return self.field(owner, name, value) if type(owner) is Card else value

    def _attribute(self, owner: Any, name: str) -> Any:
        slot = getattr(owner, SLOT + name, None)
        return getattr(owner, FIXED + name) if slot is None else self._now.values[slot]

    def name(self, card: Card) -> str:
        self.look(card)
        return self._quoted(card, str(card), True, hidden(card))

    def written(self, owner: Any, name: str, spec: str, said: bool) -> Any:
        """`{owner.name:spec}`. What is only `said` is not there for the rules to act on."""
        return self._written(owner, name, self._attribute(owner, name), spec, said)

    def written_entry(self, owner: Any, key: Any, spec: str, said: bool) -> Any:
        """Likewise `{owner[key]:spec}`."""
        entry = self._machine.lookups.entry(owner.design if type(owner) is Card else owner, key)
        if type(entry) is Design:  # as in components.cards[card.id]
            entry = derived(str(entry), key) if type(key) is Quote else entry
        return self._written(owner, key, entry, spec, said)

    def _written(self, owner: Any, name: Any, value: Any, spec: str, said: bool) -> Any:
        if type(owner) is not Card:
            return self._meter.formatted(value, spec) if spec else value
        if not said:
            self.look(owner)
        return self._quoted(owner, self._meter.formatted(value, spec), name in _NAMING, said=said)

    def _quoted(
        self, card: Card, text: str, naming: bool, veil: str = VEIL, said: bool = False
    ) -> str:
        if (known := self.cards.known[card.index]) == EVERYONE:
            return text
        self._meter.pay(4 + len(text) // 8)
        self.cards.quoted |= not said
        return quote(Secret(text, (Origin(card, known, naming),), veil))

    def offered(self, value: Any, player: Player) -> Any:
        """An option or a verb. Choosing it says it aloud, but for any card named within it."""
        if type(value) is tuple and Quote in map(type, value):
            return tuple(self.offered(part, player) for part in value)
        if type(value) is not Quote:
            return value
        if self._names_unknown(value, bit(player.seat)):
            raise Mistake(
                f"This choice would name a card that {player} does not know.",
                "Offer the card itself, to be chosen blind, or first show(card, player).",
            )
        is_field = len(value.parts) == 1 and getattr(value.parts[0], "veil", "") == VEIL
        return str(value) if is_field else told(value)

    def _names_unknown(self, text: Quote, viewers: int) -> bool:
        known = self.cards.known
        naming = (each for each in text.origins if each.naming)
        return any(viewers & ~(each.known | known[each.card.index]) for each in naming)

    def publish(self, value: Any, name: str) -> None:
        """Refuse a value that all can see, if its text names a card that they do not all know."""

        def check(text: Any) -> None:
            if type(text) is Quote:
                if self._names_unknown(text, EVERYONE):
                    raise Mistake(
                        f"'{name}' names a hidden card, and everyone can see it.",
                        "Keep the card itself there, and not its name. Or first show(card).",
                        "kept-secret",
                    )
                # It stays told, though the card is later shuffled away.
                text.parts, text.origins = (str(text),), ()

        unfolded(self._meter.flat(value), check)


def told(value: Any) -> Any:
    """A value as it is put where all can see it. Only the names of cards are still secret."""
    if type(value) is not Quote:
        return value
    return joined(
        part
        if isinstance(part, str)
        else quote(part)
        if any(each.naming for each in part.origins)
        else part.text
        for part in value.parts
    )


def veiled(value: Any, knows: Callable[[Card], bool], viewer: int | None) -> Any:
    """Text, or a tuple with text in it, as `viewer` may be told it."""
    if type(value) is tuple:
        return tuple(veiled(part, knows, viewer) for part in value)
    if type(value) is not Quote:
        return value

    def shown(part: Secret) -> str:
        hiding = viewer is not None and any(
            not (each.known & bit(viewer) or knows(each.card)) for each in part.origins
        )
        return part.veil if hiding else part.text

    return "".join(part if isinstance(part, str) else shown(part) for part in value.parts)
