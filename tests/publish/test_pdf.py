"""`pnp pdf` and `pnp release` as a user meets them: names, words, refusals and safe writing."""

import errno
import re
from itertools import count
from pathlib import Path
from zipfile import ZipFile

import pytest
from pypdf import PdfReader

from pnp.content import Project
from pnp.press.phrases import standard
from pnp.publish.pdf import PrintOptions, build_pdfs
from tests.press.proofs import boxes, build, component, front, paths, project, texts
from tests.support import ROOT, edit, pnp, write


@pytest.fixture
def swatch(tmp_path):
    components = {
        "deck": component("card", "poker", [1, 2, 3], backed=True, copies=3),
        "map": component("board", [300, 250], [4]),
        "pawns": component("standee", [15, 25], [5], copies=4),
    }
    return project(tmp_path, components)


def written(root):
    return {p.name: p.read_bytes() for p in (root / "output").rglob("*") if p.is_file()}


def line_of(path, text):
    return edit(path, text, text)


def test_the_example_is_listed_with_its_sheet_counts(market):
    run = pnp("pdf", cwd=market)
    assert run.code == 0
    parts, papers = ("guide", "rules", "cards", "boards"), ("a4", "letter")
    assert set(written(market)) == {f"night-market-{a}-{b}.pdf" for a in parts for b in papers}
    assert re.search(r"night-market-cards-a4.pdf +2 sheets, both sides", run.out)
    assert re.search(r"night-market-boards-letter.pdf +2 sheets\n", run.out)


@pytest.mark.parametrize(
    ("options", "ending"),
    [
        ("--ink color --back-offset 1,-1", "a4"),
        ("--layout fronts --bleed 0", "a4-fronts-custom"),
        ("--set title=Other", "a4-custom"),
        ("--ink low --only deck --flip short --layout fold", "a4-fold-short-edge-low-ink-custom"),
    ],
)
def test_variants_are_named_in_order(swatch, options, ending):
    assert (
        build(swatch, "--paper", "a4", *options.split())["cards"].name
        == f"swatch-cards-{ending}.pdf"
    )


def test_only_prints_what_it_names(swatch):
    files = build(swatch, "--paper", "a4", "--only", "deck/n2", "--only", "deck/n3")
    assert set(files) == {"guide", "cards"}
    page, _ = paths(files["cards"])
    assert [len(boxes(page, front(number))) for number in (1, 2, 3)] == [0, 3, 3]


@pytest.mark.parametrize(
    ("options", "advice"),
    [
        ("--only dek", "'deck'"),
        ("--only deck/m1", "n1"),
        ("--bleed nan", "0 to 10"),
        ("--bleed -1", "0 to 10"),
        ("--back-offset 1", "1.5,-1"),
        ("--back-offset nan,0", "20 mm"),
        ("--back-offset 1,1 --layout fold", "no back pages"),
        ("--paper a5", "letter"),
    ],
)
def test_a_bad_option_is_a_usage_error(swatch, options, advice):
    run = pnp("pdf", *options.split(), cwd=swatch)
    assert run.code == 2
    assert advice in " ".join(run.err.replace("│", " ").split())
    assert not written(swatch)


def test_an_offset_that_nears_the_edge_is_warned_of(swatch):
    assert "warning" not in pnp("pdf", "--back-offset", "2,0", cwd=swatch).err
    run = pnp("pdf", "--back-offset", "0,2", cwd=swatch)
    assert run.code == 0
    assert "On Letter this moves backs to 4.7 mm from the edge" in run.err
    assert "On A4" not in run.err


def test_low_ink_reaches_the_templates(market):
    def grounds(ink):
        page = paths(build(market, "--paper", "a4", "--ink", ink, "--only", "stalls")["cards"])[0]
        return len(boxes(page, (0xFB, 0xE3, 0xB8)))

    assert (grounds("colour"), grounds("low")) == (8, 0)


