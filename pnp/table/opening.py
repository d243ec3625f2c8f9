"""Decides whether a command begins a new game or resumes the saved one."""

import json
from collections.abc import Sequence
from contextlib import suppress
from typing import NamedTuple

from pnp.content import Diagnostic, Fault, Source, restore, snapshot
from pnp.content.editions import in_language_of
from pnp.engine import Engine, Seating, SeatingError
from pnp.engine.human import HUMAN
from pnp.engine.record import Record
from pnp.engine.registry import shared_engine
from pnp.table.match import Match, seat_players
from pnp.table.room import new_seed
from pnp.table.storage import NEW_GAME, Storage


class Options(NamedTuple):
    """The options of `pnp table`. None means that one was not given."""

    names: Sequence[str] | None
    players: int | None
    seed: int | None


def seating_for(engine: Engine, options: Options) -> Seating:
    """Who would play a new game: by default one person, against one bot."""
    players = options.players
    if players is None and len(options.names or ()) < 2:
        counts = engine.player_counts
        players = 2 if 2 in counts else counts[0]
    names = options.names or [HUMAN, *["heuristic"] * (min(players or 0, 100) - 1)]
    return seat_players(engine, names, players)


def open_match(
    engine: Engine, options: Options, storage: Storage, named: bool
) -> tuple[Match, bool]:
    """The match, and whether it was resumed. A file `named` with --record always is."""
    seating = seating_for(engine, options)
    if record := storage.record():
        clash = _clash(record, seating, options)
        version = record.content.get("rules_version", engine.game.rules_version)
        as_saved = snapshot(engine.game)
        as_saved |= {"rules_version": version} if "rules_version" in as_saved else {}
        same_content = json.dumps(record.content) == json.dumps(as_saved)
        same_engine = same_content and version == engine.game.rules_version
        if named:
            if clash:
                hint = f"Leave out {clash} to resume it, or name another file for a new game."
                raise SeatingError(f"{storage.path} holds another game. {hint}", "--record")
            return _resume(engine, record, storage, same_engine), True
        if same_content and not clash:
            with suppress(Fault):
                if (match := _resume(engine, record, storage, same_engine)).options:
                    return match, True
    return Match(seating, new_seed() if options.seed is None else options.seed), False


def _clash(record: Record, seating: Seating, options: Options) -> str | None:
    """The option that the record contradicts."""
    if options.names and tuple(record.bots) != seating.names:
        return "--bots"
    if options.players and len(record.bots) != options.players:
        return "--players"
    return "--seed" if options.seed not in (None, record.seed) else None


def _resume(engine: Engine, record: Record, storage: Storage, same_engine: bool) -> Match:
    source, game = Source(str(storage.path)), engine.game
    if record.game != game.id:
        raise SeatingError(f"{storage.path} holds a game of {record.game}.", "--record")
    if not same_engine:
        engine = shared_engine(
            in_language_of(game, restore(record.content, game.root, source.file))
        ).taught(engine.training)
    if match := Match.resume(seat_players(engine, record.bots), record):
        return match
    message = "This game cannot be resumed: its seed and choices do not give its dice and cards."
    hint = f"It was edited, or saved by another version. {NEW_GAME}"
    raise Fault(Diagnostic("record-mismatch", source, message, hint))
