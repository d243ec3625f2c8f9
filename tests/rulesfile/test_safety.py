"""A rules file from a stranger reaches nothing, and cannot run for long or take much memory."""

import subprocess
import sys
from contextlib import suppress
from random import Random

import pytest

from pnp.content import Fault
from pnp.engine import ONLOOKER, Seeded
from pnp.rulesfile.language import meter
from tests.rulesfile.programs import mutated
from tests.rulesfile.support import GAMES, engine, fault
from tests.support import ROOT


def playing(body):
    return "def play():\n" + "".join(f"    {line}\n" for line in body.splitlines())


@pytest.mark.parametrize(
    "body",
    [
        "import os",
        "from pnp.play import T",
        "__import__('os')",
        "open('x')",
        "eval('1')",
        "getattr(players, 'x')",
        "x = ().__class__",
        "x = play.__globals__",
        "x = (y for y in []).gi_frame",
        "x = '{0.__class__}'.format(1)",
        "x = players[0].slots",
        "x = players[0].f_seat",
        "x = components.cards.listed()",
        "players[0].fix(seat=3)",
        "x = __builtins__",
        "x = f'{play!r}'",
        "x = f'{1:{99**9}}'",
        "x = b'bytes'",
        "x = [].append",
        "class A: pass",
        "global table",
        "x = 1 << 9",
        "ｏｐｅｎ('x')",
    ],
)
def test_nothing_outside_the_game_can_be_named(body):
    with pytest.raises(Fault) as raised:
        engine(playing(body))
    assert raised.value.diagnostics[0].source.line == 2


def test_a_field_with_the_name_of_an_attribute_of_python_reaches_only_the_field():
    rules = playing("say(components.cards[0].__class__)\nsay(play.__class__)")
    found = fault(rules, cards=[{"id": "a", "__class__": "plain"}])
    assert (found.source.line, found.message) == (
        3,
        "This is a function, which has no '__class__'.",
    )


DOUBLED = "a = b = ()\nfor _ in range(99):\n    a, b = (a, a), (b, b)\n"
RUNAWAYS = [
    "while True:\n    pass",
    "for _ in range(10**17):\n    pass",
    "play()",
    "choose(players[0], [1])\nplay()",
    "x = 9**9**9",
    "x = 2\nwhile True:\n    x *= x",
    "x = 2\nwhile True:\n    x -= -x",
    "x = 'a' * 10**12",
    "x = [0]\nwhile True:\n    x += x",
    "x = 'a'\nwhile True:\n    x = f'{x}{x}'",
    "x = [0]\nwhile True:\n    x = [*x, *x]",
    "x = []\nwhile True:\n    x = [x, [0] * 9999]",
    "x = []\nwhile True:\n    x = [x, {1: 1}, {1: 1}, {1: 1}, {1: 1}, {1: 1}, {1: 1}, {1: 1}]",
    "x = []\nwhile choose(players[0], [1]):\n    x = [x] + [[0] * 9999 for _ in range(200)]",
    "x = list(range(10**17))",
    "x = sum(range(10**17))",
    "x = 0.5 in range(10**17)",
    "x = [1 for a in range(9999) for b in range(9999) if a < 0]",
    "x = ('a' * 9999).join(['b'] * 9999)",
    "x = combinations(range(60), 30)",
    "x = [0] * 9999\nwhile 1 not in x:\n    pass",
    "x = []\nx.append(x)\nsay(str(x))",
    "a, *b = range(10**17)",
    "x = set(range(9999))\ny = [x.copy() for _ in range(30)]",
    *(DOUBLED + end for end in ("x = a == b", "x = {a: 1}", "x = {a}", "x = a in [b]", "say(a)")),
    *(DOUBLED + end for end in ("x = max(a, b)", "choose(players[0], [a])", "x = [b].index(a)")),
    *(DOUBLED + end for end in ("x = {}.get(a)", "x = {}[a]", "x = sorted([a, b])", "x = f'{a}'")),
    "x = zip(range(10**17))\nwhile True:\n    x = enumerate(x)",
    "x = len(zip(range(10**17)))",
    "x = 0.5 in (n for n in range(10**17))",
    "x = [0]\nx.extend(n for n in x)",
    "x = set()\nx.update(n for n in range(10**17))",
    "g = (n for n in range(10**17) if n < 0)\nnext(g)",
    "x = ('a' * 9999).replace('a', 'b' * 9999)",
    "x = {}\nwhile choose(players[0], [1]):\n    x = {0: x.keys(), 1: [[0] * 9999] * 200}",
    *(DOUBLED + end for end in ("x = {0: a}.items() == {0: b}.items()", "x = a in zip([b])")),
    *(DOUBLED + end for end in ("x = {0: a}.items() - {1}", "x = b in {0: a}.values()")),
    *(DOUBLED + end for end in ("set().add(a)", "{}.setdefault(a)", "[b].remove(a)", "a in {1}")),
]


