"""A Question → what to say and which buttons to offer."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from typing import NamedTuple

from bot.conversation.buttons import choices, further, offer_label, other_matrix, payload_for
from bot.conversation.columns import switches
from bot.conversation.payload import NOBODY, Button, Payload, Pointer, View
from bot.view import details, exercise, guide, readings, reasons, steps, thesis, vectors
from bot.view.figures import percent
from bot.view.grammar import ordinal, to
from bot.view.marking import marked_answer
from bot.view.refusals import refusal
from bot.view.report import GAP, RUN_END, Line, Report, ltr, title
from core.errors import Fault, InputError
from core.problem import Decomposition, Keep, Problem, Want
from core.question import Decision, Mode, Question, Request
from core.reading.second.acts import Why
from core.retention import with_a_count
from core.variance import Solution, solve


class Poll(NamedTuple):
    question: str
    options: list[str]
    correct: int
    explanation: str


@dataclass(frozen=True)
class Reply:
    report: Report
    buttons: Sequence[Sequence[Button]] = ()  # each row from the right
    solution: Solution | None = None  # None where the input was refused or asked about
    payload: Payload | None = None  # brings this reply back
    readings: Sequence[Payload] = ()  # the ways to read the question
    awaits: Mode | None = None  # what the next message should hold
    prompts: bool = False  # it only asks for that
    view: View = View.ANSWER  # a chart or a PDF is for the front end to draw
    poll: Poll | None = None  # what the report says, for where a quiz can be sent
    before: Payload | None = None  # undoes the correction that it made
    about: Payload | None = None  # the question that it is about, even if it brings back no answer

    def offering(self, label: str, payload: Payload) -> Reply:
        return replace(self, buttons=[*self.buttons, [Button(label, payload)]])


def first_reply(question: Question, pointer: Pointer | None = None, owner: str = NOBODY) -> Reply:
    """The answer; or a question back, where there are several readings or a doubt about the only one."""
    problems, request = question.readings, question.request
    payloads = [payload_for(problem, pointer, owner) for problem in problems]
    again = Payload(replace(pointer, mark=""), view=View.QUESTION, owner=owner) if pointer else None
    if question.sums:
        goal = request.goal or next(iter(request.goals), None)
        return Reply(exercise.from_sums(question.sums, goal) or refusal(InputError(Fault.INCOMPLETE)), payload=again)
    if question.decision is Decision.ANSWER:
        reply = reply_to(problems[0], payloads[0], request)
        for other in question.lookalikes:
            reply = _with_lookalike(reply, other, payload_for(other, pointer, owner))
        return reply
    payloads = [each if each.fits else replace(each, goal=None) for each in payloads]
    if question.doubt or not problems:
        report = refusal(question.doubt or InputError(Fault.EMPTY))
        if question.doubt and question.doubt.fault in (Fault.PICTURE_UNPROVED, Fault.LEFT_OVER):
            report += readings.as_read(problems[0])
        labels = [offer_label(problem, question.doubt) for problem in problems]
    else:
        report = [*readings.which(problems), *details.unread(request)]
        labels = [ordinal(n, feminine=True) for n in range(1, len(problems) + 1)]
    row = list(map(Button, labels, payloads, strict=True))
    return Reply(report, [row] if row else [], payload=again, readings=payloads)


def _with_lookalike(reply: Reply, other: Problem, payload: Payload) -> Reply:
    """One more line and a button, where reading the values so would change the answer."""
    try:
        ours, theirs = reply.solution.answer if reply.solution else None, solve(other).answer
    except InputError:
        return reply
    if ours is None or theirs is None or abs(ours - theirs) < Fraction(1, 20) or not payload.fits:
        return reply
    line, label = readings.lookalike(other, theirs)
    return replace(reply, report=[*reply.report, line], readings=[*reply.readings, payload]).offering(label, payload)


def reply_to(problem: Problem, payload: Payload, request: Request | None = None) -> Reply:
    """The view that `payload` names, for its goal. The chart and the PDF are drawn from the reply's solution."""
    request = request or Request()
    try:
        solution = solve(replace(problem, goal=payload.goal))
    except InputError as error:
        if not any(problem.values):
            return Reply(refusal(error), payload=replace(payload, goal=None))
        buttons = choices(solve(replace(problem, goal=None)), payload)
        return Reply(refusal(error), buttons, payload=replace(payload, goal=None, view=View.ANSWER))
    if not payload.fits:
        payload = replace(payload, goal=Keep(solution.k) if solution.k else None)
    if payload.view is View.WORD and not problem.fields:  # only a file's report has one
        payload = replace(payload, view=View.PDF)
    if aside := _aside(solution, payload.view):
        return Reply(aside, solution=solution, view=payload.view)
    if request.unknown_columns and problem.fields and isinstance(payload.question, Pointer):
        payload = replace(payload, goal=payload.goal or next(iter(request.goals), None))
        return Reply(details.which_columns(problem, request), switches(problem, payload), payload=payload)
    switching, payload = payload.view is View.COLUMNS, replace(payload, view=View.ANSWER)
    report = _answer(solution, request)
    buttons = further(solution, payload) if solution.problem.goal else choices(solution, payload, request.goals)
    if switching and isinstance(payload.question, Pointer):
        report, buttons = [*report, *guide.SWITCHING], switches(problem, payload)
    return Reply(
        report, buttons, solution, payload, [payload, *(each.payload for each in other_matrix(problem, payload))]
    )


