"""What a message or a file was read as: its numbers, and what its words ask of them."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from enum import Enum, StrEnum, auto
from fractions import Fraction
from typing import NamedTuple

from core.errors import InputError
from core.problem import Goal, Note, Option, Part, Problem


class Mode(StrEnum):
    """What the sender says the numbers are. Each is also a command."""

    ANY = "pca"
    MATRIX = "matrix"
    DATA = "data"


class Term(Enum):
    """What the bot can explain. Where a question has several, the earliest here is meant."""

    KMO = auto()
    BARTLETT = auto()
    ROTATION = auto()
    KAISER = auto()
    LOADING = auto()
    MATRICES = auto()
    TOTAL = auto()
    CUMULATIVE = auto()
    EIGENVECTOR = auto()
    EIGENVALUE = auto()
    EXPLAINED = auto()
    COMPONENT = auto()


@dataclass(frozen=True)
class Request:
    parts: tuple[Part, ...] = ()  # all of these are asked for
    rivals: tuple[Goal, ...] = ()  # one of these is
    options: tuple[Option, ...] = ()
    unread: tuple[str, ...] = ()  # words that may change the question
    unknown_columns: bool = False  # those words choose a file's columns
    correlation: bool | None = None  # the kind of matrix, where the words name one
    population: bool | None = None  # whether to divide by n, where the words say
    vectors: bool = False
    claim: Fraction | None = None  # the student's own percentage, to be checked
    notes: frozenset[Note] = frozenset()

    @property
    def goal(self) -> Goal | None:
        """The first, where there is no doubt about it."""
        return self.goals[0] if self.goals and not (self.rivals or self.unread) else None

    @property
    def goals(self) -> tuple[Goal, ...]:
        return self.rivals or tuple(part.goal for part in self.parts if part.goal)

    @property
    def follows_up(self) -> bool:
        """Whether it asks something of values that were given before."""
        return bool(self.goals or self.vectors) or (self.correlation, self.population, self.claim) != (None, None, None)

    def unsure_of_columns(self, words: Sequence[str]) -> Request:
        return (
            replace(self, unread=tuple(dict.fromkeys((*words, *self.unread)))[:3], unknown_columns=True)
            if words
            else self
        )

    def put_to(self, problem: Problem) -> Problem:
        problem = problem.by_matrix(self.correlation).by_divisor(self.population).noting(*self.notes)
        if not (self.goals or self.unread):
            return problem
        is_plain = len(self.parts) == 1 and self.parts[0].asks == self.goal and not self.options
        return replace(problem, goal=self.goal, parts=() if is_plain else self.parts, options=self.options)


def asking_for(goal: Goal, *notes: Note) -> Request:
    return Request((Part("", goal),), notes=frozenset(notes))


class Sums(NamedTuple):
    """All that an exercise may give: what the first so many eigenvalues add up to, and what all of them do."""

    leading: tuple[tuple[int, Fraction], ...]
    total: Fraction


class Decision(StrEnum):
    ANSWER = auto()
    CONFIRM = auto()
    CHOOSE = auto()
    REFUSE = auto()


@dataclass(frozen=True)
class Question:
    readings: tuple[Problem, ...] = ()  # none where there are no values, and several where the student must choose
    request: Request = Request()
    doubt: InputError | None = None  # why it is refused as it stands; the readings are then only offered
    open_ended: bool = False  # the values run to the very end of the text, and so may go on in another
    left_over: tuple[str, ...] = ()  # numbers that nothing accounts for
    lookalikes: tuple[Problem, ...] = ()  # what else a list in the card's form may be, which is offered but not asked
    sums: Sums | None = None  # in place of readings
    plainly_put: bool = False  # as `values | k`, with nothing to suggest that it is about anything else

    @property
    def gives_values(self) -> bool:
        return bool(self.readings or self.doubt or self.sums)

    @property
    def decision(self) -> Decision:
        if not (self.readings or self.sums):
            return Decision.REFUSE
        return Decision.CONFIRM if self.doubt else Decision.CHOOSE if self.readings[1:] else Decision.ANSWER

    def asking(self, request: Request) -> Question:
        """The same values, for a request that came apart from them: a caption or a follow-up."""
        return replace(self, readings=tuple(map(request.put_to, self.readings)), request=request)