@pytest.mark.parametrize("body", RUNAWAYS)
def test_a_runaway_is_refused(body, monkeypatch):
    monkeypatch.setattr(meter, "STEPS", 200_000 if "200" not in body else meter.STEPS)
    found = fault(playing(body))
    assert (found.code, bool(found.source.line)) == ("rules-limit", True)


@pytest.mark.skipif(sys.platform != "linux", reason="needs a cap on memory")
def test_the_greediest_are_refused_at_the_real_limits_under_a_cap_of_1_gb():
    script = f"""
import resource
import pytest
from tests.rulesfile.support import Fault, start
resource.setrlimit(resource.RLIMIT_AS, (10**9, 10**9))
for rules in {[playing(body) for body in (RUNAWAYS[0], *RUNAWAYS[11:13])]!r}:
    with pytest.raises(Fault, match="steps without asking"):
        start(rules)
"""
    subprocess.run([sys.executable, "-c", script], cwd=ROOT, check=True)


@pytest.mark.parametrize(
    "body",
    [
        "x = ''.join(c.id for c in deck)\nsay(x[0])",
        "x = []\nwhile True:\n    x = [x, deck.top.text, deck.top.text]",
        "x = deck.top.value\nwhile True:\n    x = (x + x) % 7",
        "x = [deck.top] * 9999\nwhile True:\n    x[0] = deck.top.value; shuffle(deck)",
    ],
)
def test_so_is_one_that_works_from_hidden_cards(body, monkeypatch):
    monkeypatch.setattr(meter, "STEPS", 200_000)
    rules = "deck = Pile(components.cards, seen_by=NOBODY)\n" + playing(f"shuffle(deck)\n{body}")
    cards = [{"id": id, "text": id * 9999, "value": ord(id), "copies": 499} for id in "ab"]
    assert fault(rules, cards=cards).code == "rules-limit"


@pytest.mark.parametrize(
    "text",
    [
        "x = " + "(" * 500 + ")" * 500,
        "x = " + "1 + " * 20_000 + "1",
        "x = " + "-" * 50_000 + "1",
        "x = 1\n" * 30_000,
        "x = " + "9" * 5000,
        "x = 1\0",
        "x = Pile(components.cards, copies=10**9)",
        "x = [Grid(26, 26) for _ in range(999)]",
        "x = [Pile() for _ in range(9999)]",
        "while True:\n    pass",
    ],
    ids=lambda text: text[:20],
)
def test_an_outsize_file_is_refused(text):
    with pytest.raises(Fault):
        engine(text + "\ndef play():\n    pass\n")


def exercise(rules, random):
    """All that a command would do with it. Nothing but a `Fault` may come of this."""
    with suppress(Fault):
        game, heard = engine(rules), []
        state = game.start(2, Seeded(1), heard.append)
        for _ in range(12):
            if not state.result:
                view = state.view(state.player, Seeded(2))
                assert [game.describe(view, each) for each in view.actions()]
                state.apply(random.choice(state.actions()))
        for viewer in None, ONLOOKER, 0:
            game.draw(state, viewer)
            for event in heard:
                game.narrate(event, state, viewer)
        assert not list(state.violations())
        return True
    return False


def test_mangled_files_give_a_game_or_a_message(monkeypatch):
    monkeypatch.setattr(meter, "STEPS", 50_000)
    random, texts = Random(1), [path.read_text() for path in sorted(GAMES.glob("*.py"))]
    played = [exercise(mutated(random.choice(texts), random), random) for _ in range(120)]
    assert 6 < sum(played) < 114
