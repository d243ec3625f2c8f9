"""What is worked out from a hidden card is never kept where a bot could read it."""

import pytest

from pnp.content import Fault
from pnp.engine import Seating, Seeded
from pnp.table.match import Match
from pnp.table.opening import seat_players
from tests.rulesfile.hidden import OPEN_HAND, rules_with
from tests.rulesfile.support import engine, fault, start
from tests.support import pnp

PLACES = {
    "local": ("kept = deck.top.value", "kept"),
    "list": ("row.append(deck.top.value)", "row[-1]"),
    "dictionary": ("book['top'] = deck.top.value", "book['top']"),
    "player": ("rival._note = deck.top.value", "rival._note"),
    "table": ("table._notes.append(deck.top.value)", "table._notes[-1]"),
}
PLANTED = """
kept, row, book = 0, [], {{}}
for turn in range(200):
    if deck[1].value > 99:
        say("Every turn reads a hidden card.")
    if turn == rules.coins:
        {}
    guess = choose(players[turn % 2], range(1, 7))
    if turn == rules.coins:
        table.note = guess == {}
"""
COUNTED = "draw(deck, rival.hand, 3); n = sum(c.value > 12 for c in rival.hand)\n"
USED = "\nchoose(me, [1, 2]); table._note = n"


def planted(place, depth):
    rules = rules_with(PLANTED.format(*PLACES[place]))
    found = fault(rules, cards=6, coins=depth)
    assert found.code == "kept-secret"
    assert rules.splitlines()[found.source.line - 1].strip() == PLACES[place][0]


@pytest.mark.parametrize("place", PLACES)
def test_a_kept_secret_is_refused_with_its_line_however_late_it_comes(place):
    for depth in 0, 1, 151, 199:
        planted(place, depth)


@pytest.mark.parametrize(
    ("keeping", "using"),
    [
        ("n = deck.top.id == 'c52'", "n"),  # true of one card in 52
        ("n = deck.top.value; say('odd' if n % 2 else 'even')", "n"),
        ("n = deck.top.value; shuffle(deck)", "n"),
        ("n = deck.top.value; say(n, to=rival)", "n"),
        ("n = components.cards.c1 in deck[:5]", "n"),
        ("n = [c for c in deck[:3] if c.value > 26]", "len(n)"),
        ("n = next(c for c in deck if c.id == 'c1')", "deck[0] is n"),
        ("c = deck.top; show(c); shuffle(deck); n = deck[0] is c", "n"),
        ("c = deck.top; show(c); shuffle(deck); n = list(deck).index(c)", "n"),
        ("n = f'{deck.top}'", "n"),
        ("n = FRESH.index(deck.top)", "n"),
        ("n = worth(deck.top)", "n"),
        ("n = dict.fromkeys([deck.top.value])", "n"),
        ("n = deck.top.value; say('Ace' if n == 99 else 'No ace')", "n"),
        ("c = deck.top; shuffle(deck); n = c.value", "n"),
        ("n = 0\nif deck.top.value > 99: n = 1", "n"),  # by what did not happen
        ("n = []\nif deck.top.value > 99: n.append(1)", "n"),
        ("n = 0\nfor c in deck:\n    if c.id == 'c1': break\n    n += 1", "n"),
        ("n = 1\nif deck.top.value > 9: n = 2; roll(6)\nelse: roll(6)", "n"),
        ("n = [[]]\nfor row in n: row.append(deck.top.value)", "n"),
        ("n = [0] * 53; n[deck.top.value] += 1", "n"),
        ("draw(deck, down, 9); n = sum(c.value for c in deck)", "n"),
        ("n = sum(c.value * i for i, c in enumerate(deck))", "n"),
        ("n = next(c for c in deck if c.id == 'c1'); table.note = n; say(n); table.note = 0", "n"),
        ("n = sorted(deck, key=worth)", "n"),
        ("n = {components.cards.c1: 1}.get(deck.top)", "n"),
        ("n = deck.top.value * 10; table.note = n > 3", "n"),
        ("n = deck.top.value; say(n)", "n"),  # which is veiled
        ("n = [c.value for c in deck]; table.note = n[0]", "n"),
        ("n = players[deck.top.value % 2]; say(me is n and False)", "n"),
        ("roll(rival.cup); n = rival.cup.top.face > 5", "n"),
        ("n = (v for v in [deck.top.value])", "next(n)"),
        (f"{OPEN_HAND}; c = choose(rival, rival.hand); n = c.value; move(c, down)", "n"),
    ],
)
def test_however_it_was_worked_out(keeping, using):
    body = f"choose(me, [1, 2])\n{keeping}\nchoose(me, [1, 2])\ntable.note = {using}"
    found = fault(rules_with(body), cards=52)
    assert (found.code, found.message[:3]) == ("kept-secret", "'n'")


