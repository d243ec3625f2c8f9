"""Turns cards into the pieces of a scene, face up or face down as one viewer knows them."""

from collections.abc import Iterator

from pnp.content.scene import Area, Label, Piece, Spot
from pnp.rulesfile.presentation.layout import (
    Layout,
    Site,
)
from pnp.rulesfile.presentation.options import picking
from pnp.rulesfile.presentation.voice import Voice
from pnp.rulesfile.runtime.pieces import EVERYONE, Card, Design, Pile, Player, bit
from pnp.rulesfile.runtime.position_data import PositionData

Laid = Iterator[Piece | Area | Label]


def card_name(state: PositionData, card: Card) -> str:
    """Its name in a scene: by where it lies, which gives nothing away."""
    pile = state.cards.where[card.index]
    return f"card {pile.index} {state.piles[pile.index][::-1].index(card)}"


def moved(spot: Spot, dx: float, dy: float) -> Spot:
    return spot._replace(dx=spot.dx + dx, dy=spot.dy + dy)


class Viewer:
    """A position and its layout, as they are seen from one seat."""

    def __init__(self, layout: Layout, state: PositionData, seat: int | None) -> None:
        self.layout, self.setup, self.state = layout, layout.setup, state
        self.voice, self.components = Voice(state, seat), layout.game.components
        asked = seat == state.player
        self.options = state.options if asked else ()
        self.offered = state.seen(self.options)
        self._picked = state.seen(picks.taken) if asked and (picks := picking(state)) else {}

    def in_tray(self, pile: Pile) -> bool:
        """Whether it is the viewer's own, and for their eyes only."""
        viewer = self.voice.viewer
        own = isinstance(pile.owner, Player) and pile.owner.seat == viewer
        return own and pile.viewers != EVERYONE and bool(pile.viewers & bit(viewer or 0))

    def shows(self, card: Card) -> bool:
        """Whether it is face up. Even for one who sees every hand, a deck is not."""
        if self.voice.viewer is None and not self.state.cards.where[card.index].viewers:
            return self.state.cards.known[card.index] != 0
        return self.voice.knows(card)

    def piece(self, card: Card, at: Spot = Spot(), scale: float = 1) -> Piece:  # noqa: B008
        state, design = self.state, card.design
        piece = Piece(design.component, design.id, at, card_name(state, card), scale=scale)
        piece = piece._replace(turn=state.cards.turned.get(card, 0), picked=card in self._picked)
        if not self.shows(card):
            has_back = self.components[design.component].back
            return piece._replace(back=True, item=design.id if has_back else None)
        shown = state.get(card, "face") if card.slots else None
        return piece._replace(face=design.faces.index(shown) if shown in design.faces else 0)

    def card(self, card: Card, at: Spot, scale: float) -> Piece | Area:
        piece, component = self.piece(card, at, scale), self.components[card.design.component]
        if self.in_tray(self.state.cards.where[card.index]):  # face up twice, it would seem two
            piece = piece._replace(name=None, back=bool(component.back), picked=False)
        if piece.back and not component.back:
            width, height = (side * scale for side in component.size)
            return Area(card_name(self.state, card), at, width, height, text="?")
        return piece

    def fitted(self, design: Design, site: Site, share: float, most: float = 1) -> Piece:
        (at, room), size = site, self.components[design.component].size
        scale = min(most, share * room.width / size.width, share * room.height / size.height)
        return Piece(design.component, design.id, at, scale=scale)
