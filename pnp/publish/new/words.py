"""What designers call their columns, tabs and languages."""

import re
from functools import lru_cache

from pnp.content.items import slug

_HEADINGS = {  # for each part of a card, the likeliest first
    "name": "name title nom nombre nome naam namn navn titre titel titulo titolo nazwa nazev jmeno "
    "название имя ad isim όνομα ονομα 名前 名称 名稱 名字 卡名 이름 card word term",
    "subtitle": "subtitle subname epithet tagline untertitel soustitre subtitulo",
    "cost": "cost price mana energy cout kosten coste costo custo prix preis precio koszt cena "
    "цена стоимость maliyet bedel κόστος 费用 費用 コスト",
    "type": "type types typeline category kind deck typ tipo categorie categoria kategorie тип tur "
    "τύπος 类型 類型",
    "suit": "suit faction colour color element class tribe school couleur farbe fraktion",
    "kind": "subtype subtypes supertype rarity traits tags",
    "flavour": "flavour flavor flavourtext flavortext quote lore fluff ambiance",
    "text": "text rules rule rulestext effect effects effecttext ability abilities abilitytext "
    "description desc body action power question prompt clue front fronttext q texte effet effekt "
    "beschreibung frage texto efecto efeito descripcion descricao pregunta testo effetto tekst "
    "opis efekt текст описание эффект metin etki κείμενο 效果 描述 文本 効果 テキスト",
    "picture": "picture art image artwork img illustration pic photo icon portrait bild imagen "
    "imagem file filename path front frontimage face",
    "back": "back backtext backimage backside reverse answer answers solution definition correct "
    "correctanswer explanation verso dos reponse antwort losung ruckseite respuesta resposta "
    "risposta odpowiedz ответ 答案",
    "credit": "id no nr num number code ref index set artist illustrator artby credit credits",
    "remark": "note notes comment comments remarks todo version created updated changed changelog "
    "feedback playtest tested helper calc len chars ratio avg balance url font notiz notizen "
    "anmerkung kommentar commentaire remarque nota notas uwagi",
    "working": "status done idea ideas changes total sum average budget link skip include print "
    "template textlength namelength wordcount exclude suggestedby submittedby addedby checked "
    "factchecked checkedby verified reviewed proofread approved printed",
}
_WORDS = {part: words.split() for part, words in _HEADINGS.items()}
_FILLER = {"card", "main"}
YES = "true", "yes", "y", "x", "✓", "✔", "ja", "oui", "sí"
NO = "false", "no", "n", "-", "nein", "non"
_CUT = re.compile(r"(cut|removed|scrapped|dropped|deleted|retired|rejected|obsolete)( *[(:,-].*)?")

NO_CARDS = re.compile(  # the title of a tab, or a key, that holds something else
    r"\b(read ?me|change ?log|changes|summary|notes?|to-? ?do|ideas?|brainstorm|stats|statistics"
    r"|balanc(e|ing)|analysis|totals?|tall(y|ies)|counts?|calc\w*|math|pivot|lookups?"
    r"|dropdowns?|validation|config|settings|legend|glossary|keywords|icons|instructions|about|index"
    r"|overview|playtests?|feedback|log|old|archive|backup|cut|scrap\w*|unused|meta(data)?|credits"
    r"|authors?|tags)\b|^(rules|info|key|lists|copy of .*)$",
    re.IGNORECASE,
)
_LANGUAGES = (
    "en english, de german deutsch, fr french francais, es spanish espanol, it italian italiano, "
    "pt portuguese portugues, nl dutch nederlands, pl polish polski, cs cz czech, sv swedish, "
    "da danish, fi finnish, nb norwegian, hu hungarian, ro romanian, tr turkish, el greek, "
    "ru russian, uk ukrainian, ja jp japanese, zh cn chinese, ko korean, ca catalan, "
    "pt-BR ptbr, en-GB engb, en-US enus, zh-TW zhtw"
)
_TAGS = {word.lower(): each.split()[0] for each in _LANGUAGES.split(", ") for word in each.split()}


@lru_cache(4096)
def words_in(heading: str) -> tuple[str, ...]:
    """`cardName2` has the one word `name`, and so has `Name (short)`."""
    heading = re.sub(r"(?i)(?<=\w) *\((?!back)[^)]*\)", "", heading).replace("#", " number ")
    words = slug(re.sub(r"(?<=[a-z])(?=[A-Z])|\d", " ", heading)).split("-")
    return tuple(word for word in words if word not in _FILLER) or tuple(words[:1])


def rank(heading: str, part: str) -> int | None:
    """How likely a word for `part` the whole heading is, from 0, or `None` if it is none."""
    word = "".join(words_in(heading))
    return _WORDS[part].index(word) if word in _WORDS[part] else None


def means(heading: str, *parts: str) -> bool:
    """Whether the whole heading is a word for one of these parts, or by default for any."""
    return any(rank(heading, part) is not None for part in parts or _WORDS)


def mentions(heading: str, *parts: str) -> bool:
    """Whether one of its words is, as in `Gold cost`."""
    return any(word in _WORDS[part] for part in parts or _WORDS for word in words_in(heading))


def marks_a_cut(heading: str, cell: str) -> bool:
    """Whether a cell, in small letters, says that its card is no longer in the game."""
    word = "".join(words_in(heading))
    if word in ("keep", "include", "print"):
        return cell in NO
    if word in ("cut", "skip", "exclude"):
        return cell in YES
    return word == "status" and bool(_CUT.fullmatch(cell))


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
