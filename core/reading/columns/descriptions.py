"""Columns by what their headings say: «اللي تبدأ بـ nat», «أعمدة الأمطار», «طول المنقار»."""

import re

from core.problem import Field, Reason
from core.reading.columns import lexicon
from core.reading.columns.headings import atoms
from core.reading.columns.lexicon import Tag
from core.reading.columns.meanings import is_among
from core.reading.columns.words import Word, Words, sure
from core.reading.spelling import fold, is_definite

_PART = rf"""{lexicon.BEFORE_LETTERS} [\ :"'«(]*
    (?P<part> [._]?[\w%][\w.%]* (?: \ [A-Z][a-z]+\b | \ [a-z]+(?=["'»]) )* ) ["'»]?"""
_DESCRIPTION = """(?: [EDGE] (?=[AMOUNT]) | ALL)? [AMOUNT]? [NOUN AXIS COUNT]* [CONTENT HEAD]
    (?: [NOUN AXIS COUNT]* [CONTENT])* [AMOUNT]? ALL?"""
_GUESSED = (Reason.COMPUTED, Reason.DEMOGRAPHIC, Reason.NOT_ITEM, Reason.NOMINAL)
_NEXT_PART = rf"\ *(?:[اأ]و|و|or|and|ou|et|,) {_PART}"


def find_spellings(words: Words) -> None:
    for [verb] in words.find("[STARTS ENDS HOLDS]"):
        spelt = verb
        while more := _with_a_part(words, verb, spelt):
            spelt = more
        words.all = [spelt if each is verb else each for each in words.all if not verb.start < each.start < spelt.end]
    words.rewrite("WORD+ FROM? NUMBER TO NUMBER", _in_a_family)


def find_descriptions(words: Words) -> None:
    words.rewrite("NOT FROM? [NOUN] WORD*", _no_variable)
    words.rewrite("(?: ^ | (?<=[COMMA STOP])) WORD (?=[SURE FROM NOUN WORD])", _unknown_verb)
    words.rewrite("(?<=[CONTENT]) FROM (?=[CONTENT]) (?! [^BREAK]* TO)", Tag.FILLER)  # «نصيب الفرد من الناتج»
    words.rewrite("(?<=[CONTENT]) TO (?=[CONTENT])", _in_a_heading)
    words.rewrite("(?<=[CONTENT]) [CONTENT]", _end_of_a_noun)
    words.rewrite("(?<=[CONTENT]) ALL WORD+", Tag.FILLER)  # «الألم في كل الأوقات»
    words.rewrite("(?<=SURE) ALL", _all_of_it)
    words.rewrite("(?<=[DROP EXCEPT]) [NOUN] [HOLDS ADD]? TERM? [OUT ROWS]", _incomplete)
    words.rewrite(_DESCRIPTION, _described)
    words.rewrite("[NOUN AXIS COUNT]* ALL [ALL NOUN AXIS COUNT]*+ (?![BEFORE AFTER BETWEEN])", _all)
    words.rewrite("[NOUN]? [AMOUNT]? REST [NOUN]? ALL?", Tag.REST)


def _with_a_part(words: Words, verb: Word, spelt: Word) -> Word | None:
    """«تبدأ بـ hp أو trq». An Arabic word is a part only right after "starts" or "ends"."""
    found = re.compile(_NEXT_PART if spelt.columns else _PART, re.VERBOSE).match(words.text, spelt.end)
    if not found or (not found["part"].isascii() and (spelt.columns or verb.tag is Tag.HOLDS)):
        return None
    test = {Tag.STARTS: str.startswith, Tag.ENDS: str.endswith}.get(verb.tag, _holds)
    part = fold(found["part"])
    fields = words.headings.spelt(test, part) or words.headings.spelt(test, part.strip("._"))
    return Word(Tag.SURE, verb.start, found.end(), columns=spelt.columns + sure(fields).columns) if fields else None


def _holds(name: str, part: str) -> bool:
    """A letter or two must stand as a word."""
    return part in name if len(part) > 2 else _holds_as_a_word(name, part)


def _holds_as_a_word(name: str, part: str) -> bool:
    return part in re.split(r"[\W_]", name)


def _in_a_family(words: Words, found: list[Word]) -> Word | None:
    """«فقرات PSS من 1 إلى 5»."""
    family, (first, _, last) = _described(words, [word for word in found if word.tag is Tag.WORD]).columns, found[-3:]
    numbered = ((re.findall(r"\d{1,9}", str(each.name)), each) for each in words.headings.fields)
    fields = [each for numbers, each in numbered if numbers and first.number <= int(numbers[-1]) <= last.number]
    within = sure(each for each in fields if each.position in family)
    return within if within.columns else None