def test_the_guide_follows_the_layout(swatch):
    [duplex] = texts(build(swatch, "--paper", "a4", "--flip", "short")["guide"])
    assert "2 sheets Cards · swatch-cards-a4-short-edge.pdf" in duplex
    for words in "flipped on the short edge", "odd pages", "the 2 tiles", "tent", "any pawns":
        assert words in duplex
    [fold] = texts(
        build(swatch, "--paper", "letter", "--layout", "fold", "--only", "deck")["guide"]
    )
    assert "3 sheets Cards · swatch-cards-letter-fold-custom.pdf" in fold
    assert "Fold each sheet" in fold
    assert not re.search("odd pages|tiles|pawns", fold)


def test_a_crowded_guide_is_still_one_page(tmp_path):
    kinds = ("board", [300, 250]), ("token", [20, 20]), ("standee", [20, 20]), ("card", "mini")
    components = {f"part-number-{n}": component(*kinds[n % 4], [1]) for n in range(40)}
    project(tmp_path, components, title="A very long title " * 12)
    [guide] = texts(build(tmp_path, "--paper", "letter")["guide"])
    assert "and 16 more" in guide


def test_counters_are_not_offered_for_tiles_that_lie_face_down(tmp_path):
    coins, tiles = (component("token", [20, 20], [1, 2], backed=each) for each in (False, True))
    project(tmp_path, {"coins": coins, "tiles": tiles})
    [guide] = texts(build(tmp_path, "--paper", "a4")["guide"])
    assert "Or borrow Coins: coins, cubes or counters" in guide


def test_a_game_can_translate_the_press(tmp_path):
    press = {
        "cards": "Karty",
        "sheet": "z {sheets} arkuszy: {sheet}",
        "names": {"deck": "Talia żółta"},
        "borrow": {"deck": "zwykłe karty"},
    }
    title = r'<b>&"**{coin}**\n'
    deck = {"deck": component("card", "poker", [1], copies=9)}
    project(tmp_path, deck, title=title, language="pl", data={"press": press})
    files = build(tmp_path, "--paper", "a4")
    assert f"{title} · Karty · z 2 arkuszy: 1" in texts(files["cards"])[0]
    assert "Talia żółta: zwykłe karty" in texts(files["guide"])[0]
    assert PdfReader(files["guide"]).root_object["/Lang"] == "pl"


def test_mistakes_in_the_words_are_all_placed(tmp_path):
    press = {"crads": "x", "sheet": "at {shet}", "names": {"dek": "x"}, "cut": "a 𓆌", "low": ["x"]}
    project(tmp_path, {"deck": component("card", "poker", [1])}, data={"press": press})
    run = pnp("pdf", cwd=tmp_path)
    assert run.code == 1
    for key in "crads:", "sheet:", "dek:", "cut:":
        assert f"game.yaml:{line_of(tmp_path / 'content/swatch/game.yaml', key)}: error" in run.err
    for advice in "'cards'?", "'sheet'?", "'deck'?", "missing-glyph", "must be text":
        assert advice in run.err


def test_every_word_of_the_press_is_documented():
    manual = (ROOT / "docs" / "printing.md").read_text(encoding="utf-8")
    assert [key for key in standard() if f"`{key}`" not in manual] == []


@pytest.mark.parametrize(
    ("piece", "options", "key", "advice"),
    [
        (component("card", [200, 300], [1]), [], "size:", "kind: board"),
        (component("card", [150, 200], [1], backed=True), ["--layout=fold"], "size:", "duplex"),
        (component("standee", [50, 150], [1]), [], "size:", "Unfolded, 'big' is 50 × 340 mm"),
        (component("board", [400, 300], [1], seams={"x": [100]}), [], "seams:", "Tile 1 of"),
    ],
)
def test_a_piece_too_large_is_refused(tmp_path, piece, options, key, advice):
    run = pnp("pdf", *options, cwd=project(tmp_path, {"big": piece}))
    assert run.code == 1
    assert "[piece-too-large]" in run.err
    assert advice in run.err
    line = int(re.search(r"game.yaml:(\d+): error", run.err)[1])
    assert line - line_of(tmp_path / "content/swatch/game.yaml", key) in (0, 1)
    assert not written(tmp_path)


def test_tiles_count_towards_the_limit_on_pieces(tmp_path):
    project(tmp_path, {"maps": component("board", [2000, 2000], [1], copies=2000)})
    run = pnp("pdf", cwd=tmp_path)
    assert run.code == 1
    assert "Counting tiles, there are over 100,000 pieces" in run.err


