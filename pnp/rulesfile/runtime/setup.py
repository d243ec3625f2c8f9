"""The top of a rules file, run once for each number of players: what there is to play with."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from functools import partial
from threading import RLock
from typing import Any
from weakref import WeakValueDictionary

from pnp.content import suggest
from pnp.rulesfile.language.program import Machine
from pnp.rulesfile.language.quotes import Quote
from pnp.rulesfile.language.values import (
    FIXED,
    LONGEST,
    Copier,
    FixedList,
    Lazy,
    Mistake,
    Set,
    View,
    attribute_for,
    limit,
    noun,
)
from pnp.rulesfile.runtime import grids, pieces, verbs
from pnp.rulesfile.runtime.cards import Cards
from pnp.rulesfile.runtime.choices import NamesByVerb
from pnp.rulesfile.runtime.compiled import MAKERS, VISIBILITIES, CompiledFile, Visibility
from pnp.rulesfile.runtime.grids import Space
from pnp.rulesfile.runtime.pieces import (
    EVERYONE,
    Card,
    Design,
    Designs,
    Holder,
    Now,
    Player,
    Shared,
    bit,
)
from pnp.rulesfile.runtime.position_data import PositionData
from pnp.rulesfile.runtime.reading import told
from pnp.rulesfile.runtime.secrets import Secrets
from pnp.rulesfile.runtime.verbs import Verbs, need

MOST_PILES = 2_000
MOST_VALUES = 20_000
MOST_SPACES, MOST_GROWN = 10_000, 100_000  # of an endless grid, and values with them
MOST_FIELDS = 300_000  # over all the cards in play
_WORDING = "fail", "looked_up", "worded"
_READING = "get", "peek", "read", "tallied", "written", "written_entry"


class Setup:
    """The players, piles, cards and grids. Positions share it, and run its code under `lock`."""

    def __init__(self, compiled: CompiledFile, count: int) -> None:
        self.compiled = compiled
        self.machine = Machine(compiled.program)
        self.lock, self.now = RLock(), Now()
        self.dealt = Cards([], [], [], [])
        self.secrets = Secrets(self.machine, self.now, self.dealt)
        self.reader = self.now.reader = self.secrets.reader
        self.verbs = Verbs(self.machine, self.secrets, compiled.turn_limit)
        self.table = Shared()
        self.players = self.verbs.players = FixedList(Player(n, self.now) for n in range(count))
        self.piles: list[pieces.Pile] = []
        self.cards: list[Card] = []
        self.grids: list[grids.Grid] = []
        self.values: list[Any] = []  # at the start, as is `dealt`
        self.now.values, self.now.piles, self.now.turned = self.values, self.dealt.piles, {}
        self._positions = WeakValueDictionary[int, PositionData]()  # those that grow with a grid
        self.names = NamesByVerb()
        self.derived: dict[Any, Any] = {}  # what others work out from it, and keep as long as it
        self._declaring: Player | None = None
        self._loading = True
        self._fields = 0
        self.endless = False  # whether any grid is
        self._load()
        ids = Counter(design.id for design in {card.design for card in self.cards})
        for card in self.cards:
            if ids[card.key] > 1:
                card.key = f"{card.design.component}/{card.key}"
        self.secretive = any(pile.viewers != EVERYONE for pile in self.piles)
        self.refills = {pile.refill for pile in self.piles}
        self.dice = any(card.slots for card in self.cards)

    def _load(self) -> None:
        machine, compiled, flow = self.machine, self.compiled, self.secrets.flow
        self.secrets.watch({name: getattr(self.verbs, name) for name in compiled.vocabulary.verbs})
        machine.load(
            {
                **{name: getattr(self.verbs, name) for name in verbs.NAMES},
                **{name: getattr(self, name) for name in MAKERS},
                **VISIBILITIES,
                **{"rules": compiled.rules, "components": compiled.components},
                **{"table": self.table, "players": self.players},
                **{"$values": self.values, "$heard": True, "$tracking": False},
                **{f"${name}": getattr(self.secrets.wording, name) for name in _WORDING},
                **{f"${name}": getattr(flow, name) for name in flow.NAMES},
                **{"$each": self._each, "$declare": self._declare},
                **{"$parts": self.verbs.parts, "$stored": _stored},
                **{f"${name}": getattr(self.reader, name) for name in _READING},
            }
        )
        machine.meter.weigh(self.values)
        machine.resumes[verbs.SOME] = self.verbs.resume_some
        machine.resumes[verbs.TOGETHER] = self.verbs.resume_together
        self._loading = False
        for name, value in machine.names.items():
            if name.isidentifier() and name not in ("each", "__builtins__"):
                self._name(value, name)
        for index, each in enumerate([*self.piles, *self.grids], 1):
            each.name = each.name or f"pile {index}"  # type: ignore[attr-defined]

    def function(self, name: str) -> Any:
        return self.machine.names.get(name)

    def _name(self, value: Any, name: str, owner: Holder | None = None) -> None:
        """A pile or a grid is called by the first name that it was given."""
        if isinstance(value, pieces.Pile | grids.Grid) and not value.name:
            value.name, value.owner = name, owner
        elif isinstance(value, dict | list | tuple):
            for key, each in value.items() if isinstance(value, dict) else enumerate(value, 1):
                if isinstance(each, pieces.Pile | grids.Grid | dict | list | tuple):
                    self._name(each, f"{name} {self.machine.meter.text(key)}", owner)

    def _each(self) -> Iterator[Player]:
        for player in self.players:
            self._declaring = player
            yield player
        self._declaring = None

    def _declare(self, holder: Holder, name: str, value: Any) -> None:
        value = self.machine.meter.flat(_listed(value))
        self._name(value, name, None if holder is self.table else holder)
        if name in self.compiled.piles and isinstance(value, pieces.Pile):
            setattr(holder, FIXED + name, value)
            if isinstance(holder, Space):
                holder.piles.append(value)
            return
        if len(self.values) >= MOST_VALUES:
            raise limit(f"The game has more than {MOST_VALUES:,} values.", "Declare fewer.")
        if name not in holder.slots:
            holder.hold(name, len(self.values))
            self.values.append(None)
            self.verbs.labels.append((holder, name))
        self.values[holder.slots[name]] = _thaw(value)

    def _making(self, what: str) -> None:
        if not self._loading:
            hint = f"Declare it at the top of the file, as in: name = {what}(…)."
            raise Mistake(f"A {what} cannot be made in play.", hint)
        if len(self.piles) + 100 * len(self.grids) >= MOST_PILES:
            raise limit("The game has too many piles and grids.", "Declare fewer.")

    def Pile(
        self,
        cards: Any = (),
        seen_by: Any = VISIBILITIES["ALL"],
        refill: Any = None,
        copies: Any = None,
        spread: Any = False,
        group_by: Any = None,
    ) -> pieces.Pile:
        self._making("Pile")
        refill = refill if refill is None else need(refill, pieces.Pile, "refill")
        pile = pieces.Pile(len(self.piles), self._viewers(seen_by), refill, self.now)
        pile.spread, pile.group_by = bool(spread), self._field(group_by)
        self.piles.append(pile)
        made = []
        rest = [self.machine.meter.flat(_listed(cards))]
        while rest:
            if isinstance(each := _listed(rest.pop()), Designs | list | tuple):
                rest += reversed(list(each))
                continue
            if not isinstance(each, Design):
                message = f"A pile is made of the game's components, not of {noun(type(each))}."
                raise Mistake(message, "Write Pile(components.ID), or Pile() for an empty one.")
            times = each.fields["copies"] if copies is None else need(copies, int, "copies")
            made += self._cards(each, max(times, 0), pile)
        self.dealt.piles.append(tuple(made))
        return pile

    def _field(self, name: Any) -> str:
        if name is None:
            return ""
        components = self.compiled.components.values()
        fields = dict.fromkeys(key for each in components for item in each for key in item.fields)
        if need(name, str, "group_by") not in fields:
            raise Mistake(f"No card has a field '{name}' to group by.", suggest(name, fields))
        return str(name)

    def _cards(self, design: Design, copies: int, pile: pieces.Pile) -> list[Card]:
        self._fields += copies * len(design.fields)
        if len(self.cards) + copies > LONGEST or self._fields > MOST_FIELDS:
            raise limit("The piles hold too many pieces to play with.", "Use fewer copies.")
        made = [Card(design, len(self.cards) + number, self.now) for number in range(copies)]
        self.cards += made
        self.dealt.where += [pile] * copies
        self.dealt.known += [EVERYONE] * copies  # until they are shuffled
        self.dealt.pools += [0] * copies
        for die in made if design.faces else ():
            self._declare(die, "face", design.faces[0])
        return made

    def _viewers(self, seen_by: Any) -> int:
        if isinstance(seen_by := _listed(seen_by), list | tuple | Player):
            listed = [seen_by] if isinstance(seen_by, Player) else seen_by
            return sum({bit(need(each, Player, "seen_by").seat) for each in listed})
        if not isinstance(seen_by, Visibility):
            hint = "Write ALL, OWNER, OTHERS or NOBODY, without quotes, or a list of players."
            raise Mistake(f"seen_by cannot be {noun(type(seen_by))}.", hint)
        if seen_by.name in ("ALL", "NOBODY"):
            return EVERYONE if seen_by.name == "ALL" else 0
        if not self._declaring:
            hint = f"Give each player one: each.hand = Pile(seen_by={seen_by})."
            raise Mistake("This pile has no owner.", hint)
        owner = bit(self._declaring.seat)
        return owner if seen_by.name == "OWNER" else sum(bit(p.seat) for p in self.players) - owner

    def Grid(self, columns: Any, rows: Any, **fields: Any) -> grids.Grid:
        return self._grid("Grid", columns, rows, fields)

    def HexGrid(self, columns: Any, rows: Any, **fields: Any) -> grids.Grid:
        return self._grid("HexGrid", columns, rows, fields)

    def Track(self, length: Any, **fields: Any) -> grids.Grid:
        return self._grid("Track", length, 1, fields)

    def Map(self, board: Any, links: Any, **fields: Any) -> grids.Grid:
        self._making("Map")
        places = self.compiled.places[board.name] if isinstance(board, Designs) else None
        if not places:
            hint = "Write Map(components.ID, links), and give that board 'places' in game.yaml."
            raise Mistake("A Map needs a board with places.", hint)
        chains = [self._link(each, places) for each in self.machine.meter.over(links)]
        linked = {name for chain in chains for name in chain}
        names = [name for name in places if name in linked or not self._is_taken(name)]
        return self._add(grids.Map(board.name, names, chains, self.machine.meter), fields)

    def _link(self, link: Any, places: list[str]) -> list[str]:
        if not isinstance(link, list | tuple) or len(link) < 2:
            hint = 'Write [("Ash", "Elm"), ("Elm", "Fen")].'
            raise Mistake("Each link of a Map is a pair of names.", hint)
        names = [self.machine.meter.text(each) for each in self.machine.meter.over(link)]
        for name in names:
            if name not in places:
                raise Mistake(f"The board has no place called '{name}'.", suggest(name, places))
        return names

    def _is_taken(self, place: str) -> bool:
        """Whether a pile, a value or a track lies on this place of a board."""
        if place.isdigit():
            return any(self.compiled.calls("Track"))
        return re.sub(r"_[0-9]+$", "", attribute_for(place)) in self.compiled.declared

    def _grid(self, what: str, columns: Any, rows: Any, fields: dict[str, Any]) -> grids.Grid:
        self._making(what)
        most = grids.LONGEST if what == "Track" else grids.WIDEST
        sides = [side for side in (columns, rows) if side is not None or what == "Track"]
        if not all(0 < need(side, int, what) <= most for side in sides):
            raise limit(f"This {what} is too large, or has no spaces.", f"Keep to 1 to {most}.")
        shape = {"Grid": "square", "HexGrid": "hex", "Track": "track"}[what]
        if len(sides) == 2:
            return self._add(grids.Rectangle(columns, rows, shape, self.machine.meter), fields)
        if any(isinstance(start, pieces.Pile) and start for start in fields.values()):
            message = "A grid with no edge cannot start with cards on every space."
            raise Mistake(message, "Give it an empty Pile().")
        grid = grids.Endless(columns or 0, rows or 0, shape, self.machine.meter, self.now)
        origin = Space(grid, 0, 0, 0, "0,0")
        self._add(grid, fields, [origin])
        grid.add(origin, self.values)
        grid.make, self.endless = partial(self._grow, grid), True
        return grid

    def _add(
        self, grid: grids.Grid, fields: dict[str, Any], spaces: Sequence[Space] = ()
    ) -> grids.Grid:
        """Give each space of the grid its fields, and its printed name."""
        if taken := [name for name in fields if name in grids.ATTRIBUTES]:
            raise Mistake(f"Every space has a '{taken[0]}' already.", "Call this something else.")
        self.grids.append(grid)
        for name, start in fields.items():
            for space in spaces or grid.spaces:
                self._declare(space, name, self._own(start, space))
        if grid.shape != "track":
            _give_titles(grid, self.compiled.components.values())
        return grid

    def _own(self, start: Any, space: Space) -> Any:
        """Each space gets a pile or a set of its own, like the one given."""
        if isinstance(start, Set) and not self.compiled.vocabulary.eager:
            return Set(start)
        if not isinstance(start, pieces.Pile) or not space.index:
            return start
        pile = self.Pile([card.design for card in start], refill=start.refill, copies=1)
        pile.viewers = start.viewers
        return pile

    def _grow(self, grid: grids.Endless, column: int, row: int) -> Space:
        """Add a space like the grid's first, to the setup and to every position."""
        with self.lock:
            if made := grid.made(column, row):  # by another thread
                return made
            if len(grid.spaces) >= MOST_SPACES or len(self.values) >= MOST_GROWN:
                message = f"Play has reached {len(grid.spaces):,} spaces of {grid}."
                raise limit(message, "Look for a loop that runs on outwards without end.")
            origin = grid.spaces[0]
            space = Space(grid, len(grid.spaces), column, row, f"{column},{row}")
            for name, slot in origin.slots.items():
                space.hold(name, len(self.values))
                self.values.append(_thaw(self._own(self.values[slot], origin)))
                self.verbs.labels.append((space, name))
            for like in origin.piles:
                pile = pieces.Pile(len(self.piles), like.viewers, like.refill, self.now)
                pile.name, pile.owner, pile.order = like.name, space, (like.index, row, column)
                setattr(space, FIXED + pile.name, pile)
                space.piles.append(pile)
                self.piles.append(pile)
                self.dealt.piles.append(())
            for position in list(self._positions.values()):
                self._pad(position)
            grid.add(space, self.values)
            return space

    def keep_up(self, position: PositionData) -> None:
        """From now on, give this position a start for each space that an endless grid gains."""
        with self.lock:
            self._positions[id(position)] = position
            self._pad(position)

    def _pad(self, position: PositionData) -> None:
        position.values.extend(Copier({}).each(self.values[len(position.values) :]))
        position.cards.piles += self.dealt.piles[len(position.cards.piles) :]


def _give_titles(grid: grids.Grid, components: Iterable[Designs]) -> None:
    """Where most items of a component have a space's name for their id, they name the spaces."""
    spaces = {space.name: space for space in grid.spaces}
    for component in components:
        named = [each for each in component if each.id in spaces and each.fields.get("name")]
        if 2 * len(named) > max(len(component), 2):
            for design in named:
                spaces[design.id].title = design.label
            return


def _stored(value: Any, public: bool) -> Any:
    """What a declared value comes to hold. It is never an iterator, which showing would run."""
    if type(value) is Lazy:
        return value[:]
    return told(value) if public and type(value) is Quote else value


def _listed(value: Any) -> Any:
    return value[:] if isinstance(value, Lazy | View) else value


def _thaw(value: Any) -> Any:
    """A copy that play may change."""
    if isinstance(value, list):
        return [_thaw(each) for each in value]
    if isinstance(value, dict):
        return {key: _thaw(each) for key, each in value.items()}
    return value
