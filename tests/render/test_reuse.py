"""What is drawn once and used again must be what would have been drawn anew."""

import pytest

from pnp.content import Project
from pnp.render import Renderer
from tests.render.faces import face, faults, renderer, runs, words
from tests.support import write

FRAME = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 60 80">{}</svg>'
GAME = """format: 1
title: Test
components:
  deck:
    kind: card
    size: [60, 80]
    front: front.svg.j2
    back: back.svg.j2
    items: [{name: A}, {name: B}]
"""


@pytest.mark.parametrize(
    ("back", "printed"),
    [
        ("{{ game.title }}", ["Test", "Test"]),
        ("{{ item.name }}", ["A", "B"]),
        ("{% include 'name.j2' %}", ["A", "B"]),
        ("{% import 'macro.j2' as m with context %}{{ m.name() }}", ["A", "B"]),
        ("{% block name %}{% for _ in [1] %}{{ item.name }}{% endfor %}{% endblock %}", ["A", "B"]),
    ],
)
def test_a_back_is_shared_only_if_it_ignores_its_item(tmp_path, back, printed):
    files = {
        "content/test/game.yaml": GAME,
        "templates/front.svg.j2": FRAME.format("<text>Front</text>"),
        "templates/back.svg.j2": FRAME.format(f"<text>{back}</text>"),
        "templates/name.j2": "{{ item.name }}",
        "templates/macro.j2": "{% macro name() %}{{ item.name }}{% endmacro %}",
    }
    write(tmp_path, files)
    made = Renderer(Project.at(tmp_path).load("test"))
    deck = made.game.components["deck"]
    assert words(made.face(deck, deck.items[0])) == ["Front"]
    assert [words(made.face(deck, item, "back"))[0] for item in deck.items] == printed


@pytest.mark.parametrize(
    ("picture", "any_ink", "any_bleed"),
    [("", True, True), ("{{ ink }}", False, True), ("{{ bleed }}", True, False)],
)
def test_a_renderer_knows_whether_ink_or_bleed_reached_a_face(
    tmp_path, picture, any_ink, any_bleed
):
    files = {"templates/inner.svg.j2": FRAME.format(f"<text>{picture}</text>")}
    made = renderer(tmp_path, "{{ art('inner.svg.j2', 0, 0, 9, 9) }}", files)
    drawn = face(made)
    for other, alike in (made.variant("low", 2.0), any_ink), (made.variant("colour", 0), any_bleed):
        assert made.draws_like(other) == alike == (face(other).svg == drawn.svg)


def test_icons_in_a_recurring_text_follow_the_ink(tmp_path):
    renderer(tmp_path, "{{ text('Pay {coin}', 0, 0, 60, 9) }}")
    spec = tmp_path / "content/test/game.yaml"
    spec.write_text(spec.read_text().replace("coin.svg", "coin.svg.j2"))
    write(tmp_path, {"templates/coin.svg.j2": FRAME.format("<text>{{ ink }}</text>")})
    made = Renderer(Project.at(tmp_path).load("test"))
    for each in made, made.variant("low", 2.0):
        assert [words(part) for part in face(each).parts.values()] == [[each.ink]]


def test_an_edited_template_is_compiled_again(tmp_path):
    for word in "Before", "After":
        assert words(face(renderer(tmp_path, f"<text>{word}</text>"))) == [word]


def test_an_empty_text_needs_no_style_but_a_printed_one_does(tmp_path):
    body = "{{ text(item.badge, 0, 0, 60, 9, fill={'gold': '#fc0'}[item.badge]) }}"
    assert not runs(face(renderer(tmp_path, body, badge="")))
    assert [each.code for each in faults(renderer(tmp_path, body, badge="tin"))] == ["unknown-name"]
