"""Hostile and damaged files get a refusal, never a traceback or all the memory."""

import io
import json
import subprocess
import sys
from contextlib import suppress
from random import Random
from zipfile import ZIP_DEFLATED, ZipFile

import pytest

from pnp.content import Fault, OverrideError, Project
from tests.content.conftest import GAME
from tests.content.test_tables import ROWS, delimited, workbook
from tests.content.test_workbooks import CELL, ods
from tests.support import EXAMPLE, write

SHEET = "xl/worksheets/sheet1.xml"
CAPPED = """
import resource, pnp.cli
resource.setrlimit(resource.RLIMIT_AS, (10**9, 10**9))
pnp.cli.main()
"""
NOISE = [
    *" \t\n\r:-#&*!|>'\"{}[],;?%@`\\.=<\x00\x85\u2028\ufeff\xa0é",
    *["<<: ", ": ", "\n- ", "&a ", "*a", "---\n", "{coin}", "9" * 400, "-1", "true", "[]", "{}"],
]


def rezipped(change, part=SHEET):
    source, result = ZipFile(io.BytesIO(workbook(Cards=ROWS))), io.BytesIO()
    with ZipFile(result, "w", ZIP_DEFLATED, compresslevel=1) as archive:
        for name in source.namelist():
            data = source.read(name)
            archive.writestr(name, change(data) if name == part else data)
    return result.getvalue()


def with_rows(rows):
    return rezipped(lambda xml: xml.replace(b"</sheetData>", rows + b"</sheetData>"))


def oversized():
    laughs = "".join(f"  a{n + 1}: &a{n + 1} [{f'*a{n}, ' * 9}]\n" for n in range(9))
    chain = "".join(f"  a{n + 1}: &a{n + 1} [*a{n}]\n" for n in range(60))
    return {
        "big.yaml": "- a: " + "x" * 10_000_000,
        "deep.yaml": "[" * 5_000_000,
        "chain.yaml": f"- a0: &a0 x\n{chain}",
        "laughs.yaml": f"- a0: &a0 x\n{laughs}",
        "echo.yaml": f"- &a {{text: {'x' * 1_000_000}}}\n" + "- *a\n" * 1000,
        "long.yaml": "[" + "1," * 3_000_000 + "]",
        "sparse.yaml": "".join(f"- f{n}: 1\n" for n in range(5000)),
        "pieces.csv": "name,copies\nA,50000\nB,50001\n",
        "cells.csv": "a,b,c,d,e,f,g,h,i,j\n" * 400_000,
        "wide.csv": "a," * 4_000_000,
        "unzipped.xlsx": with_rows(b" " * 100_000_000),
        "values.xlsx": with_rows(b"<row><c><v>1</v></c></row>" * 500_001),
        "repeated.ods": ods(
            A=f'<table:table-row table:number-rows-repeated="600000">{CELL}</table:table-row>'
        ),
        "unzipped.ods": ods(A=" " * 100_000_000),
    }


@pytest.mark.skipif(sys.platform != "linux", reason="needs Linux to cap memory")
def test_each_limit_is_refused_within_a_gigabyte(tmp_path):
    files = oversized()
    for name, data in files.items():
        write(tmp_path / "content" / name, {"game.yaml": GAME.format(items=name), name: data})
    command = [sys.executable, "-c", CAPPED, "-C", tmp_path, "check", "--format", "json"]
    found = json.loads(subprocess.run(command, capture_output=True).stdout)["diagnostics"]
    assert [(each["file"], each["code"]) for each in found] == [
        (f"content/{name}/{name}", "limit") for name in sorted(files)
    ]


def test_just_within_the_nesting_limit(items, faults):
    assert items("a.yaml", "- a: " + "[" * 48 + "]" * 48)
    assert faults("a.yaml", "- a: " + "[" * 49 + "]" * 49)[0].code == "limit"


def mangled(text, random):
    for _ in range(random.randint(1, 4)):
        at, other = random.randrange(len(text) + 1), random.randrange(len(text) + 1)
        added = random.choice([random.choice(NOISE), text[other : other + 20], ""])
        text = text[:at] + added + text[at + random.choice([0, 0, 1, 8]) :]
    return text


def assert_loads_or_explains(root, game, overrides=()):
    try:
        Project(root).load(game, overrides)
    except Fault as fault:
        assert all(each.source.file and each.message and each.hint for each in fault.diagnostics)


@pytest.mark.parametrize("name", ["game.yaml", "stalls.yaml"])
def test_fuzzed_yaml(market, name):
    random, path = Random(name), market / "content/night-market" / name
    clean = path.read_text(encoding="utf-8")
    for _ in range(300):
        path.write_bytes(mangled(clean, random).encode(random.choice(["utf-8", "utf-16"])))
        assert_loads_or_explains(market, "night-market")


def test_fuzzed_tables(tmp_path):
    random, folder = Random(1), tmp_path / "content/trial"
    for _ in range(300):
        data = mangled(delimited(ROWS, delimiter=random.choice(",;\t")), random)
        write(folder, {"game.yaml": GAME.format(items="a.csv"), "a.csv": data})
        assert_loads_or_explains(tmp_path, "trial")
    for part in [SHEET, "xl/styles.xml", "xl/workbook.xml"] * 15:
        data = rezipped(lambda xml: mangled(xml.decode(), random).encode(), part)
        write(folder, {"game.yaml": GAME.format(items="a.xlsx"), "a.xlsx": data})
        assert_loads_or_explains(tmp_path, "trial")


def test_values_of_the_wrong_shape_anywhere():
    component = ["kind", "size", "size.0", "back", "items", "defaults", "places", "seams", "allow"]
    paths = [
        *["format", "components", "components.stalls", "players", "players.min", "credits"],
        *["icons", "icons.coin", "fonts", "rules", "data", "allow"],
        *(f"components.coins.{key}" for key in component),
        *(f"components.coins.items.coin{key}" for key in ["", ".id", ".copies", ".allow"]),
    ]
    for path in paths:
        for value in ["", "x", "true", "-1", "[]", "[[1], {a: }]", "{}", "{a: {b: [1]}}", "{a: }"]:
            with suppress(OverrideError):
                assert_loads_or_explains(EXAMPLE, "night-market", [f"{path}={value}"])
