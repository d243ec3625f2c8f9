"""docs/checks.md lists exactly the codes that the source can raise."""

import ast
import re

from pnp.check.allow import WAIVABLE
from tests.support import ROOT

ROWS = re.findall(r"^\| `([a-z-]+)` \| (\w+)", (ROOT / "docs/checks.md").read_text("utf-8"), re.M)


def takes_a_code(function):
    return [each.arg for each in function.args.args if each.arg != "self"][:1] == ["code"]


def codes_in_source():
    """Literals passed first to `Diagnostic`, or to anything whose first parameter is `code`."""
    files = (ROOT / "pnp").rglob("*.py")
    nodes = [node for file in files for node in ast.walk(ast.parse(file.read_bytes()))]
    functions = [node for node in nodes if isinstance(node, ast.FunctionDef) and takes_a_code(node)]
    classes = [node for node in nodes if isinstance(node, ast.ClassDef)]
    makers = {"Diagnostic", *(each.name for each in functions)}
    makers |= {each.name for each in classes if set(each.body) & set(functions)}
    makers |= {each.name for each in classes if makers & set(map(ast.unparse, each.bases))}
    for node in nodes:
        if isinstance(node, ast.Call) and ast.unparse(node.func).rpartition(".")[2] in makers:
            for first in node.args[:1]:
                choices = [first.body, first.orelse] if isinstance(first, ast.IfExp) else [first]
                literals = (each.value for each in choices if isinstance(each, ast.Constant))
                yield from (each for each in literals if re.fullmatch("[a-z-]+", str(each)))


def test_every_code_is_documented_once():
    assert sorted(code for code, _ in ROWS) == sorted(set(codes_in_source()))


def test_the_codes_known_to_allow_are_not_errors():
    assert set(WAIVABLE) <= {code for code, severity in ROWS if severity != "error"}
