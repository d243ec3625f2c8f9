"""Whole games in a real browser."""

import json
import re

import pytest
from playwright.sync_api import expect

from pnp.content.faces import faces
from pnp.engine import Seeded
from pnp.engine.replay import replay
from pnp.render import Renderer
from pnp.table.art import Art
from pnp.table.frames import Framer
from tests.engine.conftest import pig  # noqa: F401
from tests.preview.served import eventually
from tests.support import ROOT, edit, pnp
from tests.table.hosted import click_something, hosting, play_out, settled, sit

HOSTILE = '<b>&"{{ 7*7 }}</script><img src=x>'
PHONE = 390, 720


def finished(page, record, cwd=ROOT):
    """The page names the winner that the record has, and the record replays."""
    finish = json.loads(record.read_bytes())["finish"]
    winner = page.locator("#seats .name").nth(finish["winners"][0]).inner_text()
    expect(page.locator("#whose")).to_contain_text(winner)
    return pnp("replay", record, cwd=cwd).code == 0


@pytest.mark.parametrize("page", [{"has_touch": True}], indirect=True, ids=["touch"])
def test_drop_off_is_played_on_a_phone_and_names_stay_text(page, tmp_path):
    record, name = tmp_path / "game.json", f"components.logos.items.usps.name='{HOSTILE}'"
    options = "--seed", 2, "--set", name, "--set", "rules.logos_to_win=4"
    with hosting("drop-off", record, *options) as (seat,):
        place = sit(page, seat, PHONE).locator(".place").first
        place.tap()  # which says what it means, and does nothing yet
        expect(page.locator("#options button")).to_have_count(1)
        assert json.loads(record.read_bytes())["actions"] == []
        place.tap()
        eventually(lambda: json.loads(record.read_bytes())["actions"])
        assert "table" in play_out(page)
        assert finished(page, record)
        assert HOSTILE in page.locator("#seats .name").all_text_contents()
        expect(page.locator("#log")).to_contain_text(HOSTILE)
        assert page.evaluate("document.documentElement.scrollWidth") == PHONE[0]
    pnp("replay", record, "--html", tmp_path / "game.html")
    page.goto((tmp_path / "game.html").as_uri())
    expect(page.locator("#log")).to_contain_text(HOSTILE)
    expect(page.locator("#log b, #seats b, [src=x]")).to_have_count(0)


def test_the_starter_is_played_and_no_card_goes_by_unseen(page, tmp_path):
    pnp("new", "party", cwd=tmp_path)
    project, record = tmp_path / "party", tmp_path / "game.json"
    with hosting("party", record, "--seed", 1, "--bots", "human,random", cwd=project) as (seat,):
        play_out(sit(page, seat))
        assert finished(page, record, project)
        page.get_by_role("button", name="Rules").click()
        page.locator("#book img").first.evaluate("image => image.decode()")

    # A Cloud ends its turn and is shuffled away, all between two choices.
    pnp("replay", record, "--html", "game.html", cwd=project)
    page.goto((project / "game.html").as_uri())
    page.get_by_text("Clouds!").first.click()
    expect(page.locator("#world").get_by_alt_text("Cloud").first).to_be_visible()


def test_chocks_away_is_played_and_nothing_hidden_reaches_the_browser(page, tmp_path):
    record, news, addresses = tmp_path / "game.json", [], []
    page.on("websocket", lambda socket: socket.on("framereceived", lambda text: news.append(text)))
    page.on("response", lambda response: addresses.append((response.url, response.status)))
    with hosting("chocks-away", record, "--seed", 3) as (seat,):
        assert "table" in play_out(sit(page, seat))
        assert finished(page, record)
    _, engine, steps, _ = replay(record, ROOT)

    # Besides the news it got only the page's own files, empty answers, and pictures in the news.
    for address, status in addresses:
        name = address.removeprefix(seat.address)
        if picture := re.fullmatch(r"pictures/(\w+)\.svg", name):
            assert any(picture[1] in message for message in news)
        else:
            assert re.fullmatch(r"|\w+\.(js|css|ttf|svg)", name) or status == 204

    # No card is named or shown before the turn in which this seat could first see it.
    first_seen = {}
    for _, state in steps:
        cards = [*state.pilots[0].hand, *state.store, *state.discards]
        cards += (card for pilot in state.pilots for card in pilot.lasting)
        cards += (c for m in state.missions if m.open for c in (m.path, m.zone, *m.cards))
        first_seen = {card.id: state.turn for card in cards} | first_seen
    renderer, secrets = Renderer(engine.game, engine, bleed=0), {}
    for component in map(engine.game.components.get, ("tactical", "flight-paths", "drop-zones")):
        for item in component.items:
            front = renderer.face(*faces(component, item)[0]).key
            secrets[item.id] = item.fields["name"], front, f'"{item.id}"'
    frames = []
    for message in news:
        parsed = json.loads(message)
        frames += filter(None, (each["frame"] for each in parsed["steps"]))
        told = {id for id, signs in secrets.items() if any(sign in message for sign in signs)}
        assert not {id for id in told if first_seen.get(id, 10**6) > frames[-1]["turn"]}
    assert len(secrets) - len(first_seen) > 5  # so there was something to find

    # And each frame is the one that another deal of the hidden cards would have given.
    framer = Framer(engine, Art(engine), ["human", "heuristic"])
    redealt = {json.dumps(framer.frame(state.view(0, Seeded(1)), 0)) for _, state in steps}
    assert len(frames) > 50 and set(map(json.dumps, frames)) <= redealt


