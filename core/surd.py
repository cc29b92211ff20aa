"""Numbers of the form a + b√d, in which small exercises' eigenvalues and eigenvectors are exact."""

from dataclasses import dataclass
from fractions import Fraction
from math import isqrt, sqrt

_LARGEST_RADICAND = 10**4


@dataclass(frozen=True)
class Surd:
    """Those that meet in one sum or product have the same `radicand`, or no root."""

    rational: Fraction
    coefficient: Fraction = Fraction(0)
    radicand: int = 1

    def __add__(self, other: Surd) -> Surd:
        return Surd(
            self.rational + other.rational, self.coefficient + other.coefficient, max(self.radicand, other.radicand)
        )

    def __neg__(self) -> Surd:
        return Surd(-self.rational, -self.coefficient, self.radicand)

    def __sub__(self, other: Surd) -> Surd:
        return self + -other

    def __mul__(self, other: Surd) -> Surd:
        radicand = max(self.radicand, other.radicand)
        rational = self.rational * other.rational + self.coefficient * other.coefficient * radicand
        return Surd(rational, self.rational * other.coefficient + self.coefficient * other.rational, radicand)

    def __truediv__(self, other: Surd) -> Surd:
        conjugate = Surd(other.rational, -other.coefficient, other.radicand)
        return self * conjugate * Surd(1 / (other * conjugate).rational)

    def __bool__(self) -> bool:
        return bool(self.rational or self.coefficient)

    def __float__(self) -> float:
        return float(self.rational) + float(self.coefficient) * sqrt(self.radicand)


def root(square: Fraction) -> Surd | None:
    """With its square factors taken out. None where it is too large to be of use to anyone."""
    inside = square.numerator * square.denominator
    if isqrt(inside) ** 2 == inside:
        return Surd(Fraction(isqrt(inside), square.denominator))
    if inside > _LARGEST_RADICAND:
        return None
    outside = next(n for n in range(isqrt(inside), 0, -1) if not inside % n**2)
    return Surd(Fraction(0), Fraction(outside, square.denominator), inside // outside**2)
