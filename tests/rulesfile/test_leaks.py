"""Neither a score nor the offer of undo tells a person what they do not know."""

from textwrap import dedent

import pytest

from pnp.content import Project
from pnp.engine import Seating, Seeded, require_engine
from pnp.table.knowledge import know_alike, undo_point
from pnp.table.match import Match
from pnp.table.opening import seat_players
from tests.rulesfile.hidden import rules_with
from tests.rulesfile.support import engine, start
from tests.support import ROOT

# Scores


def scores(points, body="draw(deck, rival.hand, 2); choose(me, [1, 2])", **more):
    state = start(rules_with(body, f"def score(player):\n    return {points}\n"), **more)
    assert state.view(0, Seeded(5)).scores_for(0) == state.scores_for(0)
    return [[score is not None for score in state.scores_for(v)] for v in (0, 1)], state


@pytest.mark.parametrize(
    "points",
    [
        "sum(card.value for card in player.hand)",
        "components.cards.c1 in player.hand",
        "len([card for card in player.hand if str(card) == 'Card 1'])",
        "sum(c['value'] for c in player.hand) + 0 * sum(c.value for c in player.hand)",
    ],
)
def test_a_score_that_rests_on_hidden_cards_is_shown_only_to_those_who_know_them(points):
    known, state = scores(points)
    assert known == [[True, False], [True, True]]
    assert state.scores_for(1) == list(state.scores_for(None)) == list(state.points())
    assert "Player 2: score ?" in engine(state.setup.compiled.text).draw(state, 0)


def test_one_that_any_deal_would_give_is_shown():
    assert scores("len(player.hand)")[0] == [[True, True]] * 2
    assert scores("sum(c.value for c in [*deck, *players[1].hand])")[0] == [[True, True]] * 2
    apart = "sum(c.value for c in deck) - sum(c.value for c in players[1].hand)"
    cards = [{"id": "bomb", "value": 1}, {"id": "safe", "value": 0, "copies": 51}]
    assert scores(apart, cards=cards)[0] == [[False, False], [True, True]]


def test_a_hint_can_ask_whether_a_card_is_known():
    hint = "def hint(me, options):\n    return 'seen' if knows(me, deck.top) else 'blind'\n"
    for showing, answer in ("pass", "blind"), ("show(deck.top, me)", "seen"):
        rules = rules_with(f"{showing}\ntable.note = choose(me, ['blind', 'seen'])", hint)
        state = Seating(engine(rules), ["heuristic"]).play(1).state
        assert state.get(state.setup.table, "note") == answer


# Undo

RARE = [{"id": "bomb", "value": 1}, {"id": "safe", "value": 0, "copies": 51}]


def can_undo(body, names=("human", "human"), cards=RARE):
    rules = rules_with(f"draw(deck, me.hand, 3)\n{dedent(body).strip()}\nchoose(me, [1, 2])")
    match = Match(seat_players(engine(rules, cards=cards), names), 1)
    match.choose(match.options[0])
    return undo_point(match, [0]) is not None


@pytest.mark.parametrize(
    "then",
    [
        "say('Bomb' if deck.top.id == 'bomb' else 'Safe', to=me)",
        "if deck.top.id == 'bomb': say('Tick', to=me)",
        "for card in [c for c in deck[:2] if c.value]: say('Tick')",
        "table.note = 'tick' if deck.top.value else ''",
        "if deck.top == components.cards.bomb: choose(me, [3, 4])",
        "choose(me, [3, 4, 5] if deck.top.value else [3, 4])",
        "show(deck.top, me); shuffle(deck)",
        "roll(6)",
        "roll(me.cup)",
    ],
)
def test_no_undo_after_what_might_have_been_otherwise(then):
    assert not can_undo(f"choose(me, [1, 2])\n{then}", ("human", "random"))


@pytest.mark.parametrize(
    ("then", "offered"),
    [
        ("pass", True),
        ("move(card, down); say(f'{me} sets {card} aside')", True),
        ("choose(me, [c for c in me.hand if c.value != card.value], f'After {card}?')", True),
        ("rest = [c for c in me.hand if c.value != card.value]\nchoose(me, rest)", True),
        ("shuffle(deck); draw(deck, down)", True),
        ("if card.value == 99: say('Tick')", False),
        ("move(card, up)", False),
        ("move(card, rival.hand)", False),
    ],
)
def test_a_private_pick_can_be_undone_until_the_other_person_learns_of_it(then, offered):
    assert can_undo(f"card = choose(me, me.hand)\n{then}", cards=24) == offered


def test_in_hearts_two_people_can_each_take_back_the_cards_that_they_pick_to_pass():
    hearts = require_engine(Project(ROOT / "examples").load("hearts"))
    match = Match(seat_players(hearts, ["human", "human", "random", "random"]), 1)
    offered = []
    for _ in range(13):
        match.choose(match.options[0])
        offered.append(undo_point(match, [0, 1]) is not None)
    assert offered == [True] * 11 + [False] * 2


def test_a_public_choice_tells_of_the_chooser_s_hand():
    assert can_undo("choose(me, [1, 2])", ("human", "random"))
    assert not can_undo("choose(me, [1, 2])")


def test_people_know_alike_until_one_has_a_secret():
    rules = rules_with("choose_together({p: [1, 2] for p in players}); draw(deck, me.hand); play()")
    states = (start(rules, *["1"] * choices) for choices in range(3))
    assert [know_alike(state, [0, 1]) for state in states] == [True, False, False]
