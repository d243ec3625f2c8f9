"""An edition of a game: its content with some expansions and a language laid over it.

An edition is a `Game` like any other, so the layers above print and play it without knowing.
"""

from collections.abc import Mapping
from dataclasses import replace
from pathlib import PurePosixPath
from typing import Any

from pnp.content.diagnostic import Diagnostic, Fault, suggest
from pnp.content.expansions import title_of, unknown_expansion
from pnp.content.loader import settings
from pnp.content.model import Component, Edition, Game, Item, Translation
from pnp.content.overlay import changed, overlay, subset
from pnp.content.scalars import listed
from pnp.content.values import Fields


def edition_of(game: Game, edition: Edition) -> Game:
    """Another edition of the same content. Raises a Fault if the game has no such edition."""
    whole = game.whole or game
    language = _find_language(whole, edition.language)
    for name in edition.expansions:
        if name not in whole.expansions:
            source = whole.spec.source_of("expansions")
            problem = unknown_expansion(name, whole.expansions, source)
            raise Fault(replace(problem, message=f"{whole.title} has no expansion '{name}'."))
    chosen = tuple(name for name in whole.expansions if name in edition.expansions)
    game = _expanded(whole, edition._replace(language="", expansions=chosen))
    return _translated(game, language, whole.translations[language]) if language else game


def printed_sets(game: Game) -> list[Game]:
    """The base game and each expansion by itself, in the language of `game`."""
    language = game.edition.language
    alone = (Edition(language, (name,), alone=True) for name in game.expansions)
    return [edition_of(game, each) for each in (Edition(language), *alone)]


def in_every_language(game: Game) -> list[Game]:
    """The same set in the game's own language, then in each translation."""
    editions = (game.edition._replace(language=tag) for tag in ("", *game.translations))
    return [edition_of(game, each) for each in editions]


def _find_language(whole: Game, tag: str) -> str:
    """A translation's tag as the game spells it, or "" for its own language."""
    known = {each.casefold(): each for each in whole.translations} | {whole.language.casefold(): ""}
    if (found := known.get((tag or whole.language).replace("_", "-").casefold())) is not None:
        return found
    hint = suggest(tag, [whole.language, *whole.translations])
    hint += " To translate the game, list the language under 'languages' in game.yaml."
    message, source = f"{whole.title} has no language '{tag}'.", whole.spec.source_of("languages")
    raise Fault(Diagnostic("unknown-language", source, message, hint))


def _translated(game: Game, language: str, translation: Translation) -> Game:
    """`game` with the words of a translation, wherever it has the same components and ids."""

    def item_of(component: Component, item: Item) -> Item:
        words = translation.items.get(component.id, {}).get(item.id)
        if words and component.kind == "die" and "faces" in words:
            words = changed(words, {"faces": listed(words["faces"], words.source_of("faces"))})
        fields = overlay(item.fields, words or "", by_position=True)
        return replace(item, fields=fields, original=item.fields)

    spec = changed(overlay(game.spec, translation.words, by_position=True), {"language": language})
    if game.rulebook and (game.folder / (name := rulebook_in(language, game.rulebook))).exists():
        spec = changed(spec, {"rulebook": name})
    components = {
        id: replace(each, items=tuple(item_of(each, item) for item in each.items))
        for id, each in game.components.items()
    }
    edition = game.edition._replace(language=language)
    return replace(_revised(game, edition, spec, components), original=game)


def in_language_of(other: Game, game: Game) -> Game:
    """A recorded `game`, which holds no translation, with that of `other` if it has one."""
    other = other.as_shown
    language = other.edition.language
    return _translated(game, language, other.translations[language]) if language else game


def rulebook_in(language: str, rulebook: str) -> str:
    """`rules.md` in French is `rules.fr.md`."""
    path = PurePosixPath(rulebook.replace("\\", "/"))
    return str(path.with_name(f"{path.stem}.{language}{path.suffix}"))


def _expanded(whole: Game, edition: Edition) -> Game:
    if not whole.expansions:
        return whole
    spec = whole.spec
    for name in edition.expansions:
        own = whole.expansions[name] or Fields({}, spec.source)
        spec = overlay(spec, _unless_overridden(subset(own, ("rules", "players")), spec))
        if edition.alone:
            book = {"rulebook": own.get("rulebook", "")}
            spec = changed(spec, book, {"rulebook": own.source_of("rulebook")})
    present, components = {"", *edition.expansions}, {}
    for id, component in whole.components.items():
        items = tuple(item for item in component.items if item.expansion in present)
        if component.expansion in present and (items or not component.items):
            components[id] = replace(component, items=items)
    return _revised(whole, edition, spec, components)


def _unless_overridden(over: Fields, base: Any) -> Fields:
    """What an expansion gives, less what `--set` has given: the command line has the last word."""
    if not isinstance(base, Fields):
        return over
    over = subset(over, [key for key in over if not _is_overridden(base, key)])
    groups = (key for key in over if isinstance(over[key], Fields))
    return changed(over, {key: _unless_overridden(over[key], base.get(key)) for key in groups})


def _is_overridden(fields: Fields, key: str) -> bool:
    return key in fields and fields.source_of(key).file.startswith("--set ")


def _revised(game: Game, edition: Edition, spec: Fields, parts: Mapping[str, Component]) -> Game:
    components = Fields(parts, spec["components"].source, spec["components"].sources())
    game = replace(
        game, **settings(spec), components=components, edition=edition, whole=game.whole or game
    )
    # Templates read the title from `spec`, so an expansion's backs bear the base game's.
    titles = [title_of(spec["expansions"], name) for name in edition.expansions]
    if not edition.alone:
        return replace(game, title=" + ".join([game.title, *titles]))
    return replace(
        game, title=titles[0] if game.title in titles[0] else f"{game.title}: {titles[0]}"
    )
