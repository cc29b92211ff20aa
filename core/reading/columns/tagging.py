"""A text → its words, each with a tag. A whole heading is one word, and a filler is none."""

import re
from collections.abc import Collection, Iterator, Sequence
from functools import cache

from core.problem import Field
from core.reading.columns import lexicon
from core.reading.columns.headings import LONGEST, Headings, atoms
from core.reading.columns.lexicon import Tag
from core.reading.columns.meanings import root, translations
from core.reading.columns.rows import labels_in
from core.reading.columns.words import Word, Words, rows_named, sure
from core.reading.spelling import AND, fold, is_definite, plain, unprefixed
from core.reading.text.words import Sense, entries, tokenise
from core.reading.text.words.lexicon import NUMBERED

_SIGNS = {sign: tag for tag, signs in lexicon.SIGNS.items() for sign in signs}
_PIECE = rf"""(?x) \d+(?:\.\d+)?%? (?![\d._]*[a-zA-ZÀ-ÿ]) | [a-zA-ZÀ-ÿ\d]+ (?:[._][a-zA-ZÀ-ÿ\d]+)* | [^\W\d_a-zA-Z]+
    | [{re.escape("".join(_SIGNS))}]"""
_PRONOUN = "(?<=..)(?:ي|و|وا)?(?:ها|هما|هم|هن|ه|و)ش?$"
_PERSON, _ENDING = "^[بكحه]?[اتني](?=..)", "(?<=...)(?:لي|لنا|وا|ون|ن|ي|ت|ش|ني)$"
_OF_A_GOAL = {Sense[name]: tag for tag, names in lexicon.SENSES.items() for name in names.split()}
_LEAST_YEAR = 1000


def tagged(text: str, headings: Headings, rows: Sequence[Field] = ()) -> Words:
    text = plain(text)
    for old, new in lexicon.RESPELLINGS:
        text = re.sub(old, new, text, flags=re.VERBOSE | re.IGNORECASE)
    return _Tagging(Words(text, headings, [], rows, labels_in(text, rows))).run()


