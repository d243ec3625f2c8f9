"""The engine of any game that has a rules file."""

from collections import Counter
from collections.abc import Callable, Iterable, Mapping, Sequence
from copy import copy
from functools import cached_property
from random import Random
from typing import Any, Self

from pnp.content import Diagnostic, Fault, Game, Source
from pnp.content.scene import Scene, Spot
from pnp.engine import Bot, Chance, Effort, Engine, Listener, Seat
from pnp.playtest.measures import general_measures, snake
from pnp.rulesfile import narration
from pnp.rulesfile.bots import SelfTaught
from pnp.rulesfile.events import Event
from pnp.rulesfile.language.mistakes import explain, line_of
from pnp.rulesfile.language.values import Mistake, noun
from pnp.rulesfile.measures import FileMeasures
from pnp.rulesfile.position import Position
from pnp.rulesfile.scenes import Stage
from pnp.rulesfile.script import MOST_PLAYERS, Script
from pnp.rulesfile.secrets import kept_secret
from pnp.rulesfile.standing import Choice
from pnp.rulesfile.verbs import Ending
from pnp.rulesfile.world import World

_WORLDS = 8  # kept at once: a hostile file can make each take tens of megabytes


class RulesFile(Engine):
    effort = Effort(survey=600, trial=3000, rounds=2)
    borrowed = False  # the rules file is not the project's own

    def __init__(self, game: Game) -> None:
        super().__init__(game)
        assert game.rules_file is not None
        if self.player_counts[-1] > MOST_PLAYERS:
            message = f"A rules file seats up to {MOST_PLAYERS} players."
            source = game.spec.source_of("players")
            raise Fault(Diagnostic("limit", source, message, "Lower 'max'."))
        self.script = Script(game, game.rules_file)
        self.turn_limit, self.cooperative = self.script.turn_limit, self.script.cooperative
        self.hinted = "hint" in self.script.functions
        self.sample_bots = ("heuristic", "random") if self.hinted else ("random",)
        self.learner: Bot = SelfTaught([game])
        self.about_bots = (
            "The heuristic bot follows the hint in the rules file."
            if self.hinted
            else "With no hint in the rules file, the heuristic bot taught itself by playing."
        )
        self._worlds: dict[int, World] = {}
        self._stages: dict[World, Stage] = {}
        self.world(self.player_counts[-1])  # finds the faults at the top of the file

    def traced(self) -> Self:
        """The same engine, a little slower, whose worlds note the lines that they reach."""
        twin = copy(self)
        twin.script = self.script.traced()
        twin._worlds = {}
        return twin

    def world(self, players: int) -> World:
        if players not in self._worlds:
            if len(self._worlds) >= _WORLDS:
                del self._worlds[next(iter(self._worlds))]
            try:
                self._worlds[players] = world = World(self.script, players)
            except Exception as error:
                mistake, source = explain(error), Source(self.script.file, line_of(error))
                raise Fault(
                    Diagnostic(mistake.code, source, mistake.message, mistake.hint)
                ) from None
            world.stage, world.describe = self.scene_for, self.describe
        return self._worlds[players]

    def start(self, players: int, chance: Chance, listener: Listener | None = None) -> Position:
        return Position(self.world(players), chance, listener)

    def bots(self) -> Mapping[str, Bot]:
        if self._leak:
            raise Fault(self._leak)
        return {"heuristic": self.heuristic, "learner": self.learner}

    def taught_on(self, variants: Sequence[Game]) -> Bot:
        return SelfTaught(variants)

    @property
    def heuristic(self) -> Bot:
        return self._hinted if self.hinted else self.learner

    @cached_property
    def _leak(self) -> Diagnostic | None:
        return kept_secret(self.start, self.player_counts)

    def _hinted(
        self, actions: Sequence[Choice], look: Callable[[], Position], random: Random
    ) -> Any:
        """The hint runs on a view, so whatever it reads of hidden cards is a guess."""
        view = look()
        offer, hint = view.offer, view.world.function("hint")
        given = view.world.players[view.player], list(offer.values()), view.prompt
        try:
            try:
                advice = view.call(hint, *given[: len(self.script.functions["hint"].args.args)])
            except Ending:
                raise Mistake("hint cannot end the game.", "Return one of the options.") from None
            if isinstance(view.world.machine.meter.flat(advice), dict):  # of what each is worth
                most = max(advice.values(), default=0)
                advice = [option for option, worth in advice.items() if worth == most]
            best = _named(offer, advice)
        except Exception as error:
            raise view.fault(error, self.script.lines["hint"]) from None
        if not best:
            return self.learner(actions, look, random)
        return random.choice(best) if isinstance(advice, list) else best[0]

    def measures(self) -> Any:  # a game built on this may bring its own
        return FileMeasures(self.game, list(self.script.counts))

    def narrate(self, event: Event, state: Position, viewer: int | None) -> str | None:
        return narration.tell(state.world, event, state, viewer) or None

    def checks(self) -> Iterable[Diagnostic]:
        taken = {each.name for each in general_measures(self, self.player_counts[-1])}
        for name, line in self.script.counts.items():
            if snake(name) in taken:
                message = f"pnp has a measure called '{snake(name)}', which this would hide."
                hint = "Give it another name. To count rounds, call begin_round()."
                yield Diagnostic("rules-fault", Source(self.script.file, line), message, hint)
        used = Counter(card.design for card in self.world(self.player_counts[-1]).cards)
        for id, component in self.game.components.items():
            for item, design in zip(component.items, self.script.components[id], strict=True):
                if used[design] > item.copies:
                    yield Diagnostic(
                        "too-few-pieces",
                        item.fields.source_of("copies"),
                        f"With {self.player_counts[-1]} players the rules use {used[design]} of "
                        f"'{item.id}', but {item.copies} will be printed.",
                        "Print more copies, or give Pile fewer with copies=N.",
                        "warning",
                    )

    def _stage(self, state: Position) -> Stage:
        if (world := state.world) not in self._stages:
            self._stages[world] = Stage(self.game, world)
        return self._stages[world]

    def seating(self, state: Position) -> Sequence[Seat]:
        return self._stage(state).seats(state)

    def scene_for(self, state: Position, viewer: int | None) -> Scene | None:
        return self._stage(state).scene(state, viewer)

    def clicks(self, state: Position, action: Choice) -> Sequence[Spot]:
        return self._stage(state).clicks(state, state.offer[action])

    def describe(self, state: Position, action: Choice) -> str:
        return narration.describe(state, action)

    def prompt(self, state: Position) -> str:
        return state.prompt


def _named(offer: Mapping[Choice, Any], advice: Any) -> list[Choice]:
    """The actions for a hint's option, or for its list of equally good ones."""
    if advice is None and None not in offer.values():
        return []
    actions, options, named = list(offer), list(offer.values()), []
    for each in advice if isinstance(advice, list) else [advice]:
        design = getattr(each, "design", each)  # any copy of a card will do
        if each not in options and design not in options:
            shown = f"'{each}'" if isinstance(each, str | int) else noun(type(each))
            raise Mistake(
                f"hint gave {shown}, which is not among the options: {', '.join(actions[:8])}.",
                "It is asked at every choice. Return None where it has no opinion.",
            )
        named.append(actions[options.index(each if each in options else design)])
    return named
