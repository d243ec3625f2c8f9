"""A translated edition held against its original: what is missing, and what differs."""

import re
import unicodedata
from collections import Counter
from collections.abc import Collection, Iterator
from contextlib import suppress
from functools import lru_cache
from typing import TYPE_CHECKING, NamedTuple

from pnp.content import (
    Diagnostic,
    Fault,
    Fields,
    Game,
    Source,
    as_typed,
    project_file,
    read_text,
)
from pnp.content.faces import Face
from pnp.content.files import line_at, relative
from pnp.content.overlay import KeyPath, leaves, subset

if TYPE_CHECKING:
    from pnp.press.painter import Plate

# An icon, a style or a placeholder: {coin}, {{ item.cost }}, [min], %s.
_MARK = re.compile(r"\{\{.*?\}\}|(?<!\\)\{[\w.-]+\}|\[[a-z_]+\](?![({])|%[sd]")
_NUMBER = re.compile(r"((?<![\w%)])[-+−])?(\d+(?:[., \u00a0\u202f]\d{3}(?!\d))*(?:[.,]\d+)?)")
_WORD = re.compile(r"[^\W\d_]{2,}|[\u2e80-\u9fff\uac00-\ud7af]")
_NOT_PROSE = re.compile(r"#\w+|\w+\([\d\s,.%]*\)|.*\.(png|jpe?g|webp|svg|j2)", re.IGNORECASE)
# In a rulebook: Jinja, the addresses of pictures and links, and the numbers of a list.
_NOT_READ = re.compile(r"\{[{%#].*?[}%#]\}|(?<=\])\(.*?\)|^[\s>#]*\d+\.", re.DOTALL | re.MULTILINE)
_UNPRINTED = {"id", "copies", "allow", "expansion"}


class _Text(NamedTuple):
    """One value of the original."""

    name: str
    path: KeyPath
    text: str
    source: Source


def translation_findings(game: Game) -> Iterator[Diagnostic]:
    """Nothing, unless `game` is a translated edition."""
    if not (original := game.original):
        return
    language = game.edition.language
    translation, others = game.translations[language], game.translations.values()
    for component in original.components.values():
        # A field that is translated anywhere is wanted everywhere.
        rows = (row for each in others for row in each.items.get(component.id, {}).values())
        wanted = {_field(path) for row in rows for path, _ in leaves(row)}
        for item in component.items:
            words = translation.items[component.id][item.id]
            for text, given in _pairs(item.fields, words, f" of '{item.id}'"):
                if given is not None:
                    yield from _differences(text, given, language, words.source_of(*text.path))
                elif _field(text.path) in wanted and _words(text.text):
                    yield _missing(text, language)
    paths = {path for each in others for path, _ in leaves(each.words)}
    for text, given in _pairs(subset(original.spec, ["data"]), translation.words):
        if given is not None:
            yield from _differences(text, given, language, translation.words.source_of(*text.path))
        elif _words(text.text) and (text.path in paths or _is_a_phrase(text)):
            yield _missing(text, language)
    yield from _rulebook_findings(original, game)


def printed_untranslated(game: Game, face: Face, plate: "Plate") -> Iterator[Diagnostic]:
    """Values of the original whose words are printed on a translated face."""
    if not game.original:
        return
    untranslated, translated = _data(game)
    item = face.item
    words = game.translations[game.language].items[face.component.id][item.id]
    printed = _words(" ".join(run.text for run in plate.texts))
    shown = printed - translated
    shown -= _words(" ".join(as_typed(value) for _, value in leaves(words)))
    own = (text for text, given in _pairs(item.fields, words, f" of '{item.id}'") if given is None)
    for text in (*own, *untranslated):
        if (wanted := _words(text.text)) & shown and wanted <= printed:
            yield _missing(text, game.language)


@lru_cache(4)
def _data(game: Game) -> tuple[list[_Text], frozenset[str]]:
    """The values under `data` that have no translation, and the words of those that have."""
    assert game.original
    pairs = list(
        _pairs(subset(game.original.spec, ["data"]), game.translations[game.language].words)
    )
    words = _words(" ".join([game.title, *(given for _, given in pairs if given)]))
    return [text for text, given in pairs if given is None], words


