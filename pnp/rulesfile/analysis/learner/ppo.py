"""Moves a network towards the choices that turned out well, by proximal policy optimisation."""

from collections.abc import Sequence
from math import exp, log

import numpy as np

from pnp.rulesfile.analysis.learner.columns import Array
from pnp.rulesfile.analysis.learner.network import Adam, Batch, Network
from pnp.rulesfile.analysis.learner.selfplay import Decision, Episode

LEARNING_RATE = 1.2e-3  # at the start; it falls to a tenth
# How undecided the policy is kept at the start and the end, where 1 is choosing at random.
# Without this it settles on the first way of playing that works.
ENTROPY = 0.7, 0.15
_LEAST_BONUS, _MOST_BONUS = 0.01, 1.0  # for entropy
LAMBDA = 0.8  # how much of a choice's credit comes from what really followed the next one
CLIP = 0.25  # how far one round may change the chance of a choice
MINIBATCH = 128
_READINGS = 1200  # of each round's inputs: with few of them, there is less noise to learn by heart


class Optimiser:
    def __init__(self) -> None:
        self._adam = Adam(np.zeros(0, np.float32))
        self._random = np.random.default_rng(0)
        self._bonus = 0.05
        self._margins: Array | None = None  # their running mean and deviation

    def learn(self, network: Network, episodes: Sequence[Episode], progress: float) -> None:
        """`progress` goes from 0 to 1 over the whole of the training."""
        if self._adam.weights is not network.weights:
            self._adam = Adam(network.weights)
        if not (decisions := [each for episode in episodes for each in episode.decisions]):
            return
        advantages, targets = self._assess(episodes, progress)
        wanted = ENTROPY[0] + (ENTROPY[1] - ENTROPY[0]) * progress
        self._bonus *= exp(2 * (wanted - _entropy(decisions)))
        self._bonus = min(max(self._bonus, _LEAST_BONUS), _MOST_BONUS)
        for _ in range(min(max(_READINGS // (sum(network.inputs) + 1), 2), 8)):
            order = self._random.permutation(len(decisions))
            for rows in np.array_split(order, max(len(order) // MINIBATCH, 1)):
                chosen = [decisions[row] for row in rows.tolist()]
                gradient = self._gradient(network, chosen, advantages[rows], targets[rows])
                self._adam.step(gradient, LEARNING_RATE * (1 - 0.9 * progress))

    def _assess(self, episodes: Sequence[Episode], progress: float) -> tuple[Array, Array]:
        """For each decision, how well it turned out, and the values that it should have had."""
        shares, margins = np.array([(each.share, each.margin) for each in episodes]).T
        rewards = np.array([2 * shares - 1, self._scaled(margins)]).T
        gains = np.concatenate(list(map(_advantages, episodes, rewards.tolist())))
        expected = np.array([d.values for each in episodes for d in each.decisions], np.float32)
        # A score is a guide only so far as it goes with winning, and wins matter most in the end.
        trust = np.corrcoef(shares, margins)[0, 1] if shares.std() * margins.std() else 1
        advantages = gains[:, 0] + float(max(trust, 0) * (1 - 0.7 * progress)) * gains[:, 1]
        advantages = (advantages - advantages.mean()) / max(float(advantages.std()), 0.1)
        return advantages, expected + gains

    def _scaled(self, margins: Array) -> Array:
        now = np.array([margins.mean(), margins.std()])
        self._margins = now if self._margins is None else 0.9 * self._margins + 0.1 * now
        scaled: Array = np.arcsinh((margins - self._margins[0]) / (self._margins[1] or 1))
        return scaled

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


def _advantages(episode: Episode, rewards: Sequence[float]) -> Array:
    """How much better each choice went than was expected: generalised advantage estimation."""
    (won, margin), gains = rewards, []
    for decision in reversed(episode.decisions):
        expected_win, expected_margin = decision.values
        gains.append((won - expected_win, margin - expected_margin))
        kept = 0 if decision.explored else LAMBDA  # earlier choices are not to blame for it
        won = kept * won + (1 - kept) * expected_win
        margin = kept * margin + (1 - kept) * expected_margin
    return np.array(gains[::-1], np.float32).reshape(-1, 2)


def _entropy(decisions: Sequence[Decision]) -> float:
    """As a share of the most that there could be, estimated from the choices that were made."""
    made = [each for each in decisions if not each.explored] or decisions
    return -sum(each.log_chance for each in made) / sum(log(len(each.inputs[1])) for each in made)
