"""The pictures in an XLSX workbook: placed in a cell, or floating over the cells."""

import posixpath
from collections.abc import Callable, Iterator
from typing import Any
from zipfile import ZipFile

from lxml import etree

from pnp.content.embedded import picture_name
from pnp.content.ranges import MOST_COLUMNS
from pnp.content.readers.cells import row_under

_RELATION = "{http://schemas.openxmlformats.org/officeDocument/2006/relationships}"
_EMU = 12_700  # to a point


def placed_pictures(archive: ZipFile, file: str) -> dict[str, str]:
    """By a cell's `vm`, which leads through three tables to the picture."""
    links = _links(archive, "xl/richData/richValueRel.xml")
    relations = _find(archive, "xl/richData/richValueRel.xml", "{*}rel")
    values = _find(archive, "xl/richData/rdrichvalue.xml", "{*}rv")
    structures = _find(archive, "xl/richData/rdrichvaluestructure.xml", "{*}s")
    blocks = _find(archive, "xl/metadata.xml", "{*}futureMetadata[@name='XLRICHVALUE']//{*}rvb")
    pictures = {}
    for vm, record in enumerate(_find(archive, "xl/metadata.xml", "{*}valueMetadata//{*}rc"), 1):
        if not relations or int(record.get("v")) >= len(blocks):
            continue
        value = values[int(blocks[int(record.get("v"))].get("i"))]
        keys = [key.get("n") for key in structures[int(value.get("s"))]]
        if "_rvRel:LocalImageIdentifier" in keys:
            index = value.findall("{*}v")[keys.index("_rvRel:LocalImageIdentifier")].text
            member = links[relations[int(index)].get(f"{_RELATION}id")]
            pictures[str(vm)] = picture_name(file, archive.getinfo(member))
    return pictures


def floating_pictures(
    archive: ZipFile, file: str, sheet: str, height_of: Callable[[int], float]
) -> Iterator[tuple[int, int, str]]:
    """The row, column and name of each. `height_of` a row is in points."""
    for drawing in _links(archive, sheet).values():
        if not ("drawings/" in drawing and drawing.endswith(".xml")):
            continue
        links = _links(archive, drawing)
        for anchor in _find(archive, drawing, "*"):
            blip, size = anchor.find(".//{*}blip"), anchor.find(".//{*}ext[@cy]")
            if blip is None or not (member := links.get(blip.get(f"{_RELATION}embed"))):
                continue  # a chart, a shape, or a link to the web
            if (fixed := anchor.find("{*}pos")) is not None:
                row, column, offset = 0, MOST_COLUMNS, int(fixed.get("y"))
            else:
                corner = anchor.find("{*}from")
                row, column, offset = (
                    int(corner.findtext(f"{{*}}{name}")) for name in ("row", "col", "rowOff")
                )
            height = int(size.get("cy")) / _EMU if size is not None else height_of(row + 1)
            row = row_under(row + 1, offset / _EMU, height, height_of)
            yield row, column, picture_name(file, archive.getinfo(member))


def _find(archive: ZipFile, part: str, path: str) -> list[Any]:
    if part not in archive.NameToInfo:
        return []
    return etree.fromstring(archive.read(part), etree.XMLParser(resolve_entities=False)).findall(
        path
    )


def _links(archive: ZipFile, part: str) -> dict[str, str]:
    """The other parts that one refers to, by id."""
    folder, name = posixpath.split(part)
    return {
        link.get("Id"): posixpath.normpath(posixpath.join(folder, link.get("Target"))).lstrip("/")
        for link in _find(archive, f"{folder}/_rels/{name}.rels", "{*}Relationship")
        if link.get("TargetMode") != "External"
    }
