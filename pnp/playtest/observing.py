"""One game played, and what is noted about it whatever its engine."""

from collections.abc import Sequence
from itertools import pairwise
from statistics import fmean
from typing import Any

from pnp.content import Fault
from pnp.engine import Outcome, Seating, State, win_share
from pnp.engine.runner import run
from pnp.playtest.measures import Measures
from pnp.playtest.pairing import run_paired
from pnp.playtest.tally import Notes


def play_unobserved(seating: Seating, seed: int) -> Notes:
    """Play one game at full speed, and note how it ended."""
    return note_outcome(seating, seating.play(seed))


def play_observed(seating: Seating, seed: int, measures: Measures, paired: bool) -> Notes:
    """Play one game, and note how it went."""
    observer = measures.observer()
    leaders: list[int | None] = []

    def see(state: State[Any]) -> None:
        leaders.append(_leader(_true_scores(state)))
        observer.see(state)

    play, engine, bots = run_paired if paired else run, seating.engine, seating.bots
    try:
        outcome = play(
            engine, bots, seed, listener=observer.hear, on_turn=see, on_choice=observer.see_choice
        )
    except Fault as fault:  # `pnp play` cannot repeat a paired game
        raise (fault if paired else seating.repeatable(fault, seed)) from None
    notes, scores = note_outcome(seating, outcome), _true_scores(outcome.state)
    led = [seat for seat in (*leaders, _leader(scores)) if seat is not None]
    changes = sum(before != after for before, after in pairwise(led))
    best, second, *_ = [*sorted(scores, reverse=True), 0]
    for key, value in ("lead_changes", changes), ("winning_margin", best - second):
        notes.add(key, value)
        notes.count(key, round(value))
    if outcome.result and leaders and (halfway := leaders[len(leaders) // 2]) is not None:
        notes.add("halfway_leader_wins", win_share(outcome.result, halfway))
    observer.finish(outcome.state, seating.names, notes)
    return notes


def note_outcome(seating: Seating, outcome: Outcome) -> Notes:
    """What the end of any game shows."""
    notes, result = Notes(), outcome.result
    for key, value in (
        ("turns", outcome.turns),
        ("rounds", getattr(outcome.state, "round", 0) or -(-outcome.turns // seating.players)),
        ("score", fmean(_true_scores(outcome.state))),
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


def _true_scores(state: State[Any]) -> list[float]:
    """With hidden points counted: only players need to guess."""
    return [score or 0 for score in state.scores_for(None)]


def _leader(scores: Sequence[float]) -> int | None:
    best = max(scores)
    return scores.index(best) if scores.count(best) == 1 else None
