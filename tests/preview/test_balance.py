"""The panel of simulated figures."""

import json
import subprocess

from numpy.random import default_rng
from playwright.sync_api import expect

from pnp.playtest.estimates import normal, wilson
from pnp.preview.balance import differences
from tests.preview.served import eventually, serving
from tests.support import ROOT, copy_game, edit, pnp

expect.set_options(timeout=120_000)


def sample(random, first_seat=0.25):
    wins = random.multinomial(1000, [first_seat, *[(1 - first_seat) / 3] * 3])
    seats = {seat: wilson(wins[seat] / 1000, 1000, 1000) for seat in range(4)}
    return {"turns": normal(random.normal(24, 0.2), 0.2, 1000), **seats}


def test_noise_is_seldom_called_a_difference_and_a_real_one_is():
    random = default_rng(1)
    alarms = sum(bool(differences(sample(random), sample(random))) for _ in range(5000))
    assert alarms / 5000 < 0.06  # 5%, and the noise in counting them
    assert all(0 in differences(sample(random), sample(random, 0.4)) for _ in range(20))


def test_figures_before_and_after_an_edit(page, tmp_path):
    root = copy_game(ROOT, "drop-off", tmp_path)
    spec = root / "content/drop-off/game.yaml"
    edit(spec, "rulebook: rules.md", "")
    edit(spec, "logos_to_win: 9", "logos_to_win: 3")  # short games are quick to simulate
    with serving(root) as preview:
        page.goto(preview.address)
        turns = page.locator("#balance tr", has_text="Turns")
        expect(turns.locator("td")).to_have_count(1)
        before = turns.locator("td").text_content()

        edit(spec, "logos_to_win: 3", "logos_to_win: 2")
        expect(page.locator(".verdict")).to_contain_text("more than the noise: turns")
        now = json.loads(pnp("simulate", "drop-off", "--format=json", "--jobs=1", cwd=root).out)
        expect(turns.locator("td").first).to_have_text(before)
        assert turns.locator("td").last.text_content().startswith(f"{now['turns']['mean']:.1f}")
        seat = page.locator("#balance tr", has_text="Seat 1").locator("small").last
        expect(seat).to_have_text("{low:.1%} to {high:.1%}".format(**now["seats"][0]))


def processes():
    """Each one's parent."""
    table = subprocess.check_output(["ps", "-A", "-o", "pid=", "-o", "ppid="], text=True)
    return dict(map(int, row.split()) for row in table.splitlines())


def test_an_edit_cancels_a_simulation_and_ctrl_c_leaves_none(tmp_path):
    root = copy_game(ROOT, "chocks-away", tmp_path)

    def simulations():
        return {pid for pid, parent in processes().items() if parent == preview.process.pid}

    def glance():
        with preview.connect() as connection:
            connection.request("POST", "/proofs", json.dumps({"game": "chocks-away"}))
            return connection.getresponse().readline()

    with serving(root) as preview, preview.connect() as listener:
        listener.request("GET", "/news")
        news = listener.getresponse()
        assert b"Windsock" in glance()
        first = eventually(simulations)
        edit(root / "content/chocks-away/tactical.yaml", "name: Windsock", "name: Wind Sleeve")
        eventually(lambda: b"Wind Sleeve" in glance())
        second = eventually(lambda: simulations() - first)

        assert len(preview.stop().splitlines()) == 2  # its greeting, and no complaint
        assert preview.process.returncode == 0
        assert b"Turns" not in news.read()  # neither run was waited for
        assert not (first | second) & processes().keys()
