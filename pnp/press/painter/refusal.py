"""The two ways in which an element fails to become vectors."""

from pnp.content import Diagnostic, Source


class Refusal(Exception):
    """The element cannot be printed. The compiler knows its file and line, and adds them."""

    def __init__(self, code: str, message: str, hint: str) -> None:
        super().__init__(code, message, hint)
        self.code, self.message, self.hint = code, message, hint

    def at(self, source: Source) -> Diagnostic:
        return Diagnostic(self.code, source, self.message, self.hint)


class Overload(Refusal):
    """A limit is passed, so the rest of the drawing is not even read."""


class NeedsPixels(Exception):
    """The element is sound, but only resvg can draw it. The argument names the effect."""


def bad_value(text: str, what: str, hint: str) -> Refusal:
    shown = text if len(text) <= 40 else f"{text[:40]}…"
    return Refusal("bad-svg", f"'{shown}' is not {what}.", hint)


def unsupported(what: str, hint: str) -> Refusal:
    return Refusal("unsupported-svg", f"{what} cannot be printed.", hint)


def outside(link: str) -> Refusal:
    message = f"The SVG links to '{link[:80]}', which is outside it."
    hint = "Embed the picture in the SVG, or put it in templates/ and draw it with art()."
    return Refusal("unsupported-svg", message, hint)
