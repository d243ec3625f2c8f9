"""Other papers, the backs alone and pre-cut grids, from the command line to the PDFs."""

import numpy as np
import pypdfium2
import pytest

from tests.publish.test_export import deck
from tests.support import edit, pnp, write

MM = 25.4 / 72


def build(project, *options):
    run = pnp("-C", project, "pdf", *options)
    assert run.code == 0, run.err
    return {path.stem: pypdfium2.PdfDocument(path) for path in project.glob("output/*/*.pdf")}


def words(document):
    return " ".join(document[0].get_textpage().get_text_range().split())


def cards(page):
    """The left, top, right and bottom of all that is in colour, in mm."""
    pixels = page.render(scale=4 * MM).to_numpy().astype(int)
    rows, columns = np.nonzero(pixels.max(2) - pixels.min(2) > 100)
    return np.array([columns.min(), rows.min(), columns.max() + 1, rows.max() + 1]) / 4


@pytest.mark.parametrize(
    ("given", "name", "title", "size", "text_size"),
    [
        ("A3", "a3", "A3", (297, 420), (297, 420)),
        ("legal", "legal", "Legal", (215.9, 355.6), (215.9, 355.6)),
        ("250 x 176 mm", "176x250", "176 × 250 mm", (176, 250), (176, 250)),
        ("4x6in", "4x6in", "4 × 6 in", (101.6, 152.4), (215.9, 279.4)),
    ],
)
def test_every_file_follows_the_paper(tmp_path, given, name, title, size, text_size):
    project = write(deck(tmp_path, [{"n": 1}]), {"content/deck/rules.md": "# Play\n\nDraw."})
    edit(project / "content/deck/game.yaml", '"format"', '"rulebook": "rules.md", "format"')
    files = build(project, "--paper", given)
    for part, wanted in ("cards", size), ("guide", text_size), ("rules", text_size):
        page = files[f"deck-{part}-{name}"][0]
        assert np.multiply(page.get_size(), MM) == pytest.approx(wanted, abs=0.01)
    left, top, right, bottom = cards(files[f"deck-cards-{name}"][0])
    assert sorted([right - left, bottom - top]) == pytest.approx([67.5, 92.9], abs=0.6)
    guide = words(files[f"deck-guide-{name}"])
    assert f"Print on {title} at" in guide and ("are for Letter" in guide) == (size != text_size)

    edit(project / "content/deck/game.yaml", '"n": 1', '"n": 2')
    old = project / f"output/deck/deck-cards-{name}.pdf"
    assert f"deck-cards-{name}-changes" in build(project, "--since", old)


def test_the_backs_alone_lie_behind_the_fronts_of_a_grid(tmp_path):
    project = deck(tmp_path, [{"n": 1, "copies": 5}])
    for layout in "fronts", "backs":
        files = build(project, "--paper", "a4", "--layout", layout, "--grid", "2x2", "--gap", 6)
    fronts, backs = (files[f"deck-cards-a4-{side}-grid"] for side in ("fronts", "backs"))
    assert len(fronts) == len(backs) == 2
    assert cards(fronts[0]) == pytest.approx([36.5, 54.6, 173.5, 242.4], abs=0.5)
    left, top, right, bottom = cards(fronts[1])
    assert cards(backs[1]) == pytest.approx([210 - right, top, 210 - left, bottom], abs=0.5)
    assert "2 × 2 cards, 6 mm apart" in words(files["deck-guide-a4-fronts-grid"])
    assert "Print the fronts first" in words(files["deck-guide-a4-backs-grid"])


def test_a_grid_too_large_names_the_size_and_the_grids_that_fit(tmp_path):
    run = pnp("-C", deck(tmp_path, [{"n": 1}]), "pdf", "--paper", "a4", "--grid", "4x2")
    assert run.code == 1 and "game.yaml:7: error: A grid of 4x2 'cards'" in run.err
    assert "3x3 or 2x4" in run.err and not (tmp_path / "output").exists()


@pytest.mark.parametrize(
    ("command", "remedy"),
    [
        ("pdf --paper a5", "148x210"),
        ("pdf --paper 8.5x11", "For inches"),
        ("pdf --paper 8inx200mm", "148x210"),
        ("pdf --grid 0x3", "such as 3x3"),
        ("pdf --gap 2", "--grid"),
        ("pdf --grid 2x2 --gap nan", "from 0 to"),
        ("pdf --grid 2x2 --layout fold", "another --layout"),
        ("pdf --layout backs", "`back`"),
        ("calibrate --paper 100x150", "same tray"),
    ],
)
def test_an_option_that_cannot_be_obeyed_is_refused(tmp_path, command, remedy):
    run = pnp("-C", deck(tmp_path, [{"n": 1}], back=None), *command.split())
    assert run.code == 2 and remedy in " ".join(run.err.split())
