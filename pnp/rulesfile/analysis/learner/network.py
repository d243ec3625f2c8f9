"""A small neural network that scores options and values positions, and its gradient.

A position passes through two layers. These give its values, and also shift and weigh the one
hidden layer through which each of its options passes, so any number of options can be scored.
"""

from collections.abc import Sequence
from typing import NamedTuple, Self

import numpy as np
from threadpoolctl import threadpool_limits

from pnp.rulesfile.analysis.learner.columns import Array, Indices

FIRST, SECOND, OPTION = 128, 96, 64  # units in each hidden layer
VALUES = 2  # the win, and the margin that is still to be gained

# On matrices this small, threads only spin, and could change the order of a sum.
threadpool_limits(1, "blas")


class Batch(NamedTuple):
    """Several decisions. `options` has the rows of the first, then those of the second, …"""

    positions: Array
    options: Array
    counts: Indices

    @classmethod
    def of(cls, decisions: Sequence[tuple[Array, Array]]) -> Self:
        positions, options = zip(*decisions, strict=True)
        return cls(np.array(positions), np.concatenate(options), np.array(list(map(len, options))))

    @property
    def starts(self) -> Indices:
        starts: Indices = self.counts.cumsum() - self.counts
        return starts


class Pass(NamedTuple):
    """What the network made of a batch."""

    log_chances: Array  # of each option
    values: Array  # of each position
    layers: tuple[Array, ...]


class Network:
    """All its weights lie in one array, of which each layer is a view."""

    def __init__(self, positions: int, options: int, weights: Array | None = None) -> None:
        self.inputs, out = (positions, options), VALUES + 2 * OPTION
        self._shapes = [
            *((positions, FIRST), (1, FIRST), (FIRST, SECOND), (1, SECOND)),
            *((SECOND, out), (1, out), (options, OPTION), (options, 1)),
        ]
        size = sum(rows * columns for rows, columns in self._shapes)
        self.weights = np.zeros(size, np.float32) if weights is None else weights
        self._layers = self._split(self.weights)

    def _split(self, weights: Array) -> list[Array]:
        ends = np.cumsum([rows * columns for rows, columns in self._shapes])
        parts = zip(np.split(weights, ends[:-1]), self._shapes, strict=True)
        return [part.reshape(shape) for part, shape in parts]

    def __reduce__(self) -> tuple[type[Self], tuple[int, int, Array]]:
        return type(self), (*self.inputs, self.weights.copy())

    def randomise(self, random: np.random.Generator) -> None:
        """As at the start of learning, when it values all options nearly alike."""
        first, _, second, _, out, bias, option, _ = self._layers
        for layer, gain in (first, 0.7), (second, 1.4), (out, 0.1), (option, 1):
            layer[:] = random.normal(0, gain / np.sqrt(max(len(layer), 8)), layer.shape)
        out[:, VALUES : VALUES + OPTION] *= 5
        bias[0, -OPTION:] = random.choice([-0.05, 0.05], OPTION)

    def widened(self, positions: int, options: int) -> "Network":
        """The same with more inputs, which count for nothing yet."""
        wider = Network(positions, options)
        for old, new in zip(self._layers, wider._layers, strict=True):
            new[: len(old)] = old
        return wider

    def _through(self, positions: Array) -> tuple[Array, Array, Array]:
        w1, b1, w2, b2, w3, b3, *_ = self._layers
        first = np.maximum(positions @ w1 + b1, 0)
        second = np.maximum(first @ w2 + b2, 0)
        return first, second, second @ w3 + b3

    def values(self, positions: Array) -> Array:
        return self._through(positions)[-1][:, :VALUES]

    def forward(self, batch: Batch) -> Pass:
        *_, w_option, w_direct = self._layers
        first, second, out = self._through(batch.positions)
        counts, starts = batch.counts, batch.starts
        weights = out[:, -OPTION:].repeat(counts, 0)
        hidden = batch.options @ w_option
        hidden += out[:, VALUES:-OPTION].repeat(counts, 0)
        np.maximum(hidden, 0, out=hidden)
        scores = np.einsum("ij,ij->i", hidden, weights) + batch.options @ w_direct[:, 0]
        scores -= np.maximum.reduceat(scores, starts).repeat(counts)
        scores -= np.log(np.add.reduceat(np.exp(scores), starts)).repeat(counts)
        return Pass(scores, out[:, :VALUES], (first, second, hidden, weights))

    def forward_one(self, position: Array, options: Array) -> tuple[Array, list[float]]:
        """The logarithm of each option's chance, and the position's values."""
        made = self.forward(Batch(position[None], options, np.array([len(options)])))
        return made.log_chances, made.values[0].tolist()

    def gradient(self, batch: Batch, made: Pass, by_score: Array, by_value: Array) -> Array:
        """Of a loss by each weight, given its gradient by each option's score and each value."""
        _, _, w2, _, w3, *_ = self._layers
        first, second, hidden, weights = made.layers
        by_hidden = by_score[:, None] * weights * (hidden > 0)
        members = np.eye(len(batch.counts), dtype=np.float32).repeat(batch.counts, 1)
        by_out = np.hstack([by_value, members @ by_hidden, (members * by_score) @ hidden])
        by_second = by_out @ w3.T * (second > 0)
        by_first = by_second @ w2.T * (first > 0)
        parts = (
            *(batch.positions.T @ by_first, by_first.sum(0)),
            *(first.T @ by_second, by_second.sum(0)),
            *(second.T @ by_out, by_out.sum(0)),
            *(batch.options.T @ by_hidden, by_score @ batch.options),
        )
        return np.concatenate([part.ravel() for part in parts])


class Adam:
    """Kingma and Ba's optimiser."""

    def __init__(self, weights: Array) -> None:
        self.weights, self._steps = weights, 0
        self._mean, self._square = np.zeros_like(weights), np.zeros_like(weights)

    def step(self, gradient: Array, rate: float) -> None:
        self._steps += 1
        self._mean += 0.1 * (gradient - self._mean)
        self._square += 0.002 * (gradient * gradient - self._square)
        rate *= (1 - 0.998**self._steps) ** 0.5 / (1 - 0.9**self._steps)
        self.weights -= rate * self._mean / (np.sqrt(self._square) + 1e-4)
