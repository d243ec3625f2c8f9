"""No bot does better than chance at what it has not seen, and what it has seen it remembers."""

from collections import Counter

import pytest

from pnp.engine import ONLOOKER, Seating, Seeded
from pnp.rulesfile.runtime.position import Position
from tests.rulesfile.support import engine, fault, start

GUESS = """
deck = Pile(components.cards, seen_by=NOBODY)
each.hand = Pile(seen_by=OWNER)
each.cup = Pile(components.dice, seen_by=OWNER, copies=1)
each.points = 0
table.held = None
def play():
    me, rival = players
    shuffle(deck)
    draw(deck, rival.hand)
    roll(rival.cup)
    {before}
    guess = choose(me, range(1, 7))
    me.points = 1 if guess == {truth} else -1
def score(player):
    return player.points
"""
CARD = "rival.hand[0].value"


def share_right(rules, bot, games=60):
    game = engine(rules, cards=6)
    game.effort = game.effort._replace(survey=40, trial=20)
    seating = Seating(game, [bot, "random"])
    return sum(seating.play(seed).result.winners == (0,) for seed in range(games)) / games


@pytest.mark.parametrize(
    ("before", "truth"),
    [
        ("pass", CARD),
        ("theirs = rival.hand[0]", "theirs.value"),
        ("kept = {'all': [(card,) for card in rival.hand]}", "kept['all'][0][0].value"),
        ("table.held = rival.hand[0]", "table.held.value"),
        ("die = rival.cup[0]", "die.face"),
        ("show(rival.hand, me); move_all(rival.hand, deck); shuffle(deck)", "deck[0].value"),
    ],
)
def test_neither_search_nor_a_hint_can_read_a_hidden_card(before, truth):
    peek = (
        truth if "theirs" not in truth and "[0][0]" not in truth and "die." not in truth else CARD
    )
    rules = GUESS.format(before=before, truth=truth) + (
        f"def hint(me, options):\n    rival = after(me)\n    return {peek}\n"
    )
    assert share_right(rules, "heuristic") < 0.35
    assert share_right(rules, "search") < 0.35


def test_nor_can_they_read_the_dice_to_come():
    rules = GUESS.format(before="pass", truth="roll(6)") + "def hint(me, options): return roll(6)"
    assert share_right(rules, "heuristic") < 0.35


def test_search_uses_a_card_that_it_was_shown():
    rules = GUESS.format(before="show(rival.hand[0], me)", truth=CARD) + "def hint(p, o): return 1"
    assert share_right(rules, "search", 20) == 1


@pytest.mark.parametrize(
    ("before", "truth", "said"),
    [
        (f"n = {CARD}", "n", "'n' is worked out"),
        ("n = deck[3].value", "n", "'n' is worked out"),
        ("n = roll(rival.cup)", "n[0]", "'n' is worked out"),
        ("n = sorted([*deck, *rival.hand], key=lambda c: c.value)", "n.index(deck[0])", "'n' is"),
        (f"n = {CARD}; choose(rival, [1, 2]); choose(rival, [1, 2])", "n", "'n' is worked out"),
        (f"me.points = int({CARD} == choose(me, [1, 2]))", "1", "A value on this line"),
        (f"if {CARD} == 1: return choose(me, range(1, 7))", "2", "nobody is told"),
    ],
)
def test_a_secret_copied_out_of_a_card_is_refused(before, truth, said):
    found = fault(GUESS.format(before=before, truth=truth), cards=6)
    assert (found.code, said in found.message) == ("kept-secret", True)


@pytest.mark.parametrize(
    "before",
    [f"n = {CARD}; show(rival.hand)", f"n = table.held = {CARD}"],
)
def test_but_not_one_that_everyone_is_told(before):
    assert (
        Seating(engine(GUESS.format(before=before, truth="n"), cards=6), ["random"]).play(1).result
    )


def deals(state, viewer, pile):
    """How often each hand is imagined."""
    views = (state.view(viewer, Seeded(seed)) for seed in range(60))
    return Counter(tuple(card.key for card in view.piles[pile.index]) for view in views)