def test_one_run_reports_every_game_and_spares_the_earlier_files(swatch):
    build(swatch, "--paper", "a4")
    before = written(swatch)
    broken = {
        "big": component("token", [400, 400], [1]),
        "deck": component("card", "poker", [1], front="typo.svg.j2"),
    }
    project(swatch, broken)
    project(swatch, {"deck": component("card", "poker", [1])}, game="sound")
    typo = '<svg xmlns="http://www.w3.org/2000/svg">{{ item.nmae }}</svg>'
    write(swatch, {"templates/typo.svg.j2": typo, "content/garbled/game.yaml": "title: [\n"})

    run = pnp("pdf", "--paper", "a4", cwd=swatch)
    assert run.code == 1
    for cause in "garbled/game.yaml", "piece-too-large", "typo.svg.j2:1":
        assert cause in run.err
    after = written(swatch)
    assert {name: after.pop(name) for name in before} == before
    assert set(after) == {"sound-guide-a4.pdf", "sound-cards-a4.pdf"}


def test_a_full_disk_leaves_the_earlier_files_and_no_others(swatch, monkeypatch):
    build(swatch)
    before = written(swatch)
    edit(swatch / "content/swatch/game.yaml", "Swatch", "Second edition")
    really_open, room = Path.open, count(-4)

    def fill_up(path, mode="r", *arguments, **options):
        file = really_open(path, mode, *arguments, **options)
        if mode == "wb" and swatch in path.parents and next(room) >= 0:
            file.close()
            raise OSError(errno.ENOSPC, "No space left on device")
        return file

    monkeypatch.setattr(Path, "open", fill_up)
    run = pnp("pdf", cwd=swatch)
    assert run.code == 1
    assert "No space left on device" in run.err
    assert written(swatch) == before


@pytest.mark.parametrize("verb", ["pdf", "calibrate", "release"])
def test_an_unwritable_folder_is_a_clear_error(tmp_path, verb):
    # A file is in the way, because permissions would not stop root.
    write(project(tmp_path, {"deck": component("card", "poker", [1])}), {"output": "mine"})
    run = pnp(verb, cwd=tmp_path)
    assert run.code == 1
    assert "[cannot-write]" in run.err
    assert (tmp_path / "output").read_text() == "mine"


def test_progress_reaches_its_total_and_an_interruption_leaves_nothing(swatch):
    game, steps = Project.at(swatch).load("swatch"), []
    build_pdfs(game, PrintOptions(), swatch / "whole", lambda *step: steps.append(step))
    assert steps == [(done, len(steps)) for done in range(1, len(steps) + 1)]

    def interrupt(done, total):
        if done == total:
            raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        build_pdfs(game, PrintOptions(), swatch / "output", interrupt)
    assert not written(swatch)


def test_a_release_has_every_edition_and_every_file_that_it_names(market):
    assert pnp("release", cwd=market).code == 0
    with ZipFile(market / "output" / "night-market.zip") as release:
        release.extractall(market / "unzipped")
    top = market / "unzipped" / "night-market"
    folders = [top / paper / ink for paper in ("a4", "letter") for ink in ("colour", "low-ink")]
    for folder in folders:
        guides = list(folder.glob("*-guide-*"))
        named = {name for guide in guides for name in re.findall(r"\S+\.pdf", texts(guide)[0])}
        assert (len(guides), len(named)) == (4, 6)
        assert named == {file.name for file in folder.iterdir() if file not in guides}
    named = re.findall(r"\S+\.pdf", texts(top / "start-here.pdf")[0])
    assert len(named) == 5
    assert all((folders[0] / name).exists() or (top / "a4" / name).exists() for name in named)
    cards = build(market, "--paper", "letter", "--layout", "fold", "--ink", "low")["cards"]
    assert cards.read_bytes() == (folders[-1] / cards.name).read_bytes()


def test_a_release_says_when_cards_are_too_large_to_fold(tmp_path):
    project(tmp_path, {"big": component("card", [150, 200], [1], backed=True)})
    run = pnp("release", cwd=tmp_path)
    assert run.code == 0
    assert "no fold-over edition" in run.err
    with ZipFile(tmp_path / "output" / "swatch.zip") as release:
        assert not any("fold" in name for name in release.namelist())
