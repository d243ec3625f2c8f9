"""Small positions drawn as text, and played with loaded dice."""

from functools import cache

from pnp.content import Project
from pnp.engine import Seeded, load_engine
from tests.support import ROOT


@cache
def engine(*overrides):
    return load_engine(Project.at(ROOT).load("drop-off", overrides))


class Loaded:
    """Rolls the given faces and then ones, and leaves every pile in order."""

    def __init__(self, *faces):
        self.faces = list(faces)
        self.shuffled = []

    def roll(self, sides):
        return self.faces.pop(0) if self.faces else 1

    def shuffle(self, pile, name=str):
        self.shuffled.append([name(card) for card in pile])

    def copy(self):
        return Seeded(0)


def position(picture="", *, rolls, deck=("delivered",) * 4, player=0, players=4, rules=()):
    """Seats are u, c, t and h, at home on a1, f1, f6 and a6. A capital is a van on its logo."""
    game = engine(*(f"rules.{rule}" for rule in rules))
    town = game.start(players, Loaded(6))
    for row, line in zip(town.rules.grid.rows, picture.strip().splitlines(), strict=False):
        for space, mark in zip(row, line.split(), strict=False):
            if mark.lower() in "ucth":
                seat = "ucth".index(mark.lower())
                town.logos[seat] |= space
                town.spare[seat] -= 1
                if mark.isupper():
                    town.vans[seat] = space
    assert list(town.violations()) == []
    town.deck = list(reversed(deck))
    town.chance = Loaded(*rolls)
    town.turn = town.idle = 0
    town.begin_turn(player)
    return town


def names(town):
    return [action.name for action in town.actions()]


def stops(town):
    return " ".join(name.removeprefix("move ") for name in names(town))


def play(town, *moves):
    for name in moves:
        town.apply(town.actions()[names(town).index(name)])


def van(town, seat):
    return town.rules.grid.names[town.vans[seat]]


def logos(town, seat):
    return " ".join(town.rules.grid.named(town.logos[seat]))
