"""Choices made by clicking, in a real browser."""

import json
import os
import re
import signal
import subprocess

import pytest
from playwright.sync_api import expect

from tests.support import ROOT, pnp
from tests.table.firefox import firefox
from tests.table.hosted import PARLOUR, hosting, play_out, settled, sit


def actions(record):
    return json.loads(record.read_bytes())["actions"]


def pick(page, card):
    card.click()
    page.locator("#options .confirm").click()
    settled(page)


def test_twins_picks_piles_and_a_guest_who_sees_the_result(page, browser, tmp_path):
    record, guest = tmp_path / "game.json", browser.new_page()
    with hosting("parlour", record, "--bots", "human,guest", links=2, cwd=PARLOUR) as seats:
        settled(sit(page, seats[0]))
        roses = page.locator("#world .piece", has=page.get_by_alt_text("Rose"))
        expect(roses).to_contain_class(["target"] * 2)
        pick(page, roses.last)
        expect(page.locator("#prompt")).to_contain_text("Picked: Rose. Pick 2 more")
        expect(page.locator("#world .picked")).to_have_count(1)
        for name in "Fern", "Moss":
            page.get_by_role("button", name=f"Bury {name}").click()

        settled(sit(guest, seats[1]))
        pick(guest, guest.locator("#hand .piece").first)
        guest.locator("#seats button").last.click()
        expect(guest.locator("#sheet .piece")).to_have_count(2)
        guest.keyboard.press("Escape")
        guest.locator("#world .piece.target").click()  # the heap, in which the rest are buried
        expect(guest.locator("#sheet .target")).to_have_count(3)
        guest.locator("#sheet").get_by_alt_text("Fern").click()
        guest.get_by_role("button", name="Dig up Fern").click()

        page.get_by_role("button", name="Keep").first.click()
        page.get_by_role("button", name="Play again").click()
        join = guest.get_by_role("button", name="Join the host’s new game")
        expect(join).to_be_visible()
        expect(guest.locator("#whose")).to_have_text("Player 1 wins.")
        join.click()
        expect(guest.locator("#whose")).to_have_text("Waiting for Player 1…")
        expect(guest.locator("#log li").first).to_have_text("Last game: Player 1 wins.")
    guest.close()


def test_a_tile_is_seen_in_place_and_turned_before_it_is_laid(page, tmp_path):
    record, options = tmp_path / "game.json", ("--bots", "human,random", "--seed", 5)
    with hosting("parterre", record, *options, cwd=ROOT / "examples") as (seat,):
        settled(sit(page, seat))
        clicks = [each["clicks"] for each in seat.news()["question"]["options"]]
        piece, space = (
            page.locator(f'[data-keys="{keys[-1]}"]') for keys in max(clicks, key=clicks.count)
        )
        tile, box = page.locator("#preview .piece"), space.bounding_box()
        piece.click()
        labels = page.locator("#options button").all_inner_texts()
        assert labels and all(re.fullmatch(r"Lay .+ on -?\d,-?\d…", each) for each in labels)
        space.click()
        turns = [tile.evaluate("tile => tile.style.rotate")]
        page.locator(".area.chosen").click()
        turns.append(tile.evaluate("tile => tile.style.rotate"))
        assert tile.bounding_box() == pytest.approx(box, abs=0.1 * box["width"])
        assert turns[0] != turns[1] and not actions(record)

        page.locator("#options .confirm").click()
        settled(page)
        assert actions(record)[0].split()[-1] == (turns[1].removesuffix("deg") or "0")


def test_neither_a_thinking_bot_nor_six_more_tabs_hold_up_a_page(browser, tmp_path):
    record, context = tmp_path / "game.json", browser.new_context()
    with hosting("parlour", record, "--bots", "human,random", cwd=PARLOUR) as (seat,):
        *_, page = [sit(context.new_page(), seat, (400, 300)) for _ in range(7)]
        workers = subprocess.check_output(["pgrep", "-P", str(seat.pid)]).split()
        for worker in workers:
            os.kill(int(worker), signal.SIGSTOP)  # so the bot thinks for as long as we like
        while settled(page) == "asking":
            page.locator("#options button").first.press("Enter")
        page.reload()
        expect(page.locator("#whose")).to_have_text("Waiting for Player 2…")
        for worker in workers:
            os.kill(int(worker), signal.SIGCONT)
        expect(page.locator("#whose")).to_have_text("Your turn, Player 1")
    context.close()


def test_a_game_is_played_in_firefox(tmp_path):
    record, options = tmp_path / "game.json", ("--seed", 2, "--set", "rules.logos_to_win=3")
    with hosting("drop-off", record, *options) as (seat,), firefox(tmp_path / "profile") as tab:
        tab.goto(seat.address)
        tab.evaluate("() => { pace.value = 0; pace.onchange(); }")
        assert "table" in play_out(tab)
        assert "win" in tab.evaluate("() => whose.textContent")
        assert tab.evaluate("() => Promise.all([...document.images].map(each => each.decode()))")
    assert json.loads(record.read_bytes())["finish"]["winners"]
    assert pnp("replay", record).code == 0
