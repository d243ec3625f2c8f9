"""Everyday lines mean what they do in Python, or what their author meant; or they are refused."""

from random import Random
from textwrap import dedent, indent

import pytest

from pnp.content import Fault, Project, restore
from pnp.engine import Seeded, load_engine, require_engine
from tests.rulesfile.programs import CollectionWriter
from tests.rulesfile.support import GAMES, content, fault, start
from tests.rulesfile.test_language import HELPERS, TOP, by_python, by_us
from tests.support import write


def played(body, top=TOP + HELPERS):
    return f"{top}def play():\n{indent(dedent(body).strip(), '    ')}\n"


SAMPLES = {
    "enumerate sees changes": """
        a = [1, 2, 3]
        for i, x in enumerate(a):
            a[-1] = 10 + pick(); note(x)
        for i, x in enumerate(a, 1):
            a[-1] += i; note(x)
    """,
    "so do zip and reversed": """
        a = [1, 2, 3, 4]
        for x, y in zip(a, reversed(a)):
            a[1] += pick() + 1; a[2] *= 2; note((x, y))
        for x in reversed(a):
            a.pop(0); note(x)
    """,
    "so do items and values": """
        d = {"a": 1, "b": 2, "c": 3}; seen = d.values()
        for k, v in d.items():
            d["c"] += pick() + 1; note((k, v))
        for v in d.values():
            d["b"] += 1; note(v)
        d["e"] = pick(); note([list(seen), len(seen)])
    """,
    "keys are a set": """
        d, e = {"a": 1, "b": 2}, {"b": 2, "a": 1}
        note([d.keys() == e.keys(), d.items() == e.items(), d.keys() == {"b", "a"}])
        note([d.keys() == ["a", "b"], d.values() == e.values(), d.keys() <= {"a", "b", "c"}])
        note([sorted(d.keys() & {"a"}), sorted(d.keys() - {"a"}), sorted({"z"} | e.keys())])
        note([{"a"} < d.keys(), d.keys() > e.keys(), d.keys() != e.keys(), ("a", 1) in d.items()])
    """,
    "next takes the next": """
        g = (n * n for n in range(2, 7)); z = zip("abc", [1, 2, 3]); r = reversed([1, 2, 3])
        note([next(g), pick(), next(g), next(z), pick(), next(z), 16 in g, list(g), next(g, None)])
        note([next(r), list(zip(r, r))]); i = iter("ab"); note(next(i) + next(i))
    """,
    "a generator runs late": """
        k = 1; a = [1, 2, 3]; g = (note(x) * k for x in a for _ in range(k))
        k = pick() + 1; a.append(4); note(next(g)); pick(); k = 1; note(sum(g))
        for x in (x for x in a if x not in table.log[-1:]):
            note(x + 1); pick()
        a.extend(x for x in [7, 7, 8] if x not in a)
        a += (x for x in [9, 9] if x not in a); note(a)
    """,
    "a lambda sees its function's values": """
        worth = {0: 5, 1: 1, 2: 3}; note(best([0, 1, 2], worth, key=lambda x: worth[x]))
    """,
    "a method is a key": """
        d = {"a": 1, "B": 3, "c": 2}; row = [1, 2, 2]
        note([max(d, key=d.get), sorted(d, key=str.lower), max(row, key=row.count)])
        row.sort(key=[2, 1].index); note(row)
        note([dict.fromkeys("aba", 0), list(dict.fromkeys(n % 2 for n in row + row))])
        shared = dict.fromkeys(row, []); shared[1].append(3); note(shared)
    """,
    "dictionaries join": """
        d = {}; d.update(line=1, start=2, owner=3); note(list(d.items()))
        a = b = {"x": 1, "y": 2}; c = a | {"y": pick(), "z": 4}; a |= {"w": 0}
        note([list(c.items()), list(b.items()), list({**a, "x": 9, **c}.items())])
    """,
    "sets and text have their methods": """
        s = {1, 2}; s.update([3]); note([sorted(s.union([4])), sorted(s.difference([1]))])
        note([s.issubset(range(9)), s.issuperset([1]), s.isdisjoint([3]), "a-b".replace("-", " ")])
    """,
}
BEST = """
def best(options, worth, key):
    worth[pick()] = 9
    return max(options, key=key)
"""


