"""The rulebook's diagrams: the most telling turn of a seeded game, played on the real content."""

from collections.abc import Callable, Iterator, Sequence
from random import Random
from typing import Any, NamedTuple, TypeVar

from pnp.content import Diagnostic, Fault
from pnp.content.scene import Arrow, Label, Ring, Scene
from pnp.engine import Bot, Seeded
from pnp.games.drop_off import events
from pnp.games.drop_off.actions import Choice, Move
from pnp.games.drop_off.bot import heuristic
from pnp.games.drop_off.grid import each
from pnp.games.drop_off.rules import DELIVERED, Rules
from pnp.games.drop_off.scenes import board, card, deck, die, duel_dice, on
from pnp.games.drop_off.state import Town

GAMES, TURNS = 100, 200  # how far to look
CHOICE = 3  # games to pick the best from, if they have the position at all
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
    marks = [Label(on(place), str(step)) for step, place in enumerate(route[1:], 1)]
    facts = turn.facts(roll=town.roll.value, start=moved.start, end=moved.end, route=route)
    return Find(
        -10 * (len(route) - len(set(route))) - abs(town.roll.value - 4) - abs(town.turn - 10) / 20,
        lambda: Scene((*board(town), die(town)), (Arrow(tuple(map(on, route))), *marks), facts),
    )


def _blocked(turn: Turn) -> Find | None:
    town = turn.before
    grid, van, steps = town.rules.grid, town.vans[town.player], town.roll.value
    in_range = grid.walk(van, steps, grid.spaces) & grid.neighborhoods
    barred = in_range & ~town.roads(town.player)
    if not barred or not town.reach or town.detour or town.roll.face != steps:
        return None
    cut_off = (in_range - barred - town.reach).bit_count()
    marks = [Ring(on(place)) for place in grid.named(town.reach)]
    marks += [Ring(on(place), barred=True) for place in grid.named(barred)]
    facts = turn.facts(
        roll=steps, start=grid.names[van], open=grid.named(town.reach), barred=grid.named(barred)
    )
    return Find(
        3 * min(cut_off, 2) - 5 * abs(steps - 2) - abs(len(marks) - 8) / 2 - town.turn / 4,
        lambda: Scene((*board(town), die(town)), tuple(marks), facts),
    )


def _delivery(turn: Turn) -> Find | None:
    town, moved, drew = turn.before, turn.find(events.Moved), turn.find(events.Drew)
    if not moved or not drew or drew.card != DELIVERED or town.roll.face != town.roll.value:
        return None
    route = _route(town, moved.end)
    marks = Arrow(tuple(map(on, route))), Ring(on(moved.end))
    facts = turn.facts(roll=town.roll.value, start=moved.start, end=moved.end, logos=drew.logos)
    return Find(
        -10 * (len(route) - len(set(route))) - abs(town.roll.value - 3) - abs(drew.logos - 3) / 2,
        lambda: Scene((*board(turn.after), die(town), card(town, DELIVERED)), marks, facts),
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
    rings = [Ring(on(place)) for place in duel.spaces]

    def scene() -> Scene:
        dice = duel_dice(town, duel)
        if settled:
            retreat = Arrow((on(duel.spaces[duel.loser == duel.rival]), on(home)))
            return Scene((*board(turn.after), *dice), (*rings, retreat), facts)
        arrived = town.copy()
        arrived.vans[duel.mover] = grid.find(duel.spaces[0])
        return Scene((*board(arrived), *dice), tuple(rings), facts)

    takes_two = duel.winner == duel.mover and len(duel.claimed) == 2
    return Find(20 * takes_two - 5 * len(duel.rolls) - abs(town.turn - 12) / 2, scene)


def _walled_in(turn: Turn) -> Find | None:
    town = turn.before
    if not town.walled_in(town.player):
        return None
    grid, van = town.rules.grid, town.vans[town.player]
    walls = grid.named(grid.around(van) & ~town.roads(town.player))
    marks = tuple(Ring(on(place), barred=True) for place in walls)
    facts = turn.facts(space=grid.names[van], barred=walls)
    return Find(-town.turn, lambda: Scene(tuple(board(town)), marks, facts))


def _win(turn: Turn) -> Find | None:
    town = turn.after
    if not town.result or town.result.ending != "logos":
        return None
    (seat,) = town.result.winners
    marks = tuple(Ring(on(place)) for place in town.rules.grid.named(town.logos[seat]))
    facts = turn.facts(
        van=town.organizations[seat].id,
        logos=town.scores()[seat],
        turns=town.turn,
        rounds=-(-town.turn // town.players),
    )
    return Find(0, lambda: Scene(tuple(board(town)), marks, facts))


def _besiege(actions: Sequence[Choice], look: Callable[[], Town], random: Random) -> Choice:
    """All gang up to claim the spaces round the last seat's Homebase, while that seat keeps off."""
    town = look()
    gates = town.rules.grid.around(town.homes[-1])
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


def example(rules: Rules, name: str) -> Scene:
    judge, bot = EXAMPLES[name]
    finds: list[Find] = []
    for seed in range(GAMES):
        finds += filter(None, map(judge, _turns(rules, bot, seed)))
        if finds and seed + 1 >= CHOICE:
            return max(finds, key=lambda find: find.merit).scene()
    message = f"With these rules and pieces, {GAMES} games gave no position for example '{name}'."
    hint = "Look for a number that rules it out, or take that example out of the rulebook."
    raise Fault(Diagnostic("no-example", rules.game.spec.source_of("rules"), message, hint))


def _turns(rules: Rules, bot: Bot, seed: int) -> Iterator[Turn]:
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
        ways = grid.around(route[-1]) & grid.walk(grid.find(end), left, roads)
        fresh = ways & grid.neighborhoods & ~sum(set(route) | {grid.find(end)})
        route.append(next(each(fresh & grid.beside(route[-1]) or fresh or ways)))
    return [grid.names[space] for space in route]
