"""Text in capitals, by the rules of its language where those differ from `str.upper`."""

import re
from unicodedata import normalize

_MARK = "[\u0300-\u036f]"
_GREEK_LETTER = re.compile(f"([\u0391-\u03f5])({_MARK}*)")
_ACCENTS = "\u0300\u0301\u0302\u0303\u0311\u0342"
_DIAERESIS, _IOTA_BELOW = "\u0308", "\u0345"
_DROPPED = dict.fromkeys(map(ord, f"{_ACCENTS}{_DIAERESIS}{_IOTA_BELOW}\u0304\u0306\u0313\u0314"))
# A vowel whose accent says that it makes no diphthong with the next.
_HIATUS = re.compile(f"(?i:[αεηιουω])(?!{_MARK}*{_DIAERESIS}){_MARK}*[{_ACCENTS}]{_MARK}*$")


def capitals(text: str, language: str) -> str:
    match language.partition("-")[0].lower():
        case "tr" | "az":
            text = text.replace("i", "İ")
        case "lt":  # an accented i is typed with its dot, which the capital lacks
            text = re.sub("(?<=[ijį])\u0307", "", text)
        case "hy":
            text = text.replace("և", "եվ")
        case "el":
            text = _GREEK_LETTER.sub(_greek_capital, normalize("NFD", text))
    return text.upper()


def _greek_capital(match: re.Match[str]) -> str:
    """Greek capitals have no accents, but for the word ή ("or"). άι becomes ΑΪ."""
    letter, marks, text = match[1].upper(), match[2], match.string
    before, after = text[max(match.start() - 4, 0) : match.start()], text[match.end() :][:1]
    alone = not (re.sub(_MARK, "", before)[-1:].isalpha() or after.isalpha())
    if letter == "Η" and alone and _IOTA_BELOW not in marks and set(marks) & set(_ACCENTS):
        return "Ή"
    apart = _DIAERESIS in marks or (letter in "ΙΥ" and bool(_HIATUS.search(before)))
    kept = letter + _DIAERESIS * apart + marks.translate(_DROPPED)
    return normalize("NFC", kept) + "Ι" * marks.count(_IOTA_BELOW)
