"""Where every card lies, and who knows it.

A viewer either knows which card lies in a place, or knows only its pool: the cards that were mixed
together out of sight. Pools are the onlooker's, who knows least, so they give nothing away; and a
deck that was built in the open stays that deck in everyone's mind.
"""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import chain
from operator import attrgetter

from pnp.engine import Chance
from pnp.rulesfile.runtime.pieces import EVERYONE, PUBLIC, Card, Pile

_index, _key = attrgetter("index"), attrgetter("key")


@dataclass(slots=True)
class Cards:
    piles: list[tuple[Card, ...]]  # by the pile's index, top first
    where: list[Pile]  # this and the next two by the card's index
    known: list[int]  # to whom
    pools: list[int]
    pools_made: int = 0
    turned: dict[Card, int] = field(default_factory=dict)  # degrees clockwise, which all can see
    quoted: bool = field(default=False, compare=False)  # the rules have had a hidden card's text
    learnt: int = field(
        default=0, compare=False
    )  # who has seen something new since the last choice

    def copy(self) -> "Cards":
        piles, where, known, pools = self.piles[:], self.where[:], self.known[:], self.pools[:]
        return Cards(piles, where, known, pools, self.pools_made, self.turned.copy(), self.quoted)

    def show(self, card: Card, viewers: int) -> None:
        if news := viewers & ~self.known[card.index]:
            self.learnt |= news
            self.known[card.index] |= news

    def draw(self, source: Pile, target: Pile) -> Card:
        piles = self.piles
        card = piles[source.index][0]
        piles[source.index] = piles[source.index][1:]
        piles[target.index] = (card, *piles[target.index])
        self.where[card.index] = target
        if target.viewers:
            self.show(card, target.viewers)
        return card

    def move(self, card: Card, target: Pile, bottom: bool, watching: int) -> None:
        """`watching` can tell which card goes, though they see neither pile."""
        piles, source = self.piles, self.where[card.index]
        cards = piles[source.index]
        watching |= source.viewers | target.viewers
        if source.viewers != EVERYONE and len(cards) > 1:
            self._pick(card, cards, watching)
        place = cards.index(card)
        piles[source.index] = cards[:place] + cards[place + 1 :]
        there = piles[target.index]
        piles[target.index] = (*there, card) if bottom else (card, *there)
        self.where[card.index] = target
        self.show(card, target.viewers)

    def move_all(self, source: Pile, target: Pile, bottom: bool) -> None:
        cards, self.piles[source.index] = self.piles[source.index], ()
        there = self.piles[target.index]
        self.piles[target.index] = there + cards if bottom else cards + there
        where, known, viewers = self.where, self.known, target.viewers
        for card in cards:
            where[card.index] = target
            if viewers & ~known[card.index]:
                self.show(card, viewers)

    def _pick(self, card: Card, among: Sequence[Card], watching: int) -> None:
        """Nobody outside can tell from which place in a hidden pile a card was taken."""
        known, design = self.known, card.design
        alike = [each for each in among if each.design.component == design.component]
        if watching == EVERYONE:
            self._mix([each for each in alike if not known[each.index] & PUBLIC], EVERYONE)
        else:
            self._mix(alike, watching)
        # Whoever knew of a twin in the pile must take this card for that one.
        if surprised := watching & ~known[card.index]:
            for twin in alike:
                if twin.design is design and (mistaken := known[twin.index] & surprised):
                    if mistaken & PUBLIC:
                        self.pools[twin.index] = self.pools[card.index]
                    known[twin.index] &= ~mistaken
                    self.show(card, mistaken)
                    surprised &= ~mistaken

    def _mix(self, cards: Sequence[Card], watching: int) -> None:
        """Into one pool, for all but `watching`."""
        known, pools = self.known, self.pools
        joined = {pools[card.index] for card in cards if not known[card.index] & PUBLIC}
        if watching == EVERYONE and len(joined) < 2:
            return
        if joined:
            pool = min(joined)
        else:
            pool = self.pools_made = self.pools_made + 1
        if len(joined) > 1:
            pools[:] = [pool if each in joined else each for each in pools]
        for card in cards:
            known[card.index] &= watching
            pools[card.index] = pool

    def shuffle(self, pile: Pile, chance: Chance) -> None:
        cards = list(self.piles[pile.index])
        chance.shuffle(cards, _key)
        self.piles[pile.index] = tuple(reversed(cards))  # a record lists a pile from the bottom
        for card in cards if self.turned else ():
            self.turned.pop(card, None)
        if len(cards) > 1:
            self.learnt |= pile.viewers
            if pile.viewers != EVERYONE:
                self._mix(cards, pile.viewers)

    def hide(self, die: Card) -> None:
        """It has been rolled, and only those who see its pile know what it shows."""
        self.learnt |= (viewers := self.where[die.index].viewers)
        if viewers != EVERYONE:
            self._mix([die], viewers)

    def mixed_with(self, card: Card, among: Iterable[Card] = ()) -> Iterator[Card]:
        """The cards, of these or of all, that an onlooker cannot tell from this one."""
        known, pools, pool = self.known, self.pools, self.pools[card.index]
        cards = among or chain.from_iterable(self.piles)
        return (c for c in cards if pools[c.index] == pool and not known[c.index] & PUBLIC)

    def unknown(self, viewer: int) -> list[list[Card]]:
        """The cards that `viewer` (a bit) does not know, pool by pool, as they lie."""
        known, pools, where = self.known, self.pools, self.where
        unknown: dict[int, list[Card]] = {}
        for cards in sorted(filter(None, self.piles), key=lambda c: where[c[0].index].order):
            for card in cards:
                if not known[card.index] & viewer:
                    unknown.setdefault(pools[card.index], []).append(card)
        return list(unknown.values())

    def redeal(self, viewer: int, chance: Chance) -> dict[Card, Card]:
        """Another deal of what `viewer` does not know: which card takes the place of which."""
        swap: dict[Card, Card] = {}
        for pool in self.unknown(viewer):
            dealt = sorted(pool, key=_index)
            chance.shuffle(dealt)
            swap.update(zip(pool, dealt, strict=True))
        return swap

    def exchanged(self, swap: Mapping[Card, Card]) -> "Cards":
        """A copy, with these cards in each other's places."""
        made = self.copy()
        if swap:
            known, where = self.known, self.where
            for old, new in swap.items():
                made.known[new.index], made.where[new.index] = known[old.index], where[old.index]
            made.piles = [cards and tuple(map(swap.get, cards, cards)) for cards in self.piles]
            made.turned = {swap.get(card, card): turn for card, turn in self.turned.items()}
        return made

    def violations(self, piles: Sequence[Pile]) -> Iterator[str]:
        found = [card.index for cards in self.piles for card in cards]
        if sorted(found) != list(range(len(self.where))):
            yield "The piles no longer hold each of the game's pieces once."
        for pile, cards in zip(piles, self.piles, strict=True):
            for card in cards:
                if self.where[card.index] is not pile or pile.viewers & ~self.known[card.index]:
                    yield f"{card} is not where it is thought to be."
