"""The rulebook's diagrams: the most telling turn of a seeded game, played on the real content."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from random import Random
from typing import Any, NamedTuple, TypeVar

from pnp.content import Diagnostic, Fault
from pnp.content.scene import Arrow, Label, Mark, Ring, Scene, Spot
from pnp.engine import Bot, Seeded
from pnp.games.drop_off import events
from pnp.games.drop_off.actions import Choice, Move
from pnp.games.drop_off.bot import heuristic
from pnp.games.drop_off.grid import each
from pnp.games.drop_off.kit import DELIVERED, Kit
from pnp.games.drop_off.scenes import Block, board, card, close_up, deck, die, duel_dice, on
from pnp.games.drop_off.state import Town

GAMES, TURNS = 100, 200  # how far to look
CHOICE = 3  # games to pick the best from, if they have the position at all
ASIDE = 16  # mm from the middle of a space
E = TypeVar("E")


class Turn(NamedTuple):
    before: Town  # the die is rolled, and the van has not moved
    events: tuple[events.Event, ...]
    after: Town

    def find(self, kind: type[E]) -> E | None:
        return next((event for event in self.events if isinstance(event, kind)), None)

    def facts(self, **more: Any) -> dict[str, Any]:
        town = self.before
        return {"players": town.players, "van": town.organizations[town.player].id, **more}


class Find(NamedTuple):
    merit: float
    scene: Callable[[], Scene]


def _setup(turn: Turn) -> Find | None:
    town = turn.before
    homes = [town.rules.grid.names[home] for home in town.homes]
    ids = [organization.id for organization in town.organizations]
    facts = {
        "players": town.players,
        "first": ids[0],
        "homes": [{"van": van, "space": home} for van, home in zip(ids, homes, strict=True)],
    }
    return Find(-town.turn, lambda: Scene((*board(town), die(town), deck(town)), facts=facts))


def _move(turn: Turn) -> Find | None:
    town, moved = turn.before, turn.find(events.Moved)
    if not moved or town.detour or town.roll.face != town.roll.value:
        return None
    route = _route(town, moved.end)
    block, marks = Block.round(town, route, 4, 3), _drive(route)
    facts = turn.facts(roll=town.roll.value, start=moved.start, end=moved.end, route=route)
    return Find(
        -_clutter(route, block) - abs(town.roll.value - 4) - abs(town.turn - 10) / 20,
        lambda: replace(close_up(town, block, die(town)), marks=marks, facts=facts),
    )


def _blocked(turn: Turn) -> Find | None:
    town = turn.before
    grid, van, steps = town.rules.grid, town.vans[town.player], town.roll.value
    in_range = grid.walk(van, steps, grid.spaces) & grid.neighborhoods
    barred = in_range & ~town.roads(town.player)
    if not barred or not town.reach or town.detour or town.roll.face != steps:
        return None
    cut_off = (in_range - barred - town.reach).bit_count()
    stops, walls = grid.named(town.reach), grid.named(barred)
    route = _route(town, stops[-1])
    block = Block.round(town, (*route, *stops, *walls), 3, 3)
    rings = (Ring(on(place), place in walls) for place in stops + walls)
    marks = *rings, *_drive(route)
    facts = turn.facts(roll=steps, start=route[0], route=route, open=stops, barred=walls)
    return Find(
        3 * min(cut_off, 2) - 5 * abs(steps - 2) - _clutter(route, block) - len(walls),
        lambda: replace(close_up(town, block, die(town)), marks=marks, facts=facts),
    )


def _delivery(turn: Turn) -> Find | None:
    town, moved, drew = turn.before, turn.find(events.Moved), turn.find(events.Drew)
    if not moved or not drew or drew.card != DELIVERED or town.roll.face != town.roll.value:
        return None
    route = _route(town, moved.end)
    block, marks = Block.round(town, route, 3, 2), _drive(route)
    beside = die(town), card(town, DELIVERED)
    facts = turn.facts(roll=town.roll.value, start=moved.start, end=moved.end, logos=drew.logos)
    return Find(
        -_clutter(route, block)
        - 5 * len(block.rows)
        - 3 * abs(town.roll.value - 2)
        - town.turn / 20,
        lambda: replace(close_up(turn.after, block, *beside), marks=marks, facts=facts),
    )


def _duel(turn: Turn, settled: bool = False) -> Find | None:
    duel = turn.find(events.Duelled)
    if not duel or any(roll.face != roll.value for roll in duel.rolls[-1]):
        return None
    town, (ours, theirs) = turn.before, duel.rolls[-1]
    grid, ids = town.rules.grid, [organization.id for organization in town.organizations]
    home = grid.names[town.homes[duel.loser]]
    facts = turn.facts(
        rival=ids[duel.rival],
        space=duel.spaces[0],
        rival_space=duel.spaces[1],
        roll=ours.value,
        rival_roll=theirs.value,
        winner=ids[duel.winner],
        loser=ids[duel.loser],
        logos=duel.scores[duel.winner],
        loser_logos=duel.scores[duel.loser],
        loser_home=home,
    )
    rings = tuple(Ring(on(place)) for place in duel.spaces)
    block = Block.round(town, (*duel.spaces, home), 3, 3)

    def scene() -> Scene:
        if settled:
            retreat = Arrow((_corner(duel.spaces[duel.loser == duel.rival]), _corner(home)))
            return replace(close_up(turn.after, block), marks=(*rings, retreat), facts=facts)
        arrived = town.copy()
        arrived.vans[duel.mover] = grid.find(duel.spaces[0])
        return replace(close_up(arrived, block, *duel_dice(town, duel)), marks=rings, facts=facts)

    takes_two = duel.winner == duel.mover and len(duel.claimed) == 2
    return Find(20 * takes_two - 5 * len(duel.rolls) - 3 * block.area - town.turn / 10, scene)


def _walled_in(turn: Turn) -> Find | None:
    town = turn.before
    if not town.walled_in(town.player):
        return None
    grid, van = town.rules.grid, town.vans[town.player]
    walls = grid.named(grid.touching[van] & ~town.roads(town.player))
    marks = tuple(Ring(on(place), barred=True) for place in walls)
    facts = turn.facts(space=grid.names[van], barred=walls)
    block = Block.round(town, (grid.names[van], *walls), 3, 3)
    return Find(-town.turn, lambda: replace(close_up(town, block), marks=marks, facts=facts))


def _win(turn: Turn) -> Find | None:
    town = turn.after
    if not town.result or town.result.ending != "logos":
        return None
    (seat,) = town.result.winners
    held, size = town.rules.grid.named(town.logos[seat]), town.rules.grid.size
    marks = tuple(Label(_corner(place), str(count)) for count, place in enumerate(held, 1))
    facts = turn.facts(
        van=town.organizations[seat].id,
        logos=town.scores()[seat],
        turns=town.turn,
        rounds=-(-town.turn // town.players),
    )
    block = Block(range(size), range(size))
    return Find(
        -sum(town.scores()), lambda: replace(close_up(town, block), marks=marks, facts=facts)
    )


def _drive(route: list[str]) -> tuple[Mark, ...]:
    steps = (Label(_corner(place), str(step)) for step, place in enumerate(route[1:], 1))
    return Arrow(tuple(map(_corner, route))), *steps


def _corner(place: str) -> Spot:
    """Where a mark leaves the van and the logo on a space in sight."""
    return on(place)._replace(dx=-ASIDE, dy=-ASIDE)


def _clutter(route: list[str], block: Block) -> int:
    """A diagram is best with few spaces, and none entered twice."""
    return 10 * (len(route) - len(set(route))) + block.area


def _besiege(actions: Sequence[Choice], look: Callable[[], Town], random: Random) -> Choice:
    """All gang up to claim the spaces round the last seat's Homebase, while that seat keeps off."""
    town = look()
    gates = town.rules.grid.touching[town.homes[-1]]
    wanted = ~gates if town.player == town.players - 1 else gates & ~sum(town.logos)
    moves = [action for action in actions if isinstance(action, Move) and action.space & wanted]
    return random.choice(moves or actions)


