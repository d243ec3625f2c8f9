"""Every check of some games, cheapest first."""

from collections.abc import Callable, Sequence
from functools import partial
from operator import call

from pnp.check.allow import unknown_waivers, without_waived
from pnp.check.content import content_findings
from pnp.check.preflight import Preflight, Task, once_a_line
from pnp.content import Diagnostic, Diagnostics, Game
from pnp.engine import load_engine
from pnp.workers import cores, in_processes, side_by_side


def check_games(
    games: Sequence[Game],
    samples: int,
    play_command: Callable[[Game], str],
    advance: Callable[[int, int], object],
    jobs: int | None = None,
) -> list[Diagnostic]:
    """`samples` games are played at each player count. `play_command` starts one."""
    checks = [_Check(game, samples, play_command(game)) for game in games]
    # Workers that share a game draw the same art, so none is shared while there are enough games.
    shared = len(games) < (jobs or cores())
    tasks = [task for check in checks for task in check.proofs(shared)]
    # Sample games share nothing with drawings, so they go to whichever worker is free first.
    at = 2 if shared else len(tasks)
    tasks[at:at] = [check.content for check in checks]
    share_out = in_processes if shared else side_by_side  # a first task warms up only its own game
    for done, results in enumerate(share_out(call, [task for _, task in tasks], jobs), 1):
        tasks[done - 1][0].extend(results)
        advance(done, len(tasks))
    return [each for check in checks for each in check.findings()]


class _Check:
    """The engine and the templates are loaded at once, and the rest is left as tasks."""

    def __init__(self, game: Game, samples: int, play_command: str) -> None:
        self._found, self._flaws = found, _ = Diagnostics(), Diagnostics()
        self._proofs: list[Task] = []
        engine = None
        with found.gather():
            engine = load_engine(game)
        if loaded := not found:  # or templates that ask the engine would only repeat its faults
            with found.gather():
                self._proofs = Preflight(game, engine).tasks()

        def read_and_play() -> list[Diagnostic]:
            findings = content_findings(game, engine)
            kept = without_waived(game, findings)
            playable = not any(d.severity == "error" and d.code != "missing-file" for d in kept)
            if loaded:
                kept += unknown_waivers(game, findings)
            if engine and playable and samples:
                from pnp.check.samples import sample_games  # slow to import; printing plays no game

                kept += sample_games(engine, samples, play_command)
            return kept

        self.content: tuple[Diagnostics, Task] = found, read_and_play

    def proofs(self, shared: bool) -> list[tuple[Diagnostics, Task]]:
        """Each with the place for its results. The first is short, and the longest follow it."""
        tasks = self._proofs if shared else [partial(_one_by_one, self._proofs)]
        return [(self._flaws, task) for task in tasks]

    def findings(self) -> list[Diagnostic]:
        found = dict.fromkeys([*self._found, *once_a_line(self._flaws)])
        return sorted(found, key=lambda each: (each.source.file, each.source.line or 0))


def _one_by_one(tasks: Sequence[Task]) -> list[Diagnostic]:
    return [each for task in tasks for each in task()]
