"""A message → a Question. The stages are this package's folders, and hand on tokens:

words → phrases → values → asks, and then `core.reading.trust` decides what to do with the reading.
"""

from dataclasses import replace
from fractions import Fraction
from functools import partial

from core.errors import Fault, InputError, successes
from core.exact import is_descending
from core.problem import Decomposition, Keep, Note, Problem
from core.question import Decision, Mode, Question, Request
from core.reading.text.asks.request import read_request
from core.reading.text.phrases.asides import take_asides
from core.reading.text.phrases.goals import take_goals
from core.reading.text.values.blocks import Block, find_blocks
from core.reading.text.values.choice import MAX_RIVALS, Choice
from core.reading.text.values.givens import sums_alone
from core.reading.text.values.leftovers import is_closed, left_over
from core.reading.text.values.search import find_values
from core.reading.text.values.spectra import same_shares
from core.reading.text.words import Message, Sense, rule
from core.reading.text.words.habits import spellings
from core.reading.trust import Reading, decide
from core.variance import solve

_NAMED = "[EIGENVALUES DEVIATIONS SINGULAR VARIANCE CUMULATIVE]"
_BARE = "[CELL GAP LINE OPEN CLOSE ITEM ASIDE CONTINUED EQUALS COLON]* ASK | LETTER OPEN [CELL GAP]* CLOSE LINE* ASK"


def read(text: str, mode: Mode = Mode.ANY) -> Question:
    """It has no readings where the text holds no values, as a caption or a follow-up does. Or an `InputError`."""
    texts, notes = spellings(text)
    readings = successes(partial(_read, spelling, mode) for spelling in texts)
    problems = [problem.noting(*notes) for each in readings for problem in each.problems]
    return decide(readings[0]._replace(problems=_distinct(problems)))


def read_text(text: str, mode: Mode) -> Question:
    """With its refusal, if any, as its doubt."""
    try:
        return read(text, mode)
    except InputError as error:
        return Question(doubt=error)


def read_caption(text: str) -> Request:
    """The words that come with a file, or after an answer. None of their numbers is a value."""
    try:
        message = parse(spellings(text)[0][0])
        request = read_request(message, Choice())
    except InputError as error:
        return Request(unread=(error.text,))
    return replace(request, unread=tuple(dict.fromkeys((*request.unread, *left_over(message, Choice()))))[:3])


def is_unmistakable(question: Question) -> bool:
    """Whether words not addressed to the bot are surely a question for it: exactly `values | k`, and solvable."""
    if not (question.plainly_put and question.decision is Decision.ANSWER and question.request.goal):
        return False
    try:
        return solve(question.readings[0]).count > 1 and Note.OBSERVATIONS not in question.readings[0].notes
    except InputError:
        return False


def choice_of(text: str) -> Choice:
    """The block that a text's values would be taken from, whatever its words ask."""
    message = parse(spellings(text)[0][0])
    return find_values(message, find_blocks(message), Mode.ANY)


def parse(text: str, mode: Mode = Mode.ANY) -> Message:
    message = Message(text)
    take_asides(message)
    take_goals(message, last_line=mode is not Mode.MATRIX)
    return message


def _read(text: str, mode: Mode) -> Reading:
    message = parse(text, mode)
    choice = find_values(message, find_blocks(message), mode)
    request = read_request(message, choice)
    problems = [request.put_to(each) for each in choice.problems]
    if len(problems) == 1 and not problems[0].origin:
        problem, block = problems[0], choice.blocks[0]
        problems = (
            _bars_may_separate(message, block, problem)
            or (not request.goals and _may_end_with_k(message, block, problem))
            or _may_start_with_a_tasks_number(message, block, problem)
            or problems
        )
    return Reading(
        problems,
        request,
        choice.objection,
        left_over(message, choice) if problems else (),
        [request.put_to(each) for each in choice.lookalikes],
        closed=is_closed(message, choice),
        sums=None if problems else sums_alone(message),
        open_ended=not choice.proof and any(message.at(each.end, "[GAP BREAK]* $") for each in choice.blocks),
        plainly_put=bool(problems) and _is_plainly_put(message, problems[0]),
    )


def _is_plainly_put(message: Message, problem: Problem) -> bool:
    of_pca = isinstance(problem.origin, Decomposition) or message.at(0, _BARE) or message.has(_NAMED)
    return bool(of_pca) and message.has("ASK GOAL ASIDE? STATED_TOTAL? LINE* $")


@rule("3.2 | 1.8 | 0.9 | 2")
def _bars_may_separate(message: Message, block: Block, problem: Problem) -> list[Problem]:
    if not (problem.goal and len(block.rows) == 1 and Sense.BAR in message.shape[block.first.start : block.end]):
        return []
    if not isinstance(problem.goal, Keep):
        raise InputError(Fault.UNREADABLE_GOAL, message.text.partition("|")[2].strip())
    return [problem, replace(problem, values=(*problem.values, Fraction(problem.goal.k)), goal=None)]


@rule("3.2 1.8 0.9 0.1 2")
def _may_end_with_k(message: Message, block: Block, problem: Problem) -> list[Problem]:
    """A small whole number that breaks a list's order and its style."""
    (*values, last), shape = problem.values, message.shape[block.first.start : block.end]
    small = shape[-1] == Sense.INTEGER and len(values) > 2 and values[-1] < last <= len(values)
    stands_out = Sense.DECIMAL in shape or shape.count(Sense.COMMA) == len(values) - 1
    if not (small and stands_out and is_descending(values)):
        return []
    return [replace(problem, values=tuple(values), goal=Keep(last), notes=frozenset([Note.LAST_NUMBER_IS_K])), problem]


@rule("سؤال 5 3.2 1.8 0.9 | 1")
def _may_start_with_a_tasks_number(message: Message, block: Block, problem: Problem) -> list[Problem]:
    values, shape = problem.values, message.shape[block.first.start : block.end]
    if not (len(values) > 2 and message.at(block.first.start, "(?<=TASK) INTEGER")):
        return []
    stands_out = shape[1] == Sense.DECIMAL or values[0] < values[1] or shape.count(Sense.COMMA) == len(values) - 2
    return [replace(problem, values=values[1:]), problem] if stands_out else []


def _distinct(problems: list[Problem]) -> list[Problem]:
    in_range = [each for each in problems if not isinstance(each.goal, Keep) or each.goal.k <= len(each.values)]
    distinct: list[Problem] = []
    for problem in in_range or problems:
        if not any(problem.goal == other.goal and same_shares(problem, other) for other in distinct):
            distinct.append(problem)
    return distinct[:MAX_RIVALS]
