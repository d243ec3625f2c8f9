"""A game's pictures by name, each read once, and the parts that its drawings share."""

import posixpath
import re
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import TypeVar, cast
from urllib.parse import unquote

from pnp.content import Box, Diagnostic, Fault, Game, Item, Source, limits, suggest
from pnp.content.embedded import is_embedded, read_embedded
from pnp.drawing import svg
from pnp.drawing.bitmaps import SUFFIXES, decoding, opened, read_bitmap
from pnp.drawing.elements import document
from pnp.drawing.parts import Bitmap, Drawing, Part, place
from pnp.render.pictures import files
from pnp.render.pictures.outline import outline_tree
from pnp.render.pictures.tidy import tidy
from pnp.render.templates.runner import Runner
from pnp.render.templates.sandbox import as_text
from pnp.render.templates.views import origin
from pnp.typesetting.fonts import TextError

_USES = re.compile(r'href="#(p[0-9a-f]{20})"')
_P = TypeVar("_P", bound=Part)
_BITMAP_BYTES = 4 * limits.PIXELS
_WORTH_HOLDING = 100_000  # bytes

Read = Callable[[], bytes] | None


class Library:
    def __init__(self, game: Game, runner: Runner, like: "Library | None" = None) -> None:
        """`like` is the game's library for another ink or bleed, which shares what it can."""
        self.game, self.templates, self._runner = game, runner.templates, runner
        self._parts: dict[str, Part] = like._parts if like else {}
        self._stills: dict[tuple[str, float], Part] = like._stills if like else {}
        self._pictures: dict[tuple[str, float], Part] = {}  # those that a template draws

    def picture(self, name: str, source: Source, outline: float = 0) -> Part:
        """A file in templates/, as line art if `outline` gives the lines a width."""
        key = name, outline
        if not (part := self._stills.get(key) or self._pictures.get(key)):
            part = self.share(self.read(name, source, outline))
            may_vary = name.endswith(".j2") or (isinstance(part, Drawing) and part.parts)
            (self._pictures if may_vary else self._stills)[key] = part
        return part

    def named_at(self, name: str, caller: Source, item: Item | None) -> Source:
        """The line to blame for a picture's name: the field it is made from, or the template's."""
        if not item or name in self.templates.texts.get(caller.file, ""):
            return caller
        texts = {field: _words(as_text(value)) for field, value in item.fields.items()}
        if found := [
            field for field, text in texts.items() if text.strip() and text in _words(name)
        ]:
            return item.fields.source_of(max(found, key=lambda field: len(texts[field])))
        return origin(name, item.fields) or caller

    def icon(self, name: str) -> Part:
        icons = self.game.icons
        if name not in icons:
            hint = rf"{suggest(name, icons)} To print the braces, write \{{{name}}}."
            raise TextError("unknown-icon", f"There is no icon '{name}'.", hint)
        return self.picture(icons[name], self.game.spec.source_of("icons", name))

    def share(self, part: _P) -> _P:
        """Let later drawings use `part`."""
        return cast(_P, self._parts.setdefault(part.key, part))

    def outlined(self, key: str, line: float) -> str:
        """The key of a shared bitmap as line art. Any other key is returned as it is."""
        part = self._parts.get(key)
        return self.share(self._line_art(part, line)).key if isinstance(part, Bitmap) else key

    def _line_art(self, bitmap: Bitmap, line: float) -> Drawing:
        """A drawing of the bitmap's own size, since its line art may have fewer pixels."""
        from pnp.drawing.retouching import line_art  # numpy is slow to import

        made = self.share(line_art(bitmap, float(f"{line:.2g}")))
        size = bitmap.width, bitmap.height
        return self.drawing(document(place(made, Box(0, 0, *size)), *size), *size, bitmap.source)

    def drawing(
        self,
        text: str,
        width: float,
        height: float,
        source: Source,
        trace: Callable[[str, int], Source] | None = None,
    ) -> Drawing:
        """`text`, with the shared parts that it uses."""
        parts = {key: self._parts[key] for key in _USES.findall(text) if key in self._parts}
        return Drawing(text, width, height, source, parts, trace=trace)

    def read(self, name: str, source: Source, outline: float) -> Part:
        folder = posixpath.dirname(name)
        if name.endswith(".j2"):
            text, source = self._runner.expand(name, source, {})
            return self._read_svg(text, folder, source, outline)
        is_svg = name.lower().endswith(".svg")
        if is_embedded(name):
            read, folder = partial(read_embedded, self.game.root, name, source), ""
        else:
            path, source = self.templates.find(name, source)
            most = limits.FILE_BYTES if is_svg else _BITMAP_BYTES
            read = partial(self.templates.read, path, source, most)
        if not is_svg:
            bitmap = read_bitmap(data := read(), source, read)
            if self._runner.draft:  # damage that shows only as the PDF is written would stop it all
                with decoding(source):
                    opened(data).load()
            return self._line_art(bitmap, outline) if outline else bitmap
        return self._read_svg(read(), folder, source, outline, read)

    def _read_svg(
        self, text: str | bytes, folder: str, source: Source, outline: float, read: Read = None
    ) -> Drawing:
        trace = self.templates.tracer(source.file) if isinstance(text, str) else None
        locate = Drawing(text if isinstance(text, str) else "", 0, 0, source, trace=trace).source_of
        root = svg.parse(text, locate)
        width, height = files.frame(root, locate)
        if outline:
            outline_tree(root, outline, self.outlined)
        sealed = self.seal(root, folder, locate, read)
        # Keep the lines where they were, for the painter's messages.
        padded = sealed.replace(">", "\n" * ((svg.line(root) or 1) - 1) + ">", 1)
        return self.drawing(padded, width, height, source, trace)

    def seal(
        self,
        root: svg.Element,
        folder: str,
        locate: svg.Locate,
        read: Read = None,
        item: Item | None = None,
    ) -> str:
        """The SVG as text that needs no other file. Links are relative to `folder`.

        If the SVG can be `read` again, the large bitmaps embedded in it are not held in memory.
        """

        def load(link: str | bytes, source: Source) -> Part:
            if isinstance(link, str):
                if not link.lower().endswith(SUFFIXES) and folder:
                    message = f"A picture may link only to PNG, JPEG and WebP, not '{link[:60]}'."
                    raise Fault(Diagnostic("unsupported-svg", source, message, "Import it."))
                name = posixpath.join(folder, unquote(link))
                return self.picture(name, self.named_at(name, source, item))
            if link.lstrip(b"\xef\xbb\xbf \t\r\n").startswith(b"<"):
                return self.share(self._read_svg(link, folder, Source(source.file), 0))
            bitmap = read_bitmap(link, source)
            if read and len(link) > _WORTH_HOLDING:
                again = partial(files.embedded_again, read, bitmap.digest, source)
                bitmap = replace(bitmap, load=again)
            return self.share(bitmap)

        if not svg.needs_a_look(text := svg.serialise(root)):
            return text
        tidy(root, self.game.language)
        svg.refuse_active(root, locate)
        files.share_images(root, locate, load, self.outlined)
        return svg.serialise(root)


def _words(text: str) -> str:
    """Letters and digits, with a space round each word, so that `in` finds whole words."""
    return re.sub(r"[\W_]+", " ", f" {text} ").casefold()
