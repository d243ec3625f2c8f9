"""Each mistake is answered with its line, its cause and a remedy."""

import json
import shlex

import pytest

from tests.rulesfile.support import fault
from tests.support import edit, pnp

TOP = """\
deck = Pile(components.cards, seen_by=NOBODY)
board = Grid(2, 2, mark=None)
each.hand = Pile(seen_by=OWNER)
each.coins = 0
table.pot = 0
TOTAL, SEEN = 0, []
def play():
    player, card = players[0], deck[0]
"""


@pytest.mark.parametrize(
    ("line", "said"),
    [
        ("shufle(deck)", "Did you mean 'shuffle'?"),
        ("player.coin += 1", "Did you mean 'coins'?"),
        ("x = card.valeu", "Did you mean 'value'?"),
        ("x = rules.coin", "Did you mean 'coins'?"),
        ("x = components.card", "Did you mean 'cards'?"),
        ("table.round = 1", "Declare it at the top of the file: table.round"),
        ("x = pot", "Did you mean 'table.pot'?"),
        ("each.coins = 1", "write player.NAME"),
        ("print(card)", "Use say"),
        ("TOTAL += 1", "Declare it as table.TOTAL"),
        ("SEEN.append(1)", "cannot be changed in play"),
        ("card.value = 3", "dictionary from card to number"),
        ("player.hand = deck", "draw, move and move_all"),
        ("player.hand.append(card)", "draw, move and move_all"),
        ("draw(deck)", "It is draw(source, to, count=None)"),
        ("draw(deck, player)", "such as player.hand"),
        ("move(deck, player.hand)", "For the top card use draw"),
        ("move(components.cards[0], deck)", "Only cards in a pile"),
        ("move(player.hand.top, deck)", "None when a pile is empty"),
        ("x = draw(player.hand, deck).value", "None when a pile is empty"),
        ("x = player.hand[0]", "It may be empty"),
        ("x = player.value", "This is a player, which has no 'value'"),
        ("x = deck.value", "Take one from it first"),
        ("x = max(deck)", "key=lambda card"),
        ("x = card + 1", "Name the field"),
        ("x = deck > 3", "len(pile)"),
        ("x = card.name + 1", "'defaults'"),
        ("x = [1].index(2)", "'2' is not in this list"),
        ("x = player.hand.index(card)", "'Card 1' is not in this list"),
        ("x = []; x.append(1, 2)", "append was given too many values"),
        ("x = {1}; x.add()", "add was given too few values"),
        ("x = board.lines(2, 2)", "lines was given too many values"),
        ("x = {1}; x.append(2)", "This is a set, which cannot 'append'"),
        ("for x in [], SEEN: x.append(1)", "cannot be changed in play"),
        ("x = max(player.hand)", "default=0"),
        ("x = 1 / player.coins", "divides by zero"),
        ("x = range(3 / 2)", "write //"),
        ("for x in 3: pass", "use range(n)"),
        ("choose(player, player.hand)", "Player 1 has nothing to choose from"),
        ("choose(player, 'yes')", "List them"),
        ("choose(player, [[1], [2]])", "tuples of them"),
        ("choose(0, [1, 2])", "players[seat]"),
        ("x = any(choose(p, [0, 1]) for p in players)", "A plain 'for' loop"),
        ("x = Pile()", "Declare it at the top"),
        ("assert len(deck) == 3", "'len(deck) == 3' is not so"),
        ("player.coins == 3", "To assign, write one ="),
        ("end", "write end()"),
        ("if player.coins = 3: pass", "One = assigns"),
        ("if player.coins", "End the line with a colon"),
        ("say(“hello”)", "straight quotes"),
        ("  x = 1", "same column"),
        ("break", "outside loop"),
        ("choose(player, [1, 2]); x = later; later = 1", "'later' has no value yet"),
    ],
)
def test_a_mistake_in_play(line, said):
    found = fault(f"{TOP}    {line}\n")
    assert found.source == ("play.py", 9)
    assert said in f"{found.message} {found.hint}"


@pytest.mark.parametrize(
    ("rules", "line", "said"),
    [
        ("deck = Pile()\nshuffle(deck)\ndef play(): pass", 2, "Move this line into play()"),
        ("hand = Pile(seen_by=OWNER)\ndef play(): pass", 1, "each.hand"),
        ("a = Pile(seen_by='all')\ndef play(): pass", 1, "without quotes"),
        ("a = Pile(refill=b)\nb = Pile()\ndef play(): pass", 1, "'b' has no value yet"),
        ("a = Pile([1, 2])\ndef play(): pass", 1, "Pile(components.ID)"),
        ("def ply(): pass", 1, "Is 'ply' meant to be it?"),
        ("def play(player): pass", 1, "Write 'def play():'"),
        ("def play(): pass\ndef score(player):\n    pass", 2, "score gave None"),
        ("def play(): choose(players[0], [1, 2])\ndef hint(p, o):\n    return 3", 2, "not among"),
    ],
)
def test_a_mistake_in_the_shape_of_the_file(rules, line, said):
    found = fault(rules, ["heuristic" if "hint" in rules else "random"])
    assert (found.source.line, said in f"{found.message} {found.hint}") == (line, True)


@pytest.fixture
def party(tmp_path):
    assert pnp("new", "party", cwd=tmp_path).code == 0
    return tmp_path / "party"


def checked(root):
    return json.loads(pnp("check", "--format", "json", cwd=root).out)["diagnostics"]


def test_a_fault_in_play_comes_with_the_command_that_repeats_it(party):
    line = edit(party / "content/party/play.py", "moons -= 1", "moons -= 1 // (len(sky) - 3)")
    (found,) = checked(party)
    assert (found["file"], found["line"]) == ("content/party/play.py", line)
    simulated = pnp("simulate", "party", "--bots", "random", "--jobs", "1", cwd=party)
    for said in found["hint"], " ".join(simulated.err.split()):
        again = pnp(*shlex.split(said.partition("with: pnp ")[2]), cwd=party)
        assert (again.code, f"play.py:{line}: error" in again.err) == (1, True)
        assert again.out.rstrip().endswith("for the sky.")  # told up to the fault


def test_check_notes_a_line_never_reached_and_a_card_never_played(party, monkeypatch):
    monkeypatch.setattr("pnp.check.samples.MORE_TURNS", 1000)
    rules = party / "content/party/play.py"
    edit(rules, "components.cards,", '[c for c in components.cards if c.id != "moon"],')
    assert [(each["code"], each["severity"]) for each in checked(party)] == [
        ("unplayed-card", "note"),
        *[("unreached-line", "note")] * 2,
    ]
    edit(rules, "moons += 1", "moons += 1  # rare")
    assert len(checked(party)) == 2
