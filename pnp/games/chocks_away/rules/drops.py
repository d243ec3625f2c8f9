"""A drop and what comes of it, C17 to C19 and C23 to C25."""

from collections.abc import Callable
from typing import TypeVar

from pnp.engine import Chance, Result
from pnp.engine.scores import leaders
from pnp.games.chocks_away.rules import effects, events
from pnp.games.chocks_away.rules.cards import FlightPath
from pnp.games.chocks_away.rules.pieces import Mission
from pnp.games.chocks_away.rules.position import Position
from pnp.games.chocks_away.rules.schema import TIERS

Face = TypeVar("Face")


def attempt(state: Position) -> None:
    """C17: the next plane in line rolls both dice. C19: a failure changes nothing."""
    index = state.attempts[0].mission
    state.attempts = state.attempts[1:]
    terms, dice, chance = state.missions[index].terms, state.kit.dice, state.chance
    winds = _throw(chance, dice.wind, terms.wind_rerolls, lambda face: face >= terms.wind)
    colours = _throw(chance, dice.accuracy, terms.accuracy_rerolls, terms.colours.__contains__)
    state.dice = winds[-1], dice.accuracy.index(colours[-1])
    success = winds[-1] >= terms.wind and colours[-1] in terms.colours
    if state.listener:
        state.listener(events.Rolled(state.player, index, terms, winds, colours, success))
    if success:
        _deliver(state, index)
    else:
        effects.fire(state, "miss", index)


def _throw(
    chance: Chance, faces: tuple[Face, ...], rerolls: int, hits: Callable[[Face], bool]
) -> tuple[Face, ...]:
    thrown = [faces[chance.roll(len(faces)) - 1]]
    while len(thrown) <= rerolls and not hits(thrown[-1]):
        thrown.append(faces[chance.roll(len(faces)) - 1])
    return tuple(thrown)


def _deliver(state: Position, index: int) -> None:
    """C18."""
    flown, planes = state.missions[index], state.planes(index)
    for plane in planes:
        state.pilots[plane.seat].ready += 1
    for pilot in state.pilots:
        pilot.flights = tuple(flight for flight in pilot.flights if flight.mission != index)
    state.attempts = tuple(each for each in state.attempts if each.mission != index)
    state.pilot.reputation += flown.terms.reputation
    state.discards += flown.cards
    path = None if flown.tier == TIERS[-1] else _next_path(state, flown)
    state.missions[index] = flown._replace(path=path or flown.path, completed=True)
    state.restack(index, ())
    if state.listener:
        total = state.pilot.reputation
        state.listener(events.Delivered(state.player, index, flown, total, planes, path))
    state.refresh_terms()
    effects.fire(state, "drop", index)
    if path is None:
        _end(state)
    elif all(mission.completed for mission in state.missions[: state.unlocked]):
        _unlock(state)


def _next_path(state: Position, flown: Mission) -> FlightPath:
    spare, used = state.spare_paths[flown.tier], (*state.used_paths[flown.tier], flown.path)
    if not spare:
        pile = list(used)
        state.chance.shuffle(pile)
        spare, used = tuple(pile), ()
    state.spare_paths[flown.tier], state.used_paths[flown.tier] = spare[:-1], used
    return spare[-1]


def _unlock(state: Position) -> None:
    """C23 and C24: with every face-up Mission completed once, the next tier turns up."""
    tier, first = state.missions[state.unlocked].tier, state.unlocked
    state.unlocked += state.kit.rules.missions[tier]
    turned = tuple(each._replace(open=True) for each in state.missions[first : state.unlocked])
    state.missions[first : state.unlocked] = turned
    if state.listener:
        state.listener(events.Unlocked(state.player, tier, turned))


def _end(state: Position) -> None:
    """C25. The ending says how the Legend's pilot fared."""
    scores = state.scores()
    winners = leaders(scores)
    if state.player in winners:
        state.result = Result((state.player,), "legend-pilot-won")
    else:
        state.result = Result(winners, "legend-pilot-lost")
    state.attempts = ()
    if state.listener:
        state.listener(events.Ended(state.player, state.result.winners, scores))
