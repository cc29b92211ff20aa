"""Which of a file's columns some words mean."""

import re
from collections import defaultdict
from collections.abc import Callable, Sequence
from functools import cache, cached_property

from core.problem import Field, Reason, blocks_of
from core.reading.columns import lexicon
from core.reading.columns.meanings import FAINT, akin, is_among, members, root, translations, without_article
from core.reading.spelling import fold, plain, unprefixed
from core.reading.text.words import entries

LONGEST = 24  # words of a heading

_ATOM = r"\b[a-zA-Z]{2,3}\b|[A-Z]?[a-z]+(?=[A-Z])|[A-Z]+(?=[A-Z][a-z]{2})|[a-zA-ZÀ-ÿ]+|[^\W\d_a-zA-Z]+|\d+"
_AXIS = "[:(-]"  # «البعد الأول: الرضا» goes by its first half too
_TRIMMINGS = r"^\d+[-.):] *| *\([^()]{1,8}\)$"  # a number, or a unit
_PLURAL = "ا..ا.|.+(?:ات|تي)"
_LIGHT = 0.4
_LONGEST_PHRASE = 3  # of the glossary

Cover = dict[int, float]  # how well a heading holds each word of a phrase, by the word's place


class Headings:
    def __init__(self, fields: Sequence[Field]) -> None:
        self.fields = fields
        self._akin = cache(lambda phrase: akin(phrase, self._holders))

    def has(self, word: str) -> bool:
        return root(word) in self._holders

    def translates(self, word: str) -> bool:
        """Whether the glossary has it, and a heading has it or its translation."""
        phrase = (root(word),)
        return bool(translations(phrase)) and any(degree > FAINT for degree in self._akin(phrase).values())

    def is_a_word(self, word: str) -> bool:
        """Of these headings, or of any."""
        return self.has(word) or bool(translations((root(word),)))

    def is_one_thing(self, columns: tuple[int, ...]) -> bool:
        """One column, one scale, or some with short headings; not those statements that happen to have a word."""
        own = [each for each in self.fields if each.position in columns]
        return len(own) == 1 or own in blocks_of(self.fields) or all(" " not in str(each.name) for each in own)

    def named(self, words: list[str]) -> list[Field]:
        """By a whole heading, with or without its number and its unit, or by an axis."""
        first, rest = fold(words[0]), _key(words[1:])
        keys = (_key([each]) + rest for each in (first, *unprefixed(first).values()))
        found = next(filter(None, map(self._names.get, keys)), [])
        if found and all(each.reason for each in found):  # a scale's items, and not their mean
            found = found + [each for each in self.fields if each.family == f"{first}{rest}#"]
        found = _preferred(found)
        return [each for each in found if atoms(str(each.name)) == words] or found  # p95 beside P95

    def fellows(self, words: list[str]) -> dict[int | str, tuple[int, ...]]:
        """The positions of the columns that differ from `q3` only in their numbers."""
        numbered = re.compile(rf"{re.escape(_key(words[:-1]))}(\d{{1,9}}) ")
        found = ((numbered.fullmatch(key), fields) for key, fields in self._names.items() if words[-1].isdigit())
        return {int(number[1]): (fields[0].position,) for number, fields in found if number}

    def spelt(self, test: Callable[[str, str], bool], part: str) -> list[Field]:
        return [each for each in self.fields if any(test(fold(plain(name)), part) for name in _own_names(each))]

    def described(self, words: list[str], several: bool) -> list[Field]:
        """Those of a class («الشهور»), those that hold the most of the phrase, or those of a kind («الإحداثيات»)."""
        weighty = [word for word in words if not is_among(word, lexicon.LIGHT)]
        if without_article(words[0]) in entries(lexicon.MEANS) and (
            means := self._of_a_kind(lexicon.MEANS.split(",")[0])
        ):
            return means
        return self._of_a_class(weighty) or self._holding(words, several) or self._of_a_kind(words[0])

    def _holding(self, words: list[str], several: bool) -> list[Field]:
        """None, if a word that would choose among them is in no heading: «حرارة الهواء» beside two temperatures."""
        weights = [_LIGHT if word.isdigit() or is_among(word, lexicon.LIGHT) else 1 for word in words]
        covers, spent = self._covers([root(word) for word in words])
        scores = {field: sum(weights[n] * degree for n, degree in cover.items()) for field, cover in covers.items()}
        top = max(scores.values(), default=None)
        best = [field for field in self.fields if field in scores and scores[field] == top]
        best = [field for field in best if _has_the_very_words(field, words)] or best
        whole = [field for field in best if spent[field].issuperset(_roots(_own_names(field)[-1]))]
        is_slight = max(weights) == 1 and all(weights[n] == _LIGHT for field in best for n in covers[field])
        if not best or (is_slight and len(whole) != 1):
            return []
        best = whole if whole and not several else best
        first = min(min(covers[field]) for field in best)
        best = _preferred([field for field in best if first in covers[field]])
        may_span = re.fullmatch(_PLURAL, words[0]) or best[0].reason  # «أسعار النفط» are all of its columns
        unheld = [n for n in range(first if may_span else 0, len(words)) if n not in covers[best[0]]]
        is_narrowed = any(weights[n] == 1 for n in unheld)
        is_a_value = best[0].reason in (Reason.TEXT, Reason.DESIGN) and weights[0] == 1  # «موقع التاجي» is some rows
        is_one_of_several = best[1:] and not (several or words[first].isascii())
        return [] if is_narrowed and (is_a_value or is_one_of_several) else best

    def _covers(self, roots: list[str]) -> tuple[dict[Field, Cover], dict[Field, set[str]]]:
        """For each column, the words of the phrase that it holds, and its own words that do so."""
        covers: dict[Field, Cover] = defaultdict(dict)
        spent = defaultdict(set)
        for start in range(len(roots)):
            for end in range(start + 1, min(start + _LONGEST_PHRASE, len(roots)) + 1):
                for written, degree in self._akin(tuple(roots[start:end])).items():
                    for field in self._holders[written]:
                        covers[field] |= {n: max(degree, covers[field].get(n, 0)) for n in range(start, end)}
                        spent[field].add(written)
        return {field: cover for field, cover in covers.items() if sum(cover.values()) > FAINT}, spent

    def _of_a_class(self, words: list[str]) -> list[Field]:
        known = members(tuple(map(root, words)))
        found = [each for each in self.fields if known.intersection(_roots(_own_names(each)[-1])[:1])] if known else []
        return found if len(found) > 2 else []

    def _of_a_kind(self, word: str) -> list[Field]:
        if is_among(word, lexicon.REMOVED):
            return [each for each in self.fields if not (each.used or each.reason)]
        if is_among(word, lexicon.BINARY):
            return [each for each in self.fields if each.is_binary]
        if is_among(word, lexicon.CODES):
            codes = [each for each in self.fields if each.may_be_a_code]
            return codes or [each for each in self.fields if each.reason in (Reason.TEXT, Reason.DESIGN)]
        reasons = [reason for reason, listed in lexicon.KINDS.items() if is_among(word, listed)]
        return [each for each in self.fields if each.reason in reasons]

    @cached_property
    def _names(self) -> dict[str, list[Field]]:
        names = defaultdict(list)
        for each in self.fields:
            axis = each.family if "#" not in each.family and not each.reason else ""
            for key in {_key(atoms(name)) for name in (*_own_names(each), axis, re.split(_AXIS, axis)[0])} - {""}:
                names[key].append(each)
        return dict(names)

    @cached_property
    def _holders(self) -> dict[str, list[Field]]:
        holders = defaultdict(list)
        for each in self.fields:
            for word in {word for name in (*_own_names(each), each.family) for word in _roots(name)}:
                holders[word].append(each)
        return dict(holders)


