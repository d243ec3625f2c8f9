"""No test is left out unnoticed, whatever its file or its folder is called."""

import ast
import subprocess
import sys
from collections import Counter

from tests.support import ROOT

FUNCTIONS = ast.FunctionDef, ast.AsyncFunctionDef


def written_tests():
    for folder in "tests", "pnp", "benchmarks", "docs":
        for file in (ROOT / folder).rglob("*.py"):
            if ".venv" in file.parts:
                continue
            for node in ast.walk(ast.parse(file.read_bytes())):
                if isinstance(node, FUNCTIONS) and node.name.startswith("test_"):
                    yield file.relative_to(ROOT).as_posix(), node.name


def test_every_test_that_is_written_is_collected():
    command = [sys.executable, "-m", "pytest", "--collect-only", "--quiet", "--assert=plain"]
    run = subprocess.run(command, cwd=ROOT, capture_output=True, encoding="utf-8", check=True)
    names = (line.partition("[")[0].split("::") for line in run.stdout.splitlines())
    collected = Counter({(name[0], name[-1]) for name in names})
    # Counted, since a second test of one name hides the first.
    assert not Counter(written_tests()) - collected
