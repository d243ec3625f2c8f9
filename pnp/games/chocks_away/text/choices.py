"""Each choice as it is put to a person."""

from collections.abc import Sequence

from pnp.games.chocks_away.rules import actions
from pnp.games.chocks_away.rules.actions import Attach, Resolve, Rival, Target, Tucked
from pnp.games.chocks_away.rules.pieces import Step
from pnp.games.chocks_away.rules.position import Position
from pnp.games.chocks_away.text import names

_PROMPTS = {
    Step.DRAW: "Ground Phase: draw from the pile or the Store.",
    Step.UPGRADE: "Ground Phase: upgrade your Airbase, or leave it.",
    Step.CARDS: "Ground Phase: play or sell cards, or go on.",
    Step.MOVE: "Air Phase: pay to enter a Drop Zone, or leave that plane waiting.",
    Step.DROP: "Air Phase: roll again, or call the plane home.",
    Step.LAUNCH: "Air Phase: launch any free planes, or end your turn.",
    Step.DISCARD: "Your hand is over the limit: discard a card.",
}
_PASSING = {
    Step.UPGRADE: "Leave the Airbase as it is",
    Step.CARDS: "Go on to the Air Phase",
}
_NO_MORE = {  # when calling a plane home is the only other choice
    Step.MOVE: "Air Phase: move your planes. You may first call one home.",
    Step.LAUNCH: "Air Phase: no plane is left to launch, so end your turn, or call one home.",
}


def prompt(state: Position, offers: Sequence[actions.Choice]) -> str:
    if any(isinstance(offer, actions.Enter | actions.Launch) for offer in offers):
        return _PROMPTS[state.step]
    return _NO_MORE.get(state.step, _PROMPTS[state.step])


def describe(state: Position, choice: actions.Choice) -> str:
    cards = state.kit.cards
    match choice:
        case actions.Draw(None):
            return "Draw from the pile"
        case actions.Draw(str(card)):
            return f"Take {names.card(cards[card])} from the Store"
        case actions.Upgrade(name):
            track, step = state.marker(name)
            price = names.supplies(track.prices[step])
            return f"Raise your {name} to {track.gives[step + 1]}, for {price}"
        case actions.Sell(card):
            return f"Sell {cards[card].name} for {names.supplies(cards[card].sale)}"
        case Attach(mission=index):
            return f"{_playing(state, choice)} under {names.mission(state, index)}"
        case Resolve():
            targets = " and ".join(_target(state, target) for target in choice.targets if target)
            return _playing(state, choice) + (f" on {targets}" if targets else "")
        case actions.Enter(index):
            price = names.supplies(state.missions[index].terms.supplies)
            return (
                f"Pay {price} to enter {names.mission(state, index)} and roll {_bet(state, index)}"
            )
        case actions.Roll(index):
            return f"Roll again at {names.mission(state, index)} {_bet(state, index)}"
        case actions.Launch(index):
            path = state.missions[index].path.name
            return f"Launch a plane for {names.mission(state, index)}, by {path}"
        case actions.Recall(index, space):
            return f"Call your plane home ({names.place(state, index, space)})"
        case actions.Discard(card):
            return f"Discard {cards[card].name}"
    return _moving(state) if state.step == Step.MOVE else _PASSING.get(state.step, "End your turn")


def _bet(state: Position, index: int) -> str:
    terms = state.missions[index].terms
    return f"({terms.odds:.0%} for {terms.reputation} reputation)"


def _moving(state: Position) -> str:
    """What the planes do if no more of them enter a Drop Zone: wait, fly on, or roll."""
    to_go = [(index, state.missions[index].path.spaces - at) for index, at in state.pilot.flights]
    waiting = {names.mission(state, index): 0 for index, spaces in to_go if spaces == 0}
    deeds = [f"wait outside {names.listed(waiting)}"] if waiting else []
    if any(spaces > 0 for _, spaces in to_go):
        deeds.append("fly the rest on" if waiting else "fly on")
    if any(spaces < 0 for _, spaces in to_go):
        deeds.append("go on to the roll")
    text = ", and ".join(deeds)
    return text[:1].upper() + text[1:]


def _playing(state: Position, play: Attach | Resolve) -> str:
    card = state.kit.cards[play.card]
    source = " from the Store" if play.from_store else ""
    return f"Pay {card.cost} to play {card.name}{source}"


def _target(state: Position, target: Target) -> str:
    if isinstance(target, Rival):
        return state.kit.seats[target.seat]
    if isinstance(target, Tucked):
        card = state.missions[target.mission].cards[target.position]
        where = names.mission(state, target.mission)
        return f"{card.name}, card {target.position + 1} under {where}"
    owner = "your" if target.seat == state.player else f"{state.kit.seats[target.seat]}'s"
    return f"{owner} plane {names.place(state, target.mission, target.space)}"
