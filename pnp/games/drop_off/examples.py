"""The rulebook's diagrams: the most telling turn of a seeded game, played on the real content."""

from collections.abc import Callable, Iterator, Sequence
from copy import copy
from dataclasses import replace
from functools import cache, partial
from itertools import takewhile
from random import Random
from typing import Any, NamedTuple

from pnp.content import Diagnostic, Fault
from pnp.content.scene import Arrow, Label, Mark, Ring, Scene, Spot
from pnp.engine import Bot, Seeded
from pnp.games.drop_off.kit import DELIVERED, Kit
from pnp.games.drop_off.scenes import Block, board, card, close_up, deck, die, duel_dice, on
from pnp.games.drop_off.town import Town, is_familiar
from pnp.rulesfile.engine import RulesFile
from pnp.rulesfile.runtime import events
from pnp.rulesfile.runtime.grids import Space
from pnp.rulesfile.runtime.position import Position

GAMES, TURNS = 100, 200  # how far to look
CHOICE = 3  # games to pick the best from, if they have the position at all
ASIDE = 16  # mm from the middle of a space


class Turn(NamedTuple):
    before: Town  # the die is rolled, and the van has not moved
    events: tuple[events.Event, ...]  # up to the next roll to drive
    after: Town

    def chosen(self, verb: str) -> Any:
        choices = (each for each in self.events if isinstance(each, events.Chose))
        return next((each.option for each in choices if each.verb.startswith(verb)), None)

    @property
    def is_ordinary(self) -> bool:
        """The van drives as far as the die shows, and by no detour."""
        town = self.before
        stops = town.stops(town.face, town.walls)
        return town.is_plain(town.player) and self.chosen("move") in stops

    def facts(self, **more: Any) -> dict[str, Any]:
        town = self.before
        return {"players": town.players, "van": town.organizations[town.player], **more}


class Find(NamedTuple):
    merit: float
    scene: Callable[[], Scene]


def _names(spaces: Sequence[Space]) -> list[str]:
    return [space.name for space in spaces]


def _setup(turn: Turn) -> Find | None:
    town = turn.before
    homes = zip(town.organizations, _names(town.homes), strict=True)
    facts = {
        "players": town.players,
        "first": town.organizations[0],
        "homes": [{"van": van, "space": home} for van, home in homes],
    }
    return Find(-town.turn, lambda: Scene((*board(town), die(town), deck(town)), facts=facts))


def _move(turn: Turn) -> Find | None:
    if not turn.is_ordinary:
        return None
    town, end = turn.before, turn.chosen("move")
    route = _route(town, end)
    block, marks = Block.round(town, route, 4, 3), _drive(route)
    facts = turn.facts(roll=town.face, start=town.van.name, end=end.name, route=_names(route))
    return Find(
        -_clutter(route, block) - abs(town.face - 4) - abs(town.turn - 10) / 20,
        lambda: replace(close_up(town, block, die(town)), marks=marks, facts=facts),
    )


def _blocked(turn: Turn) -> Find | None:
    town = turn.before
    in_range, stops = town.stops(town.face, ()), town.stops(town.face, town.walls)
    walls = [space for space in in_range if space in town.walls]
    if not walls or not turn.is_ordinary:
        return None
    cut_off, route = len(in_range) - len(walls) - len(stops), _route(town, stops[-1])
    block = Block.round(town, (*route, *stops, *walls), 3, 3)
    marks = *(Ring(on(space), space in walls) for space in stops + walls), *_drive(route)
    facts = turn.facts(roll=town.face, start=town.van.name, route=_names(route))
    facts |= {"open": _names(stops), "barred": _names(walls)}
    return Find(
        3 * min(cut_off, 2) - 5 * abs(town.face - 2) - _clutter(route, block) - len(walls),
        lambda: replace(close_up(town, block, die(town)), marks=marks, facts=facts),
    )


