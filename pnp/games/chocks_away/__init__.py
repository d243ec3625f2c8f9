"""Drop Zone: Chocks Away. C1 to C28 are the rules as docs/chocks-away.md numbers them."""

from pnp.games.chocks_away.engine import ChocksAway

__all__ = ["ChocksAway"]
