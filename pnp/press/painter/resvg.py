"""resvg in a process of its own, since a few lines of SVG can make it run on, or abort.

This file is also that process's script, so it imports nothing of ours.
"""

import atexit
import json
import os
import re
import signal
import subprocess
import sys
import threading
import time
from contextlib import suppress
from tempfile import TemporaryFile
from typing import IO, Any, NamedTuple, cast

_MOST_BYTES = 800_000_000
_PATIENCE = 10  # on a busy machine, a second of work may take this many


class Rendering(NamedTuple):
    png: bytes
    warnings: list[str]


class _Worker:
    """Serves one job after another: starting Python takes longer than most of them."""

    def __init__(self) -> None:
        self._process = subprocess.Popen(
            [sys.executable, "-P", __file__],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
        )
        self._jobs = cast(IO[bytes], self._process.stdin)
        self._replies = cast(IO[bytes], self._process.stdout)

    def render(self, seconds: int, arguments: dict[str, Any]) -> Rendering | None:
        deadline = threading.Timer(seconds * _PATIENCE, self._process.kill)
        deadline.start()
        try:
            self._jobs.write(json.dumps([seconds, arguments]).encode() + b"\n")
            self._jobs.flush()
            length, warnings = json.loads(self._replies.readline())
            png = self._replies.read(length)
        except (OSError, ValueError):
            return None
        finally:
            deadline.cancel()
        return Rendering(png, warnings) if len(png) == length else None

    def stop(self) -> None:
        with suppress(OSError), self._process:
            self._process.kill()


_idle: dict[int, list[_Worker]] = {}  # by process, since a fork must not use its parent's


def render(seconds: int, **arguments: Any) -> Rendering | None:
    """None if resvg fails, or needs more memory than we allow or more CPU `seconds`."""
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


def _serve() -> None:
    import resvg_py

    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is for the parent, which stops us
    _limit("RLIMIT_CORE", 0)
    _limit("RLIMIT_AS", _MOST_BYTES)
    with os.fdopen(os.dup(1), "wb") as replies, TemporaryFile(buffering=0) as log:
        os.dup2(log.fileno(), 1)  # where resvg prints its warnings
        for job in sys.stdin.buffer:
            seconds, arguments = json.loads(job)
            _limit("RLIMIT_CPU", round(time.process_time()) + seconds)
            start = log.tell()
            png = resvg_py.svg_to_bytes(**arguments, log_information=True)
            log.seek(start)
            warnings = re.findall(r"\): (.+)", log.read().decode(errors="replace"))
            replies.write(json.dumps([len(png), warnings]).encode() + b"\n" + png)
            replies.flush()


def _limit(name: str, most: int) -> None:
    if sys.platform != "win32":
        import resource

        limit = getattr(resource, name)
        with suppress(ValueError, OSError):  # it is lower already, or the system has none
            resource.setrlimit(limit, (most, resource.getrlimit(limit)[1]))


if __name__ == "__main__":
    _serve()
