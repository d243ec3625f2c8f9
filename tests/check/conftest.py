import json

import pytest

from tests.support import pnp


@pytest.fixture
def check():
    """The diagnostics of `pnp check`, and whether it passed."""

    def check(root, *options):
        run = pnp("check", "--format", "json", *options, cwd=root)
        report = json.loads(run.out)
        assert run.code == (0 if report["ok"] else 1)
        return report["diagnostics"], report["ok"]

    return check
