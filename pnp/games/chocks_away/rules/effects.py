"""Cards at work: attached (C15), resolved (C14) and lasting (C28), under their conditions (C27)."""

from collections.abc import Iterator
from itertools import product

from pnp.games.chocks_away.rules import events
from pnp.games.chocks_away.rules.actions import Rival, Target, Tucked
from pnp.games.chocks_away.rules.cards import Card, DropZone, Effect, FlightPath
from pnp.games.chocks_away.rules.conditions import STANDINGS, TRIGGERS
from pnp.games.chocks_away.rules.pieces import Plane
from pnp.games.chocks_away.rules.position import Position
from pnp.games.chocks_away.rules.terms import Demands, Dice, Terms
from pnp.games.chocks_away.rules.verbs import VERBS

Aim = tuple[Target | None, ...]
"""A target for each of a card's `aims`; none where a condition rules that verb out."""


def reckon(
    dice: Dice,
    supply_limit: int,
    path: FlightPath,
    zone: DropZone,
    cards: tuple[Card, ...],
    standings: tuple[str, ...] = (),
) -> Terms:
    """A Mission's terms under those cards, for a pilot of whom those `standings` are true."""
    demands, met = Demands(path, zone), ("", path.tier, *standings)
    for card in cards:
        for effect in card.effects:
            verb = VERBS[effect.verb]
            if verb.attached and effect.condition in met:
                verb.do(demands, effect)
    return demands.settle(dice, supply_limit)


def holds(state: Position, seat: int, condition: str, mission: int | None = None) -> bool:
    """A tier is that of the Mission in question or, with none, the highest that is face up."""
    if not condition:
        return True
    if condition in STANDINGS:
        return STANDINGS[condition](state.pilots[seat].reputation, state.scores())
    return state.missions[state.unlocked - 1 if mission is None else mission].tier == condition


def aims(state: Position, card: Card) -> Iterator[Aim]:
    """Each way in which the player to move could resolve a card to some effect."""
    every = [targets(state) for verb in card.aims if (targets := VERBS[verb].targets)]
    if not card.conditional:
        return product(*every)
    fitting: list[list[Target] | list[None]] = []
    for verb, found in zip(card.aims, every, strict=True):
        own = [each for each in card.effects if each.verb == verb and not each.trigger]
        if all(each.condition for each in own):
            counting = [at for at in found if any(_counts(state, each, at) for each in own)]
            fitting.append(counting or [None])
        else:
            fitting.append(found)
    if card.kind == "lasting" or not all(each.condition for each in card.effects):
        return product(*fitting)
    return (aim for aim in product(*fitting) if steps(state, card, aim))


def steps(state: Position, card: Card, aim: Aim) -> list[tuple[str, int, Target | None]]:
    """What resolving a card now would do: each verb once, with its total and its target."""
    aimed = dict(zip(card.aims, aim, strict=True))
    totals: dict[str, int] = {}
    for effect in card.effects:
        verb, amount, _, trigger, condition = effect
        if trigger or aimed.get(verb, True) is None:
            continue
        if not condition or _counts(state, effect, aimed.get(verb)):
            totals[verb] = totals.get(verb, 0) + amount
    return [(verb, amount, aimed.get(verb)) for verb, amount in totals.items()]


def _counts(state: Position, effect: Effect, target: Target | None) -> bool:
    mission = target.mission if isinstance(target, Plane | Tucked) else None
    return holds(state, state.player, effect.condition, mission)


def fire(state: Position, deed: str, mission: int | None = None) -> None:
    """The player to move has done something. Lasting cards answer, from that seat round."""
    for step in range(state.players):
        seat = (state.player + step) % state.players
        for card in state.pilots[seat].lasting:
            for name, amount, _, trigger, condition in card.effects:
                due = trigger and TRIGGERS[trigger][:2] == (deed, step > 0)
                if due and holds(state, seat, condition, mission):
                    if state.listener:
                        state.listener(events.Triggered(seat, card))
                    verb = VERBS[name]
                    verb.do(state, seat, amount, Rival(state.player) if verb.targets else None)
