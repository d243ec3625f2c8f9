"""A small game with hidden cards and dice, to put a few lines into."""

from textwrap import dedent, indent

from pnp.engine import Seeded
from tests.rulesfile.support import engine

TOP = """
deck = Pile(components.cards, seen_by=NOBODY)
up, down = Pile(), Pile(seen_by=NOBODY)
each.hand = Pile(seen_by=OWNER)
each.cup = Pile(components.dice, seen_by=OWNER, copies=1)
each._note = 0
table._note = 0
table._notes = []
table.note = ""
FRESH = list(deck)
def called(card):
    return "the " + card.name
WORDS = ["none", "ant", "bee", "cat", "dog", "eel", "fox"]
def worth(card):
    return card.value
def play():
    me, rival = players
    shuffle(deck)
"""
DRAWN = "card = draw(deck, rival.hand)\n"
OPEN_HAND = "draw(deck, up, 3); move_all(up, rival.hand)"


def rules_with(body, after=""):
    return TOP.lstrip() + indent(dedent(body).strip(), "    ") + "\n" + dedent(after)


def told(rules, viewer, seed, **more):
    """All that the viewer reads in a game."""
    made, heard = engine(rules, **more), []
    state, lines = made.start(2, Seeded(seed), heard.append), []
    while not state.result:
        if state.player == viewer:
            lines += [made.prompt(state), *(made.describe(state, a) for a in state.actions())]
        state.apply(state.actions()[0])
    return [*lines, *made.story(heard, state, viewer)]
