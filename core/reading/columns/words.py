"""A message as a row of tagged words, in which a rule finds a phrase and puts one word in its place."""

import re
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from functools import cache
from typing import NamedTuple

from core.problem import Field
from core.reading.columns.headings import Headings, atoms
from core.reading.columns.lexicon import Tag
from core.reading.spelling import fold, is_definite

Series = dict[int | str, tuple[int, ...]]  # positions, by their numbers or their letters

# Names for several tags, to be used inside [brackets].
_GROUPS = {
    "NOUN": "COLUMN ITEM",
    "AMOUNT": "NUMBER COUNT",
    "EDGE": "FIRST LAST",
    "CONTENT": "WORD TERM",
    "SOME": "SURE LOOSE",
    "BREAK": "COMMA STOP GOAL BAR",
}


class Word(NamedTuple):
    tag: Tag
    start: int = 0
    end: int = 0
    number: int = 0  # its value; or how many it speaks of, where a noun's 3 is several
    columns: tuple[int, ...] = ()  # that it refers to, by position
    series: Series | None = None  # what a bare number after it counts in: «الفقرة 1 و2», `q3-7`
    place: slice | None = None  # where it names items by their place, which may be within an axis
    looks_back: bool = False  # a verb with a pronoun: «احذفها»
    is_all: bool = False  # «كل المناطق»
    rows: tuple[int, ...] = ()  # that it refers to, by their lines


def sure(fields: Iterable[Field]) -> Word:
    return Word(Tag.SURE, columns=tuple(each.position for each in fields))


def rows_named(rows: Iterable[Field]) -> Word:
    return Word(Tag.SURE, rows=tuple(each.position for each in rows))


@cache
def pattern(source: str) -> re.Pattern[str]:
    """`FROM? [SOME] TO [SOME]` as a regular expression over a message's `shape`. Spaces mean nothing."""

    def tags(name: re.Match[str]) -> str:
        return "".join(Tag[each] for each in _GROUPS.get(name[0], name[0]).split())

    return re.compile("".join(re.sub(r"[A-Z]{2,}", tags, source).split()))


@dataclass
class Words:
    text: str
    headings: Headings
    all: list[Word]
    rows: Sequence[Field]
    labels: Headings  # of those rows that the text might name

    @property
    def shape(self) -> str:
        return "".join(word.tag for word in self.all)

    def has(self, source: str) -> bool:
        return bool(pattern(source).search(self.shape))

    def find(self, source: str) -> list[list[Word]]:
        return [self.all[found.start() : found.end()] for found in pattern(source).finditer(self.shape)]

    def said(self, *words: Word) -> str:
        return self.text[words[0].start : words[-1].end]

    def before(self, word: Word) -> list[Word]:
        return [each for each in self.all if each.start < word.start]

    def after(self, word: Word) -> list[Word]:
        return [each for each in self.all if each.start > word.start]

    def is_in_a_range(self, word: Word) -> bool:
        """After a "from" that has no "to" yet."""
        return [each.tag for each in self.before(word) if each.tag in (Tag.FROM, Tag.TO)][-1:] == [Tag.FROM]

    def is_a_noun(self, word: Word) -> bool:
        """As against a courtesy or a verb, by the look of its words."""
        said = [fold(each) for each in atoms(self.said(word))]
        is_foreign = any(each.isascii() for each in said) and not self.text.isascii()
        is_known = any(map(self.headings.is_a_word, said[:1]))
        return word.tag is Tag.SURE or is_foreign or is_known or any(map(is_definite, said))

    def rewrite(self, source: str, maker: Tag | Callable[[Words, list[Word]], Word | Tag | None]) -> None:
        """Puts one word for each match: its last, if only a tag is given. A function may decline with None."""
        for match in reversed(list(pattern(source).finditer(self.shape))):
            found = self.all[match.start() : match.end()]
            if made := maker if isinstance(maker, Tag) else maker(self, found):
                word = found[-1]._replace(tag=made) if isinstance(made, Tag) else made
                word = word._replace(start=found[0].start, end=found[-1].end)
                self.all[match.start() : match.end()] = [] if word.tag is Tag.FILLER else [word]
