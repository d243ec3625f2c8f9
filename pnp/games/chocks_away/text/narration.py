"""Events in words, with enough of the reasons that a newcomer picks up the rules.

The state has moved on by the time an event is told, so it gives names and nothing else.
"""

from typing import Any

from pnp.games.chocks_away.rules import events
from pnp.games.chocks_away.rules.cards import TIER_NAMES
from pnp.games.chocks_away.rules.pieces import Mission
from pnp.games.chocks_away.rules.position import Position
from pnp.games.chocks_away.rules.schema import TIERS
from pnp.games.chocks_away.rules.terms import Terms
from pnp.games.chocks_away.text import names


def narrate(event: Any, state: Position, viewer: int | None) -> str | None:
    match event:
        case events.Began():
            return _opening(event)
        case events.TurnBegan(seat, number, income, supplies):
            return (
                f"Round {number}: {state.kit.seats[seat]} collects {names.supplies(income)}, "
                f"and has {supplies}."
            )
        case events.Reshuffled(cards):
            return f"The pile is empty, so the {names.count(cards, 'discard')} make a new one."
        case events.Stocked(card):
            return f"{names.card(card)} goes into the Store, for anyone to play."
        case events.Unlocked():
            return _unlocking(event)
        case events.Ended():
            return _ending(event, state)
    deed = _on_the_ground(event, state, viewer) or _in_the_air(event, state)
    return deed and f"{state.kit.seats[event.seat]} {deed}"


def _opening(event: events.Began) -> str:
    lines = [
        "Pilots fly Missions for reputation. A plane moves one space a turn, pays supplies to",
        "enter the Drop Zone, and must then roll enough wind and one of the right colours.",
        "Completing every face-up Mission once turns up the next tier. The Legend ends the game.",
        *map(_mission, event.missions),
    ]
    if any(event.supplies):
        supplies = names.listed(map(str, event.supplies))
        lines.append(f"In seat order, the players start with {supplies} supplies.")
    return "\n".join(lines)


def _mission(mission: Mission) -> str:
    return (
        f"  {TIER_NAMES[mission.tier]}: {mission.zone.name}, by {mission.path.name} "
        f"({names.count(mission.path.spaces, 'space')}), {names.terms(mission.terms)}."
    )


def _unlocking(event: events.Unlocked) -> str:
    below = TIER_NAMES[TIERS[TIERS.index(event.tier) - 1]]
    stakes = " Whoever completes it ends the game." if event.tier == TIERS[-1] else ""
    news = f"Every {below} Mission is done, so the {TIER_NAMES[event.tier]} turns face up.{stakes}"
    return "\n".join([news, *map(_mission, event.missions)])


def _ending(event: events.Ended, state: Position) -> str:
    seats = zip(state.kit.seats, event.scores, strict=False)
    scores = names.listed(f"{name} has {score}" for name, score in seats)
    tied = event.scores.count(max(event.scores)) > len(event.winners)
    rule = "a tie goes to the Legend's pilot" if tied else "the most reputation wins"
    return f"The Legend ends the game, and {rule}: {scores}."


def _on_the_ground(event: Any, state: Position, viewer: int | None) -> str | None:
    match event:
        case events.Drew(_, card, True):
            return f"takes {card.name} from the Store."
        case events.Drew(seat, card):
            return f"draws {names.card(card) if viewer in (None, seat) else 'a card'}."
        case events.Upgraded(_, "income", gives, price):
            return f"pays {price} to collect {names.supplies(gives)} a turn, from next turn on."
        case events.Upgraded(_, _, gives, price):
            return f"pays {price} to have {names.count(gives, 'plane')}, free to fly this turn."
        case events.Sold(_, card):
            return f"sells {card.name} for {names.supplies(card.sale)}."
        case events.Played(_, card, from_store, index, terms):
            source = " from the Store" if from_store else ""
            play = f"pays {card.cost} to play {names.card(card)}{source}"
            if index is None or terms is None:
                return f"{play}."
            return f"{play} under {_changed(state, index, terms)}"
        case events.Gained(_, supplies, None):
            return f"gains {names.supplies(supplies)}."
        case events.Gained(_, supplies, int(victim)):
            return f"takes {names.supplies(supplies)} from {state.kit.seats[victim]}."
        case events.Scored(_, reputation):
            return f"gains {reputation} reputation."
        case events.Triggered(_, card):
            return f"has {names.card(card)} in play."
        case events.Pushed(seat, plane, to):
            whose = "a" if plane.seat == seat else f"{state.kit.seats[plane.seat]}'s"
            where = names.mission(state, plane.mission)
            return f"moves {whose} plane bound for {where} from space {plane.space} to {to}."
        case events.Removed(_, card, index, terms):
            return f"discards {card.name} from under {_changed(state, index, terms)}"
        case events.Discarded(_, card):
            most = names.count(state.kit.rules.hand_limit, "card")
            return f"discards {card.name}: a hand is {most} at most."
        case events.Overflowed(_, supplies):
            limit = state.kit.rules.supply_limit
            return f"returns {names.supplies(supplies)}: nobody may keep more than {limit}."
    return None


def _changed(state: Position, index: int, terms: Terms) -> str:
    """A Mission's name, and its terms now that its cards have changed."""
    whom = "For them" if state.kit.personal else "For every plane there"
    return f"{names.mission(state, index)}.\n  {whom}, it now {names.terms(terms)}."


def _in_the_air(event: Any, state: Position) -> str | None:
    where = names.mission(state, event.mission)
    match event:
        case events.Launched():
            return f"launches a plane onto the first space towards {where}."
        case events.Flew(space=space):
            return f"flies on to space {space} towards {where}."
        case events.Waited(by_choice=by_choice):
            why = "by choice" if by_choice else "for want of supplies"
            return f"waits on the last space before {where}, {why}."
        case events.Entered(paid=paid):
            return f"pays {names.supplies(paid)} to enter the Drop Zone at {where}."
        case events.Recalled():
            return f"calls a plane home from {where}; it cannot launch again this turn."
        case events.Rolled():
            return _roll(event, where)
        case events.Delivered():
            return _delivery(event, state)
    return None


def _roll(event: events.Rolled, where: str) -> str:
    terms = event.terms
    winds, colours = (", rerolled to ".join(map(str, die)) for die in (event.winds, event.colours))
    outcome = "a hit!" if event.success else "a miss. The plane stays, and may roll next turn."
    return (
        f"rolls over {where}: wind {winds} (needs {terms.wind}+), "
        f"colour {colours} (needs {'/'.join(terms.colours)}): {outcome}"
    )


def _delivery(event: events.Delivered, state: Position) -> str:
    news = f"gains {event.flown.terms.reputation} reputation, and has {event.reputation}."
    if event.path is None:
        return news
    rivals = sorted({plane.seat for plane in event.sent_home} - {event.seat})
    beaten = (
        f" ({names.listed(state.kit.seats[seat] for seat in rivals)} came too late)"
        if rivals
        else ""
    )
    cards = ", its cards are discarded," if event.flown.cards else ","
    return (
        f"{news}\n  Every plane on the Mission goes home{beaten}{cards} "
        f"and its Flight Path is now {event.path.name}."
    )
