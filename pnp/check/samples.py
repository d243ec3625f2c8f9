"""Seeded games at every player count, with the invariants checked after each action."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import count, cycle, product

from pnp.content import Diagnostic, Fault
from pnp.content.english import command_line
from pnp.engine import Engine, Listener, Seating
from pnp.engine.seating import REPEAT
from pnp.rulesfile.analysis.coverage import Coverage
from pnp.rulesfile.engine import RulesFile

MORE_TURNS = 5_000  # of a rules file, before a line or a card is said to be missed


def sample_games(engine: Engine, games: int, play_command: str) -> Iterator[Diagnostic]:
    """The first game that fails at each player count, with the command that replays it."""
    if not games:
        return
    try:
        engine.bots()
    except Fault as fault:
        yield from fault.diagnostics
        return
    coverage = None
    if isinstance(engine, RulesFile) and not engine.borrowed:
        engine = engine.traced()
        coverage = Coverage(engine.game, engine.compiled)
    samples = _Samples(engine, play_command)
    samples.listener = coverage.hear if coverage else None
    failures: dict[object, Diagnostic] = {}
    for players in engine.player_counts:
        for seed, bot in zip(range(1, games + 1), cycle(engine.sample_bots)):
            if failure := samples.play(players, bot, seed):
                own = failure.code.startswith("rules-")
                failures.setdefault(failure.source if own else players, failure)
                break
    yield from failures.values()
    if coverage and not failures:
        yield from _missed(coverage, samples, games + 1)


class _Samples:
    def __init__(self, engine: Engine, play_command: str) -> None:
        self.engine, self.play_command = engine, play_command
        self.listener: Listener | None = None
        self.games = self.turns = 0

    def play(self, players: int, bot: str, seed: int) -> Diagnostic | None:
        failure = self._play(Seating(self.engine, [bot], players), seed)
        if failure and failure.code == "game-never-ends" and bot != "heuristic":
            # A poor player's dawdling is no fault of the content.
            return self._play(Seating(self.engine, players=players), seed)
        return failure

    def _play(self, seating: Seating, seed: int) -> Diagnostic | None:
        bots = [] if seating.names[0] == "heuristic" else ["--bots", seating.names[0]]
        options = command_line(["--players", str(seating.players), *bots, "--seed", str(seed)])
        hint = f"{REPEAT}{self.play_command} {options}"
        spec = seating.engine.game.spec
        source = spec.source_of("rules" if "rules" in spec else "engine")
        game = f"A sample game for {seating.players} players"
        try:
            outcome = seating.play(seed, listener=self.listener, check=True)
        except Fault as fault:
            found = fault.diagnostics[0]
            return replace(found, hint=found.hint.partition(REPEAT)[0] + hint)
        except Exception as error:  # content that the engine's own checks did not foresee
            message = f"{game} stopped its engine: {type(error).__name__}: {error}."
            return Diagnostic("engine-failed", source, message, hint.strip())
        self.games += 1
        self.turns += max(outcome.turns, outcome.decisions, 5)
        if outcome.violations:
            message = f"{game} broke a rule in turn {outcome.turns}: {' '.join(outcome.violations)}"
            return Diagnostic("broken-invariant", source, message, hint.strip())
        if outcome.result is None:
            message = f"{game} had not ended by turn {outcome.turns}."
            return Diagnostic("game-never-ends", source, message, hint.strip())
        return None


def _missed(coverage: Coverage, samples: _Samples, first_seed: int) -> list[Diagnostic]:
    engine, enough = samples.engine, samples.turns + MORE_TURNS
    tables = cycle(product(engine.player_counts, engine.sample_bots))
    seeds = count(first_seed)
    while coverage.notes(samples.games) and samples.turns < enough:
        for _ in range(5):
            if failure := samples.play(*next(tables), next(seeds)):
                return [failure]
    return coverage.notes(samples.games)
