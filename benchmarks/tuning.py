"""Spoil three numbers, and see how `pnp tune` mends the game.

Each game takes some minutes: `python -m benchmarks.tuning [GAME…]`.
"""

import json
import os
import re
import sys
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from benchmarks.measure import PNP, run
from pnp.content import Project
from pnp.playtest.tuning.numbers import numbers_of, written
from pnp.playtest.tuning.writing import write_changes


class Case(NamedTuple):
    start: tuple[str, ...]  # for `pnp new`
    spoilt: dict[str, int]
    vary: tuple[str, ...]
    targets: str = ""  # in place of the game's own


CARDS = "components.cards.items"
ZONES, PATHS, TACTICAL = (
    f"components.{each}.items" for each in ("drop-zones", "flight-paths", "tactical")
)
CHOCKS = ("--from", "chocks-away")
PRICES = f"{ZONES}.*.reputation=1..15", f"{PATHS}.*.reputation=1..12", f"{TACTICAL}.*.cost=0..9"
CASES = {
    "starter": Case(
        (),
        {"rules.goal": 26, f"{CARDS}.cloud.copies": 10, f"{CARDS}.comet.points": 9},
        ("rules.goal=8..30", f"{CARDS}.*.copies=1..12", f"{CARDS}.*.points=0..9"),
        """
targets:
  rounds: {2: [3, 4.5], 4: [2.3, 3.4]}
  turns_lost_to_a_cloud: {4: [5, 7.5]}
  winning_margin: {4: [6, 10]}
  halfway_leader_wins: {4: [0.45, 0.65]}
  seat_*_wins: {4: [0.2, 0.3]}
  skill: {4: [0.5, null]}
""",
    ),
    "chocks-away": Case(
        CHOCKS,
        {
            f"{ZONES}.lost-temple.reputation": 15,
            f"{PATHS}.condor-pass.reputation": 12,
            f"{TACTICAL}.tailwind.cost": 9,
        },
        PRICES,
    ),
    "chocks-away-2": Case(
        CHOCKS,
        {
            f"{ZONES}.emerald-mine.reputation": 11,
            f"{PATHS}.ring-of-fire.reputation": 10,
            f"{TACTICAL}.supercharger.cost": 7,
        },
        PRICES,
    ),
    "chocks-away-slight": Case(
        CHOCKS,
        {
            f"{ZONES}.sky-plateau.reputation": 6,
            f"{TACTICAL}.flare-pistol.cost": 4,
            f"{TACTICAL}.supercharger.cost": 3,
        },
        PRICES,
    ),
}


def mend(name: str, case: Case, folder: Path) -> None:
    run(*PNP, "new", "spoilt", *case.start, cwd=folder)
    root, game = folder / "spoilt", "spoilt"
    spec = root / "content" / game / "game.yaml"
    if case.targets:
        rest = re.sub(r"\ntargets:(\n .*)+", "", spec.read_text(encoding="utf-8"))
        spec.write_text(rest + case.targets, encoding="utf-8")
    project = Project(root)
    free = {each.path: each for each in numbers_of(project.load(game), case.vary)}
    write_changes(project, game, [(free[path], value) for path, value in case.spoilt.items()])

    vary = [word for each in case.vary for word in ("--vary", each)]
    cost = run(*PNP, "tune", game, "--format", "json", *vary, cwd=root, may_fail=True)
    found = json.JSONDecoder().raw_decode(cost.output, cost.output.index("{"))[0]
    print(f"{name}: {len(free)} numbers free, {found['games']:,} games, ", end="")
    print(f"{cost.cpu:.0f} CPU seconds, {cost.wall:.0f} s on the clock")
    changed = {each["path"]: each["to"] for each in found["changes"]}
    for path in {**case.spoilt, **changed}:
        values = free[path].value, case.spoilt.get(path), changed.get(path)
        print(f"  {path}: " + " → ".join("-" if v is None else written(v) for v in values))
    for each in found["targets"]:
        (low, high), was, now = each["aim"], each["before"]["value"], each["after"]["value"]
        outside = (low is not None and was < low) or (high is not None and was > high)
        if outside or each["status"] != "met":
            print(f"  {each['measure']} with {each['players']}, aim {each['aim']}: ", end="")
            print(f"{was:.3f} → {now:.3f}, {each['status']}")


def main(names: list[str]) -> None:
    for name in names or CASES:
        with TemporaryDirectory() as folder:
            os.environ["PNP_CACHE_DIR"] = str(Path(folder, "cache"))  # so that bots learn afresh
            mend(name, CASES[name], Path(folder).resolve())


if __name__ == "__main__":
    main(sys.argv[1:])
