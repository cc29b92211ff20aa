"""Columns by where they stand: «أول ثلاثة أعمدة», «الفقرة 5», «الأعمدة من C إلى N», «المحور الثاني»."""

import re
from string import ascii_uppercase

from core.problem import blocks_of
from core.reading.columns.lexicon import Tag
from core.reading.columns.words import Series, Word, Words, pattern, sure
from core.reading.spelling import is_definite
from core.reading.text.words import Message

_LETTERS = [first + last for first in ("", *ascii_uppercase) for last in ascii_uppercase]
_FEW_COMPONENTS = 4
# Where one of these stands, a place with no noun is a column's, and not a component's.
_OF_COLUMNS = """SURE | [WORD ORDINAL] TO LAST | FIRST TO WORD | [DROP EXCEPT LEAVE] .* FIRST .* [LAST REST]
    | ALL EXCEPT .* ORDINAL AND | COLUMN ALL? EXCEPT"""


def set_goals_apart(words: Words) -> None:
    """The places that are components' are left to the text reader, with all else that asks."""
    words.rewrite("[AMOUNT ORDINAL] (?: NUMBER | AND COUNT)", _compound)
    words.rewrite("BAR (?: [^SURE DROP EXCEPT NOUN]* $ | NUMBER?)", Tag.BAR)
    words.rewrite("AXIS [EDGE ORDINAL NUMBER] (?: AND [EDGE ORDINAL NUMBER])*", _by_axis)
    words.rewrite("COMPONENT (?=WORD)", _ingredients)
    words.rewrite("COMPONENT [EDGE ORDINAL AMOUNT]+ (?: [AND TO] [EDGE ORDINAL AMOUNT])*", Tag.GOAL)
    words.rewrite("[EDGE ALL]? NUMBER? [EDGE]? COMPONENT", Tag.GOAL)
    words.rewrite("TO? TERM* GOAL [TERM GOAL]* (?: ROWS NUMBER)?", Tag.GOAL)
    words.rewrite("TERM+ FROM? NUMBER", _a_filter)
    words.rewrite("WORD [BEFORE AFTER] NUMBER", Tag.ROWS)  # "planes after 1945"


def find_places(words: Words) -> None:
    words.rewrite("(?<=[NOUN]) COUNT", _nth)
    words.rewrite("[EDGE] [AMOUNT]? [NOUN] (?!NUMBER) | [AMOUNT] [EDGE] [NOUN]", _at_an_end)
    words.rewrite("[AMOUNT]? [NOUN] [AMOUNT]? [EDGE]", _at_an_end)
    words.rewrite("[NOUN] (?: WORD{1,2} (?= NUMBER AND NUMBER))? FROM? [NUMBER ORDINAL] | ORDINAL [NOUN]", _by_number)
    words.rewrite("COLUMN FROM? WORD", _by_letter)
    words.rewrite("(?<=[DROP EXCEPT]) NUMBER (?![EDGE NOUN CONTENT REST])", _dropped_by_number)
    words.rewrite("(?<=[ADD TOO]) NUMBER (?= [BREAK TOO] | $) | (?<=AND) NUMBER (?=TOO)", _one_more_item)
    _go_on_in_series(words)
    words.rewrite("(?<=[CONTENT AXIS]) [EDGE ORDINAL] (?![AMOUNT TO])", _adjective)
    if are_counted := counts_columns(words):
        words.rewrite("(?<![EDGE]) NUMBER (?![EDGE NOUN])", _by_number)
    if are_counted or words.has(_OF_COLUMNS):
        words.rewrite("[EDGE] (?! [AMOUNT] [CONTENT]) [AMOUNT]? | [AMOUNT] [EDGE]", _at_an_end)
        words.rewrite("ORDINAL (?!WORD)", _by_number)


def counts_columns(words: Words) -> bool:
    """«من 3 إلى 10», «2 و5 و9». Components are few and low, and eigenvalues fall."""
    runs = words.find("WORD? FROM? [NUMBER ORDINAL FIRST] (?: [AND TO COMMA] [ADD FROM]* [NUMBER ORDINAL])+")
    run = (
        runs[0] if runs and not (runs[0][0].tag is Tag.WORD and words.is_a_noun(runs[0][0])) else []
    )  # «الآبار 3 و5 و9»
    places, tags = [word.number for word in run if word.number], {word.tag for word in run}
    are_several = len(places) > 2 or (Tag.TO in tags and len(places) == 2 and places[1] - places[0] > 1)
    is_worded = bool(tags & {Tag.AND, Tag.TO}) or words.has("[KEEP DROP]")
    return are_several and is_worded and places == sorted({*places}) and places[-1] > _FEW_COMPONENTS


def _compound(words: Words, found: list[Word]) -> Word | None:
    """«الثاني عشر», «الخمسة والعشرين»."""
    units, tens = found[0], found[-1]
    is_tens = tens.number in (range(20, 100, 10) if found[2:] else [10]) and not words.said(tens).isdigit()
    return units._replace(number=units.number + tens.number) if units.number < 10 and is_tens else None


def _a_filter(words: Words, found: list[Word]) -> Tag | None:
    """«اللي حضورهم أقل من 3» are rows."""
    return Tag.ROWS if Message(words.said(*found)).has("[MORE_THAN LESS_THAN]") else None


