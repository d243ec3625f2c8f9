"""A position in the game's own pieces. `examples` draws the rulebook's diagrams from these."""

from collections import Counter
from collections.abc import Iterator, Sequence

from pnp.content import Box, Game
from pnp.content.scene import Piece, Scene, Spot
from pnp.games.chocks_away.rules.cards import Card
from pnp.games.chocks_away.rules.position import Position
from pnp.games.chocks_away.rules.schema import TIERS
from pnp.games.chocks_away.views import layout

GAP = 6.0  # mm between things that lie side by side
NUDGE = 7.0  # mm between pieces that share a space: mostly down, to spare the numbers beside it


def position(table: Position) -> Scene:
    """The Airspace, and to its right each player's Airbase and hand, smaller."""
    game, scale = table.kit.game, 0.7
    board, base = game.components["airspace"].size, game.components["airbase"].size
    card = game.components["tactical"].size
    pieces = airspace(table)
    for seat, pilot in enumerate(table.pilots):
        x = board.width / 2 + GAP + base.width * scale / 2
        y = -board.height / 2 - card.height + (seat + 0.5) * (base.height * scale + GAP)
        pieces += airbase(table, seat, Spot(dx=x, dy=y), scale)
        x += (base.width + card.width) * scale / 2 + GAP
        pieces += hand(pilot.hand, Spot(dx=x, dy=y), 3 * card.width * scale, scale)
    return Scene((*pieces, *dice(table, Spot("airspace", "deck", -card.width, -card.height / 2))))


def airspace(table: Position) -> list[Piece]:
    game = table.kit.game
    pieces = [Piece("airspace", name="airspace")]
    if table.deck:
        pieces.append(Piece("tactical", at=above(game, "deck"), back=True))
    for number, card in enumerate(table.store, 1):
        pieces.append(Piece("tactical", card.id, above(game, f"store-{number}")))
    if table.discards:
        pieces.append(Piece("tactical", table.discards[-1].id, above(game, "discards")))
    for index in range(len(table.missions)):
        pieces += mission(table, index, Spot("airspace", f"path-{index + 1}"))
    pieces += _tier_tokens(table)
    # A score past the end of the track goes round again.
    track = layout.track(game, table.kit.rules.reputation_track)
    spaces = [track[pilot.reputation % len(track)] for pilot in table.pilots]
    spots = [_centre(game, "airspace", "airspace", space) for space in spaces]
    return pieces + _planes(game, list(enumerate(spots)))


def above(game: Game, tab: str) -> Spot:
    """Where a card lies above one of the tabs on the board's top edge."""
    heights = game.components["airspace"].places[tab].height
    heights += game.components["tactical"].size.height
    return Spot("airspace", tab, dy=-heights / 2 - GAP / 2)


def mission(table: Position, index: int, at: Spot) -> list[Piece]:
    """A Mission with its cards and planes. Its Flight Path, centred on `at`, is `path-INDEX`."""
    game, flown = table.kit.game, table.missions[index]
    path, zone, tactical = (game.components[c] for c in ("flight-paths", "drop-zones", "tactical"))
    down = (path.size.height + zone.size.height) / 2
    flush = down + (zone.size.height - tactical.size.height) / 2
    edge = tactical.size.height - tactical.places["edge"].y + layout.GAP
    tucked = [
        Piece("tactical", card.id, moved(at, 0, flush + edge * depth))
        for depth, card in enumerate(flown.cards, 1)
    ]
    planes = [(plane.seat, space(table, index, plane.space)) for plane in table.planes(index)]
    return [
        *reversed(tucked),
        Piece(path.id, flown.path.id, at, f"path-{index}", back=not flown.open),
        Piece(zone.id, flown.zone.id, moved(at, 0, down), f"zone-{index}", back=not flown.open),
        *_planes(game, planes),
    ]


def space(table: Position, index: int, number: int) -> Spot:
    """A space of a Mission that `mission` has laid out: the one after the last is the Drop Zone."""
    game, path = table.kit.game, table.missions[index].path
    if number > path.spaces:
        return Spot(f"zone-{index}", "drop")
    return _centre(game, "flight-paths", f"path-{index}", layout.route(game, path)[number - 1])


