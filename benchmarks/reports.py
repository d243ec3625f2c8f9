"""A default report on each game with no `hint`, lessons and all, and how strong its bot is.

It takes a few minutes: `python -m benchmarks.reports [GAME…]`.
"""

import os
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks.measure import PNP, ROOT, run

GAMES = ["starter", *sorted(each.name for each in (ROOT / "examples" / "content").iterdir())]


def main(names: list[str]) -> None:
    for name in names or GAMES:
        with TemporaryDirectory() as folder:
            os.environ["PNP_CACHE_DIR"] = str(Path(folder, "cache"))
            run(*PNP, "new", "copy", *["--from", name] * (name != "starter"), cwd=Path(folder))
            cost = run(*PNP, "report", cwd=Path(folder, "copy"))
        print(f"{name}: {cost.cpu:.0f} CPU seconds, {cost.wall:.0f} s on the clock")
        print(*(line for line in cost.output.splitlines() if " random " in line), flush=True)


if __name__ == "__main__":
    main(sys.argv[1:])
