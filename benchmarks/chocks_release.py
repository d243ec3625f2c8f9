"""Chocks Away beside the first release, which is taken from git. It is slow.

python -m benchmarks.chocks_release report    # CPU seconds for the default report
python -m benchmarks.chocks_release bots      # the two `heuristic` bots, head to head
"""

import sys
from concurrent.futures import ThreadPoolExecutor
from importlib import import_module
from pathlib import Path
from random import Random
from shutil import unpack_archive
from statistics import fmean
from tempfile import TemporaryDirectory
from typing import Any

import yaml

from benchmarks.measure import PNP, ROOT, row, run
from pnp.playtest.estimates import wilson
from pnp.playtest.formatting import stated

RELEASE = "8c1185e"
GAMES = 1000
SEEDS = range(1, 10)  # today's report plays more or fewer games, as they fall
CONTENT = Path("content/chocks-away")
NEW_WORDS = {"if", "when", "each", "for", "score"}


def report(release: Path) -> None:
    """A core each, with today's on one seed after another, so that both meet the same load."""
    # -E, so that each finds the pnp in its own folder whatever PYTHONPATH says.
    python, *module = PNP
    command = python, "-E", *module, "report", "chocks-away", "--jobs", 1, "--out"

    def costs(tree: Path, seeds: range) -> list[float]:
        out = release / "pages" / tree.name
        return [run(*command, out, "--seed", seed, cwd=tree).cpu for seed in seeds]

    with ThreadPoolExecutor() as pool:
        old, new = pool.map(costs, (release, ROOT), (SEEDS[: len(SEEDS) // 3], SEEDS))
    row("The default report, CPU seconds", "release", "now", "× release")
    for seed, cpu in (*zip(SEEDS, new, strict=True), ("mean", fmean(new))):
        row(f"Seed {seed}", fmean(old), cpu, cpu / fmean(old))


class Version:
    """The engine of one tree. It leaves no module behind, so another's can be imported after it."""

    def __init__(self, tree: Path, project: Path) -> None:
        for name in [name for name in sys.modules if name.partition(".")[0] == "pnp"]:
            del sys.modules[name]
        sys.path.insert(0, str(tree))
        game = import_module("pnp.content").Project.at(project).load("chocks-away")
        self.engine = import_module("pnp.games.chocks_away").ChocksAway(game)
        self.seeded = import_module("pnp.engine").Seeded
        sys.path.pop(0)

    def choose(self, state: Any, random: Random) -> str:
        def look() -> Any:
            return state.view(state.player, self.seeded(random.getrandbits(64)))

        return str(self.engine.bots()["heuristic"](state.actions(), look, random).name)


def match(old: Version, new: Version, players: int, seed: int) -> float:
    """The new bot's share of one game. Each bot sees its own engine's copy of the position."""
    states = {each: each.engine.start(players, each.seeded(seed)) for each in (old, new)}
    state, seat, random = states[new], seed % players, Random(seed)
    while not state.result and state.turn <= new.engine.turn_limit:
        mover = new if state.player == seat else old
        name = mover.choose(states[mover], random)
        for each in states.values():
            each.apply(next(action for action in each.actions() if action.name == name))
        assert states[old].scores() == state.scores()
    winners = state.result.winners if state.result else ()
    return 1 / len(winners) if seat in winners else 0


def retune(release: Path) -> None:
    """Give the release today's cards, less those with words that it cannot read."""
    for name in "tactical", "flight-paths", "drop-zones", "airbase":
        items = yaml.safe_load((ROOT / CONTENT / f"{name}.yaml").read_bytes())
        known = [each for each in items if NEW_WORDS.isdisjoint(each.get("effects", "").split())]
        if name == "airbase":  # the first has the tracks
            known = [known[0] | {"copies": len(known)}]
        (release / CONTENT / f"{name}.yaml").write_text(yaml.safe_dump(known))


def bots(release: Path) -> None:
    for cards in "the release's cards", "today's cards":
        old, new = Version(release, release), Version(ROOT, release)
        for players in 2, 4:
            wins = sum(match(old, new, players, seed) for seed in range(GAMES))
            share = stated(wilson(wins / GAMES, GAMES, GAMES))
            print(f"New against {players - 1} released, with {cards}: {share}", flush=True)
        retune(release)


def main(names: list[str]) -> None:
    for part in [each for each in (report, bots) if each.__name__ in names or not names]:
        with TemporaryDirectory() as folder:
            archive = Path(folder, "release.zip")
            run("git", "archive", "--output", archive, RELEASE)
            unpack_archive(archive, Path(folder, "release"))
            part(Path(folder, "release"))


if __name__ == "__main__":
    main(sys.argv[1:])
