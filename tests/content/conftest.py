import pytest

from pnp.check import check_content
from pnp.content import Fault, Project, plain
from tests.support import write

GAME = """\
format: 1
title: Trial
components:
  cards:
    kind: card
    size: poker
    front: card.svg.j2
    items: {items}
"""


@pytest.fixture
def load(tmp_path):
    """Load a deck from one item file. `more` is added to its component."""

    def load(name, data, more="", tab=""):
        game = GAME.format(items=name + tab) + more
        write(tmp_path / "content/trial", {"game.yaml": game, name: data})
        return Project.at(tmp_path).load("trial")

    return load


@pytest.fixture
def items(load):
    def items(*arguments, **options):
        deck = load(*arguments, **options).components["cards"]
        return [plain(item.fields) for item in deck.items]

    return items


@pytest.fixture
def read(load, tmp_path):
    """The items, and the notes and warnings on them. The template prints every field."""
    write(tmp_path, {"templates/card.svg.j2": "{{ item | dictsort }}"})

    def read(*arguments, **options):
        game = load(*arguments, **options)
        items = [plain(item.fields) for item in game.components["cards"].items]
        return items, check_content(game, None)

    return read


@pytest.fixture
def faults(load):
    def faults(*arguments, **options):
        with pytest.raises(Fault) as caught:
            load(*arguments, **options)
        return [each for each in caught.value.diagnostics if each.severity == "error"]

    return faults
