"""The Ground Phase, C10 to C15: supplies, the Airbase and Tactical cards."""

from functools import lru_cache
from itertools import product

from pnp.games.chocks_away.rules import events
from pnp.games.chocks_away.rules.actions import (
    PASS,
    Attach,
    Choice,
    Draw,
    Resolve,
    Rival,
    Sell,
    Target,
    Tucked,
    Upgrade,
)
from pnp.games.chocks_away.rules.cards import Card
from pnp.games.chocks_away.rules.pieces import Flight, Plane, Step
from pnp.games.chocks_away.rules.position import Position

# Choices are immutable, and finding one costs far less than making it again.
UPGRADES = Upgrade("income"), Upgrade("planes")
_resolution = lru_cache(maxsize=4096)(Resolve)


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


def offer_draws(state: Position) -> list[Choice]:
    rules = state.kit.rules
    if not (rules.draw_from_store and state.store and state.draws < rules.cards_per_turn):
        return []
    pile: list[Choice] = [Draw()] if state.deck or state.discards else []
    return pile + [Draw(card.id) for card in dict.fromkeys(state.store)]


def draw(state: Position, choice: Draw) -> None:
    state.draws += 1
    if choice.card is None:
        deal(state, state.player, 1)
        return
    card = state.kit.cards[choice.card]
    state.store.remove(card)
    state.pilot.hand.append(card)
    if state.listener:
        state.listener(events.Drew(state.player, card, from_store=True))


def finish_drawing(state: Position) -> None:
    deal(state, state.player, state.kit.rules.cards_per_turn - state.draws)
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
            if card.attaches:
                offers += _attachments(card.id, from_store, state.unlocked)
            else:
                for aimed in product(*[targets(state, verb) for verb in card.aims]):
                    offers.append(_resolution(card.id, from_store, aimed))
    if state.sales < state.kit.rules.sales_per_turn:
        for card in hand:
            offers.append(Sell(card.id))
    if offers:
        offers.append(PASS)
    return offers


def targets(state: Position, verb: str) -> list[Target]:
    """Where an effect would change something. Planes move only between Flight Path spaces."""
    missions, pilots, me = state.missions, state.pilots, state.player
    if verb == "steal":
        return [Rival(seat) for seat, pilot in enumerate(pilots) if seat != me and pilot.supplies]
    if verb == "remove":
        return [Tucked(m, i) for m, each in enumerate(missions) for i in range(len(each.cards))]
    if verb == "advance":
        flights = dict.fromkeys(state.pilot.flights)
        return [Plane(me, m, space) for m, space in flights if space < missions[m].path.spaces]
    return [
        Plane(seat, m, space)
        for seat, pilot in enumerate(pilots)
        if seat != me
        for m, space in dict.fromkeys(pilot.flights)
        if 1 < space <= missions[m].path.spaces
    ]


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
    aimed = dict(zip(card.aims, choice.targets, strict=True))
    for verb, amount, _ in card.effects:
        match aimed.get(verb):
            case Rival(seat):
                _steal(state, seat, amount)
            case Plane() as plane:
                _push(state, plane, amount if verb == "advance" else -amount)
            case Tucked(mission, position):
                _remove(state, mission, position)
            case None if verb == "draw":
                deal(state, state.player, amount)
            case None:
                _gain(state, amount)
    state.discards.append(card)


def finish_cards(state: Position) -> None:
    state.step = Step.MOVE


def _pay_for(state: Position, choice: Attach | Resolve) -> Card:
    card = state.kit.cards[choice.card]
    (state.store if choice.from_store else state.pilot.hand).remove(card)
    state.pilot.supplies -= card.cost
    return card


def _gain(state: Position, amount: int, victim: int | None = None) -> None:
    state.pilot.supplies += amount
    if state.listener:
        state.listener(events.Gained(state.player, amount, victim))


def _steal(state: Position, victim: int, most: int) -> None:
    amount = min(most, state.pilots[victim].supplies)
    state.pilots[victim].supplies -= amount
    _gain(state, amount, victim)


def pushed(state: Position, plane: Plane, spaces: int) -> int:
    """Where a card would leave a plane: as far as it can go along the Flight Path."""
    return max(1, min(state.missions[plane.mission].path.spaces, plane.space + spaces))


def _push(state: Position, plane: Plane, spaces: int) -> None:
    to = pushed(state, plane, spaces)
    state.pilots[plane.seat].move(Flight(plane.mission, plane.space), Flight(plane.mission, to))
    if state.listener:
        state.listener(events.Pushed(state.player, plane, to))


def _remove(state: Position, mission: int, position: int) -> None:
    cards = state.missions[mission].cards
    state.discards.append(cards[position])
    state.restack(mission, cards[:position] + cards[position + 1 :])
    if state.listener:
        state.listener(events.Removed(state.player, cards[position], mission))
