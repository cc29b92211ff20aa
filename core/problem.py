"""What was asked. Every kind of input ends as a `Problem`."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from enum import Enum, auto
from fractions import Fraction
from functools import cached_property
from typing import NamedTuple

from core.exact import add

BY_HAND = 3  # the largest matrix whose working an examiner asks for
LEAST_KMO, SIGNIFICANT = 0.5, 0.05

Values = tuple[Fraction, ...]


@dataclass(frozen=True)
class Keep:
    """How much do the first `k` components explain? `k` is as typed: `solve` checks it."""

    k: Fraction | int


@dataclass(frozen=True)
class Reach:
    """How few components explain at least `percent`, or `strictly` more than it?"""

    percent: Fraction
    strictly: bool = False


@dataclass(frozen=True)
class Above:
    """How much do the components whose values pass `threshold` explain? With none, this is Kaiser's rule."""

    threshold: Fraction | None = None
    inclusive: bool = False


@dataclass(frozen=True)
class Pick:
    """How much do these components explain, or all the `others`? Positions below zero count from the last."""

    positions: tuple[int, ...]
    others: bool = False

    @classmethod
    def after(cls, k: int) -> Pick:
        """What is lost when the first `k` are kept."""
        return cls(tuple(range(1, k + 1)), others=True)

    @property
    def kept(self) -> int:
        """That `k`, if this is such a loss; else 0."""
        return len(self.positions) if self == Pick.after(len(self.positions)) else 0


Goal = Keep | Reach | Above | Pick


class Want(Enum):
    """What a part of an exercise asks for, other than one share."""

    EACH = auto()  # every component's share
    EIGENVALUES = auto()
    VECTORS = auto()
    TOTAL = auto()
    MATRIX = auto()
    CHART = auto()
    COMMENT = auto()
    OTHER = auto()  # it is named, and not answered


class Part(NamedTuple):
    label: str  # its letter or number, where it has one
    asks: Goal | Want
    words: str = ""

    @property
    def goal(self) -> Goal | None:
        """Every component's share begins with the first's."""
        return Keep(1) if self.asks is Want.EACH else None if isinstance(self.asks, Want) else self.asks


class Option(NamedTuple):
    """Of a multiple-choice question."""

    label: str
    number: Fraction
    percent: bool


class Note(Enum):
    """Something that a reader assumed, and that the reply must therefore say."""

    FROM_PICTURE = auto()
    DECIMAL_COMMA = auto()
    THOUSANDS = auto()
    ROUND_OFF = auto()
    LAST_NUMBER_IS_K = auto()
    PROPORTION_IS_TARGET = auto()
    ROTATED = auto()
    ROUNDED_MATRIX = auto()
    VARIABLES_IN_ROWS = auto()
    SERIAL_COLUMN = auto()
    OBSERVATIONS = auto()
    TOTAL_IS_TRACE = auto()
    TOTAL_IS_COUNT = auto()
    SCALED = auto()  # the covariances were made from deviations and correlations


class Role(Enum):
    """What a series of numbers is."""

    EIGENVALUES = auto()
    DEVIATIONS = auto()
    SINGULAR_VALUES = auto()
    SHARES = auto()
    CUMULATIVE = auto()
    # The rest occur only while a paste is being read.
    EIGENVALUES_OR_SHARES = auto()
    MATRIX = auto()
    SQUARED_LOADINGS = auto()
    IGNORED = auto()


ROOTS = (Role.DEVIATIONS, Role.SINGULAR_VALUES)  # these are squared


@dataclass(frozen=True)
class Paste:
    """The series that the values were taken from."""

    role: Role
    label: str
    printed: Values
    checked: bool = False  # it agrees with the proportions printed beside it


class Reason(Enum):
    """Why a column of data was left out."""

    TEXT = auto()
    EMPTY = auto()
    CONSTANT = auto()
    UNPLACED = auto()  # it has a word that is not on its rating scale
    SERIAL = auto()
    COORDINATE = auto()
    WEIGHT = auto()
    PLATFORM = auto()
    SPARSE = auto()
    COMPUTED = auto()
    DEMOGRAPHIC = auto()
    DESIGN = auto()
    NOT_ITEM = auto()
    NOMINAL = auto()
    UNCHOSEN = auto()


