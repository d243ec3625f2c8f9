"""What a bot's decision costs, counted so that a report's budget is the same on every machine."""

from collections.abc import Callable, Sequence
from random import Random
from typing import Any

from pnp.engine import Seating
from pnp.engine.runner import Abandoned, run

_SAMPLE = 1_500_000  # microseconds of play that are enough to judge by
_MOST_GAMES = 5
# In microseconds: to note a decision, to run the rules once on a copy, and for a step of them.
_DECISION, _RUN, _STEP = 80, 30, 0.4


def work_in_a_decision(engine: Any, bot: str, players: int) -> float:
    """About so many microseconds, over the first few games between such bots."""
    seating, setup = Seating(engine, [bot], players), engine.setup(players)
    learnt, meter = seating.teach(), setup.machine.meter
    if learnt and seating.bots[0] in (engine.learner, engine.learner.novice):
        return float(_DECISION + learnt.work)
    view = len(setup.cards) * (bot != "random")  # to deal the hidden ones afresh

    def total() -> float:
        asked = learnt.work * engine.learner.times_asked if learnt else 0
        return float(meter.runs * _RUN + meter.total * _STEP + asked)

    before, decisions = total(), 0

    def choose(actions: Sequence[Any], look: Callable[[], Any], random: Random) -> Any:
        nonlocal decisions
        if total() - before > _SAMPLE:
            raise Abandoned
        decisions += 1
        return seating.bots[0](actions, look, random)

    for seed in range(_MOST_GAMES):
        run(engine, [choose] * players, -1 - seed)
    return _DECISION + view + (total() - before) / (decisions or 1)
