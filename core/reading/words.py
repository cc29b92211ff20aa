"""Looks a short text's words up in a list: a heading's, a cell's, or a question's about a term."""

import re
from collections.abc import Iterator, Mapping

from core.reading.spelling import fold, plain, unprefixed
from core.reading.text.words import entries

_LONGEST_ENTRY = 4  # words


def words_of(text: object) -> list[str]:
    """`ResponseId` and `response_id` give the same two."""
    spaced = re.sub(r"(?<=[a-z])(?=[A-Z])", " ", plain(str(text)[:200]))
    return re.findall(r"[^\W\d_]+°?|\d+|^#$", fold(spaced))


def listed[T](lists: Mapping[T, str]) -> dict[str, T]:
    return {" ".join(words_of(entry)): key for key, text in lists.items() for entry in entries(text)}


def look_up[T](words: list[str], known: Mapping[str, T]) -> Iterator[T | None]:
    """The meaning of each longest entry in turn, and None for a word that is in none."""
    start = 0
    while start < len(words):
        for end in range(min(start + _LONGEST_ENTRY, len(words)), start, -1):
            phrase = " ".join(words[start:end])
            if key := next((each for each in (phrase, *unprefixed(phrase).values()) if each in known), ""):
                break
        yield known.get(key)
        start = end
