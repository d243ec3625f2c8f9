"""Matching headings, titles and cells with the words in words.yaml."""

import re
from functools import cache, lru_cache
from pathlib import Path

import yaml

from pnp.content.items import slug

_WORDS: dict[str, str] = yaml.load(
    Path(__file__).with_name("words.yaml").read_text("utf-8"), yaml.BaseLoader
)
YES, NO = (frozenset(_WORDS[kind].split()) for kind in ("yes", "no"))
PARTS = "name", "subtitle", "cost", "type", "suit", "kind", "flavour", "text", "picture"
COLOURS = tuple(list(_WORDS)[list(_WORDS).index("red") :])
HEADINGS = *PARTS, "pile-name", "back", "answer", "credit", "figure", "copies", "remark", "status"
_LANGUAGES = (
    "en english, de german deutsch, fr french francais, es spanish espanol, it italian italiano, "
    "pt portuguese portugues, nl dutch nederlands, pl polish polski, cs cz czech, sv swedish, "
    "da danish, fi finnish, nb norwegian, hu hungarian, ro romanian, tr turkish, el greek, "
    "ru russian, uk ukrainian, ja jp japanese, zh cn chinese, ko korean, ca catalan, "
    "pt-BR ptbr, en-GB engb, en-US enus, zh-TW zhtw"
)
_TAGS = {word.lower(): each.split()[0] for each in _LANGUAGES.split(", ") for word in each.split()}


@cache
def _pattern(kind: str) -> re.Pattern[str]:
    """Each word is a group, whose number is its rank."""
    words = (
        ".*".join(re.escape(slug(part).replace("-", "") or part) for part in word.split("*"))
        for word in _WORDS[kind].split()
    )
    return re.compile("|".join(f"({word})" for word in words))


@lru_cache(4096)
def all_words(text: str) -> tuple[str, ...]:
    """`cardName2 (old)` has the words `card`, `name` and `old`."""
    spaced = re.sub(r"(?<=[a-z])(?=[A-Z])|\d", " ", re.sub("['’]", "", text))
    return tuple((slug(re.sub("[#№]", " number ", spaced)) or text.strip()).split("-"))


@lru_cache(4096)
def words_in(heading: str) -> tuple[str, ...]:
    """Those that say what a column is: of `cardName2 (short)`, only `name`."""
    words = all_words(re.sub(r"(?is)(?<=\S)\s*[(（](?!back).*[)）]", "", heading))
    return tuple(word for word in words if not is_word(word, "filler")) or words[:1]


@lru_cache(65536)
def is_word(word: str, *kinds: str) -> bool:
    return any(_pattern(kind).fullmatch(word) for kind in kinds)


def rank(heading: str, kind: str) -> int:
    """How likely a word of this kind the whole heading is, from 1, or 0 if it is none."""
    words = words_in(heading)
    match = _pattern(kind).fullmatch("".join(words))
    place = (match and match.lastindex) or 0
    return 0 if place and words[1:] and "*" in _WORDS[kind].split()[place - 1] else place


@lru_cache(65536)
def means(heading: str, *kinds: str) -> bool:
    """Whether the whole heading is a word of one of these kinds."""
    return any(rank(heading, kind) for kind in kinds)


def mentions(text: str, *kinds: str) -> bool:
    """Whether one of its words is, as in `Gold cost`, or two or three of them together."""
    words = all_words(text)
    phrases = ["".join(words[at : at + size]) for size in (2, 3) for at in range(len(words) - 1)]
    return any(is_word(word, *kinds) for word in words) or any(
        phrase in _phrases(kind) for kind in kinds for phrase in phrases
    )


@cache
def _phrases(kind: str) -> set[str]:
    return {slug(word).replace("-", "") for word in _WORDS[kind].split() if "-" in word}


def consists_of(text: str, *kinds: str) -> bool:
    """Whether it has no words but these."""
    return means(text, *kinds) or all(is_word(word, *kinds) for word in words_in(text))


def is_ditto(cell: str) -> bool:
    return cell.casefold().replace(" ", "-") in _WORDS["ditto"].split()


def is_a_language(heading: str) -> bool:
    return len(heading) > 2 and slug(heading) in _TAGS


def split_language(heading: str) -> tuple[str, str] | None:
    """`Name FR`, `name_fr`, `Name (French)` and `FR name` are all the name in `fr`."""
    patterns = (
        r"(?P<stem>.+?)[ _.-]+[(\[]?(?P<tag>\w\w[-_ ]\w\w)[)\]]?",
        r"(?P<stem>.+?)(?:[ _.-]+| *[(\[])(?P<tag>[^\W_]+)[)\]]?",
        r"(?P<tag>[^\W_]+)[ _.:-]+(?P<stem>.+)",
    )
    for pattern in patterns:
        match = re.fullmatch(pattern, heading)
        if match and (tag := _TAGS.get(slug(match["tag"]).replace("-", ""))):
            return match["stem"], tag
    return None
