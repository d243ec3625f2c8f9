"""Where each pile, board and value of a rules file lies on the table, all game long."""

from collections import Counter
from collections.abc import Sequence
from contextlib import suppress
from math import sqrt
from random import Random
from typing import Any, NamedTuple

from pnp.content import Box, Fault, Game, Size
from pnp.content.scene import Spot
from pnp.engine import Seeded
from pnp.rulesfile.presentation.voice import is_idle, is_told
from pnp.rulesfile.runtime.grids import Grid, Space
from pnp.rulesfile.runtime.pieces import Pile, Player
from pnp.rulesfile.runtime.position import Position
from pnp.rulesfile.runtime.position_data import PositionData
from pnp.rulesfile.runtime.setup import Setup

GAP, PAD, TITLE = 8, 2, 10  # mm between things, round a card, and above a thing for its title
COUNTER = Size(44, 24)
LETTER = 3  # mm for each in a title
WIDEST = 6  # cards side by side before they overlap


class Slot(NamedTuple):
    """Room on the table for one thing, all game long."""

    thing: Any  # a pile, a grid, a component's id, or the name of one of the table's values
    size: Size


class Layout:
    """A few random games show how much room each pile needs."""

    def __init__(self, game: Game, setup: Setup) -> None:
        self.game, self.setup = game, setup
        self.most, self.kinds = Counter[Pile](), Counter[Pile]()  # cards, and different ones
        self.sizes: dict[Pile, Size] = {}
        self.picked: set[Pile] = set()  # those that players choose from
        self.lessens: set[Pile] = set()
        self.die: str | None = None
        for seed in range(6):
            with suppress(Fault):
                self._rehearse(Position(setup, Seeded(seed), None), Random(seed))
        boards = [each for each in game.components.values() if each.kind == "board"]
        self.places = {name: each.id for each in reversed(boards) for name in each.places}
        self.boards = {
            grid: next((b.id for b in boards if all(s.name in b.places for s in grid.spaces)), None)
            for grid in setup.grids
        }
        sides = [max(size) for pile, size in self.sizes.items() if isinstance(pile.owner, Space)]
        self.cell = max(sides, default=30) + 2 * PAD
        self.boxes = self._arrange([board.id for board in boards])

    def _rehearse(self, state: PositionData, random: Random) -> None:
        before = state.piles[:]
        for _ in range(400):
            for pile, cards in zip(self.setup.piles, state.piles, strict=True):
                if not {*before[pile.index]} <= {*cards}:
                    self.lessens.add(pile)
                self.most[pile] = max(self.most[pile], len(cards))
                self.kinds[pile] = max(self.kinds[pile], len({card.design for card in cards}))
                if cards and not is_idle(self.setup, state, pile):
                    size = self.game.components[cards[0].design.component].size
                    self.sizes[pile] = Size(*map(max, size, self.sizes.get(pile, size)))
            self.picked |= {state.cards.where[card.index] for card in state.seen(state.options)}
            self.die = state.rolled[0].component if state.rolled else self.die
            if state.result:
                break
            before = state.piles[:]
            state.apply(random.choice(state.actions()))

    def stacked(self, pile: Pile) -> bool:
        """Only its top card shows: a deck, or a heap of what is spent."""
        if any(each.refill is pile for each in self.setup.piles):
            return True
        spent = self.kinds[pile] > 2 * WIDEST and pile.viewers == -1
        return pile not in self.picked and (spent or not pile.viewers)

    def heaped(self, pile: Pile) -> bool:
        """Equal cards lie on one another, where there are too many to keep their order in sight."""
        if pile.viewers != -1:
            return False
        return self.kinds[pile] == 1 or self.most[pile] > 10

    def scale(self, pile: Pile) -> float:
        """What a player holds or has is smaller than what is in the middle."""
        size = self.sizes.get(pile, COUNTER)
        return 0.6 if isinstance(pile.owner, Player) and size.height > 50 else 1

    def _slot(self, pile: Pile) -> Slot:
        width, height = (side * self.scale(pile) for side in self.sizes.get(pile, COUNTER))
        across = float(
            self.kinds[pile] if self.heaped(pile) and not self.setup.dice else self.most[pile]
        )
        across = 1 if self.stacked(pile) else min(max(across, 1), WIDEST)
        if not pile.owner and pile not in self.lessens:
            across = min(across, 2.5)
        if isinstance(pile.owner, Player):
            across = 1 + (across - 1) / 4 if pile.viewers != -1 and height > 30 else across
        return Slot(pile, Size(max(across * (width + PAD) + PAD, 36), height + 2 * PAD))

    def _group(self, piles: list[Pile]) -> list[Slot]:
        """A player's first pile has their name in its title, and needs room for it."""
        slots = [self._slot(pile) for pile in piles]
        for pile, (width, height) in slots[:1]:
            title = LETTER * len(f"Player 1's {pile.name}: 10")
            slots[0] = Slot(pile, Size(max(width, title), height))
        return slots

    def _arrange(self, boards: list[str]) -> dict[Any, Box]:
        """In rows, with each player's things kept together, to come out nearest to 3 by 2."""
        setup, components = self.setup, self.game.components
        loose = [
            p for p in setup.piles if p in self.sizes and (p.owner or p.name not in self.places)
        ]
        shared = [Slot(("board", id), components[id].size) for id in boards]
        shared += [Slot(grid, self._extent(grid)) for grid in setup.grids if not self.boards[grid]]
        shared += [self._slot(pile) for pile in loose if pile.owner is None]
        shared += [Slot(name, COUNTER) for name in setup.table.slots if is_told(setup.table, name)]
        if self.die:
            shared.append(Slot(("die", self.die), Size(30, 30)))
        groups = [[slot] for slot in shared]
        groups += [self._group([p for p in loose if p.owner is each]) for each in setup.players]
        area = sum(
            (slot.size.width + GAP) * (slot.size.height + TITLE) for g in groups for slot in g
        )
        tries = [_shelve(groups, len(shared), sqrt(area) * share / 10) for share in range(8, 24)]

        def bulk(boxes: dict[Any, Box]) -> float:
            right = max((box.x + box.width for box in boxes.values()), default=0)
            return max(right / 1.45, max((box.y + box.height for box in boxes.values()), default=0))

        return min(tries, key=bulk)

    def _extent(self, grid: Grid) -> Size:
        xs, ys = zip(*(self.offset(space) for space in grid.spaces), strict=True)
        return Size(max(xs) + self.cell / 2, max(ys) + self.cell / 2)

    def offset(self, space: Space) -> tuple[float, float]:
        column, row, pitch = float(space.column), space.row, self.cell + PAD
        if space.grid.shape == "track":
            row, column = divmod(space.index, 10)
            return column * pitch + self.cell / 2, row * (self.cell + TITLE) + self.cell / 2
        column += (space.grid.shape == "hex") * (row % 2) / 2
        return column * pitch + self.cell / 2, row * pitch + self.cell / 2

    def spot(self, thing: Space | Pile) -> Spot:
        if isinstance(thing, Space):
            board = self.boards[thing.grid]
            named = f"space {self.setup.grids.index(thing.grid)} {thing.name}"
            return Spot(f"board {board}", thing.name) if board else Spot(named)
        if isinstance(thing.owner, Space):
            return self.spot(thing.owner)
        if not thing.owner and thing.name in self.places:
            return Spot(f"board {self.places[thing.name]}", thing.name)
        return Spot(f"pile {thing.index}")


