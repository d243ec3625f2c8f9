"""The rulebook's diagrams. Each is the first moment of its kind in seeded games between bots."""

from collections.abc import Callable
from functools import partial
from itertools import pairwise
from random import Random
from typing import Any, Protocol, TypeVar

from pnp.content import Component, Diagnostic, Fault, Game
from pnp.content.scene import Arrow, Label, Piece, Ring, Scene, Spot
from pnp.engine import Chance, Seeded
from pnp.games.chocks_away.bots import pilots
from pnp.games.chocks_away.rules import events
from pnp.games.chocks_away.rules.kit import Kit
from pnp.games.chocks_away.rules.pieces import Flight
from pnp.games.chocks_away.rules.position import Position
from pnp.games.chocks_away.rules.schema import TIERS
from pnp.games.chocks_away.views import layout, scenes
from pnp.games.chocks_away.views.scenes import GAP, moved

E = TypeVar("E")
GAMES = 4  # searched for the most telling moment, before settling for a plainer one


class Dealer(Protocol):
    """What the diagrams need of the engine."""

    game: Game
    kit: Kit
    player_counts: range
    turn_limit: int

    def start(self, players: int, chance: Chance) -> Position: ...


def examples(engine: Dealer) -> dict[str, Callable[[], Scene]]:
    diagrams = setup, player, mission, tactical, upgrade, stack, flight, failure, success, unlock
    return {diagram.__name__: partial(diagram, engine) for diagram in diagrams}


def setup(engine: Dealer) -> Scene:
    game, table = engine.game, _dealt(engine)
    board, card = game.components["airspace"].size, game.components["tactical"].size
    pieces, deck = (
        scenes.airspace(table),
        scenes.above(game, game.components["airspace"].places["deck"]),
    )
    first = moved(deck, -card.width - GAP, 0)
    for pile, tier in enumerate(reversed(TIERS[:-1])):
        at, spare = moved(first, -pile * (card.width - GAP), 0), table.spare_paths[tier]
        pieces += [Piece("flight-paths", path.id, at, back=True) for path in spare[-1:]]
    steps = (
        Spot("zone-1", dy=card.height / 2 + 3 * GAP),
        Spot(f"zone-{table.unlocked}", dx=card.width / 2 + GAP, dy=card.height / 2 + 3 * GAP),
        moved(first, (GAP - card.width) / 2, -card.height / 2 + GAP),
        moved(deck, card.width / 2 + GAP, -card.height / 2 + GAP),
        Spot(dx=-board.width / 2 - 2 * GAP, dy=board.height / 2 - 3 * GAP),
    )
    return Scene(tuple(pieces), _numbered(*steps), {"players": table.players})


def player(engine: Dealer) -> Scene:
    table, components = _dealt(engine), engine.game.components
    beside = Spot(dx=(components["airbase"].size.width + components["tactical"].size.width) / 2)
    hand = scenes.hand(table.pilot.hand, moved(beside, GAP, 0), 9 * GAP, back=True)
    pieces = *scenes.airbase(table, table.player, Spot()), *hand
    return Scene(pieces, facts={"pilot": table.kit.seats[table.player]})


def _dealt(engine: Dealer) -> Position:
    table = engine.start(engine.player_counts[0], Seeded(1))
    # The engine has already begun the first turn: take back its income and its draw.
    table.pilot.supplies -= engine.kit.income.gives[0]
    del table.pilot.hand[engine.kit.rules.start_cards :]
    return table


def mission(engine: Dealer) -> Scene:
    table = engine.start(engine.player_counts[0], Seeded(1))
    path, zone = engine.game.components["flight-paths"], engine.game.components["drop-zones"]
    below = (path.size.height + zone.size.height) / 2
    parts = (
        *(_beside(path, place, -1) for place in ("tier", "route", "wind")),
        *(moved(_beside(zone, place, -1), 0, below) for place in ("supplies", "accuracy")),
    )
    stars = _beside(path, "reputation", 1), moved(_beside(zone, "reputation", 1), 0, below)
    labels = *_numbered(*parts), *(Label(star, str(len(parts) + 1)) for star in stars)
    return Scene(tuple(scenes.mission(table, 0, Spot())), labels, _facts(table, 0))


