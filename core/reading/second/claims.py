"""A student's own percentage, eigenvalues or eigenvector, sent to be checked."""

from dataclasses import replace
from fractions import Fraction

from core.problem import Decomposition, Goal, Keep, Part, Pick, Problem
from core.reading.second.acts import Ask, Check, Shown
from core.reading.second.amendments import lost_goal
from core.reading.second.corrections import COUNT_OF_COMPONENTS
from core.reading.second.gist import Cue, Gist
from core.reading.text.message import read_caption
from core.reading.text.words import Sense


def own_answer(gist: Gist, problem: Problem, shown: Shown) -> Ask | Check | None:
    numbers, message = [each for each in gist.numbers if not each.worded], gist.message
    doubts = Cue.FIX in gist.cues and message.has("QUERY") and not gist.cues & {Cue.VALUE, Cue.ROW}
    of_a_vector = Cue.VECTOR in gist.cues and len(numbers) > 1
    wonders = Cue.WHETHER in gist.cues and message.has("^ (?! .* REQUEST [NOUN]) .* [EXPLAIN LOSS] PERCENTAGE QUERY $")
    claims = Cue.CHECK in gist.cues or doubts or wonders or (of_a_vector and message.has("[OPEN EQUALS QUERY DECIMAL]"))
    if not (numbers and claims) or any(each.denied for each in numbers):
        return None
    if Cue.AIM in Gist(message.text[: message.tokens[numbers[-1].place].start]).cues:
        return None
    count, last = len(problem.values), numbers[-1]
    if isinstance(problem.origin, Decomposition) and not gist.cues & {Cue.ROW, Cue.DIAGONAL}:
        of_roots = Cue.VECTOR not in gist.cues and (message.has("EIGENVALUES") or len(numbers) == count)
        if (of_a_vector or of_roots) and len(numbers) <= count + of_a_vector:
            return Check(tuple(each.value for each in numbers[-count:]), of_a_vector)
    with_sign = message.tokens[last.place].sense is Sense.PERCENTAGE
    a_share = with_sign or last.value < 1 or (10 <= last.value <= 100 and not message.has("TOTAL"))
    if message.has("[EDGE ORDINAL] ONE? [SAYS] DECIMAL") and not message.has("[NOUN SHARE]"):  # a value
        return None
    shows_its_working = message.has("EQUALS") and all(each.value in shown() for each in numbers[:-1])
    with_a_count = len(numbers) == 1 or message.has(COUNT_OF_COMPONENTS) or shows_its_working
    if (
        not (a_share and with_a_count)
        or gist.cues & {Cue.VALUE, Cue.VECTOR}
        or message.has("[AT_LEAST MORE_THAN DOUBT]")
    ):
        return None
    rest = read_caption(gist.without(last.place, last.place + 1))
    claim = last.value * (100 if last.value < 1 and not with_sign else 1)
    alone = [message.tokens[each.start()].value for each in message.all("[ORDINAL EDGE] (?![COUNT])")]
    parts = rest.parts[:1] if len(numbers) == 1 or message.has(COUNT_OF_COMPONENTS) else ()
    parts = parts or tuple(Part("", Keep(1) if n == 1 else Pick((n,))) for n in alone if len(alone) == 1)
    if not parts and (goal := _kept_or_lost(gist, problem, claim)):
        parts = (Part("", goal),)
    return Ask(replace(rest, claim=claim, unread=(), rivals=(), parts=parts))


def _kept_or_lost(gist: Gist, problem: Problem, claim: Fraction) -> Goal | None:
    """What a percentage is said of, if that is not what was last asked."""
    if gist.message.has("LOSS [SAYS FILLER VARIANCE]{0,2} [NUMBER]"):
        return lost_goal(problem)
    goal = problem.goal
    return Keep(goal.kept) if isinstance(goal, Pick) and goal.kept and claim > 50 else None
