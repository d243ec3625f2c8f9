"""`pnp serve` in a process of its own, and its routes as the page uses them."""

import json
import signal
import subprocess
import sys
import time
from contextlib import closing, contextmanager
from http.client import HTTPConnection
from types import SimpleNamespace
from urllib.parse import urlsplit


def eventually(attempt):
    deadline = time.monotonic() + 60
    while not (result := attempt()):
        assert time.monotonic() < deadline, "It never happened."
        time.sleep(0.05)
    return result


class Preview:
    def __init__(self, root, process):
        self.root, self.process = root, process
        self.address = process.stdout.readline().strip()
        assert self.address, process.stderr.read()
        self.port = urlsplit(self.address).port

    def connect(self):
        return closing(HTTPConnection("127.0.0.1", self.port, timeout=120))

    def ask(self, path, body=None, headers=None):
        with self.connect() as connection:
            method = "GET" if body is None else "POST"
            connection.request(method, path, body and json.dumps(body), headers or {})
            response = connection.getresponse()
            return SimpleNamespace(
                status=response.status, headers=response.headers, body=response.read()
            )

    def look(self, game, **view):
        def whole():
            """A save cuts an answer short, and the page asks again."""
            lines = self.ask("/proofs", {"game": game, **view}).body.splitlines()
            end = b'{"slot"' if view.get("only_in_view") else b'{"done"'
            return lines and lines[-1].startswith(end) and lines

        messages = list(map(json.loads, eventually(whole)))
        return SimpleNamespace(
            title=next((m["catalogue"]["title"] for m in messages if "catalogue" in m), None),
            pictures={m["slot"]: m["pictures"] for m in messages if "slot" in m},
            problems=[each for m in messages for each in m.get("problems", ())],
        )

    def until(self, game, holds):
        return eventually(lambda: holds(seen := self.look(game)) and seen)

    def stop(self):
        """Ctrl-C. Returns what it had written to stderr."""
        self.process.send_signal(signal.SIGINT)
        return self.process.communicate(timeout=60)[1]


@contextmanager
def serving(root, *options):
    command = sys.executable, "-m", "pnp", "serve", "--port", "0", *options
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
    with subprocess.Popen(command, cwd=root, **pipes) as process:
        try:
            preview = Preview(root, process)
            yield preview
            if process.returncode is None:
                errors = preview.stop()
                assert process.returncode == 0 and "Traceback" not in errors, errors
        finally:
            process.kill()
