"""Which wish a message is nearest to, and whether that is near enough."""

import re
from functools import cache

from core.errors import InputError
from core.problem import Keep, Pick
from core.question import Request, Term
from core.reading.nearness import Nearness
from core.reading.second.gist import Cue, Gist
from core.reading.second.phrasings import PHRASINGS, TERMS, Wish
from core.reading.text.message import parse
from core.reading.text.words import Sense, entries
from core.reading.words import listed, look_up, words_of

_SURE, _SURE_OF_A_FIGURE, _SURE_AMONG_CLASSMATES, WORTH_OFFERING, _CLOSE = 0.34, 0.45, 0.6, 0.15, 0.03
GOALS = (Wish.MORE, Wish.FEWER, Wish.LOST, Wish.EVERY, Wish.UNDO)
_YIELDING = (
    None,
    Wish.SHARE,
    Wish.COLUMNS,
    Wish.ROWS,
    Wish.HELP,
    Wish.GREETING,
    Wish.THANKS,
    Wish.DEFINITION,
    Wish.REASONS,
)
_COURTESIES = (Wish.GREETING, Wish.THANKS)
_NOT_TERMS = (Wish.PARAGRAPH, Wish.FORMULA, Wish.ADVICE, Wish.HELP_SOURCE)


def ranked(text: str) -> list[tuple[Wish, float]]:
    return _nearness().rank(text)


def surest(ranking: list[tuple[Wish, float]], overheard: bool) -> Wish | None:
    """«الخطوات pdf» asks for the file: what to put in it is the lesser wish."""
    drawn = [
        each for each in ranking[1:3] if each[0] in (Wish.CHART, Wish.PDF, Wish.WORD) and each[1] >= _SURE_OF_A_FIGURE
    ]
    ranking = drawn if drawn and ranking[0][0] in (Wish.REASONS, Wish.PARAGRAPH, Wish.OTHER, *_COURTESIES) else ranking
    (wish, score), (_, second), *_ = *ranking, (None, 0), (None, 0)
    least = _SURE_AMONG_CLASSMATES if overheard else _SURE_OF_A_FIGURE if wish in GOALS else _SURE
    return wish if score >= least and (score - second >= _CLOSE or score > _SURE_AMONG_CLASSMATES) else None


def wish_beside_a_goal(gist: Gist, request: Request, ranking: list[tuple[Wish, float]]) -> Wish | None:
    """«ارسم أول 3 مكونات» asks for a chart by the words that its goal leaves. "One more component" is not one."""
    by_one = request.goals in ((Keep(1),), (Pick((-1,), others=True),)) and not gist.message.has("[EDGE ONLY KEEP]")
    if by_one and (wish := surest(ranking, overheard=True)) in (Wish.MORE, Wish.FEWER):
        return wish
    taken = (Sense.GOAL, Sense.COVARIANCE, Sense.CORRELATION, Sense.STANDARDISED, Sense.RAW, Sense.DIVISOR)
    try:
        rest = ranked(" ".join(each.text for each in parse(gist.message.text).tokens if each.sense not in taken))
    except InputError:
        return None
    wish, by_a_rule = surest(rest, overheard=False), gist.message.has("[PERCENTAGE PERCENT KAISER MORE_THAN AT_LEAST]")
    if wish is Wish.TABLE:
        asks_for_one = gist.message.has("[ONLY SHARE EXPLAIN CUMULATIVE CUMULATED] | REQUEST .* PERCENTAGE")
        return None if request.goal and asks_for_one else wish
    if wish is Wish.ADVICE:
        return None if by_a_rule or gist.message.has("[VARIANCE SHARE EXPLAIN ONLY]") else wish
    if wish in (Wish.OTHER, Wish.PARAGRAPH) and (Cue.AIM in gist.cues or gist.message.has("[MORE_THAN AT_LEAST]")):
        return None
    return wish if wish not in (*_YIELDING, *GOALS) and rest[0][1] >= _SURE_OF_A_FIGURE else None


def term_in(gist: Gist, ranking: list[tuple[Wish, float]]) -> Term | None:
    """«يعني ايش قيمة ذاتية؟», but not «وش القانون» or "what is the second component"."""
    nearest = ranking[0][0] if ranking else None
    asks_what = nearest is Wish.DEFINITION and gist.message.has("REQUEST")
    defines = asks_what or (gist.message.has("[MEANING DIFFERENCE]") and nearest not in _NOT_TERMS)
    if not defines or gist.message.has("[NUMBER ORDINAL EDGE EACH COUNTED] | REQUEST (?: KEEP | [NOUN] .* KAISER)"):
        return None
    return min(terms_in(gist), key=lambda term: term.value, default=None)


def terms_in(gist: Gist) -> list[Term]:
    return list(filter(None, look_up(words_of(gist.message.text), _terms())))


def is_about_reversal(text: str) -> bool:
    """«اعكس الفقرة 2 و7» names items, and chooses none."""
    return surest(ranked(text), overheard=False) is Wish.REVERSAL


def is_other_wish(text: str) -> bool:
    """Than a choice of columns, even if some of its words are in their names: «الرسم فقط». "Only" tells nothing."""
    rest = re.sub(r"\b(?:فقط|بس|برك|only|قصدي)\b", "", text)
    return surest(ranked(rest), overheard=True) not in (None, Wish.COLUMNS, *GOALS, *_COURTESIES)


@cache
def _nearness() -> Nearness[Wish]:
    return Nearness({wish: entries(text) for wish, text in PHRASINGS.items()})


@cache
def _terms() -> dict[str, Term]:
    return listed(TERMS)
