"""What each number does to each measure: a straight line, fitted to every variant played."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from pnp.playtest.estimates import Estimate

Array = NDArray[np.float64]

_PASSES = 25


class Sample(NamedTuple):
    """One variant's figure for one target."""

    point: Array  # each number's distance from the written value, in small steps
    estimate: Estimate
    survey: int | None  # which survey nudged every number to make it; `None` for a proposal


class Slopes(NamedTuple):
    """The change in a measure for a small step in each number, and its standard error."""

    mean: Array
    error: Array


def fit(samples: Sequence[Sample], centre: Array) -> Slopes:
    """Sparse Bayesian regression, which trusts the variants near `centre` most.

    Most numbers do little to any one measure, so each slope is pulled towards nothing unless the
    games insist. Each survey has a level of its own, since nudging everything at once shifts it.
    """
    samples = [each for each in samples if each.estimate.games > 1]
    count = len(centre)
    values = np.array([each.estimate.value for each in samples])
    if len(samples) < 3 or not values.std():
        return Slopes(np.zeros(count), np.zeros(count))
    games = np.array([each.estimate.games for each in samples])
    errors = np.nan_to_num([each.estimate.error for each in samples], posinf=0)
    sampling = np.average(errors**2 * games, weights=games) / games
    points = np.array([each.point for each in samples]) - centre
    surveys = list(dict.fromkeys(each.survey for each in samples))
    levels = np.array([[each.survey == survey for survey in surveys] for each in samples], float)
    design, values = np.hstack([points, levels]), values - values.mean()
    # A straight line strays further from the truth the further it is taken.
    distance = 1 + np.abs(levels @ (levels.T @ points / levels.sum(0)[:, None])).sum(1)
    distance = np.where([each.survey is None for each in samples], 1 + abs(points).sum(1), distance)

    spread = values.var()
    prior, misfit = np.full(design.shape[1], spread), spread / 4 / distance.mean()
    prior[count:] = 1e4 * spread
    for _ in range(_PASSES):
        noise = sampling + misfit * distance + 1e-9 * spread
        weighted = design.T / noise
        covariance = np.linalg.inv(weighted @ design + np.diag(1 / prior))
        mean, variance = covariance @ (weighted @ values), covariance.diagonal()
        size = mean[:count] ** 2 + variance[:count]
        prior[:count] = (size + np.median(size)) / 2 + 1e-9 * spread
        unexplained = (values - design @ mean) ** 2 + ((design @ covariance) * design).sum(1)
        excess = np.average((unexplained - sampling) / distance, weights=(distance / noise) ** 2)
        misfit = max(0.0, excess)
    return Slopes(mean[:count], np.sqrt(variance[:count]))
