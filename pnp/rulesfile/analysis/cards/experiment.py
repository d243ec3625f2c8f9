"""Games in which a coin sometimes overrules a bot's choice of card.

Leaders buy more cards and dearer ones, so the wins of a card's buyers overstate it. The coin knows
nothing of who leads. Whatever follows from its fall is due to the card, however well the bots play.
"""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from random import Random
from typing import Any, NamedTuple

from pnp.engine import Seating, Seeded, win_share
from pnp.engine.runner import run
from pnp.playtest.measures import has_rivals
from pnp.playtest.observing import note_outcome
from pnp.playtest.tally import Key, Notes
from pnp.rulesfile.analysis.cards.draws import Draws
from pnp.rulesfile.analysis.cards.usage import Id, Option, card_options, cards_by_name, id_of
from pnp.rulesfile.runtime import events
from pnp.rulesfile.runtime.pieces import Design
from pnp.rulesfile.runtime.position import Position
from pnp.rulesfile.runtime.position_data import Choice

WANTED, FORCED = "wanted", "forced"
EVENS = 0.5  # the most telling toss, for the few cards that are in question


@dataclass(frozen=True)
class Experiment:
    """Plays one game, for `Trial.play`. Its notes are under `("worth", id, …)`."""

    chance_to_bar: Mapping[str, float]  # a card that a bot has chosen, by use
    getting: frozenset[str]  # the uses by which a player gets a card
    turns: int  # for which a toss on getting a card stands; one on any other use stands for a turn
    neglected: frozenset[tuple[Id, str]]  # cards and uses that the bots must be made to try
    suspects: frozenset[tuple[Id, str]]  # those that may be strong

    def __call__(self, seating: Seating, seed: int) -> Notes:
        game = _Game(self, seating, seed)
        outcome = run(
            seating.engine,
            [game.choose] * seating.players,
            seed,
            listener=game.hear,
            on_position=game.follow,
            on_turn=game.see,
        )
        notes = note_outcome(seating, outcome)

        def won(seat: int) -> float:
            return win_share(outcome.result, seat, together=not game.rivals)

        game.draws.finish(won, notes)
        for key, seat, before, gets, chance, _ in game.tosses:
            notes.add(key, (gets - chance) * (won(seat) - before), chance * (1 - chance))
        return notes


class _Toss(NamedTuple):
    key: Key
    seat: int
    before: float  # the seat's chance of winning, which only steadies the figure
    gets: bool
    chance: float  # that it would
    until: int  # the first turn for which it does not stand


class _Game:
    def __init__(self, experiment: Experiment, seating: Seating, seed: int) -> None:
        self._experiment, self._seating, self._coin = experiment, seating, Random(f"coin {seed}")
        engine: Any = seating.engine
        self._learner, self._by_name = engine.learner, cards_by_name(engine)
        self.rivals = has_rivals(engine, seating.players)
        even = [1 / seating.players if self.rivals else 0.5] * seating.players
        self.draws = Draws(engine.setup(seating.players), even)
        self.tosses: list[_Toss] = []
        self._skilled = set(seating.names) != {"random"}
        self._tried: set[tuple[int, Design, str]] = set()
        self._standing: dict[tuple[int, Design, bool], _Toss] = {}  # the last: whether it is got

    @events.only(*Draws.EVENTS)
    def hear(self, event: events.Event) -> None:
        self.draws.hear(event)

    def follow(self, state: Any) -> None:
        self._state: Position = state

    def see(self, state: Any) -> None:
        if self._skilled:  # the learner judges only for the mover, which in a duel tells all
            chances = list(self.draws.chances)
            chance = self._learner.win_chance(state.view(state.player, Seeded(state.turn)))
            if not self.rivals or state.players == 2:
                chances = [1 - chance if self.rivals else chance] * state.players
            chances[state.player] = chance
            self.draws.chances = chances

    def choose(self, actions: Sequence[Choice], look: Callable[[], Any], random: Random) -> Any:
        seat = (state := self._state).player
        bot = self._seating.bots[seat]
        habit = bot(actions, look, random)
        options = card_options(state, self._by_name)
        for option in options.values():
            if option.card:
                self.draws.offered(option.card)
        if habit not in options or not (allowed := self._overrule(seat, habit, actions, options)):
            return habit
        # A hint expects all the options, so the learner chooses among some.
        return (self._learner if self._skilled else bot)(allowed, look, random)

    def _overrule(
        self, seat: int, habit: Choice, actions: Sequence[Choice], options: Mapping[Choice, Option]
    ) -> list[Choice]:
        """The actions to choose among instead, or none to let the choice stand."""
        plan, (design, use, _) = self._experiment, options[habit]
        free = {a: each for a, each in options.items() if not self._is_barred(seat, each)}
        others = [
            a for a in actions if a not in options or (a in free and free[a].design is not design)
        ]
        if habit not in free or not others:
            return others
        if self._toss_on(seat, options[habit]):
            return []
        # Like for like: a neglected card is tried only in place of an ordinary one, in one use.
        suspect = (id_of(design), use) in plan.suspects
        untried = [
            each.design
            for each in free.values()
            if each.use == use and each.design is not design and not suspect
            if (id_of(each.design), use) in plan.neglected
            if (seat, each.design, use) not in self._tried
        ]
        if untried:
            self._tried.add((seat, forced := self._coin.choice(untried), use))
            if self._toss(seat, forced, use, FORCED, EVENS).gets:
                return [action for action, each in options.items() if each[:2] == (forced, use)]
        elif chance := plan.chance_to_bar.get(use):
            toss = self._toss(seat, design, use, WANTED, EVENS if suspect else 1 - chance)
            self._standing[seat, design, use in plan.getting] = toss
            return [] if toss.gets else others
        return []

    def _toss_on(self, seat: int, option: Option) -> _Toss | None:
        """The toss that still stands on this option."""
        toss = self._standing.get((seat, option.design, option.use in self._experiment.getting))
        return toss if toss and self._state.turn < toss.until else None

    def _is_barred(self, seat: int, option: Option) -> bool:
        toss = self._toss_on(seat, option)
        return toss is not None and not toss.gets

    def _toss(self, seat: int, design: Design, use: str, kind: str, chance: float) -> _Toss:
        plan, gets = self._experiment, self._coin.random() < chance
        until = self._state.turn + (plan.turns if use in plan.getting else 1)
        key = "worth", id_of(design), kind, use
        toss = _Toss(key, seat, self.draws.chances[seat], gets, chance, until)
        self.tosses.append(toss)
        return toss
