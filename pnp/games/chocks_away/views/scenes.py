"""The parts of a position, in the game's own pieces. `table` and `examples` lay them out."""

from collections.abc import Iterator, Sequence
from math import ceil

from pnp.content import Box, Game
from pnp.content.scene import Piece, Spot
from pnp.games.chocks_away.rules.cards import Card
from pnp.games.chocks_away.rules.kit import Kit
from pnp.games.chocks_away.rules.pieces import Plane
from pnp.games.chocks_away.rules.position import Position
from pnp.games.chocks_away.rules.schema import TIERS
from pnp.games.chocks_away.views import layout

GAP = 6.0  # mm between things that lie side by side
NUDGE = 3.2  # mm between pieces that share a place


def airspace(table: Position) -> list[Piece]:
    game = table.kit.game
    places = game.components["airspace"].places
    pieces = [Piece("airspace", name="airspace")]
    if table.deck:
        pieces.append(Piece("tactical", None, above(game, places["deck"]), "deck", back=True))
    for at, (card, tab) in enumerate(zip(table.store, layout.store(table.kit), strict=False)):
        pieces.append(Piece("tactical", card.id, above(game, tab), f"store-{at}"))
    if table.discards:
        pieces.append(Piece("tactical", table.discards[-1].id, above(game, places["discards"])))
    for index in range(len(table.missions)):
        pieces += mission(table, index, Spot("airspace", f"path-{index + 1}"))
    pieces += _tier_tokens(table)
    # A score past the end of the track goes round again.
    track = layout.track(game, table.kit.rules.reputation_track)
    spaces = [track[pilot.reputation % len(track)] for pilot in table.pilots]
    spots = [centre(game, "airspace", "airspace", space) for space in spaces]
    return pieces + _planes(game, [(seat, spot, None) for seat, spot in enumerate(spots)])


def above(game: Game, tab: Box) -> Spot:
    """Where a card lies above one of the tabs on the board's top edge."""
    height = game.components["tactical"].size.height
    return centre(game, "airspace", "airspace", tab._replace(y=-height - GAP / 2, height=height))


def mission(table: Position, index: int, at: Spot) -> list[Piece]:
    """A Mission with its cards and planes. Its Flight Path, centred on `at`, is `path-INDEX`."""
    game, flown = table.kit.game, table.missions[index]
    path, zone = game.components["flight-paths"], game.components["drop-zones"]
    below = moved(at, 0, (path.size.height + zone.size.height) / 2)
    cards = [
        Piece(path.id, flown.path.id, at, f"path-{index}", back=not flown.open),
        Piece(zone.id, flown.zone.id, below, f"zone-{index}", back=not flown.open),
    ]
    attached = [
        Piece(
            "tactical",
            card.id,
            moved(below, 0, depth(game, place, at)),
            f"attached-{index}-{place}",
        )
        for place, card in enumerate(flown.cards)
    ]
    planes = [
        (plane.seat, space(table, index, plane.space, plane.seat), plane_name(plane))
        for plane in table.planes(index)
    ]
    stack = [*cards, *attached] if overlaps(game) else [*reversed(attached), *cards]
    return stack + _planes(game, planes)


def overlaps(game: Game) -> bool:
    """Whether attached cards show their top edge, each lying on the last, or are tucked under."""
    card = game.components["tactical"]
    return card.places["edge"].centre[1] < card.size.height / 2


def depth(game: Game, place: int, at: Spot) -> float:
    """How far an attached card's centre is below the Drop Zone's, for a Mission that is `at`."""
    card, zone = game.components["tactical"], game.components["drop-zones"].size
    edge = card.places["edge"]
    if not overlaps(game):
        showing = card.size.height - edge.y + layout.GAP
        return (zone.height - card.size.height) / 2 + showing * (place + 1)
    first = zone.height / 2 + layout.GAP
    if at.on == "airspace" and at.place:  # they lie on the table, clear of the board
        board, path = game.components["airspace"], game.components["flight-paths"].size
        first += board.size.height - board.places[at.place].y - path.height - zone.height
    return first + card.size.height / 2 + (edge.y + edge.height + layout.GAP) * place


def plane_name(plane: Plane) -> str:
    return "plane-" + "-".join(map(str, plane))


def space(table: Position, index: int, number: int, seat: int) -> Spot:
    """A seat's berth on a space of a Mission. The space after the last is the Drop Zone."""
    game, path = table.kit.game, table.missions[index].path
    if number > path.spaces:
        card, name = "drop-zones", f"zone-{index}"
        box = game.components["drop-zones"].places["drop"]
    else:
        card, name, box = "flight-paths", f"path-{index}", layout.route(game, path)[number - 1]
    berths = layout.berths(game, box)
    return centre(game, card, name, berths[seat] if berths else box)


def airbase(table: Position, seat: int, at: Spot, scale: float = 1) -> list[Piece]:
    """A player's Airbase, named `airbase-SEAT`, with all that stands on it."""
    game, pilot, name = table.kit.game, table.pilots[seat], f"airbase-{seat}"
    gives, plane = table.kit.fleet.gives, game.components["planes"].items[seat].id
    parked = [f"hangar-{number + 1}" for number in range(pilot.ready + pilot.resting)]
    for step in range(pilot.fleet + 1, len(gives)):  # the planes still to be unlocked
        parked += [f"planes-{step}"] * (gives[step] - gives[step - 1])
    bases = game.components["airbase"].items
    marked = f"income-{pilot.income}", f"planes-{pilot.fleet}"
    return [
        Piece("airbase", bases[min(seat, len(bases) - 1)].id, at, name, scale=scale),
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
    tokens, earned = {item.fields["tier"]: item.id for item in items}, earned_places(table.kit)
    for number, flown in enumerate(table.missions, 1):
        if flown.tier == TIERS[-1] or flown.tier not in tokens:
            continue
        at = Spot("airspace", f"token-{number}")
        if flown.completed and flown.tier == TIERS[0]:
            at = next(earned)
        elif flown.completed:
            at = Spot("airspace", f"token-{len(table.missions)}")
        yield Piece("tier-tokens", tokens[flown.tier], at)


def earned_places(kit: Kit) -> Iterator[Spot]:
    """Each is a token's place, moved, so that a ring round it has the right size."""
    x, y = kit.game.components["airspace"].places["token-1"].centre
    for box in layout.earned(kit):
        yield Spot("airspace", "token-1", box.centre[0] - x, box.centre[1] - y)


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


def _planes(game: Game, planes: Sequence[tuple[int, Spot, str | None]]) -> list[Piece]:
    """Planes that share a spot are spread two abreast, or piled up if they are all one pilot's."""
    items, pieces = game.components["planes"].items, []
    for spot in dict.fromkeys(spot for _, spot, _ in planes):
        sharing = [(seat, name) for seat, other, name in planes if other == spot]
        abreast = 2 if len({seat for seat, _ in sharing}) > 1 else 1
        rows, step = ceil(len(sharing) / abreast), NUDGE * abreast
        for place, (seat, name) in enumerate(sharing):
            row, column = divmod(place, abreast)
            at = moved(spot, (column - (abreast - 1) / 2) * step, (row - (rows - 1) / 2) * step)
            pieces.append(Piece("planes", items[seat].id, at, name))
    return pieces


def centre(game: Game, component: str, name: str, box: Box) -> Spot:
    (x, y), (width, height) = box.centre, game.components[component].size
    return Spot(name, dx=x - width / 2, dy=y - height / 2)


def moved(spot: Spot, dx: float, dy: float) -> Spot:
    return spot._replace(dx=spot.dx + dx, dy=spot.dy + dy)
