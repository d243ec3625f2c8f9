import shutil

import pytest

from tests.preview.served import serving
from tests.support import EXAMPLE, copy_game


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with serving(copy_game(EXAMPLE, "night-market", tmp_path_factory.mktemp("market"))) as server:
        yield server, server.look("night-market").pictures


@pytest.fixture
def preview(server):
    """The example game, being served and free to edit. One server does for a whole file."""
    preview, pristine = server
    shutil.copytree(EXAMPLE, preview.root, dirs_exist_ok=True, copy_function=shutil.copyfile)
    preview.until("night-market", lambda seen: seen.pictures == pristine and not seen.problems)
    return preview
