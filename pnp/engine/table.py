from pnp.engine.seating import SeatingError

__all__ = ["SeatingError"]
