"""Everything that a card can do. A new verb is one function here, and its phrase in the content.

A verb is declared by an example, which shows what follows it. `says` is for the terminal, with the
fields of `text.names.effect`. `worth` is what one unit of it usually brings the pilot whom it
touches, in reputation: the bots go by that, where they know no better.
"""

from collections.abc import Callable
from typing import Any, NamedTuple, TypeVar

from pnp.games.chocks_away.rules import events, piles
from pnp.games.chocks_away.rules.actions import Rival, Target, Tucked
from pnp.games.chocks_away.rules.cards import Effect
from pnp.games.chocks_away.rules.pieces import Flight, Plane
from pnp.games.chocks_away.rules.position import Position
from pnp.games.chocks_away.rules.terms import Demands

F = TypeVar("F", bound=Callable[..., None])
Targets = Callable[[Position], list[Target]]


class Verb(NamedTuple):
    """An attached verb does `(demands, effect)`; any other, `(state, seat, amount, target)`."""

    example: str
    says: str
    worth: float
    attached: bool
    targets: Targets | None  # where it would change something
    do: Callable[..., None]


VERBS: dict[str, Verb] = {}


def verb(
    example: str, says: str, worth: float, attached: bool = False, targets: Targets | None = None
) -> Callable[[F], F]:
    def declare(do: F) -> F:
        VERBS[example.split()[0]] = Verb(example, says, worth, attached, targets, do)
        return do

    return declare


def benefit(effect: Effect) -> int:
    """The amount, made positive if it favours the pilot whom it touches."""
    return effect.amount if VERBS[effect.verb].worth > 0 else -effect.amount


@verb("wind -1", says="wind needed {signed}", worth=-0.6, attached=True)
def wind(demands: Demands, effect: Effect) -> None:
    demands.wind += effect.amount


@verb("supplies +2", says="Supply Requirement {signed}", worth=-0.4, attached=True)
def supplies(demands: Demands, effect: Effect) -> None:
    demands.supplies += effect.amount


@verb("reputation +2", says="reputation {signed}", worth=0.8, attached=True)
def reputation(demands: Demands, effect: Effect) -> None:
    demands.reputation += effect.amount


@verb("accuracy +red", says="{adds} {subject}", worth=0.4, attached=True)
def accuracy(demands: Demands, effect: Effect) -> None:
    colours = demands.colours
    if effect.amount > 0 and effect.subject not in colours:
        colours.append(effect.subject)
    elif effect.amount < 0 and effect.subject in colours and len(colours) > 1:
        colours.remove(effect.subject)


@verb("waive wind", says="any {subject} roll succeeds", worth=1.5, attached=True)
def waive(demands: Demands, effect: Effect) -> None:
    demands.waived.append(effect.subject)


@verb("reroll wind", says="reroll missed {subject}", worth=0.7, attached=True)
def reroll(demands: Demands, effect: Effect) -> None:
    demands.rerolls.append(effect.subject)


@verb("gain 3", says="gain {supplies}", worth=0.55)
def gain(state: Position, seat: int, amount: int, victim: Any) -> None:
    state.pilots[seat].supplies += amount
    if state.listener:
        state.listener(events.Gained(seat, amount, victim))


@verb("score 1", says="gain {amount} reputation", worth=1.0)
def score(state: Position, seat: int, amount: int, _: None) -> None:
    state.pilots[seat].reputation += amount
    state.refresh_terms()
    if state.listener:
        state.listener(events.Scored(seat, amount))


@verb("draw 2", says="draw {cards}", worth=0.6)
def draw(state: Position, seat: int, amount: int, _: None) -> None:
    piles.deal(state, seat, amount)


def rivals(state: Position) -> list[Target]:
    me = state.player
    return [Rival(seat) for seat, each in enumerate(state.pilots) if seat != me and each.supplies]


@verb("steal 2", says="steal {supplies}", worth=0.6, targets=rivals)
def steal(state: Position, seat: int, amount: int, rival: Rival) -> None:
    victim = state.pilots[rival.seat]
    loot = min(amount, victim.supplies)
    victim.supplies -= loot
    gain(state, seat, loot, rival.seat)


def own_planes(state: Position) -> list[Target]:
    return [
        Plane(state.player, index, space)
        for index, space in dict.fromkeys(state.pilot.flights)
        if space < state.missions[index].path.spaces
    ]


@verb("advance 1", says="your plane {amount} forward", worth=1.0, targets=own_planes)
def advance(state: Position, seat: int, amount: int, plane: Plane) -> None:
    """C14: as far as it can go along the Flight Path, and never off it."""
    to = max(1, min(state.missions[plane.mission].path.spaces, plane.space + amount))
    state.pilots[plane.seat].move(Flight(plane.mission, plane.space), Flight(plane.mission, to))
    if state.listener:
        state.listener(events.Pushed(seat, plane, to))


def rival_planes(state: Position) -> list[Target]:
    return [
        Plane(seat, index, space)
        for seat, pilot in enumerate(state.pilots)
        if seat != state.player
        for index, space in dict.fromkeys(pilot.flights)
        if 1 < space <= state.missions[index].path.spaces
    ]


@verb("delay 1", says="a rival's plane {amount} back", worth=-0.5, targets=rival_planes)
def delay(state: Position, seat: int, amount: int, plane: Plane) -> None:
    advance(state, seat, -amount, plane)


def attached_cards(state: Position) -> list[Target]:
    stacks = enumerate(state.missions)
    return [Tucked(index, at) for index, each in stacks for at in range(len(each.cards))]


@verb("remove", says="discard an attached card", worth=0.5, targets=attached_cards)
def remove(state: Position, seat: int, amount: int, tucked: Tucked) -> None:
    index, at = tucked
    cards = state.missions[index].cards
    state.discards.append(cards[at])
    state.restack(index, cards[:at] + cards[at + 1 :])
    if state.listener:
        state.listener(events.Removed(seat, cards[at], index, state.missions[index].terms))
