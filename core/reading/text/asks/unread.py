"""Which words were left over that may change the question. The reply quotes them, and gives no percentage.

They are a closed class. Any other word costs nothing, unless it names the values.
"""

import re
from collections.abc import Sequence
from itertools import islice

from core.problem import Above
from core.reading.spelling import is_definite, is_plural
from core.reading.text.values.choice import Choice
from core.reading.text.words import Found, Message, Sense, pattern, rule

_FEW_WORDS = 28  # in a message this short, every word bears on the question
_MAX_WEIGHED = 100
_WEIGHTY = """[DOUBT LAST ORDINAL NUMERAL DROP SQUARED ROOT COUNTED TWO_VALUES DIFFERENCE EACH DIVIDE]+
    | [LESS_THAN MORE_THAN] (?=[FILLER OF]? [CELL GOAL NUMERAL ONE MEAN]) | AT_LEAST (?=GOAL)
    | ANOTHER (?=[NOUN COUNTED GOAL]) | (?<=[NOUN GOAL AND]) ANOTHER | ANOTHER (?=EXPLAIN)
    | MEAN (?=SHARE) | VARIANCE OF? LETTER SUBSCRIPT (?=FILLER? EXPLAIN)"""
_OF_THE_MATRIX = "[FILLER MATRIX OF TO]{0,3} [STANDARDISED CORRELATION COVARIANCE RAW]"  # «بدون توحيد»


def unread_words(message: Message, choice: Choice, goals: Sequence[int], voice: int) -> dict[int, str]:
    """By their places. `goals` are the places of the goals. What stands before `voice` was pasted, not said."""
    if message.is_bare:
        return {}
    lists = [block for block in choice.blocks if len(block.rows) == 1 and block.end > voice and not choice.proof]
    spoken = [message.sentence(place) for place in (*goals, *(each.first.start for each in lists))]
    sentences = spoken if voice or choice.proof or not is_short(message) else [slice(0, len(message.shape))]
    found = [
        *(_changes_the_question(message, sentences, choice.label_places(message)) or ()),
        *(_loss_without_a_goal(message, sentences) or ()),
        *(each for place in goals for each in _turns_the_goal(message, place) or ()),
        *(each for block in lists for each in _names_the_values(message, block.first.start, block.end) or ()),
    ]
    spans = sorted(each.span(each.lastindex or 0) for each in found if not message.is_code(each.start()))
    return {start: message.quote(start, end) for start, end in spans}


def is_short(message: Message) -> bool:
    return len(pattern("[^CELL LINE COMMA OPEN CLOSE]").findall(message.shape)) <= _FEW_WORDS


@rule("5 3 1 مكررة مرتين | 1")
def _changes_the_question(message: Message, sentences: list[slice], labels: set[int]) -> list[Found]:
    spans = {(each.start, each.stop) for each in sentences}
    found = (each for span in spans for each in islice(pattern(_WEIGHTY).finditer(message.shape, *span), _MAX_WEIGHED))
    return [each for each in found if not _has_its_use(message, each, labels)]


@rule("6 3 1 with a loss of at most 10%")
def _has_its_use(message: Message, found: Found, labels: set[int]) -> bool:
    """In the values' label, in a bound on the loss, in asking for each share, or in counting something named."""
    place = found.start()
    if found[0] == Sense.LESS_THAN:
        return Sense.LOSS in message.shape[message.sentence(place)] and "%" in message.tokens[found.end()].text
    if found[0] == Sense.EACH and message.has("[SHARE PERCENT EXPLAIN] | EACH [OF FILLER]{0,2} GOAL"):
        is_a_threshold = (goal := message.at(place, "EACH FILLER? GOAL")) and "%" in message.tokens[goal.end() - 1].text
        return not (is_a_threshold or place in labels)
    in_label = place in labels and not pattern("[^SQUARED ROOT EACH]").search(found[0])
    return in_label or bool(message.at(place, "NUMERAL DASH? WORD | (?<=[DECIMAL]) DOUBT STATED_COUNT"))


@rule("6 3 1 | 2\nوكم المفقود؟")
def _loss_without_a_goal(message: Message, sentences: list[slice]) -> list[Found]:
    found = (each for span in sentences for each in pattern("LOSS").finditer(message.shape, span.start, span.stop))
    return [each for each in found if Sense.GOAL not in message.shape[message.sentence(each.start())]]


@rule("10 6 3 1 | not 2")
def _turns_the_goal(message: Message, place: int) -> list[Found]:
    """The complement of a rule is not among the goals, so "lost" turns a rule too."""
    loss = "LOSS" * any(isinstance(goal, Above) for goal in message.tokens[place].value.goals)
    before = message.before(
        place, f"((?<!^) NOT | [OR WITHOUT AFTER ONE MEAN {loss}]) [FILLER OF KEEP WORD NOUN]{{0,2}}"
    )
    turning = (
        f"[OR ONE GARBLED MEAN TIMES SLASH ROTATED {loss}] | [NOT WITHOUT AFTER] (?! {_OF_THE_MATRIX} | [WORD GOAL])"
    )
    after = message.at(place + 1, f"[OPEN FILLER AND OF WITH BY TO ONLY]{{0,2}} ({turning})")
    return [each for each in (before, after) if each]


@rule("spreads 4 2 1 | 2")
def _names_the_values(message: Message, start: int, end: int) -> list[Found]:
    """An unknown noun that stands alone beside them. In Arabic, a name for several things is definite or plural."""
    before = message.before(start, "(?:^|[BREAK]) (WORD{1,2}) OPEN*")
    after = message.at(end, "CLOSE* (WORD{1,2}) ASK")
    words = [(each, message.tokens[each.start(1)].text) for each in (before, after) if each]
    if of_variables := message.before(
        start, "(VARIANCE OF? VARIABLES) [WORD FILLER]? [SAYS OPEN]*"
    ):  # as against components
        return [of_variables]
    return [each for each, word in words if re.fullmatch("[A-Za-z]+", word) or is_definite(word) or is_plural(word)]
