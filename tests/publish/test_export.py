import io
import json
import math
from urllib.parse import urlsplit
from urllib.request import url2pathname

import pypdfium2
import pytest
import resvg_py
from lxml import etree
from PIL import Image, ImageStat

from pnp.content import Project
from tests.press.painter.judge import mismatch
from tests.press.proofs import component, front, project
from tests.support import ROOT, edit, pnp, write

TEMPLATE = """<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {{ width }} {{ height }}">
<rect x="{{ -bleed }}" y="{{ -bleed }}" width="999" height="999" fill="rgb(%s)"/>
<rect width="10" height="10"/></svg>"""


def deck(root, items, size="poker", back="back"):
    """Each card has a colour of its own, and a black square at its top left."""
    component = {"kind": "card", "size": size, "front": "front.svg.j2", "items": items}
    component |= {"back": f"{back}.svg.j2"} if back else {}
    game = {"format": 1, "title": "Deck", "components": {"cards": component}}
    files = {
        "content/deck/game.yaml": json.dumps(game, indent=1),
        "templates/front.svg.j2": TEMPLATE % "{{ item.n * 3 }}, 200, 0",
        "templates/back.svg.j2": TEMPLATE % "0, 0, 200",
        "templates/own.svg.j2": TEMPLATE % "{{ item.n * 3 }}, 0, 200",
    }
    return write(root, files)


def export(project, *arguments):
    run = pnp("-C", project, "export", *arguments)
    assert run.code == 0, run.err
    return next((project / "output").glob(f"*/{arguments[0]}"))


def files(project):
    return {path: path.read_bytes() for path in project.glob("output/**/[!.]*") if path.is_file()}


def test_a_png_has_the_pixels_of_the_print(market):
    only = "--only", "stalls/noodle-cart"
    card = Image.open(export(market, "png", "--dpi", 254, *only) / "stalls-noodle-cart-front.png")
    assert (card.size, card.mode, round(card.info["dpi"][0])) == ((635, 889), "RGB", 254)

    pnp("-C", market, "pdf", "--paper", "a4", "--layout", "fronts", "--bleed", 0, *only)
    pdf = pypdfium2.PdfDocument(next(market.glob("output/*/*cards*.pdf")))
    page = pdf[0].render(scale=254 / 72).to_pil()
    tinted = Image.eval(page.convert("HSV").getchannel("S"), lambda value: 255 * (value > 40))
    left, top, _, _ = tinted.getbbox()
    assert mismatch(card, page.crop((left, top, left + 635, top + 889)).convert("RGB")) < 0.005


@pytest.mark.parametrize(
    "preset, size, pixels, bleed",
    [
        ("tgc", "poker", (825, 1125), 37.5),
        ("mpc", "poker", (822, 1122), 36),
        ("mpc", "standard", (816, 1110), 36),
        ("tgc", "standard", (825, 1125), (40.5, 43)),
        ("tgc", "bridge", (750, 1125), 37.5),
        ("tgc", "tarot", (900, 1500), 37.5),
        ("tgc", "mini", (600, 825), 37.5),
        ("mpc", "bridge", (747, 1122), 36),
        ("mpc", "tarot", (897, 1497), 36),
        ("mpc", "mini", (597, 822), 36),
    ],
)
def test_presets_give_the_shops_exact_sizes(tmp_path, preset, size, pixels, bleed):
    folder = export(deck(tmp_path, [{"n": 9}], size), "png", "--preset", preset)
    assert [Image.open(path).size for path in folder.glob("*.png")] == [pixels, pixels]
    front = Image.open(folder / "cards-1-front.png")
    assert front.getpixel((0, 0)) == (27, 200, 0)
    square = front.getchannel("G").point(lambda value: 255 * (value < 100)).getbbox()
    assert square[:2] == pytest.approx(bleed if isinstance(bleed, tuple) else (bleed, bleed), abs=1)


def test_a_landscape_card_stands_upright_for_a_shop_with_its_back_turned_the_other_way(tmp_path):
    folder = export(deck(tmp_path, [{"n": 9}], [88.9, 63.5]), "png", "--preset", "tgc")
    front, back = (Image.open(folder / f"cards-1-{side}.png") for side in ("front", "back"))
    assert front.size == back.size == (825, 1125)
    assert front.getpixel((760, 60)) == back.getpixel((60, 1060)) == (0, 0, 0)


def test_a_preset_lists_how_many_of_each_picture_to_order(tmp_path):
    folder = export(deck(tmp_path, [{"n": 1, "copies": 3}, {"n": 2}]), "png", "--preset", "mpc")
    assert (folder / "quantities.csv").read_text(encoding="utf-8-sig").splitlines() == [
        "front,back,copies,size_mm",
        "cards-1-front.png,cards-1-back.png,3,63.5 x 88.9",
        "cards-2-front.png,cards-2-back.png,1,63.5 x 88.9",
    ]