def test_two_browsers_play_through_a_reload_and_a_restart(page, browser, tmp_path):
    record, guest = tmp_path / "game.json", browser.new_page()
    pages = [page, guest]
    options = "--bots", "human,guest", "--seed", 2, "--set", "rules.logos_to_win=4"

    def play(choices):
        """The first page is the one that clicked last, so its news is not stale."""
        for _ in range(choices):
            if settled(pages[0]) == "waiting":
                pages.reverse()
            if not click_something(pages[0], 0):
                return

    with hosting("drop-off", record, *options, links=2) as seats:
        for each, seat in zip(pages, seats, strict=True):
            sit(each, seat)
        play(2)
        settled(pages[0])
        pages[1].reload()
        eventually(lambda: len({each.locator("#log").text_content() for each in pages}) == 1)
        play(1)
        settled(pages[0])
    expect(page.locator("#warning")).to_contain_text("Not connected")
    with hosting("drop-off", record, *options, links=2) as again:
        assert [each.address for each in again] == [each.address for each in seats]
        for each in pages:
            expect(each.locator("#warning")).to_be_empty()
        play(1000)
        assert finished(page, record) and finished(guest, record)
    assert "Resuming" in again[0].stderr
    guest.close()


def test_a_released_engine_gets_text_and_buttons_and_its_scene_stays_hidden(page, pig, monkeypatch):  # noqa: F811
    scene = "def scene(self):\n        from pnp.content.scene import Piece, Scene\n"
    scene += "        return Scene((Piece('die'),))\n\n    def scores"
    edit(pig / "pig/pig.py", "def scores", scene)
    monkeypatch.setenv("PYTHONPATH", f"{pig / 'pig'}:{ROOT}")
    record = pig / "game.json"
    with hosting("pig", record, "--seed", 1, "--set", "rules.goal=8", cwd=pig) as (seat,):
        sit(page, seat)
        expect(page.locator("#text")).to_contain_text("At stake")
        expect(page.locator("#options button").first).to_have_text("Roll")
        page.keyboard.press("Shift")
        page.locator("#options button").first.focus()
        while settled(page) == "asking":
            page.keyboard.press("Enter")
        assert finished(page, record, pig)
        expect(page.locator(".piece")).to_have_count(0)


@pytest.fixture
def first_turn(page, tmp_path):
    options = "--seed", 3, "--set", "rules.upgrades_per_turn=0"  # so that the cards come first
    options += "--set", "rules.sales_per_turn=2"
    with hosting("chocks-away", tmp_path / "game.json", *options) as (seat,):
        yield sit(page, seat), tmp_path / "game.json"


def test_a_card_is_read_before_it_is_played_and_can_be_taken_back(first_turn):
    page, record = first_turn
    hand = page.locator("#hand .piece")
    hand.first.click()
    name = page.locator("#chosen img").get_attribute("alt")
    assert all(name in label for label in page.locator("#options button").all_text_contents())
    assert json.loads(record.read_bytes())["actions"] == []
    page.get_by_role("button", name=f"Sell {name}").dblclick(delay=150)
    expect(hand).to_have_count(2)
    assert len(json.loads(record.read_bytes())["actions"]) == 1
    hand.first.click()
    page.get_by_role("button", name="Sell").click()
    expect(hand).to_have_count(1)
    page.get_by_role("button", name="Undo").dblclick(delay=300)
    expect(hand).to_have_count(2)
    assert len(json.loads(record.read_bytes())["actions"]) == 1
    page.get_by_role("button", name="Undo").click()
    expect(hand).to_have_count(3)
    expect(page.get_by_role("button", name="Undo")).to_be_disabled()

    page.get_by_role("button", name="…").first.press("Enter")  # the keyboard picks a card up too
    expect(page.locator("#chosen img")).to_be_visible()
    expect(page.locator("#options button").first).to_be_focused()
    page.keyboard.press("Escape")
    page.locator("#world button.card:not(.target)").first.click()
    expect(page.locator("#loupe img")).to_be_visible()

    # At a person's pace the bot's moves are shown one at a time, and can be skipped.
    page.keyboard.press("Escape")
    page.clock.pause_at(page.evaluate("Date.now()") / 1000 + 60)
    page.get_by_label("Pace").select_option("1")
    for label in "Go on to the Air Phase", "End your turn":
        page.get_by_role("button", name=label).click()
    expect(page.locator("#whose")).to_have_text("Floatplane is playing…")
    expect(page.locator("#log")).not_to_contain_text("Round 2")
    page.get_by_role("button", name="Skip ahead").click()
    expect(page.locator("#log")).to_contain_text("Round 2")