def test_a_choice_made_together_is_unknown_until_all_are_in():
    rules = """
        table.picks = None
        def play():
            table.picks = list(choose_together({p: ["a", "b"] for p in players}).values())
    """
    heard = []
    state = start(rules, "a", listener=heard.append)
    other = Position(state.setup, Seeded(1), None)
    other.apply("b")
    assert state.view(1, Seeded(1)) == other.view(1, Seeded(1))
    assert not [event for event in heard if hasattr(event, "option")]
    for viewer, expected in (0, {"a"}), (1, {"a", "b"}):
        views = [state.view(viewer, Seeded(seed)) for seed in range(20)]
        for view in views:
            view.apply("b")
        assert {view.get(view.setup.table, "picks")[0] for view in views} == expected


HANDS = """
    deck, down = Pile(components.cards, seen_by=NOBODY), Pile(seen_by=NOBODY)
    up = Pile()
    each.hand = Pile(seen_by=OWNER)
    def play():
        me, rival = players
        {}
        choose(me, [1, 2])
"""


def test_what_went_into_a_shuffle_is_remembered():
    state = start(HANDS.format("draw(deck, down, 3); shuffle(down); shuffle(deck)"))
    imagined = deals(state, 0, state.setup.function("down"))
    assert {frozenset(hand) for hand in imagined} == {frozenset({"c1", "c2", "c3"})}
    assert len(imagined) == 6


def test_a_card_taken_in_the_open_is_known_until_one_is_laid_face_down():
    taken = "draw(deck, up); shuffle(deck); draw(deck, rival.hand); draw(up, rival.hand)"
    state = start(HANDS.format(taken))
    hand = state.setup.players[1].f_hand
    assert {cards[0] for cards in deals(state, 0, hand)} == {"c1"}
    laid = HANDS.format(f"{taken}; move(choose(rival, rival.hand), down)")
    one, other = (start(laid, name) for name in start(laid).actions())
    assert engine(laid).draw(one, 0) == engine(laid).draw(other, 0)
    assert deals(one, 0, one.setup.players[1].f_hand) == deals(
        other, 0, other.setup.players[1].f_hand
    )


def test_playing_the_twin_of_a_known_card_does_not_tell_that_there_were_two():
    steps = "draw(deck, up); shuffle(deck); draw(deck, rival.hand); draw(up, rival.hand)"
    cards = [{"id": "a", "copies": 9}]
    for place in 0, 1:
        state = start(HANDS.format(f"{steps}; move(rival.hand[{place}], up)"), cards=cards)
        (left,) = state.piles[state.setup.players[1].f_hand.index]
        assert not state.knows(0, left)


def test_choosing_among_unseen_cards_is_blind():
    rules = HANDS.format("shuffle(deck); draw(deck, rival.hand, 3); choose(me, rival.hand)")
    state = start(rules, cards=[{"id": "ace", "copies": 9}])
    assert state.actions() == ["hidden-1", "hidden-2", "hidden-3"]
    describe = engine(rules).describe
    assert "ace" not in " ".join(describe(state, each) for each in state.actions()).lower()


def test_no_word_or_picture_names_a_card_that_the_viewer_has_not_seen():
    steps = (
        "shuffle(deck); card = draw(deck, rival.hand); table.held = card; show(deck[0], rival); "
        "say(f'{card} {card.name} {rival.hand} {[card]}'); say(card); say(str(card), to=rival)"
    )
    heard, rules = [], "    table.held = None" + HANDS.format(steps)
    rules += "    def score(player):\n        return sum(card.value for card in player.hand)\n"
    game = engine(rules)
    states = [game.start(2, Seeded(seed), heard.append) for seed in range(4)]
    for viewer in 0, ONLOOKER, 1:
        told = " ".join(game.narrate(event, states[0], viewer) or "" for event in heard)
        assert ("Card " in told) == (viewer == 1)
        for seen in (
            [game.draw(s, viewer) for s in states],
            [game.scene_for(s, viewer) for s in states],
        ):
            assert all(each == seen[0] for each in seen) == (viewer != 1)
