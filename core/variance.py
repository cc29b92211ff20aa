"""Problem → Solution: sort, add and divide, exactly."""

from bisect import bisect_left
from dataclasses import dataclass
from fractions import Fraction
from itertools import accumulate

from core.errors import Fault, InputError
from core.exact import as_integers
from core.problem import Keep, Problem, Reach, Values


@dataclass(frozen=True)
class Solution:
    """Components count from 1, and every share is a percentage."""

    problem: Problem
    values: Values  # descending
    total: Fraction
    _sums: tuple[int, ...]  # of the first 0, 1, 2… values, over `_denominator`
    _denominator: int

    @property
    def count(self) -> int:
        return len(self.values)

    @property
    def complete(self) -> bool:
        return self.sum_of(self.count) >= self.total

    @property
    def k(self) -> int | None:
        match self.problem.goal:
            case Keep(k):
                return int(k)
            case Reach(percent):
                return self.needed_for(percent)
        return None

    def sum_of(self, k: int) -> Fraction:
        return Fraction(self._sums[k], self._denominator)

    def share(self, component: int) -> Fraction:
        return 100 * self.values[component - 1] / self.total

    def explained(self, k: int) -> Fraction:
        """Printed shares can add up to a little over 100 through their rounding; the answer cannot."""
        return min(100 * self.sum_of(k) / self.total, Fraction(100))

    def needed_for(self, percent: Fraction | int) -> int | None:
        """The smallest k that explains at least `percent`; None where a partial list stops short of it."""
        k = bisect_left(self._sums, percent * self.total * self._denominator / 100)
        return k if k <= self.count else None


def solve(problem: Problem) -> Solution:
    numerators, denominator = as_integers(problem.values)
    order = sorted(range(len(numerators)), key=numerators.__getitem__, reverse=True)
    sums = tuple(accumulate((numerators[i] for i in order), initial=0))
    if not sums[-1]:
        raise InputError(Fault.ALL_ZERO)
    total = problem.total or Fraction(sums[-1], denominator)
    solution = Solution(problem, tuple(problem.values[i] for i in order), total, sums, denominator)
    match problem.goal:
        case Keep(k) if k.denominator != 1:
            raise InputError(Fault.K_NOT_WHOLE, details=(k, solution.count))
        case Keep(k) if not 1 <= k <= solution.count:
            raise InputError(Fault.K_TOO_SMALL if k < 1 else Fault.K_TOO_LARGE, details=(k, solution.count))
        case Reach(percent) if not 0 < percent <= 100:
            raise InputError(Fault.TARGET_OUT_OF_RANGE, details=(percent,))
        case Reach(percent) if solution.k is None:
            raise InputError(Fault.TARGET_UNREACHED, details=(percent, solution.explained(solution.count)))
    return solution
