"""One spelling for what keyboards and clipboards write in many ways."""

import re
import unicodedata
from collections.abc import Iterable
from typing import cast

from core.errors import Fault, InputError
from core.problem import Note

_INVISIBLE = [0xAD, 0x61C, 0xFEFF, *range(0x200B, 0x2010), *range(0x202A, 0x202F), *range(0x2060, 0x206A)]
_VOWELS_AND_TATWEEL = [0x640, 0x670, *range(0x64B, 0x653)]
_PLAIN: dict[int, str | None] = {
    # NFKC for letters copied from a PDF only: on everything, it would turn 3² into 32.
    **{
        code: re.sub("[\u0640\u064b-\u0652]", "", unicodedata.normalize("NFKC", chr(code)))
        for code in [*range(0xFB50, 0xFDF0), *range(0xFE70, 0xFEFD), *range(0xFF01, 0xFF5F)]
    },
    **{zero + n: str(n) for zero in (0x660, 0x6F0) for n in range(10)},
    **dict.fromkeys([*_INVISIBLE, *_VOWELS_AND_TATWEEL, 0xFE0F]),
    **dict.fromkeys(map(ord, "\t\u00a0\u2002\u2003\u2007\u2009\u202f\u3000"), " "),
    **dict.fromkeys(map(ord, "−–—‐‑"), "-"),
    **dict.fromkeys(map(ord, "¦│┃ǀ"), "|"),
    **{ord(sign): plain for sign, plain in zip("٫،؛٪؟یک", ".,;%?يك", strict=True)},
    ord("…"): "...",
    ord("⋮"): "...",
}
_MAX_TWICE = 2000  # characters: far more than anyone types, and few enough to read twice in time
_WORDS = re.compile(r"[^\W\de]|[%$]")
_GROUPED_BY_SPACE = re.compile(r"(?<=\d)[\u2009\u202f](?=\d{3}(?!\d))")
_TIMES_TEN = re.compile(r"(?<=\d) ?[×x*] ?10 ?(?:\^|\*\*) ?([-+]?\d+)")
_GLUED = re.compile(r"(?<=\d)(?:و(?=\d)|(?=و|[ء-ي]{2}))|(?=\d)(?:(?<=[ء-ي]{2})|(?<=\b[وبل]))")
_NOT_THOUSANDS = re.compile(r"٬(?!\d{3}(?!\d))|(?<!\d)0?٬")


class _Lazy:
    """Compiled on first use: most patterns are for words, and would only delay `pca-bot ask` on a plain list."""

    def __init__(self, source: str) -> None:
        self._source = source

    def __getattr__(self, name: str) -> object:
        vars(self)[name] = method = getattr(re.compile(self._source, re.MULTILINE | re.IGNORECASE), name)
        return method


def pattern(source: str) -> re.Pattern[str]:
    """Ignores case, and the letters that Arabic typists swap: write ا، ه، ي for their families, outside [sets]."""
    for letter, family in (("ا", "[اأإآ]"), ("ه", "[هة]"), ("ي", "[يى]")):
        source = source.replace(letter, family)
    return cast("re.Pattern[str]", _Lazy(source))


def has_words(text: str) -> bool:
    return bool(_WORDS.search(text))


def plain(text: str) -> str:
    """Latin digits and punctuation, with no direction marks or vowel signs."""
    return "\n".join(_GROUPED_BY_SPACE.sub("", text).translate(_PLAIN).splitlines())


def spellings(text: str) -> list[tuple[str, frozenset[Note]]]:
    """The text made plain: once, or twice where a keyboard's habit can mean two things."""
    eastern_slash = re.search("[٠-٩۰-۹]/[٠-٩۰-۹]", text)
    text = _GLUED.sub(" ", _TIMES_TEN.sub(r"e\1", plain(text)))
    if text.count(" / ") > 1 or re.search(r"\d/\d+\.\d+/\d", text):  # too many slashes to be fractions
        text = text.replace(" / " if " / " in text else "/", "; ")
    notes: frozenset[Note] = frozenset()
    if "٬" in text:  # the thousands mark sits beside the decimal one on the keyboard
        decimal = _NOT_THOUSANDS.search(text)
        text, notes = text.replace("٬", "." if decimal else ""), frozenset([Note.DECIMAL_COMMA] if decimal else [])
    if eastern_slash:  # Persian writes 3.2 as ۳/۲
        texts = [re.sub(r"(?<=\d)/(?=\d)", ".", text), text]
    elif re.search(r"\dر\d", text):  # a letter between digits shows the two sides swapped
        texts = [re.sub(r"(?<=\d)ر(?=\d)", ".", text), re.sub(r"(?<!\d)(\d+)ر(\d+)", r"\2.\1", text)]
    else:
        texts = [text]
    if len(texts) > 1 and len(text) > _MAX_TWICE and (habit := re.search(r"\d{1,9}[/ر]\d{1,9}", text)):
        raise InputError(Fault.UNREADABLE, habit[0])
    return [(each, notes) for each in dict.fromkeys(texts)]


def restore_stars(text: str, edges: Iterable[int]) -> str:
    """Apps turn `2**3, 4**2` into `23, 42` with a bold middle. `edges` are where formatting starts or ends."""
    for edge in sorted(set(edges), reverse=True):
        if edge and re.fullmatch(r"\d[-\d]", text[edge - 1 : edge + 1]):
            text = f"{text[:edge]}**{text[edge:]}"
    return text
