"""What is noted about a game: by the lab about any, and by an engine about its own."""

from collections.abc import Iterable, Sequence
from itertools import pairwise
from typing import Any, NamedTuple, Protocol, runtime_checkable

from pnp.engine import Engine, Outcome, Result, Seating, State
from pnp.playtest.tally import Key, Notes


class Measure(NamedTuple):
    """Something noted once in every game, and so fit to compare between variants."""

    key: Key
    label: str
    rate: bool = True


class Observer(Protocol):
    """Watches one game."""

    def hear(self, event: Any) -> None: ...

    def see(self, state: Any) -> None:
        """The first position of a turn."""

    def finish(self, state: Any, bots: Sequence[str], notes: Notes) -> None: ...


class Measures(Protocol):
    """An engine's own. They may also have `sections`, as `report.Reporter` describes."""

    def observer(self) -> Observer: ...

    def figures(self, players: int) -> Iterable[Measure]: ...


@runtime_checkable
class Measured(Protocol):
    def measures(self) -> Measures: ...


def measures_of(engine: Engine) -> Measures | None:
    return engine.measures() if isinstance(engine, Measured) else None


def win_share(result: Result | None, seat: int) -> float:
    return 1 / len(result.winners) if result and seat in result.winners else 0.0


def play_unobserved(table: Seating, seed: int) -> Notes:
    """Play one game at full speed, and note how it ended."""
    return _note_outcome(table, table.play(seed))


def play_observed(table: Seating, seed: int, measures: Measures | None) -> Notes:
    """Play one game, and note how it went."""
    observer = measures.observer() if measures else None
    leaders: list[int | None] = []

    def see(state: State[Any]) -> None:
        leaders.append(_leader(state.scores()))
        if observer:
            observer.see(state)

    outcome = table.play(seed, listener=observer.hear if observer else None, on_turn=see)
    notes, scores = _note_outcome(table, outcome), outcome.state.scores()
    led = [seat for seat in (*leaders, _leader(scores)) if seat is not None]
    changes = sum(before != after for before, after in pairwise(led))
    best, second, *_ = [*sorted(scores, reverse=True), 0]
    for key, value in ("lead changes", changes), ("margin", round(best - second)):
        notes.add(key, value)
        notes.count(key, value)
    if outcome.result and leaders and (halfway := leaders[len(leaders) // 2]) is not None:
        notes.add("halfway leader", win_share(outcome.result, halfway))
    if observer:
        observer.finish(outcome.state, table.names, notes)
    return notes


def _note_outcome(table: Seating, outcome: Outcome) -> Notes:
    notes, result = Notes(), outcome.result
    notes.add("turns", outcome.turns)
    notes.add("decisions", outcome.decisions)
    notes.add("unfinished", result is None)
    notes.count("turns", outcome.turns)
    if result:
        notes.count("ending", result.ending)
    for seat, bot in enumerate(table.names):
        share = win_share(result, seat)
        notes.add(("seat", seat), share, out_of=result is not None)
        notes.add(("bot", bot), share, out_of=1 / table.names.count(bot))
    return notes


def _leader(scores: Sequence[float]) -> int | None:
    best = max(scores)
    return scores.index(best) if scores.count(best) == 1 else None
