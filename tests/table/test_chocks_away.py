"""Chocks Away at the table, in the middle of a game and on small screens."""

from collections import Counter
from random import Random

from playwright.sync_api import expect

from pnp.content import Project
from pnp.engine import Seating, Seeded, require_engine
from pnp.games.chocks_away.rules import actions, events
from pnp.games.chocks_away.text.names import terms
from pnp.table.match import Match, seat_players
from pnp.table.storage import Storage
from tests.support import ROOT
from tests.table.hosted import hosting, settled, sit

ENGINE = require_engine(Project.at(ROOT).load("chocks-away"))


def played_until(holds):
    """The first game in which `holds` at a choice of seat 0, which plays as the bots do."""
    for seed in range(30):
        match = Match(seat_players(ENGINE, ["human", *["heuristic"] * 3]), seed)
        state, bot, random = match.state, ENGINE.bots()["heuristic"], Random(seed)
        while match.options:
            if state.player == 0 and holds(state):
                return match
            match.choose(bot(match.options, lambda s=state: s.view(s.player, Seeded(1)), random))
    raise AssertionError("It never happened.")


def is_busy(state):
    """A plane may enter a Drop Zone, two share a space, and a Mission has cards."""
    may_enter = any(isinstance(each, actions.Enter) for each in state.actions())
    shared = any(count > 1 for each in state.pilots for count in Counter(each.flights).values())
    return may_enter and shared and any(mission.cards for mission in state.missions)


def test_missions_planes_and_choices_are_plain_to_see_at_any_size(page, tmp_path):
    match, record = played_until(is_busy), tmp_path / "game.json"
    Storage(record).save(match.record())
    state = match.state
    with hosting("chocks-away", record) as (seat,):
        settled(sit(page, seat, (1280, 720)))
        for plaque, mission in zip(
            page.locator("#summaries button").all(), state.missions[: state.unlocked], strict=True
        ):
            expect(plaque).to_contain_text(
                f"Costs {mission.terms.supplies}, pays {mission.terms.reputation}"
            )
            expect(plaque).to_contain_text(f"Wind {mission.terms.wind}+")
            for card in mission.cards:
                expect(plaque).to_contain_text(card.name)
        expect(page.locator(".label", has_text="×2").first).to_be_visible()
        page.locator("#seats .name").first.evaluate("name => name.append(' of the long name')")
        assert page.locator("#seats .who").first.evaluate(
            "who => who.scrollWidth <= who.clientWidth"
        )

        page.set_viewport_size({"width": 375, "height": 553})
        enter, wait = (
            page.get_by_role("button", name=each).first for each in ("to enter", "Wait outside")
        )
        for button in enter, wait:
            expect(button).to_be_in_viewport(ratio=1)
        box = enter.bounding_box()
        assert box["y"] + box["height"] <= wait.bounding_box()["y"]
        sizes = "all => all.map(each => parseFloat(getComputedStyle(each).fontSize))"
        assert min(page.locator("#felt :is(small, span, b):visible").evaluate_all(sizes)) >= 10

        mission = next(each for each in state.missions if each.cards)
        page.locator("#summaries button", has_text=mission.zone.name).click()
        card = page.locator("#sheet").get_by_alt_text(mission.cards[0].name)
        assert card.bounding_box()["width"] >= 140


def test_the_story_gives_a_missions_terms_again_when_a_card_is_removed():
    heard = []
    for seed in range(40):
        outcome = Seating(ENGINE, ["random"], 4).play(seed, listener=heard.append)
        if removed := next((each for each in heard if isinstance(each, events.Removed)), None):
            break
    assert f"it now {terms(removed.terms)}." in ENGINE.narrate(removed, outcome.state, None)
