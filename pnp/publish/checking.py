"""`pnp check`: each game's content, a rehearsal of its printing, and its sample games."""

import os
from collections.abc import Callable, Sequence
from functools import partial
from operator import call
from pathlib import Path

from pnp.check.allow import unknown_waivers, without_waived
from pnp.check.content import content_findings
from pnp.check.preflight import once_a_line
from pnp.content import Diagnostic, Diagnostics, Game
from pnp.engine import load_engine
from pnp.publish.job import PrintJob
from pnp.publish.pdf import BLEED, Advance, PrintOptions, whole_set
from pnp.render import Renderer
from pnp.workers import cores, side_by_side


def check_games(
    games: Sequence[Game],
    samples: int,
    play_command: Callable[[Game], str],
    advance: Advance,
    jobs: int | None = None,
) -> list[Diagnostic]:
    """Plays `samples` games at each player count. `play_command` tells a user how to start one."""
    share = max(1, (jobs or cores()) // len(games)) if games[1:] else jobs
    tasks = [partial(_rehearse, game, share) for game in games]
    tasks += [partial(_read_and_play, game, samples, play_command(game)) for game in games]
    results = []
    for result in side_by_side(call, tasks, jobs if games[1:] else 1):  # one game shares out itself
        results.append(result)
        advance(len(results), len(tasks))
    found = []
    for printing, content in zip(results[: len(games)], results[len(games) :], strict=True):
        own = dict.fromkeys([*content, *printing])
        found += sorted(own, key=lambda each: (each.source.file, each.source.line or 0))
    return found


def _rehearse(game: Game, jobs: int | None) -> list[Diagnostic]:
    """Make the files that `pnp pdf` would, and throw them away. Low ink too, if it differs."""
    found = Diagnostics()
    with found.gather():
        colour = PrintJob(Renderer(game, load_engine(game)), found, jobs=jobs, inspect=True)
        _discard(colour, PrintOptions())
        if colour.depends_on_ink:
            low = PrintJob(colour.renderer.variant("low", BLEED), found, inspect=True)
            low.painter = colour.painter
            _discard(low, PrintOptions(papers=("letter",), ink="low"))
    return once_a_line(found)


def _discard(job: PrintJob, options: PrintOptions) -> None:
    with job.found.gather(), Path(os.devnull).open("wb") as nowhere:
        for _, data in whole_set(job, options):
            if callable(data):
                data(nowhere)


def _read_and_play(game: Game, samples: int, play_command: str) -> list[Diagnostic]:
    engine, loading = None, Diagnostics()
    with loading.gather():
        engine = load_engine(game)
    findings = content_findings(game, engine)
    kept = without_waived(game, findings)
    playable = not any(d.severity == "error" and d.code != "missing-file" for d in kept)
    if not loading:
        kept += unknown_waivers(game, findings)
    if engine and playable and samples:
        from pnp.check.samples import sample_games  # slow to import

        kept += sample_games(engine, samples, play_command)
    return [*loading, *kept]