def _by_axis(words: Words, found: list[Word]) -> Word | Tag | None:
    """In a questionnaire with several, «المحور الثاني» is one of them, unless its share is asked for."""
    if found[0].number > len(found):  # «المحاور الأخيرة»
        return None
    axes = _axes(words)
    places = [len(axes) if word.tag is Tag.LAST else word.number for word in found[1::2]]
    if not all(place in axes for place in places) or Message(words.text).has("[SHARE EXPLAIN VARIANCE]"):
        return Tag.GOAL
    return Word(Tag.SURE, columns=sum((axes[place] for place in places), ()))


def _ingredients(words: Words, found: list[Word]) -> Tag | None:
    """«مكونات الخلطة» are no principal components."""
    return Tag.WORD if re.match(r"(?!ال)\w+ ال", words.text[found[0].start :]) else None


def _nth(words: Words, found: list[Word]) -> Tag | None:
    """«العمود العشرين» is one, and «الأعمدة العشرين» are twenty."""
    return Tag.ORDINAL if words.before(found[0])[-1].number == 1 else None


def _adjective(words: Words, found: list[Word]) -> Tag:
    """«الاختبار الأول». In «المجاميع اللي في الآخر» it only says where to look."""
    if words.text[: found[0].start].endswith("في "):
        return Tag.FILLER
    is_its_number = found[0].tag is not Tag.LAST and is_definite(words.said(found[0]))
    return Tag.NUMBER if is_its_number and words.headings.has(str(found[0].number)) else Tag.WORD


def _are_numbered(words: Words) -> bool:
    return all(each.number and re.search(r"\d", str(each.name)) for each in words.headings.fields if not each.reason)


def _series(words: Words, found: list[Word]) -> Series:
    """Columns go by position. Items go by their numbers, which a form may also give to its other questions."""
    fields, tags = words.headings.fields, {word.tag for word in found}
    if Tag.COLUMN in tags or not (Tag.ITEM in tags or _are_numbered(words)):
        return {each.position: (each.position,) for each in fields}
    headed = ((re.match(r"(\d{1,3}) ?[-.)]\D", str(each.name)), each.position) for each in fields)
    numbers = {int(number[1]): position for number, position in headed if number}
    numbers |= {each.number: each.position for each in fields if each.number}
    return {number: (numbers[number],) for number in sorted(numbers)}


def _axes(words: Words) -> Series:
    blocks = blocks_of(each for each in words.headings.fields if not each.reason)
    return {n: sure(block).columns for n, block in enumerate(blocks, 1)}


def _at_an_end(words: Words, found: list[Word]) -> Word:
    series, numbers = _series(words, found), {word.tag: word.number for word in found}
    count = numbers.get(Tag.NUMBER) or numbers.get(Tag.COUNT)
    noun = numbers.get(Tag.COLUMN) or numbers.get(Tag.ITEM) or 1
    if not count and noun > 2:  # «الأعمدة الأخيرة»: how many?
        return Word(Tag.LOOSE)
    place = slice(count or noun) if Tag.FIRST in numbers else slice(-(count or noun), None)
    positions = sum(series.values(), ())
    if len(found) == 1 and words.has("FROM FIRST | TO LAST"):  # not as far as the totals
        positions = sure(each for each in words.headings.fields if not each.reason).columns
    return Word(Tag.SURE, columns=positions[place], series=series, place=place if Tag.ITEM in numbers else None)


def _by_number(words: Words, found: list[Word]) -> Word:
    number = next(word.number for word in found if word.tag in (Tag.NUMBER, Tag.ORDINAL))
    series = _series(words, found)
    if number not in series and found[1:] and found[0].number > 2:
        return sure(words.headings.described([str(number)], several=True))  # «أعمدة 2006»
    number = number if number >= 0 else len(series) + 1 + number  # «قبل الأخير»
    return _in_series(number, series)._replace(place=slice(number - 1, number))


def _dropped_by_number(words: Words, found: list[Word]) -> Word | None:
    """«احذف 7» is an item if items have numbers. Otherwise it could be a column, or so many components."""
    return _by_number(words, found) if _are_numbered(words) else None if counts_columns(words) else Word(Tag.SURE)


def _one_more_item(words: Words, found: list[Word]) -> Word | None:
    """«و8 كمان», «رجع 4»: once the student has dropped some."""
    has_dropped = any(not (each.used or each.reason) for each in words.headings.fields)
    return _by_number(words, found) if has_dropped and _are_numbered(words) else None


def _by_letter(words: Words, found: list[Word]) -> Word | None:
    """As a spreadsheet heads them."""
    positions = (each.position for each in words.headings.fields)
    series: Series = {_LETTERS[n - 1]: (n,) for n in positions if n <= len(_LETTERS)}
    letter = words.said(found[-1])
    return _in_series(letter, series) if letter in series and not words.headings.has(letter.lower()) else None


def _go_on_in_series(words: Words) -> None:
    axes = _axes(words)
    for n, word in enumerate(words.all):
        source = "SURE [AND COMMA TO COLON EXCEPT DROP]+ FROM? [NUMBER ORDINAL WORD] $"
        link = pattern(source).search(words.shape, 0, n + 1)
        if not link or pattern("[EDGE NOUN]").match(words.shape, n + 1):
            continue
        last, key = words.all[link.start()], words.said(word) if word.tag is Tag.WORD else word.number
        series = axes if last.columns in axes.values() and link[0][1] == Tag.AND else last.series
        if series and (key in series or word.tag is not Tag.WORD):
            words.all[n] = _in_series(key, series)._replace(start=word.start, end=word.end)


def _in_series(key: int | str, series: Series) -> Word:
    return Word(Tag.SURE, columns=series.get(key, ()), series=series)
