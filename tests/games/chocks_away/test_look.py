"""The printed pieces can be read, told apart and translated."""

import re
from dataclasses import replace
from itertools import combinations

import numpy as np
import pytest
from PIL import ImageColor

from pnp.content import Fault, Project
from pnp.games.chocks_away import ChocksAway
from pnp.press.painter import Painter
from pnp.press.paper import PAPERS
from pnp.press.rulebook import rulebook_pages
from pnp.render import Renderer
from tests.pixels import rasterise
from tests.support import ROOT, copy_game

# Viénot, Brettel and Mollon (1999), on linear RGB.
DEUTERANOPIA = np.array([[0.2928, 0.7072, 0], [0.2928, 0.7072, 0], [-0.0223, 0.0223, 1]])
LUMINANCE = np.array([0.2126, 0.7152, 0.0722])


def renderer(*overrides, root=ROOT, **options):
    game = Project.at(root).load("chocks-away", overrides)
    return Renderer(game, ChocksAway(game), **options)


@pytest.fixture(scope="module")
def colour():
    return renderer()


@pytest.fixture(scope="module")
def low():
    return renderer(ink="low")


def faces(renderer, *names, sides=("front", "back")):
    """Every different face of the named components, or of all."""
    found = {}
    for name in names or renderer.game.components:
        component = renderer.game.components[name]
        for item in component.items:
            for side in sides if component.back else ["front"]:
                for face in range(6) if component.kind == "die" else [None]:
                    drawing = renderer.face(component, item, side, face)
                    found[drawing.key] = drawing
    return list(found.values())


def pixels(renderer, drawing, per_mm, bleed=0.0):
    """RGB from 0 to 1, on white paper."""
    rgba = np.asarray(rasterise(drawing, renderer.fonts, per_mm, bleed).convert("RGBA")) / 255
    return rgba[..., :3] * rgba[..., 3:] + 1 - rgba[..., 3:]


def linear(rgb):
    return np.where(rgb <= 0.04045, rgb / 12.92, ((rgb + 0.055) / 1.055) ** 2.4)


def test_all_text_has_a_contrast_of_four_and_a_half(colour):
    painter, weak = Painter(colour.fonts), []
    for drawing in faces(colour):
        bare = replace(drawing, svg=re.sub(r"<text .*?</text>", "", drawing.svg))
        ground = linear(pixels(colour, bare, 3)) @ LUMINANCE + 0.05
        fills = re.findall(r'<text [^>]*fill="([^"]+)"[^>]*>\s*[^<\s]', drawing.svg)
        runs = [run for run in painter.prepare(drawing).texts if run.text.strip()]
        for run, fill in zip(runs, fills, strict=True):
            x, y, width, height = (round(side * 3) for side in run.box)
            behind = ground[y : y + max(1, height), x : x + max(1, width)]
            ink = linear(np.array(ImageColor.getrgb(fill)) / 255) @ LUMINANCE + 0.05
            if np.percentile(np.maximum(behind / ink, ink / behind), 5) < 4.5:
                weak.append((drawing.source.file, run.text))
    assert weak == []


@pytest.mark.parametrize("name", ["planes", "tier-tokens", "accuracy-die", "flight-paths"])
@pytest.mark.parametrize("sight", ["grey", "deuteranopia", "low ink"])
def test_players_tiers_and_faces_differ_without_colour(colour, low, name, sight):
    source = low if sight == "low ink" else colour
    seen = []
    for drawing in faces(source, name, sides=["back"]):
        light = linear(pixels(source, drawing, 120 / drawing.width))
        light = light @ DEUTERANOPIA.T if sight == "deuteranopia" else light @ LUMINANCE[:, None]
        seen.append(light.clip(0, 1) ** (1 / 2.2))
    assert len(seen) > 1
    for a, b in combinations(seen, 2):
        assert (abs(a - b).max(axis=2) > 0.15).mean() > 0.05


def test_low_ink_is_black_on_white_and_saves_three_quarters(colour, low):
    used = {colour: 0, low: 0}
    for source in used:
        for component in source.game.components.values():
            for side in ("front", "back") if component.back else ("front",):
                face = pixels(source, source.face(component, component.items[0], side), 3)
                used[source] += (1 - face).sum() * component.total
                assert source is colour or np.ptp(face, axis=2).max() < 0.02, component.id
    assert used[low] < used[colour] / 4


def test_grounds_fill_a_print_shops_bleed():
    wide = renderer(bleed=3.2)
    for component in wide.game.components.values():
        for side in ("front", "back") if component.back else ("front",):
            image = rasterise(wide.face(component, component.items[0], side), wide.fonts, 2.5, 3.2)
            assert np.asarray(image)[1:-1, 1:-1, 3].min() > 250, component.id


