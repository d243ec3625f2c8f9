"""After a save, the preview draws what the save touched, and shows what a fresh start would."""

import gc
import os
import weakref
from random import Random
from threading import Event

import pytest

from pnp.content import Project
from pnp.content.faces import faces
from pnp.preview.proofs import Proofer
from pnp.render import Renderer
from tests.publish.art import WHOLE, deck, photo, saved, template
from tests.support import edit, write

BODY = WHOLE + "{% include 'title.j2' %}"
TITLE = "{{ text(item.name, 2, 2, 21, 9) }}"
CARDS = "content/art/cards.csv"


@pytest.fixture
def root(tmp_path):
    pictures = {f"{n}.png": saved(photo(160, n), "PNG") for n in range(3)}
    pictures["3.svg"] = template('<image href="0.png" width="9" height="9"/>')
    pictures["twin.png"] = pictures["1.png"]
    write(deck(tmp_path, pictures, BODY), {"templates/title.j2": TITLE})
    for path in tmp_path.rglob("*"):
        os.utime(path, (0, 0))
    return tmp_path


def look(root, earlier=None):
    game = Project.at(root).load("art")
    proofer, cards = Proofer(game, None, "colour", Event(), earlier), game.components["cards"]
    sides = [face for item in cards.items for face in faces(cards, item)]
    seen = [
        ([p.key for p in proofer.draw(f)[0]], proofer.draw(f)[1], proofer.flaws(f)) for f in sides
    ]
    return proofer, seen, weakref.ref(game)


def repaint(root, name, side=160):
    write(root, {f"templates/{name}": saved(photo(side, 9), "PNG")})


SAVES = {
    "nothing": (lambda root: None, []),
    "a card": (lambda root: edit(root / CARDS, "Card 1", "Owl"), ["Owl"]),
    "a picture": (lambda root: repaint(root, "2.png"), ["Card 2"]),
    "a linked picture": (lambda root: repaint(root, "0.png", 50), ["Card 0", "Card 3"]),
    "one of two equal pictures": (lambda root: repaint(root, "twin.png"), ["Card 1", "Card 4"]),
    "a deleted picture": (lambda root: (root / "templates/2.png").unlink(), ["Card 2"]),
    "an included template": (lambda root: edit(root / "templates/title.j2", "2, 2", "0, 0"), None),
    "the game": (lambda root: edit(root / "content/art/game.yaml", "Art", "Arts"), None),
}


@pytest.mark.parametrize("save", SAVES)
def test_only_what_a_save_touched_is_drawn_again(root, save, monkeypatch):
    def draw(renderer, face):
        drawn.append(face.item.fields["name"])
        return real(renderer, face)

    first, _, _ = look(root)
    second, _, _ = look(root, first)  # what was taken over is handed on
    change, touched = SAVES[save]
    change(root)
    fresh = look(root)[1]
    real, drawn = Renderer._draw_face, []
    monkeypatch.setattr(Renderer, "_draw_face", draw)
    assert look(root, second)[1] == fresh
    assert drawn == (touched if touched is not None else [f"Card {n}" for n in range(5)])


def test_a_card_that_shows_another_follows_it(root):
    edit(root / "templates/title.j2", "item.name", "component.items[0].name")
    first, _, _ = look(root)
    edit(root / CARDS, "Card 0", "Owl")
    assert look(root, first)[1] == look(root)[1]


def test_old_games_are_let_go(root):
    random, proofer, games = Random(1), None, []
    for number in range(10):
        edit(root / CARDS, f"Card {number % 5}", f"Card {number % 5}!")
        write(root, {"templates/2.png": saved(photo(160, random.random()), "PNG")})
        proofer, _, game = look(root, proofer)
        games.append(game)
    gc.collect()
    assert [game() is not None for game in games] == 9 * [False] + [True]


def test_the_browser_is_sent_art_at_print_resolution(root):
    write(root, {"templates/0.png": (art := saved(photo(1200), "PNG"))})
    proofer, _, game = look(root)
    cards = game().components["cards"]
    (proof,), _ = proofer.draw(*faces(cards, cards.items[0]))
    assert 5000 < len(proof.svg()) < len(art) / 20
