"""`pnp check`: each game's content, a rehearsal of its printing, and its sample games."""

import os
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from itertools import groupby
from operator import attrgetter, call
from pathlib import Path

from pnp.check.allow import unknown_waivers, without_waived
from pnp.check.content import content_findings
from pnp.check.preflight import once_a_line
from pnp.content import Diagnostic, Diagnostics, Game
from pnp.content.editions import in_every_language, printed_sets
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
    """Check the base game and each expansion, in every language.

    `samples` games are played at each player count. `play_command` tells a user how to start one.
    """
    found, editions = Diagnostics(), []
    for game in games:
        with found.gather():
            editions += [each for own in printed_sets(game) for each in in_every_language(own)]
    share = max(1, (jobs or cores()) // len(editions)) if editions[1:] else jobs
    tasks = [partial(_rehearse, each, share) for each in editions]
    tasks += [partial(_read_and_play, each, samples, play_command(each)) for each in editions]
    results = []
    # A lone edition shares out its own work.
    for result in side_by_side(call, tasks, jobs if editions[1:] else 1):
        results.append(result)
        advance(len(results), len(tasks))
    printing = dict(zip(editions, results, strict=False))
    content = dict(zip(editions, results[len(editions) :], strict=True))
    for _, group in groupby(editions, lambda each: each.id):
        own = list(group)
        problems = list(_of_any_expansion([content[each] for each in own if not each.original]))
        for each in own:
            problems += [*content[each], *printing[each]] if each.original else printing[each]
        found += sorted(dict.fromkeys(problems), key=lambda d: (d.source.file, d.source.line or 0))
    return found


def _of_any_expansion(findings: Sequence[Sequence[Diagnostic]]) -> Iterator[Diagnostic]:
    """The findings of the base game and of each expansion, less what an earlier one has said.

    A line of the rules is unreached only if none of them reached it.
    """
    key = attrgetter("code", "source", "severity")
    said = [set(map(key, own)) for own in findings]
    for index, own in enumerate(findings):
        for each in own:
            has_it = [key(each) in other for other in said]
            if not any(has_it[:index]) and (all(has_it) or each.code != "unreached-line"):
                yield each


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
    if not (loading or game.original):
        kept += unknown_waivers(game, findings)
    if engine and playable and samples and not game.original:  # every language plays the same
        from pnp.check.samples import sample_games  # slow to import

        kept += sample_games(engine, samples, play_command)
    return [*loading, *kept]
