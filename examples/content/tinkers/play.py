"""Tinkers: a deck builder. Each card lists its effects, and a function here does each one."""

from pnp.play import *

STARTING = [[card] * card.starting for card in components.cards]
stock = Pile([card for card in components.cards if not card.starting], seen_by=NOBODY)
market = Pile()
scrapheap = Pile()
each.discards = Pile()
each.deck = Pile(STARTING, copies=1, seen_by=NOBODY, refill=each.discards)
each.bench = Pile()
each.coins = 0
each.fame = 0
table.round = 0


def play():
    shuffle(stock)
    for player in players:
        shuffle(player.deck)
    while table.round < rules.rounds:
        table.round += 1
        for player in players:
            begin_turn(player)
            draw(stock, market, rules.market - len(market))
            run_cards(player, rules.hand)
            buy(player)
            move_all(player.bench, player.discards)
            player.coins = 0


def run_cards(player, many):
    for card in draw(player.deck, player.bench, many):
        for effect, amount in card.effects.items():
            EFFECTS[effect](player, amount)


def buy(player):
    while True:
        affordable = [card for card in market if card.cost <= player.coins]
        question = f"Coins to spend: {player.coins}."
        card = choose(player, [*affordable, "end the turn"], question, "buy")
        if card == "end the turn":
            return
        player.coins -= card.cost
        move(card, player.discards)


def gain_coins(player, amount):
    player.coins += amount


def gain_fame(player, amount):
    player.fame += amount


def scrap(player, amount):
    cards = choose_some(player, player.discards, 0, amount, "What do you scrap?", "scrap")
    move_all(cards, scrapheap)


def toll(player, amount):
    for rival in players:
        if rival != player:
            rival.fame = max(0, rival.fame - amount)


def show(player, amount):
    player.fame += amount * len([card for card in player.bench if card.id == "cog"])


EFFECTS = {
    "coins": gain_coins,
    "fame": gain_fame,
    "draw": run_cards,
    "scrap": scrap,
    "toll": toll,
    "show": show,
}


def score(player):
    return player.fame
