"""What the scores say about who is winning."""

from collections.abc import Sequence


def leaders(scores: Sequence[float]) -> tuple[int, ...]:
    """The seats with the best score."""
    best = max(scores)
    return tuple([seat for seat, score in enumerate(scores) if score == best])


def score_text(score: float | None) -> str:
    """A score from `State.scores_for`, as people are shown it."""
    return "?" if score is None else f"{score:g}"