UNUSABLE = (Reason.TEXT, Reason.EMPTY, Reason.CONSTANT, Reason.UNPLACED, Reason.WEIGHT)  # whatever is chosen

Name = str | int  # a column's heading, or its position where it has none


class Field(NamedTuple):
    """A column of a file, or one of its rows."""

    position: int  # from 1
    name: Name
    used: bool
    reason: Reason | None  # why it is left out, unless the student says otherwise
    family: str = ""  # its axis, or what its numbered name shares with others
    unplaced: str = ""
    alias: str = ""  # another name that the file gives it
    number: int = 0  # as an item, whichever others are left out. 0 if it is none
    may_be_a_code: bool = False
    is_binary: bool = False
    is_a_key: bool = False  # it tells one row from another
    missing: float = 0  # the share of rows that have no number in it

    @property
    def is_patchy(self) -> bool:
        return self.missing >= 0.1


ALL_ROWS = 0  # among the lines that are switched, all those that the bot left out


def switches_for(rows: Sequence[Field], wanted: set[int]) -> tuple[int, ...]:
    """The lines on which this choice differs from the bot's own."""
    left_out = {each.position for each in rows if each.reason}
    unwanted = {each.position for each in rows} - wanted
    if left_out and left_out <= wanted:
        return (ALL_ROWS, *sorted(unwanted))
    return tuple(sorted(unwanted ^ left_out))


def blocks_of(fields: Iterable[Field]) -> list[list[Field]]:
    """Their families, where there are several."""
    families = defaultdict(list)
    for each in fields:
        families[each.family].append(each)
    blocks = [members for family, members in families.items() if family and len(members) > 2]
    return blocks if blocks[1:] else []


class Adequacy(NamedTuple):
    """Whether variables correlate enough to be worth reducing."""

    kmo: float
    chi_square: float  # Bartlett's
    freedom: int
    p_value: float

    @property
    def is_fit(self) -> bool:
        return self.kmo >= LEAST_KMO and self.p_value < SIGNIFICANT


@dataclass(frozen=True)
class Sample:
    """What was used of a table of observations."""

    rows: int
    columns: tuple[Name, ...]
    fields: tuple[Field, ...] = ()  # every column, where the table is a file's
    incomplete_rows: int = 0
    named_rows: tuple[Field, ...] = ()  # of a file, by their lines and their labels. Of a long one, only its ends
    strays: tuple[tuple[Name, int, str], ...] = ()  # text in a numeric column: the column, the row, the text
    scales: tuple[tuple[str, ...], ...] = ()  # answers in words, as they were coded from 1
    missing_codes: tuple[float, ...] = ()
    questionnaire: bool = False
    adequacy: Adequacy | None = None  # None where the correlation matrix is singular
    observations: tuple[Values, ...] = ()  # where they were typed
    population: bool = False
    weighted: float = 0  # the sum of the rows' weights, where the file has any
    parallel: int | None = None  # what parallel analysis keeps, where it was done with the reading

    @property
    def size(self) -> int:
        """As the tests count it."""
        return round(self.weighted) or self.rows

    @property
    def possible_codes(self) -> list[Field]:
        """Among the columns used, if enough would be left without them."""
        codes = [each for each in self.fields if each.used and each.may_be_a_code]
        return codes if len(self.columns) - len(codes) > 1 else []

    @property
    def other_rows(self) -> list[Field]:
        """Left out as no observations."""
        return [each for each in self.named_rows if each.reason and not each.used]

    @property
    def removed_rows(self) -> list[Field]:
        """By the student."""
        return [each for each in self.named_rows if not (each.reason or each.used)]

    @property
    def patchy(self) -> list[Field]:
        """The columns that cost the most rows, if enough would be left without them."""
        patchy = [each for each in self.fields if each.used and each.is_patchy]
        return patchy if len(self.columns) - len(patchy) > 1 else []

    @property
    def is_as_found(self) -> bool:
        """Whether a file's columns are still those that the bot took by itself."""
        return all(each.used != bool(each.reason) for each in self.fields)

    @property
    def blocks(self) -> list[list[Field]]:
        return blocks_of(each for each in self.fields if each.used)

    @property
    def divisor(self) -> int:
        return self.size - (not self.population)

    @cached_property
    def means(self) -> Values:
        return tuple(add(column) / self.rows for column in zip(*self.observations, strict=True))


