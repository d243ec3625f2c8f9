"""Everything in the box, read from the content once and shared by every game played with it."""

from collections.abc import Callable, Iterable
from functools import lru_cache, partial
from typing import NamedTuple, TypeVar

from pydantic import BaseModel

from pnp.content import Diagnostic, Diagnostics, Fault, Game, Item, validate
from pnp.games.chocks_away.rules import schema
from pnp.games.chocks_away.rules.cards import Card, DropZone, FlightPath, Printed
from pnp.games.chocks_away.rules.effects import ATTACHED, TARGETED, read_effect
from pnp.games.chocks_away.rules.schema import TIERS, Rules
from pnp.games.chocks_away.rules.terms import Dice, Terms, reckon

Row = TypeVar("Row", bound=BaseModel)
P = TypeVar("P", bound=Printed)


class Track(NamedTuple):
    """What each space of an Airbase track gives, and the price of the step from it to the next."""

    gives: tuple[int, ...]
    prices: tuple[int, ...]


class Kit:
    """`deck`, `paths` and `zones` hold every copy; `cards` holds each Tactical card once."""

    terms: Callable[[FlightPath, DropZone, tuple[Card, ...]], Terms]

    def __init__(self, game: Game) -> None:
        self.game = game
        problems = Diagnostics()
        with problems.gather():
            self.rules = validate(Rules, game.rules)
        tactical = rows(game, "tactical", schema.TacticalRow, problems)
        paths = rows(game, "flight-paths", schema.PathRow, problems)
        zones = rows(game, "drop-zones", schema.ZoneRow, problems)
        airbases = rows(game, "airbase", schema.AirbaseRow, problems)
        wind = rows(game, "wind-die", schema.WindDieRow, problems)
        accuracy = rows(game, "accuracy-die", schema.AccuracyDieRow, problems)
        problems.raise_errors()

        self.cards = {item.id: _card(item, row) for item, row in tactical}
        self.deck = _copies(self.cards.values())
        all_paths = _copies(FlightPath(item.id, item=item, **dict(row)) for item, row in paths)
        all_zones = _copies(DropZone(item.id, item=item, **dict(row)) for item, row in zones)
        self.paths = {tier: [each for each in all_paths if each.tier == tier] for tier in TIERS}
        self.zones = {tier: [each for each in all_zones if each.tier == tier] for tier in TIERS}
        airbase = _shared_airbase(airbases)
        self.income = Track(airbase.income, airbase.income_prices)
        self.fleet = Track(airbase.planes, airbase.plane_prices)
        self.dice = Dice(wind[0][1].faces, accuracy[0][1].faces)
        self.terms = lru_cache(maxsize=8192)(partial(reckon, self.dice, self.rules.supply_limit))


def items(game: Game, component: str) -> tuple[Item, ...]:
    """The items of a component that the game cannot do without."""
    if component in game.components and game.components[component].items:
        return game.components[component].items
    message = f"This game's engine needs the component '{component}', and there is none."
    hint = f"Give 'components' an entry '{component}' with at least one copy of an item."
    source = game.spec.source_of("components", component)
    raise Fault(Diagnostic("missing-component", source, message, hint))


def rows(
    game: Game, component: str, model: type[Row], problems: Diagnostics
) -> list[tuple[Item, Row]]:
    """The sound items of a component, typed. What is wrong with the others goes to `problems`."""
    found = []
    with problems.gather():
        for item in items(game, component):
            with problems.gather():
                found.append((item, validate(model, item.fields)))
    return found


def _card(item: Item, row: schema.TacticalRow) -> Card:
    effects = tuple(map(read_effect, row.effects))
    aims = tuple(effect.verb for effect in effects if effect.verb in TARGETED)
    attaches = effects[0].verb in ATTACHED
    hostile = all(effect.benefit < 0 for effect in effects)
    return Card(item.id, row.name, item, row.cost, row.sale, effects, attaches, aims, hostile)


def _copies(cards: Iterable[P]) -> list[P]:
    return [card for card in cards for _ in range(card.item.copies)]


def _shared_airbase(airbases: list[tuple[Item, schema.AirbaseRow]]) -> schema.AirbaseRow:
    (_, first), *others = airbases
    for item, row in others:
        if row != first:
            message = f"The tracks of the Airbase '{item.id}' differ from the first one's."
            hint = "Every player builds on the same tracks: give each Airbase the same numbers."
            raise Fault(Diagnostic("upgrade-track", item.source, message, hint))
    return first
