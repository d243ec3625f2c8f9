"""What a blind draw is worth. The shuffle is a randomised trial that every game runs by itself."""

from collections import Counter, defaultdict
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import Any

from pnp.playtest.tally import Notes
from pnp.rulesfile.analysis.cards.usage import id_of
from pnp.rulesfile.runtime import events
from pnp.rulesfile.runtime.pieces import Card, Design, Pile, Player
from pnp.rulesfile.runtime.setup import Setup

DRAWN, OWN_DECK, TURNED_UP = "drawn", "own deck", "turned up"


@dataclass
class _Draw:
    card: Card
    kind: str | None  # `None` if it left the shuffle in some other way
    seat: int | None  # whose luck it is
    chances: Sequence[float]  # each seat's, before it


@dataclass
class _Shuffle:
    cards: list[Card]
    draws: list[_Draw] = field(default_factory=list)


class Draws:
    """Follows one game's events. Keep `chances` at each seat's chance of winning so far."""

    EVENTS = events.Turn, events.Shuffled, events.Moved, events.Shown

    def __init__(self, setup: Setup, chances: Sequence[float]) -> None:
        self.chances = chances
        self._mover: int | None = None
        self._where = dict(zip(setup.cards, setup.dealt.where, strict=True))
        self._shuffles: list[_Shuffle] = []
        self._unseen: dict[Card, _Shuffle] = {}
        self._unclaimed: dict[Card, _Draw] = {}  # turned up, and not yet any player's

    def hear(self, event: Any) -> None:
        match event:
            case events.Turn():
                self._mover = event.seat if event.announced else None
            case events.Shuffled():
                self._shuffle(event.pile, event.refill)
            case events.Shown():
                for card in event.cards:
                    self._leave(card, None, None)
            case events.Moved():
                for card in event.cards:
                    self._move(card, event.source, event.target, event.drawn)

    def offered(self, card: Card) -> None:
        """Whoever takes it now will have chosen it, which is no luck."""
        self._unclaimed.pop(card, None)

    def _shuffle(self, pile: Pile, refill: Pile | None) -> None:
        cards = [card for card, at in self._where.items() if at is pile or at is refill]
        self._shuffles.append(shuffle := _Shuffle(cards))
        for card in cards:
            self._leave(card, None, None)
            self._unclaimed.pop(card, None)
            self._where[card], self._unseen[card] = pile, shuffle

    def _move(self, card: Card, source: Pile, target: Pile, drawn: bool) -> None:
        self._where[card] = target
        seat = target.owner.seat if isinstance(target.owner, Player) else None
        if seat is not None and card in self._unclaimed:  # won in an auction, say
            self._unclaimed.pop(card).seat = seat
        elif seat is None and not target.viewers:
            return  # still face down, and nobody's
        elif not drawn:
            self._leave(card, None, None)
        elif isinstance(source.owner, Player):
            self._leave(card, OWN_DECK, source.owner.seat)
        elif seat is not None:
            self._leave(card, DRAWN, seat)
        elif draw := self._leave(card, TURNED_UP, self._mover):
            self._unclaimed[card] = draw

    def _leave(self, card: Card, kind: str | None, seat: int | None) -> _Draw | None:
        if (shuffle := self._unseen.pop(card, None)) is None:
            return None
        shuffle.draws.append(draw := _Draw(card, kind, seat, self.chances))
        return draw

    def finish(self, won: Callable[[int], float], notes: Notes) -> None:
        """Credit each draw's surprise to the card drawn, and debit all that it might have been."""
        for shuffle in self._shuffles:
            for kind in dict.fromkeys(draw.kind for draw in shuffle.draws if draw.kind):
                left, count = Counter(card.design for card in shuffle.cards), len(shuffle.cards)
                credit: dict[Design, float] = defaultdict(float)
                weight: dict[Design, float] = defaultdict(float)
                debit = 0.0  # so far, for each card that is still to come
                for draw in shuffle.draws:
                    design = draw.card.design
                    if draw.kind == kind:
                        seat = draw.seat
                        surprise = 0 if seat is None else won(seat) - draw.chances[seat]
                        credit[design] += surprise
                        weight[design] += 1 - 1 / count  # the last card is no surprise
                        debit += surprise / count
                    credit[design] -= debit
                    left[design] -= 1
                    count -= 1
                for design, copies in left.items():
                    amount = credit[design] - copies * debit
                    notes.add(("worth", id_of(design), kind), amount, weight[design])
