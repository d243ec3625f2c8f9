"""The cards of a deck have most of their elements in common, so each is compiled only once."""

from typing import NamedTuple

from pnp.press.painter.bounds import Bounds
from pnp.press.painter.objects import Code
from pnp.press.painter.plate import Mark

_MOST = 8192


class Stamp(NamedTuple):
    """A compiled shape, text or picture that owes nothing to the rest of its drawing."""

    code: Code
    marks: list[Mark]
    weight: int
    bounds: Bounds | None


class Stamps(dict[object, Stamp]):
    def keep(self, key: object, stamp: Stamp) -> None:
        if len(self) == _MOST:  # those that recur are soon back
            self.clear()
        self[key] = stamp
