"""What users stored with a release still opens, whole.

Each folder here is named for a released commit. It holds that commit's content/ and templates/,
and the records and PDFs that its code made of them. Add folders; never regenerate one.
"""

import json
import tarfile
from pathlib import Path

import pypdfium2 as pdfium
import pytest

from tests.support import pnp

HERE = Path(__file__).parent
RELEASES = sorted(archive.parent for archive in HERE.glob("*/project.tar.xz"))
GAMES = "chocks-away", "drop-off"


@pytest.fixture(scope="module", params=RELEASES, ids=lambda folder: folder.name)
def release(request):
    return request.param


@pytest.fixture(scope="module")
def project(release, tmp_path_factory):
    root = tmp_path_factory.mktemp(release.name)
    with tarfile.open(release / "project.tar.xz") as archive:
        # Newer Pythons want a filter, and Debian 12's has none to give.
        archive.extraction_filter = getattr(tarfile, "data_filter", None)
        archive.extractall(root)
    return root


def letters(file):
    """What each page says, wherever its lines break."""
    pages = pdfium.PdfDocument(file)
    return [sorted("".join(page.get_textpage().get_text_range().split())) for page in pages]


@pytest.mark.parametrize("game", GAMES)
def test_its_content_passes_the_strict_check(project, game):
    run = pnp("check", game, "--strict", "--games", 3, cwd=project)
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


@pytest.mark.parametrize(
    "record", sorted(HERE.glob("*/records/*.json")), ids=lambda file: file.stem
)
def test_its_records_replay_to_the_same_end(record, tmp_path):
    run = pnp("replay", record, cwd=tmp_path)
    assert run.code == 0, run.err

    # The end is really compared: a record that claims another one is refused.
    claimed = json.loads(record.read_bytes())
    claimed["finish"]["scores"][0] += 1
    (tmp_path / "altered.json").write_text(json.dumps(claimed))
    assert pnp("replay", "altered.json", cwd=tmp_path).code == 1
