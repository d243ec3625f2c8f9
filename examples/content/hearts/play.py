"""Hearts: a trick-taker. Follow suit, and take as few penalty cards as you can."""

from pnp.play import *

deck = Pile(components.cards, seen_by=NOBODY)
trick = Pile()
each.hand = Pile(seen_by=OWNER)
each.passing = Pile(seen_by=OWNER)
each.taken = Pile()
each.penalty = 0
table.broken = False  # whether hearts may be led
MOON = sum(card.penalty for card in components.cards)


def play():
    for number in range(rules.deals):
        deal()
        pass_cards([1, -1, 2, 0][number % 4])
        leader = next(player for player in players if components.cards["2c"] in player.hand)
        for round in range(len(leader.hand)):
            leader = play_trick(leader, first=round == 0)
        shooter = next((player for player in players if penalties(player.taken) == MOON), None)
        if rules.moon and shooter:
            say(f"{shooter} shoots the moon.")
            for player in players:
                player.penalty += -MOON if player == shooter else MOON


def deal():
    for player in players:
        move_all(player.taken, deck)
    shuffle(deck)
    table.broken = False
    while deck:
        for player in players:
            draw(deck, player.hand)


def pass_cards(seats):
    for player in players if seats else []:
        question = f"Pass {rules.passed} cards to {after(player, seats)}."
        cards = choose_some(player, player.hand, rules.passed, rules.passed, question, "pass")
        move_all(cards, player.passing)
    for player in players:
        move_all(player.passing, after(player, seats).hand)


def play_trick(leader, first):
    played = {}
    for seats in range(len(players)):
        player = after(leader, seats)
        begin_turn(player)
        card = choose(player, playable(player, first), "Play a card.")
        move(card, trick)
        played[card] = player
        table.broken = table.broken or card.penalty > 0
    following = [card for card in trick if card.suit == trick[-1].suit]
    winner = played[max(following, key=lambda card: card.rank)]
    winner.penalty += penalties(trick)
    move_all(trick, winner.taken)
    return winner


def playable(player, first):
    hand = list(player.hand)
    if not trick:
        if first:
            return [card for card in hand if card.id == "2c"]
        return [card for card in hand if table.broken or card.suit != "hearts"] or hand
    led = trick[-1].suit
    following = [card for card in hand if card.suit == led]
    return following or [card for card in hand if not (first and card.penalty)] or hand


def penalties(cards):
    return sum(card.penalty for card in cards)


def score(player):
    return -player.penalty