def _pairs(fields: Fields, words: Fields, owner: str = "") -> Iterator[tuple[_Text, str | None]]:
    """Each value of the original, and its translation if it has one."""
    given = dict(leaves(words))
    for path, value in leaves(fields):
        if path[0] not in _UNPRINTED:
            name = f"'{'.'.join(map(str, path))}'{owner}"
            text = _Text(name, path, as_typed(value), fields.source_of(*path))
            yield text, as_typed(given[path]) if path in given else None


def _field(path: KeyPath) -> KeyPath:
    return tuple(step for step in path if isinstance(step, str))


@lru_cache(4096)
def _words(text: str) -> frozenset[str]:
    """The words for a translator in a value. A colour, a file's name or an icon has none."""
    prose = "" if _NOT_PROSE.fullmatch(text) else _MARK.sub(" ", text)
    return frozenset(_WORD.findall(prose.casefold()))


def _is_a_phrase(text: _Text) -> bool:
    """Whether a value under `data` is surely for reading. A single word may be a setting."""
    keys = [str(step) for step in text.path[1:]]
    if keys[0] == "rulebook" or any("font" in key for key in keys):
        return False
    return keys[0] == "press" or (" " in text.text and len(_words(text.text)) > 1)


def _missing(text: _Text, language: str) -> Diagnostic:
    message = f"{text.name} has no translation into {language}, so it prints in the original."
    field = f"{_field(text.path)[-1]}_{language}"
    hint = f"Give it as '{field}', or in {language}.yaml. If it stays the same, repeat it there."
    return Diagnostic("missing-translation", text.source, message, hint, "warning")


def _tokens(text: str) -> Counter[str]:
    """The icons, placeholders and numbers in a text. 1,5 and ١٫٥ are both 1.5."""
    tokens = Counter("".join(mark.split()) for mark in _MARK.findall(text))
    for sign, number in _NUMBER.findall(_MARK.sub(" ", text).replace("٫", ".")):
        digits = "".join(str(unicodedata.digit(each, ".")) for each in number)
        tokens[sign.replace("−", "-") + re.sub(r"\.(?=\d{3}(?!\d))", "", digits)] += 1
    return tokens


def _differences(text: _Text, given: str, language: str, source: Source) -> Iterator[Diagnostic]:
    if _NOT_PROSE.fullmatch(text.text):
        return
    ours, theirs = _tokens(text.text), _tokens(given)
    if ours != theirs:
        lacks, adds = list((ours - theirs).elements()), list((theirs - ours).elements())
        yield _differs(f"In {language}, {text.name}", lacks, adds, source, text.source)


def _differs(
    what: str, lacks: Collection[str], adds: Collection[str], source: Source, original: Source
) -> Diagnostic:
    ours, theirs = (" ".join(list(each)[:8]) for each in (lacks, adds))
    if lacks and adds:
        message = f"{what} has {theirs} where the original has {ours}."
    else:
        message = (
            f"{what} lacks {ours}." if lacks else f"{what} has {theirs}; the original has not."
        )
    hint = f"Make it agree with {original}, or waive this with 'allow: [translation-differs]'."
    return Diagnostic("translation-differs", source, message, hint, "warning")


def _rulebook_findings(original: Game, game: Game) -> Iterator[Diagnostic]:
    """Two rulebooks are worded freely, so only a number or an icon that one lacks altogether."""
    from pnp.content.editions import rulebook_in

    if not (original.rulebook and game.rulebook):
        return
    named_at = original.spec.source_of("rulebook")
    if game.rulebook == original.rulebook:
        message = f"The rulebook has no translation into {game.language}, so the original prints."
        hint = f"Write it as {rulebook_in(game.language, original.rulebook)}."
        yield Diagnostic("missing-translation", named_at, message, hint, "warning")
        return
    with suppress(Fault):  # whoever sets a rulebook reports that it cannot be read
        paths = [
            project_file(game.root, game.folder, name, named_at)
            for name in (original.rulebook, game.rulebook)
        ]
        files = [relative(game.root, path) for path in paths]
        texts = [_NOT_READ.sub(_blanked, read_text(game.root, path)) for path in paths]
        ours, theirs = map(_tokens, texts)
        lacks = [token for token in ours if token not in theirs]
        adds = [token for token in theirs if token not in ours]
        if lacks or adds:
            there, here = (
                line_at(file, text, max(text.find(tokens[0]), 0) if tokens else 0)
                for file, text, tokens in zip(files, texts, (lacks, adds), strict=True)
            )
            yield _differs("This rulebook", lacks, adds, here, there)


def _blanked(match: re.Match[str]) -> str:
    return " " + "\n" * match[0].count("\n")
