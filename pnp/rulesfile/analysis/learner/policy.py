"""What has been learnt: which features to read, and the network that reads them."""

import json
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cached_property, lru_cache
from random import Random
from typing import Any, Self

import numpy as np

from pnp.rulesfile.analysis.learner.columns import Array, Columns
from pnp.rulesfile.analysis.learner.features import Features, site_of
from pnp.rulesfile.analysis.learner.network import Network
from pnp.rulesfile.runtime.position import Position

MOST_OPTIONS = 200  # of more than this, it weighs so many at random
MOST_AHEAD = 48  # options, for each to be played out
TEMPERATURE = 0.3  # in earnest it explores less than in training, but stays hard to predict


_columns = lru_cache(8)(Columns)  # a worker is sent the policy anew for each round


@dataclass(frozen=True)
class Inputs:
    """The features that the network is given, each with its usual value and its usual spread."""

    usual: dict[str, tuple[float, float]] = field(default_factory=dict)

    def __reduce__(self) -> tuple[Any, ...]:
        return Inputs, (self.usual,)

    @cached_property
    def columns(self) -> Columns:
        return _columns(tuple(self.usual))

    @cached_property
    def _scaling(self) -> Array:
        return np.array(list(self.usual.values()), np.float32).reshape(-1, 2).T.copy()

    def scaled(self, features: Array) -> Array:
        centre, spread = self._scaling
        features -= centre
        features /= spread
        return np.arcsinh(features, out=features)


@dataclass
class Policy:
    of_positions: Inputs = field(default_factory=Inputs)
    of_options: Inputs = field(default_factory=Inputs)
    ahead: dict[int, bool] = field(default_factory=dict)  # by site: whether to play options out
    network: Network = field(default_factory=lambda: Network(0, 0))

    def looks_ahead(self, view: Position, actions: Sequence[Any]) -> bool:
        return len(actions) <= MOST_AHEAD and self.ahead.get(site_of(view), False)

    def read(self, features: Features, actions: Sequence[Any]) -> tuple[Array, Array]:
        """The network's inputs for one decision."""
        ahead = self.looks_ahead(features.view, actions)
        return (
            self.of_positions.scaled(features.position(self.of_positions.columns)),
            self.of_options.scaled(features.options(self.of_options.columns, actions, ahead)),
        )

    def judge(self, view: Position, actions: Sequence[Any]) -> tuple[list[float], float]:
        """Each action's chance in training, and the chooser's expected share of the win."""
        log_chances, (won, _) = self.network.forward_one(*self.read(Features(view), actions))
        return np.exp(log_chances).tolist(), min(max((won + 1) / 2, 0), 1)

    def choose(
        self,
        actions: Sequence[Any],
        view: Position,
        random: Random,
        temperature: float = TEMPERATURE,
    ) -> Any:
        actions = shortlist(actions, random)
        scores, _ = self.network.forward_one(*self.read(Features(view), actions))
        return random.choices(actions, np.exp((scores - scores.max()) / temperature).tolist())[0]

    def dump(self) -> list[bytes]:
        described = self.of_positions.usual, self.of_options.usual, list(self.ahead.items())
        return [json.dumps(described).encode(), self.network.weights.tobytes()]

    @classmethod
    def load(cls, described: bytes, weights: bytes) -> Self:
        positions, options, ahead = json.loads(described)
        network = Network(len(positions), len(options), np.frombuffer(weights, np.float32))
        return cls(Inputs(positions), Inputs(options), dict(ahead), network)


def shortlist(actions: Sequence[Any], random: Random) -> Sequence[Any]:
    return random.sample(actions, MOST_OPTIONS) if len(actions) > MOST_OPTIONS else actions
