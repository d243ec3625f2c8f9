"""The whole table as one player sees it, and what they would touch to make each choice."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator

from pnp.content import Game
from pnp.content.scene import Area, Contents, Label, Piece, Scene, Spot
from pnp.engine import Seat
from pnp.games.chocks_away.rules import actions
from pnp.games.chocks_away.rules.cards import Card
from pnp.games.chocks_away.rules.pieces import Mission, Plane
from pnp.games.chocks_away.rules.position import Position
from pnp.games.chocks_away.text import names
from pnp.games.chocks_away.views import scenes
from pnp.games.chocks_away.views.scenes import GAP, moved

BASES = 0.8  # the scale of the Airbases
CARDS = 0.6  # of the cards beside them and under the Missions
DICE = 1.8


def scene(state: Position, viewer: int | None) -> Scene:
    """The Airspace, and the Airbases to its right. A viewer of `None` sees every hand there."""
    game = state.kit.game
    board, base, card = (game.components[each].size for each in ("airspace", "airbase", "tactical"))
    pieces: list[Piece | Area] = [_compact(game, each) for each in scenes.airspace(state)]
    pieces[1:1] = _areas(state)
    for seat, pilot in enumerate(state.pilots):
        x = board.width / 2 + GAP + base.width * BASES / 2
        y = -board.height / 2 - card.height + (seat + 0.5) * (base.height * BASES + GAP)
        pieces += scenes.airbase(state, seat, Spot(dx=x, dy=y), BASES)
        x += base.width * BASES / 2 + GAP / 2 + card.width * CARDS / 2
        for place, each in enumerate(pilot.lasting):
            room = base.height * BASES - card.height * CARDS
            dy = room * (place / max(1, len(pilot.lasting) - 1) - 0.5)
            name = f"lasting-{seat}-{place}"
            pieces.append(Piece("tactical", each.id, Spot(dx=x, dy=y + dy), name, scale=CARDS))
        if viewer is None:
            x += (card.width * CARDS + GAP) * bool(pilot.lasting)
            pieces += scenes.hand(pilot.hand, Spot(dx=x, dy=y), 2 * card.width * CARDS, CARDS)
    deck = scenes.above(game, game.components["airspace"].places["deck"])
    pitch = game.components["wind-die"].size.width * DICE + GAP
    for place, die in enumerate(reversed(scenes.dice(state, deck))):
        pieces.append(die._replace(at=moved(deck, -card.width - place * pitch, 0), scale=DICE))
    held = state.pilots[viewer].hand if viewer is not None and viewer >= 0 else []
    piles = *_missions(state, viewer), *_piles(state, viewer)
    return Scene(tuple(pieces), tuple(_counts(state)), hand=_cards(held, "hand"), piles=piles)


def _cards(cards: Iterable[Card], name: str) -> tuple[Piece, ...]:
    return tuple(Piece("tactical", card.id, name=f"{name}-{at}") for at, card in enumerate(cards))


def _missions(state: Position, viewer: int | None) -> Iterator[Contents]:
    """Each face-up Mission with its cards, and its terms as they now stand for the viewer."""
    if viewer is not None and viewer >= 0:
        state = state.copy()
        state.player, state.pilot = viewer, state.pilots[viewer]
        state.refresh_terms()
    for index, mission in enumerate(state.missions[: state.unlocked]):
        pieces = (
            Piece("flight-paths", mission.path.id, name=f"path-{index}"),
            Piece("drop-zones", mission.zone.id, name=f"zone-{index}"),
            *_cards(mission.cards, f"attached-{index}"),
        )
        yield Contents(mission.zone.name, pieces, summary=tuple(_summary(state, mission)))


def _summary(state: Position, mission: Mission) -> Iterator[str]:
    terms = mission.terms
    is_any = set(terms.colours) >= set(state.kit.dice.accuracy)
    colours = "any colour" if is_any else ", ".join(terms.colours)
    yield f"Costs {terms.supplies}, pays {terms.reputation}, hits {terms.odds:.0%}"
    yield f"Wind {terms.wind}+; {colours}{names.rerolls(terms)}"
    if mission.cards:
        yield f"With {', '.join(card.name for card in mission.cards)}"


def _piles(state: Position, viewer: int | None) -> Iterator[Contents]:
    if state.discards:
        yield Contents("Discards", _cards(state.discards[::-1], "discard"), Spot("discards-place"))
    for seat, pilot in enumerate(state.pilots):
        if pilot.hand and viewer in (None, seat):
            yield Contents("Hand", _cards(pilot.hand, f"held-{seat}"), seat=seat)
        if pilot.lasting:
            yield Contents("In play", _cards(pilot.lasting, f"lasting-{seat}"), seat=seat)


def _counts(state: Position) -> Iterator[Label]:
    """One pilot's planes on one space lie on each other, so they are counted."""
    side = state.kit.game.components["planes"].size.width
    for index in range(state.unlocked):
        for plane, count in Counter(state.planes(index)).items():
            if count > 1:
                yield Label(Spot(scenes.plane_name(plane), dy=-side / 2), f"×{count}")


