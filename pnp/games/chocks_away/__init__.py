"""Drop Zone: Chocks Away. Comments cite its rules by number, C1 to C26."""

from pnp.games.chocks_away.engine import ChocksAway

__all__ = ["ChocksAway"]
