"""A few random games, which show how each pile and value is used, and so what room it needs."""

from collections import Counter, defaultdict
from contextlib import suppress
from random import Random
from statistics import median_high
from typing import Any

from pnp.content import Fault
from pnp.engine import Seeded
from pnp.rulesfile.presentation.voice import Voice, is_idle, is_tally, told_values
from pnp.rulesfile.runtime import events
from pnp.rulesfile.runtime.pieces import Design, Pile
from pnp.rulesfile.runtime.position import Position
from pnp.rulesfile.runtime.setup import Setup

GAMES, CHOICES = 5, 300


class Use:
    """What became of a pile. The same pile of every player, or of every space, counts as one."""

    def __init__(self) -> None:
        self.designs: dict[Design, None] = {}  # that have lain there
        self.peaks: list[int] = []  # the most cards in it at a choice, in each game
        self.kinds = 0  # the most different ones
        self.picked = False  # its cards are offered
        self.changes = False  # after the first choice
        self.shrinks = False
        self.busy = False  # it has held something other than the players' pieces

    @property
    def idle(self) -> bool:
        return any(self.peaks) and not self.busy

    @property
    def most(self) -> int:
        return median_high(self.peaks) if any(self.peaks) else 0


class Rehearsal:
    def __init__(self, setup: Setup) -> None:
        self._setup = setup
        self._uses = defaultdict[object, Use](Use)
        self.keys = defaultdict[tuple[type, str], dict[Any, None]](dict)  # of each tally
        self.letters = Counter[str]()  # the most that each of the table's values takes to say
        self.die: str | None = None  # a printed one that is rolled in the open
        self._started = False
        for seed in range(GAMES):
            with suppress(Fault):  # a real game will meet it, and say how to repeat it
                self._play(seed)

    def use(self, pile: Pile) -> Use:
        return self._uses[(type(pile.owner), pile.name) if pile.owner else pile]

    def _play(self, seed: int) -> None:
        self._started, random, peaks = False, Random(seed), Counter[Use]()
        state = Position(
            self._setup, Seeded(seed), events.only(events.Moved)(lambda e: self._hear(e))
        )
        self._started = True
        try:
            for _ in range(CHOICES):
                self._see(state, peaks)
                if state.result:
                    break
                state.apply(random.choice(state.actions()))
        finally:
            for use, peak in peaks.items():
                use.peaks.append(peak)

    def _hear(self, move: events.Moved) -> None:
        source, target = self.use(move.source), self.use(move.target)
        for use in source, target:
            use.designs |= dict.fromkeys(card.design for card in move.cards)
            use.changes |= self._started
        source.shrinks |= self._started

    def _see(self, state: Position, peaks: Counter[Use]) -> None:
        setup = self._setup
        for cards in filter(None, state.piles):
            pile = state.cards.where[cards[0].index]
            use, designs = self.use(pile), dict.fromkeys(card.design for card in cards)
            use.designs |= designs
            use.kinds, peaks[use] = max(use.kinds, len(designs)), max(peaks[use], len(cards))
            use.busy |= bool(pile.owner) or not is_idle(setup, state, pile)
        for card in state.seen(state.options):
            self.use(state.cards.where[card.index]).picked = True
        for holder in setup.table, *setup.players:
            for name in holder.slots:
                if is_tally(value := state.get(holder, name)) and value:
                    self.keys[type(holder), name] |= dict.fromkeys(value)
        for name, value in told_values(state.values, setup.table).items():
            self.letters[name] = max(self.letters[name], len(Voice(state, None).value(value)))
        self.die = state.rolled[0].component if state.rolled else self.die
