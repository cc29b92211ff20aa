"""Is a student's own percentage right? If not, which usual slip gives it? And are their eigenvalues or vector?"""

from collections.abc import Iterator
from dataclasses import replace
from enum import Enum, auto
from fractions import Fraction
from math import hypot, sumprod

from core.components import components
from core.exact import add, last_place
from core.problem import ROOTS, Above, Keep, Option, Paste, Pick, Reach, Values
from core.variance import Solution, solve


class Verdict(Enum):
    RIGHT = auto()
    ROUNDED = auto()  # right, to fewer places than the bot gives
    UNSORTED = auto()
    ALONE = auto()  # one component's share, for the sum of several
    RUNNING = auto()  # the sum up to a component, for its own share
    REMAINDER = auto()
    OTHER_MATRIX = auto()
    UNSQUARED = auto()
    BY_COUNT = auto()  # divided by the number of values
    OTHER_K = auto()
    WRONG = auto()


def judge(solution: Solution, claim: Fraction) -> Verdict:
    """A claim matches a figure that rounds to it, or is cut off at it. Rounded working may move its last digit."""
    place, answer = last_place([claim]), solution.answer or Fraction(0)

    def matches(figure: Fraction) -> bool:
        return -place / 2 <= figure - claim < place or abs(figure - claim) <= Fraction(1, 50)

    if matches(answer):
        return Verdict.RIGHT if abs(answer - claim) <= Fraction(1, 100) else Verdict.ROUNDED
    return next((slip for slip, figure in slips(solution) if matches(figure)), Verdict.WRONG)


def slips(solution: Solution) -> Iterator[tuple[Verdict, Fraction]]:
    """The percentage that each usual slip gives."""
    problem, chosen, answer = solution.problem, solution.chosen, solution.answer or Fraction(0)
    yield Verdict.UNSORTED, 100 * add([problem.values[n - 1] for n in chosen]) / solution.total
    yield from ((Verdict.ALONE, solution.share(n)) for n in chosen)
    if len(chosen) == 1:
        yield Verdict.RUNNING, solution.explained(chosen[0])
    yield Verdict.REMAINDER, 100 - answer
    if problem.twin and chosen:
        yield Verdict.OTHER_MATRIX, solve(replace(problem.twin, goal=Pick(chosen))).answer or answer
    if isinstance(origin := problem.origin, Paste) and origin.role in ROOTS and chosen:
        yield (
            Verdict.UNSQUARED,
            solve(replace(problem, values=origin.printed, total=None, goal=Pick(chosen))).answer or answer,
        )
    yield Verdict.BY_COUNT, 100 * solution.kept / solution.count
    if isinstance(problem.goal, Keep):
        yield from (
            (Verdict.OTHER_K, solution.explained(k))
            for k in (len(chosen) - 1, len(chosen) + 1)
            if 0 < k <= solution.count
        )


def are_eigenvalues(solution: Solution, claimed: Values) -> bool:
    """In any order, and each to the digits that it is given to."""
    left = list(solution.values)
    for claim in claimed:
        nearest = min(left, key=lambda value: abs(value - claim))
        if abs(nearest - claim) > (last_place([claim]) if claim.denominator > 1 else 0) + nearest / 1000:
            return False
        left.remove(nearest)
    return True


def component_along(solution: Solution, claimed: Values) -> int | None:
    """The component whose eigenvector this is, in any sign or scale. A repeated eigenvalue has a plane of them."""
    largest = max(map(abs, claimed))
    if len(claimed) != solution.count or not largest:
        return None
    direction, every = [float(each / largest) for each in claimed], components(solution.problem)
    cosines = [sumprod(direction, each.unit) / hypot(*direction) for each in every]
    slack = max(float(last_place(claimed) / largest) if any(each.denominator > 1 for each in claimed) else 0, 0.002)
    for n, component in enumerate(every):
        alike = [
            cosine
            for cosine, other in zip(cosines, every, strict=True)
            if abs(other.value - component.value) <= component.value / 10**9
        ]
        if 1 - hypot(*alike) ** 2 <= min(slack, 0.05) ** 2:
            return n + 1
    return None


def right_option(solution: Solution) -> Option | None:
    """The nearest that the answer rounds to: as a percentage, a proportion, or the count of components."""
    answer, counts = solution.answer or Fraction(0), isinstance(solution.problem.goal, Reach | Above)

    def error(option: Option) -> Fraction:
        """In units of its last place."""
        if counts and not option.percent and option.number.denominator == 1:
            return abs(option.number - len(solution.chosen))
        figure = answer if option.percent or option.number > 1 else answer / 100
        return abs(figure - option.number) / min(
            last_place([option.number]) or 1, 1 if figure == answer else Fraction(1, 100)
        )

    nearest = min(solution.problem.options, key=error)
    return nearest if error(nearest) < 1 else None