def test_a_preset_says_what_it_cannot_take(market):
    run = pnp("-C", market, "export", "png", "--preset", "tgc", "--only", "coins")
    assert (run.code, "'coins' is a token" in run.err) == (1, True)
    line = edit(market / "content/night-market/game.yaml", "poker", "euro")
    run = pnp("-C", market, "export", "png", "--preset", "tgc")
    assert run.code == 1
    assert f"game.yaml:{line}: error: The preset for The Game Crafter has no such size" in run.err
    assert not files(market)


def test_names_are_safe_distinct_and_the_same_with_only(tmp_path):
    names = ["Twin", "twin", "Twin", "../../up", "a/b", "a b", ".."]
    items = [{"name": name, "n": n} for n, name in enumerate(names)]
    items += [{"id": id, "n": 20 + n} for n, id in enumerate(["X", "x", "x.", "../x"])]
    project = deck(tmp_path, items, back=None)
    folder = export(project, "svg")
    whole = files(project)
    assert {path.parent for path in whole} == {folder}
    assert len({path.name.casefold() for path in whole}) == len(set(whole.values())) == len(items)
    export(project, "svg", "--only", "cards/x")
    assert files(project) == whole


def test_an_svg_stands_alone_at_its_true_size(market):
    name = "stalls-crepes-tea-front"
    only = "--only", "stalls/crepes-tea", "--bleed", 3
    text = (export(market, "svg", *only) / f"{name}.svg").read_text(encoding="utf-8")
    root = etree.fromstring(text)
    assert (root.get("width"), root.get("height")) == ("69.5mm", "94.9mm")
    alone = resvg_py.svg_to_bytes(text, skip_system_fonts=True, dpi=254)
    printed = Image.open(export(market, "png", "--dpi", 254, *only) / f"{name}.png")
    assert mismatch(Image.open(io.BytesIO(alone)).convert("RGB"), printed) < 0.002


def picture(url):
    return Image.open(url2pathname(urlsplit(url).path))


def objects(folder):
    return json.loads(next(folder.glob("*.json")).read_text(encoding="utf-8"))["ObjectStates"]


def cut(sheet, url, slot):
    """The colours at two far corners of a slot, which tell that nothing lies between slots."""
    whole = picture(sheet[url])
    assert (whole.mode, max(whole.size) <= 4096) == ("RGB", True)
    assert whole.width % sheet["NumWidth"] == whole.height % sheet["NumHeight"] == 0
    width, height = whole.width // sheet["NumWidth"], whole.height // sheet["NumHeight"]
    x, y = slot % sheet["NumWidth"] * width, slot // sheet["NumWidth"] * height
    return whole.getpixel((x, y)), whole.getpixel((x + width - 1, y + height - 1))


def test_each_card_id_of_a_deck_of_75_cuts_out_its_own_card(tmp_path):
    items = [{"name": f"Card {n}", "n": n, "copies": 1 + (n == 72)} for n in range(75)]
    (stack,) = objects(export(deck(tmp_path, items, back="own"), "tts", "--dpi", 12))
    cards = stack["ContainedObjects"]
    assert (stack["Name"], stack["Transform"]["rotZ"]) == ("DeckCustom", 180)
    assert stack["DeckIDs"] == [card["CardID"] for card in cards]
    assert (len(cards), len(set(stack["DeckIDs"]))) == (76, 75)
    for card in cards:
        key, slot = divmod(card["CardID"], 100)
        sheet, red = stack["CustomDeck"][str(key)], 3 * int(card["Nickname"].split()[1])
        assert sheet["NumWidth"] <= 10 and sheet["NumHeight"] <= 7
        assert sheet["BackIsHidden"] and sheet["UniqueBack"]
        assert cut(sheet, "FaceURL", slot) == ((0, 0, 0), (red, 200, 0))
        assert cut(sheet, "BackURL", slot) == ((0, 0, 0), (red, 0, 200))


def test_a_sheet_stays_within_4096_pixels(tmp_path):
    (stack,) = objects(export(deck(tmp_path, [{"n": 1}, {"n": 2}], [20, 400]), "tts"))
    (sheet,) = stack["CustomDeck"].values()
    assert cut(sheet, "FaceURL", 1)[1] == (6, 200, 0)
    assert not sheet["UniqueBack"]


