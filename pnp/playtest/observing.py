"""One game played, and what is noted about it whatever its engine."""

from collections.abc import Sequence
from itertools import pairwise
from statistics import fmean
from typing import Any

from pnp.engine import Outcome, Seating, State
from pnp.playtest.measures import Measures, win_share
from pnp.playtest.pairing import play_paired
from pnp.playtest.tally import Notes


def play_unobserved(seating: Seating, seed: int) -> Notes:
    """Play one game at full speed, and note how it ended."""
    return _note_outcome(seating, seating.play(seed))


def play_observed(seating: Seating, seed: int, measures: Measures | None, paired: bool) -> Notes:
    """Play one game, and note how it went."""
    observer = measures.observer() if measures else None
    leaders: list[int | None] = []

    def see(state: State[Any]) -> None:
        leaders.append(_leader(state.scores()))
        if observer:
            observer.see(state)

    play = play_paired if paired else Seating.play
    outcome = play(seating, seed, listener=observer.hear if observer else None, on_turn=see)
    notes, scores = _note_outcome(seating, outcome), outcome.state.scores()
    led = [seat for seat in (*leaders, _leader(scores)) if seat is not None]
    changes = sum(before != after for before, after in pairwise(led))
    best, second, *_ = [*sorted(scores, reverse=True), 0]
    for key, value in ("lead_changes", changes), ("winning_margin", best - second):
        notes.add(key, value)
        notes.count(key, round(value))
    if outcome.result and leaders and (halfway := leaders[len(leaders) // 2]) is not None:
        notes.add("halfway_leader_wins", win_share(outcome.result, halfway))
    if observer:
        observer.finish(outcome.state, seating.names, notes)
    return notes


def _note_outcome(seating: Seating, outcome: Outcome) -> Notes:
    notes, result = Notes(), outcome.result
    for key, value in (
        ("turns", outcome.turns),
        ("rounds", getattr(outcome.state, "round", 0) or -(-outcome.turns // seating.players)),
        ("score", fmean(outcome.state.scores())),
    ):
        notes.add(key, value)
        notes.count(key, round(value))
    notes.add("decisions", outcome.decisions)
    notes.add("unfinished", result is None)
    notes.add("wins", bool(result and result.winners))
    if result:
        notes.add(("ending", result.ending), 1)
        notes.count("ending", result.ending)
    for seat, bot in enumerate(seating.names):
        share = win_share(result, seat)
        notes.add(("seat", seat), share, out_of=result is not None)
        notes.add(("bot", bot), share, out_of=1 / seating.names.count(bot))
    return notes


def _leader(scores: Sequence[float]) -> int | None:
    best = max(scores)
    return scores.index(best) if scores.count(best) == 1 else None
