"""A rules file means what it would in Python, so Python itself is the judge."""

import inspect
from itertools import count
from random import Random
from textwrap import dedent

import pytest

from pnp import play
from pnp.engine import Seeded
from pnp.rulesfile.runtime import verbs
from pnp.rulesfile.runtime.setup import Setup
from tests.rulesfile.programs import Writer
from tests.rulesfile.support import engine, start
from tests.support import ROOT

TOP = (
    "table.log = []\ntable.n = 0\ndef note(value):\n    table.log.append(value)\n    return value\n"
)


class Shared:
    pass


def by_python(rules, seed):
    """With `choose` as a plain call."""
    random, table = Random(seed), Shared()

    def choose(player, options):
        return random.choice(list(dict.fromkeys(options)))

    exec(rules, names := {"choose": choose, "table": table, "players": [0, 1]})
    names["play"]()
    return table.log


def by_us(rules, seed):
    """Every choice is made on a copy, after the original has been played on and spoilt.

    With an odd seed, what is noted rests on a hidden card, and a view takes over part of the way.
    """
    if seed % 2:
        rules = rules.replace("return value\n", "return [value, deck.top.value][0]\n")
        rules = rules.replace("def play():\n", "def play():\n    shuffle(deck)\n")
        rules += "\ndeck = Pile(components.cards, seen_by=NOBODY)"
    (game := engine(rules)).replaying = True
    random, state, choices = Random(seed), game.start(2, Seeded(1)), count()
    while not state.result:
        if next(choices) == seed % 9 + 2:
            state = state.view(0, Seeded(0))
            state.imagined = False  # or it would pass over a fault
        original, state = state, state.copy()
        assert state == original
        original.apply(original.actions()[-1])
        state.apply(random.choice(state.actions()))
    return state.get(state.setup.table, "log")


SAMPLES = {
    "order": "note([note(1), pick(), note(2) + pick() * note(3), (note(4), pick())[::-1]])",
    "short circuits": "note(pick() and pick() or note(7)); note(0 < pick() <= pick() < note(9))",
    "conditional": "note(pick() if pick() else -pick())",
    "read before a change": "table.n += bump(); table.n = table.n + bump(); note(table.n)",
    "comprehensions": """
        x = 5
        note([(x, y) for x in range(pick() + 1) if pick() for y in range(x + pick())])
        note({x: pick() for x in "ab"}); note(sorted({pick() for _ in range(3)})); note(x)
        note(sum(pick() * x for x in [x, 2]))
        note([[pick() + y for y in range(x)] for x in [1, 2]])
    """,
    "loops": """
        for i in range(4):
            for j in range(3):
                if j == 1:
                    continue
                if i == 2:
                    break
            else:
                if i == 1:
                    continue
            while pick():
                if pick() == 2:
                    break
            else:
                note(-i)
            if i == pick() + 1:
                break
        else:
            note("all")
        note((i, j))
    """,
    "a list that grows in its loop": """
        queue = [0]
        for each in queue:
            if len(queue) < 5:
                queue.append(pick())
        note(queue)
    """,
    "aliases": """
        a = []; b = a; c = {"a": a, "t": (a,)}; s = {1}; t = s
        pick(); a.append(1); pick(); b += [2]; c["t"][0].append(pick()); t |= {2}; pick(); t -= {1}
        note([list(a), c["a"] is b, sorted(s)])
    """,
    "assignment": """
        d = {}; d[note("key") + str(pick())] = note(pick()); a = b = pick()
        (a, table.n), *d["rest"] = (pick(), 4), 5, 6
        d["rest"][pick() % 2] += pick(); del d["rest"][0]; note([a, b, d, table.n])
    """,
    "functions as values": """
        for name in ["plain", "asks", "plain"]:
            note({"plain": note, "asks": bump}[name](3))
        note(max([1, 2], key=note)); note(down(3)); note(bump(by=pick()))
    """,
    "laziness": "note(any(note(x) > 1 for x in range(5))); note(next((x for x in []), pick()))",
    "keys": "n = pick(); note(sorted(range(4), key=lambda x: (x - n) ** 2, reverse=True))",
    "text": """
        note(f"{pick():3}|{1 / 3:.2f}|{'a b'.title().split()[pick() % 2]}|{None}")
        note("-".join(["a", "b"]).upper()); note("b" in "abc"); note(int("12") % 5)
    """,
    "built-ins": """
        note([list(zip("ab", [1, 2, 3])), list(enumerate("ab", 1)), list(reversed([1, 2]))])
        note(abs(-1))
        note([min(3, 1, 2), max([], default=4), divmod(7, 2), round(2.567, 1), dict(a=1), bool([])])
        note([sum([[1], [2]], []), [*range(2), *"a"], list(zip(*[(1, 2), (3, 4)])), [0] * 3, 2**10])
        note([{1, 2} <= {1, 2, 3}, len({1, 2} & {2}), (1, 2) < (1, 3), 3 not in range(3), 7 // 2])
    """,
    "methods": """
        a = [3, 1, 2]; a.sort(); a.insert(0, 9); a.remove(2); a.extend((4, 4)); a.reverse()
        d = {"x": 1}; d.update({"y": 2}); d.setdefault("z", []).append(a.pop()); d.pop("x")
        note([a.copy(), a.count(4), a.index(3), list(d.items()), d.get("q", 0), list(d.keys())])
        s = {1, 2}; t = s.copy(); s.add(3); s.discard(9); s.remove(1); note([sorted(s), sorted(t)])
        t.clear(); note([len(t), (1, 2, 1).index(1, 1), "a b a".count("a"), list(d.values())])
    """,
}
HELPERS = """
def pick():
    return choose(players[0], [0, 1, 2])
def bump(by=1):
    table.n += 10 * by
    return pick()
def down(n):
    return pick() + down(n - 1) if n else 0
"""


@pytest.mark.parametrize("body", SAMPLES.values(), ids=SAMPLES)
def test_a_file_does_what_python_would(body):
    lines = "".join(f"    {line}\n" for line in dedent(body).splitlines())
    rules = f"{TOP}{HELPERS}def play():\n{lines}"
    for seed in range(3):
        assert by_us(rules, seed) == by_python(rules, seed) != []


def test_so_do_programs_made_up_at_random():
    noted = 0
    for seed in range(30):
        rules = TOP + Writer(Random(seed)).program()
        noted += len(log := by_python(rules, seed))
        assert by_us(rules, seed) == log, rules
    assert noted > 150


def test_a_paused_call_keeps_only_what_it_will_read():
    rules = """
        def play():
            spent, kept = 1, 2
            choose(players[0], [spent, 5])
            spent = 3
            say(f"{spent} {kept}")
    """
    assert start(rules).locals() == {"kept": 2}


def test_a_designers_names_hide_ours():
    rules = """
        table.got = None
        def draw(n):
            return n + 1
        def play():
            count, len, end = 2, 3, 4
            table.got = [draw(each) for each in (count, len, end)]
    """
    state = start(rules)
    assert state.get(state.setup.table, "got") == [3, 4, 5]


@pytest.mark.parametrize("name", [*verbs.NAMES, "Pile", "Grid", "HexGrid", "Track", "Map"])
def test_an_editor_and_the_manual_are_told_the_real_parameters(name):
    real = getattr(verbs.Verbs, name, None) or getattr(Setup, name)
    _, *parameters = inspect.signature(real).parameters
    assert parameters == list(inspect.signature(getattr(play, name)).parameters)
    assert name in play.__all__
    assert f"`{name}(" in (ROOT / "docs/rules-files.md").read_text(encoding="utf-8")
