"""Cards at work: attached (C15), resolved (C14) and lasting (C28), under their conditions (C27)."""

from collections.abc import Iterable, Sequence
from itertools import product

from pnp.games.chocks_away.rules import events
from pnp.games.chocks_away.rules.actions import Rival, Target, Tucked
from pnp.games.chocks_away.rules.cards import Card, Deed, DropZone, FlightPath
from pnp.games.chocks_away.rules.conditions import STANDINGS, TRIGGERS
from pnp.games.chocks_away.rules.pieces import Plane
from pnp.games.chocks_away.rules.position import Position
from pnp.games.chocks_away.rules.terms import Demands, Dice, Terms
from pnp.games.chocks_away.rules.verbs import VERBS

Aim = tuple[Target | None, ...]
"""A target for each of a card's `aims`; none where a condition rules that verb out."""

_ON_A_MISSION = Plane, Tucked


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


def amount(state: Position, deed: Deed, target: Target | None) -> int:
    """What a verb would come to now, at that target."""
    total = deed.sure
    for effect in deed.iffy:
        mission = target.mission if isinstance(target, _ON_A_MISSION) else None
        if holds(state, state.player, effect.condition, mission):
            total += effect.amount
    return total


def aims(state: Position, card: Card) -> Iterable[Aim]:
    """Each way in which the player to move could resolve a card to some effect."""
    fitting: list[Sequence[Target | None]] = []
    useful = card.kind == "lasting"
    for deed in card.deeds:
        if not (targets := VERBS[deed.verb].targets):
            useful = useful or amount(state, deed, None) > 0
            continue
        found = targets(state)
        if not deed.sure:
            found = [target for target in found if amount(state, deed, target)]
        elif not found:
            return ()
        fitting.append(found or [None])
        useful = useful or bool(found)
    return product(*fitting) if useful else ()


def steps(state: Position, card: Card, aim: Aim) -> list[tuple[str, int, Target | None]]:
    """What resolving a card now would do: each verb once, with its total and its target."""
    found, targets = [], iter(aim)
    for deed in card.deeds:
        target = next(targets) if deed.aimed else None
        if (target or not deed.aimed) and (total := amount(state, deed, target)):
            found.append((deed.verb, total, target))
    return found


def fire(state: Position, deed: str, mission: int | None = None) -> None:
    """The player to move has done something. Lasting cards answer, from that seat round."""
    for step in range(state.players):
        seat = (state.player + step) % state.players
        for card in state.pilots[seat].lasting:
            for name, count, _, trigger, condition in card.effects:
                due = trigger and TRIGGERS[trigger][:2] == (deed, step > 0)
                if due and holds(state, seat, condition, mission):
                    if state.listener:
                        state.listener(events.Triggered(seat, card))
                    verb = VERBS[name]
                    verb.do(state, seat, count, Rival(state.player) if verb.targets else None)
