"""The Ground Phase, C10 to C15: supplies, the Airbase and Tactical cards."""

from functools import lru_cache

from pnp.games.chocks_away.rules import effects, events, piles
from pnp.games.chocks_away.rules.actions import (
    PASS,
    Attach,
    Choice,
    Draw,
    Resolve,
    Sell,
    Upgrade,
)
from pnp.games.chocks_away.rules.cards import Card
from pnp.games.chocks_away.rules.pieces import Step
from pnp.games.chocks_away.rules.position import Position
from pnp.games.chocks_away.rules.verbs import VERBS

# Choices are immutable, and finding one costs far less than making it again.
UPGRADES = Upgrade("income"), Upgrade("planes")
_resolution = lru_cache(maxsize=4096)(Resolve)
_sale = lru_cache(maxsize=4096)(Sell)


@lru_cache(maxsize=4096)
def _attachments(card: str, from_store: bool, missions: int) -> tuple[Attach, ...]:
    return tuple(Attach(card, from_store, mission) for mission in range(missions))


def begin_turn(state: Position, seat: int) -> None:
    """C10."""
    state.player = seat
    state.turn += 1
    state.pilot = pilot = state.pilots[seat]
    state.step = Step.DRAW
    state.draws = state.upgrades = state.sales = 0
    income = state.kit.income.gives[pilot.income]
    pilot.supplies += income
    if state.listener:
        state.listener(events.TurnBegan(seat, state.round, income, pilot.supplies))
    state.refresh_terms()
    effects.fire(state, "turn")


def offer_draws(state: Position) -> list[Choice]:
    rules = state.kit.rules
    if not (rules.draw_from_store and state.store and state.draws < rules.cards_per_turn):
        return []
    pile: list[Choice] = [Draw()] if state.deck or state.discards else []
    return pile + [Draw(card.id) for card in dict.fromkeys(state.store)]


def draw(state: Position, choice: Draw) -> None:
    state.draws += 1
    if choice.card is None:
        piles.deal(state, state.player, 1)
        return
    card = state.kit.cards[choice.card]
    state.store.remove(card)
    state.pilot.hand.append(card)
    if state.listener:
        state.listener(events.Drew(state.player, card, from_store=True))


def finish_drawing(state: Position) -> None:
    piles.deal(state, state.player, state.kit.rules.cards_per_turn - state.draws)
    state.step = Step.UPGRADE


def offer_upgrades(state: Position) -> list[Choice]:
    """C12."""
    if state.upgrades >= state.kit.rules.upgrades_per_turn:
        return []
    offers: list[Choice] = []
    for choice in UPGRADES:
        track, step = state.marker(choice.track)
        if step < len(track.prices) and track.prices[step] <= state.pilot.supplies:
            offers.append(choice)
    return [*offers, PASS] if offers else offers


def upgrade(state: Position, choice: Upgrade) -> None:
    pilot = state.pilot
    (gives, prices), step = state.marker(choice.track)
    pilot.supplies -= prices[step]
    state.upgrades += 1
    if choice.track == "income":
        pilot.income += 1
    else:
        pilot.fleet += 1
        pilot.ready += gives[step + 1] - gives[step]
    if state.listener:
        state.listener(events.Upgraded(state.player, choice.track, gives[step + 1], prices[step]))


def finish_upgrading(state: Position) -> None:
    state.step = Step.CARDS


def offer_cards(state: Position) -> list[Choice]:
    """C13 and C14."""
    offers: list[Choice] = []
    supplies, hand = state.pilot.supplies, dict.fromkeys(state.pilot.hand)
    for from_store, cards in ((False, hand), (True, dict.fromkeys(state.store))):
        for card in cards:
            if card.cost > supplies:
                continue
            if card.kind == "attach":
                offers += _attachments(card.id, from_store, state.unlocked)
            else:
                for aimed in effects.aims(state, card):
                    offers.append(_resolution(card.id, from_store, aimed))
    if state.sales < state.kit.rules.sales_per_turn:
        for card in hand:
            offers.append(_sale(card.id))
    if offers:
        offers.append(PASS)
    return offers


def sell(state: Position, choice: Sell) -> None:
    card = state.kit.cards[choice.card]
    state.pilot.hand.remove(card)
    state.discards.append(card)
    state.pilot.supplies += card.sale
    state.sales += 1
    if state.listener:
        state.listener(events.Sold(state.player, card))


def attach(state: Position, choice: Attach) -> None:
    card, index = _pay_for(state, choice), choice.mission
    state.restack(index, (*state.missions[index].cards, card))
    if state.listener:
        terms = state.missions[index].terms
        state.listener(events.Played(state.player, card, choice.from_store, index, terms))


def resolve(state: Position, choice: Resolve) -> None:
    card = _pay_for(state, choice)
    if state.listener:
        state.listener(events.Played(state.player, card, choice.from_store))
    for verb, amount, target in effects.steps(state, card, choice.targets):
        VERBS[verb].do(state, state.player, amount, target)
    if card.kind == "lasting":
        state.pilot.lasting += (card,)
        state.refresh_terms()
    else:
        state.discards.append(card)


def finish_cards(state: Position) -> None:
    state.step = Step.MOVE


def _pay_for(state: Position, choice: Attach | Resolve) -> Card:
    card = state.kit.cards[choice.card]
    (state.store if choice.from_store else state.pilot.hand).remove(card)
    state.pilot.supplies -= card.cost
    return card
