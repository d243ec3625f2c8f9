"""What users stored with a release still opens, whole.

Each folder here is named for a released commit. It holds that commit's content/ and templates/,
and the records, saved tables and PDFs that its code made of them. In games.tar.xz are its examples
and other small games with rules files, of which there are records too. The course of one of those,
old-meanings, rests on lines that have since changed their meaning.

Add folders; never regenerate one.
"""

import json
import tarfile
from pathlib import Path

import pypdfium2 as pdfium
import pytest

from pnp.content import Project
from pnp.engine import require_engine
from pnp.table.opening import Options, open_match
from pnp.table.storage import Storage
from tests.support import ROOT, pnp

HERE = Path(__file__).parent
RELEASES = sorted(archive.parent for archive in HERE.glob("*/project.tar.xz"))
GAMES = "chocks-away", "drop-off"


@pytest.fixture(scope="module", params=RELEASES, ids=lambda folder: folder.name)
def release(request):
    return request.param


@pytest.fixture(scope="module")
def project(release, tmp_path_factory):
    return unpack(release / "project.tar.xz", tmp_path_factory.mktemp(release.name))


def unpack(file, folder):
    with tarfile.open(file) as archive:
        # Newer Pythons want a filter, and Debian 12's has none to give.
        archive.extraction_filter = getattr(tarfile, "data_filter", None)
        archive.extractall(folder)
    return folder


def stored(pattern):
    """Run a test on each such file of each release."""
    files = sorted(HERE.glob(f"*/{pattern}"))
    names = [f"{file.relative_to(HERE).parts[0]}-{file.stem}" for file in files]
    return pytest.mark.parametrize("file", files, ids=names)


def letters(file):
    """What each page says, wherever its lines break."""
    pages = pdfium.PdfDocument(file)
    return [sorted("".join(page.get_textpage().get_text_range().split())) for page in pages]


@pytest.mark.parametrize("game", GAMES)
def test_its_content_passes_the_strict_check(project, game):
    run = pnp("check", game, "--strict", "--games", 1, cwd=project)
    assert run.code == 0, run.out + run.err


@pytest.mark.parametrize("game", GAMES)
def test_its_content_prints_the_same_cards(release, project, game):
    run = pnp("pdf", game, "--paper", "a4", cwd=project)
    assert run.code == 0, run.err
    for part in "guide", "rules", "boards":
        assert all(letters(project / f"output/{game}/{game}-{part}-a4.pdf")[:1])
    cards = f"{game}-cards-a4.pdf"
    assert letters(project / "output" / game / cards) == letters(release / "pdfs" / cards)


@pytest.mark.parametrize("part", ["cards", "boards"])
@pytest.mark.parametrize("game", GAMES)
def test_its_pdfs_show_no_change(release, project, game, part):
    run = pnp("pdf", game, "--since", release / f"pdfs/{game}-{part}-a4.pdf", cwd=project)
    assert run.code == 0, run.err
    assert "nothing to print" in run.out


@stored("games.tar.xz")
def test_its_games_with_rules_files_open(file, tmp_path):
    for project in unpack(file, tmp_path).iterdir():
        run = pnp("list", "--format", "json", cwd=project)
        assert run.code == 0, run.err
        games = {game["id"] for game in json.loads(run.out)["games"]}
        assert games == {folder.name for folder in (project / "content").iterdir()}


@stored("records/*.json")
def test_its_records_replay_to_the_same_end(file, tmp_path):
    run = pnp("replay", file, cwd=tmp_path)
    assert run.code == 0, run.err

    # The end is really compared: a record that claims another one is refused.
    claimed = json.loads(file.read_bytes())
    claimed["finish"]["scores"][0] += 1
    (tmp_path / "altered.json").write_text(json.dumps(claimed))
    assert pnp("replay", "altered.json", cwd=tmp_path).code == 1


@stored("tables/*.json")
def test_its_saved_tables_resume_where_they_stopped(file, tmp_path):
    storage = Storage(file)
    saved = storage.record()
    root = unpack(file.parent.parent / "games.tar.xz", tmp_path)
    folder = next(root.glob(f"*/content/{saved.game}"), ROOT / "content" / saved.game)
    engine = require_engine(Project(folder.parent.parent).load(saved.game))

    match, resumed = open_match(engine, Options(None, None, None), storage, named=True)
    assert resumed and storage.keys()
    assert (match.choices, match.record().finish) == (saved.actions, saved.finish)

    if saved.game == "hearts":  # its content is as it was, so it is resumed without being named
        assert open_match(engine, Options(None, None, None), storage, named=False)[1]

    # It goes on, and what is then saved still replays.
    match.choose(match.options[0])
    Storage(tmp_path / "later.json").save(match.record())
    run = pnp("replay", "later.json", cwd=tmp_path)
    assert run.code == 0, run.err
