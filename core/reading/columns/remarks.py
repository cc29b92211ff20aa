"""Clears a message down to its lists of columns and their verbs. Reasons, labels and remarks are set apart."""

import re

from core.problem import Reason
from core.reading.columns.lexicon import Tag
from core.reading.columns.words import Word, Words
from core.reading.spelling import fold, is_definite

_CLAUSE = """(?: (?<=SURE) AND SURE | (?<=LOOSE) AND LOOSE (?=[KEEP DROP])
    | (?! AND [SOME REST]) [^BREAK CLOSE KEEP DROP EXCEPT SPARE OUT LEAVE])*"""


def join_verbs(words: Words) -> None:
    words.rewrite("EXCEPT (?=[KEEP DROP ADD]) | (?<![SOME]) TOO | KEEP (?=[GOAL NUMBER])", Tag.FILLER)
    words.rewrite("ASK NOT? [KEEP DROP ADD]*", Tag.ASK)
    words.rewrite("NOT KEEP* DROP", Tag.SPARE)
    words.rewrite("SPARE [EXCEPT ONLY] (?=[SOME])", Tag.DROP)  # «لا تحذف إلا»
    words.rewrite("NOT KEEP+ (?: EXCEPT | ONLY (?=[SOME]))", Tag.ONLY)  # «ما أبغى إلا»
    words.rewrite("NOT+ [KEEP ADD]+ | [KEEP LEAVE DROP] OUT", _unwanted)
    words.rewrite("AND NOT (?=[SOME ALL])", _nor)
    words.rewrite("[KEEP ADD]+ ADD", Tag.ADD)
    words.rewrite("[NOUN AXIS FROM HOLDS] | [INSTEAD NOT] ROWS | (?<=DROP) [NOT ALL] (?=[NOT BREAK] | $)", Tag.FILLER)
    words.rewrite("ADD (?=GOAL) | ALL (?=[SOME])", Tag.FILLER)


def set_remarks_apart(words: Words) -> None:
    words.rewrite("^ BECAUSE [^BREAK KEEP DROP]*", Tag.FILLER)  # «بما أن BMI موجود احذف الوزن»
    words.rewrite("BECAUSE (?: (?! AND [KEEP DROP ADD]) [^COMMA STOP BAR] )*", Tag.FILLER)
    words.rewrite("OPEN (?: (?: IS | [^CLOSE]* NOT) [^CLOSE]* | [^CLOSE SURE]*) CLOSE", Tag.FILLER)
    words.rewrite("(?: ASK [^STOP SURE]* | ^ DOUBT? LOOSE) ROWS STOP", Tag.FILLER)  # «ليش حذفت نص الصفوف؟»
    words.rewrite("(?<=COMMA) ALL IS [^BREAK]*", Tag.FILLER)  # «، كلها محسوبة من غيرها»
    words.rewrite("(?<=[SOME]) ONLY (?=LOOSE)", _is_merely)
    words.rewrite("^ LOOSE+ IS (?=[SOME])", _opening)
    words.rewrite("(?<![SURE REST]) LOOSE (?= [ONLY KEEP]? [COLON OPEN]* SURE | ONLY? COLON LOOSE)", _label)
    words.rewrite("(?<=[SOME]) COMMA (?=[SOME] COMMA [SOME]) | (?<=[SOME] COMMA [SOME]) COMMA (?=[SOME])", _in_a_row)
    words.rewrite("(?<=[DROP KEEP]) IS [LOOSE COUNT]? | IS COUNT (?=ONLY)", Tag.FILLER)
    words.rewrite("IS (?= [ONLY KEEP DROP]* (?: [BREAK AND] | $))", Tag.FILLER)
    words.rewrite("DOUBT (?=COLON) | (?<=OUT) LOOSE", Tag.FILLER)  # «فيها نقص كثير»
    words.rewrite("(?<=[DROP KEEP]) LOOSE | (?<=[BREAK]) DOUBT? LOOSE (?=[KEEP DROP] (?![SOME]))", _idle)
    words.rewrite(f"(?<=[SOME REST CLOSE]) (?: IS | NOT [SOME] | LOOSE) {_CLAUSE}", _remark)
    words.rewrite("IS | (?<=REST REMARK) (?: AND LOOSE)+", Tag.FILLER)