EXAMPLES: dict[str, tuple[Callable[[Turn], Find | None], Bot]] = {
    "setup": (_setup, heuristic),
    "move": (_move, heuristic),
    "blocked": (_blocked, heuristic),
    "delivery": (_delivery, heuristic),
    "duel": (_duel, heuristic),
    "duel-after": (lambda turn: _duel(turn, settled=True), heuristic),
    "walled-in": (_walled_in, _besiege),
    "win": (_win, heuristic),
}


def example(rules: Kit, name: str) -> Scene:
    judge, bot = EXAMPLES[name]
    finds: list[Find] = []
    for seed in range(GAMES):
        finds += filter(None, map(judge, _turns(rules, bot, seed)))
        if finds and seed + 1 >= CHOICE:
            return max(finds, key=lambda find: find.merit).scene()
    message = f"With these rules and pieces, {GAMES} games gave no position for example '{name}'."
    hint = "Look for a number that rules it out, or take that example out of the rulebook."
    raise Fault(Diagnostic("no-example", rules.game.spec.source_of("rules"), message, hint))


def _turns(rules: Kit, bot: Bot, seed: int) -> Iterator[Turn]:
    assert rules.game.players
    heard: list[events.Event] = []
    town, random = Town(rules, rules.game.players.max, Seeded(seed), heard.append), Random(seed)
    before = town.copy()
    while not town.result and town.turn < TURNS:
        heard.clear()
        while not town.result and town.turn == before.turn:
            actions = town.actions()
            town.apply(bot(actions, town.copy, random) if len(actions) > 1 else actions[0])
        yield Turn(before, tuple(heard), before := town.copy())


def _route(town: Town, end: str) -> list[str]:
    """One way for the player's van to `end`: by fresh Neighborhoods, where there is a choice."""
    grid = town.rules.grid
    roads = grid.spaces if town.detour else town.roads(town.player)
    route = [town.vans[town.player]]
    for left in reversed(range(town.roll.value)):
        ways = grid.touching[route[-1]] & grid.walk(grid.find(end), left, roads)
        fresh = ways & grid.neighborhoods & ~sum(set(route) | {grid.find(end)})
        route.append(next(each(fresh & grid.beside(route[-1]) or fresh or ways)))
    return [grid.names[space] for space in route]