def test_a_lone_card_is_no_deck_and_a_base_url_replaces_the_folder(tmp_path):
    project = deck(tmp_path, [{"n": 1}], back=None)
    folder = export(project, "tts", "--dpi", 20, "--base-url", "https://example.org/art/")
    (card,) = objects(folder)
    (sheet,) = card["CustomDeck"].values()
    assert (card["Name"], sheet["NumWidth"], sheet["NumHeight"]) == ("CardCustom", 1, 1)
    urls = {f"https://example.org/art/{path.name}" for path in folder.glob("deck-*.png")}
    assert urls == {sheet["FaceURL"], sheet["BackURL"]}


@pytest.mark.parametrize("game", Project.at(ROOT).load_all(()), ids=lambda game: game.id)
def test_the_saved_object_lays_out_every_piece_apart(tmp_path, game):
    assert pnp("export", "tts", game.id, "--dpi", 15, "--out", tmp_path).code == 0
    placed = objects(tmp_path / game.id / "tts")
    members = [member for each in placed for member in each.get("ContainedObjects", [each])]
    pieces = sum(each.total for each in game.components.values() if each.kind != "box")
    assert len(members) == pieces
    assert len({each["GUID"] for each in members}) == len(members)

    footprints = {}
    for each in (each for each in placed if each["Name"] == "Custom_Tile"):
        at, image = each["Transform"], picture(each["CustomImage"]["ImageURL"])
        footprints[at["posX"], at["posZ"]] = at["scaleZ"] * image.width / image.height, at["scaleZ"]
    for (x, z), (across, deep) in footprints.items():
        for (x2, z2), (across2, deep2) in footprints.items():
            apart = abs(x - x2) > across + across2 or abs(z - z2) > deep + deep2
            assert apart or (x, z) == (x2, z2)


def test_a_failed_export_leaves_the_earlier_files(tmp_path):
    project = deck(tmp_path, [{"n": 1}, {"n": 2}])
    folder = export(project, "svg")
    (folder / "cards-2-back.svg").unlink()
    (folder / "cards-2-back.svg").mkdir()
    before = files(project)
    run = pnp("-C", project, "export", "svg", "--bleed", 3)
    assert (run.code, "cannot-write" in run.err, files(project)) == (1, True, before)


def test_a_picture_over_100_megapixels_is_refused(market):
    run = pnp("-C", market, "export", "png", "--dpi", 2000)
    assert (run.code, files(market)) == (1, {})
    assert "'street' would be 28346 × 9449 pixels" in run.err
    assert "--dpi 1220 or less" in run.err


@pytest.mark.parametrize(
    "arguments",
    [
        "jpg",
        "svg --dpi 9",
        "png --dpi 0",
        "png --bleed nan",
        "png --preset tgc --bleed 2",
        "tts --preset mpc",
        "tts --base-url art",
        "png --only stals",
    ],
)
def test_options_that_make_no_sense_exit_2(market, arguments):
    assert pnp("-C", market, "export", *arguments.split()).code == 2


@pytest.mark.parametrize(("shape", "share"), [("circle", math.pi / 4), ("hex", 0.75)])
def test_a_shaped_piece_is_clear_beyond_its_outline(tmp_path, shape, share):
    project(tmp_path, {"bits": component("token", [40, 30], [1], shape=shape)})
    [file] = export(tmp_path, "png", "--dpi", 127).iterdir()
    [vector] = export(tmp_path, "svg").iterdir()
    drawn = resvg_py.svg_to_bytes(vector.read_text(encoding="utf-8"), dpi=127)
    for image in Image.open(file), Image.open(io.BytesIO(drawn)):
        assert image.getpixel((100, 75)) == (*front(1), 255)
        assert ImageStat.Stat(image.getchannel("A")).mean[0] / 255 == pytest.approx(share, abs=0.01)
    [file] = export(tmp_path, "png", "--dpi", 127, "--bleed", 2).iterdir()
    assert [Image.open(file).getpixel(at)[3] for at in ((110, 2), (3, 3))] == [255, 0]


def test_a_box_exports_each_panel_at_its_own_size(tmp_path):
    box = {"kind": "box", "holds": "deck", "front": "front.svg.j2", "defaults": {"n": 2}}
    project(tmp_path, {"deck": component("card", [58, 88], [1], copies=60), "box": box})
    folder = export(tmp_path, "png", "--dpi", 127, "--only", "box")
    sizes = {path.stem.rpartition("-")[2]: Image.open(path).size for path in folder.iterdir()}
    assert sizes == {
        **dict.fromkeys(["front", "back"], (300, 450)),
        **dict.fromkeys(["left", "right"], (100, 450)),
        **dict.fromkeys(["top", "bottom"], (300, 100)),
    }