class _Tagging:
    def __init__(self, words: Words) -> None:
        self._words, self._text, self._headings = words, words.text, words.headings
        self._goals = [token for token in tokenise(self._text) if token.sense in _OF_A_GOAL]
        self._spans = [span for piece in re.finditer(_PIECE, self._text) for span in self._without_and(*piece.span())]

    def run(self) -> Words:
        while self._spans:
            self._split_off_to()
            word = self._entry()
            name = None if self._words.said(word) == AND else self._name()
            word = name if name and name.end >= word.end and self._outranks(name, word) else word
            word = self._row(word) or word
            self._words.all += [word] * (word.tag is not Tag.FILLER)
            self._spans = [span for span in self._spans if span[0] >= word.end]
        return self._words

    def _is_whole(self, word: str) -> bool:
        """Whether its first letter is its own: «وزن», «لحوم»."""
        has_a_prefix = is_definite(word) and (word.startswith("لل") or self._headings.is_a_word(word[1:]))
        has_a_prefix = has_a_prefix or word[1:] in _entries()
        is_known = self._headings.is_a_word(word) or self._words.labels.has(word)
        return len(word) == 1 or word in _entries() or (is_known and not has_a_prefix)

    def _without_and(self, start: int, end: int) -> list[tuple[int, int]]:
        word = fold(self._text[start:end])
        return [(start, start + 1), (start + 1, end)] if word[0] == AND and not self._is_whole(word) else [(start, end)]

    def _split_off_to(self) -> None:
        """«من آب لنيسان». «للآخر» keeps both letters, as its article."""
        start, end = self._spans[0]
        word = fold(self._text[start:end])
        is_to = word == "لي" or (word[0] == "ل" and not self._is_whole(word))
        if is_to and self._words.has("[FROM STARTS] [^TO COMMA STOP]+ $"):
            self._words.all.append(Word(Tag.TO, start, start + 1))
            self._spans[0] = start + (word[1] != "ل" and word != "لي"), end

    def _entry(self) -> Word:
        """The longest that starts here: of the glossary, or of the lexicon."""
        start, end = self._spans[0]
        texts = [fold(self._text[slice(*span)]) for span in self._spans[:3]]
        goal = next((_OF_A_GOAL[each.sense] for each in self._goals if each.start <= start < each.end), None)
        if sign := _SIGNS.get(texts[0]):
            return Word(sign, start, end)
        if digits := re.fullmatch(r"(\d+)(st|nd|rd|th|eme|ere?|e)?", texts[0]):
            return Word(goal or (Tag.ORDINAL if digits[2] else Tag.NUMBER), start, end, int(digits[1][:9]))
        for size in range(len(texts), 1, -1):
            if translations(tuple(map(root, texts[:size]))):  # «رأس المال», «كانون الثاني»
                return Word(Tag.WORD, start, self._spans[size - 1][1])
            if word := _looked_up(texts[:size]):
                return word._replace(start=start, end=self._spans[size - 1][1])
        return self._single(texts[0], goal)._replace(start=start, end=end)

    def _single(self, text: str, goal: Tag | None) -> Word:
        """«دخل» is a verb, unless the file has an income."""
        word = None if goal is Tag.GOAL else _looked_up([text])
        may_be_a_noun = not word or (
            word.tag in (*lexicon.VERBS, Tag.FILLER, Tag.ROWS) and not text.endswith(("ها", "هم", "هن"))
        )
        if goal and self._words.has("[NOUN] $") and self._headings.has(text):  # «أعمدة Pct»
            return Word(Tag.WORD)
        if may_be_a_noun and self._headings.translates(text):
            return Word(Tag.TERM if goal else Tag.WORD)
        return word or Word(goal or Tag.WORD)

    def _name(self) -> Word | None:
        start = self._spans[0][0]
        for first, end in reversed(self._spans[:LONGEST]):
            said = self._text[start:end]
            fields = self._headings.named(atoms(said)) if said[0].isalnum() and self._text[first].isalnum() else []
            counts_components = (
                self._text[first - 1 : first] == " "
                and self._text[first:end].isdigit()
                and self._is_before_components(end)
            )
            if fields and not counts_components and set(said) & set(",;|\n") <= set(plain(str(fields[0].name))):
                return sure(fields)._replace(start=start, end=end, series=self._headings.fellows(atoms(said)))
        return None

    def _row(self, word: Word) -> Word | None:
        """A row's whole name. A column comes first; so does a word of another sense, unless it is listed: «وعلي»."""
        said = fold(self._words.said(word))
        is_listed = word.tag in (Tag.FILLER, Tag.ADD, Tag.TERM) and self._words.has("[DROP EXCEPT ADD AND COMMA] $")
        is_free = (word.tag is Tag.WORD or is_listed) and not (
            self._headings.has(said) or self._headings.translates(said)
        )
        ends = [
            end for _, end in self._spans[:LONGEST] if end >= word.end + (not is_free) and self._text[end - 1].isalnum()
        ]
        for end in reversed(ends) if self._words.labels.fields and said[0].isalpha() and said != AND else ():
            if rows := self._words.labels.named(atoms(self._text[word.start : end])):
                return rows_named(rows)._replace(start=word.start, end=end)
        return None

    def _is_before_components(self, end: int) -> bool:
        """«بدون الأداء 3 مكونات», in a file with a column «الأداء3»."""
        return any(each.sense is Sense.COMPONENTS and each.start == end + 1 for each in self._goals)

    def _outranks(self, name: Word, word: Word) -> bool:
        """A column may be called k, "no" or «الفقرة». It is meant where the other sense cannot be."""
        said, is_longer = self._words.said(name), name.end > word.end
        if word.tag in (Tag.GOAL, Tag.COMPONENT):
            is_listed = is_longer or self._words.has("[DROP EXCEPT NOUN AND COMMA TO FROM SURE] $")
            return len(name.columns) > 1 or (is_listed and not re.match(r" *=| \d", self._text[name.end :]))
        if word.tag in (Tag.COLUMN, Tag.ITEM) or self._words.said(word).isdigit():
            return is_longer or word.number > _LEAST_YEAR
        is_as_written = any(each.name == said for each in self._headings.fields)
        is_among_arabic = said.isascii() and not self._text.isascii()
        return word.tag in (Tag.WORD, Tag.TERM) or is_longer or is_as_written or is_among_arabic


def _looked_up(texts: list[str]) -> Word | None:
    for form, tags in _forms(texts[0]):
        word = _entries().get(" ".join([form, *texts[1:]]))
        if word and word.tag in tags:
            tag = Tag.COUNT if word.tag is Tag.NUMBER and is_definite(texts[0]) else word.tag
            return word._replace(tag=tag, looks_back=form != texts[0] and bool(re.search(_PRONOUN, texts[0])))
    return None


def _forms(word: str) -> Iterator[tuple[str, Collection[Tag]]]:
    """What it may be without a prefix or an ending, and the tags that it could then have."""
    yield word, [*Tag]
    if word.isascii():
        yield word.removesuffix("s") if len(word) > 3 else word, lexicon.NOUNS + lexicon.VERBS
    elif is_definite(word):
        yield from ((form, lexicon.WITH_AN_ARTICLE) for form in (f"ال{word[2:]}", *unprefixed(word).values()))
    else:
        for form in (word, *unprefixed(word).values()):
            yield form, [*Tag]
            for stem in (
                form,
                re.sub(_PRONOUN, "", form),
                re.sub(_PRONOUN, "ي", form),
                re.sub(_PRONOUN, "ه", form),
                re.sub(_ENDING, "", form),
            ):
                yield stem, (*lexicon.VERBS, Tag.ALL)
                yield re.sub(_PERSON, "", stem), lexicon.VERBS


@cache
def _entries() -> dict[str, Word]:
    numbers = [(Tag.NUMBER, NUMBERED[Sense.NUMERAL] | NUMBERED[Sense.ONE]), (Tag.ORDINAL, NUMBERED[Sense.ORDINAL])]
    lists = [(text, tag, n) for tag, texts in (*numbers, *lexicon.NUMBERED.items()) for n, text in texts.items()]
    lists += [(text, tag, 0) for tag, text in lexicon.WORDS.items()]
    return {entry: Word(tag, number=n) for text, tag, n in lists for entry in entries(text)}
