"""resvg in a process of its own, since a few lines of SVG can make it run on, or abort.

This file is also that process's script, so it imports nothing of ours.
"""

import json
import re
import subprocess
import sys
from contextlib import suppress
from typing import Any, NamedTuple

_MOST_BYTES = 800_000_000
_PATIENCE = 10  # on a busy machine, a second of work may take this many


class Rendering(NamedTuple):
    png: bytes
    warnings: list[str]


def render(seconds: int, **arguments: Any) -> Rendering | None:
    """None if resvg fails, or needs more memory than we allow or more CPU `seconds`."""
    command, job = [sys.executable, "-P", __file__, str(seconds)], json.dumps(arguments).encode()
    try:
        done = subprocess.run(
            command, input=job, capture_output=True, check=True, timeout=seconds * _PATIENCE
        )
    except subprocess.SubprocessError:
        return None
    log, signature, rest = done.stdout.partition(b"\x89PNG")
    return Rendering(signature + rest, re.findall(r"\): (.+)", log.decode(errors="replace")))


def _work(seconds: int) -> None:
    import resvg_py

    if sys.platform != "win32":
        from resource import RLIMIT_AS, RLIMIT_CORE, RLIMIT_CPU, setrlimit

        for limit, most in (RLIMIT_CORE, 0), (RLIMIT_CPU, seconds), (RLIMIT_AS, _MOST_BYTES):
            with suppress(ValueError, OSError):  # it is lower already, or the system has none
                setrlimit(limit, (most, most))
    sys.stdout.buffer.write(
        resvg_py.svg_to_bytes(**json.load(sys.stdin.buffer), log_information=True)
    )


if __name__ == "__main__":
    _work(int(sys.argv[1]))
