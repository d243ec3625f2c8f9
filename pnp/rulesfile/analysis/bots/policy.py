"""What has been learnt: at each `choose` in the file, how much each feature counts."""

import json
from collections import defaultdict
from collections.abc import Mapping, Sequence
from random import Random
from typing import Any, NamedTuple

import numpy as np

from pnp.rulesfile.analysis.bots.features import Features
from pnp.rulesfile.analysis.bots.foresight import Foresight
from pnp.rulesfile.analysis.bots.likeness import Array
from pnp.rulesfile.runtime.position import Position

ALWAYS = ""  # in place of a feature of the position
MOST_OPTIONS = 40  # of more than this, it weighs so many at random
MOST_TO_PLAY_OUT = 16
SHARPNESS = 3  # it explores less in earnest than in training, but stays hard to predict
_WORK = {Foresight.NONE: 20, Foresight.OWN: 140, Foresight.ALL: 200}  # for each option

Weights = dict[tuple[str, str], float]
"""By a feature of the option, and the feature of the position that multiplies it."""


class Weighed(NamedTuple):
    actions: Sequence[Any]
    position: Mapping[str, float]
    names: list[str]
    rows: Array
    chances: Array
    work: int  # in about microseconds, but the same on every machine

    def pick(self, random: Random) -> int:
        return random.choices(range(len(self.actions)), self.chances.tolist())[0]


class Policy:
    def __init__(self, sites: Mapping[str, Weights], work: int = 0) -> None:
        self.sites = sites
        self.work = work  # in an average game, as `Weighed.work` counts it
        self._foresight = {
            site: max((Foresight.needed_for(name) for name, _ in weights), default=Foresight.NONE)
            for site, weights in sites.items()
        }

    def choose(self, actions: Sequence[Any], view: Position, random: Random) -> Any:
        weighed = self.weigh(actions, view, random, SHARPNESS, curious=False)
        return weighed.actions[weighed.pick(random)]

    def weigh(
        self,
        actions: Sequence[Any],
        view: Position,
        random: Random,
        sharpness: float,
        curious: bool,
    ) -> Weighed:
        """Playing options out is slow, so it is done only if `curious` or if it has paid."""
        if len(actions) > MOST_OPTIONS:
            actions = random.sample(actions, MOST_OPTIONS)
        site, features = site_of(view), Features(view, actions)
        foresight = Foresight.ALL if curious else self._foresight.get(site, Foresight.NONE)
        if len(actions) > MOST_TO_PLAY_OUT:
            foresight = Foresight.NONE
        position, (names, rows) = features.position(), features.options(foresight)
        position[ALWAYS] = 1
        weights: dict[str, float] = defaultdict(float)
        for (name, factor), weight in self.sites.get(site, {}).items():
            weights[name] += weight * position.get(factor, 0)
        merits = sharpness * (rows @ np.array([weights.get(name, 0) for name in names], float))
        chances = np.exp(merits - merits.max())
        work = 250 + len(position) + len(names) + len(actions) * _WORK[foresight]
        return Weighed(actions, position, names, rows, chances / chances.sum(), work)

    def dump(self) -> bytes:
        sites = {site: [[*k, w] for k, w in each.items()] for site, each in self.sites.items()}
        return json.dumps([sites, self.work]).encode()

    @classmethod
    def load(cls, data: bytes) -> "Policy":
        sites, work = json.loads(data)
        return cls({site: {(a, b): w for a, b, w in each} for site, each in sites.items()}, work)


def site_of(view: Position) -> str:
    """By its order in the file, not its line, so that a policy outlasts an added comment."""
    return str(next((frame[0] for frame in reversed(view.stack) if frame[0] >= 0), -1))
