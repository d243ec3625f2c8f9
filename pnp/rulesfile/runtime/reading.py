"""The rules read every card through here, so it is known which hidden ones a step has looked at.

Text that comes from a hidden card is a `Quote`, and stays one however it is put together. What a
viewer is then told of it is decided by `veiled`.
"""

from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from typing import Any, NamedTuple

from pnp.content.yes_no import YesNo
from pnp.rulesfile.language.flow import Flow
from pnp.rulesfile.language.program import Machine
from pnp.rulesfile.language.quotes import VEIL, Quote, Secret, derived, joined, quote
from pnp.rulesfile.language.taints import COPY, FACT, QUOTE, TALLY, Leaf, Route, Taint
from pnp.rulesfile.language.values import (
    FIXED,
    SLOT,
    FixedDict,
    FixedList,
    FixedSet,
    Set,
    leak,
    unfolded,
)
from pnp.rulesfile.runtime.cards import Cards
from pnp.rulesfile.runtime.pieces import EVERYONE, Card, Design, Now, bit
from pnp.rulesfile.runtime.position_data import PositionData

_ID = FIXED + "id"
_NAMING = "id", "name", "title"


Key = tuple[Card, str, Route]


class Origin(NamedTuple):
    """Where a stretch of text came from."""

    card: Card
    known: int  # to whom, at the time
    naming: bool  # it says which card this is, and is not just a detail such as its suit


def hidden(card: Card) -> str:
    """What a card is called to someone who does not know it."""
    return "a hidden die" if card.slots else "a hidden card"


class Look(Leaf):
    """A reading of one attribute of a card, with those who knew the card then."""

    def __init__(self, key: Key, known: int) -> None:
        self.card, self.attribute, self.route = self.key = key
        self.known, self.copied = known, self.route < FACT

    def on(self, card: Card) -> Any:
        """What it would have read on this card."""
        return card.design.printed.get(self.attribute)


class Held(Leaf):
    """Marks a value that held a card while that was shuffled, with who knew the card before."""

    route, copied = COPY, False

    def __init__(self, card: Card, known: int) -> None:
        self.card, self.known = card, known


Hidden = tuple[Look, Route, int]  # with those who do not know what it read


