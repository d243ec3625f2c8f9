"""The top of a rules file, run once for each number of players: what there is to play with."""

from collections import Counter
from collections.abc import Iterator
from threading import RLock
from typing import Any

from pnp.rulesfile.language.meter import LONGEST, limit
from pnp.rulesfile.language.program import Machine
from pnp.rulesfile.language.values import (
    FIXED,
    FixedList,
    Mistake,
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
from pnp.rulesfile.runtime.verbs import Verbs, need

MOST_PILES = 2_000
MOST_VALUES = 20_000
MOST_FIELDS = 300_000  # over all the cards in play


class Setup:
    """The players, piles, cards and grids. Positions share it, and run its code under `lock`."""

    def __init__(self, compiled: CompiledFile, count: int) -> None:
        self.compiled = compiled
        self.machine = Machine(compiled.program)
        self.verbs = Verbs(self.machine, compiled.turn_limit)
        self.lock, self.now = RLock(), Now()
        self.table = Shared()
        self.players = self.verbs.players = FixedList(Player(n, self.now) for n in range(count))
        self.piles: list[pieces.Pile] = []
        self.cards: list[Card] = []
        self.grids: list[grids.Grid] = []
        self.values: list[Any] = []  # at the start, as is `dealt`
        self.dealt = Cards([], [], [], [])
        self.now.values, self.now.piles = self.values, self.dealt.piles
        self.names = NamesByVerb()
        self._declaring: Player | None = None
        self._loading = True
        self._fields = 0
        self._load()
        ids = Counter(design.id for design in {card.design for card in self.cards})
        for card in self.cards:
            if ids[card.key] > 1:
                card.key = f"{card.design.component}/{card.key}"
        self.secretive = any(pile.viewers != EVERYONE for pile in self.piles)
        self.dice = any(card.slots for card in self.cards)

    def _load(self) -> None:
        machine, compiled = self.machine, self.compiled
        machine.load(
            {
                **{name: getattr(self.verbs, name) for name in verbs.NAMES},
                **{name: getattr(self, name) for name in MAKERS},
                **VISIBILITIES,
                **{"rules": compiled.rules, "components": compiled.components},
                **{"table": self.table, "players": self.players},
                **{"$values": self.values, "$heard": True},
                **{"$each": self._each, "$declare": self._declare},
                **{"$parts": self.verbs.parts, "$detail": self.verbs.detail},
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
            value.name = name
            if isinstance(value, pieces.Pile):
                value.owner = owner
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
        self.machine.meter.flat(value)
        self._name(value, name, None if holder is self.table else holder)
        if name in self.compiled.piles and isinstance(value, pieces.Pile):
            setattr(holder, FIXED + name, value)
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
    ) -> pieces.Pile:
        self._making("Pile")
        refill = refill if refill is None else need(refill, pieces.Pile, "refill")
        pile = pieces.Pile(len(self.piles), self._viewers(seen_by), refill, self.now)
        self.piles.append(pile)
        made = []
        rest = [self.machine.meter.flat(cards)]
        while rest:
            if isinstance(each := rest.pop(), Designs | list | tuple):
                rest += reversed(list(each))
                continue
            if not isinstance(each, Design):
                message = f"A pile is made of the game's components, not of {noun(type(each))}."
                raise Mistake(message, "Write Pile(components.ID), or Pile() for an empty one.")
            times = each.fields["copies"] if copies is None else need(copies, int, "copies")
            made += self._cards(each, max(times, 0), pile)
        self.dealt.piles.append(tuple(made))
        return pile

    def _cards(self, design: Design, copies: int, pile: pieces.Pile) -> list[Card]:
        self._fields += copies * len(design.fields)
        if len(self.cards) + copies > LONGEST or self._fields > MOST_FIELDS:
            raise limit("The piles hold too many pieces to play with.", "Use fewer copies.")
        made = [Card(design, len(self.cards) + number) for number in range(copies)]
        self.cards += made
        self.dealt.where += [pile] * copies
        self.dealt.known += [EVERYONE] * copies  # until they are shuffled
        self.dealt.pools += [0] * copies
        for die in made if design.faces else ():
            self._declare(die, "face", design.faces[0])
        return made

    def _viewers(self, seen_by: Any) -> int:
        if isinstance(seen_by, list | tuple | Player):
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

    def _grid(self, what: str, columns: Any, rows: Any, fields: dict[str, Any]) -> grids.Grid:
        self._making(what)
        most = grids.LONGEST if what == "Track" else grids.WIDEST
        if not all(0 < need(side, int, what) <= most for side in (columns, rows)):
            raise limit(f"This {what} is too large, or has no spaces.", f"Keep to 1 to {most}.")
        if taken := [name for name in fields if name in grids.ATTRIBUTES]:
            raise Mistake(f"Every space has a '{taken[0]}' already.", "Call this something else.")
        shape = {"Grid": "square", "HexGrid": "hex", "Track": "track"}[what]
        self.grids.append(grid := grids.Grid(columns, rows, shape, self.machine.meter))
        for name, start in fields.items():
            for space in grid.spaces:
                self._declare(space, name, self._own(start, space))
        return grid

    def _own(self, start: Any, space: Space) -> Any:
        """Each space gets a pile like the one given."""
        if not isinstance(start, pieces.Pile) or not space.index:
            return start
        pile = self.Pile([card.design for card in start], refill=start.refill, copies=1)
        pile.viewers = start.viewers
        return pile


def _thaw(value: Any) -> Any:
    """A copy that play may change."""
    if isinstance(value, list):
        return [_thaw(each) for each in value]
    if isinstance(value, dict):
        return {key: _thaw(each) for key, each in value.items()}
    return value
