"""The script of resvg's process. Builds wait for it to start, so it imports little, and no pnp.

A job is a line of JSON, and its reply is a line with a length, and then that much PNG.
"""

import json
import os
import signal
import sys
import time
from contextlib import suppress

import resvg_py

_MOST_BYTES = 800_000_000


def _serve() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is for the parent, which stops us
    _limit("RLIMIT_CORE", 0)
    _limit("RLIMIT_AS", _MOST_BYTES)
    with os.fdopen(os.dup(1), "wb") as replies:
        os.dup2(2, 1)  # where resvg prints its warnings
        for job in sys.stdin.buffer:
            seconds, arguments = json.loads(job)
            _limit("RLIMIT_CPU", round(time.process_time()) + seconds)
            png = resvg_py.svg_to_bytes(**arguments, log_information=True)
            replies.write(b"%d\n" % len(png) + png)
            replies.flush()


def _limit(name: str, most: int) -> None:
    if sys.platform != "win32":
        import resource

        limit = getattr(resource, name)
        with suppress(ValueError, OSError):  # it is lower already, or the system has none
            resource.setrlimit(limit, (most, resource.getrlimit(limit)[1]))


if __name__ == "__main__":
    _serve()