@pytest.mark.parametrize("body", SAMPLES.values(), ids=SAMPLES)
def test_a_file_does_what_python_would(body):
    rules = played(body, TOP + HELPERS + BEST)
    for seed in range(3):
        assert by_us(rules, seed) == by_python(rules, seed) != []


def test_so_do_programs_on_collections_made_up_at_random():
    """With choices and copies in between. One that Python cannot run proves nothing."""
    agreed = refused = 0
    for seed in range(80):
        rules = TOP + HELPERS + CollectionWriter(Random(seed)).program()
        try:
            expected = by_python(rules, seed)
        except (RuntimeError, LookupError, ValueError):
            continue
        try:
            assert by_us(rules, seed) == expected, rules
            agreed += 1
        except Fault as error:
            assert "gone through already" in error.diagnostics[0].message, rules
            refused += 1
    assert agreed > 45 and agreed > refused


@pytest.mark.parametrize(
    ("body", "said"),
    [
        ("z = zip('ab', 'cd'); note(list(z)); note(list(z))", "gone through already"),
        ("note(1 if reversed([]) else 0)", "Python would count as true"),
        ("note([(x * k for x in [1]) for k in [1, 2]])", "has moved on"),
        ("g = (pick() for _ in 'a'); note(next(g))", "Nobody can be asked"),
        ("table.n = iter([1]); note(next(table.n))", "next cannot use up"),
        ("{1: 2}.keys().sort()", "cannot be changed like a list"),
    ],
)
def test_where_a_list_and_an_iterator_would_differ_the_line_is_refused(body, said):
    found = fault(rules := played(body))
    assert said in found.message
    assert rules.splitlines()[found.source.line - 1].strip() == body


def logged(body, top="", **more):
    state = start(played(body, top + TOP), **more)
    return state.get(state.setup.table, "log")


def test_an_iterator_still_serves_as_a_list_where_python_would_give_up():
    body = """
        pairs = combinations([1, 2, 3], 2); d = {"a": 1, "b": 2}
        note([len(pairs), pairs[-1], list(pairs), d.keys()[0], d.keys() + ["c"], f"{d.values()}"])
        table.n = reversed([1, 2]); note(table.n)
    """
    assert logged(body) == [
        [3, (2, 3), [(1, 2), (1, 3), (2, 3)], "a", ["a", "b", "c"], "1, 2"],
        [2, 1],
    ]


@pytest.mark.parametrize(
    "test",
    [
        "card in {item} and item in {card} and other not in {item}",
        "{item: 5}.get(card, 0) == 5 == {item: 5}[card] == {item: 5}[deck.top]",
        "{card: 5}[item] == 5 and item in {card: 5}.keys()",
        "(card, 1) in {(item, 1)} and {(item, 1): 5}[card, 1] == 5",
        "len({card, item}) == len({card} | {item}) == len({card} & {item}) == 1",
        "not {card} - {item} and {card} == {item} and {item} <= set(deck)",
        "len(set(deck)) == 4 and deck[1] not in {card}",
        "{card: 1, item: 2} == {card: 2} and list(({item: 1} | {card: 2}).values()) == [2]",
        "{card: 1} == {item: 1} == {card: 1} and not {item: 1} != {card: 1}",
        "{card: 1} != {item: 2} and {card: 1} != {other: 1} and {card: 1} != {deck[1]: 1}",
        "{card: 1, deck[1]: 1} != {item: 1, other: 1} != {card: 1, deck[1]: 1}",
        "{card, deck[1]} != {item, other} and {(card, 1)} == {(item, 1)}",
        "[{'a': {(card, 1): 2}}] == [{'a': {(item, 1): 2}}]",
        "{card: 1} in [{item: 1}] and {card: 1} in list([{item: 1}])",
        "[{}, {item: 1}].index({card: 1}) == [{card: 1}].count({item: 1}) == 1",
        "{card: 1}.items() == {item: 1}.items() and {card: 1}.keys() == {item: 2}.keys()",
    ],
)
def test_a_card_is_found_wherever_its_item_is(test):
    body = f"card, other, item = deck[0], deck[2], components.cards.a\nnote({test})"
    cards = [{"id": "a", "copies": 2}, {"id": "b", "copies": 2}]
    assert logged(body, "deck = Pile(components.cards)\n", cards=cards) == [True]


