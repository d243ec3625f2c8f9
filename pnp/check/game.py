"""Every check of one game, cheapest first."""

from collections.abc import Callable

from pnp.check.allow import unknown_waivers, without_waived
from pnp.check.content import content_findings
from pnp.check.preflight import preflight
from pnp.check.samples import sample_games
from pnp.content import Diagnostic, Diagnostics, Game
from pnp.engine import load_engine


def check_game(
    game: Game,
    samples: int,
    play_command: str,
    advance: Callable[[int, int], None] = lambda done, total: None,
) -> list[Diagnostic]:
    """`samples` games are played at each player count. `play_command` starts a game of it."""
    found, engine = Diagnostics(), None
    with found.gather():
        engine = load_engine(game)
    engine_failed = bool(found)
    findings = content_findings(game, engine)
    found += without_waived(game, findings)
    playable = not any(each.severity == "error" and each.code != "missing-file" for each in found)
    if not engine_failed:  # templates that ask the engine would only repeat its faults
        found += unknown_waivers(game, findings)
        found += preflight(game, engine, advance)
    if engine and playable:
        found += sample_games(engine, samples, play_command, advance)
    return sorted(dict.fromkeys(found), key=lambda each: (each.source.file, each.source.line or 0))
