"""What playing costs, counted so that a budget buys the same games on every machine."""

from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from random import Random
from typing import Any

from pnp.engine import Seating, State
from pnp.engine.runner import Abandoned, run
from pnp.rulesfile.language.meter import Meter

# In microseconds, as `scripts/fit_work.py` fits them.
PRICES = {
    "step": 0.14,  # of the rules
    "run": 36,  # of the rules, up to a choice or for a score, with any copy that it needs
    "decision": 120,  # for the learner to read a position, and then for each of its…
    "group": 11,  # of cards
    "option": 36,
    "price list": 460,
}
NOTED = 150  # to note a decision for a report, and to follow its secrets

_SAMPLE = 1_500_000  # microseconds of play that are enough to judge by
_MOST_GAMES = 5


def microseconds(counts: Mapping[str, float]) -> int:
    return round(sum(PRICES[kind] * count for kind, count in counts.items()))


def of_rules(meter: Meter) -> Counter[str]:
    """All that the rules have done so far."""
    return Counter(step=meter.total, run=meter.runs)


def work_in_a_decision(engine: Any, bot: str, players: int) -> float:
    """About so many microseconds, over the first few games between such bots."""
    seating, setup = Seating(engine, [bot], players), engine.setup(players)
    learnt, meter = seating.teach(), setup.machine.meter
    if learnt and seating.bots[0] in (engine.learner, engine.learner.novice):
        return float(NOTED + learnt.work)
    view = PRICES["run"] * (bot != "random")  # a copy, with the hidden cards dealt afresh

    def total() -> float:
        asked = learnt.work * engine.learner.times_asked if learnt else 0
        return float(microseconds(of_rules(meter)) + asked)

    before, decisions = total(), 0

    def choose(actions: Sequence[Any], look: Callable[[], Any], random: Random) -> Any:
        nonlocal decisions
        if total() - before > _SAMPLE:
            raise Abandoned
        decisions += 1
        return seating.bots[0](actions, look, random)

    def score(state: State[Any]) -> None:
        state.scores_for(None)  # as a report does, to see who leads

    for seed in range(_MOST_GAMES):
        run(engine, [choose] * players, -1 - seed, on_turn=score)
    return NOTED + view + (total() - before) / (decisions or 1)
