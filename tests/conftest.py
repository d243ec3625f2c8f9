import signal

import pytest
from hypothesis import settings

from pnp.rulesfile.analysis.learner import training
from tests.support import EXAMPLE, copy_game, program

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")

# The address bar's pop-ups double the cost of a tab. The rest are from Playwright's own list,
# which ours replaces.
_IDLE = (
    "WebUIOmniboxPopup,WebUIOmniboxAimPopup,WebUIOmniboxFullPopup,DialMediaRouteProvider,"
    "MediaRouter,HttpsUpgrades,OptimizationHints,PaintHolding,Translate"
)

# A shell's background jobs ignore Ctrl-C, and so would the programs that tests stop with it.
signal.signal(signal.SIGINT, signal.default_int_handler)


@pytest.fixture(scope="session", autouse=True)
def cache_folder(tmp_path_factory):
    """Tests neither read nor fill the user's own cache."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("PNP_CACHE_DIR", str(tmp_path_factory.mktemp("cache")))
        yield


@pytest.fixture(scope="session", autouse=True)
def short_training():
    """Bots learn for a two-hundredth of their usual time."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(training, "WORK", training.WORK // 200)
        patch.setattr(training, "MOST_GAMES", training.MOST_GAMES // 200)
        yield


@pytest.fixture
def market(tmp_path):
    """A project with the small example game, free to edit."""
    return copy_game(EXAMPLE, "night-market", tmp_path / "market")


@pytest.fixture(scope="module")
def browser():
    path = program("chromium", "google-chrome", "chromium-browser")
    from playwright.sync_api import sync_playwright

    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=path, args=[f"--disable-features={_IDLE}"])


@pytest.fixture
def page(browser, request):
    """A browser tab, with any options that the test gives. A script error on it fails the test."""
    page, errors = browser.new_page(**getattr(request, "param", {})), []
    page.on("pageerror", lambda error: errors.append(error))
    yield page
    page.close()
    assert not errors