def _answer(solution: Solution, request: Request) -> Report:
    goal, has_vectors = solution.problem.goal, isinstance(solution.problem.origin, Decomposition)
    has_other_parts = sum(part.asks is not Want.VECTORS for part in request.parts) > 1
    if request.vectors and has_vectors and not has_other_parts and (goal or not (request.unread or request.goals)):
        verdict = marked_answer(solution, request.claim)[:2] if goal and request.claim is not None else []
        return [*([*(verdict or steps.summary(solution)), GAP] if goal else []), *vectors.vectors(solution)]
    if not goal:
        return [*details.overview(solution, request), *vectors.NEEDS_MATRIX * (request.vectors and not has_vectors)]
    report = exercise.answer(solution) if request.claim is None else marked_answer(solution, request.claim)
    return [*report, *details.unread(request), *vectors.NEEDS_MATRIX * (request.vectors and not has_vectors)]


def _of_a_file(solution: Solution, view: View) -> Report:
    """What only observations can give."""
    from bot.view.structure import in_words  # it loads NumPy

    assert solution.problem.sample
    if view is View.ADEQUACY:
        return [title("ملاءمة البيانات للتحليل"), Line(thesis.adequacy(solution.problem.sample).removeprefix("و"))]
    solution = with_a_count(solution)
    return in_words(solution) if view is View.LOADINGS else thesis.paragraph(solution, solution.k or 1)


def _aside(solution: Solution, view: View) -> Report:
    match view:
        case View.PARAGRAPH | View.LOADINGS | View.ADEQUACY if solution.problem.fields:
            return _of_a_file(solution, view)
        case View.TABLE:
            return details.table(solution, details.CHAT_ROWS)
        case View.ADVICE:
            return details.advice(solution)
        case View.PARAGRAPH if solution.k:
            return thesis.paragraph(solution, solution.k)
        case View.VECTORS:
            return (
                vectors.vectors(solution)
                if isinstance(solution.problem.origin, Decomposition)
                else vectors.NEEDS_MATRIX
            )
        case View.FORMULA:
            return reasons.the_formula(solution)
        case View.REASONS if solution.problem.goal:
            return reasons.reasons(solution, Why())
        case View.CHART | View.PDF | View.WORD:
            return steps.summary(solution)[:2] if solution.problem.goal else [title("التباين المفسَّر لكل مكوّن")]
    return []


def one_line(reply: Reply) -> str:
    """The gist, for a message that answers many people or for an inline result's title."""
    if (solution := reply.solution) and solution.answer is not None:
        return f"النسبة {ltr(percent(solution.answer))} {to(steps.subject(solution))}"
    opening = reply.report[0]
    assert isinstance(opening, Line)
    text = opening.lead or opening.text
    return text if text.endswith(f"%{RUN_END}") else text.partition(":")[0]
