"""Whether a message is a question of its own, or only the number that the bot was waiting for."""

import re
from fractions import Fraction

from core.correction import is_matrix
from core.problem import Decomposition
from core.question import Question
from core.reading.second.acts import LONGEST, Act, Amend, Ask, Check, Why
from core.reading.second.corrections import COUNT_OF_COMPONENTS
from core.reading.second.gist import Cue, Gist
from core.reading.spelling import fold, plain

# «سؤال ثاني: …», with numbers of its own.
_ANNOUNCED = r"\W*(?:\w+ )?(?:سوال|مساله|تمرين) (?:ثاني|تاني|جديد|اخر)[هي]? ?:.*\d.*\d"
# With its noun, anything may follow it. Without, only a pause.
_READING = r"""(?x) \W* (?:(?:اقصد|قصدي|ابغي|ابي|اريد|بدي|عايزه?|اختار|خذ|خد|نفس|علي)\ )? (?P<noun>القراءه\ )?
    (?: (الاولي) | (ال[ثت]انيه) | (ال[ثت]ال[ثت]ه) | (الرابعه) )
    (?(noun) | (?: \W*$ | \ *[,.] | \ (?=بس|و?لكن|لو\ سمحت) ))"""
_TALK = {Cue.FIX, Cue.ADD, Cue.REMOVE, Cue.CHECK, Cue.WHY, Cue.ROW, Cue.DIAGONAL}


def stands_alone(text: str, question: Question) -> bool:
    """Whether it is a question of its own, even a refused one: bare values, a paste, or values with a goal."""
    if re.match(_ANNOUNCED, fold(plain(text))):
        return True
    if question.sums or not question.gives_values:
        return question.gives_values
    if len(text) > LONGEST or "|" in text or not (any(map(str.isalpha, text)) or re.search("->|[→←]", text)):
        return True
    gist = Gist(text)
    count, talks = sum(not each.worded for each in gist.numbers), gist.cues & _TALK or gist.message.has("NOT [NUMBER]")
    if count > 3 and any(is_matrix(each) for each in question.readings):
        return True
    if question.request.goals and any(isinstance(each.origin, Decomposition) for each in question.readings):
        return not gist.cues & _TALK
    if count > 2 and question.request.goals and question.readings and Cue.VECTOR not in gist.cues:
        return True
    if talks:
        return count > 8 or text.count("\n") > 1
    named = gist.message.has("[EIGENVALUES DEVIATIONS SINGULAR] (?!SUBSCRIPT) | SUBSCRIPT .* SUBSCRIPT")
    plainly = (
        named or question.request.goals or not gist.message.has("[^NUMBER GAP BREAK SAYS FILLER VALUES OPEN CLOSE]")
    )
    return count > 2 or (count == 2 and bool(plainly) and any(each.values[1:] for each in question.readings))


def uses_its_numbers(act: Act, text: str) -> bool:
    """Three numbers that the act has no use for are a new question. Two may be any remark."""
    uses = isinstance(act, Amend | Check | Why) or (isinstance(act, Ask) and act.request.claim is not None)
    return uses or sum(not each.worded for each in Gist(text[:LONGEST]).numbers) < 3


def is_retyped(text: str) -> bool:
    """Whether new values are put as a correction of the old ones."""
    return any(map(str.isalpha, text)) and len(text) <= LONGEST and Cue.FIX in Gist(text).cues


def named_reading(text: str) -> tuple[int, str]:
    """Its place, or 0, and the words after it. A reading is feminine, and «الثاني» is a component."""
    if not (found := re.match(_READING, fold(plain(text)))):
        return 0, text
    return (found.lastindex or 1) - 1, plain(text)[found.end() :]


def stated_total(text: str) -> Fraction | None:
    """In reply to the request for it: «المجموع 8», «8 متغيرات», or the number alone."""
    gist = Gist(text[:LONGEST])
    told = gist.message.has("[TOTAL VARIABLES OUT_OF]") or not gist.words
    return gist.numbers[0].value if told and len(gist.numbers) == 1 and not gist.message.has("PERCENTAGE") else None


def quiz_answer(text: str) -> Fraction | None:
    """A number that stands alone, as a percentage if it is a proportion."""
    gist = Gist(text[:LONGEST])
    if len(gist.numbers) != 1 or gist.message.has("[^NUMBER NUMERAL PERCENT BREAK FILLER]"):
        return None
    value = gist.numbers[0].value
    return value * 100 if 0 < value < 1 and not gist.message.has("PERCENTAGE") else value


def meant_number(text: str) -> Fraction | None:
    """In reply to the refusal of one value. A whole number alone is still k."""
    gist = Gist(text[:LONGEST])
    new = [each.value for each in gist.numbers if not each.denied and each.value >= 0]
    told = len(new) == 1 and (gist.cues & {Cue.FIX, Cue.VALUE} or gist.message.has("NOT") or new[0].denominator > 1)
    return new[0] if told and not gist.message.has(f"{COUNT_OF_COMPONENTS} | PERCENTAGE") else None
