"""How the game is played, step by step. With this, pnp can play it thousands of times."""

from pnp.play import *

deck = Pile(components.cards, seen_by=NOBODY)
sky = Pile()  # the cards turned over this turn
each.points = 0


def play():
    while max(player.points for player in players) < rules.goal:
        for player in players:
            take_turn(player)


def take_turn(player):
    begin_turn(player)
    move_all(sky, deck)
    shuffle(deck)
    moons = 0
    while deck:
        card = draw(deck, sky)
        if card.name == "Cloud":
            if moons == 0:
                say("Clouds! Nothing is scored.")
                count("turns lost to a Cloud")
                return
            moons -= 1
        elif card.name == "Moon":
            moons += 1
        elif card.name == "Planet" and deck:
            show(deck.top, player)
        elif card.name == "Comet":
            continue
        if choose(player, ["turn over another", "stop"], f"The sky is worth {worth()}.") == "stop":
            break
    player.points += worth()


def worth():
    stars = [card for card in sky if card.name == "Star"]
    return sum(card.points or 0 for card in sky) + len(stars) // 3 * 2


def score(player):
    return player.points
