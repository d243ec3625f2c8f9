"""The narration of rules files, and the words on their buttons."""

from textwrap import dedent, indent

import pytest

from pnp.content import Project
from pnp.engine import Seeded, load_engine
from tests.rulesfile.support import engine
from tests.support import ROOT

TOP = """
decks = [Pile(components.cards[:12], seen_by=NOBODY), Pile(components.cards[12:], seen_by=NOBODY)]
deck = decks[0]
market, trick = Pile(), Pile()
table.bank = {"ruby": 4, "jet": 4}
table.suspects = []
each.hand = Pile(seen_by=OWNER)
each.played = Pile()
each.gems = {"ruby": 0, "jet": 0}
each.coins = 0
me, you = players[0], players[1]
"""


def game(steps, **more):
    body = indent(dedent(steps).strip(), "    ")
    return engine(f"{TOP}def play():\n{body}\n    choose(me, [0, 1])\n", **more)


def example(name):
    return load_engine(Project.at(ROOT / "examples").load(name))


def told(made, *actions, viewer=0, players=2):
    """The lines for the last action, or with none for the start."""
    heard = []
    state = made.start(players, Seeded(1), heard.append)
    for action in actions:
        heard.clear()
        state.apply(action)
    return [line.strip() for line in made.story(heard, state, viewer)]


@pytest.mark.parametrize(
    ("steps", "lines"),
    [
        ("shuffle(decks[0]); shuffle(decks[1])", ["Deck 1 and deck 2 are shuffled."]),
        ("shuffle(decks[1])", ["Deck 2 is shuffled."]),
        ("draw(deck, me.played)", ["Player 1 draws Card 1 from deck 1 to their played pile."]),
        (
            "begin_turn(you); draw(deck, market)",
            ["Turn 1: Player 2", "Player 2 draws Card 1 for the market."],
        ),
        (
            "begin_turn(you); begin_turn(me)",
            ["Turn 1: Player 2", "Player 2 has nothing to do this turn.", "Turn 2: Player 1"],
        ),
        (
            "me.gems['ruby'] += 2; table.bank['ruby'] -= 2",
            ["Player 1 takes 2 ruby from the bank."],
        ),
        ("me.gems['jet'] += 1; me.coins += 1", ["Player 1 gains 1 jet and 1 coin."]),
        ("table.bank['jet'] = 1", ["Bank: jet 4 → 1."]),
        (
            "table.suspects.append(you); say('So.'); table.suspects.clear()",
            ["Player 2 is added to the suspects.", "So.", "Player 2 is gone from the suspects."],
        ),
        ("rotate(deck.top, 90)", ["Card 1 is turned sideways."]),
    ],
)
def test_what_happens_is_told_in_plain_sentences(steps, lines):
    assert told(game(steps)) == lines


@pytest.mark.parametrize(
    ("choice", "action", "button", "line"),
    [
        (
            "move(choose(me, market), me.played)",
            "c1",
            "Take Card 1",
            "Player 1 takes Card 1 from the market.",
        ),
        ("move(choose(me, me.hand), trick)", "c3", "Play Card 3", "Player 1 plays Card 3."),
        (
            "move(choose(me, market, verb='buy'), me.played)",
            "buy c1",
            "Buy Card 1",
            "Player 1 buys Card 1.",
        ),
        (
            "choose(me, [*market, 'end the turn'], verb='buy')",
            "buy end the turn",
            "End the turn",
            "Player 1 ends the turn.",
        ),
        ("choose(me, [('carry', 2), ('dawdle',)])", "dawdle", "Dawdle", "Player 1 dawdles."),
        ("choose(me, ['pass'])", "pass", "Pass", "Player 1 has no choice but to pass."),
        ("choose(me, ['heads', 'tails'])", "heads", "Heads", "Player 1 chooses heads."),
        ("choose(me, [you])", "player-2", "Player 2", "Player 1 can only choose Player 2."),
    ],
)
def test_a_choice_has_a_verb_and_is_told_with_what_it_did(choice, action, button, line):
    made = game(f"draw(deck, market, 2); draw(deck, me.hand, 2)\n{choice}")
    assert made.describe(made.start(2, Seeded(1)), action) == button
    assert told(made, action) == [line]


def test_several_picks_say_which_and_how_many_remain_and_are_told_as_one():
    made = game("""
        shuffle(deck); draw(deck, me.hand, 4)
        move_all(choose_some(me, me.hand, 2, 3, "Which?", "pass"), you.hand)
    """)
    state, actions = made.start(2, Seeded(1)), []
    assert made.prompt(state) == "Which? Pick 2 to 3."
    name = made.describe(state, state.actions()[0]).removeprefix("Pass ")
    for _ in range(2):
        actions.append(state.actions()[0])
        state.apply(actions[-1])
    assert made.prompt(state).startswith(f"Which? Picked: {name} and ")
    assert made.prompt(state).endswith("Pick up to 1 more.")
    assert made.describe(state, "pass done") == "Done"
    assert sum(piece.picked for piece in made.scene_for(state, 0).hand) == 2
    assert not any(piece.picked for piece in made.scene_for(state, 1).pieces if len(piece) > 7)
    assert told(made, *actions) == []
    assert told(made, *actions, "pass done", viewer=-1) == ["Player 1 passes 2 cards."]


def test_a_deal_takes_one_line_and_a_pick_of_a_draft_one_more_than_its_players():
    made = example("allotment")
    state, actions = made.start(5, Seeded(1)), []
    assert told(made, viewer=-1, players=5)[1:] == ["Each player draws 8 cards."]
    for _ in range(5):
        actions.append(state.actions()[0])
        state.apply(actions[-1])
    *plants, passing = told(made, *actions, players=5)
    assert [line.split()[2] for line in plants] == ["plants"] * 5
    assert passing.startswith("Each player passes 7 cards to the next player. Player 1 gets ")


def test_the_last_card_of_a_trick_is_seen_before_it_is_swept():
    made = game(
        "draw(deck, me.hand, 2); move(choose(me, me.hand), trick); move_all(trick, you.played)"
    )
    first, last = made.stills(made.start(2, Seeded(1)), "c1")
    trick = first.state.setup.function("trick").index
    assert [len(still.state.piles[trick]) for still in (first, last)] == [1, 0]
    assert made.story(last.events, last.state, 0) == ["  Player 2 takes Card 1 from the trick."]


def test_places_go_by_their_printed_names_and_a_loss_has_its_reason():
    made, heard = example("high-water"), []
    state = made.start(2, Seeded(1), heard.append)
    assert made.describe(state, "row to a2") == "Row to the Forge"
    while not state.result:
        state.apply(state.actions()[-1])
    *_, why, ending = made.story(heard, state, 0)
    assert why.startswith("  Too many places are in ruins: the ")
    assert ending == "\nThe village is lost. Everybody loses."


def test_a_win_on_a_tie_break_says_so():
    made = engine("def play():\n    pass\ndef score(player):\n    return 8, player.seat")
    assert told(made) == [
        "The end. Player 2 wins on the tie-break.\nScores: Player 1 8, Player 2 8."
    ]
