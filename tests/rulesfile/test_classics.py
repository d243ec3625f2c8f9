"""Well-known card games, as a designer might write them, are neither refused nor veiled."""

import pytest

from pnp.engine import Seating
from tests.rulesfile.support import GAMES, engine

TOP = """
deck = Pile(components.cards, seen_by=NOBODY)
pile, down = Pile(), Pile(seen_by=NOBODY)
each.hand = Pile(seen_by=OWNER)
each.won = Pile()
each.points = 0
def deal(many):
    shuffle(deck)
    for player in players:
        draw(deck, player.hand, many)
"""
RANKS = [*map(str, range(2, 11)), "Jack", "Queen", "King", "Ace"]
CARDS = [
    {
        "id": f"{value}-{suit}",
        "name": f"{rank} of {suit}",
        "rank": rank,
        "suit": suit,
        "value": value,
    }
    for suit in ("hearts", "clubs", "spades", "diamonds")
    for value, rank in enumerate(RANKS, 2)
]


@pytest.mark.parametrize("path", sorted((GAMES / "classics").glob("*.py")), ids=lambda p: p.stem)
def test_it_is_played_and_told_in_full(path):
    game = engine(TOP + path.read_text(), cards=CARDS, players=(4, 4))
    for seed in range(3):
        heard = []
        outcome = Seating(game, ["random"]).play(seed, listener=heard.append)
        assert outcome.result
        assert "(hidden)" not in " ".join(game.story(heard, outcome.state, seed))


def test_the_total_of_a_last_card_is_told_like_any_other():
    rules = """
def play():
    deal(1)
    totals = {player: sum(card.value for card in player.hand) for player in players}
    for player in players:
        say(f"{player} is left with {totals[player]}")
    choose(players[0], [1, 2])
    players[0].points = totals[players[1]]
"""
    game, heard = engine(TOP + rules, cards=CARDS), []
    state = Seating(game, ["random"]).play(1, listener=heard.append).state
    points = game.setup(2).players[0].slots["points"]
    assert f"Player 2 is left with {state.values[points]}" in " ".join(game.story(heard, state, 0))