def airbase(table: Position, seat: int, at: Spot, scale: float = 1) -> list[Piece]:
    """A player's Airbase, named `airbase-SEAT`, with all that stands on it."""
    game, pilot, name = table.kit.game, table.pilots[seat], f"airbase-{seat}"
    gives, plane = table.kit.fleet.gives, game.components["planes"].items[seat].id
    parked = [f"hangar-{number + 1}" for number in range(pilot.ready + pilot.resting)]
    for step in range(pilot.fleet + 1, len(gives)):  # the planes still to be unlocked
        parked += [f"planes-{step}"] * (gives[step] - gives[step - 1])
    marked = f"income-{pilot.income}", f"planes-{pilot.fleet}"
    return [
        Piece("airbase", at=at, name=name, scale=scale),
        *(Piece("planes", plane, Spot(name, place), scale=scale) for place in parked),
        *(Piece("markers", at=Spot(name, place), scale=scale) for place in marked),
        *_supplies(game, pilot.supplies, Spot(name, "stock"), scale),
    ]


def hand(
    cards: Sequence[Card], at: Spot, spread: float, scale: float = 1, back: bool = False
) -> list[Piece]:
    """Cards fanned out to the right of `at`, the last one `spread` from the first at most."""
    step = spread / max(3, len(cards) - 1)
    return [
        Piece("tactical", card.id, moved(at, index * step, 0), back=back, scale=scale)
        for index, card in enumerate(cards)
    ]


def dice(table: Position, at: Spot) -> list[Piece]:
    """The last roll, with the Accuracy die below the Wind Speed die."""
    if table.dice is None:
        return []
    wind, accuracy = table.dice
    below = moved(at, 0, table.kit.game.components["wind-die"].size.height + GAP)
    return [
        Piece("wind-die", at=at, name="wind", face=table.kit.dice.wind.index(wind)),
        Piece("accuracy-die", at=below, name="accuracy", face=accuracy),
    ]


def _tier_tokens(table: Position) -> Iterator[Piece]:
    """C23 and C24: a token leaves its Mission the first time that it is completed."""
    items = table.kit.game.components["tier-tokens"].items
    tokens, earned = {item.fields["tier"]: item.id for item in items}, 0
    for number, flown in enumerate(table.missions, 1):
        if flown.tier == TIERS[-1] or flown.tier not in tokens:
            continue
        place = f"token-{number}"
        if flown.completed and flown.tier == TIERS[0]:
            earned += 1
            place = f"earned-{earned}"
        elif flown.completed:
            place = f"token-{len(table.missions)}"
        yield Piece("tier-tokens", tokens[flown.tier], Spot("airspace", place))


def _supplies(game: Game, amount: int, at: Spot, scale: float) -> Iterator[Piece]:
    """The fewest tokens, in a row for each value."""
    component = game.components["supplies"]
    side = component.size.width * scale
    tokens = sorted((int(item.fields["value"]), item.id) for item in component.items)
    for row, (value, token) in enumerate(reversed(tokens)):
        count, amount = divmod(amount, value)
        for index in range(count):
            spot = moved(at, (index - (count - 1) / 2) * side * 0.45, (row - 0.5) * side * 0.9)
            yield Piece("supplies", token, spot, scale=scale)


def _planes(game: Game, planes: list[tuple[int, Spot]]) -> list[Piece]:
    """Each seat's plane on its spot. Those that share one are staggered."""
    items, sharing = game.components["planes"].items, Counter(spot for _, spot in planes)
    pieces, laid = [], Counter[Spot]()
    for seat, spot in planes:
        shift = (laid[spot] - (sharing[spot] - 1) / 2) * NUDGE
        laid[spot] += 1
        pieces.append(Piece("planes", items[seat].id, moved(spot, shift / 4, shift)))
    return pieces


def _centre(game: Game, component: str, name: str, box: Box) -> Spot:
    (x, y), (width, height) = box.centre, game.components[component].size
    return Spot(name, dx=x - width / 2, dy=y - height / 2)


def moved(spot: Spot, dx: float, dy: float) -> Spot:
    return spot._replace(dx=spot.dx + dx, dy=spot.dy + dy)
