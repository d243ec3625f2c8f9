"""The one rule by which a question about a game is found, ruled out or left undecided.

A question asks whether a figure lies past a limit. It is ruled out when the whole interval is
short of the limit. It is found when the figure is past the limit and the interval excludes no
effect at all. The interval that decides is the one that is printed.
"""

from collections.abc import Iterable
from statistics import NormalDist
from typing import Literal

from pnp.playtest.estimates import Estimate

Verdict = Literal["found", "ruled out", "undecided"]

NOTICEABLE = 0.05  # a share of the wins that players would feel
FEWEST = 30  # with fewer games than this the normal curve misleads, so nothing is decided
RISK = 0.005  # of a wrong interval at one look; a study takes up to eight looks


def jointly(estimate: Estimate, figures: int = 1, risk: float = RISK) -> Estimate:
    """The estimate, with an interval so wide that `figures` of them all hold but for `risk`."""
    return estimate.widened(NormalDist().inv_cdf(1 - risk / 2 / max(figures, 1)))


def above(estimate: Estimate, limit: float, null: float | None = None) -> Verdict:
    """Whether the figure is above `limit`. `null` is its value with no effect, if not the limit."""
    if estimate.games < FEWEST:
        return "undecided"
    if estimate.high <= limit:
        return "ruled out"
    found = estimate.value > limit and estimate.low > (limit if null is None else null)
    return "found" if found else "undecided"


def below(estimate: Estimate, limit: float, null: float | None = None) -> Verdict:
    """Whether the figure is below `limit`."""
    mirrored = estimate._replace(value=-estimate.value, low=-estimate.high, high=-estimate.low)
    return above(mirrored, -limit, None if null is None else -null)


def away_from(estimate: Estimate, null: float, margin: float = NOTICEABLE) -> Verdict:
    """Whether the figure is more than `margin` from `null`, on either side."""
    return any_of([above(estimate, null + margin, null), below(estimate, null - margin, null)])


def any_of(verdicts: Iterable[Verdict]) -> Verdict:
    """Found if one is found, and ruled out only if there are some and all are ruled out."""
    distinct = set(verdicts)
    if "found" in distinct:
        return "found"
    return "ruled out" if distinct == {"ruled out"} else "undecided"


def too_few(games: int) -> str:
    """A sentence to follow a figure that looks decisive, but rests on too few games to be."""
    return f" That is from under {FEWEST} games, which decide nothing." if games < FEWEST else ""
