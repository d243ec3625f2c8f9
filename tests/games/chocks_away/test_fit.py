"""Each way in which a piece can fail to fit is reported where it can be mended."""

import pytest

from pnp.content import Project
from pnp.games.chocks_away import ChocksAway
from pnp.games.chocks_away.checks import fit
from tests.support import ROOT, copy_game, edit


def faults(root, *overrides):
    return list(fit.checks(ChocksAway(Project.at(root).load("chocks-away", overrides)).kit))


def test_the_shipped_pieces_fit():
    assert faults(ROOT) == []


@pytest.mark.parametrize(
    ("file", "old", "new", "said"),
    [
        ("game.yaml", "x: 190, y: 71, width: 64", "x: 190, y: 71, width: 60", "'flight-paths'"),
        ("game.yaml", "x: 412, y: 160, width: 64", "x: 412, y: 160, width: 60", "'drop-zones'"),
        (
            "game.yaml",
            "y: 3, width: 57.5, height: 11.8",
            "y: 3, width: 57.5, height: 9",
            "'planes'",
        ),
        ("game.yaml", "y: 29, width: 17", "y: 29, width: 9", "hangar-1"),
        ("game.yaml", "reputation_track: ", "reputation_track: 1", "reputation track"),
        ("game.yaml", "store_size: 3", "store_size: 6", "no room for 6 cards"),
        ("flight-paths.yaml", "spaces: ", "spaces: 1", "no room"),
    ],
)
def test_a_place_too_small_is_reported_at_its_line(tmp_path, file, old, new, said):
    copy_game(ROOT, "chocks-away", tmp_path)
    line = edit(tmp_path / "content/chocks-away" / file, old, new)
    (fault,) = faults(tmp_path)
    assert (fault.code, fault.source) == ("does-not-fit", (f"content/chocks-away/{file}", line))
    assert said in fault.message


def test_more_missions_need_more_places():
    (fault,) = faults(ROOT, "rules.missions.rookie=4")
    assert fault.code == "missing-place"
    assert "path-6, zone-6, token-6" in fault.message


@pytest.mark.parametrize("spaces", [1, 5, 6, 9])
def test_every_flight_path_has_room_for_up_to_nine_spaces(spaces):
    paths = Project.at(ROOT).load("chocks-away").components["flight-paths"].items
    longer = [f"components.flight-paths.items.{path.id}.spaces={spaces}" for path in paths]
    assert faults(ROOT, *longer) == []


def test_a_sign_with_a_place_of_its_own_must_be_over_its_tier(tmp_path):
    copy_game(ROOT, "chocks-away", tmp_path)
    place = "      unlock-legend: {x: 338, y: 37, width: 64, height: 12}\n"
    edit(tmp_path / "content/chocks-away/game.yaml", "      track: ", place + "      track: ")
    (fault,) = faults(tmp_path)
    assert (fault.severity, fault.hint) == ("warning", "Move it to x: 412.")
