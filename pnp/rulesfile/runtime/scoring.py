"""Whether a viewer can know a score."""

from collections.abc import Iterator

from pnp.rulesfile.runtime.cards import Cards
from pnp.rulesfile.runtime.pieces import Card

MOST = 60  # other deals to try


def telling_deals(cards: Cards, read: set[Card], viewer: int) -> list[dict[Card, Card]] | None:
    """The other deals on which a score must be the same, if `viewer` (a bit) is to know it.

    A score that reads only some of the cards that were mixed together rests on which they are, so
    there are none to try. One that reads them all, as a deck builder's does, may not: it is tried
    with each of them in each pile.
    """
    pools = cards.unknown(viewer)
    touched = [pool for pool in pools if not read.isdisjoint(pool)]
    if any(card.slots for card in read) or not all(read.issuperset(pool) for pool in touched):
        return None
    deals = [swap for pool in touched for swap in _rotations(cards, pool)]
    return deals if len(deals) <= MOST else None


def _rotations(cards: Cards, pool: list[Card]) -> Iterator[dict[Card, Card]]:
    piles = [cards.where[card.index] for card in pool]
    fewest = min(map(piles.count, set(piles)))
    for turn in {1, *range(fewest, len(pool), fewest)}:
        yield dict(zip(pool, pool[turn:] + pool[:turn], strict=True))
