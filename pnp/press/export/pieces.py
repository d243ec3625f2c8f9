from pnp.press.export.artwork import Artwork as Piece
from pnp.press.export.artwork import File, side_name, stems

__all__ = ["File", "Piece", "side_name", "stems"]
