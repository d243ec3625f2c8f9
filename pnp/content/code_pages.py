"""Which encoding a file is likeliest to be in, and whether it says enough to tell."""

import codecs
import re

from pnp.content import limits

_UNICODE = ["ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"]
_CODE_PAGES = [*(f"cp{n}" for n in (*range(1250, 1258), 874, 932, 949)), "gb18030", "big5"]
_WESTERN = "cp1252"
_ACCENTS = {
    "da": "æøåé",
    "de": "äöüßé",
    "es": "áéíñóúü",
    "fi": "åäöšž",
    "fr": "àâæçéèêëîïôœùûüÿ",
    "it": "àéèìòóù",
    "nl": "áéèëïóöü",
    "no": "æøåé",
    "pt": "áàâãçéêíóôõú",
    "sv": "åäöé",
}
# How other alphabets look when read as Western: Âîëê, Kýlýç, £ódŸ, U¿ywane, Meè.
_MISREAD = re.compile(
    r"[À-ÖØ-öø-ÿ]{3}|[ýƒ¸\ufffd]|[£¥³¹¼¾¯][^\W\d]|[^\W\d][£¥³¹¼¾¿][^\W\d]"
    r"|è[aeiouk]|[aeu]è(?![rt])"
)
_EASTERN = "šžð"  # in the Western page, but likelier to be Croatian, Baltic or Turkish
_NO_EVIDENCE = 0.03  # chardet gives any page this much confidence for a word or two
_FEW = 3  # different letters, which are too few to tell an alphabet by


def code_page(data: bytes) -> tuple[str | None, bool]:
    """The likeliest encoding, if the data is text, and whether it is sure enough to print.

    chardet's choice is poor on a few rows, so it stands only where the text is not Western
    in its spelling. Text that could be either is not sure.
    """
    # charset_normalizer loads faster, but takes some short files in UTF-8 for UTF-16.
    from chardet import detect_all

    ranked = detect_all(
        data, True, max_bytes=limits.FILE_BYTES, include_encodings=[*_UNICODE, *_CODE_PAGES]
    )
    if not ranked[0]["encoding"]:
        return None, True
    languages = {codecs.lookup(each["encoding"] or "").name: each["language"] for each in ranked}
    is_a_tossup = ranked[0]["confidence"] < _NO_EVIDENCE
    if not is_code_page(best := next(iter(languages))):
        return best, True

    western = data.decode(_WESTERN, "replace")
    accents, lines = _accents_in(western), western.splitlines()[1:]  # the first may be a header
    spelt_in = [language for language, own in _ACCENTS.items() if accents <= set(own)]
    are_loans = 2 * sum(bool(_accents_in(line)) for line in lines) < len(lines)  # such as Café
    is_misread = bool(_MISREAD.search(western))
    if not is_misread and (
        not accents
        or western == data.decode(best, "replace")
        or languages.get(_WESTERN) in spelt_in
        or (is_a_tossup and len(accents) == 1)
        or (are_loans and len(accents) <= _FEW and accents.isdisjoint(_EASTERN))
    ):
        return _WESTERN, True
    says_enough = len({byte for byte in data if byte > 127}) > _FEW
    return best, says_enough and not is_a_tossup and (is_misread or not (spelt_in or are_loans))


def _accents_in(text: str) -> set[str]:
    return set(re.findall("[ß-öø-ÿœšž]", text.lower()))


def is_code_page(encoding: str | None) -> bool:
    return bool(encoding) and not str(encoding).startswith(("ascii", "utf"))
