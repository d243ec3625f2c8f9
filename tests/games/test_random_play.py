"""What every engine and every rules file here must live up to, shown on random games."""

import os
import subprocess
import sys
from functools import cache
from importlib.metadata import entry_points
from random import Random

import pytest

from pnp.content import Project
from pnp.engine import ONLOOKER, IllegalAction, Seating, Seeded, load_engine
from tests.rulesfile import support
from tests.support import ROOT

BUNDLED = sorted(entry_points(group="pnp.games").names)
FOLDERS = dict.fromkeys(BUNDLED, ROOT) | {"starter": ROOT / "pnp/publish/starter"}
FOLDERS |= dict.fromkeys(Project.at(ROOT / "examples").game_ids, ROOT / "examples")
GAMES = [*FOLDERS, *sorted(path.stem for path in support.GAMES.glob("*.py"))]


@cache
def engine_of(game, options=False):
    """With `options`, every switch among the game's rules is thrown the other way."""
    if game not in FOLDERS:
        return support.game(game, cards=3 if game == "kuhn" else 24)
    project = Project.at(FOLDERS[game])
    switches = [(key, on) for key, on in project.load(game).rules.items() if isinstance(on, bool)]
    overrides = [f"rules.{key}={str(not on).lower()}" for key, on in switches if options]
    return load_engine(project.load(game, overrides))


@cache
def positions_of(game):
    """Copies from whole random games: some of the positions between, and every last one."""
    kept, random = [], Random(1)
    wanted = 120 if game in BUNDLED else 24  # for each player count and setting of the options
    for options in (False, True):
        engine = engine_of(game, options)
        for players in (
            engine.player_counts if game in BUNDLED else [engine.player_counts[-options]]
        ):
            seen = []
            while len(seen) < wanted:
                state = engine.start(players, Seeded(random.random()))
                while not state.result and state.turn < engine.turn_limit:
                    seen.append(state.copy())
                    state.apply(random.choice(state.actions()))
                kept += [state] if state.result else []
            kept += random.sample(seen, wanted)
    return kept


def played_on(state, steps=12):
    random = Random(1)
    for _ in range(steps):
        if not state.result:
            state.apply(random.choice(state.actions()))
    return state


@pytest.fixture(params=GAMES)
def game(request):
    return request.param


@pytest.fixture
def positions(game):
    return positions_of(game)


@pytest.mark.parametrize("options", [False, True])
@pytest.mark.parametrize(
    ("game", "bot"),
    [*((game, "random") for game in GAMES), *((game, "heuristic") for game in BUNDLED)],
)
def test_pieces_are_conserved_limits_are_kept_and_games_end(game, bot, options):
    engine = engine_of(game, options)
    for players in engine.player_counts:
        for seed in range(2):
            outcome = Seating(engine, [bot], players).play(seed, check=True)
            assert outcome.violations == ()
            if bot == "random" and not outcome.result:  # nothing obliges it to finish
                assert outcome.turns == engine.turn_limit
            else:
                assert outcome.result.winners or engine.cooperative
                assert set(outcome.result.winners) <= set(range(players))


def test_there_are_actions_until_the_end_each_with_its_own_name_and_wording(game, positions):
    engine = engine_of(game)
    for state in positions:
        actions = state.actions()
        assert bool(actions) == (state.result is None)
        assert len({action.name for action in actions}) == len(actions)
        assert len({engine.describe(state, action) for action in actions}) == len(actions)


def test_every_listed_action_is_accepted(positions):
    for state in positions[::3]:
        for action in state.actions():
            after = state.copy()
            after.apply(action)
            assert after != state
            assert list(after.violations()) == []


def test_every_other_action_is_refused_in_words_and_changes_nothing(positions):
    known = list(dict.fromkeys(action for state in positions for action in state.actions()))
    random = Random(1)
    for state in positions:
        tried, legal = state.copy(), state.actions()
        for action in random.sample(known, min(len(known), 25)):
            if action not in legal:
                with pytest.raises(IllegalAction, match=r"\w+ \w+"):
                    tried.apply(action)
        assert tried == state
        assert played_on(tried, 3) == played_on(state.copy(), 3)  # no die was used up either


def test_a_copy_has_the_same_future_and_is_independent(game, positions):
    draw = engine_of(game).draw

    def picture(state):
        return draw(state, None), state.turn, list(state.actions()), list(state.violations())

    for state in positions[::3]:
        original = state.copy()
        before, twin = picture(original), original.copy()
        assert twin == original
        after = picture(played_on(twin))
        assert picture(original) == before
        assert picture(played_on(original)) == after
        assert twin == original


def test_a_view_keeps_all_that_the_player_knows(game, positions):
    draw = engine_of(game).draw
    for state in positions[::2]:
        before, view = draw(state, None), state.view(state.player, Seeded(1))
        assert draw(view, state.player) == draw(state, state.player)
        assert draw(view, ONLOOKER) == draw(state, ONLOOKER)
        assert list(view.actions()) == list(state.actions())
        assert list(view.scores()) == list(state.scores())
        assert list(view.violations()) == []
        played_on(view)
        assert draw(state, None) == before


def test_a_view_reveals_nothing_hidden(game, positions):
    """Two worlds that a player cannot tell apart give the same view, and the same future in it."""
    draw = engine_of(game).draw
    redealt = new_future = secrets = new_secrets = 0
    sample = positions[::3]
    for number, state in enumerate(sample):
        seat = number % state.players
        other_world = state.view(seat, Seeded(f"world {number}"))
        ours, theirs = (world.view(seat, Seeded(number)) for world in (state, other_world))
        assert ours == theirs
        assert played_on(ours) == played_on(theirs)
        redealt += other_world != state
        if draw(state, seat) != draw(state, None):
            secrets += 1
            new_secrets += draw(other_world, None) != draw(state, None)
        new_future += draw(played_on(other_world, 30), None) != draw(
            played_on(state.copy(), 30), None
        )
    assert min(redealt, new_future) > len(sample) / 3 or game == "tic_tac_toe"
    if secrets > len(sample) / 4:  # more than the last few cards of a deck, which all can count
        assert new_secrets >= secrets / 3


def test_prospects_are_shares_of_one_win(positions):
    for state in positions:
        if not state.result:
            shares = state.prospects()
            assert len(shares) == state.players
            assert min(shares) >= 0
            assert sum(shares) == pytest.approx(1)


def test_listening_does_not_change_a_game_and_every_event_can_be_told(game):
    engine, events = engine_of(game, options=True), []
    table = Seating(engine, ["random"])
    heard = table.play(1, listener=events.append)
    assert heard.state == table.play(1).state
    for viewer in (None, ONLOOKER, 0):
        assert any([engine.narrate(event, heard.state, viewer) for event in events])  # noqa: C419


@pytest.mark.parametrize("game", [*BUNDLED, "tinkers"])
def test_the_same_seed_gives_the_same_game_in_another_process(game):
    bots = ["random", "heuristic" if game in BUNDLED else "random"] * 2
    names = bots[: engine_of(game).player_counts[-1]]
    command = [sys.executable, "-m", "pnp", "play", game, "--seed", "7", "--bots", ",".join(names)]
    first, second = (
        subprocess.run(
            command,
            cwd=FOLDERS[game],
            env=os.environ | {"PYTHONHASHSEED": salt},
            capture_output=True,
            encoding="utf-8",
            check=True,
        ).stdout
        for salt in ("1", "2")
    )
    assert first == second
    engine = engine_of(game)
    assert engine.draw(Seating(engine, names).play(7).state, None) in first
