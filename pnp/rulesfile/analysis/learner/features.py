"""A decision as numbers: a row for the position, and a row for each option.

No feature is particular to any game. They are what players look at in most: what a card says, how
it stands to the cards in sight, what it would cost, what lies round a space, and what happens next.
"""

from collections import Counter, defaultdict
from collections.abc import Sequence
from typing import Any

import numpy as np

from pnp.rulesfile.analysis.learner.boards import Board, Geometry
from pnp.rulesfile.analysis.learner.columns import Array, Columns, Table
from pnp.rulesfile.analysis.learner.lookahead import Sequel, look_ahead
from pnp.rulesfile.analysis.learner.observation import Observation, Perspective
from pnp.rulesfile.analysis.learner.prices import Prices, price_list
from pnp.rulesfile.analysis.learner.traits import Traits, bounded
from pnp.rulesfile.runtime.grids import Grid, Space
from pnp.rulesfile.runtime.pieces import Card, Design, Pile, Player
from pnp.rulesfile.runtime.position import Position
from pnp.rulesfile.runtime.setup import Setup

_SMALL = range(10)  # whole numbers that are also features in their own right
_MOST_BOARDS = 3
_NO_DIGITS = str.maketrans("", "", "0123456789")


class _Constants:
    """What is the same in every game at one table."""

    def __init__(self, setup: Setup) -> None:
        self.traits = Traits(setup)
        self.perspectives = [Perspective(setup, player.seat) for player in setup.players]
        self.prices = price_list(setup, self.traits)
        self.geometries = {
            grid: None if grid.endless else Geometry(grid, grid.spaces)
            for grid in setup.grids[:_MOST_BOARDS]
        }


