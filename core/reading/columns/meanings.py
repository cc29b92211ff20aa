"""Whether a word of a message stands for a word of a heading: as it is, cut short, translated or sounded out."""

import re
from collections import defaultdict
from collections.abc import Collection
from functools import cache, lru_cache

from core.reading.columns import glossary
from core.reading.spelling import fold
from core.reading.text.words import entries

Phrase = tuple[str, ...]  # of roots

SAME, AKIN, FAINT = 1.0, 0.7, 0.35  # a faint likeness counts only beside another

_ARTICLE = re.compile("^(?:(?:[بكف]?ال|لل)(?=..))+")
_ENDING = re.compile("(?<=...)(?:يات|يين|ات|ين|ون|يه|ها|هم|ته|ه|ي){1,2}$")
_SOUNDS = str.maketrans("بتطثجغكقخدضذرزسصشفلمنpvqjgzc", "btttkkkkkdddrssssflmnbfkkksk")
_SHORTEST_LOAN = 8  # letters, where it is written as two words: «التايم ستامب»


def without_article(word: str) -> str:
    return _ARTICLE.sub("", word)


def root(word: str) -> str:
    """Of a folded word. «الأمطار» and «أمطارها» have one, and so have "cars" and "car"."""
    if word.isascii():
        return word.removesuffix("s") if len(word) > 3 else word
    return _ENDING.sub("", without_article(word))


def is_among(word: str, listed: str) -> bool:
    return root(word) in _roots(listed)


def translations(phrase: Phrase) -> set[str]:
    return _glossary(glossary.WORDS).get(phrase, set())


def members(phrase: Phrase) -> set[str]:
    """Of the class that it names."""
    return _glossary(glossary.CLASSES).get(phrase, set())


def akin(phrase: Phrase, written: Collection[str]) -> dict[str, float]:
    """Those of the headings' words that it may stand for, and how surely."""
    meanings, said = translations(phrase) | {*phrase[: len(phrase) == 1]}, "".join(phrase)
    found = {word: degree for word in written if (degree := max((_likeness(x, word) for x in meanings), default=0))}
    synonyms = (word for word in written if not word.isascii() and meanings & translations((word,)))  # «السن», «العمر»
    found = found or dict.fromkeys(synonyms, AKIN)
    if max(found.values(), default=0) > FAINT or (phrase[1:] and len(said) < _SHORTEST_LOAN):
        return found
    test = str.startswith if said.isascii() and said[1:] else _sounds_like
    return found | {word: AKIN for word in written if word.isascii() and test(word, said)}


def _likeness(said: str, written: str) -> float:
    """A heading may cut a word short, drop its vowels, or join it to another."""
    if said == written:
        return SAME
    if written.isascii() and said[:2] not in written and said[0] != written[0]:  # as for most pairs
        return 0
    if not written.isascii():
        return AKIN * (min(len(said), len(written)) > 3 and (said in written or written in said))
    is_cut_short = len(said) > len(written) + 1 and said.startswith(written)
    is_shortened = len(written) > 2 and (is_cut_short or written == said[0] + re.sub("[aeiou]", "", said[1:]))
    is_joined = said in written if len(said) > 3 else len(said) == 3 and said in (written[:3], written[-3:])
    is_a_cognate = len(said) > 6 and said[:6] == written[:6]
    if is_shortened or is_joined or is_a_cognate:
        return AKIN
    return FAINT * (len(said) > 1 and (written.startswith(said[:3]) or written.endswith((said[:3], said[:4]))))


def _sounds_like(latin: str, arabic: str) -> bool:
    """«الكوليسترول» and "cholesterol". A short word must spell its vowels out, as loanwords do."""
    sounds = _sounds(arabic)
    return sounds == _sounds(latin) and len(sounds) > (2 if re.search("[اوي].*[اوي]|و", arabic[1:]) else 3)


@lru_cache(8192)
def _sounds(word: str) -> str:
    word = re.sub("c(?=[eiy])", "s", word.replace("ph", "f").replace("x", "ks"))
    return re.sub(r"(.)\1+", r"\1", re.sub("[^btkdrsflmn]", "", word.translate(_SOUNDS)))


@cache
def _roots(listed: str) -> set[str]:
    return {*map(root, entries(listed))}


@cache
def _glossary(text: str) -> dict[Phrase, set[str]]:
    found: dict[Phrase, set[str]] = defaultdict(set)
    for entry in entries(text):
        words = fold(entry).split()
        for arabic in (word for word in words if not word.isascii()):
            found[tuple(map(root, arabic.split("_")))].update(root(word) for word in words if word.isascii())
    return dict(found)
