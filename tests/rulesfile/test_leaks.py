"""Nothing tells a person or a bot what they do not know: not a value, text, a score or undo."""

from textwrap import dedent, indent

import pytest

from pnp.content import Fault, Project
from pnp.engine import ONLOOKER, Seating, Seeded, require_engine
from pnp.table.knowledge import know_alike, undo_point
from pnp.table.match import Match
from pnp.table.opening import seat_players
from tests.rulesfile.support import engine, fault, start
from tests.support import ROOT, pnp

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
def play():
    me, rival = players
    shuffle(deck)
"""
OPEN_HAND = "draw(deck, up, 3); move_all(up, rival.hand)"


def rules_with(body, after=""):
    return TOP.lstrip() + indent(dedent(body).strip(), "    ") + "\n" + dedent(after)


# Kept secrets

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
        ("n = deck.top; show(n); shuffle(deck)", "deck[0] is n"),
        ("n = f'{deck.top}'", "n"),
        ("n = FRESH.index(deck.top)", "n"),
        ("show(deck); n = {c: c.value for c in deck}; shuffle(deck)", "n[deck.top]"),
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
    assert "'kept' is worked out" in fault(rules_with(body)).message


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


def test_a_record_replays_though_its_rules_keep_a_secret(tmp_path):
    made = engine(rules_with("n = deck.top.value; choose(me, [1, 2]); say(n)"))
    made.replaying = True  # as if the search had missed it on the day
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
    ],
)
def test_what_gives_a_bot_nothing_is_not_refused(body):
    seating = Seating(engine(rules_with(body)), ["random"])
    assert all(seating.play(seed).result for seed in range(15))


# Text

DRAWN = "card = draw(deck, rival.hand)\n"
TEXTS = [
    "f'{rival} draws {card}'",
    "f'{card.name:8}'",
    "f'{card}' if card else 'nothing'",
    "f'{card.name if card else None}'",
    "'a ' + f'{card}'",
    "'a ' + card.name + '!'",
    "f\"{card['name']}\"",
    "str(card)",
    "card.id",
    "f'{components.cards[card.id]}'",
    "', '.join(c.name for c in rival.hand)",
    "called(card).upper()",
    "card.name[:6] * 2",
    "'a card'.replace('card', card.name)",
    "''.join(reversed(card.name))",
    "f'{[card.name]} { {card: 1} }'",
    "f'{card.value:3}'",
    "str(card['value'])",
    "{c.id: c.name for c in components.cards}[card.id]",
    "{c.id: f'No. {c.value}' for c in components.cards}.get(card.id, 'none').upper()",
]


def told(rules, viewer, seed):
    """All that the viewer reads of the first two choices."""
    made, heard = engine(rules), []
    state, lines = made.start(2, Seeded(seed), heard.append), []
    while not state.result:
        if state.player == viewer:
            lines += [made.prompt(state), *(made.describe(state, a) for a in state.actions())]
        state.apply(state.actions()[0])
    return [*lines, *made.story(heard, state, viewer)]


@pytest.mark.parametrize("text", TEXTS)
def test_text_names_a_card_only_to_those_who_know_it(text):
    body = (
        f"{DRAWN}say({text})\nline = {text}\nsay(text=line)\n"
        f"choose(me, [1, 2], prompt={text})\nchoose_some(rival, [1, 2], 1, 1, {text})"
    )
    for viewer in 0, ONLOOKER, 1:
        first, second = (told(rules_with(body), viewer, seed) for seed in (1, 2))
        assert (first == second) == (viewer != 1)
    shown = rules_with(body.replace(DRAWN, f"{DRAWN}show(card)\n"))
    assert "hidden" not in " ".join(told(shown, 0, 1))


@pytest.mark.parametrize(
    "line",
    ["choose(rival, [f'keep {card}', 'no'])", "choose(rival, players, verb=f'offer {card} to')"],
)
def test_nor_does_an_option_or_its_verb(line):
    for viewer in 0, 1:
        assert ("Card " in " ".join(told(rules_with(DRAWN + line), viewer, 1)[-4:])) == viewer


@pytest.mark.parametrize(
    ("line", "said"),
    [
        ("choose(me, [f'take {card}', 'no'])", "would name a card"),
        ("choose(me, [card.name, 'no'])", "would name a card"),
        ("table.note = f'{card} was drawn'; choose(rival, [1, 2])", "names a hidden card"),
        ("table.note = [card.name]; choose(rival, [1, 2])", "names a hidden card"),
    ],
)
def test_a_name_that_cannot_be_hidden_is_refused(line, said):
    assert said in fault(rules_with(DRAWN + line)).message


WORDS = "['ant', 'bee', 'cat', 'dog', 'eel', 'fox']"
WORKED_OUT = [
    f"say({WORDS}[card.value - 1])",
    f"say(', '.join({WORDS}[c.value - 1] for c in [card, deck.top]))",
    "n = card.value; say(f'It is worth {n}.')",
    "n = card.value; choose(rival, [1, 2]); say(n * 10)",
    "n = card.value; say(n, to=me)",
    "n = roll(rival.cup)[0]; say(n)",
    "say(components.cards[card.id].name)",
    "say({item: item.name for item in components.cards}[card])",
    "say(FRESH.index(card))",
    "say(next(item for item in components.cards if item == card))",
    "say('Card 1 is drawn.' if card.value == 1 else 'Something is drawn.')",
    f"choose(me, [1, 2], prompt={WORDS}[card.value - 1])",
    f"choose(me, [{WORDS}[card.value - 1], 'no'])",
    f"end({WORDS}[card.value - 1])",
]


def narrated(body, games, cards=6):
    seating = Seating(engine(rules_with(DRAWN + body), cards=cards), ["random"])
    return [seating.play(seed, listener=lambda event: None).result for seed in range(games)]


@pytest.mark.parametrize("line", WORKED_OUT)
def test_text_that_is_worked_out_to_name_a_hidden_card_is_refused(line):
    with pytest.raises(Fault) as raised:
        narrated(line, 30 if " if " in line else 1)
    found = raised.value.diagnostics[0]
    assert (found.code, found.source.line) == ("named-secret", len(TOP.splitlines()) + 1)
    assert all(narrated(f"show(card); show(deck)\n{line.replace('roll(rival.cup)', '[1]')}", 2))


@pytest.mark.parametrize(
    "body",
    [
        "n = choose(me, range(1, 7))\n"
        "say('Higher' if card.value > n else 'Lower' if card.value < n else f'Yes, {n}')",
        "n = choose(me, range(1, 7)); say(f'Off by {abs(n - card.value)}')",
        "item = choose(me, components.cards); say(f'It is {item}' if card == item else 'Go fish')",
        "draw(deck, rival.hand, 2); say(f'In all, {sum(c.value for c in rival.hand)}')",
        "draw(deck, rival.hand, 2); say([n for n, c in enumerate(rival.hand) if c.value % 2])",
        "say('Card 1 is drawn.' if card.value == 1 else 'You are safe.', to=me)",
        "for n in 2, 3, 4, 5: say('More' if card.value > n else 'No more')",
        "n = draw(deck, me.hand).value; say(f'{me if n > card.value else rival} has the higher')",
        "draw(deck, rival.hand); n = sum(c.value for c in rival.hand)\nif n > 7: say(f'Bust: {n}')",
        f"say({WORDS}[card.value - 1], to=rival)",
        f"table.note = card.value; say({WORDS}[card.value - 1])",
        f"say({WORDS}[card.value - 1]); move(card, up)",
    ],
)
def test_a_fact_about_hidden_cards_may_be_announced(body):
    assert all(narrated(body, 12))


def test_the_reason_for_the_end_names_only_a_card_that_all_know():
    ending = "end(f'it was {card}')"
    assert narrated(ending, 1)[0].ending == "it was a hidden card"
    assert narrated(f"show(card, me); {ending}", 1)[0].ending.startswith("it was Card ")


def test_a_detail_that_is_chosen_or_put_on_the_table_is_told_to_all():
    cards = [{"id": f"c{n}", "suit": "cups", "name": "Ace"} for n in range(4)]
    body = (
        f"{DRAWN}asked = choose(rival, [card.name, 'no']); table.note = card.suit\n"
        "say(f'{asked} of {table.note}')"
    )
    heard = []
    state = start(rules_with(body), "Ace", listener=heard.append, cards=cards)
    assert "  Ace of cups" in engine(rules_with(body), cards=cards).story(heard, state, 0)


def test_a_card_picked_to_be_laid_face_down_is_not_told_though_all_knew_the_hand():
    body = f"{OPEN_HAND}; move(choose(rival, rival.hand), down)"
    assert "  Player 2 moves 1 card to the down." in told(rules_with(body), 0, 1)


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