@dataclass(frozen=True)
class Decomposition:
    """The matrix whose eigenvalues the values are."""

    correlation: bool
    matrix: tuple[Values, ...] = ()  # empty where it is too large to show
    polynomial: Values = ()  # the characteristic one, highest power first, for an exact 2×2 or 3×3
    derived: bool = False  # computed from data or from another matrix, not typed
    sample: Sample | None = None
    vectors: tuple[tuple[float, ...], ...] = ()  # a row for each variable, and a column for each leading component
    variances: Values = ()  # the diagonal
    names: tuple[Name, ...] = ()  # of the variables, where they have any


@dataclass(frozen=True)
class Problem:
    values: Values  # in the order given
    goal: Goal | None = None
    total: Fraction | None = None  # given apart from the values: theirs may be a partial list
    origin: Paste | Decomposition | None = None  # None for a plain list
    notes: frozenset[Note] = frozenset()
    sheet: int = 0  # which of a workbook's `sheets` it was read from
    sheets: tuple[str, ...] = ()
    recovered: bool = False  # the last value was not given, and is what the total leaves
    twin: Problem | None = None  # the same input by the other kind of matrix
    parts: tuple[Part, ...] = ()  # of an exercise that asks for more than its goal, which is the first of them
    options: tuple[Option, ...] = ()

    @property
    def of_shares(self) -> bool:
        """Whether the values are percentages already."""
        return isinstance(self.origin, Paste) and self.origin.role in (Role.SHARES, Role.CUMULATIVE)

    @property
    def of_singular_values(self) -> bool:
        """Their squares are only proportional to the eigenvalues, so they must not be called eigenvalues."""
        return isinstance(self.origin, Paste) and self.origin.role is Role.SINGULAR_VALUES

    @property
    def of_correlations(self) -> bool:
        return isinstance(self.origin, Decomposition) and self.origin.correlation

    @property
    def printed(self) -> Values:
        """The values as a paste had them, before any squaring."""
        return self.origin.printed if isinstance(self.origin, Paste) else self.values

    @property
    def sample(self) -> Sample | None:
        return self.origin.sample if isinstance(self.origin, Decomposition) else None

    @property
    def fields(self) -> tuple[Field, ...]:
        """Empty unless it is of a file's observations."""
        return self.sample.fields if self.sample else ()

    def noting(self, *notes: Note) -> Problem:
        return replace(self, notes=self.notes.union(notes)) if notes else self

    def by_matrix(self, correlation: bool | None) -> Problem:
        """This problem or its twin, whichever uses that kind of matrix."""
        if not (self.twin and correlation is (not self.of_correlations)):
            return self
        return replace(self, values=self.twin.values, origin=self.twin.origin, twin=replace(self, twin=None))

    def by_divisor(self, population: bool | None) -> Problem:
        """With the covariances of its observations divided by n, or by n − 1. The shares are the same."""
        origin, sample = self.origin, self.sample
        if not (isinstance(origin, Decomposition) and sample and population is (not sample.population)):
            return self
        other = replace(sample, population=not sample.population)
        factor = Fraction(1) if origin.correlation else Fraction(sample.divisor, other.divisor)

        def scaled(values: Values) -> Values:
            return tuple(factor * value for value in values)

        polynomial = tuple(each * factor**power for power, each in enumerate(origin.polynomial))
        origin = replace(
            origin,
            matrix=tuple(map(scaled, origin.matrix)),
            polynomial=polynomial,
            sample=other,
            variances=scaled(origin.variances),
        )
        return replace(
            self, values=scaled(self.values), origin=origin, twin=self.twin and self.twin.by_divisor(population)
        )