class Reader:
    state: PositionData

    def __init__(self, machine: Machine, now: Now, cards: Cards, flow: Flow) -> None:
        self._machine, self._meter, self._now, self._flow = machine, machine.meter, now, flow
        self.cards = cards  # of the position that is being played on
        self.tracking = False  # a view's cards are guesses, so its reads need not be followed
        self.looks: dict[Key, Look] = {}  # at cards that have not been shuffled since
        self.looked: dict[Card, int] = {}  # the hidden cards read in this step, and who knew each
        self.first_look = 0  # how long the meter's trail was then
        # The cards that were held through a shuffle, and the id of whatever each has gone into.
        self.shuffled: dict[Card, set[int]] = {}
        self._picked: Collection[Card] = ()

    def resume(self, state: PositionData, looks: dict[Key, Look] | None, answer: Any) -> None:
        """Begin a step. If nothing rests on earlier `looks`, those that are here will serve."""
        self.state, self.looked = state, {}
        self.looks = self.looks if looks is None else {**looks}
        # A card that all know may just have been picked from a hand, to be laid face down.
        known, where = self.cards.known, self.cards.where
        parts = answer if type(answer) is tuple else (answer,)
        self._picked = [
            c for c in parts if type(c) is Card and known[c.index] & ~where[c.index].viewers
        ]

    def look(self, card: Card, route: Route | None = COPY, attribute: str = _ID) -> None:
        """Note that the rules have looked at this card: with no `route`, only at where it lies."""
        known = self.cards.known[card.index]
        if not self.tracking or (known == EVERYONE and card not in self._picked):
            return
        if known != EVERYONE:
            if not (looked := self.looked):
                self.first_look = len(self._meter.trail)
            looked[card] = looked.get(card, known) & known
        if route is not None:
            look = self.looks.get(key := (card, attribute, route))
            known = 0 if card in self._picked else known
            if look is None or look.known & ~known:
                look = self.looks[key] = Look(key, known)
            self._flow.reads.append(look)

    def is_remembered(self, card: Card, reads: Sequence[Taint]) -> bool:
        """Whether the value read last holds a card that all knew before it was shuffled."""
        if card.slots or not (card in self.shuffled and reads and reads[-1].value is card):
            return False
        leaves = self._flow.taints.leaves(reads[-1:], skip_told=False)
        held = (leaf for leaf, route, _ in leaves if type(leaf) is Held and route == COPY)
        return any(each.card is card and each.known == EVERYONE for each in held)

    def _may_be_secret(self, card: Card) -> bool:
        if self.cards.known[card.index] == EVERYONE:
            return bool(self._picked)
        return card not in self.shuffled or not self.is_remembered(card, self._flow.reads)

    def sought(self, card: Card, among: Any) -> None:
        """Note a search for this card. Only in a constant does that depend on its face."""
        if self.tracking:
            if isinstance(among, FixedList | FixedDict | FixedSet):
                self.look(card)
            elif card in self.shuffled and id(among) not in self.shuffled[card]:
                self.look(card, FACT)
            elif isinstance(among, dict | Set):
                self.look(card, None)

    def forget(self, cards: Collection[Card]) -> None:
        """Close the looks at these cards: seeing one later no longer tells what was read."""
        for look in [each for each in self.looks.values() if each.card in cards]:
            self._flow.taints.told[self.looks.pop(look.key)] = self.cards.known[look.card.index]

    def hidden(
        self, taints: Iterable[Taint], viewers: int = EVERYONE, skip_told: bool = True
    ) -> Iterator[Hidden]:
        """Each look that these rest on, its route, and those of `viewers` who do not know it."""
        known, told = self.cards.known, self._flow.taints.told
        for look, route, untold in self._flow.taints.leaves(taints, viewers, skip_told):
            if type(look) is Look:
                current = self.looks.get(look.key) is look
                since = known[look.card.index] if current else told.get(look, 0)
                untold &= ~(look.known | since)
                if untold and not (current and self._is_evident(look)):
                    yield look, route, untold

    def _is_evident(self, look: Look) -> bool:
        """Whether any card that it may be would read the same, as the tier of a deck does."""
        read, own = look.on(look.card), self.cards.piles[self.cards.where[look.card.index].index]
        alike = (look.on(each) == read for each in self.cards.mixed_with(look.card, own))
        if read is None or not all(alike):
            return False
        self._meter.pay(len(self.cards.known) // 8)
        return all(look.on(each) == read for each in self.cards.mixed_with(look.card))

    def tallied(self, start: int, value: Any, adding: bool) -> Any:
        """A count, or the result of `adding` a field, over cards taken one by one."""
        reads = self._flow.reads
        looks = [each for each in reads[start:] if type(each) is Look and not each.card.slots]
        only = looks[0] if adding and len(looks) == 1 else None
        if only and value == only.on(only.card) and self.identifies(only):
            return value  # the total of one card would name it
        if looks and self._are_whole_pools({look.card for look in looks}):
            reads[start:] = [e for e in reads[start:] if type(e) is not Look or e.card.slots]
        return self._flow.fact(start, value, TALLY)

    def identifies(self, look: Look) -> bool:
        """Whether no other kind of card would have read the same."""
        design, read = look.card.design, look.on(look.card)
        self._meter.pay(len(self.cards.known) // 8)
        cards = (card for pile in self.cards.piles for card in pile if card.design is not design)
        return not any(c.design.component == design.component and look.on(c) == read for c in cards)

    def _are_whole_pools(self, cards: set[Card]) -> bool:
        """Whether these are all that were mixed together, so any deal gives the same total."""
        self._meter.pay(len(pools := self.cards.pools) // 16)
        one_of_each = {pools[card.index]: card for card in cards}.values()
        return all(cards.issuperset(self.cards.mixed_with(card)) for card in one_of_each)

    def peek(self, owner: Any, attribute: str) -> Any:
        """Read a fixed attribute that is only to be compared, and so needs no `Quote`."""
        if type(owner) is Card and self._may_be_secret(owner):
            self.look(owner, COPY, attribute)
        return getattr(owner, attribute)

    def read(self, owner: Any, attribute: str) -> Any:
        """Read a fixed attribute."""
        if type(owner) is Card and self._may_be_secret(owner):
            return self.field(owner, attribute[len(FIXED) :], getattr(owner, attribute))
        return getattr(owner, attribute)

    def field(self, card: Card, name: str, value: Any) -> Any:
        """Note a read of this field, and return its `value`, as a `Quote` if it is hidden text."""
        # A `No` is not quoted, which would make it true.
        hiding = self.cards.known[card.index] != EVERYONE and self.tracking
        quoting = hiding and isinstance(value, str) and type(value) is not YesNo
        self.look(card, QUOTE if quoting else COPY, FIXED + name)
        return self._quoted(card, value, name in _NAMING) if quoting else value

    def get(self, owner: Any, name: str) -> Any:
        """Read an attribute that changes on some things and not on others."""
        slot = getattr(owner, SLOT + name, None)
        value = getattr(owner, FIXED + name) if slot is None else self._now.values[slot]
        return self.field(owner, name, value) if self.tracking and type(owner) is Card else value

    def name(self, card: Card) -> str:
        self.look(card, QUOTE)
        return self._quoted(card, str(card), True, hidden(card))

    def written(self, owner: Any, name: str, spec: str, said: bool) -> Any:
        """`{owner.name:spec}`. What is only `said` is not there for the rules to act on."""
        slot = getattr(owner, SLOT + name, None)
        value = getattr(owner, FIXED + name) if slot is None else self._now.values[slot]
        return self._written(owner, name, value, spec, said)

    def written_entry(self, owner: Any, key: Any, spec: str, said: bool) -> Any:
        """Likewise `{owner[key]:spec}`."""
        entry = self._machine.lookups.entry(owner.design if type(owner) is Card else owner, key)
        if type(entry) is Design:  # as in components.cards[card.id]
            entry = derived(str(entry), key) if type(key) is Quote else entry
        return self._written(owner, key, entry, spec, said)

    def _written(self, owner: Any, name: Any, value: Any, spec: str, said: bool) -> Any:
        if type(owner) is not Card:
            return self._meter.formatted(value, spec) if spec else value
        if self.is_remembered(owner, self._flow.reads):
            return self._meter.formatted(value, spec)
        if not said:
            self.look(owner, QUOTE, f"{FIXED}{name}")
        return self._quoted(owner, self._meter.formatted(value, spec), name in _NAMING, said=said)

    def _quoted(
        self, card: Card, text: str, naming: bool, veil: str = VEIL, said: bool = False
    ) -> str:
        if (known := self.cards.known[card.index]) == EVERYONE:
            return text
        self._meter.pay(4 + len(text) // 8)
        self.cards.quoted |= not said
        return quote(Secret(text, (Origin(card, known, naming),), veil))

    def offered(self, value: Any) -> Any:
        """An option or a verb. Choosing it says it aloud, but for any card named within it."""
        if type(value) is tuple and Quote in map(type, value):
            return tuple(map(self.offered, value))
        if type(value) is not Quote:
            return value
        is_field = any(value in each.card.design.fields.values() for each in value.origins)
        is_field = is_field and getattr(value.parts[0], "veil", "") == VEIL
        return str(value) if is_field else told(value)

    def publish(self, value: Any, name: str) -> None:
        """Refuse a value that all can see, if its text names a card that they do not all know."""

        def check(text: Any) -> None:
            if type(text) is Quote:
                known, naming = self.cards.known, (each for each in text.origins if each.naming)
                if any(each.known | known[each.card.index] != EVERYONE for each in naming):
                    raise leak(
                        "kept-secret",
                        f"'{name}' names a hidden card, and everyone can see it.",
                        "Keep the card itself there, and not its name. Or first show(card).",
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
