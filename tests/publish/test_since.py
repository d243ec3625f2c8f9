"""`pnp pdf --since`."""

import shutil
from pathlib import Path

import pytest
from pypdf import PdfReader, PdfWriter

from pnp.content import Project, Source
from pnp.drawing.parts import Drawing
from pnp.press.reprint.fingerprint import Fingerprints
from pnp.press.reprint.manifest import ATTACHMENT
from tests.press.proofs import build, component, project, texts
from tests.support import EXAMPLE, edit, pnp, write

BASELINE = Path(__file__).with_name("baseline")
NAMES = "Noodle Cart", "Crêpes & Tea", "Lantern Maker", "Kite", "Drum", "Fan"


@pytest.fixture
def stalls(market):
    return market / "content/night-market/stalls.yaml"


@pytest.fixture
def old(market):
    return build(market, "--paper", "a4", "--only", "stalls")["cards"].rename(market / "old.pdf")


def since(root, old, *options):
    """What a run says, and the cards in the one file that it writes."""
    shutil.rmtree(root / "output", ignore_errors=True)
    run = pnp("pdf", "--since", old, *options, cwd=root)
    assert run.code == 0, run.err
    files = list(root.glob("output/*/*"))
    assert len(files) <= 1
    printed = " ".join(page for file in files for page in texts(file))
    return " ".join(run.out.split()), {n: printed.count(n) for n in NAMES if n in printed}


def keep(root):
    [file] = root.glob("output/*/*")
    assert file.name.endswith("-changes.pdf")
    return file.replace(root / "newer.pdf")


def test_editing_a_card_prints_its_copies_and_nothing_else(market, stalls, old):
    edit(stalls, "cost: 3", "cost: 4")
    said, cards = since(market, old)
    assert cards == {"Crêpes & Tea": 3}
    assert "Take out: 3 × stalls/" in said
    assert (market / "output/night-market/night-market-cards-a4-changes.pdf").exists()


def test_inserted_cards_are_found_and_the_changes_file_is_the_next_baseline(market, stalls, old):
    def insert(*names):
        rows = "".join(f"- {{name: {name}, trade: craft, cost: 2, text: Hi}}\n" for name in names)
        edit(stalls, "- name: Crêpes", f"{rows}- name: Crêpes")

    spec = market / "content/night-market/game.yaml"
    edit(spec, "      total: 12\n      by:\n        trade: {food: 8, craft: 4}\n", "")
    insert("Kite", "Drum", "Fan")
    said, cards = since(market, old)
    assert cards == {"Kite": 1, "Drum": 1, "Fan": 1}
    assert "Take out" not in said

    newer = keep(market)
    assert since(market, newer)[1] == {}
    insert("Kite")
    edit(stalls, "copies: 5", "copies: 7")
    edit(stalls, "copies: 4", "copies: 1")
    said, cards = since(market, newer)
    assert cards == {"Noodle Cart": 2, "Kite": 1}
    assert "Take out: 3 × stalls/lantern-maker (Lantern Maker)" in said


def test_paper_layout_ink_and_bleed_are_no_change(market):
    options = "--paper", "letter", "--layout", "fronts", "--ink", "low", "--bleed", "0"
    files = build(market, *options)
    for old in [files[part].rename(market / f"{part}.pdf") for part in ("cards", "boards")]:
        assert since(market, old, "--layout", "fold", "--bleed", "3")[0].startswith("No change")
        assert not (market / "output").exists()


def test_renaming_is_no_change_and_a_removal_prints_nothing(tmp_path):
    project(tmp_path, {"deck": component("card", "poker", [1, 2])})
    old = build(tmp_path, "--paper", "a4")["cards"].rename(tmp_path / "old.pdf")
    project(tmp_path, {"pack": component("card", "poker", [2, 1])})
    assert since(tmp_path, old)[0].startswith("No change")
    project(tmp_path, {"deck": component("card", "poker", [2])})
    assert since(tmp_path, old)[0].endswith("Take out: 1 × deck/n1")
    assert not (tmp_path / "output").exists()


def test_new_art_on_the_back_changes_every_card(market, old):
    edit(market / "templates/night-market/back.svg.j2", "#1d2340", "#1d2341")
    assert sum(since(market, old)[1].values()) == 12


def test_what_only_leaves_out_is_still_due_next_time(market, stalls, old):
    edit(stalls, "cost: 3", "cost: 4")
    edit(stalls, "cost: 1", "cost: 2")
    assert since(market, old, "--only", "stalls/noodle-cart")[1] == {"Noodle Cart": 5}
    assert since(market, keep(market))[1] == {"Crêpes & Tea": 3}


def test_a_file_printed_with_the_first_fingerprints_is_still_understood(tmp_path):
    """People keep such files. If this fails, add a version of fingerprints: do not remake it."""
    shutil.copytree(BASELINE, tmp_path, dirs_exist_ok=True)
    assert since(tmp_path, "version-1.pdf")[0].startswith("No change")
    edit(tmp_path / "content/kept/game.yaml", "worth: 2", "worth: 3")
    assert since(tmp_path, "version-1.pdf")[1] == {"Drum": 2}


