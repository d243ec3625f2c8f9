"""`pnp check` skims a drawing, and must find in it all that printing it would."""

from random import Random

import pytest

from pnp.content import Fault
from pnp.press.painter import Painter
from pnp.press.painter.skimmer import Skimmer
from tests.press.painter.judge import drawing, fonts
from tests.press.painter.samples import RASTERS, VECTORS
from tests.press.painter.test_faults import FAULTS

PATHS = '<path d="M0 0h1e12v9z"/>', '<path d="M0 0h9v9z" fill="url(#gone)"/>'

SHAPES = '<path d="M0 0h9v9z" {}/>', '<rect width="5" height="5" {}/>', "<circle {}/>"
ATTRIBUTES = {
    "fill": ["red", "none", "currentColor", "rde", "url(#gone)", "context-fill", "inherit"],
    "color": ["blue", "url(#gone)"],
    "stroke": ["#123", "none", "inherit", "url(#gone) red"],
    "stroke-width": ["2", "1mm", "-1", "wide"],
    "stroke-dasharray": ["1 2", "1 -2"],
    "transform": ["rotate(3)", "scale(0)", "turn(3)"],
    "r": ["2", "5%", "-2", "1e12", "two"],
    "style": ["opacity:.5", "display:none", "r:-1", "marker:url(#gone)", "fill:rde"],
    "clip-path": ["none", "url(#gone)"],
    "visibility": ["hidden", "visible"],
    "strok": ["red"],
}


def findings(painter, body):
    part = drawing(body)
    face = drawing(f'<use href="#{part.key}" transform="scale(.5)"/>', part)
    try:
        plate = painter(fonts()).prepare(face)
    except Fault as fault:
        return fault.diagnostics
    return plate.notes, plate.texts, plate.images


@pytest.mark.parametrize("name", VECTORS | RASTERS)
def test_it_has_the_same_notes_and_texts(name):
    body = (VECTORS | RASTERS)[name]
    assert findings(Skimmer, body) == findings(Painter, body)


@pytest.mark.parametrize("body", [*(body for body, _, _ in FAULTS), *PATHS])
def test_it_finds_the_same_faults(body):
    (fault,) = findings(Skimmer, body)
    assert [fault] == list(findings(Painter, body))


def test_it_agrees_on_any_nest_of_shapes():
    random = Random(1)

    def element(depth):
        names = random.sample(list(ATTRIBUTES), random.randint(0, 2))
        given = " ".join(f'{name}="{random.choice(ATTRIBUTES[name])}"' for name in names)
        if not depth:
            return random.choice(SHAPES).format(given)
        return f"<g {given}>{element(depth - 1)}</g>"

    sound = 0
    for _ in range(1500):
        body = element(random.randint(0, 4))
        wanted = findings(Painter, body)
        assert findings(Skimmer, body) == wanted, body
        sound += wanted == ((), [], [])
    assert 300 < sound < 1200