@pytest.mark.parametrize(
    "turn",
    [
        "n = deck.top.value; kept = n if turn == 150 else 0\n    choose(me, [1, 2])",
        "kept = me.hand.top.value; choose(me, [1, 2])\n    if turn == 150: choose(rival, [1, 2])",
    ],
)
def test_even_if_the_line_that_reads_it_has_long_been_harmless(turn):
    body = f"draw(deck, me.hand)\nfor turn in range(160):\n    {turn}\n    table._note = kept > 99"
    body += "\n    kept = 0; choose(rival, [1, 2])"
    assert fault(rules_with(body)).code == "kept-secret"


@pytest.mark.parametrize(
    "keeping",
    [
        "kept = deck.top.value * (table.note == 150)",
        "kept = [0, deck.top.value > 0 and deck.top.id][table.note == 150]",
        "kept = [roll(6), deck.top.value][table.note == 150]",  # no number that it has not been
        "kept = [1] * (deck.top.value * (table.note == 150))",
    ],
)
def test_or_if_only_data_makes_it_a_secret(keeping):
    turn = f"{keeping}; choose(me, [1, 2]); table._notes = [kept][:0]; table.note += 1"
    found = fault(rules_with(f"table.note = 0\nwhile table.note < 160:\n    {turn}"), cards=6)
    assert "'kept' is worked out" in found.message


@pytest.mark.parametrize("change", ["table._note = 1", "me._note += 1", "table._notes.append(1)"])
def test_or_if_it_tells_only_by_being_left_as_it_was(change):
    body = f"if deck.top.value > 99: {change}\nchoose(me, [1, 2])"
    assert fault(rules_with(body)).message.startswith("'_note")


def test_a_record_replays_though_its_rules_keep_a_secret(tmp_path):
    made = engine(rules_with("n = deck.top.value; choose(me, [1, 2]); say(n)"))
    made.replaying = True
    match = Match(seat_players(made, ["human", "human"]), 1, ["1"])
    (tmp_path / "game.json").write_bytes(match.record().dump())
    assert pnp("replay", "game.json", cwd=tmp_path).code == 0


def test_it_is_refused_in_every_game_and_not_only_the_first_few():
    seating = Seating(engine(rules_with(PLANTED.format(*PLACES["local"]))), ["random"])
    for seed in range(20):
        with pytest.raises(Fault, match="'kept' is worked out"):
            seating.play(seed)


