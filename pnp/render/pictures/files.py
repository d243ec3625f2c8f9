"""SVG files, given a plain frame and made to link to nothing."""

import math
from base64 import b64decode
from collections.abc import Callable
from hashlib import sha256
from urllib.parse import unquote_to_bytes

from lxml import etree

from pnp.content import Diagnostic, Fault, Source
from pnp.drawing import svg
from pnp.drawing.parts import Part
from pnp.render.pictures.outline import IMAGE_LINE, Redraw
from pnp.render.pictures.tidy import paint_background


def frame(root: svg.Element, locate: svg.Locate) -> tuple[float, float]:
    """Give a picture the viewBox `0 0 width height`, and return that size."""
    box = svg.numbers(root.get("viewBox", ""))
    if not box:
        box = [0, 0, svg.pixels(root.get("width")) or 0, svg.pixels(root.get("height")) or 0]
    if len(box) != 4 or min(box[2:]) <= 0 or not all(map(math.isfinite, box)):
        hint = 'Give its <svg> a viewBox, such as viewBox="0 0 100 100".'
        raise Fault(
            Diagnostic("bad-svg", locate(svg.line(root)), "This picture has no size.", hint)
        )
    x, y, width, height = box
    inner = etree.Element(f"{{{svg.SVG}}}g", transform=f"translate({-x} {-y})") if x or y else None
    across, down = svg.pixels(root.get("width")), svg.pixels(root.get("height"))
    if across and down and root.get("preserveAspectRatio", "").strip() == "none":
        stretch = down / across * width / height
        if not math.isclose(stretch, 1, rel_tol=1e-3):  # Figma says "none" of every picture
            inner = etree.Element(root.tag, viewBox=" ".join(map(str, box)))
            inner.set("preserveAspectRatio", "none")
            height *= stretch
    if inner is not None:
        inner.text, root.text = root.text, None
        inner.extend(list(root))
        root.append(inner)
    set_size(root, width, height)
    paint_background(root)
    return width, height


def set_size(root: svg.Element, width: float, height: float) -> None:
    for name in "x", "y", "width", "height", "preserveAspectRatio":
        if name in root.attrib:
            del root.attrib[name]
    root.set("viewBox", f"0 0 {width} {height}")


def share_images(
    root: svg.Element,
    locate: svg.Locate,
    load: Callable[[str | bytes, Source], Part],
    redraw: Redraw,
) -> None:
    """Turn each `<image>` into a use of a shared part, which `load` makes from a name or data."""
    for image in list(root.iter(f"{{{svg.SVG}}}image")):
        link, source = svg.href(image) or "", locate(svg.line(image))
        try:
            part = load(_embedded(link) if link.startswith("data:") else link, source)
        except ValueError:
            message, hint = "An embedded picture is damaged.", "Embed it again."
            raise Fault(Diagnostic("bad-picture", source, message, hint)) from None
        window = {"width": str(part.width), "height": str(part.height)}
        unsized = [side for side in window if image.get(side, "auto") == "auto"]
        for name, value in svg.attributes(image).items():
            if name in ("x", "y", "width", "height", "preserveAspectRatio") and value != "auto":
                window[name] = value
            if name in window or name in svg.HREFS:
                del image.attrib[name]
        if len(unsized) == 1:  # with room to spare, it follows from the other side
            window |= {unsized[0]: "1e6", "preserveAspectRatio": "xMinYMin"}
        image.tag = f"{{{svg.SVG}}}g"
        window["viewBox"] = f"0 0 {part.width} {part.height}"
        viewport = etree.SubElement(image, f"{{{svg.SVG}}}svg", window)
        key = part.key
        if line := image.get(IMAGE_LINE):
            width, height = (svg.pixels(window[side]) for side in ("width", "height"))
            density = max(part.width / (width or part.width), part.height / (height or part.height))
            key = redraw(key, float(line) * density)
        etree.SubElement(viewport, f"{{{svg.SVG}}}use", href=f"#{key}")


def embedded_again(read: Callable[[], bytes], digest: str, source: Source) -> bytes:
    """The bitmap with that SHA-256 in the SVG that `read` gives, if it is still there."""
    root = svg.parse(read(), lambda line: source)
    links = (svg.href(image) or "" for image in root.iter(f"{{{svg.SVG}}}image"))
    files = (_embedded(link) for link in links if link.startswith("data:"))
    return next((file for file in files if sha256(file).hexdigest() == digest), b"")


def _embedded(link: str) -> bytes:
    kind, _, data = link.partition(",")
    return b64decode(unquote_to_bytes(data)) if kind.endswith(";base64") else unquote_to_bytes(data)