def _compact(game: Game, piece: Piece) -> Piece:
    """Attached cards lie below the board, which would shrink on screen to make room for them."""
    if not (str(piece.name).startswith("attached-") and scenes.overlaps(game)):
        return piece
    board = game.components["airspace"]
    edge = board.size.height - board.places[str(piece.at.place)].centre[1]
    at = piece.at._replace(dy=edge + (piece.at.dy - edge) * CARDS)
    return piece._replace(at=at, scale=CARDS)


def _areas(state: Position) -> Iterator[Area]:
    """The pile and the discards, with the number of cards in each."""
    game = state.kit.game
    places, card = game.components["airspace"].places, game.components["tactical"].size
    for name, pile in ("deck", state.deck), ("discards", state.discards):
        yield Area(f"{name}-place", scenes.above(game, places[name]), *card, str(len(pile)))


def clicks(state: Position, action: actions.Choice) -> list[Spot | frozenset[Spot]]:
    base = f"airbase-{state.player}"
    match action:
        case actions.Draw(None):
            return [Spot("deck" if state.deck else "deck-place")]
        case actions.Draw(str(card)):
            return [_card(state, card, from_store=True)]
        case actions.Sell(card) | actions.Discard(card):
            return [_card(state, card, from_store=False)]
        case actions.Attach(card, from_store, index):
            return [_card(state, card, from_store), Spot(f"zone-{index}")]
        case actions.Resolve(card, from_store, targets):
            return [_card(state, card, from_store), *(_target(each) for each in targets if each)]
        case actions.Upgrade(track):
            return [Spot(base, f"{track}-{state.marker(track)[1] + 1}")]
        case actions.Launch(index):
            return [Spot(f"path-{index}")]
        case actions.Enter(index) | actions.Roll(index):
            return [Spot(f"zone-{index}")]
        case actions.Recall(index, space):
            return [_target(Plane(state.player, index, space)), Spot(base)]
    return []


def _card(state: Position, id: str, from_store: bool) -> frozenset[Spot]:
    """Any copy of it will do."""
    name, cards = ("store", state.store) if from_store else ("hand", state.pilot.hand)
    return frozenset(Spot(f"{name}-{at}") for at, card in enumerate(cards) if card.id == id)


def _target(target: actions.Target) -> Spot:
    if isinstance(target, actions.Rival):
        return Spot(f"airbase-{target.seat}")
    if isinstance(target, actions.Tucked):
        return Spot(f"attached-{target.mission}-{target.position}", "edge")  # the part that shows
    return Spot(scenes.plane_name(target))


def seats(state: Position, plain: list[Seat]) -> list[Seat]:
    """Each pilot's name, plane and livery, where the content has them."""
    planes = state.kit.game.components["planes"].items
    found = []
    for number, seat in enumerate(plain):
        seat = seat._replace(name=state.kit.seats[number], status=names.holdings(state, number))
        if number < len(planes):
            colour = _livery(state.kit.game, planes[number].id) or seat.colour
            seat = seat._replace(colour=colour, piece=Piece("planes", planes[number].id))
        found.append(seat)
    return found


def _livery(game: Game, plane: str) -> str:
    colour = str(game.data.get("liveries", {}).get(plane, {}).get("colour", ""))
    return colour if re.fullmatch("#[0-9a-fA-F]{6}", colour) else ""
