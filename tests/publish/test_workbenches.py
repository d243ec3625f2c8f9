"""Whole workbooks, as designers keep them, print the cards that their designers would expect."""

import re

import pytest

from pnp.check import check_content
from pnp.content import Fault
from pnp.content.readers.workbook import read_workbook
from pnp.render import Renderer
from tests.publish.test_new_guesses import cards, new, words  # noqa: F401
from tests.publish.workbenches import as_xlsx, workbenches

BOOKS = workbenches()


@pytest.mark.parametrize(("tabs", "right"), BOOKS.values(), ids=BOOKS)
def test_a_workbench(new, tabs, right):  # noqa: F811
    files = {"a.xlsx": as_xlsx(tabs)}
    if "asks" in right:
        with pytest.raises(Fault, match=right["asks"]):
            new(files)
        return
    game, _ = new(files)
    assert ", ".join(str(deck.total) for deck in game.components.values()) == right["cards"]
    notes = check_content(game, None)
    assert {each.severity for each in notes} <= {"note"}
    read = {deck.spec["items"].partition("#")[2] for deck in game.components.values()}
    for tab in read_workbook(files["a.xlsx"], "a.xlsx"):
        assert tab.title in read or any(f"'{tab.title}'" in each.message for each in notes)
    if "backs" in right:
        faces = ((deck, item, "back") for deck in game.components.values() for item in deck.items)
        backs = (words(Renderer(game).face(*face)).upper() for face in faces)
        assert ", ".join(backs) == right["backs"]
    if "shows" in right or "hides" in right:
        printed = cards(game)
        shown, hidden = (
            right[key].split("; ") if key in right else [] for key in ("shows", "hides")
        )
        assert [words for words in shown if words not in printed] == []
        assert [
            each for each in hidden if re.search(rf"(?<!\w){re.escape(each)}(?!\w)", printed)
        ] == []
