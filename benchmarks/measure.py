"""The cost of a whole process, and the environment in which the peers run."""

import os
import subprocess
import sys
import time
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

ROOT = Path(__file__).parent.parent
PEERS = ROOT / "benchmarks" / "peers"
PNP = sys.executable, "-m", "pnp"


class Cost(NamedTuple):
    cpu: float  # seconds, with those of child processes
    wall: float
    megabytes: float  # the peak of the largest process
    output: str


def run(*command: object, cwd: Path = ROOT, may_fail: bool = False) -> Cost:
    began = time.perf_counter()
    with subprocess.Popen(
        list(map(str, command)),
        cwd=cwd,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        text=True,
    ) as process:
        output = process.stdout.read() if process.stdout else ""
        _, status, usage = os.wait4(process.pid, 0)
    if status and not may_fail:
        sys.exit(f"{' '.join(map(str, command))} failed:\n{output}")
    peak = usage.ru_maxrss * (1 if sys.platform == "darwin" else 1024) / 1e6
    return Cost(usage.ru_utime + usage.ru_stime, time.perf_counter() - began, peak, output)


def by_turns(*commands: Sequence[object], times: int = 5, cwd: Path = ROOT) -> list[Cost]:
    """The median cost of each. They take turns, so that a busy spell falls on all alike."""
    rounds = [[run(*command, cwd=cwd) for command in commands] for _ in range(times)]
    return [sorted(costs)[times // 2] for costs in zip(*rounds, strict=True)]


def peers_python() -> Path:
    """The peers are kept apart from pnp: one of them brings an AGPL library."""
    folder = PEERS / ".venv"
    python, stamp = folder / "bin" / "python", folder / "installed.txt"
    wanted = (PEERS / "requirements.txt").read_text()
    if not stamp.exists() or stamp.read_text() != wanted:
        print("Installing the peers…", flush=True)
        run(sys.executable, "-m", "venv", folder)
        run(python, "-m", "pip", "install", "--requirement", PEERS / "requirements.txt")
        stamp.write_text(wanted)
    return python


def row(*cells: object) -> None:
    first, *others = (f"{cell:,.2f}" if isinstance(cell, float) else str(cell) for cell in cells)
    print(f"{first:<46}" + "".join(f"{cell:>13}" for cell in others), flush=True)
