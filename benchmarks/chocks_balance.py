"""The Chocks Away figures of docs/balance.md. It is slow, since no trial stops early.

python -m benchmarks.chocks_balance              # every table
python -m benchmarks.chocks_balance 4 grounded   # some of them
"""

import sys

from benchmarks.measure import ROOT
from pnp.content import Project
from pnp.engine import require_engine
from pnp.games.chocks_away.views.report import ODD_PILOTS, STYLES, lineup
from pnp.playtest.formatting import stated
from pnp.playtest.measures import all_measures
from pnp.playtest.observing import play_unobserved
from pnp.playtest.trials import Arm, Trial, run_trials

GAMES = 10_000
TABLES = {
    **{f"{n}{fair}": ("heuristic",) * n for fair in ("", "-fair") for n in (2, 3, 4)},
    **{bot: lineup(bot, 4) for bot in ODD_PILOTS},
    "styles": STYLES,
}


def main(names: list[str], jobs: int | None = None) -> None:
    for name in names or TABLES:
        bots, options = TABLES[name], ["rules.fair_start=true"] * name.endswith("-fair")
        game, mixed = Project.at(ROOT).load("chocks-away", options), len(set(bots)) > 1
        trial = Trial(
            (Arm(game, bots, seed=1),), GAMES, mixed, None if name.isdigit() else play_unobserved
        )
        ((tally,),) = run_trials([trial], jobs)
        print(f"== {name}: the longest game took {max(tally.histograms['rounds'])} rounds")
        for measure in all_measures(require_engine(game), len(bots), tally):
            wanted = name.isdigit() or measure.name.endswith("_wins")
            at_this_table = measure.lineup == (bots if mixed else ())
            if wanted and at_this_table and (found := measure.read(tally)).games:
                print(f"{measure.name:32}{stated(found, measure.unit)}", flush=True)


if __name__ == "__main__":
    main(sys.argv[1:])
