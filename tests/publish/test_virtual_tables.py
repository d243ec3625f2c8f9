"""VirtualTabletop's file, and what Tabletop Simulator needs besides its sheets."""

import io
import json
import zlib
from itertools import combinations
from zipfile import ZipFile

import pytest
from numpy.random import default_rng
from PIL import Image

from tests.publish.test_export import TEMPLATE, deck, export, objects, picture
from tests.support import edit, pnp, write


def opened(folder):
    (file,) = folder.glob("*.vtt")
    archive = ZipFile(file)

    def asset(address):
        data = archive.read(address[1:])
        checksum = (zlib.crc32(data) + 2**31) % 2**32 - 2**31
        assert address == f"/assets/{checksum}_{len(data)}"
        return Image.open(io.BytesIO(data))

    return json.loads(archive.read("0.json")), asset


def test_each_copy_of_a_card_has_its_own_face_and_back(tmp_path):
    items = [{"n": n, "copies": n} for n in (1, 2, 3)]
    state, asset = opened(export(deck(tmp_path, items, back="own"), "vtt", "--dpi", 20))
    meta = state.pop("_meta")
    assert (meta["version"], meta["info"]["name"]) == (16, "Deck")
    assert asset(meta["info"]["image"]).getpixel((300, 300)) == (3, 200, 0)
    colours = []
    for card in (each for each in state.values() if each["type"] == "card"):
        sides = state[card["deck"]]["cardTypes"][card["cardType"]]
        colours.append([asset(sides[side]).getpixel((30, 30)) for side in ("face", "back")])
        assert (state[card["parent"]]["type"], card["activeFace"]) == ("pile", 0)
    assert colours == [[(3 * n, 200, 0), (3 * n, 0, 200)] for n in (1, 2, 2, 3, 3, 3)]
    assert state["hand"]["childrenPerOwner"]


def test_a_deck_is_dealt_to_the_seats_and_recalled_and_a_long_hand_fits(tmp_path):
    state, _ = opened(export(deck(tmp_path, [{"n": 1, "copies": 52}]), "vtt", "--dpi", 10))
    del state["_meta"]
    (stack,) = (each for each in state.values() if each["type"] == "deck")
    seats = [id for id, each in state.items() if each["type"] == "seat"]
    routines = {each["text"]: each["clickRoutine"] for each in state.values() if "text" in each}
    assert routines["Deal"] == [{"func": "MOVE", "from": stack["parent"], "to": seats, "count": 1}]
    assert routines["Recall"][0] == {"func": "RECALL", "holder": stack["parent"]}
    (hand,) = (state[id] for id in {state[seat]["hand"] for seat in seats})
    assert 0 < 39 * hand["stackOffsetX"] <= hand["width"] - stack["cardDefaults"]["width"] - 4


def simulated(root, **component):
    """The objects of a game of one component, with a black square at each face's top left."""
    component = {"front": "front.svg.j2", "items": [{"n": 1}]} | component
    game = {"format": 1, "title": "One", "components": {"piece": component}}
    colour = "{{ face * 40 if face is defined else 0 }}, 200, 0"
    files = {"content/one/game.yaml": json.dumps(game), "templates/front.svg.j2": TEMPLATE % colour}
    return objects(export(write(root, files), "tts", "--dpi", 25))


