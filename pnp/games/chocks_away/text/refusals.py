"""Why an action that is not on offer was refused. The rules themselves decide what is."""

from pnp.games.chocks_away.rules import actions
from pnp.games.chocks_away.rules.actions import (
    Attach,
    Discard,
    Draw,
    Enter,
    Launch,
    Pass,
    Recall,
    Resolve,
    Sell,
    Upgrade,
)
from pnp.games.chocks_away.rules.pieces import Step
from pnp.games.chocks_away.rules.position import Position
from pnp.games.chocks_away.text import names

_NOW = {
    Step.DRAW: "draw your card",
    Step.UPGRADE: "upgrade your Airbase",
    Step.CARDS: "play and sell cards",
    Step.MOVE: "move your planes",
    Step.DROP: "roll again or go home",
    Step.LAUNCH: "launch planes and call them home",
    Step.DISCARD: "discard down to the hand limit",
}


def reason(state: Position, action: object) -> str:
    if not isinstance(action, actions.Choice):
        return "That is not an action in this game."
    if state.result:
        return "The game is over."
    if cause := _card(state, action) or _mission(state, action) or _rule(state, action):
        return cause
    return f"You cannot do that now: it is time to {_NOW[state.step]}."


def _card(state: Position, action: actions.Choice) -> str | None:
    if not isinstance(action, Draw | Sell | Attach | Resolve | Discard) or action.card is None:
        return None
    if isinstance(action, Draw) and not state.kit.rules.draw_from_store:
        return "Cards are drawn from the pile, unless you play with the option draw_from_store."
    card = state.kit.cards.get(action.card)
    if card is None:
        return f"There is no card '{action.card}' in this game."
    from_store = action.from_store if isinstance(action, Attach | Resolve) else False
    if from_store or isinstance(action, Draw):
        if card not in state.store:
            return f"{card.name} is not in the Store."
    elif card not in state.pilot.hand:
        return f"{card.name} is not in your hand."
    if not isinstance(action, Attach | Resolve):
        return None
    if card.kind == "attach" and isinstance(action, Resolve):
        return f"{card.name} is attached to a Mission."
    if card.kind != "attach" and isinstance(action, Attach):
        return f"{card.name} is an action, never attached."
    return _dear(state, card.name, card.cost)


def _mission(state: Position, action: actions.Choice) -> str | None:
    index = getattr(action, "mission", None)
    if index is None or index in range(state.unlocked):
        return None
    if index in range(len(state.missions)):
        return "That Mission is still face down."
    return "There is no such Mission."


def _rule(state: Position, action: actions.Choice) -> str | None:
    rules, pilot = state.kit.rules, state.pilot
    match action:
        case Upgrade(name):
            track, step = state.marker(name)
            if step == len(track.prices):
                return f"You are at the top of the {name} track."
            if state.upgrades >= rules.upgrades_per_turn:
                return f"Only {names.count(rules.upgrades_per_turn, 'upgrade')} a turn."
            return _dear(state, "That upgrade", track.prices[step])
        case Sell() if state.sales >= rules.sales_per_turn:
            return f"Only {names.count(rules.sales_per_turn, 'card')} can be sold in a turn."
        case Resolve(card) if state.step is Step.CARDS:
            played = state.kit.cards[card]
            needs = "a target on which it has an effect" if played.aims else "its condition to hold"
            return f"{names.card(played)} needs {needs}."
        case Enter(index):
            mission = state.missions[index]
            if (index, mission.path.spaces) not in pilot.flights:
                return f"You have no plane on the last space before {mission.zone.name}."
            return _dear(state, f"Entering {mission.zone.name}", mission.terms.supplies)
        case Launch() if not pilot.ready:
            if pilot.resting:
                return "A plane that was called home cannot launch again in the same turn."
            return "You have no free plane."
        case Recall(index, space):
            if (index, space) not in pilot.flights:
                return "You have no plane there."
            if state.step is Step.MOVE:
                return "A plane has just entered a Drop Zone: roll before calling any home."
        case Pass():
            return f"You must first {_NOW[state.step]}."
    if state.step is Step.DROP and isinstance(action, actions.Roll | Recall):
        first = names.mission(state, state.attempts[0].mission)
        return f"Drops go from left to right: first decide on your plane over {first}."
    return None


def _dear(state: Position, what: str, price: int) -> str | None:
    if price <= state.pilot.supplies:
        return None
    return f"{what} costs {names.supplies(price)}, and you have {state.pilot.supplies}."
