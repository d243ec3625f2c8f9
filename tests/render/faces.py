"""A one-card game whose template and fields a test chooses."""

import json

import pytest
from lxml import etree

from pnp.content import Fault, Project
from pnp.render import Renderer
from tests.support import write

ICON = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 10 10"><rect width="10" height="10" fill="#f00"/></svg>'  # noqa: E501


def renderer(root, body, files=None, ink="colour", top="", **fields):
    """`body` starts on line 2 of the template, and the fields on line 10 of game.yaml."""
    lines = "".join(
        f"        {key}: {json.dumps(value, ensure_ascii=False)}\n" for key, value in fields.items()
    )
    game = (
        "format: 1\ntitle: Test\ncomponents:\n  deck:\n    kind: card\n    size: [60, 80]\n"
        f"    front: card.svg.j2\n    items:\n      - id: one\n{lines}"
        f"icons: {{coin: coin.svg}}\n{top}"
    )
    template = f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 60 80">\n{body}\n</svg>'
    write(
        root,
        {
            "content/test/game.yaml": game,
            "templates/card.svg.j2": template,
            "templates/coin.svg": ICON,
            **(files or {}),
        },
    )
    return Renderer(Project.at(root).load("test"), ink=ink)


def face(renderer):
    deck = renderer.game.components["deck"]
    return renderer.face(deck, deck.items[0])


def faults(renderer):
    with pytest.raises(Fault) as caught:
        face(renderer)
    return caught.value.diagnostics


def runs(drawing):
    return list(etree.fromstring(drawing.svg).iter("{*}text"))


def words(drawing):
    return [run.text for run in runs(drawing)]
