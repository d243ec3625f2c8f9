"""VirtualTabletop's file, and what Tabletop Simulator needs besides its sheets."""

import io
import json
import zlib
from itertools import combinations
from zipfile import ZipFile

import pytest
from numpy.random import default_rng
from PIL import Image

from tests.publish.test_export import deck, export, objects
from tests.support import edit, pnp, write


def opened(folder):
    (file,) = folder.glob("*.vtt")
    archive = ZipFile(file)

    def picture(address):
        data = archive.read(address[1:])
        checksum = (zlib.crc32(data) + 2**31) % 2**32 - 2**31
        assert address == f"/assets/{checksum}_{len(data)}"
        return Image.open(io.BytesIO(data))

    return json.loads(archive.read("0.json")), picture


def test_each_copy_of_a_card_has_its_own_face_and_back(tmp_path):
    items = [{"n": n, "copies": n} for n in (1, 2, 3)]
    state, picture = opened(export(deck(tmp_path, items, back="own"), "vtt", "--dpi", 20))
    assert state.pop("_meta") == {"version": 16, "info": {"name": "Deck"}}
    colours = []
    for card in (each for each in state.values() if each["type"] == "card"):
        sides = state[card["deck"]]["cardTypes"][card["cardType"]]
        colours.append([picture(sides[side]).getpixel((30, 30)) for side in ("face", "back")])
        assert (state[card["parent"]]["type"], card["activeFace"]) == ("pile", 0)
    assert colours == [[(3 * n, 200, 0), (3 * n, 0, 200)] for n in (1, 2, 2, 3, 3, 3)]
    assert state["hand"]["childrenPerOwner"]


def test_a_whole_game_lies_on_the_table_with_nothing_covered(tmp_path):
    assert pnp("export", "vtt", "chocks-away", "--dpi", 10, "--out", tmp_path).code == 0
    state, picture = opened(tmp_path / "chocks-away/vtt")
    del state["_meta"]
    (game,) = json.loads(pnp("list", "chocks-away", "--format", "json").out)["games"]
    pieces = [each for each in state.values() if each.get("type") in (None, "card", "dice")]
    assert len(pieces) == sum(c["total"] for c in game["components"] if c["kind"] != "box")
    for die in (each for each in pieces if each.get("type") == "dice"):
        assert len([picture(face["image"]) for face in die["faces"]]) == 6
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
    state, picture = opened(export(market, "vtt", "--only", "coins"))
    coin = picture(next(each["image"] for each in state.values() if "image" in each))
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