SVG = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 10 10">{}</svg>'
FACE = '<clipPath id="a"/><path d="M1 .5L2-3" clip-path="url(#a)" fill="#001e10"/><text>1.10</text>'


@pytest.mark.parametrize(
    ("old", "new", "same"),
    [
        ("M1 .5L2-3", "M 1.000,0.50 L 2.001,-3", True),
        ('clip-path="url(#a)" fill="#001e10"', 'fill="#001e10" clip-path="url(#a)"', True),
        (
            '"a"/><path d="M1 .5L2-3" clip-path="url(#a',
            '"b"/><path d="M1 .5L2-3" clip-path="url(#b',
            True,
        ),
        (
            "<text>1.10</text>",
            '\n <!-- note --><g id="layer"><text data-line="3">1.10</text></g>',
            True,
        ),
        ("L2-3", "L2.1-3", False),
        ("#001e10", "#01e010", False),
        ("1.10", "1.1", False),
    ],
)
def test_fingerprints_follow_the_look_and_not_the_spelling(old, new, same):
    game = Project.at(EXAMPLE).load("night-market")

    def fingerprint(body):
        drawing = Drawing(SVG.format(body), 10, 10, Source("face.svg"))
        return Fingerprints(game).piece(game.components["coins"], [drawing])

    assert old in FACE
    assert (fingerprint(FACE) == fingerprint(FACE.replace(old, new))) == same


def with_attachment(path, data):
    pdf = PdfWriter()
    pdf.add_blank_page(100, 100)
    if data:
        pdf.add_attachment(ATTACHMENT, data)
    pdf.write(path)


def test_a_wrong_baseline_is_a_clear_error(market, tmp_path):
    other = project(tmp_path / "other", {"deck": component("card", "poker", [1])})
    write(market, {"notes.pdf": "not a PDF", "empty.pdf": ""})
    with_attachment(market / "foreign.pdf", None)
    with_attachment(market / "damaged.pdf", b'{"version": 1, "pieces": [3]}')
    with_attachment(market / "future.pdf", b'{"version": 99}')
    causes = {
        build(other, "--paper", "a4")["cards"]: "of the game 'swatch', not of night-market",
        "missing.pdf": "Cannot read",
        "content": "Cannot read",
        "notes.pdf": "not a PDF",
        "empty.pdf": "not a PDF",
        "foreign.pdf": "lists no pieces",
        "damaged.pdf": "damaged",
        "future.pdf": "Upgrade pnp",
    }
    for file, cause in causes.items():
        run = pnp("pdf", "--since", file, cwd=market)
        assert run.code == 1
        assert f"{file}: error" in run.err
        assert cause in run.err
    assert not (market / "output").exists()


def test_it_says_what_changed_on_each_card(market, stalls, old):
    edit(stalls, "cost: 3", "cost: 4\n  motto: Hot")
    said, _ = since(market, old)
    assert "(Crêpes & Tea) cost 3 → 4 motto (blank) → Hot Take out:" in said


WORDED = """<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {{ width }} {{ height }}">
  {{ text(item.name, 5, 5, 50, 10) }}{{ text(item.text, 5, 20, 50, 40) }}
  {{ text(game.version, 5, 70, 50, 10) }}</svg>"""
RULE = "When another player draws a card, you may take one coin from the bank or pass."


def worded(root, version, kite=RULE, notes="too strong, says Kim"):
    items = [{"name": "Kite", "text": kite, "notes": notes}, {"name": "Drum", "text": "Rest."}]
    deck = {"kind": "card", "size": "poker", "front": "worded.svg.j2", "items": items}
    write(project(root, {"deck": deck}, version=version), {"templates/worded.svg.j2": WORDED})
    return root


def test_the_version_alone_reprints_nothing_and_new_cards_bear_the_new_one(tmp_path):
    old = build(worded(tmp_path, "1.9"), "--paper", "a4")["cards"].rename(tmp_path / "old.pdf")
    assert since(worded(tmp_path, "1.10"), old)[0].startswith("No change")

    worded(tmp_path, "1.10", kite=RULE.replace("one coin", "two coins"))
    said, cards = since(tmp_path, old, "--only", "deck/kite")
    assert cards == {"Kite": 1}
    assert "text “…may take one coin from the bank or…” → “…may take two coins from" in said
    [page] = texts(newer := keep(tmp_path))
    assert (page.count("1.10"), page.count("1.9")) == (2, 0)  # on the card and in the margin

    # The Drum in hand still says 1.9.
    assert since(tmp_path, newer)[0].startswith("No change")


def test_a_note_that_no_card_prints_is_not_given_away(tmp_path):
    old = build(worded(tmp_path, "1"), "--paper", "a4")["cards"].rename(tmp_path / "old.pdf")
    [attached] = PdfReader(old).attachments[ATTACHMENT]
    assert (b"from the bank" in attached, b"Kim" in attached) == (True, False)
    said, _ = since(worded(tmp_path, "1", kite="Fly.", notes="fine as it is"), old)
    assert "notes changed" in said
