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


def position(picture="", *, rolls, deck=("delivered",) * 4, players=4, rules=()):
    """Seats are u, c, t and h, at home on a1, f1, f6 and a6. A capital is a van on its logo."""
    game = engine(*(f"rules.{rule}" for rule in rules))
    setup = game.setup(players)

    def lay_out(state):
        for row, line in enumerate(picture.strip().splitlines()):
            for column, mark in enumerate(line.split()):
                if mark.lower() in "ucth":
                    player = setup.players["ucth".index(mark.lower())]
                    space = setup.grids[0].at(column, row)
                    state.values[space.slots["logo"]] = player
                    state.values[player.slots["logos"]] += 1
                    if mark.isupper():
                        state.values[player.slots["van"]] = space

    class Staged(Loaded):
        """The deck's shuffle ends the set-up, and so is the moment to move things about."""

        def shuffle(self, pile, name=str):
            if len(pile) != 32:
                return super().shuffle(pile, name)
            lay_out(setup.verbs.state)
            spare = pile[:]
            pile[:] = [spare.pop([*map(name, spare)].index(id)) for id in reversed(deck)]
            self.faces, self.shuffled = list(rolls), []
            return None

    return game.start(players, Staged(6))


def names(town):
    return [action.name for action in town.actions()]


def stops(town):
    return " ".join(name.removeprefix("move ") for name in names(town))


def play(town, *moves):
    """A duel with only one rival is fought unasked."""
    for name in moves:
        town.apply(town.actions()[names(town).index(name)])
        if town.verb.startswith("duel") and len(town.actions()) == 1:
            town.apply(*town.actions())


def value(town, seat, name):
    return town.get(town.setup.players[seat], name)


def van(town, seat):
    return value(town, seat, "van").name


def logos(town, seat):
    player = town.setup.players[seat]
    return " ".join(s.name for s in town.setup.grids[0] if town.get(s, "logo") is player)


def pile(town, name):
    return [card.key for card in town.piles[town.setup.function(name).index]]
