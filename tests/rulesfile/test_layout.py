"""Where a rules file's pieces lie on the table, measured on the scene's own geometry."""

from itertools import combinations, pairwise
from random import Random

import pytest

from pnp.content import Project
from pnp.content.scene import Area, Label, Piece
from pnp.engine import Seeded, load_engine
from pnp.render.scenes import Surface, bounds
from tests.rulesfile.support import engine
from tests.support import ROOT

EXAMPLES = Project.at(ROOT / "examples")
GEMS = "ruby", "jade", "jet"
CARDS = [{"id": f"c{n}", "gem": GEMS[n % 3], "tier": n // 24} for n in range(48)]
TOKENS = {
    "kind": "token",
    "size": [20, 20],
    "front": "t.svg.j2",
    "items": [{"id": g} for g in GEMS],
}
SHOP = """
    unused = Pile(components.cards[24:], seen_by=NOBODY)
    deck = Pile(components.cards[:24], seen_by=NOBODY)
    market = Pile()
    table.bank = {{"ruby": 4, "jade": 2, "jet": 0}}
    each.gems = {{"ruby": 1, "jade": 0, "jet": 0}}
    each.owned = Pile({})
    def play():
        shuffle(unused)
        draw(deck, players[0].owned, 16)
        shuffle(deck)
        draw(deck, market, 4)
        while market:
            options = [("take", "ruby", "jade"), *[("buy", card) for card in market]]
            action, *what = choose(players[0], options)
            if action == "buy":
                move(what[0], players[0].owned)
            for gem in what if action == "take" else []:
                table.bank[gem] -= 1
                players[0].gems[gem] += 1
    def score(player):
        return len([card for card in player.owned if card.gem == "jet"])
"""


def laid(made, scene):
    """Each piece and area with the box that it covers."""
    table, found = Surface(), []
    for each in scene.pieces:
        is_area = isinstance(each, Area)
        at = (
            table.mark_out(each)
            if is_area
            else table.lay(each, made.game.components[each.component])
        )
        found.append((each, bounds([at])))
    return found


def overlap(a, b):
    across = min(a.x + a.width, b.x + b.width) - max(a.x, b.x)
    return across > 0.1 and min(a.y + a.height, b.y + b.height) - max(a.y, b.y) > 0.1


def shop(how=""):
    made = engine(SHOP.format(how), cards=CARDS, more={"gems": TOKENS})
    state = made.start(2, Seeded(1))
    return made, state, made.scene_for(state, 0)


def cards_in(made, scene, pile):
    return [(p, box) for p, box in laid(made, scene) if (p.name or "").startswith(f"card {pile} ")]


def test_a_spread_pile_shows_every_card_whole():
    made, _, scene = shop("spread=True")
    owned = cards_in(made, scene, 3)
    assert len(owned) == 16
    assert not any(overlap(a, b) for (_, a), (_, b) in combinations(owned, 2))


@pytest.mark.parametrize("how", ['group_by="gem"', ""])
def test_many_owned_cards_lie_in_a_counted_fan_for_each_sort(how):
    made, state, scene = shop(how)
    columns = {(piece.at.dx, int(piece.item[1:]) % 3) for piece, _ in cards_in(made, scene, 3)}
    assert len(columns) == len({x for x, _ in columns}) == 3
    assert [mark.text for mark in scene.marks if "×" in mark.text] == ["×6", "×5", "×5"]
    assert made.seating(state)[0].status == "gems: 1 ruby; owned: 5 jade, 5 jet, 6 ruby"
    assert [len(pile.pieces) for pile in scene.piles if pile.seat == 0] == [16]


def test_a_long_fan_shrinks_to_keep_each_top_edge_in_sight():
    made, _, scene = shop('group_by="gem"')
    fan = [box for piece, box in cards_in(made, scene, 3) if int(piece.item[1:]) % 3 == 0]
    assert len(fan) == 6
    assert min(b.y - a.y for a, b in pairwise(fan)) > 0.24 * fan[0].height


def test_what_is_chosen_from_is_larger_than_an_unused_deck_which_cannot_be_opened():
    made, _, scene = shop()
    ((_, unused),), market = cards_in(made, scene, 0), cards_in(made, scene, 2)
    assert unused.height < 0.6 * market[0][1].height
    assert [pile.title for pile in scene.piles] == ["The market", "Player 1's owned pile"]


def test_a_tally_is_shown_in_tokens_and_taken_by_clicking_them():
    made, state, scene = shop()
    tokens = {p.name: p for p in scene.pieces if isinstance(p, Piece) and p.component == "gems"}
    assert [piece.item for piece in tokens.values()] == ["ruby", "jade", "ruby", "ruby"]
    assert [m.text for m in scene.marks if isinstance(m, Label) and m.text.isdigit()] == [*"4211"]
    assert [spot.on for spot in made.clicks(state, "take ruby jade")] == list(tokens)[:2]


def test_a_hidden_card_has_its_own_back():
    made = load_engine(EXAMPLES.load("millrace"))
    scene = made.scene_for(made.start(2, Seeded(1)), 0)
    decks = {item.id: item.fields["deck"] for item in made.game.components["cards"].items}
    backs = [decks[p.item] for p in scene.pieces if isinstance(p, Piece) and p.back]
    assert backs == ["country", "town"]


def test_either_of_two_equal_cards_may_be_clicked():
    made = engine(
        "a = Pile(components.cards[:2], copies=2)\ndef play():\n    choose(players[0], a)"
    )
    (step,) = made.clicks(made.start(2, Seeded(1)), "c1")
    assert len(step) == 2


def test_each_player_has_a_mat_with_their_values_on_its_places():
    made = load_engine(EXAMPLES.load("millrace"))
    state = made.start(3, Seeded(1))
    state.apply("gather clay")
    pieces = [p for p in made.scene_for(state, 0).pieces if isinstance(p, Piece)]
    mats = [piece.name for piece in pieces if piece.component == "mat"]
    (clay,) = (piece for piece in pieces if piece.component == "goods")
    assert (len(mats), clay.item, clay.at[:2]) == (3, "clay", (mats[0], "clay"))


def test_a_tile_is_previewed_where_and_how_it_will_lie():
    made = load_engine(EXAMPLES.load("parterre"))
    state = made.start(2, Seeded(1))
    for action in state.actions()[::3]:
        (preview,), after = made.preview(state, action), state.copy()
        after.apply(action)
        (tile,) = (p for p in made.scene_for(after, 0).pieces if p.at == preview.at)
        assert (preview.item, preview.turn) == (tile.item, tile.turn)
        assert preview.turn == state.offer[action][2]
        assert made.clicks(state, action)[1] == preview.at


def test_a_space_of_a_grid_with_no_edge_is_found_by_the_numbers_beside_it():
    made = load_engine(EXAMPLES.load("parterre"))
    state = made.start(2, Seeded(1))
    while state.turn < 12:
        state.apply(state.actions()[0])
    scene = made.scene_for(state, 0)
    spaces = [each for each in scene.pieces if (each.name or "").startswith("space ")]
    assert len(spaces) > 12
    for space in spaces:
        _, _, x, y = space.at
        above = [m.text for m in scene.marks if abs(m.at.dx - x) < 0.1 and m.at.dy < y]
        left = [m.text for m in scene.marks if abs(m.at.dy - y) < 0.1 and m.at.dx < x]
        assert space.name.split()[-1].split(",") == above + left


@pytest.mark.parametrize("name", EXAMPLES.game_ids)
def test_nothing_strays_from_its_box_and_the_table_keeps_its_size(name):
    made, random = load_engine(EXAMPLES.load(name)), Random(9)
    state, sizes = made.start(made.player_counts[-1], Seeded(9)), set()
    while not state.result and state.turn < 120:
        state.apply(random.choice(state.actions()))
        if state.result or random.random() < 0.1:
            things = laid(made, made.scene_for(state, 0))
            boxes = {p.name: box for p, box in things if isinstance(p, Area)}
            ground = [
                box for name, box in boxes.items() if name.startswith(("pile", "value", "grid"))
            ]
            assert not any(overlap(a, b) for a, b in combinations(ground, 2))
            for piece, box in things:
                if (room := boxes.get(piece.at.on)) and piece.at.on.startswith("pile"):
                    assert room.x <= box.x and box.x + box.width <= room.x + room.width
            sizes.add(max(round(box.x + box.width) for _, box in things))
    assert len(sizes) == 1


def test_a_players_own_grid_lies_on_their_mat():
    places = {"{letter}{row}": {"x": 0, "y": 0, "width": 30, "height": 30, "columns": 2, "rows": 2}}
    mat = {"kind": "board", "size": [60, 60], "front": "m.svg.j2", "places": places}
    rules = """
        each.farm = Grid(2, 2)
        def play():
            choose(players[1], players[1].farm)
    """
    made = engine(rules, more={"mat": mat | {"items": [{"id": "red"}, {"id": "blue"}]}})
    state = made.start(2, Seeded(1))
    mats = {p.name: p.item for p in made.scene_for(state, 1).pieces if isinstance(p, Piece)}
    (spot,) = made.clicks(state, "b2")
    assert (mats[spot.on], spot.place, made.seating(state)[1].status) == ("blue", "b2", "")


def test_a_fares_button_says_what_it_earns_after_tolls():
    made = load_engine(EXAMPLES.load("skerries"))
    state = made.start(2, Seeded(1))
    while not (action := state.actions()[0]).startswith("carry"):
        state.apply(action)
    label, seat, before = made.describe(state, action), state.player, state.copy()
    state.apply(action)
    earned = state.scores_for(None)[seat] - before.scores_for(None)[seat]
    assert label.endswith(f" to earn {round(earned)}")
