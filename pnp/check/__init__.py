"""The checks that fit any game; a game's own checks; and its sample games."""

from pnp.check.content import check_content
from pnp.check.preflight import face_flaws, safe_margin

__all__ = ["check_content", "face_flaws", "safe_margin"]
