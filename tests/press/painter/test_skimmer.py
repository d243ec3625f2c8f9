"""`pnp check` skims a drawing, and must find in it all that printing it would."""

import pytest

from pnp.content import Fault
from pnp.press.painter import Painter
from pnp.press.painter.skimmer import Skimmer
from tests.press.painter.judge import drawing, fonts
from tests.press.painter.samples import RASTERS, VECTORS
from tests.press.painter.test_faults import FAULTS

PATHS = '<path d="M0 0h1e12v9z"/>', '<path d="M0 0h9v9z" fill="url(#gone)"/>'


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
