"""The engine of any game that has a rules file."""

from collections import Counter
from collections.abc import Callable, Hashable, Iterable, Mapping, Sequence
from copy import copy
from random import Random
from typing import Any, Self

from pnp.content import Diagnostic, Fault, Game, Source
from pnp.content.scene import Piece, Scene, Spot
from pnp.engine import (
    BRIEF,
    Bot,
    Chance,
    Effort,
    Engine,
    Judgement,
    Learnt,
    Listener,
    Seat,
    Training,
)
from pnp.engine.protocol import Still
from pnp.playtest.measures import general_measures, snake
from pnp.rulesfile.analysis.learner import Learner
from pnp.rulesfile.analysis.measures import FileMeasures
from pnp.rulesfile.analysis.work import work_in_a_decision
from pnp.rulesfile.language.values import Mistake, noun
from pnp.rulesfile.presentation import narration, options
from pnp.rulesfile.presentation.clicks import Question
from pnp.rulesfile.presentation.layout import Layout
from pnp.rulesfile.presentation.overview import overview
from pnp.rulesfile.presentation.scenes import Stage, seats
from pnp.rulesfile.presentation.stills import stills
from pnp.rulesfile.runtime.compiled import MOST_PLAYERS, CompiledFile
from pnp.rulesfile.runtime.events import Event
from pnp.rulesfile.runtime.position import Position
from pnp.rulesfile.runtime.position_data import Choice
from pnp.rulesfile.runtime.setup import Setup
from pnp.rulesfile.runtime.verbs import Ending

_SETUPS = 8  # kept at once: a hostile file can make each take tens of megabytes