def test_a_die_has_each_face_in_its_cell(tmp_path):
    (die,) = simulated(tmp_path, kind="die", size=[30, 30], items=[{"faces": [1, 2, 3, 4, 5, 6]}])
    assert (die["Name"], die["CustomImage"]["CustomDice"]) == ("Custom_Dice", {"Type": 1})
    sheet = picture(die["CustomImage"]["ImageURL"])
    cells = [sheet.getpixel((x, y))[0] // 40 for y in (50, 80) for x in (20, 50, 80)]
    assert (sheet.size, cells) == ((90, 90), [2, 4, 5, 1, 3, 6])


def test_a_standee_stands(tmp_path):
    (standee,) = simulated(tmp_path, kind="standee", size=[20, 40])
    assert standee["Name"] == "Figurine_Custom"
    assert picture(standee["CustomImage"]["ImageSecondaryURL"]).size == (20, 39)


@pytest.mark.parametrize(
    ("size", "turn", "corner"), [([60, 52], 180, (3, 3)), ([52, 60], 270, (3, 47))]
)
def test_a_hex_s_picture_is_flat_topped_and_it_lies_upright(tmp_path, size, turn, corner):
    (tile,) = simulated(tmp_path, kind="token", shape="hex", size=size)
    front = picture(tile["CustomImage"]["ImageURL"])
    assert (front.size, front.getpixel(corner)) == ((59, 51), (0, 0, 0))
    assert tile["Transform"]["rotY"] == turn


def test_a_whole_game_lies_on_the_table_with_nothing_covered(tmp_path):
    assert pnp("export", "vtt", "chocks-away", "--dpi", 10, "--out", tmp_path).code == 0
    state, asset = opened(tmp_path / "chocks-away/vtt")
    assert state.pop("_meta")["info"]["players"] == "2-4"
    (game,) = json.loads(pnp("list", "chocks-away", "--format", "json").out)["games"]
    pieces = [each for each in state.values() if each.get("type") in (None, "card", "dice")]
    assert len(pieces) == sum(c["total"] for c in game["components"] if c["kind"] != "box")
    for die in (each for each in pieces if each.get("type") == "dice"):
        assert len([asset(face["image"]) for face in die["faces"]]) == 6 and die["movable"]
    assert all(each.get("parent", id) in state and each["id"] == id for id, each in state.items())

    loose = [each for each in state.values() if "parent" not in each]
    boxes = {(w["x"], w["y"], w["x"] + w["width"], w["y"] + w["height"]) for w in loose}
    assert all(min(box) >= 0 and box[2] <= 1600 and box[3] <= 1000 for box in boxes)
    for a, b in combinations(boxes, 2):
        assert a[2] <= b[0] or b[2] <= a[0] or a[3] <= b[1] or b[3] <= a[1]


@pytest.mark.parametrize(("shape", "tile"), [("hex", 1), ("circle", 2)])
def test_a_token_keeps_its_shape(market, shape, tile):
    edit(
        market / "content/night-market/game.yaml", "kind: token", f"kind: token\n    shape: {shape}"
    )
    state, asset = opened(export(market, "vtt", "--only", "coins"))
    coin = asset(next(each["image"] for each in state.values() if "image" in each))
    assert [coin.getpixel(at)[3] for at in ((2, 2), (coin.width // 2,) * 2)] == [0, 255]
    coins = objects(export(market, "tts", "--only", "coins"))
    assert {each["CustomImage"]["CustomTile"]["Type"] for each in coins} == {tile}


def test_a_local_address_is_raw_and_a_changed_picture_has_a_new_one(tmp_path):
    def addresses(n):
        folder = export(deck(tmp_path / "My Games", [{"n": n}]), "tts", "--dpi", 20)
        assert Image.open(folder / "deck.png").size == (256, 256)
        (card,) = objects(folder)
        assert card["Hands"] and card["HideWhenFaceDown"]
        (sheet,) = card["CustomDeck"].values()
        return sheet["FaceURL"], sheet["BackURL"]

    (face, back), (new_face, new_back) = addresses(1), addresses(2)
    assert "/My Games/" in face
    assert face != new_face and back == new_back


def test_a_sheet_of_photographs_is_small(tmp_path):
    project = deck(tmp_path, [{"n": 1}])
    noise = Image.fromarray(default_rng(1).integers(0, 255, (90, 64, 3), "uint8"))
    noise.resize((640, 900), Image.Resampling.BICUBIC).save(project / "templates/photo.jpg")
    photo = '<svg xmlns="http://www.w3.org/2000/svg">{{ art("photo.jpg", 0, 0, 63, 88) }}</svg>'
    write(project, {"templates/front.svg.j2": photo})
    (sheet,) = export(project, "tts").glob("*-front-*")
    Image.open(sheet).save(lossless := io.BytesIO(), "PNG")
    assert sheet.suffix == ".jpg" and sheet.stat().st_size < len(lossless.getvalue()) / 3


def test_a_game_with_nothing_to_print_has_an_empty_table(tmp_path):
    assert objects(export(deck(tmp_path, [{"n": 1, "copies": 0}]), "tts")) == []
