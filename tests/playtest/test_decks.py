import json
from fractions import Fraction
from itertools import combinations

import pytest

from pnp.playtest.decks.odds import chance
from tests.support import pnp, write

GAME = """\
format: 1
title: Wilds
components:
  cards: {kind: card, size: poker, front: card.svg.j2, items: cards.csv}
  die: {kind: die, size: [18, 18], front: card.svg.j2, items: [{faces: [1, 1, 2, 3, 4, skull]}]}
"""
CARDS = """\
name,copies,type,cost,tags,text
Fox,4,Beast,1,"fire, air",Draw a card.
<b>Bear,3,Beast,3,fire,Draw a card.
Storm,2,Spell,X,air,"Discard a card, then another."
Hill,1,Land,,,
"""
CARD = """<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {{ width }} {{ height }}">
{{ text(item.name, x=4, y=4, width=50, height=10) }}</svg>"""


@pytest.fixture
def wilds(tmp_path):
    files = {"content/wilds/game.yaml": GAME, "content/wilds/cards.csv": CARDS}
    return write(tmp_path, {**files, "templates/card.svg.j2": CARD})


def test_the_chance_is_that_of_counting_every_hand():
    for wanted in range(8):
        for draw in range(1, 8):
            hits = [sum(card < wanted for card in hand) for hand in combinations(range(7), draw)]
            for least in range(9):
                exact = Fraction(sum(each >= least for each in hits), len(hits))
                assert chance(7, wanted, draw, least) == exact


@pytest.mark.parametrize(
    ("question", "answer"),
    [
        ("cards --draw 1 --want type=beast", 7 / 10),
        ("cards --draw 1 --want type!=Beast", 3 / 10),
        ("cards --draw 1 --want cost<3", 4 / 10),  # neither X nor a blank is a low cost
        ("cards --draw 1 --want cost>=1 --want tags=air", 4 / 10),
        ("cards --draw 1 --want cost=3.0", 3 / 10),
        ("cards --draw 1 --want cost=", 1 / 10),
        ("cards --draw 2 --want id=fox --at-least 2", 6 / 45),
        ("cards --draw 10 --want name=Hill", 1),
        ("die --draw 2 --want face=1", 1 - (4 / 6) ** 2),
    ],
)
def test_odds(wilds, question, answer):
    run = pnp("odds", "wilds", *question.split(), "--format", "json", cwd=wilds)
    assert json.loads(run.out)["probability"] == pytest.approx(answer)


@pytest.mark.parametrize(
    ("question", "code", "said"),
    [
        ("cards --draw 1 --want tpye=Beast", 2, "Did you mean 'type'?"),
        ("crads --draw 1 --want type=Beast", 2, "Did you mean 'cards'?"),
        ("cards --draw 11 --want type=Beast", 2, "only 10"),
        ("cards --draw 1 --want type>Beast", 2, "needs a number"),
        ("cards --draw 1 --want type", 2, "FIELD=VALUE"),
        ("cards --draw 1 --want type=Baest", 0, "Did you mean 'Beast'?"),
        ("cards --draw 1 --want cost>0", 0, "'X' is no number"),
    ],
)
def test_a_doubtful_question_is_queried(wilds, question, code, said):
    run = pnp("odds", "wilds", *question.split(), cwd=wilds)
    assert run.code == code and said in run.err


def test_a_game_with_no_rules_has_its_decks_described(wilds, page):
    run = pnp("report", cwd=wilds)
    assert "'cards' has 10 cards of 4 kinds; cost runs from 1 to 3 (mean 1.9)." in run.out
    page.goto(f"file://{wilds}/output/wilds/wilds-report.html")
    captions = [each.split(",")[0] for each in page.locator("figcaption").all_inner_texts()]
    hands = [f"Sample hand {n}" for n in (1, 2, 3)]
    assert captions == ["Cards by cost", *hands, "By type", "By cost", "By tags", "By card"]
    spells = page.locator("tr", has_text="Spell").locator("td").all_inner_texts()
    assert spells == ["2", "20.0%", "", "53.3%", "77.8%", "93.3%"]
    assert page.locator("th", has_text="<b>Bear").count() == 1
    assert page.locator("figure > svg").first.locator("use").count() == 5
