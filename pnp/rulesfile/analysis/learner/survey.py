"""Chooses the network's inputs, from a sample of positions: the features that vary in this game."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from random import Random
from typing import Any

import numpy as np

from pnp.rulesfile.analysis import work
from pnp.rulesfile.analysis.learner.columns import Array, Columns
from pnp.rulesfile.analysis.learner.features import Features, site_of
from pnp.rulesfile.analysis.learner.policy import MOST_AHEAD, Inputs, Policy, shortlist
from pnp.rulesfile.runtime.position import Position

_FIRST, _MORE = 320, 64  # inputs of each kind that the first survey, and each later one, may add
_MOST_AHEAD = 4000  # the work that playing out one decision's options may take
_SURPRISES = 0.1  # of options, that must do more than their names tell for it to pay


def widened(policy: Policy, sample: Sequence[Position]) -> Policy:
    """The same policy, with inputs for what it has not met before."""
    by_site = defaultdict(list)
    for view in sample:
        by_site[site_of(view)].append(view)
    ahead = {
        site: policy.ahead.get(site) or _pays_to_look_ahead(views[:60])
        for site, views in by_site.items()
    }
    wider = Policy(ahead=policy.ahead | ahead)
    positions, options, random = _Census(), _Census(), Random(0)
    for site, views in by_site.items():
        for view in views:
            features, actions = Features(view), shortlist(view.actions(), random)
            positions.add(features.position(positions.columns)[None], site, 0)
            rows = features.options(options.columns, actions, wider.looks_ahead(view, actions))
            options.add(rows, site, rows[0])
    wider.of_positions = positions.added_to(policy.of_positions, centred=True)
    wider.of_options = options.added_to(policy.of_options, centred=False)
    wider.network = policy.network.widened(
        len(wider.of_positions.usual), len(wider.of_options.usual)
    )
    return wider


def _pays_to_look_ahead(views: Sequence[Position]) -> bool:
    """It does if it is quick, and if options of one name do not always have one outcome."""
    outcomes: dict[str, Counter[Any]] = defaultdict(Counter)
    done = Counter[str]()
    for view in views:
        meter, actions = view.setup.machine.meter, view.actions()[:MOST_AHEAD]
        before, features = work.of_rules(meter), Features(view)
        for action, sequel in zip(actions, features.sequels(actions), strict=True):
            outcomes[action][*sequel.outcome.items(), sequel.space] += 1
        done += features.work(len(actions)) + work.of_rules(meter) - before
        if work.microseconds(done) > _MOST_AHEAD * len(views):
            return False
    usual = sum(max(each.values()) for each in outcomes.values())
    return usual < (1 - _SURPRISES) * sum(each.total() for each in outcomes.values())


class _Census:
    """Totals of every feature, over rows of them."""

    def __init__(self) -> None:
        self.columns = Columns(growing=True)
        self._totals = np.zeros((3, 0))  # how many are not zero, their sum, and that of squares
        self._rows = 0
        self._decisions = Counter[int]()  # this and the next by site
        self._telling: dict[int, Any] = defaultdict(lambda: np.zeros(0))

    def add(self, rows: Array, site: int, plain: Any) -> None:
        """A feature tells something where it differs from `plain`."""
        totals = (rows != 0).sum(0), rows.sum(0), np.square(rows).sum(0)
        self._totals = _padded(self._totals, len(self.columns)) + totals
        self._rows += len(rows)
        self._decisions[site] += 1
        told = (abs(rows - plain) > 1e-4).any(0)
        self._telling[site] = _padded(self._telling[site], len(self.columns)) + told

    def added_to(self, inputs: Inputs, centred: bool) -> Inputs:
        """With those features that most often tell something, at any one `choose`."""
        if not self.columns:
            return inputs
        given, sums, squares = self._totals
        often = np.max(
            [_padded(self._telling[s], len(given)) / (n + 10) for s, n in self._decisions.items()],
            0,
        )
        size, mean = np.sqrt(squares / np.maximum(given, 1)), sums / self._rows
        deviation = np.sqrt(np.maximum(squares / self._rows - mean**2, 0))
        spread = np.maximum(deviation * 1.5, np.minimum(size, 1)) if centred else size
        often[deviation <= 1e-3 * size] = 0
        # Only its name tells one card or word from another, so names count though each is rare.
        often[["=" in name or " is " in name for name in self.columns]] *= 4
        names, added, met = list(self.columns), {}, set()
        for at in np.argsort(-often, kind="stable")[: np.count_nonzero(often)].tolist():
            # Features with the same totals are all but surely one, under two names.
            totals = given[at], sums[at], squares[at], often[at]
            if names[at] not in inputs.usual and (totals not in met or size[at] == 1):
                added[names[at]] = float(mean[at]) * centred, float(spread[at])
            met.add(totals)
        most = _MORE if inputs.usual else _FIRST
        return Inputs(inputs.usual | dict(list(added.items())[:most]))


def _padded(totals: Any, width: int) -> Any:
    missing = width - totals.shape[-1]
    return np.pad(totals, [(0, 0)] * (totals.ndim - 1) + [(0, missing)]) if missing else totals
