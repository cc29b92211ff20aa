"""Columns by other columns: «من س3 إلى س10», «كل ما قبل العمر», «الفقرة الثانية من محور القيادة»."""

import re

from core.problem import Reason
from core.reading.columns.lexicon import Tag
from core.reading.columns.words import Word, Words, sure


def mark_ranges(words: Words) -> None:
    """«تبدأ بكذا وتنتهي بكذا» is a range, and not two spellings."""
    words.rewrite("STARTS FROM | STARTS (?= [^STARTS ENDS STOP]+ [ENDS TO])", Tag.FROM)
    words.rewrite("[AND COMMA]+ ENDS | AND TO", _end_of_a_range)


def find_ranges(words: Words) -> None:
    words.rewrite("SURE [FROM AXIS]* [SOME] (?!TO)", _within)
    words.rewrite("[NOUN]? FROM? [NOUN]? [SOME] TO+ [NOUN]? [SOME]", _range)
    words.rewrite("(?<=[KEEP COMMA]) TO SURE", _up_to)
    words.rewrite("(?<![ALL NOUN AMOUNT SURE]) AFTER | AFTER (?![NOUN SOME])", _no_place)
    words.rewrite("(?: ALL? [NOUN]* [AMOUNT]? [NOUN]? | SURE) [BEFORE AFTER] (?: [NOUN]? [SOME])?", _beside)
    # Known to name columns, but not which: «بين س3 وس9», with its ends or without; «آخر فقرة من كل محور».
    words.rewrite("BETWEEN [SOME] AND [SOME] | SURE FROM ALL", lambda *_: Word(Tag.SURE))


def _end_of_a_range(words: Words, found: list[Word]) -> Tag | None:
    return Tag.TO if words.is_in_a_range(found[0]) else None


def _no_place(words: Words, found: list[Word]) -> Tag | None:
    """«بعد» is also "dimension", "too", and «بعد حذف…»."""
    return Tag.FILLER if words.said(found[0]) == "بعد" else None


def _within(words: Words, found: list[Word]) -> Word | None:
    item, axis = found[0], found[-1]
    if not (item.place and axis.columns[1:]) or axis.place:
        return None
    own = tuple(each for each in item.columns if each in axis.columns)
    return item._replace(columns=own if own and item.place.start else axis.columns[item.place])


def _range(words: Words, found: list[Word]) -> Word:
    start, end = (word for word in found if word.tag in (Tag.SURE, Tag.LOOSE))
    first, last = start.columns, end.columns
    if not (first and last) or (last < first and not end.series):  # "Oct to Mar" may go round the year
        return Word(Tag.SURE)
    fields = [each for each in words.headings.fields if min(first + last) <= each.position <= max(first + last)]
    stems = {re.sub(r"\d+", "#", str(each.name)) for each in (fields[0], fields[-1])}
    is_of_a_scale = fields[0].family and len(stems) == 1
    means = [each for each in fields[1:] if is_of_a_scale and each.reason is Reason.COMPUTED]  # of its axes
    return sure(each for each in fields if each not in means)


def _up_to(words: Words, found: list[Word]) -> Word:
    """«خليها لحد س10» starts where the columns in use do."""
    return _range(words, [sure([each for each in words.headings.fields if each.used][:1]), found[-1]])


def _beside(words: Words, found: list[Word]) -> Word:
    """With no column after it, it goes by the last that was named. Without "all" or a count, it may be just one."""
    side = next(word for word in found if word.tag in (Tag.BEFORE, Tag.AFTER))
    head, earlier = found[: found.index(side)], [word.columns for word in words.before(found[0]) if word.columns]
    mark = found[-1].columns if found[-1] is not side else earlier[-1] if earlier else ()
    counts = [len(word.columns) or word.number for word in head if word.series or word.tag in (Tag.COUNT, Tag.NUMBER)]
    if not mark or not (counts or any(word.tag is Tag.ALL or word.number > 2 for word in head)):
        return Word(Tag.SURE if mark else Tag.LOOSE)
    last = words.headings.fields[-1].position
    most = counts[0] if counts else last
    if side.tag is Tag.BEFORE:
        return _between(max(min(mark) - most, 1), min(mark) - 1)
    return _between(max(mark) + 1, min(max(mark) + most, last))


def _between(first: int, last: int) -> Word:
    return Word(Tag.SURE, columns=tuple(range(first, last + 1)))