def atoms(text: str) -> list[str]:
    """`pop_Growth2018` has three."""
    return re.findall(_ATOM, plain(text))[:LONGEST]


def _key(words: list[str]) -> str:
    """The same for "market value" and `MarketValue`, and for `q01` and `Q1`."""
    return "".join(f"{word.lstrip('0') or 0} " if word.isdigit() else without_article(fold(word)) for word in words)


def _roots(name: str) -> list[str]:
    is_a_formula = re.fullmatch(r"[A-Za-z]{1,3}\d", name)  # NO2
    return [root(fold(word)) for word in atoms(name)] + [name.lower()] * bool(is_a_formula)


def _has_the_very_words(field: Field, words: list[str]) -> bool:
    """«الرياضة» is nearer to «الرياضية» than to «الرياضيات», though they have one root."""
    own = {without_article(fold(word)).rstrip("يه") for word in atoms(str(field.name))}
    return all(without_article(word).rstrip("يه") in own and not word.isascii() for word in words)


def _own_names(field: Field) -> list[str]:
    return [field.alias, *([field.name, re.sub(_TRIMMINGS, "", field.name)] if isinstance(field.name, str) else [])]


def _preferred(fields: list[Field]) -> list[Field]:
    return [each for each in fields if not each.reason] or fields