@pytest.mark.parametrize(
    "body",
    [
        "draw(deck, me.hand, 3); n = sum(c.value for c in me.hand); choose(me, [1, 2]); say(n)",
        "draw(deck, me.hand, 9); draw(deck, rival.hand, 9)\n"
        "first = min(players, key=lambda p: min(c.value for c in p.hand))\n"
        "for p in first, after(first), first:\n    choose(p, [1, 2])",
        "card = draw(deck, up); move(card, deck); shuffle(deck); choose(me, [1, 2]); say(card.id)",
        "draw(deck, rival.hand, 3); best = max(rival.hand, key=lambda c: c.value)\n"
        "choose(me, [1, 2]); move(best, up)",
        "draw(deck, rival.hand, 9); proof = next((c for c in rival.hand if c.value < 3), None)\n"
        "if proof: show(proof); move(proof, deck); shuffle(deck); draw(deck, rival.hand)\n"
        "choose(me, [1, 2]); table.note = bool(proof)",
        "table._note = deck.top.value; table.note = table._note; choose(me, [1, 2])",
        "n = deck.top.value > 3; say('High' if n else 'Low', to=me); choose(me, [1, 2]); say(n)",
        "draw(deck, down, 9); n = sum(c.value for c in [*deck, *down]); choose(me, [1, 2]); say(n)",
        "n = deck.top.copies; choose(me, [1, 2]); say(n)",  # which is the same on every card
        "n = 0\nwhile draw(deck, down).value > 3: n += 1\nchoose(me, [1, 2]); say(n)",
        "who = {draw(deck, down): p for p in players}; choose(me, [1, 2]); say(who[down.top])",
        f"{COUNTED}if n == 3: say('All')\nelif n < 1: say('No')\nelse: say('x ' + str(n)){USED}",
        f"{COUNTED}say(f'{{n * 2}} coins'){USED}",
        f"{COUNTED}n = {{me: n}}\nfor p, each in n.items(): say(f'{{p}} has {{each}}'){USED}",
        f"{COUNTED}n = [n, n + 1]; say(', '.join(str(each) for each in n)){USED}",
        f"{COUNTED}n = [p for p in players if p.seat == n % 2]; say(f'{{n[0]}} wins'){USED}",
        f"c = draw(deck, up); move(c, deck); shuffle(deck); n = c.value{USED}",
        f"table.note = draw(deck, up); move_all(up, deck); shuffle(deck); n = table.note.id{USED}",
        "for p in players: draw(deck, p.hand)\n"
        "choose_together({p: [c for c in p.hand if c.value > 9] + ['pass', 0] for p in players})",
    ],
)
def test_what_gives_a_bot_nothing_is_not_refused(body):
    seating = Seating(engine(rules_with(body)), ["random"])
    assert all(seating.play(seed).result for seed in range(15))


@pytest.mark.parametrize(
    "own",
    ["[1, 2] if p.hand.top.value > p.seat * 99 else [1]", "[(c, c.value) for c in p.hand] + [0]"],
)
def test_the_options_of_those_who_choose_together_are_no_way_round(own):
    options = f"{{p: {own} for p in players}}"
    body = f"for p in players: draw(deck, p.hand)\nchoose_together({options})"
    assert fault(rules_with(body)).code == "kept-secret"


@pytest.mark.parametrize(
    ("holding", "found"),
    [
        ("ball = deck.top; show(ball)", "ball"),
        ("ball = deck.top", "ball"),
        ("show(deck.top); table.note = {deck.top: 2}", "list(table.note)[0]"),
        ("show(deck.top); table._notes.append(deck.top)", "table._notes[0]"),
    ],
)
def test_a_view_does_not_show_where_a_card_went_that_was_held_through_a_shuffle(holding, found):
    place = f"table._note = list(deck).index({found})"
    body = f"{holding}; shuffle(deck); choose(me, [1, 2]); choose(me, [1, 2]); {place}"
    state, places = start(rules_with(body), "1", cards=6), set()
    for seed in range(40):
        (view := state.view(0, Seeded(seed))).apply("1")
        places.add(view.get(view.setup.table, "_note"))
    assert places == {*range(6)}


def test_but_it_remembers_which_card_that_was_and_keeps_up_with_a_new_one():
    body = """
        show(deck.top); table.note = {deck.top: 2}; shuffle(deck)
        card = draw(deck, rival.hand); choose(me, [1, 2]); table._note = card in rival.hand
    """
    state = start(rules_with(body), cards=3)
    for seed in range(10):
        (view := state.view(0, Seeded(seed))).apply("1")
        table = view.setup.table
        assert (view.get(table, "note"), view.get(table, "_note")) == (
            state.get(table, "note"),
            True,
        )