def test_the_seams_miss_every_place_and_word(colour):
    board = colour.game.components["airspace"]
    texts = Painter(colour.fonts).prepare(faces(colour, "airspace")[0]).texts
    places = [box for name, box in board.places.items() if name != "store"]  # its cards lie above
    boxes = [*places, *(text.box for text in texts)]
    assert board.seams.x
    for seam in board.seams.x:
        assert not [box for box in boxes if box.x - 3 < seam < box.x + box.width + 3]


def test_no_two_cards_share_a_picture(colour):
    items = [
        item for name in ("tactical", "drop-zones") for item in colour.game.components[name].items
    ]
    pictures = {(ROOT / "templates" / item.fields["art"]).read_bytes() for item in items}
    assert len(pictures) == len(items)


def test_a_translator_can_replace_the_title():
    polish = renderer("data.logo=", "title=Strefa zrzutu")
    assert "Strefa zrzutu" in faces(polish, "airspace")[0].svg


def words(renderer, name):
    texts = Painter(renderer.fonts).prepare(faces(renderer, name, sides=["front"])[0]).texts
    return [(run.text.strip(), run.box) for run in texts]


@pytest.mark.parametrize("aid", ["reference", "airbase"])
def test_the_aids_follow_the_rules(colour, aid):
    def said(renderer):
        return " ".join(text for text, _ in words(renderer, aid))

    changed = renderer("rules.sales_per_turn=0", "rules.draw_from_store=true", "rules.store_size=2")
    assert all(each in said(colour) for each in ("Sell up to 1", "the pile.", "the Store to 3"))
    assert all(each in said(changed) for each in ("the pile or Store", "the Store to 2"))
    assert "Sell" not in said(changed)


def test_the_rulebook_teaches_no_step_that_the_rules_turn_off():
    off = "sales_per_turn", "cards_per_turn", "upgrades_per_turn", "store_size"
    made = renderer(*(f"rules.{rule}=0" for rule in off))
    painter = Painter(made.fonts)
    pages = (painter.prepare(page.drawing) for page in rulebook_pages(made, PAPERS["a4"]))
    said = " ".join(run.text.strip() for page in pages for run in page.texts)
    assert all(each in said for each in ("cannot be sold", "no upgrades", "No card is drawn"))
    assert not re.search(r"(up to|Draw|buy|Lay|Store to) 0\b", said)


@pytest.mark.parametrize("cards", [0, 2, 5])
def test_the_board_has_a_tab_for_each_card_of_the_store(colour, cards):
    def arrows(renderer):
        return faces(renderer, "airspace")[0].svg.count("l3 -4.5 3 4.5z")

    assert arrows(renderer(f"rules.store_size={cards}")) - cards == arrows(colour) - 3


def test_the_signs_stand_over_their_tiers():
    fewer = renderer("rules.missions.rookie=2")
    places = fewer.game.components["airspace"].places
    signs = [box for text, box in words(fewer, "airspace") if text.startswith("opens with")]
    for sign, path in zip(signs, (places["path-3"], places["path-4"]), strict=True):
        assert path.x < sign.x < sign.x + sign.width < path.x + path.width


def test_a_fifth_player_needs_an_airbase_and_a_reference_card():
    found = ChocksAway(Project.at(ROOT).load("chocks-away", ["players.max=5"])).checks()
    said = " ".join(each.message for each in found)
    assert "5 reference cards" in said
    assert "5 pieces of 'airbase'" in said


def test_each_airbase_has_its_players_name_and_colour(colour):
    planes, liveries = colour.game.components["planes"].items, colour.game.data["liveries"]
    for drawing, plane in zip(faces(colour, "airbase"), planes, strict=True):
        ground = np.array(ImageColor.getrgb(liveries[plane.id]["ground"])) / 255
        assert (abs(pixels(colour, drawing, 2) - ground).max(axis=2) < 0.01).mean() > 0.03
        assert plane.fields["name"] in drawing.svg


def test_a_new_card_needs_no_picture(tmp_path):
    copy_game(ROOT, "chocks-away", tmp_path)
    with (tmp_path / "content/chocks-away/tactical.yaml").open("a", encoding="utf-8") as file:
        file.write("\n- {name: Spare Wheel, cost: 12, sale: 10, effects: 'wind -1, supplies +2'}\n")
    new = renderer(root=tmp_path)
    cards = new.game.components["tactical"]
    drawing = new.face(cards, cards.items[-1])
    assert "Wheel" in drawing.svg
    assert any(part.source.file.endswith("default.svg") for part in drawing.parts.values())


def test_a_misspelt_landmark_is_reported():
    with pytest.raises(Fault, match="rivr"):
        faces(renderer("components.flight-paths.items.river-run.view=rivr"), "flight-paths")
