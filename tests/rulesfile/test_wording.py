"""The rules' own words never name a card to someone who does not know it."""

import pytest

from pnp.content import Fault
from pnp.engine import ONLOOKER, Seating
from tests.rulesfile.hidden import DRAWN, OPEN_HAND, TOP, rules_with, told
from tests.rulesfile.support import engine, fault, start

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
    "WORDS[card.value % 7] + str(card.value)",
    "f'It is worth {worth(card) * 10}.'",
    "components.cards[card.id].name",
    "{item: item.name for item in components.cards}[card]",
    "str(FRESH.index(card))",
    "str(next(n for n in range(99) if n == card.value))",
    "'*' * card.value",
    "{c.id: c.name for c in components.cards}[card.id]",
    "{c.id: f'No. {c.value}' for c in components.cards}.get(card.id, 'none').upper()",
]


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
        ("choose(me, [WORDS[card.value % 7], 'no'])", "would name a card"),
        ("choose(me, [1, 2], verb=card.name)", "would name a card"),
        ("table.note = components.cards[card.id]", "tells which card"),
        ("table.note = f'{card} was drawn'; choose(rival, [1, 2])", "names a hidden card"),
        ("table.note = [card.name]; choose(rival, [1, 2])", "names a hidden card"),
    ],
)
def test_a_name_that_cannot_be_hidden_is_refused(line, said):
    assert said in fault(rules_with(DRAWN + line)).message


@pytest.mark.parametrize(
    "body",
    [
        "say(WORDS[card.value], to=me)",
        "say(['low', 'high'][card.value // 4])",
        "say('one' if card.value == 1 else 'two' if card.value == 2 else 'many', to=me)",
        "n = roll(rival.cup)[0]; say(n)",
        "n = card.value\nfor _ in range(30): choose(rival, [1, 2])\nsay(n * 10)",
        "a, b = card.value, deck.top.value; say(a * 10); say(a * 10 + b)",
        "choose(rival, [WORDS[card.value], 'no'])",
        "choose(rival, [f'play {WORDS[card.value]}', 'no'])",
        "end(WORDS[card.value])",
        "say(sum(c.value for c in rival.hand))",
        "say(sorted([c.value for c in rival.hand], key=abs))",
        "n = card.value; n += 1; say(n)",
        "say(next(item for item in components.cards if item == card))",
    ],
)
def test_a_face_in_other_words_is_veiled_too(body):
    stories = [told(rules_with(DRAWN + body), 0, seed, cards=6) for seed in range(6)]
    assert all(each == stories[0] for each in stories) and "(hidden)" in " ".join(stories[0])


@pytest.mark.parametrize(
    "body",
    [
        "say(WORDS[card.value]); move(card, up)",
        "say(f'{rival} plays {card}'); move(card, up)",
        "n = card.value; table.note = n; say(WORDS[n])",
        "draw(deck, rival.hand, 2); ns = [c.value for c in rival.hand]; show(card); say(ns[-1])",
        "move(card, up); move(card, deck); shuffle(deck); say(f'{card} was {card.value}')",
        "n = 0\nfor c in deck[:3]: n = n + c.value\nsay(n)",
        "n = 0\nfor c in deck[:3]: n = max(n, c.value)\nsay(n)",
    ],
)
def test_but_not_once_it_is_known(body):
    assert "hidden" not in " ".join(told(rules_with(DRAWN + body), 0, 1, cards=6))


def test_nor_does_a_failed_assertion_name_it_to_people_at_the_table():
    found = fault(rules_with(DRAWN + "assert not card, f'{card} is {worth(card)}'"))
    assert found.message == "This assertion failed: a hidden card is (hidden)."


NAMED = [
    "for item in components.cards:\n    if item == card: say(item.name, to=me)",
    "say([item.name for item in components.cards if item in rival.hand], to=me)",
    "say('Card 1 is drawn.' if card.value == 1 else 'Something is drawn.')",
    "if card.value > 5: choose(me, [1, 2], 'It is Card 6. Go on?')",
    "if card.id == 'c1': [choose(rival, [1, 2]) for _ in range(20)]; say('It was Card 1.')",
    "for n in range(7):\n    if card.value == n: say(WORDS[n], to=me)",
    "if card.id == 'c1': say('a', to=me)\nelif card.id == 'c2': say('b', to=me)\nelse: say('c')",
]


def narrated(body, games, cards=6):
    seating = Seating(engine(rules_with(DRAWN + body), cards=cards), ["random"])
    return [seating.play(seed, listener=lambda event: None).result for seed in range(games)]


@pytest.mark.parametrize("body", NAMED)
def test_a_name_that_is_picked_by_a_test_is_refused(body):
    with pytest.raises(Fault) as raised:
        narrated(body, 30)
    found = raised.value.diagnostics[0]
    assert found.code == "named-secret"
    assert 0 < found.source.line - len(TOP.splitlines()) <= len(body.splitlines())
    assert all(narrated(f"show(card)\n{body}", 3))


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
        "say(f'{len([c for c in rival.hand if c.value == 1])} of them are Card 1')",
        "if card.id == 'c1': say('Card 1!'); choose(rival, [1, 2]); move(card, up)",
    ],
)
def test_a_fact_about_hidden_cards_may_be_announced(body):
    assert all(narrated(body, 12))


def test_text_about_a_known_card_is_not_taken_for_the_name_of_its_hidden_copy():
    cards = [{"id": f"c{n}", "name": f"Card {n}", "value": n, "copies": 3} for n in (1, 2)]
    body = "played = draw(deck, up)\nif card.value < 3: say(f'{played.name} wins')"
    assert all(narrated(body, 12, cards))


def test_the_reason_for_the_end_names_only_a_card_that_all_know():
    ending = "end(f'it was {card}')"
    assert narrated(ending, 1)[0].ending == "it was a hidden card"
    assert narrated(f"show(card, me); {ending}", 1)[0].ending.startswith("it was Card ")


def test_a_detail_that_is_chosen_or_put_on_the_table_is_told_to_all():
    cards = [{"id": f"c{n}", "suit": "cups", "name": "Ace", "value": 1} for n in range(4)]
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
