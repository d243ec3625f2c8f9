"""Every check of one game, cheapest first."""

from collections.abc import Callable
from functools import partial
from operator import call

from pnp.check.allow import unknown_waivers, without_waived
from pnp.check.content import content_findings
from pnp.check.preflight import Preflight, Task, once_a_line
from pnp.content import Diagnostic, Diagnostics, Game
from pnp.engine import load_engine
from pnp.workers import in_processes


def check_game(
    game: Game,
    samples: int,
    play_command: str,
    advance: Callable[[int, int], object] | None = None,
    jobs: int | None = None,
) -> list[Diagnostic]:
    """`samples` games are played at each player count. `play_command` starts a game of it."""
    found, engine = Diagnostics(), None
    with found.gather():
        engine = load_engine(game)
    engine_failed = bool(found)
    findings = content_findings(game, engine)
    found += without_waived(game, findings)
    playable = not any(each.severity == "error" and each.code != "missing-file" for each in found)
    tasks: list[Task] = []
    if not engine_failed:  # templates that ask the engine would only repeat its faults
        found += unknown_waivers(game, findings)
        with found.gather():
            tasks += Preflight(game, engine).tasks()
    play: Task | None = None
    if engine and playable and samples:
        from pnp.check.samples import sample_games  # slow to import, and printing plays no game

        games = sample_games(engine, samples, play_command, lambda done, total: None)
        tasks.insert(1, play := partial(list, games))
    flaws = Diagnostics()
    for done, results in enumerate(in_processes(call, tasks, jobs), 1):
        (found if tasks[done - 1] is play else flaws).extend(results)
        if advance:
            advance(done, len(tasks))
    found += once_a_line(flaws)
    return sorted(dict.fromkeys(found), key=lambda each: (each.source.file, each.source.line or 0))
