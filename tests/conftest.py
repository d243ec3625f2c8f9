import os
import shutil

import pytest
from hypothesis import settings

from tests.support import EXAMPLE, copy_game

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


@pytest.fixture
def market(tmp_path):
    """A project with the small example game, free to edit."""
    return copy_game(EXAMPLE, "night-market", tmp_path / "market")


@pytest.fixture(scope="module")
def browser():
    """Chromium, or the browser that PNP_BROWSER names. CI must not skip."""
    names = os.environ.get("PNP_BROWSER"), "chromium", "chromium-browser", "google-chrome"
    path = next(filter(None, map(shutil.which, filter(None, names))), None)
    if not path:
        (pytest.fail if os.environ.get("PNP_SKIP_NOTHING") else pytest.skip)("no Chromium on PATH")
    from playwright.sync_api import sync_playwright

    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=path)


@pytest.fixture
def page(browser):
    """A browser tab. A script error on it fails the test."""
    page, errors = browser.new_page(), []
    page.on("pageerror", lambda error: errors.append(error))
    yield page
    page.close()
    assert not errors
