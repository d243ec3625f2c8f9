"""Small positions under the shipped rules, with plain cards that retuning leaves alone."""

from functools import cache

from pnp.content import Project, restore, snapshot
from pnp.engine import Seeded
from pnp.games.chocks_away import ChocksAway
from pnp.games.chocks_away.rules.actions import PASS, Discard, Draw, Roll
from pnp.games.chocks_away.rules.pieces import Flight, Step
from tests.support import ROOT

HOT_SHOT, LEGEND = 3, 4
COLOURS = ("red", "yellow", "green", "sky", "blue", "pink")
HIT, MISS = (6, "red"), (1, "pink")

EFFECTS = {
    "calm": "wind -4",
    "gale": "wind +5",
    "light": "supplies -5",
    "heavy": "supplies +19",
    "fame": "reputation +2",
    "shame": "reputation -4",
    "add-blue": "accuracy +blue",
    "no-blue": "accuracy -blue",
    "fog": "accuracy -red, accuracy -yellow, accuracy -green",
    "any-wind": "waive wind",
    "any-colour": "waive accuracy",
    "again": "reroll wind, reroll accuracy",
    "gain": "gain 4",
    "steal": "steal 3",
    "draw": "draw 2",
    "advance": "advance 2",
    "delay": "delay 2",
    "remove": "remove",
    "raid": "steal 1, delay 1, draw 1",
}
OPEN = (  # in the deck only as `extra`
    ("aunt", "gain 1, gain 4 if last"),
    ("alms", "gain 3 if last"),
    ("laurels", "score 2 if leading"),
    ("map", "wind -1, wind -2 if legend"),
    ("pity", "reputation +3 if last"),
    ("sprint", "advance 1, advance 1 if hot-shot"),
    ("ambush", "gain 1, delay 1 if legend"),
    ("finale", "gain 5 if legend"),
    ("pension", "gain 1 each turn"),
    ("envy", "gain 2 when a rival drops"),
    ("toll", "steal 1 when a rival misses"),
    ("bonus", "score 1 when you drop if rookie"),
    ("lesson", "draw 1 when you miss"),
    ("crowd", "gain 2, gain 1 when you launch"),
    ("ace", "wind -1 for you"),
)
TIERS = {  # copies, spaces, wind, supplies, colours, and the reputation on each card
    "rookie": (4, 2, 3, 2, 3, 1),
    "hot-shot": (2, 3, 4, 4, 2, 3),
    "legend": (2, 4, 5, 6, 1, 5),
}


@cache
def shipped():
    return Project.at(ROOT).load("chocks-away")


@cache
def engine(extra=(), **rules):
    """Every Tactical card costs 2 and sells for 1. Upgrades cost 3, 4 and 5."""
    content = snapshot(shipped())
    content["rules"] |= {"fair_start_supplies": {"2": [0, 1], "3": [0, 1, 2], "4": [0, 0, 1, 3]}}
    content["rules"] |= rules
    components = content["components"]
    components["tactical"]["items"] = [
        {"id": id, "name": id.title(), "copies": 2, "cost": 2, "sale": 1, "effects": effects}
        for id, effects in (*EFFECTS.items(), *extra)
    ]
    paths = components["flight-paths"]["items"] = []
    zones = components["drop-zones"]["items"] = []
    for tier, (copies, spaces, wind, supplies, colours, reputation) in TIERS.items():
        for id in (f"{tier}-{n}" for n in range(copies)):
            card = {"id": id, "name": id.title(), "tier": tier, "reputation": reputation}
            paths.append(card | {"spaces": spaces, "wind": wind})
            zones.append(card | {"supplies": supplies, "accuracy": list(COLOURS[:colours])})
    components["airbase"]["items"][0] |= {"income_prices": [3, 4, 5], "plane_prices": [3, 4, 5]}
    return ChocksAway(restore(content, ROOT))


class Loaded(Seeded):
    """Dice that fall as listed: a number for the wind, a colour for accuracy."""

    def __init__(self, *faces):
        super().__init__(1)
        self.faces = list(faces)

    def roll(self, sides):
        face = self.faces.pop(0)
        return COLOURS.index(face) + 1 if face in COLOURS else face


def position(
    step,
    *,
    supplies=(0, 0),
    reputation=None,
    hand=(),
    store=(),
    planes=(),
    fleet=1,
    under=None,
    completed=(),
    dice=(),
    lasting=(),
    **rules,
):
    """Seat 0 at `step`. `planes` are (seat, mission, space), and `lasting` (seat, card)."""
    state = engine(**rules).start(len(supplies), Seeded(1))
    state.deck, state.discards = list(state.kit.deck), []

    def take(ids):
        cards = [state.kit.cards[id] for id in ids]
        for card in cards:
            state.deck.remove(card)
        return cards

    for seat, pilot in enumerate(state.pilots):
        pilot.hand, pilot.supplies = [], supplies[seat]
        pilot.reputation = reputation[seat] if reputation else 0
        pilot.flights = tuple(sorted(Flight(m, x) for owner, m, x in planes if owner == seat))
        pilot.fleet = max(fleet, len(pilot.flights)) - 1
        pilot.ready = pilot.fleet + 1 - len(pilot.flights)
    state.pilot.hand, state.store = take(hand), take(store)
    state.unlocked = max(HOT_SHOT, len(completed) + 1)
    state.missions = [
        mission._replace(open=index < state.unlocked, completed=index in completed)
        for index, mission in enumerate(state.missions)
    ]
    for index, ids in (under or {}).items():
        state.restack(index, tuple(take(ids)))
    for seat, id in lasting:
        state.pilots[seat].lasting += tuple(take([id]))
    state.refresh_terms()
    state.events = []
    state.step, state.chance, state.listener = step, Loaded(*dice), state.events.append
    state.play_on()
    assert not list(state.violations())
    return state


def play(state, *actions):
    for action in actions:
        state.apply(action)
        assert not list(state.violations())
    return state


def end_turn(state):
    """Do no more than the rules demand."""
    turn = state.turn
    while state.turn == turn:
        actions = state.actions()
        play(state, next(a for a in actions if a == PASS or isinstance(a, Discard | Draw | Roll)))
    return state


def ids(cards):
    return [card.id for card in cards]


def terms(*cards):
    """Of a Rookie Mission: wind 3, red, yellow or green, 2 supplies, 2 reputation."""
    return position(Step.LAUNCH, under={0: cards}).missions[0].terms
