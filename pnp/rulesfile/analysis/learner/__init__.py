"""The bot that teaches itself any rules file, by playing it against itself.

`features.py` turns a decision into numbers, `network.py` scores them, and `training.py` learns.
"""

import json
from collections.abc import Callable, Sequence
from random import Random
from typing import TYPE_CHECKING, Any

from pnp.cache import is_remembered, remember
from pnp.content import Game, plain
from pnp.engine import Judgement, Learnt, Training
from pnp.rulesfile.runtime.position import Position

if TYPE_CHECKING:  # numpy is slow to import, and most commands never learn
    from pnp.rulesfile.analysis.learner.training import Trained

GOING_ON = 0.2  # how long a bot learns when it goes on from another, as a share of the usual
Progress = Callable[[float], None]


class Learner:
    """It learns once, from fixed seeds, so the same content always gives the same bot."""

    def __init__(self, game: Game, training: Training) -> None:
        self._variants, self._length = training.variants or (game,), float(training.length)
        self._base = training.base and Learner(training.base, Training(training.length))
        self._trained: Trained | None = None
        self.times_asked = 0  # which tells what a search costs

    def __call__(self, actions: Sequence[Any], look: Callable[[], Any], random: Random) -> Any:
        self.times_asked += 1
        return self.trained().policy.choose(actions, look(), random)

    def novice(self, actions: Sequence[Any], look: Callable[[], Any], random: Random) -> Any:
        """Choose as it did early in its training."""
        return self.trained().novice.choose(actions, look(), random)

    def judge(self, view: Position) -> Judgement:
        """The network speaks for the chooser, so the rivals share what is left alike."""
        self.times_asked += 1
        priors, share = self.trained().policy.judge(view, view.actions())
        together = view.setup.compiled.cooperative
        shares = [share if together else (1 - share) / max(view.players - 1, 1)] * view.players
        shares[view.player] = share
        return Judgement(priors, shares)

    def win_chance(self, view: Position) -> float:
        """The chooser's expected share of the win, without the cost of weighing every option."""
        return self.trained().policy.judge(view, view.actions()[:1])[1]

    def has_learnt(self) -> bool:
        return bool(self._trained) or is_remembered(self._recipe())

    def trained(self, jobs: int | None = 1, progress: Progress | None = None) -> "Trained":
        if self._trained:
            return self._trained
        from pnp.rulesfile.analysis.learner.policy import Policy
        from pnp.rulesfile.analysis.learner.training import Trained

        kept = remember(self._recipe(), lambda: self._learn(jobs, progress))
        learnt = Learnt(*json.loads(kept[0]))
        self._trained = Trained(Policy.load(*kept[1:3]), Policy.load(*kept[3:]), learnt)
        return self._trained

    def _learn(self, jobs: int | None, progress: Progress | None) -> list[bytes]:
        from pnp.rulesfile.analysis.learner.training import train

        if not self._base:
            policy, novice, learnt = train(self._variants, self._length, None, jobs, progress)
        else:
            split = 0 if self._base.has_learnt() else 1 / (1 + GOING_ON)
            base = self._base.trained(jobs, progress and (lambda done: progress(split * done)))
            rest = progress and (lambda done: progress(split + (1 - split) * done))
            policy, _, more = train(
                self._variants, self._length * GOING_ON, base.policy, jobs, rest
            )
            games = base.learnt.games + more.games
            novice, learnt = base.novice, more._replace(games=games, enough=base.learnt.enough)
        return [json.dumps(learnt).encode(), *policy.dump(), *novice.dump()]

    def _recipe(self) -> str:
        """All that the bot depends on, which leaves out how the pieces look."""
        games = [
            [
                game.rules_file,
                game.players,
                plain(game.rules),
                {id: [plain(i.fields) for i in each.items] for id, each in game.components.items()},
            ]
            for game in self._variants
        ]
        return json.dumps(["learner", games, self._length, self._base and self._base._recipe()])