class Features:
    def __init__(self, view: Position) -> None:
        setup = view.setup
        if _Constants not in setup.derived:
            setup.derived[_Constants] = _Constants(setup)
        fixed: _Constants = setup.derived[_Constants]
        self.view, self._traits = view, fixed.traits
        self._seen = seen = Observation(view, fixed.perspectives[view.player], fixed.traits)
        self.points = list(map(bounded, view.points()))
        self._prices = Prices(fixed.prices, seen) if fixed.prices else None
        self._boards: dict[Grid, Board] = {
            grid: Board(geometry or Geometry(grid, view.spaces(grid)), seen)
            for grid, geometry in fixed.geometries.items()
        }

    def work(self, options: int) -> Counter[str]:
        """What it takes to read this decision, in the units of `work.PRICES`."""
        groups, priced = len(self._seen.groups), bool(self._prices)
        return Counter({"decision": 1, "group": groups, "option": options, "price list": priced})

    def position(self, columns: Columns) -> Array:
        seen, view, table = self._seen, self.view, Table(columns, 1)
        rivals = self.points[:]
        mine = rivals.pop(view.player)
        found: dict[str, float] = {
            **{f"site={frame[0]}": 1 for frame in view.stack},
            f"asked={view.prompt[:40].translate(_NO_DIGITS)} {view.verb}": 1,
            f"seat {view.player}": 1,
            f"{view.players} players": 1,
            "turn": view.turn / view.players,
            "points": mine,
            "options": len(view.offer),
        }
        if rivals:
            best = max(rivals)
            found |= {"best rival": best, "lead": mine - best, "ahead": mine > best}
            found |= {"margin": mine - sum(rivals) / len(rivals), "best": max(mine, best)}
        found |= seen.numbers | seen.sizes
        found |= {f"{name}={n}": 1 for name, n in seen.numbers.items() if n in _SMALL}
        found |= {f"{name}={n}": 1 for name, n in seen.sizes.items() if n < 3}
        found |= {f"{name}={word}": 1 for name, word in seen.words.items()}
        for name, place in seen.places.items():
            if isinstance(place, Player):
                found[f"{name}={seen.perspective.owners[place]}"] = 1
        for name, entries in seen.lists.items():
            plain = [each for each in entries if isinstance(each, (str, int))]
            found |= {f"{name} has {each}": plain.count(each) for each in plain}
        table.put(0, found)
        sums = seen.cards @ self._traits.summed
        table.put_block(0, "", seen.groups, self._traits.summed_names, sums[None])
        for board in self._boards.values():
            board.put_position(table)
        if self._prices:
            self._prices.put_position(table)
        row: Array = table.array()[0]
        return row

    def sequels(self, actions: Sequence[Any]) -> list[Sequel]:
        return look_ahead(self.view, actions, self._seen.perspective, self.points)

    def options(self, columns: Columns, actions: Sequence[Any], ahead: bool) -> Array:
        """An option's row is its own features, plus those of each of its parts."""
        offer, table = self.view.offer, Table(columns, len(actions))
        options = [_parts_of(offer[action]) for action in actions]
        # The options that each part is in, by its kind, its role in them, and the part.
        uses: dict[tuple[Any, str], dict[Any, list[int]]] = defaultdict(lambda: defaultdict(list))
        for row, (action, parts) in enumerate(zip(actions, options, strict=True)):
            self._sort_parts(row, action, parts, table, uses)
        for row, sequel in enumerate(self.sequels(actions) if ahead else ()):
            table.put(row, sequel.outcome | sequel.values)
            if sequel.space and not any(isinstance(part, Space) for part in options[row]):
                uses[sequel.space.grid, "changed "][sequel.space].append(row)
        if self._prices:
            self._prices.put_options(table, options, self._seen)

        cells = []
        for (kind, role), parts_used in uses.items():
            first = table.more_rows(len(parts_used))
            self._put_parts(table, first, kind, role, list(parts_used))
            for part, rows in enumerate(parts_used.values(), first):
                cells += [part * len(actions) + row for row in rows]
        cells += range(0, len(actions) ** 2, len(actions) + 1)
        used = np.bincount(cells, minlength=table.height * len(actions)).astype(np.float32)
        return used.reshape(table.height, -1).T @ table.array()

    def _sort_parts(
        self, row: int, action: str, parts: Sequence[Any], table: Table, uses: Any
    ) -> None:
        cards = spaces = 0
        for place, part in enumerate(parts):
            if isinstance(part, Space):
                uses[part.grid, "then to " if spaces else "space "][part].append(row)
                spaces += 1
                continue
            if (design := self._seen.row_of(part)) is not None:
                uses[Design, "other card " if cards else "card "][design].append(row)
                cards += 1
            uses[None, f"{min(place, 3)} "][part].append(row)
        if len(parts) > 1 and not cards + spaces:
            table.put(row, {f"={action}": 1})

    def _put_parts(self, table: Table, row: int, kind: Any, role: str, parts: list[Any]) -> None:
        if kind is Design:
            self._put_cards(table, row, role, parts)
        elif kind in self._boards:
            self._boards[kind].put_spaces(table, row, role, parts)
        elif kind is None:
            for place, part in enumerate(parts, row):
                table.put(place, self._about(part, role))
                if (
                    isinstance(part, (str, int))
                    and (having := self._traits.having(part)) is not None
                ):
                    counts = self._seen.cards @ having
                    table.put_block(place, role, ("printed in",), self._seen.groups, counts[None])

    def _put_cards(self, table: Table, row: int, role: str, designs: list[int]) -> None:
        traits, seen = self._traits, self._seen
        table.put_block(row, role, ("has",), traits.names, traits.table[designs])
        related = np.concatenate(list(map(traits.relations, designs))) @ seen.cards.T
        block = related.reshape(len(designs), -1)
        table.put_block(row, role, traits.relation_names, seen.groups, block)
        for name, word in seen.words.items():
            if (having := traits.having(word)) is not None:
                table.put_block(row, role, ("matches",), (name,), having[designs, None])
        if self._prices:
            self._prices.put_cards(table, row, role, designs)

    def _about(self, part: Any, role: str) -> dict[str, float]:
        """What is to be said of a part, beyond what is printed on it."""
        seen, view = self._seen, self.view
        found: dict[str, float] = {}
        for name, entries in seen.tables.items():
            if part in entries and isinstance(amount := entries[part], (int, float)):
                found[f"{role}in {name}"] = bounded(amount)
        if isinstance(part, Card):
            found[f"{role}in {seen.perspective.group_of(view.cards.where[part.index])}"] = 1
            if not seen.knows(part):
                found[f"{role}hidden"] = 1
            elif part.slots:
                found |= self._about(view.get(part, "face"), role)
        elif isinstance(part, Pile):
            found[f"{role}={seen.perspective.owners.get(part.owner, 'the')} {part.name}"] = 1
            found[f"{role}size"] = len(view.piles[part.index])
        elif isinstance(part, Player):
            owner = seen.perspective.owners[part]
            found |= {f"{role}={owner}": 1, f"{role}points": self.points[part.seat]}
            for name, amount in (seen.numbers | seen.sizes).items():
                if name.startswith(owner):
                    found[f"{role}their{name.removeprefix(owner)}"] = amount
            found |= {f"{role}is {name}": 1 for name, each in seen.places.items() if each is part}
        elif isinstance(part, (str, int, float)) or part is None:
            found[f"{role}={part}"] = 1
            if isinstance(part, str):
                found[f"={part}"] = 1
                found |= {
                    f"{role}is {name}": 1 for name, word in seen.words.items() if word == part
                }
            elif part is not None:
                found[f"{role}number"] = bounded(part)
            for name, listed in seen.lists.items():
                found[f"{role}among {name}"] = listed.count(part)
                if f"{name} {part}" in seen.numbers:
                    found[f"{role}of {name}"] = seen.numbers[f"{name} {part}"]
        return found


def site_of(view: Position) -> int:
    """Which `choose` is asking: by its order, not its line, so as to outlast an added comment."""
    return next((frame[0] for frame in reversed(view.stack) if frame[0] >= 0), -1)


def _parts_of(option: Any) -> list[Any]:
    if type(option) is not tuple:
        return [option]
    return [
        part for each in option for part in (_parts_of(each) if type(each) is tuple else (each,))
    ]
