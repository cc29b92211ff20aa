"""A second message → its act. Numbers that the last reply showed are mentions, and never new values."""

import re
from dataclasses import replace
from fractions import Fraction

from core.problem import BY_HAND, Decomposition, Note, Problem
from core.question import Request, Term
from core.reading.second.acts import LONGEST, Act, Ask, Shown, Unsure, Why, Wished, is_mention
from core.reading.second.amendments import amendment
from core.reading.second.claims import own_answer
from core.reading.second.corrections import COUNT_OF_COMPONENTS
from core.reading.second.gist import Cue, Gist
from core.reading.second.goals import another_loss, bare_goal, so_many_more
from core.reading.second.phrasings import Wish
from core.reading.second.wishes import GOALS, WORTH_OFFERING, ranked, surest, term_in, terms_in, wish_beside_a_goal
from core.reading.text.message import read_caption
from core.reading.text.words import Sense

_MENTION = re.compile(r"(?<![A-Za-z\d.])\d{1,20}(?:[.,]\d{1,20})?(?![A-Za-z\d])")


def act_of(text: str, problem: Problem | None, shown: Shown, overheard: bool = False) -> Act:
    """`shown` gives the last answer's numbers. A message that is `overheard` in a group may be meant for classmates."""
    gist = Gist(text[:LONGEST])
    request = _request(gist, text)
    if problem and (act := _by_its_numbers(gist, problem, shown)):
        return act
    if request.goal and not gist.words:
        return Ask(request)
    ranking = _possible(ranked(text), gist, problem)
    if (term := term_in(gist, ranking)) and not (problem and term is Term.TOTAL and Cue.WHY in gist.cues):
        return term
    if problem and _is_about_the_structure(gist, problem, ranking):
        return Wished(Wish.LOADINGS, replace(request, unread=(), rivals=(), vectors=False))
    if problem and not (request.goals or request.vectors) and surest(ranking, overheard=False) in (None, Wish.SHARE):
        request = bare_goal(gist, problem) or request
    if _is_chatter_with_a_percentage(gist) or _denies_a_value(gist):
        request = Request()
    asks = replace(request, vectors=False).follows_up
    ranking = [(wish, score) for wish, score in ranking if asks or wish is not Wish.SHARE]
    wish = wish_beside_a_goal(gist, request, ranking) if asks else surest(ranking, overheard)
    turns_the_matrix = problem and problem.twin and (request.correlation, request.population) != (None, None)
    if asks and (not wish or (turns_the_matrix and wish in (Wish.HELP_MATRIX, Wish.HELP_FILE, Wish.OTHER))):
        return Ask(request)
    has_other_numbers = not asks and len(_numbers_in(gist)) > 1 and not _are_mentions(gist, shown)
    if request.vectors or (wish and not (has_other_numbers and wish in (*GOALS, Wish.PARAGRAPH))):
        return Wished(
            wish or Wish.VECTORS, replace(request, unread=(), rivals=(), parts=request.parts if request.goal else ())
        )
    if any(each.denominator > 1 for each in _numbers_in(gist)) and _are_mentions(gist, shown) and not overheard:
        return Why(tuple(_numbers_in(gist)))
    nearest = tuple(wish for wish, score in ranking if score >= WORTH_OFFERING)
    return Unsure(nearest, next((int(each.value) for each in gist.numbers if each.value.denominator == 1), 0))


def _by_its_numbers(gist: Gist, problem: Problem, shown: Shown) -> Act | None:
    if Cue.WHY in gist.cues and _is_of_a_vector(gist, problem):
        return Wished(Wish.VECTORS, Request())
    if act := _why(gist, shown) or own_answer(gist, problem, shown) or amendment(gist, problem):
        return act
    request = another_loss(gist, problem) or so_many_more(gist, problem)
    return Ask(request) if request else None


def _possible(ranking: list[tuple[Wish, float]], gist: Gist, problem: Problem | None) -> list[tuple[Wish, float]]:
    """Without the wishes that make no sense here. Whoever gave a matrix is shown its eigenvalues."""
    senseless = {Wish.ROWS: not (problem and problem.fields), Wish.EVERY: gist.message.has("DOUBT")}
    has_a_matrix = problem and isinstance(problem.origin, Decomposition)
    meant = {Wish.HELP_SOURCE: Wish.TABLE} if has_a_matrix else {}
    return [(meant.get(wish, wish), score) for wish, score in ranking if not senseless.get(wish)]