def tactical(engine: Dealer) -> Scene:
    cards, component = engine.kit.cards.values(), engine.game.components["tactical"]
    card = max(cards, key=lambda card: (card.kind == "attach", len(card.effects), card.cost))
    action = min(cards, key=lambda card: card.kind != "action")
    sides = {"kind": -1, "text": 1, "sale": -1, "cost": 1}
    parts = [_beside(component, place, side) for place, side in sides.items()]
    end = -1 if scenes.overlaps(engine.game) else 1
    parts.append(Spot(dy=end * (component.size.height + GAP) / 2))
    beside = Spot(dx=component.size.width + 3 * GAP)
    pieces = Piece("tactical", card.id), Piece("tactical", action.id, beside)
    return Scene(pieces, _numbered(*parts))


def upgrade(engine: Dealer) -> Scene:
    event, table = _first(engine, events.Upgraded, lambda e, _: e.track == "planes")
    # The diagram has no board, so planes in the air would seem to be missing.
    table.pilot.ready, table.pilot.flights = table.pilot.ready + len(table.pilot.flights), ()
    name, step = f"airbase-{event.seat}", table.marker(event.track)[1]
    low = engine.game.components["markers"].size.height / 4
    start = Spot(name, f"{event.track}-{step - 1}", dy=low)
    end = Spot(name, f"{event.track}-{step}", -GAP * 1.5, low)
    facts = {"pilot": table.kit.seats[event.seat], **event._asdict()}
    return Scene(tuple(scenes.airbase(table, event.seat, Spot())), (Arrow((start, end)),), facts)


def stack(engine: Dealer) -> Scene:
    def varied(event: events.Played, table: Position) -> bool:
        cards = () if event.mission is None else table.missions[event.mission].cards
        return len(set(cards)) == len(cards) > 1

    event, table = _first(engine, events.Played, varied, lambda e, _: e.mission is not None)
    index = event.mission or 0
    return Scene(tuple(scenes.mission(table, index, Spot())), facts=_facts(table, index))


def flight(engine: Dealer) -> Scene:
    event, table = _first(engine, events.Entered)
    # Other planes and attached cards would only distract.
    table.restack(event.mission, ())
    for seat, pilot in enumerate(table.pilots):
        arrived = Flight(event.mission, table.missions[event.mission].path.spaces + 1)
        pilot.flights = (arrived,) if seat == event.seat else ()
    index, spaces = event.mission, table.missions[event.mission].path.spaces
    spots = [scenes.space(table, index, number, event.seat) for number in range(1, spaces + 2)]
    spots[-1] = moved(spots[-1], 0, -engine.game.components["planes"].size.height * 0.6)
    facts = {"pilot": table.kit.seats[event.seat], **_facts(table, index)}
    arrows = tuple(Arrow(leg) for leg in pairwise(spots))
    return Scene(tuple(scenes.mission(table, index, Spot())), arrows, facts)


def failure(engine: Dealer) -> Scene:
    def plain(roll: events.Rolled, table: Position) -> bool:
        return not roll.success and not table.missions[roll.mission].cards

    return _roll(*_first(engine, events.Rolled, plain, lambda roll, _: not roll.success))


def success(engine: Dealer) -> Scene:
    def plain(roll: events.Rolled, table: Position) -> bool:
        return roll.success and not table.missions[roll.mission].cards

    def contested(roll: events.Rolled, table: Position) -> bool:
        return plain(roll, table) and len({plane.seat for plane in table.planes(roll.mission)}) > 1

    return _roll(*_first(engine, events.Rolled, contested, plain, lambda roll, _: roll.success))


