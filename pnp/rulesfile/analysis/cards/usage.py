"""What the bots do with each card in ordinary games.

A *use* is one thing that a player may choose a card for, such as buying it or reserving it. It is
named by the word that leads the option, or else by the choice's verb or prompt.
"""

import re
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Mapping
from functools import lru_cache
from typing import Any, NamedTuple

from pnp.playtest.tally import Notes
from pnp.rulesfile.runtime.pieces import Card, Design, Pile, Player
from pnp.rulesfile.runtime.position import Position
from pnp.rulesfile.runtime.position_data import Choice

Id = tuple[str, str]  # of a component, and of an item

_LONGEST_LABEL = 40
_UNPROMPTED = "choose"


class Option(NamedTuple):
    """What an action does with a card."""

    design: Design
    use: str
    card: Card | None  # the copy, if the rules offer one


def id_of(design: Design) -> Id:
    return design.component, design.id


@lru_cache(256)
def label(words: str) -> str:
    """A prompt without its numbers, so that one question has one name."""
    return re.sub(r"\d+", "N", words).strip()[:_LONGEST_LABEL]


def aside(use: str) -> str:
    """A use, as it is slipped into a sentence."""
    return "" if use == _UNPROMPTED else f" (“{use}”)"


def cards_by_name(engine: Any) -> dict[str, Design]:
    """For rules that offer a card's id or name in place of the card."""
    decks = (id for id, component in engine.game.components.items() if component.kind == "card")
    designs = (design for id in decks for design in engine.compiled.components[id])
    return {name: design for design in designs for name in (design.id, design.name)}


def card_options(state: Position, by_name: Mapping[str, Design]) -> dict[Choice, Option]:
    """The actions that pick a card which the chooser can see. Of several, the first counts."""
    asked, options = label(state.verb or state.prompt) or _UNPROMPTED, {}
    for action, option in state.offer.items():
        use = asked
        for place, part in enumerate(option if type(option) is tuple else (option,)):
            piece = _piece(state, part, by_name)
            if type(piece) is Card:
                options[action] = Option(piece.design, use, piece)
            elif type(piece) is Design:
                options[action] = Option(piece, use, None)
            else:
                use = label(part) if type(part) is str and not place else use
                continue
            break
    return options


def _piece(state: Position, part: Any, by_name: Mapping[str, Design]) -> Card | Design | None:
    """The card that part of an option stands for: a card, its name, or a pile of its copies."""
    if type(part) is Pile:
        cards = state.piles[part.index]
        known = all(state.knows(state.player, card) for card in cards)
        return cards[0] if known and len({card.design for card in cards}) == 1 else None
    if type(part) is Card:
        return part if state.knows(state.player, part) else None
    return by_name.get(part) if type(part) is str else part if type(part) is Design else None


class _Pending(NamedTuple):
    """A choice whose result is to be seen at the chooser's next."""

    use: str
    lead: Callable[[Position], int]  # of the chooser in the chosen card
    before: int


class Usage:
    """Watches the choices of one game."""

    def __init__(self, by_name: Mapping[str, Design]) -> None:
        self._by_name = by_name
        self._copies: dict[Design, list[Card]] = defaultdict(list)
        self._shown: dict[tuple[Design, str], None] = {}  # on offer, or lying beside those that are
        self._offered: Counter[tuple[Design, str]] = Counter()
        self._chosen: Counter[tuple[Design, str]] = Counter()
        self._pending: dict[int, _Pending] = {}
        self._gains: list[tuple[str, int]] = []

    def see_choice(self, state: Position, action: Choice) -> Option | None:
        """Gives what the action does with a card, if anything."""
        self._settle(state, state.player)
        options = card_options(state, self._by_name)
        offered = dict.fromkeys(option[:2] for option in options.values())
        self._offered.update(offered.keys())
        self._shown |= offered
        where = state.cards.where
        markets = {(where[card.index], use): None for _, use, card in options.values() if card}
        for pile, use in markets:
            for card in () if pile.owner else state.piles[pile.index]:
                if state.knows(state.player, card):
                    self._shown[card.design, use] = None
        if chosen := options.get(action):
            self._chosen[chosen[:2]] += 1
            self._pending[state.player] = self._watch(state, chosen, offered)
        return chosen

    def _watch(
        self, state: Position, chosen: Option, offered: Iterable[tuple[Design, str]]
    ) -> _Pending:
        """How to tell whether a choice gets the player its card, or only spends or harms one.

        Buying and drafting leave the chooser further ahead of their rivals in the chosen card than
        in one that they declined. So, by fiat, does using one that is nobody's. A rival's card,
        or one that is only named, is got only by taking it.
        """
        seat, (design, use, card) = state.player, chosen
        owner = state.cards.where[card.index].owner if card else None
        theirs = isinstance(owner, Player) and owner.seat != seat
        declined = next((d for d, its in offered if its == use and d is not design), None)

        def lead(now: Position) -> int:
            if theirs:
                return self._owned(now, seat, design)[0]
            return self._gap(now, seat, design, declined)

        mine, _ = self._owned(state, seat, design)
        named = card is None and bool(self._copies[design])  # as in a guess
        nobodys = not (theirs or mine or named)
        return _Pending(use, lead, lead(state) - nobodys)

    def _settle(self, state: Position, seat: int) -> None:
        if pending := self._pending.pop(seat, None):
            self._gains.append((pending.use, pending.lead(state) - pending.before))

    def _gap(self, state: Position, seat: int, chosen: Design, declined: Design | None) -> int:
        (mine, theirs), (my_other, their_other) = (
            self._owned(state, seat, design) for design in (chosen, declined)
        )
        return (mine - theirs) - (my_other - their_other)

    def _owned(self, state: Position, seat: int, design: Design | None) -> tuple[int, int]:
        """The copies that this seat has, and those that its rivals have."""
        if not self._copies:
            for card in state.setup.cards:
                self._copies[card.design].append(card)
        copies = self._copies[design] if design else ()
        owners = (state.cards.where[card.index].owner for card in copies)
        seats = [owner.seat for owner in owners if isinstance(owner, Player)]
        return seats.count(seat), len(seats) - seats.count(seat)

    def finish(self, state: Position, notes: Notes) -> None:
        for seat in list(self._pending):
            self._settle(state, seat)
        for use, gain in self._gains:
            notes.add(("gains the card", use), gain)
        for (design, use), times in self._chosen.items():
            notes.add(("choices", use), times / state.players, out_of=0)
            notes.count(("uses", design.component), use)
        for key in self._shown:
            id, use = id_of(key[0]), key[1]
            notes.add(("ever offered", id, use), key in self._offered)
            notes.add(("ever chosen", id, use), key in self._chosen)
        for key, times in self._offered.items():
            for noted_as in ("chosen", id_of(key[0])), ("chosen", id_of(key[0]), key[1]):
                notes.add(noted_as, self._chosen[key], out_of=times)
