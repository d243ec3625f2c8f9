"""Millrace: an engine builder. Lands yield goods, and mills turn goods into crowns."""

from pnp.play import *

GOODS = ["wood", "clay", "wool"]

decks = {
    name: Pile([card for card in components.cards if card.deck == name], seen_by=NOBODY)
    for name in ["country", "town"]
}
offers = {name: Pile(spread=True) for name in decks}
each.goods = {"wood": 0, "clay": 0, "wool": 0}  # shown in tokens, as its keys name items
each.crowns = 0
each.lands = Pile(group_by="good")
each.mills = Pile(spread=True)


def play():
    for name, deck in decks.items():
        shuffle(deck)
        draw(deck, offers[name], rules.offer)
    while max(player.crowns for player in players) < rules.goal:
        for player in players:
            begin_turn(player)
            take_turn(player)


def take_turn(player):
    options = [("gather", good) for good in GOODS]
    options += [("build", card) for card in on_offer() if can_pay(player, card.cost)]
    action, *what = choose(player, [*options, ("rest",)], "Gather a good, build a card, or rest.")
    if action == "gather":
        gain(player, harvest(player, what[0]))
        run_mills(player)
        return
    if action == "build":
        card = what[0]
        move(card, player.lands if card.good else player.mills)
        pay(player, card.cost)
        draw(decks[card.deck], offers[card.deck])
    else:
        gain(player, {good: 1 for good in GOODS if player.goods[good] == 0})
    for mill in player.mills:
        rotate(mill, 0)


def on_offer():
    return [card for offer in offers.values() for card in offer]


def harvest(player, good):
    gains = {"wood": 0, "clay": 0, "wool": 0, "crown": 0}
    gains[good] = rules.gather
    for land in player.lands:
        if land.good == good:
            for name, many in land.gives.items():
                gains[name] += many
    return gains


def gain(player, gains):
    player.crowns += gains.get("crown", 0)
    for good in GOODS:
        player.goods[good] = min(player.goods[good] + gains.get(good, 0), rules.store)


def run_mills(player):
    while True:
        ready = [mill for mill in player.mills if not mill.rotation and can_pay(player, mill.takes)]
        if not ready:
            return
        mill = choose(player, [*ready, "end the turn"], "Run a mill?", "run")
        if mill == "end the turn":
            return
        rotate(mill, 90)
        pay(player, mill.takes)
        player.crowns += mill.crowns


def can_pay(player, price):
    return all(player.goods[good] >= many for good, many in price.items())


def pay(player, price):
    for good, many in price.items():
        player.goods[good] -= many


def score(player):  # the second number breaks a tie
    return player.crowns, sum(player.goods.values())


def hint(player, options, prompt):  # no rule, but advice for the bots, in crowns
    if prompt == "Run a mill?":
        return {mill: 0 if mill == "end the turn" else mill.crowns for mill in options}
    left = 1 - max(rival.crowns for rival in players) / rules.goal  # how much of the game
    idle = sum(mill.crowns for mill in player.mills if mill.rotation) * (0.4 if left > 0 else 0)
    worth = {}
    for option in options:
        if option[0] == "gather":
            worth[option] = gathering_worth(player, option[1], left)
        else:
            worth[option] = idle + (card_worth(player, option[1], left) if option[1:] else 0.5)
    return worth


def card_worth(player, card, left):
    if card.good:
        used = sum(mill.takes.get(card.good, 0) for mill in player.mills)
        yields = (
            sum(card.gives.values()) + min(used, 4) / 2 + card.gives.get("crown", 0)
        ) * 0.7 ** len(player.lands)
    else:
        supply = min(harvest(player, good)[good] / many for good, many in card.takes.items())
        yields = card.crowns * (1 + min(supply, 1)) * 0.75 ** len(player.mills)
    return yields * max(left, 0) * 3 - sum(card.cost.values()) * 0.3


def gathering_worth(player, good, left):
    gains = harvest(player, good)
    goods = {name: min(player.goods[name] + gains[name], rules.store) for name in GOODS}
    worth = gains["crown"] + 0.15 * (sum(goods.values()) - sum(player.goods.values()))
    for mill in sorted(player.mills, key=lambda mill: -mill.crowns):
        if not mill.rotation and lacking(goods, mill.takes) == 0:
            worth += mill.crowns * 0.8
            goods = {name: goods[name] - mill.takes.get(name, 0) for name in GOODS}
    aims = [card_worth(player, card, left) / (3 + lacking(goods, card.cost)) for card in on_offer()]
    aims += [mill.crowns / (4 + lacking(goods, mill.takes)) for mill in player.mills]
    return worth + max([0, *aims])


def lacking(goods, price):
    return sum(max(many - goods[good], 0) for good, many in price.items())