def _in_a_heading(words: Words, found: list[Word]) -> Tag | None:
    """«الديون إلى الأصول»."""
    return None if words.text[found[0].start] in "-→" or words.is_in_a_range(found[0]) else Tag.FILLER


def _end_of_a_noun(words: Words, found: list[Word]) -> Tag | None:
    """An Arabic noun ends with its last definite word: «التصويب مهارة», but «السكر صائم» if a heading says so."""
    last, word = (fold(words.said(each)) for each in (words.before(found[0])[-1], found[0]))
    goes_on = is_definite(word) or word.isascii() or words.headings.has(word) or words.headings.translates(word)
    return Tag.HEAD if is_definite(last) and not goes_on else None


def _no_variable(words: Words, found: list[Word]) -> Tag | None:
    """«ليس من فقرات الدراسة», but not «لا فقرات القلق»."""
    return None if found[-1].tag is Tag.WORD and _described(words, found[1:]).columns else Tag.OUT


def _all_of_it(words: Words, found: list[Word]) -> Tag | None:
    """«محور الأداء كله»."""
    return Tag.FILLER if found[0].looks_back else None


def _incomplete(words: Words, found: list[Word]) -> Word | None:
    """«الأعمدة الناقصة» are those that the reply names so, or else all that lack a value."""
    if not any(is_among(fold(word), lexicon.INCOMPLETE) for word in atoms(words.said(*found))):
        return None
    used = [each for each in words.headings.fields if each.used]
    fields = [each for each in used if each.is_patchy] or [each for each in used if each.missing]
    return sure(fields)._replace(tag=Tag.LOOSE)


def _unknown_verb(words: Words, found: list[Word]) -> Tag | None:
    return None if words.is_a_noun(found[0]) else Tag.DOUBT


def _described(words: Words, found: list[Word]) -> Word:
    """A number is part of the description if a heading has it. Otherwise it counts the columns, and checks them."""
    tags = [word.tag for word in found]
    edge = tags[0] if tags[0] in (Tag.FIRST, Tag.LAST) else None  # «أول ست نسب»
    numbers = [word for word in found if word.tag in (Tag.COUNT, Tag.NUMBER)]
    labels = [word for word in numbers if word.tag is Tag.NUMBER and words.headings.has(str(word.number)) and not edge]
    nouns = [word.number for word in found if word.tag in (Tag.COLUMN, Tag.ITEM)]
    count = next((word.number for word in numbers if word not in labels), 2 * (nouns == [2]))
    said = " ".join(words.said(word) for word in found if word.tag in (Tag.WORD, Tag.TERM, Tag.HEAD))
    phrase = [*map(fold, atoms(said)), *(str(word.number) for word in labels)]
    fields = _meant(words, said, phrase, several=bool(count or Tag.ALL in tags or 3 in nouns))
    fields = fields[:count] if edge is Tag.FIRST else fields[-count:] if edge else fields
    is_the_share = words.has("^ KEEP? ONLY? TERM+ ONLY? $") and not any(each.reason for each in fields)  # «النسبة فقط»
    fits = len(fields) == count if count else len(fields) == 1 or nouns != [1] or Tag.ALL in tags
    return Word(
        Tag.LOOSE, number=count, columns=sure(fields).columns * (fits and not is_the_share), is_all=Tag.ALL in tags
    )


def _meant(words: Words, said: str, phrase: list[str], several: bool) -> list[Field]:
    """A heading's own letters may not part into its words: `resp2`, or the BMI of `BMIadult`."""
    if re.fullmatch(r"[A-Za-z]+\d+", said) and (fields := words.headings.spelt(_holds_as_a_word, said.lower())):
        return fields
    fields, is_a_code = words.headings.described(phrase, several), re.fullmatch("[A-Z]{3}[A-Za-z]*", said)
    starting = [each for each in words.headings.fields if is_a_code and str(each.name).startswith(said)]
    return max(fields, starting, key=len) if several or not fields else fields


def _all(words: Words, found: list[Word]) -> Word:
    """Those that the bot would take, unless it says "numeric"."""
    is_literal = any(word.tag is Tag.ALL and word.number for word in found)
    spared = (None, *_GUESSED) if is_literal else (None,)
    every = sure(each for each in words.headings.fields if each.reason in spared)
    is_miscounted = any(word.tag is Tag.COUNT and word.number > len(every.columns) for word in found)
    return Word(Tag.SURE) if is_miscounted else every._replace(tag=Tag.ALL)
