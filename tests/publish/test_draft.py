"""What would print wrongly stops a build, and `--draft` prints it marked."""

import json

import pypdfium2
import pytest

from tests.support import pnp, write

SVG = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {{ width }} {{ height }}">%s</svg>'
CARD = """
<text x="5" y="10" font-size="5">{{ item.name }}</text>
<text x="5" y="{{ item.low }}" font-size="5">Cost {{ 6 // item.cost }}</text>
{{ art(item.picture, 5, 25, 50, 20) }}{{ text(item.text, 5, 50, 50, 20) }}
"""
FLAT = """<svg viewBox="0 0 30 20"><filter id="f"><feGaussianBlur stdDeviation="1"/></filter>
<path d="M0 9h30" stroke="red" filter="url(#f)"/></svg>"""
DINGBAT = '<svg viewBox="0 0 9 9"><text font-family="Wingdings">J</text></svg>'
LONG = "Move one ship to a harbour. " * 30 + "Then rest."
FAULTS = {
    "text-overflow": ({"text": LONG}, "Then rest."),
    "missing-file": ({"picture": "gone.png"}, "Cost 6"),
    "bad-picture": ({"picture": "torn.png"}, "Cost 6"),
    "missing-glyph": ({"text": "Pay 漢 twice."}, "Pay … twice."),
    "template-error": ({"cost": "two"}, "cost: two"),
    "unknown-font": ({"picture": "dingbat.svg"}, "picture: dingbat.svg"),
    "foreign-markup": ({"text": "Gain :coin: now."}, "Gain :coin: now."),
    "left-out": ({"picture": "flat.svg"}, "Cost 6"),
    "text-overlap": ({"low": 11}, "Cost 6"),
    "outside-safe-area": ({"name": "Saga of the very long winter nights"}, "Saga"),
}


def game(root, **fields):
    empty = {"low": 20, "cost": 1, "picture": "", "text": "Draw."}
    items = [{"name": "Spark"}, {"id": "saga", "name": "Saga", **fields}]
    deck = {"kind": "card", "size": "poker", "front": "card.svg.j2", "back": "back.svg.j2"}
    components = {"deck": deck | {"defaults": empty, "items": items}}
    spec = {"format": 1, "title": "G", "icons": {"coin": "flat.svg"}, "components": components}
    files = {
        "content/g/game.yaml": json.dumps(spec, indent=1, ensure_ascii=False),
        "templates/card.svg.j2": SVG % CARD,
        "templates/back.svg.j2": SVG % "{{ text('Back', 5, 5, 50, 9) }}",
        "templates/flat.svg": FLAT,
        "templates/dingbat.svg": DINGBAT,
        "templates/torn.png": b"\x89PNG",
    }
    return write(root, files)


def pdf(root, *options):
    return pnp("-C", root, "pdf", "--paper", "a4", *options)


@pytest.mark.parametrize("code", FAULTS)
def test_a_fault_stops_the_build_and_a_draft_marks_only_its_face(tmp_path, code):
    fields, kept = FAULTS[code]
    run = pdf(game(tmp_path, **fields))
    assert (run.code, run.err.count("--draft")) == (1, 1) and f"[{code}]" in run.err
    assert not (tmp_path / "output").exists()

    run = pdf(tmp_path, "--draft")
    assert run.code == 0 and f"[{code}]" in run.err and "error:" not in run.err
    pages = pypdfium2.PdfDocument(tmp_path / "output/g/g-cards-a4-draft.pdf")
    fronts, backs = (" ".join(page.get_textpage().get_text_range().split()) for page in pages)
    assert fronts.count("Draft") == 1 and f"Draft: {code}" in fronts
    assert "Spark" in fronts and kept in fronts
    assert (backs.count("Back"), "Draft" in backs) == (2, False)


@pytest.mark.parametrize(
    "code", ["foreign-markup", "left-out", "text-overlap", "outside-safe-area"]
)
def test_check_refuses_a_misprint_too_unless_it_is_allowed(tmp_path, code):
    fields, _ = FAULTS[code]
    run = pnp("-C", game(tmp_path, **fields), "check")
    assert run.code == 1 and f"allow: [{code}]" in run.out + run.err
    assert pnp("-C", game(tmp_path, **fields, allow=[code]), "check", "--strict").code == 0
    assert pdf(tmp_path).code == 0


@pytest.mark.parametrize("text", ["Sail " + "x" * 300, "Sail on. " * 3000])
def test_a_text_that_fits_at_no_size_is_begun_on_a_plain_face(tmp_path, text):
    assert pdf(game(tmp_path, text=text), "--draft").code == 0
    fronts, _ = pypdfium2.PdfDocument(tmp_path / "output/g/g-cards-a4-draft.pdf")
    assert "text: Sail" in fronts.get_textpage().get_text_range()


def test_since_a_draft_replaces_the_marked_card_alone(tmp_path):
    pdf(game(tmp_path, text=LONG), "--draft")
    run = pdf(game(tmp_path), "--since", tmp_path / "output/g/g-cards-a4-draft.pdf")
    assert "deck/saga" in run.out and "spark" not in run.out


def test_a_draft_is_not_offered_where_it_would_not_help(tmp_path):
    run = pdf(game(tmp_path, text=LONG), "--grid", "9x9")
    assert (run.code, "[piece-too-large]" in run.err, "--draft" in run.err) == (1, True, False)
