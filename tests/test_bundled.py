"""The two games as they come off the press."""

import io
import json
import re
import subprocess
from collections import Counter

import numpy as np
import pypdfium2 as pdfium
import pytest
from PIL import Image
from pypdf import PdfReader

from pnp.content import Project
from tests.support import ROOT, copy_game, edit, pnp, program

GAMES = "chocks-away", "drop-off"
PARTS = "guide", "rules", "cards", "boards"


@pytest.fixture(scope="module")
def pdf(tmp_path_factory):
    out = tmp_path_factory.mktemp("bundled")
    for options in (), ("--ink", "low", "--paper", "a4"):
        run = pnp("pdf", "--out", out, *options)
        assert run.code == 0, run.err
    return lambda game, part, edition="a4": out / game / f"{game}-{part}-{edition}.pdf"


def words(file):
    pages = pdfium.PdfDocument(file)
    return " ".join(" ".join(page.get_textpage().get_text_range() for page in pages).split())


def impressions(file):
    """How many times each stored drawing is printed, from the most often."""
    drawn = Counter()
    for page in PdfReader(file).pages:
        drawn.update(name for name in re.findall(rb"/(\S+) Do", page.get_contents().get_data()))
    return sorted(drawn.values(), reverse=True)


def pixels(page, dpi):
    return page.render(scale=dpi / 72).to_pil().convert("RGB")


@pytest.mark.parametrize("paper", ["a4", "letter"])
@pytest.mark.parametrize(("game", "most"), [("chocks-away", 19), ("drop-off", 12)])
def test_a_game_is_light_and_short(pdf, game, most, paper):
    assert sum(pdf(game, part, paper).stat().st_size for part in PARTS) < 5_000_000
    guide, _, cards, boards = (len(pdfium.PdfDocument(pdf(game, part, paper))) for part in PARTS)
    assert guide == 1 and cards / 2 + boards <= most


def test_drop_off_has_every_piece(pdf):
    assert impressions(pdf("drop-off", "cards"))[:3] == [32, 24, 8]
    assert impressions(pdf("drop-off", "boards"))[:5] == [9, 9, 9, 9, 4]  # logos, and 4 tiles
    boards = words(pdf("drop-off", "boards"))
    for van in Project.at(ROOT).load("drop-off").components["vans"].items:
        assert boards.count(van.fields["name"]) == 9 + 2  # a van has two sides


def test_chocks_away_has_every_piece(pdf):
    components, cards = (
        Project.at(ROOT).load("chocks-away").components,
        words(pdf("chocks-away", "cards")),
    )
    totals = {"tactical": 54, "flight-paths": 20, "drop-zones": 12}
    for name, total in totals.items():
        printed = {item.id: cards.count(item.fields["name"]) for item in components[name].items}
        assert printed == {item.id: item.copies for item in components[name].items}
        assert sum(printed.values()) == total
    small = ("planes", "markers", "tier-tokens", "supplies", "airbase")
    wanted = Counter(item.copies for name in small for item in components[name].items)
    assert wanted <= Counter(impressions(pdf("chocks-away", "boards")))
    assert [components[name].total for name in ("planes", "markers", "tier-tokens")] == [20, 8, 4]


@pytest.mark.parametrize("game", GAMES)
def test_low_ink_uses_at_most_a_quarter(pdf, game):
    def ink(part, edition):
        pages = pdfium.PdfDocument(pdf(game, part, edition))
        return sum(255 - np.asarray(pixels(page, 72)).mean() for page in pages)

    low, colour = ({part: ink(part, each) for part in PARTS} for each in ("a4-low-ink", "a4"))
    assert sum(low.values()) <= sum(colour.values()) / 4
    assert all(low[part] <= colour[part] / 4 for part in ("cards", "boards"))


@pytest.mark.parametrize("part", PARTS)
@pytest.mark.parametrize("game", GAMES)
def test_poppler_draws_what_pdfium_does_and_warns_of_nothing(pdf, game, part):
    file = pdf(game, part)
    run = subprocess.run([program("pdftoppm"), "-r", "60", file], capture_output=True, check=True)
    assert run.stderr == b""
    stream = io.BytesIO(run.stdout)
    for page in pdfium.PdfDocument(file):
        header = [stream.readline() for _ in range(3)]
        width, height = map(int, header[1].split())
        theirs = Image.frombytes("RGB", (width, height), stream.read(3 * width * height))
        # They smooth edges differently, and pdfium fattens what is thinner than a pixel.
        one, other = (
            np.asarray(image.resize((50, 70), Image.Resampling.BOX), dtype=int)
            for image in (theirs, pixels(page, 60))
        )
        assert abs(one - other).mean() < 6 and (abs(one - other) > 50).mean() < 0.005


def test_one_number_changes_the_card_the_rulebook_and_the_play(tmp_path):
    project = copy_game(ROOT, "drop-off", tmp_path)
    edit(project / "content/drop-off/game.yaml", "logos_to_win: 9", "logos_to_win: 7")
    assert pnp("pdf", "--paper", "a4", cwd=project).code == 0
    cards, rules = (
        words(project / f"output/drop-off/drop-off-{part}-a4.pdf") for part in ("cards", "rules")
    )
    assert "First to 7 logos" in cards and "First to 9" not in cards
    assert "7 Neighborhoods" in rules and "9 Neighborhoods" not in rules
    assert pnp("play", "drop-off", "--seed", 1, "--record", "a.json", cwd=project).code == 0
    assert max(json.loads((project / "a.json").read_bytes())["finish"]["scores"]) in (7, 8)


def test_a_copy_of_drop_off_prints_its_own_names_and_no_stale_advice(pdf, tmp_path):
    assert "one win in fifty" in words(pdf("drop-off", "rules"))
    project = copy_game(ROOT, "drop-off", tmp_path)
    spec = project / "content/drop-off/game.yaml"
    edit(spec, "name: Delivered Mail", "name: Fresh Pizza")
    edit(spec, "name: Misdelivered Mail", "name: Cold Pizza")
    edit(spec, "logos_to_win: 9", "logos_to_win: 8")
    assert pnp("pdf", "--paper", "a4", cwd=project).code == 0
    rules = words(project / "output/drop-off/drop-off-rules-a4.pdf")
    assert "Fresh Pizza" in rules and "Cold Pizza" in rules
    assert not re.search("elivered|one win in fifty|minutes", rules)