def _delivery(turn: Turn) -> Find | None:
    moves = (each for each in turn.events if isinstance(each, events.Moved))
    if not any(each.cards[0].design.id == DELIVERED for each in moves) or not turn.is_ordinary:
        return None
    town, end = turn.before, turn.chosen("move")
    route = _route(town, end)
    block, marks = Block.round(town, route, 3, 2), _drive(route)
    beside, logos = (die(town), card(town, DELIVERED)), len(turn.after.logos[town.player])
    facts = turn.facts(roll=town.face, start=town.van.name, end=end.name, logos=logos)
    return Find(
        -_clutter(route, block) - 5 * len(block.rows) - 3 * abs(town.face - 2) - town.turn / 20,
        lambda: replace(close_up(turn.after, block, *beside), marks=marks, facts=facts),
    )


def _duel(turn: Turn, settled: bool = False) -> Find | None:
    town, after, there = turn.before, turn.after, turn.chosen("duel")
    rolls = [each.face for each in turn.events if isinstance(each, events.Rolled)]
    if there not in town.vans or len(rolls) < 2:
        return None
    mover, rival = town.player, town.vans.index(there)
    if not (town.is_plain(mover) and town.is_plain(rival)):
        return None
    spaces, ids = (turn.chosen("move") or town.van, there), town.organizations
    ours, theirs = rolls[-2:]
    winner, loser = (mover, rival) if ours > theirs else (rival, mover)
    facts = turn.facts(
        rival=ids[rival],
        space=spaces[0].name,
        rival_space=there.name,
        roll=ours,
        rival_roll=theirs,
        winner=ids[winner],
        loser=ids[loser],
        logos=len(after.logos[winner]),
        loser_logos=len(after.logos[loser]),
        loser_home=town.homes[loser].name,
    )
    rings = tuple(Ring(on(space)) for space in spaces)
    block = Block.round(town, (*spaces, town.homes[loser]), 3, 3)

    def scene() -> Scene:
        if settled:
            retreat = Arrow((_corner(spaces[loser == rival]), _corner(town.homes[loser])))
            return replace(close_up(after, block), marks=(*rings, retreat), facts=facts)
        arrived, dice = copy(town), duel_dice(town, {mover: ours, rival: theirs})
        arrived.vans = [spaces[0] if van is town.van else van for van in town.vans]
        return replace(close_up(arrived, block, *dice), marks=rings, facts=facts)

    takes_two = len(after.logos[mover]) - len(town.logos[mover]) == 2
    return Find(20 * takes_two - 5 * (len(rolls) // 2) - 3 * block.area - town.turn / 10, scene)


def _walled_in(turn: Turn) -> Find | None:
    town = turn.before
    if not town.walled_in():
        return None
    walls = [space for space in town.van.f_touching if space in town.walls]
    marks = tuple(Ring(on(space), barred=True) for space in walls)
    facts = turn.facts(space=town.van.name, barred=_names(walls))
    block = Block.round(town, (town.van, *walls), 3, 3)
    return Find(-town.turn, lambda: replace(close_up(town, block), marks=marks, facts=facts))


def _win(turn: Turn) -> Find | None:
    town = turn.after
    if not (result := town.state.result) or result.ending != "logos" or not result.winners:
        return None
    held, size = town.logos[result.winners[0]], town.grid.columns
    marks = tuple(Label(_corner(space), str(count)) for count, space in enumerate(held, 1))
    facts = turn.facts(
        van=town.organizations[result.winners[0]],
        logos=len(held),
        turns=town.turn,
        rounds=-(-town.turn // town.players),
    )
    block = Block(range(size), range(size))
    return Find(
        -sum(map(len, town.logos)), lambda: replace(close_up(town, block), marks=marks, facts=facts)
    )


def _drive(route: list[Space]) -> tuple[Mark, ...]:
    steps = (Label(_corner(space), str(step)) for step, space in enumerate(route[1:], 1))
    return Arrow(tuple(map(_corner, route))), *steps


def _corner(space: Space) -> Spot:
    """Where a mark leaves the van and the logo on a space in sight."""
    return on(space)._replace(dx=-ASIDE, dy=-ASIDE)


def _clutter(route: list[Space], block: Block) -> int:
    """A diagram is best with few spaces, and none entered twice."""
    return 10 * (len(route) - len(set(route))) + block.area


def _route(town: Town, end: Space) -> list[Space]:
    """One way for the player's van to `end`: by fresh Neighborhoods, where there is a choice."""
    route, walls = [town.van], town.walls
    for left in reversed(range(town.face)):
        near = town.reach(end, left, walls)
        ways = [space for space in route[-1].f_touching if space in near]
        fresh = [s for s in ways if town.is_neighborhood(s) and s not in (*route, end)]
        route.append(([s for s in fresh if s in route[-1].f_sides] or fresh or ways)[0])
    return route


def _besieging(kit: Kit) -> Bot:
    """All gang up to claim the spaces round the last seat's Homebase, while that seat keeps off."""

    def besiege(actions: Sequence[Any], look: Callable[[], Position], random: Random) -> Any:
        town = Town(kit, state := look())
        gates = town.homes[-1].f_touching
        wanted = [space for space in gates if not any(space in held for held in town.logos)]
        if town.player == town.players - 1:
            wanted = [space for space in town.grid.spaces if space not in gates]
        moves = [
            each for each in actions if each.startswith("move") and state.offer[each] in wanted
        ]
        return random.choice(moves or actions)

    return besiege


EXAMPLES: dict[str, Callable[[Turn], Find | None]] = {
    "setup": _setup,
    "move": _move,
    "blocked": _blocked,
    "delivery": _delivery,
    "duel": _duel,
    "duel-after": lambda turn: _duel(turn, settled=True),
    "walled-in": _walled_in,
    "win": _win,
}


def examples(engine: RulesFile, kit: Kit) -> dict[str, Callable[[], Scene]]:
    @cache  # most of them are found in the same few games
    def game(siege: bool, seed: int) -> list[Turn]:
        return list(_turns(engine, kit, _besieging(kit) if siege else engine.heuristic, seed))

    return {
        name: partial(_example, engine, kit, name, partial(game, name == "walled-in"))
        for name in EXAMPLES
    }


def _example(engine: RulesFile, kit: Kit, name: str, game: Callable[[int], list[Turn]]) -> Scene:
    finds: list[Find] = []
    for seed in range(GAMES if is_familiar(engine.setup(engine.player_counts[-1])) else 0):
        finds += filter(None, map(EXAMPLES[name], game(seed)))
        if finds and seed + 1 >= CHOICE:
            return max(finds, key=lambda find: find.merit).scene()
    message = f"With these rules and pieces, {GAMES} games gave no position for example '{name}'."
    hint = (
        "Look for a number that rules it out, or for a name that was changed in play.py (diagrams "
        "read logo, piece, van and _home), or take that example out of the rulebook."
    )
    raise Fault(Diagnostic("no-example", kit.game.spec.source_of("rules"), message, hint))


def _turns(engine: RulesFile, kit: Kit, bot: Bot, seed: int) -> Iterator[Turn]:
    heard: list[events.Event] = []
    state = engine.start(engine.player_counts[-1], Seeded(seed), heard.append)
    before, random = Town(kit, state.copy()), Random(seed)
    while not state.result and state.turn < min(TURNS, engine.turn_limit):
        heard.clear()
        while not state.result and state.turn == before.turn:
            actions = state.actions()
            state.apply(bot(actions, state.copy, random) if len(actions) > 1 else actions[0])
        own = takewhile(lambda event: not isinstance(event, events.Turn), heard)
        yield Turn(before, tuple(own), before := Town(kit, state.copy()))
