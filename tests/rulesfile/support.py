"""Games made from a few lines of rules, with a plain deck and a die."""

from textwrap import dedent

import pytest

from pnp.content import Fault, restore
from pnp.engine import Seating, Seeded, load_engine
from tests.support import ROOT

GAMES = ROOT / "tests/rulesfile/games"


def content(rules, cards=24, players=(2, 2), more=(), **numbers):
    """As a record holds it. `cards` is how many numbered ones, or the items.

    `more` has any further components.
    """
    if isinstance(cards, int):
        cards = [{"id": f"c{n}", "name": f"Card {n}", "value": n} for n in range(1, cards + 1)]
    die = {"id": "die", "faces": [1, 2, 3, 4, 5, 6], "copies": 10}
    return {
        "format": 1,
        "title": "Trial",
        "players": {"min": players[0], "max": players[1]},
        "engine": "play.py",
        "rules": {"coins": 7, "left_out": 4, **numbers},
        "components": {
            "cards": {"kind": "card", "size": "poker", "front": "card.svg.j2", "items": cards},
            "dice": {"kind": "die", "size": [18, 18], "front": "die.svg.j2", "items": [die]},
            **dict(more),
        },
        "rules_file": rules,
    }


def engine(rules, **more):
    """`score` is added if the rules have none."""
    rules = dedent(rules).lstrip("\n")
    if "def score" not in rules:
        rules += "\ndef score(player):\n    return 0\n"
    return load_engine(restore(content(rules, **more), GAMES, "game.yaml"))


def game(name, **more):
    return engine((GAMES / f"{name}.py").read_text(), **more)


def start(rules, *actions, seed=1, listener=None, **more):
    made = engine(rules, **more)
    state = made.start(made.player_counts[-1], Seeded(seed), listener)
    for action in actions:
        state.apply(action)
    return state


def fault(rules, bots=("random",), **more):
    """The first problem met in compiling these rules or playing them."""
    with pytest.raises(Fault) as raised:
        Seating(engine(rules, **more), bots).play(1, listener=lambda event: None)
    return raised.value.diagnostics[0]