def unlock(engine: Dealer) -> Scene:
    event, table = _first(engine, events.Unlocked)
    last = len(table.missions)
    tokens = (Ring(spot) for spot in scenes.earned_places(engine.kit))
    token = f"token-{table.unlocked}"
    rise = (
        layout.sign(engine.kit, event.tier).y - engine.game.components["airspace"].places[token].y
    )
    crop = (
        Spot("airspace", token, dy=rise - GAP / 4),
        Spot("airspace", f"path-{table.unlocked - 1}", dx=-GAP / 2),
        Spot("airspace", f"path-{last}", dx=GAP / 2),
    )
    facts = {"pilot": table.kit.seats[event.seat], "round": table.round}
    return Scene(tuple(scenes.airspace(table)), tuple(tokens), facts, crop)


def _roll(roll: events.Rolled, table: Position) -> Scene:
    components, index = table.kit.game.components, roll.mission
    path, zone, cards = f"path-{index}", f"zone-{index}", table.missions[index].cards
    out = (components["drop-zones"].size.width + components["wind-die"].size.width) / 2 + GAP / 2
    # Each die lies level with what it must meet.
    levels = (path, "flight-paths", "wind"), (zone, "drop-zones", "accuracy")
    dice = [
        die._replace(at=_beside(components[card], place, 1)._replace(on=name, dx=out))
        for die, (name, card, place) in zip(scenes.dice(table, Spot()), levels, strict=True)
    ]
    # The Flight Path's spaces are cut off, unless that would hide attached cards too.
    rim = components["drop-zones"].places["accuracy"].x
    window = Spot(path, "wind", -rim, -rim), Spot(zone, "accuracy", rim, rim)
    crop = *window, *(Spot(die.name) for die in dice)
    rivals = dict.fromkeys(plane.seat for plane in table.planes(index) if plane.seat != roll.seat)
    facts = {
        "pilot": table.kit.seats[roll.seat],
        "rivals": [table.kit.seats[seat] for seat in rivals],
        "wind": roll.winds[-1],
        "colour": roll.colours[-1],
        **_facts(table, index),
    }
    return Scene((*scenes.mission(table, index, Spot()), *dice), (), facts, () if cards else crop)


def _facts(table: Position, index: int) -> dict[str, Any]:
    """`printed` is what the Mission's two cards ask, and `terms` that with its tucked cards."""
    flown = table.missions[index]
    return {
        "path": flown.path.name,
        "zone": flown.zone.name,
        "spaces": flown.path.spaces,
        "cards": [{"id": card.id, "name": card.name} for card in flown.cards],
        "printed": table.kit.terms(flown.path, flown.zone, ())._asdict(),
        "terms": flown.terms._asdict(),
    }


def _beside(card: Component, place: str, side: int) -> Spot:
    """Level with a place, to the left (-1) or right (1) of a card that lies on the origin."""
    width, height = card.size
    return Spot(dx=side * (width / 2 + GAP), dy=card.places[place].centre[1] - height / 2)


def _numbered(*spots: Spot) -> tuple[Label, ...]:
    return tuple(Label(spot, str(number)) for number, spot in enumerate(spots, 1))


def _first(
    engine: Dealer, kind: type[E], *wishes: Callable[[E, Position], bool]
) -> tuple[E, Position]:
    """An event that meets the earliest wish possible, and the position just as it happened."""
    for wish in (*wishes, lambda event, table: True):
        for seed in range(GAMES):
            if found := _search_game(engine, seed, kind, wish):
                return found
    message = f"The rulebook shows an example of '{kind.__name__}', but no sample game has one."
    hint = "Make it possible with these cards and prices, or take the example out of the rulebook."
    raise Fault(Diagnostic("no-example", engine.game.spec.source_of("rulebook"), message, hint))


def _search_game(
    engine: Dealer, seed: int, kind: type[E], wish: Callable[[E, Position], bool]
) -> tuple[E, Position] | None:
    table = engine.start(engine.player_counts[-1], Seeded(seed))
    bot, random = pilots()["heuristic"], Random(seed)
    found: list[tuple[E, Position]] = []

    def listen(event: object) -> None:
        if isinstance(event, kind) and wish(event, table):
            found.append((event, table.copy()))

    table.listener = listen
    while not (found or table.result or table.turn > engine.turn_limit):
        table.apply(bot(table.actions(), table.copy, random))
    return found[0] if found else None
