"""Rows among the words that choose columns: «بدون القاهرة», «احذف الصف 3 و7», «شيل آخر مريض»."""

from collections.abc import Sequence

from core.problem import Field, Reason
from core.reading.columns import lexicon
from core.reading.columns.headings import Headings, atoms
from core.reading.columns.lexicon import Tag
from core.reading.columns.meanings import is_among, root
from core.reading.columns.stances import AGAINST, Listed, Stance
from core.reading.columns.words import Word, Words, rows_named
from core.reading.spelling import fold, plain

_NOUN = "[ROWS WORD SURE]"
_NO_MEASURES = (Reason.TEXT, Reason.SERIAL, Reason.DESIGN)
_NOT_WHAT_ROWS_ARE = f"{lexicon.KINDS[Reason.TEXT]}, {lexicon.KINDS[Reason.SERIAL]}"


def labels_in(text: str, rows: Sequence[Field]) -> Headings:
    """Of the rows that the text might name, since a file has many."""
    said = {root(word[word.startswith("و") :]) for word in map(fold, atoms(text)) if not word.isdigit()}
    labels = fold(plain("\n".join(str(each.name) for each in rows))).split("\n")
    return Headings([each for each, label in zip(rows, labels, strict=False) if any(word in label for word in said)])


def find_rows(words: Words) -> None:
    words.rewrite(f"{_NOUN} [WORD SURE FROM]? NUMBER (?: [AND COMMA TO] NUMBER (?![NOUN]))*", _by_number)
    words.rewrite(f"[EDGE ORDINAL] [AMOUNT]? {_NOUN} (?![CONTENT])", _by_place)
    words.rewrite(f"{_NOUN} [AMOUNT]? [EDGE ORDINAL] (?![AMOUNT NOUN])", _by_place)
    words.rewrite("ALL ROWS (?![CONTENT ROWS OUT HOLDS]) | ROWS ALL", _all)


def find_rows_in_part(words: Words) -> None:
    words.rewrite("LOOSE", _by_some_words)


def take_rows(lists: list[Listed], rows: Sequence[Field]) -> tuple[set[int], list[Word]]:
    """Takes them out of the lists. Returns the lines that are now wanted, and the words that are not clear."""
    named = [(each, item) for each in lists for item in each.items if item.rows]
    for each in lists:
        each.items = [item for item in each.items if not item.rows]
    lists[:] = [each for each in lists if each.items]
    used = {each.position for each in rows if each.used}
    is_a_contrast = any(each.cue in (Tag.NOT, Tag.INSTEAD) for each, _ in named)
    if is_a_contrast and sorted(used.issuperset(item.rows) for _, item in named) == [False, True]:  # «أسوان مش قنا»
        return used ^ {line for _, item in named for line in item.rows}, []
    has_dropped, unclear = any(not (each.used or each.reason) for each in rows), []
    for each, item in named:
        is_out = used.isdisjoint(item.rows)
        if each.stance in AGAINST or (each.stance is Stance.LIKEWISE and has_dropped and not is_out):
            used.difference_update(item.rows)
        elif each.stance in (Stance.WITH, Stance.KEPT) or (each.cue is Tag.KEEP and is_out) or item.is_all:
            used.update(item.rows)
        else:
            unclear.append(item)
    return used, unclear


def _stands_for_rows(words: Words, noun: Word) -> bool | None:
    """True for «الصف», «الطالب» or the heading over their names. False for some rows: «الشعبة». Otherwise None."""
    said, headings = fold(words.said(noun)), words.headings
    if noun.rows or is_among(said, _NOT_WHAT_ROWS_ARE):
        return None
    own = [each for each in headings.fields if each.position in noun.columns] or headings.described([said], True)
    if noun.tag is Tag.ROWS or not own:
        return bool(noun.number or is_among(said, lexicon.OBSERVED) or words.labels.has(said)) or None
    return any(each.is_a_key for each in own) if all(each.reason in _NO_MEASURES for each in own) else None


def _by_number(words: Words, found: list[Word]) -> Word | None:
    """«الصف 3» is the third line of the file, and «الطالب 3» has that number."""
    noun, between = found[:2]
    is_one = _stands_for_rows(words, noun)
    if is_one is None or (between.tag in (Tag.WORD, Tag.SURE) and words.said(between) != "رقم"):
        return None
    numbers = [word.number for word in found if word.tag is Tag.NUMBER]
    for first, link, last in zip(found, found[1:], found[2:], strict=False):
        numbers += range(first.number, min(last.number, 10**4)) if link.tag is Tag.TO else ()
    named = [each for each in words.rows if (each.position if noun.number else each.number) in numbers]
    return rows_named(named) if is_one and len(named) == len({*numbers}) else Word(Tag.ROWS)


def _by_place(words: Words, found: list[Word]) -> Word | None:
    """«الصف الثالث» could be counted from the heading or from under it, or be a class."""
    noun = next(word for word in found if word.tag in (Tag.ROWS, Tag.WORD, Tag.SURE))
    is_one, numbers = _stands_for_rows(words, noun), {word.tag: word.number for word in found}
    is_of_columns = " في " in words.said(*found) or (Tag.NUMBER in numbers and not is_one)  # «آخر ثلاثة تصنيفات»
    if is_one is None or is_of_columns:
        return None
    is_dual = noun.number == 2 or words.said(noun).endswith("ين")
    count = numbers.get(Tag.NUMBER) or numbers.get(Tag.COUNT) or (2 if is_dual else int(noun.number != 3))
    rows = [each for each in words.rows if noun.number or not each.reason]
    if nth := numbers.get(Tag.ORDINAL):
        named = [] if noun.number else rows[nth - 1 : nth]
    else:
        named = rows[:count] if Tag.FIRST in numbers else rows[::-1][:count]
    return rows_named(named) if is_one and 0 < 2 * len(named) < len(rows) else Word(Tag.ROWS)


def _all(words: Words, found: list[Word]) -> Word | None:
    is_said_of_rows = words.rows and any(word.tag is Tag.ROWS and word.number for word in found)
    return rows_named(words.rows)._replace(is_all=True) if is_said_of_rows else None


def _by_some_words(words: Words, found: list[Word]) -> Word | None:
    """«الإسكان» for «بنك الإسكان», if no column has the word and no other row."""
    said = {root(fold(word)) for word in atoms(words.said(*found))}
    named = [each for each in words.labels.fields if said <= {root(fold(word)) for word in atoms(str(each.name))}]
    is_a_columns = found[0].columns or any(map(words.headings.has, said))
    return rows_named(named) if len(named) == 1 and not is_a_columns else None
