"""Moves a network towards the choices that turned out well, by proximal policy optimisation."""

from collections import deque
from collections.abc import Iterator, Sequence
from math import exp, log

import numpy as np

from pnp.rulesfile.analysis.learner.columns import Array
from pnp.rulesfile.analysis.learner.network import Adam, Batch, Network
from pnp.rulesfile.analysis.learner.selfplay import Decision, Episode

LEARNING_RATE = 2e-3  # at the start; it falls to a tenth
# How undecided the policy is kept at the start and the end, where 1 is choosing at random.
# Without this it settles on the first way of playing that works.
ENTROPY = 0.7, 0.15
_LEAST_BONUS, _MOST_BONUS = 0.01, 1.0  # for entropy
LAMBDA = 0.72  # how much of a choice's credit comes from what really followed the next one
POINTS = 1.5  # how much the margin counts beside the win, at the start
CLIP = 0.25  # how far the chance of a choice may be moved from what it was in play
DISCOUNT = 0.98  # of points, for each decision that they lie ahead
MINIBATCH = 128
REPLAYED = 4  # the latest so many rounds are learnt from, as games cost far more than steps
_FEW_INPUTS = 200  # with so few there is little noise to learn by heart, so they are read twice


class Optimiser:
    def __init__(self) -> None:
        self._adam = Adam(np.zeros(0, np.float32))
        self._rounds = deque[Sequence[Episode]](maxlen=REPLAYED)
        self._random = np.random.default_rng(0)
        self._bonus = 0.05
        self._scale = 0.0  # the usual spread of the margins

    def learn(self, network: Network, played: Sequence[Episode], progress: float) -> None:
        """`progress` goes from 0 to 1 over the whole of the training."""
        if self._adam.weights is not network.weights:  # it has new inputs
            self._adam = Adam(network.weights)
            self._rounds.clear()
        if not any(each.decisions for each in played):
            return
        wanted = ENTROPY[0] + (ENTROPY[1] - ENTROPY[0]) * progress
        self._bonus *= exp(wanted - _entropy([d for each in played for d in each.decisions]))
        self._bonus = min(max(self._bonus, _LEAST_BONUS), _MOST_BONUS)
        self._rounds.append(played)
        episodes = [each for episodes in self._rounds for each in episodes]
        decisions = [each for episode in episodes for each in episode.decisions]
        values = network.values(np.array([each.inputs[0] for each in decisions]))
        advantages, targets = self._assess(episodes, values, progress)
        for _ in range(2 if sum(network.inputs) < _FEW_INPUTS else 1):
            order = self._random.permutation(len(decisions))
            for rows in np.array_split(order, max(len(order) // MINIBATCH, 1)):
                chosen = [decisions[row] for row in rows.tolist()]
                gradient = self._gradient(network, chosen, advantages[rows], targets[rows])
                self._adam.step(gradient, LEARNING_RATE * (1 - 0.9 * progress))

    def _assess(
        self, episodes: Sequence[Episode], values: Array, progress: float
    ) -> tuple[Array, Array]:
        """For each decision, how well it turned out, and the values that it should have had."""
        shares, margins = np.array([(each.share, each.margin) for each in episodes]).T
        self._scale = 0.9 * (self._scale or margins.std()) + 0.1 * margins.std()
        expected, scale = iter(values.tolist()), float(self._scale) or 1
        gains = np.array([g for e in episodes for g in _gains(e, expected, scale)], np.float32)
        # A score is a guide only so far as it goes with winning, and wins matter most in the end.
        trust = np.corrcoef(shares, margins)[0, 1] if shares.std() * margins.std() else 1
        advantages = (
            gains[:, 0] + float(POINTS * max(trust, 0) * (1 - 0.7 * progress)) * gains[:, 1]
        )
        advantages = (advantages - advantages.mean()) / max(float(advantages.std()), 0.1)
        return advantages, values + gains

    def _gradient(
        self, network: Network, decisions: Sequence[Decision], advantages: Array, targets: Array
    ) -> Array:
        """Of the clipped objective, the bonus for entropy, and the values' squared error."""
        inputs, picks, before, _, explored = zip(*decisions, strict=True)
        batch = Batch.of(inputs)
        made, starts, counts = network.forward(batch), batch.starts, batch.counts
        logs, chances, picked = made.log_chances, np.exp(made.log_chances), starts + picks
        ratio = np.exp(logs[picked] - np.array(before, np.float32)).clip(max=3)
        within = np.where(advantages > 0, ratio < 1 + CLIP, ratio > 1 - CLIP)
        # A random choice that went badly counts only so far as the policy would have made it.
        unlikely = np.array(explored) & (advantages < 0)
        push = advantages * ratio * within * np.where(unlikely, chances[picked], 1)
        mean_log = np.add.reduceat(chances * logs, starts).repeat(counts)
        by_score = chances * (push.repeat(counts) + self._bonus * (logs - mean_log))
        by_score[picked] -= push
        by_value = (made.values - targets) * ~np.array(explored)[:, None]
        return network.gradient(batch, made, by_score / len(picks), by_value / len(picks))


def _gains(
    episode: Episode, values: Iterator[list[float]], scale: float
) -> list[tuple[float, float]]:
    """How much better each choice went than was expected, by generalised advantage estimation.

    One value is the win, from -1 to 1. The other is the margin that is still to be gained, so that
    points are credited at once to the choice that scored them.
    """
    won, to_come, later, gains = 2 * episode.share - 1, 0.0, episode.margin, []
    for decision, expected in reversed(list(zip(episode.decisions, values, strict=False))):
        to_come = min(max((later - decision.margin) / scale, -4), 4) + DISCOUNT * to_come
        gains.append((won - expected[0], to_come - expected[1]))
        kept = 0 if decision.explored else LAMBDA  # earlier choices are not to blame for it
        won = kept * won + (1 - kept) * expected[0]
        to_come, later = kept * to_come + (1 - kept) * expected[1], decision.margin
    return gains[::-1]


def _entropy(decisions: Sequence[Decision]) -> float:
    """As a share of the most that there could be, estimated from the choices that were made."""
    made = [each for each in decisions if not each.explored] or decisions
    return -sum(each.log_chance for each in made) / sum(log(len(each.inputs[1])) for each in made)
