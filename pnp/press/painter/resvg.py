"""resvg in a process of its own, since a few lines of SVG can make it run on, or abort."""

import atexit
import json
import os
import re
import subprocess
import sys
import threading
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryFile
from typing import IO, Any, NamedTuple, cast

_SCRIPT = Path(__file__).with_name("resvg_worker.py")
_WALL_PER_CPU = 10  # on a busy machine, a second of work may take this many


class Rendering(NamedTuple):
    png: bytes
    warnings: list[str]


class _Worker:
    """Serves one job after another: starting Python takes longer than most of them."""

    def __init__(self) -> None:
        self._log = TemporaryFile(buffering=0)  # noqa: SIM115 (`stop` closes it)
        self._process = subprocess.Popen(
            [sys.executable, "-P", _SCRIPT],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=self._log,
        )
        self._jobs = cast(IO[bytes], self._process.stdin)
        self._replies = cast(IO[bytes], self._process.stdout)

    def render(self, seconds: int, arguments: dict[str, Any]) -> Rendering | None:
        deadline = threading.Timer(seconds * _WALL_PER_CPU, self._process.kill)
        deadline.start()
        start = self._log.tell()
        try:
            self._jobs.write(json.dumps([seconds, arguments]).encode() + b"\n")
            self._jobs.flush()
            png = self._replies.read(length := int(self._replies.readline()))
        except (OSError, ValueError):
            return None
        finally:
            deadline.cancel()
        self._log.seek(start)
        warnings = re.findall(r"\): (.+)", self._log.read().decode(errors="replace"))
        return Rendering(png, warnings) if len(png) == length else None

    def stop(self) -> None:
        with suppress(OSError), self._log, self._process:
            self._process.kill()


_idle: dict[int, list[_Worker]] = {}  # by process, since a fork must not use its parent's


def render(seconds: int, **arguments: Any) -> Rendering | None:
    """Have resvg draw. None if it fails, or passes our limit of memory or CPU `seconds`."""
    idle, rendering = _idle.setdefault(os.getpid(), []), None
    try:
        worker = idle.pop()
    except IndexError:
        worker = _Worker()
    try:
        rendering = worker.render(seconds, arguments)
    finally:
        idle.append(worker) if rendering else worker.stop()
    return rendering


@atexit.register
def _stop() -> None:
    for worker in _idle.pop(os.getpid(), []):
        worker.stop()