def _request(gist: Gist, text: str) -> Request:
    """Without what it takes back, as in «3 مكونات مو 2». A total that is no correction belongs to other values."""
    withdrawn = next(gist.message.all("(?<!^) NOT (?: [EDGE] | LETTER DASH)? [COUNT] [NOUN]? [BREAK]* $"), None)
    request = read_caption(gist.without(*withdrawn.span()) if withdrawn else text)
    total = next(gist.message.all("TOTAL [VARIANCE EIGENVALUES SAYS]{0,2} [INTEGER DECIMAL] (?![NOUN])"), None)
    request = replace(request, claim=None) if gist.message.has("VALUES DECIMAL") else request  # «القيمة 2.1 صح»
    return replace(request, unread=(gist.message.quote(*total.span()),)) if total else request


def may_be_meant(text: str) -> bool:
    """Whether words under an answer in a group could be for the bot. Nothing else there is even stored."""
    social = (Wish.GREETING, Wish.THANKS, Wish.OTHER)
    act = act_of(text, None, tuple, overheard=True)
    wanted = act.wish not in social if isinstance(act, Wished) else not isinstance(act, Unsure)
    return wanted or bool(Gist(text[:LONGEST]).cues & {Cue.FIX, Cue.REMOVE, Cue.STEP})


def _why(gist: Gist, shown: Shown) -> Why | None:
    step = next(gist.message.all("PLACE ([INTEGER ORDINAL EDGE]) | ([ORDINAL EDGE]) PLACE"), None)
    if step and Cue.STEP in gist.cues:
        return Why(step=gist.message.tokens[step.start(step.lastindex or 0)].value)
    numbers = _numbers_in(gist)
    divides, denies = gist.message.has("DIVIDE (?! . LETTER)"), any(each.denied for each in gist.numbers)
    whole = all(each.denominator == 1 for each in numbers)
    counts = whole and gist.message.has(f"{COUNT_OF_COMPONENTS} | [AT_LEAST MORE_THAN]")
    counts = counts or (denies and Cue.FIX in gist.cues)
    if Cue.WHY in gist.cues and (numbers or divides) and not counts and _are_mentions(gist, shown):
        return Why(tuple(numbers), divides=divides)
    return None


def _numbers_in(gist: Gist) -> list[Fraction]:
    """Even the 7 of 7λ."""
    in_digits = [Fraction(each.replace(",", ".")) for each in _MENTION.findall(gist.message.text)]
    return in_digits or [each.value for each in gist.numbers]


def _are_mentions(gist: Gist, shown: Shown) -> bool:
    known = shown()
    return all(any(is_mention(number, each) for each in known) for number in _numbers_in(gist))


def _is_of_a_vector(gist: Gist, problem: Problem) -> bool:
    """«من وين جت 0.894؟»"""
    rows = problem.origin.vectors if isinstance(problem.origin, Decomposition) else ()
    entries = [Fraction(abs(entry)) for row in rows[:BY_HAND] for entry in row]
    fine = [each for each in _numbers_in(gist) if each.denominator > 10]
    return bool(fine) and Cue.FIX not in gist.cues and all(any(is_mention(x, y) for y in entries) for x in fine)


def _is_about_the_structure(gist: Gist, problem: Problem, ranking: list[tuple[Wish, float]]) -> bool:
    """A share after rotation is never the one before it. And a file's «التشبعات» are those that its report has."""
    if gist.message.has("ROTATED"):
        return Note.ROTATED not in problem.notes
    says_loadings = Term.LOADING in terms_in(gist) and surest(ranking, overheard=False) is Wish.VECTORS
    return bool(problem.fields) and (says_loadings or surest(ranking, overheard=False) is Wish.LOADINGS)


def _is_chatter_with_a_percentage(gist: Gist) -> bool:
    about = gist.message.has("[NOUN COUNTED VARIANCE SHARE EXPLAIN KEEP AT_LEAST MORE_THAN LOSS REQUEST TO]")
    return gist.message.has("PERCENTAGE") and gist.message.shape.count(Sense.WORD) > 2 and not about


def _denies_a_value(gist: Gist) -> bool:
    """«أصغر قيمة مش من السؤال» does not ask for its share."""
    denies = gist.message.has("(?: [EDGE] VALUES | VALUES [EDGE ORDINAL]) .* NOT")
    return denies and not gist.message.has("[NOUN COUNTED SHARE EXPLAIN REQUEST]")
