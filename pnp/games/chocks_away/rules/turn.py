"""The order of a turn: what each step offers, and what carries it on when nothing is chosen."""

from collections.abc import Callable
from typing import Any

from pnp.games.chocks_away.rules import actions, air, events, ground, piles
from pnp.games.chocks_away.rules.actions import Choice
from pnp.games.chocks_away.rules.pieces import Step
from pnp.games.chocks_away.rules.position import Position

_STEPS: dict[Step, tuple[Callable[[Position], list[Choice]], Callable[[Position], None]]] = {
    Step.DRAW: (ground.offer_draws, ground.finish_drawing),
    Step.UPGRADE: (ground.offer_upgrades, ground.finish_upgrading),
    Step.CARDS: (ground.offer_cards, ground.finish_cards),
    Step.MOVE: (air.offer_moves, air.fly_on),
    Step.DROP: (air.offer_drops, air.continue_drops),
    Step.LAUNCH: (air.offer_launches, air.finish_launching),
    Step.DISCARD: (air.offer_discards, air.end_turn),
}

PERFORM: dict[type, Callable[[Position, Any], None]] = {
    actions.Draw: ground.draw,
    actions.Upgrade: ground.upgrade,
    actions.Sell: ground.sell,
    actions.Attach: ground.attach,
    actions.Resolve: ground.resolve,
    actions.Enter: air.enter,
    actions.Roll: air.roll,
    actions.Launch: air.launch,
    actions.Recall: air.recall,
    actions.Discard: air.discard,
    actions.Pass: lambda state, _: _STEPS[state.step][1](state),
}


def begin(state: Position) -> None:
    """C7 and C9."""
    if state.listener:
        supplies = tuple(pilot.supplies for pilot in state.pilots)
        state.listener(events.Began(tuple(state.missions[: state.unlocked]), supplies))
    piles.stock_store(state)
    for seat in range(state.players):
        piles.deal(state, seat, state.kit.rules.start_cards)
    ground.begin_turn(state, 0)


def offers(state: Position) -> tuple[Choice, ...]:
    """The choices at the present step. A hand dealt afresh may leave nothing to do but pass."""
    return () if state.result else tuple(_STEPS[state.step][0](state) or [actions.PASS])


def play_on(state: Position) -> tuple[Choice, ...]:
    """Do all that needs no decision, and return the next choices."""
    while state.result is None:
        offer, carry_on = _STEPS[state.step]
        if choices := offer(state):
            return tuple(choices)
        carry_on(state)
    return ()