class RulesFile(Engine):
    self_taught: tuple[str, ...]
    effort = Effort(survey=150, trial=350, rounds=1)
    borrowed = False  # the rules file is not the project's own

    def __init__(self, game: Game) -> None:
        super().__init__(game)
        assert game.rules_file is not None
        if self.player_counts[-1] > MOST_PLAYERS:
            message = f"A rules file seats up to {MOST_PLAYERS} players."
            source = game.spec.source_of("players")
            raise Fault(Diagnostic("limit", source, message, "Lower 'max'."))
        self.compiled = CompiledFile(game, game.rules_file)
        self.turn_limit, self.cooperative = self.compiled.turn_limit, self.compiled.cooperative
        self.hinted = "hint" in self.compiled.functions
        self.sample_bots = ("heuristic", "random") if self.hinted else ("random",)
        self.self_taught = ("learner", "novice", "search")
        self.self_taught += () if self.hinted else ("heuristic", "spoiler")
        self.learner = Learner(game, self.training)
        self._stand_in = Learner(game, BRIEF)  # for where a hint has no opinion
        self.about_bots = (
            "The heuristic bot follows the hint in the rules file. The learner taught itself."
            if self.hinted
            else "With no hint, the heuristic bot is the learner, which taught itself."
        )
        self._setups: dict[int, Setup] = {}
        self._layouts: dict[Setup, Layout] = {}
        self._asked: Question | None = None
        self.setup(self.player_counts[-1])  # finds the faults at the top of the file

    def traced(self) -> Self:
        """The same engine, a little slower, whose setups note the lines that they reach."""
        twin = copy(self)
        twin.compiled = self.compiled.traced()
        twin._setups = {}
        return twin

    def setup(self, players: int) -> Setup:
        if players not in self._setups:
            if len(self._setups) >= _SETUPS:
                del self._setups[next(iter(self._setups))]
            try:
                self._setups[players] = Setup(self.compiled, players)
            except Exception as error:
                raise self.compiled.fault(error) from None
        return self._setups[players]

    def start(self, players: int, chance: Chance, listener: Listener | None = None) -> Position:
        position = Position(self.setup(players), chance, listener, begin=False)
        # A stored game goes on as it began.
        position.track(strict=not (self.replaying or self.compiled.vocabulary.eager))
        position.advance(None)
        return position

    def bots(self) -> Mapping[str, Bot]:
        return {"heuristic": self.heuristic, "learner": self.learner, "novice": self.learner.novice}

    def taught(self, training: Training) -> Self:
        if training == self.training:
            return self
        twin = copy(self)
        twin.training, twin.learner = training, Learner(self.game, training)
        return twin

    def learn(
        self, jobs: int | None = None, progress: Callable[[float], None] | None = None
    ) -> Learnt:
        return self.learner.trained(jobs, progress).learnt

    def has_learnt(self) -> bool:
        return self.learner.has_learnt()

    def judge(self, state: Position) -> Judgement:
        return self.learner.judge(state)

    def position_key(self, state: Position) -> Hashable:
        return state.player, state.turn, repr(state.values), *state.piles

    @property
    def heuristic(self) -> Bot:
        return self._hinted if self.hinted else self.learner

    def _hinted(
        self, actions: Sequence[Choice], look: Callable[[], Position], random: Random
    ) -> Any:
        """The hint runs on a view, so whatever it reads of hidden cards is a guess."""
        view = look()
        offer, hint = view.offer, view.setup.function("hint")
        given = view.setup.players[view.player], list(offer.values()), view.prompt
        try:
            try:
                advice = view.call(hint, *given[: len(self.compiled.functions["hint"].args.args)])
            except Ending:
                raise Mistake("hint cannot end the game.", "Return one of the options.") from None
            if isinstance(view.setup.machine.meter.flat(advice), dict):  # of what each is worth
                most = max(advice.values(), default=0)
                advice = [option for option, worth in advice.items() if worth == most]
            best = _named(offer, advice)
        except Exception as error:
            raise view.fault(error, self.compiled.lines["hint"]) from None
        if not best:
            return self._stand_in(actions, look, random)
        return random.choice(best) if isinstance(advice, list) else best[0]

    def work(self, bot: str, players: int) -> float:
        return work_in_a_decision(self, bot, players)

    def measures(self) -> Any:  # a game built on this may bring its own
        return FileMeasures(self)

    def narrate(self, event: Event, state: Position, viewer: int | None) -> str | None:
        return "\n".join(self.story([event], state, viewer)) or None

    def story(self, events: Sequence[Event], state: Position, viewer: int | None) -> list[str]:
        return narration.story(state.setup, events, state, viewer)

    def checks(self) -> Iterable[Diagnostic]:
        taken = {each.name for each in general_measures(self, self.player_counts[-1])}
        for name, line in self.compiled.counts.items():
            if snake(name) in taken:
                message = f"pnp has a measure called '{snake(name)}', which this would hide."
                hint = "Give it another name. To count rounds, call begin_round()."
                yield Diagnostic("rules-fault", Source(self.compiled.file, line), message, hint)
        used = Counter(card.design for card in self.setup(self.player_counts[-1]).cards)
        for id, component in self.game.components.items():
            for item, design in zip(component.items, self.compiled.components[id], strict=True):
                if used[design] > item.copies:
                    yield Diagnostic(
                        "too-few-pieces",
                        item.fields.source_of("copies"),
                        f"With {self.player_counts[-1]} players the rules use {used[design]} of "
                        f"'{item.id}', but {item.copies} will be printed.",
                        "Print more copies, or give Pile fewer with copies=N.",
                        "warning",
                    )

    def _layout(self, state: Position) -> Layout:
        if (setup := state.setup) not in self._layouts:
            self._layouts[setup] = Layout(self.game, setup)
        return self._layouts[setup]

    def _question(self, state: Position) -> Question:
        """The table asks about each option of a position in turn, so the last is kept."""
        asked = self._asked
        if not (asked and asked.state.setup is state.setup and asked.state == state):
            asked = self._asked = Question(self._layout(state), state)
        return asked

    def seating(self, state: Position) -> Sequence[Seat]:
        return seats(self._layout(state), state)

    def scene_for(self, state: Position, viewer: int | None) -> Scene | None:
        return Stage(self._layout(state), state, viewer).scene

    def clicks(self, state: Position, action: Choice) -> Sequence[Spot | frozenset[Spot]]:
        return self._question(state).clicks(action)

    def preview(self, state: Position, action: Choice) -> Sequence[Piece]:
        return self._question(state).preview(action)

    def describe(self, state: Position, action: Choice) -> str:
        return options.describe(state, action)

    def draw(self, state: Position, viewer: int | None) -> str:
        return overview(state.setup, state, viewer)

    def stills(self, state: Position, action: Choice) -> Sequence[Still]:
        return stills(state, action)

    def prompt(self, state: Position) -> str:
        return f"{state.prompt} {options.progress(state)}".strip()


def _named(offer: Mapping[Choice, Any], advice: Any) -> list[Choice]:
    """The actions for a hint's option, or for its list of equally good ones."""
    if advice is None and None not in offer.values():
        return []
    actions, offered, named = list(offer), list(offer.values()), []
    for each in advice if isinstance(advice, list) else [advice]:
        design = getattr(each, "design", each)  # any copy of a card will do
        if each not in offered and design not in offered:
            shown = f"'{each}'" if isinstance(each, str | int) else noun(type(each))
            raise Mistake(
                f"hint gave {shown}, which is not among the options: {', '.join(actions[:8])}.",
                "It is asked at every choice. Return None where it has no opinion.",
            )
        named.append(actions[offered.index(each if each in offered else design)])
    return named