def _shelve(groups: Sequence[Sequence[Slot]], shared: int, width: float) -> dict[Any, Box]:
    """Each group goes as high as it can, then as far left. Players come below what is shared."""
    boxes: dict[Any, Box] = {}
    taken: list[Box] = []
    floor = 0.0
    for index, group in enumerate(groups):
        if not group:
            continue
        wide = sum(slot.size.width + GAP for slot in group) + GAP * (index >= shared)
        high = max(slot.size.height for slot in group) + TITLE + PAD
        lefts = {0.0, *(box.x + box.width for box in taken)}
        tops = {floor, *(box.y + box.height for box in taken)}
        corners = sorted((y, x) for x in lefts for y in tops if y >= floor)
        y, x = next(
            (y, x)
            for y, x in corners
            if (not x or x + wide <= width)
            and not any(_meet(Box(x, y, wide, high), b) for b in taken)
        )
        taken.append(Box(x, y, wide, high))
        if index == shared - 1:
            floor = y + high
        for slot in group:
            boxes[slot.thing] = Box(x, y + TITLE, *slot.size)
            x += slot.size.width + GAP
    return boxes


def _meet(a: Box, b: Box) -> bool:
    across = min(a.x + a.width, b.x + b.width) - max(a.x, b.x)
    return across > 0.01 and min(a.y + a.height, b.y + b.height) - max(a.y, b.y) > 0.01
