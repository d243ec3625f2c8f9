"""Who sits where: from the names of bots to players ready for any number of games."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from math import floor
from random import Random
from typing import Any

from pnp.content import Fault, suggest
from pnp.content.english import command_line
from pnp.engine.learning import Learnt
from pnp.engine.protocol import Bot, Engine, Listener
from pnp.engine.runner import Hook, Outcome, run
from pnp.engine.search import Search

REPEAT = " Watch it with: "


class SeatingError(ValueError):
    """The bots or the number of players do not suit the game. `option` says which."""

    def __init__(self, message: str, option: str = "--bots") -> None:
        super().__init__(message)
        self.option = option


def random_bot(actions: Sequence[Any], look: Callable[[], Any], random: Random) -> Any:
    return actions[floor(random.random() * len(actions))]  # quicker than `choice` or `int`


class Spoiler:
    """Ends the game whenever one choice would, win or lose, and otherwise plays as `guide`."""

    def __init__(self, guide: Bot) -> None:
        self.guide = guide

    def __call__(self, actions: Sequence[Any], look: Callable[[], Any], random: Random) -> Any:
        deal, endings = look(), []
        for action in actions:
            (after := deal.copy()).apply(action)
            endings += [action] * bool(after.result)
        habit = self.guide(actions, look, random)
        return random.choice(endings) if endings and habit not in endings else habit


def bots_for(engine: Engine) -> dict[str, Bot]:
    """The bots that fit any game, and the game's own."""
    own = engine.bots()
    guide = own["heuristic"]
    search = Search(engine, own.get("learner", guide))
    return {"random": random_bot, "search": search, "spoiler": Spoiler(guide), **own}


class Seating:
    """`names` is one bot for all seats, or one for each. `guests` adds bots, such as a person."""

    def __init__(
        self,
        engine: Engine,
        names: Sequence[str] = ("heuristic",),
        players: int | None = None,
        guests: Mapping[str, Bot] | None = None,
    ) -> None:
        counts = engine.player_counts
        option = "--bots" if players is None else "--players"
        if players is None:
            players = counts[-1] if len(names) == 1 else len(names)
        if players not in counts:
            span = f"{counts[0]} to {counts[-1]}" if len(counts) > 1 else counts[0]
            raise SeatingError(f"{engine.game.title} is for {span} players, not {players}.", option)
        if len(names) not in (1, players):
            raise SeatingError(
                f"{len(names)} bots cannot fill {players} seats. Name one for all, or one for each."
            )
        known = {**bots_for(engine), **(guests or {})}
        for name in names:
            if name not in known:
                raise SeatingError(f"There is no bot called '{name}'. {suggest(name, known)}")
        self.engine = engine
        self.players = players
        self.names = tuple(names) * (players // len(names))
        self.bots = tuple(known[name] for name in self.names)

    @property
    def learns(self) -> bool:
        """Whether any of its bots must learn before it plays."""
        return any(name in self.engine.self_taught for name in self.names)

    def teach(
        self, jobs: int | None = None, progress: Callable[[float], None] | None = None
    ) -> Learnt | None:
        """Let any such bots learn now, on every core, and not at their first choice."""
        return self.engine.learn(jobs, progress) if self.learns else None

    def play(
        self,
        seed: int,
        *,
        listener: Listener | None = None,
        on_turn: Hook | None = None,
        check: bool = False,
    ) -> Outcome:
        """The game that `pnp play` shows for these bots and this seed."""
        engine, bots = self.engine, self.bots
        try:
            return run(engine, bots, seed, listener=listener, on_turn=on_turn, check=check)
        except Fault as fault:
            raise self.repeatable(fault, seed) from None

    def repeatable(self, fault: Fault, seed: int) -> Fault:
        """A fault in play, with the command that meets it again."""
        game = self.engine.game
        bots = ",".join(self.names if len(set(self.names)) > 1 else self.names[:1])
        words = ["pnp", "play", game.id, "--players", str(self.players), "--bots", bots]
        words += ["--seed", str(seed), *game.options]
        if self.learns and (length := self.engine.training.length) != 1:
            words += ["--training", f"{length:g}"]
        again = f"{REPEAT}{command_line(words)}"
        return Fault(*(replace(each, hint=each.hint + again) for each in fault.diagnostics))