def test_each_space_has_a_set_of_its_own():
    top = "land = Grid(2, 1, marks=set())\n"
    assert logged("land[0].marks.add(1); note(len(land[1].marks))", top) == [0]


def test_a_number_under_rules_that_is_text_is_named():
    found = fault(played("note(3 < rules.goal)"), goal="twenty")
    assert found.hint.startswith("rules.goal is the text 'twenty' (game.yaml)")


GAME = """
format: 1
title: Trial
players: {min: 2, max: 2}
engine: play.py
rules: {goal: {2: 7, 3: 5}, start: {2: 1}, by: {turn: {1: a}}, bonus: +2, long: FALSE,
  odds: {0.5: 4}, pay: {true: 3, false: 1}, moon: no, extras: {sun: off, way: N}}
components:
  cards: {kind: card, size: poker, front: card.svg.j2, items: cards.csv}
"""


@pytest.mark.parametrize(
    ("line", "meant"),
    [
        ("rules.goal[len(players)], rules.goal.get(2, 4), 2 in rules.goal", (7, 7, True)),
        ("rules.goal['2'], rules.goal.get('3'), '2' in rules.goal", (7, 5, True)),
        ("rules.odds.get(0.5), rules.odds['0.5'], sum(rules.odds)", (4, 4, 0.5)),
        ("rules.pay.get(deck.top.legendary), rules.pay[1 < 2], rules.pay['true']", (1, 3, 3)),
        ("sum(rules.goal), rules.by.turn[1], dict(rules.goal)[3]", (5, "a", 5)),
        ("[str(components.cards[id]) for id in rules.start]", ["Dragon"]),
        ("[{'2': 9}.get(id) for id in rules.start]", [9]),
        ("[card.legendary is False for card in deck]", [True, False]),
        ("deck.top.bonus * 2, f'{deck.top.bonus}', rules.bonus - 1", (2, "+1", 1)),
        (
            "[(bool(c.flies), c.flies == False, c.flies == 'No') for c in deck]",
            [(0, 1, 1), (1, 0, 0)],
        ),
        ("[f'{c.flies}/{c.flies.lower()}' for c in deck if not c.swims]", ["Yes/yes"]),
        ("[bool(c.faces_to) for c in deck], bool(rules.extras.way)", ([True, False], True)),
        ("bool(rules.moon), bool(rules.extras.sun), f'{rules.moon}'", (False, False, "no")),
        ("shuffle(down), sorted(bool(card.flies) for card in down)", (None, [False, True])),
        ("1 if rules.long else 0, roll(deck.top.bonus)", (0, 1)),
    ],
)
def test_a_value_of_the_content_is_what_its_author_meant(tmp_path, line, meant):
    piles = "deck, down = Pile(components.cards), Pile(components.cards, seen_by=NOBODY)"
    rules = played(f"note(({line}))", f"{piles}\n{TOP}")
    files = {
        "game.yaml": GAME,
        "cards.csv": "Id,Name,Legendary,Bonus,Flies,Swims,Faces to\n"
        "1,Peasant,FALSE,+1,No,y,N\n2,Dragon,TRUE,-1,Yes,N,\n",
        "play.py": rules + "def score(player):\n    return 0\n",
    }
    write(tmp_path / "content/trial", files)
    state = require_engine(Project(tmp_path).load("trial")).start(2, Seeded(1))
    assert state.get(state.setup.table, "log") == [meant]


def test_no_stays_true_in_a_record_of_the_first_release():
    stored = content("def play(): end(str(bool(rules.moon)))\ndef score(p): return 0", moon="no")
    for version, ending in (1, "True"), (2, "False"):
        game = load_engine(restore({**stored, "rules_version": version}, GAMES))
        assert game.start(2, Seeded(1)).result.ending == ending