def _unwanted(words: Words, found: list[Word]) -> Word:
    """After its subject, a negated verb looks back as one with a pronoun does: «الفنادق ما تدخل في الدراسة»."""
    earlier = [word.tag for word in words.before(found[0])]
    has_a_subject = earlier and {Tag.SURE, Tag.LOOSE, Tag.AND}.issuperset(earlier) and earlier[-1] is not Tag.AND
    has_an_object = any(word.columns or word.rows or word.tag is Tag.REST for word in words.after(found[-1])[:1])
    looks_back = (has_a_subject and not has_an_object) or any(word.looks_back for word in found)
    return Word(Tag.DROP, looks_back=looks_back)


def _nor(words: Words, found: list[Word]) -> Tag:
    """«ولا» is also "or"."""
    return Tag.DROP if any(word.tag in (Tag.DROP, Tag.OUT) for word in words.before(found[0])) else Tag.ASK


def _label(words: Words, found: list[Word]) -> Tag | None:
    """«التقييم العام rating». One that finds a column of its own, right before another, is part of their list."""
    label, after = found[0], words.after(found[0])[0]
    is_a_fellow = len(label.columns) == len(after.columns) == 1 and label.columns != after.columns
    if is_a_fellow and is_definite(fold(words.said(after))):
        return None
    is_told = any(word.tag in (Tag.KEEP, Tag.DROP, Tag.ONLY, Tag.ADD, Tag.EXCEPT) for word in words.all)
    return Tag.FILLER if is_told or words.is_a_noun(label) else Tag.DOUBT  # «الطلاب ضعاف في الرياضيات»


def _is_merely(words: Words, found: list[Word]) -> Tag | None:
    """«الولاية بس ترقيم», but not «من 1 إلى 8 بس الإناث»."""
    said = fold(words.said(words.after(found[0])[0]))
    return (
        None
        if any(map(is_definite, said.split())) or said.isascii() or words.has("[KEEP DROP] [SOME] ONLY")
        else Tag.IS
    )


def _opening(words: Words, found: list[Word]) -> Tag | None:
    """«المتغيرات التي أدرسها هي…»."""
    return None if found[0].columns and not words.has("IS SURE [AND COMMA] SURE") else Tag.FILLER


def _in_a_row(words: Words, found: list[Word]) -> Tag | None:
    return Tag.AND if len(words.before(found[0])[-1].columns) <= 1 else None


def _idle(words: Words, found: list[Word]) -> Tag | None:
    """Unknown words beside a verb that speaks of earlier columns."""
    earlier, word = words.before(found[0]), found[-1]
    has_its_columns = earlier[-1].looks_back or (
        any(each.columns or each.rows for each in earlier) and not words.is_a_noun(word)
    )
    return Tag.FILLER if has_its_columns and not word.columns else None


def _remark(words: Words, found: list[Word]) -> Tag | None:
    """What is said of a list, unless it is a contrast: «المعدلات لا الأعداد»."""
    earlier, said = words.before(found[0]), fold(words.said(*found))
    texts = {each.position for each in words.headings.fields if each.reason is Reason.TEXT}
    is_of_names, is_dropped = not texts.isdisjoint(earlier[-1].columns), any(word.tag is Tag.DROP for word in earlier)
    narrows = said.startswith("ال") or (is_dropped and found[0].tag is Tag.LOOSE and not said.startswith("ل"))
    is_a_value = is_of_names and narrows  # «القطاع الصناعي», «احذف الفريق صاحب المركز الأول»
    is_for_some = is_dropped and not is_of_names and re.match(r"ل\w{3}", said)  # «بدون الحضور للإناث»
    if is_a_value or is_for_some:
        return Tag.ROWS
    if found[0].tag is not Tag.NOT:
        return Tag.REMARK if found[0].tag is Tag.IS or words.is_a_noun(found[0]) else Tag.COURTESY
    said = fold(words.said(found[1]))
    is_a_contrast = found[1].tag is Tag.SURE or is_definite(said) or said.isascii()
    is_explained = any(word.looks_back for word in words.after(found[-1])[:2])  # «لا يدخل المجموع، فاحذفه»
    return None if is_a_contrast and not is_explained else Tag.REMARK
