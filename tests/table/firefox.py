"""Just enough WebDriver BiDi to play in Firefox. Playwright drives only its own build of it."""

import json
import subprocess
from contextlib import contextmanager

from websockets.sync.client import connect

from tests.support import program


class Tab:
    """Has the few methods of Playwright's page that `hosted.play_out` uses."""

    def __init__(self, socket):
        self._socket, self.mouse = socket, self
        self._call("session.new", capabilities={})
        self._context = self._call("browsingContext.create", type="tab")["context"]

    def goto(self, url):
        self._call("browsingContext.navigate", context=self._context, url=url, wait="complete")

    def evaluate(self, function, argument=None):
        call = f"Promise.resolve(({function})({json.dumps(argument)})).then(JSON.stringify)"
        target = {"context": self._context}
        answer = self._call("script.evaluate", expression=call, target=target, awaitPromise=True)
        assert answer["type"] == "success", answer
        return json.loads(answer["result"].get("value", "null"))

    def click(self, x, y):
        """Each is an action of its own, so Firefox takes none for a double click."""
        move = {"type": "pointerMove", "x": round(x), "y": round(y)}
        press = [{"type": each, "button": 0} for each in ("pointerDown", "pointerUp")]
        mouse = {"type": "pointer", "id": "mouse", "actions": [move, *press]}
        self._call("input.performActions", context=self._context, actions=[mouse])
        self._call("input.releaseActions", context=self._context)

    def _call(self, method, **params):
        self._socket.send(json.dumps({"id": 1, "method": method, "params": params}))
        answer = json.loads(self._socket.recv(timeout=180))
        assert answer["type"] == "success", answer
        return answer["result"]


@contextmanager
def firefox(profile):
    profile.mkdir()
    (profile / "user.js").write_text('user_pref("ui.prefersReducedMotion", 1);')
    options = "--headless", "--no-remote", "--profile", profile, "--remote-debugging-port", "0"
    command = program("firefox-esr", "firefox"), *options
    with subprocess.Popen(command, stderr=subprocess.PIPE, text=True) as process:
        try:
            address = next(line.split()[-1] for line in process.stderr if "BiDi listening" in line)
            with connect(f"{address}/session", proxy=None) as socket:
                yield Tab(socket)
        finally:
            process.terminate()
