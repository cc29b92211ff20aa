"""A correction, with whatever else its message asks: «الأولى 5 مو 4.5، وأريد 90%»."""

import re
from collections.abc import Iterator

from core.correction import Total
from core.problem import Goal, Keep, Pick, Problem, Reach
from core.question import Request, asking_for
from core.reading.second.acts import Amend
from core.reading.second.corrections import COUNT_OF_COMPONENTS, corrections
from core.reading.second.gist import Gist
from core.reading.second.phrasings import Wish
from core.reading.second.wishes import ranked, surest
from core.reading.text.message import read_caption

_MAX_JOINTS = 4
_FRACTION_IN_WORDS = re.compile(r"\b(?:و ?(?:نصف?|ربع|ثلث)|فاصل[ةه]?|and a half)\b")  # «تسعة ونص» is not 9
_JOINT = re.compile(r"[,;.?!] |\n| و| and | et ")


def amendment(gist: Gist, problem: Problem) -> Amend | None:
    if _FRACTION_IN_WORDS.search(gist.message.text):
        return None
    for correcting, request in _ways(gist, problem):
        if options := corrections(correcting, problem):
            names_them_all = request.goal == Keep(len(problem.values)) and not gist.message.has("REQUEST")
            describes = names_them_all and isinstance(options[0][0], Total)
            return Amend(options, Request() if describes else request)  # «هذه أكبر أربع قيم، والمجموع 12»
    return None


def lost_goal(problem: Problem) -> Goal | None:
    match problem.goal:
        case Keep(k) if 0 < k < len(problem.values):
            return Pick.after(int(k))
        case Pick(others=True):
            return problem.goal
    return None


def _ways(gist: Gist, problem: Problem) -> Iterator[tuple[Gist, Request]]:
    """One half may correct and the other ask; or all of it corrects; or one half only comments."""
    message = gist.message
    joints = list(_JOINT.finditer(message.text))[-_MAX_JOINTS:]
    halves = [(Gist(message.text[: at.start()]), Gist(message.text[at.end() :])) for at in joints]
    halves += [pair[::-1] for pair in halves]
    yield from ((one, request) for one, other in halves if (request := _asked(other, problem)))
    count = next(message.all(COUNT_OF_COMPONENTS), None)
    request = read_caption(message.quote(*count.span())) if count else Request()
    yield gist, request
    yield from ((one, request) for one, other in halves if all(each.worded for each in other.numbers))


def _asked(half: Gist, problem: Problem) -> Request | None:
    if half.message.has("DECIMAL"):
        return None
    only_mentions_the_rest = half.message.has("^ [^REQUEST]* LOSS [^QUERY]* $")
    if isinstance(problem.goal, Keep) and not (half.numbers or only_mentions_the_rest):
        k, lost = problem.goal.k, lost_goal(problem)
        wishes: dict[Wish | None, Goal | None] = {Wish.MORE: Keep(k + 1), Wish.FEWER: Keep(k - 1), Wish.LOST: lost}
        if goal := wishes.get(surest(ranked(half.message.text), overheard=True)):
            return asking_for(goal)
    request = read_caption(half.message.text)
    states_a_share = half.message.has("PERCENTAGE") and not isinstance(request.goal, Reach)
    says_what = half.message.has("[NOUN COUNTED PERCENTAGE PERCENT KAY KAISER KEEP]") or half.counts_from_an_edge()
    return request if request.goal and says_what and not states_a_share else None
