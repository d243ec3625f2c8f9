"""Where the game has better words than any rules file gets. They never assume a rule."""

from collections.abc import Mapping
from itertools import takewhile

from pnp.content import Game
from pnp.engine import Seeded
from pnp.rulesfile.runtime import events
from pnp.rulesfile.runtime.grids import Space
from pnp.rulesfile.runtime.pieces import Player
from pnp.rulesfile.runtime.position import Position
from pnp.rulesfile.runtime.position_data import Choice


def _address(game: Game, space: Space) -> str:
    """A space by its column and row, with the name that the board prints on it."""
    town = game.as_shown.data.get("town")
    lot = town.get(space.name) if isinstance(town, Mapping) else None
    return f"{space} ({lot['name']})" if isinstance(lot, Mapping) and "name" in lot else f"{space}"


def describe(game: Game, state: Position, action: Choice) -> str | None:
    """A move with what comes of it, which is found by trying it."""
    if not action.startswith("move ") or not isinstance(space := state.offer.get(action), Space):
        return None
    trial, heard = state.view(state.player, Seeded(0)), list[events.Event]()
    trial.listen(heard.append)
    trial.apply(action)
    if trial.turn == state.turn and trial.verb.startswith("duel"):
        return f"Drive to {_address(game, space)} and duel"
    own = takewhile(lambda event: not isinstance(event, events.Turn), heard)
    drawn = any(isinstance(event, events.Moved) and event.drawn for event in own)
    return f"Drive to {_address(game, space)} and {'draw a card' if drawn else 'rest'}"


def retell(game: Game, event: events.Event) -> events.Event | None:
    """The event to tell in this one's place: a line of our own, the same event, or none."""
    match event:
        case events.Chose(option=Space(), verb="move to"):
            return None
        case events.Changed(Space() as space, "logo", _, Player() as player):
            return events.Said((player, f" lays a logo on {space}."), None, {})
        case events.Changed(owner, "van", Space() as start, Space() as end):
            line = f"'s van drives from {start} to {_address(game, end)}."
            return events.Said((owner, line), None, {})
    return event
