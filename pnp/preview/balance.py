"""Length and seat balance, simulated in the background after each edit to a game's content."""

import asyncio
import json
import os
import pickle
import sys
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from subprocess import DEVNULL, PIPE
from typing import Any

from pnp.content import Diagnostic, Game, snapshot
from pnp.playtest.compare import RISK
from pnp.playtest.estimates import Estimate, difference
from pnp.playtest.formatting import Unit, figure, interval
from pnp.playtest.verdicts import away_from, jointly
from pnp.preview.problems import problem

Figures = dict[str, Estimate]

_SETTLE = 0.5  # seconds: pictures come first, and saves come in bursts


@dataclass
class Measurement:
    game: Game
    progress: float = 0
    figures: Figures | None = None
    problems: list[dict[str, Any]] | None = None  # if the games cannot be played
    brief: bool = False  # the bots taught themselves, and had only seconds to do it

    @property
    def done(self) -> bool:
        return self.progress == 1 or bool(self.problems)


class Balance:
    def __init__(self, announce: Callable[[], None]) -> None:
        self._announce = announce
        self._now: dict[str, Measurement] = {}
        self._before: dict[str, Measurement] = {}
        self._tasks: dict[str, asyncio.Task[None]] = {}
        self._unfinished: set[asyncio.Task[None]] = set()  # cancelled ones too, till reaped

    def follow(self, game: Game) -> None:
        """Start again if the content has changed. Templates and art cannot change play."""
        last = self._now.get(game.id)
        if last and (last.game is game or snapshot(last.game) == snapshot(game)):
            return
        if last:
            self._tasks.pop(game.id).cancel()
            del self._now[game.id]
            # Quick saves count as one edit.
            if last.progress == 1 or not (game.id in self._before or last.problems):
                self._before[game.id] = last
        if game.engine:
            self._now[game.id] = Measurement(game)
            task = self._tasks[game.id] = asyncio.create_task(self._measure(game.id))
            self._unfinished.add(task)
            task.add_done_callback(self._unfinished.discard)
        self._announce()

    async def stop(self) -> None:
        for task in self._tasks.values():
            task.cancel()
        await asyncio.gather(*self._unfinished, return_exceptions=True)

    async def _measure(self, game_id: str) -> None:
        await asyncio.sleep(_SETTLE)
        for measurement in self._now[game_id], self._before.get(game_id):
            if measurement and not measurement.done:
                await self._simulate(measurement)
                self._announce()

    async def _simulate(self, measurement: Measurement) -> None:
        # -P keeps the current folder off the path. Its own group keeps Ctrl-C for us to handle.
        command = sys.executable, "-P", "-m", "pnp.preview.simulator"
        process = await asyncio.create_subprocess_exec(
            *command, stdin=PIPE, stdout=PIPE, stderr=DEVNULL, process_group=0
        )
        assert process.stdin and process.stdout
        try:
            with suppress(AttributeError, OSError):  # Windows has no such call
                os.setpriority(os.PRIO_PROCESS, process.pid, 19)
            process.stdin.write(pickle.dumps(measurement.game))
            async for line in process.stdout:
                with suppress(ValueError):  # an engine may print
                    _note(measurement, json.loads(line))
                    self._announce()
            await process.wait()
        finally:
            if process.returncode is None:
                process.kill()
                await process.wait()
        if not measurement.done:
            game = measurement.game
            source, hint = game.spec.source_of("engine"), f"To see why, run: pnp check {game.id}"
            stopped = Diagnostic("engine-failed", source, "The engine stopped.", hint)
            measurement.problems = [problem(stopped)]

    def as_json(self) -> dict[str, Any]:
        return {id: _panel(now, self._before.get(id)) for id, now in self._now.items()}


def _note(measurement: Measurement, message: Any) -> None:
    match message:
        case {"brief": brief}:
            measurement.brief = brief
        case {"problems": problems}:
            measurement.problems = problems
        case {"figures": figures, "progress": progress}:
            measurement.figures = {label: Estimate(*each) for label, each in figures.items()}
            measurement.progress = progress


def _panel(now: Measurement, before: Measurement | None) -> dict[str, Any]:
    after, earlier = now.figures or {}, (before and before.figures) or {}
    moved = differences(earlier, after) if now.done and before and before.done else []
    rows = [
        {
            "label": label,
            "before": _cell(earlier.get(label)),
            "now": _cell(after.get(label)),
            "moved": label in moved,
        }
        for label in after or earlier
    ]
    return {
        "progress": None if now.done else now.progress,
        "games": next((each.games for each in (after or earlier).values()), 0),
        "rows": rows,
        "verdict": "The game cannot be played."
        if now.problems
        else _verdict(earlier if before and before.done else {}, after, moved),
        "brief": now.brief,
        "problems": now.problems or [],
    }


def _cell(estimate: Estimate | None) -> tuple[str, str] | None:
    if estimate is None:
        return None
    unit: Unit = "rate" if estimate.trials else "number"
    return figure(estimate.value, unit), interval(estimate, unit)


def differences(before: Figures, after: Figures) -> list[str]:
    """The figures that have moved by more than the noise, allowing for how many there are."""
    if before.keys() != after.keys():
        return []

    changes = {label: difference(after[label], before[label]) for label in after}
    joint = {label: jointly(change, len(changes), RISK) for label, change in changes.items()}
    return [label for label, change in joint.items() if away_from(change, 0, margin=0) == "found"]


def _verdict(before: Figures, after: Figures, moved: list[str]) -> str:
    if not (before and after):
        return ""
    if before.keys() != after.keys():
        return "The number of players has changed, so these are not compared."
    if before == after:
        return "The edit changed none of these figures."
    if moved:
        return f"Changed by more than the noise: {', '.join(moved).lower()}."
    return "No change is found, though a small one is not ruled out."
