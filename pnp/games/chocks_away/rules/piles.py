"""The draw pile, and the hands and the Store that it feeds."""

from pnp.games.chocks_away.rules import events
from pnp.games.chocks_away.rules.cards import Card
from pnp.games.chocks_away.rules.position import Position


def top_card(state: Position) -> Card | None:
    """C11: the discards become a new pile when it is needed."""
    if not state.deck and state.discards:
        state.deck, state.discards = state.discards, []
        state.chance.shuffle(state.deck)
        if state.listener:
            state.listener(events.Reshuffled(len(state.deck)))
    return state.deck.pop() if state.deck else None


def deal(state: Position, seat: int, count: int) -> None:
    for _ in range(count):
        if card := top_card(state):
            state.pilots[seat].hand.append(card)
            if state.listener:
                state.listener(events.Drew(seat, card))


def stock_store(state: Position) -> None:
    while len(state.store) < state.kit.rules.store_size and (card := top_card(state)):
        state.store.append(card)
        if state.listener:
            state.listener(events.Stocked(card))
