"""The panel of simulated figures."""

import json
import os
import signal
import subprocess

from numpy.random import default_rng
from playwright.sync_api import expect
from websockets.sync.client import connect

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
        expect(page.locator("#balance progress")).to_be_hidden()
        before = turns.locator("td").text_content()

        edit(spec, "logos_to_win: 3", "logos_to_win: 2")
        expect(page.locator(".verdict")).to_contain_text("more than the noise: turns")
        now = json.loads(pnp("simulate", "drop-off", "--format=json", "--jobs=1", cwd=root).out)
        expect(turns.locator("td").first).to_have_text(before)
        assert turns.locator("td").last.text_content().startswith(f"{now['turns']['mean']:.1f}")
        seat = page.locator("#balance tr", has_text="Seat 1").locator("small").last
        expect(seat).to_have_text("{low:.1%} to {high:.1%}".format(**now["seats"][0]))


def processes():
    """Each simulation's parent."""
    table = subprocess.check_output(["ps", "-Aww", "-o", "pid=", "-o", "ppid=", "-o", "args="])
    rows = [row.split() for row in table.splitlines() if b"pnp.preview.simulator" in row]
    return {int(row[0]): int(row[1]) for row in rows}


def test_an_edit_cancels_a_simulation_and_ctrl_c_leaves_none(tmp_path):
    root = copy_game(ROOT, "chocks-away", tmp_path)

    def frozen_simulation(but=None):
        """Stopped, it cannot finish on any machine, so it ends only if it is killed."""
        ours = {pid for pid, parent in processes().items() if parent == preview.process.pid}
        for pid in ours - {but}:
            os.kill(pid, signal.SIGSTOP)
            return pid
        return None

    def catalogue():
        with preview.connect() as connection:
            connection.request("POST", "/proofs", json.dumps({"game": "chocks-away"}))
            return connection.getresponse().readline()

    with serving(root) as preview, connect(f"ws://127.0.0.1:{preview.port}/news", proxy=None):
        assert b"Windsock" in catalogue()
        first = eventually(frozen_simulation)
        edit(root / "content/chocks-away/tactical.yaml", "name: Windsock", "name: Wind Sleeve")
        eventually(lambda: b"Wind Sleeve" in catalogue())
        second = eventually(lambda: frozen_simulation(but=first))
        eventually(lambda: first not in processes())

        assert len(preview.stop().splitlines()) == 2  # its greeting, and no complaint
        assert preview.process.returncode == 0
        assert second not in processes()
