"""Why a question cannot be answered. The view has one wording for each `Fault`."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from enum import Enum, auto
from fractions import Fraction

MAX_DIGITS = 50
MAX_EXPONENT = 400
MAX_VALUES = 2048  # all that one Telegram message can hold
MAX_COLUMNS = 1000
MAX_MEGAPIXELS = 25
MAX_WAITING_PICTURES = 2000
MAX_FILE_MEGABYTES = 20  # the most that Telegram lets a bot download


class Fault(Enum):
    """A comment names what the error's `text` and `details` hold."""

    # Values
    EMPTY = auto()
    NO_VALUES = auto()  # a goal came alone
    UNREADABLE = auto()  # the token; its position, where it has one
    POWER = auto()  # the token
    COMPLEX = auto()  # the token; its position
    NEGATIVE = auto()  # the token; its position
    ALL_ZERO = auto()
    NUMBER_TOO_LARGE = auto()  # the token
    TOO_MANY_VALUES = auto()
    INCOMPLETE = auto()
    NOT_STANDARDISED = auto()  # the sum, the count of values
    TOTAL_TOO_SMALL = auto()  # the stated total, the sum
    IMPOSSIBLE_SHARES = auto()

    LEFT_OVER = auto()  # those numbers
    MAY_BE_CUT = auto()
    JOINED = auto()  # the count of values

    # Goal
    UNREADABLE_GOAL = auto()  # what follows the bar
    K_NOT_WHOLE = auto()  # k, the count of values
    K_TOO_SMALL = auto()  # k, the count of values
    K_TOO_LARGE = auto()  # k, the count of values
    TARGET_OUT_OF_RANGE = auto()  # the target
    TARGET_UNREACHED = auto()  # the target, the percentage reached
    NONE_ABOVE = auto()  # the threshold
    NONE_LEFT = auto()
    NEEDS_EIGENVALUES = auto()
    QUIZ_TOO_LONG = auto()

    # Pasted output
    FACTOR_ANALYSIS = auto()
    NO_EIGENVALUES = auto()
    UNKNOWN_TABLE = auto()

    # Matrices and observations
    SYMBOLS = auto()  # the cell
    RAGGED = auto()  # the row, its length, the expected length
    NOT_SQUARE = auto()  # rows, columns
    ASYMMETRIC = auto()  # row, column, that cell, its mirror
    NEGATIVE_VARIANCE = auto()  # the row, its diagonal cell
    IMPOSSIBLE_CORRELATION = auto()  # row, column, that cell
    INDEFINITE = auto()  # the negative eigenvalue
    FEW_ROWS = auto()  # the column with the most gaps, if gaps are the cause
    FEW_COLUMNS = auto()  # a word that kept columns from being coded, if that is the cause
    TOO_MANY_COLUMNS = auto()

    # Files
    FILE_EMPTY = auto()
    FILE_WITHOUT_NUMBERS = auto()
    FILE_KIND = auto()
    FILE_DAMAGED = auto()
    FILE_LOCKED = auto()
    FILE_TOO_LARGE = auto()
    COLUMNS_SCATTERED = auto()
    FILE_UNREACHABLE = auto()
    FILE_OUT_OF_REACH = auto()  # in a chat that the bot has not joined
    TOO_HEAVY = auto()
    CRASHED = auto()

    # Pictures
    PICTURE_UNPROVED = auto()
    PICTURE_UNREAD = auto()
    PICTURE_CROWDED = auto()
    PICTURE_TOO_LARGE = auto()
    PICTURE_DAMAGED = auto()
    PICTURE_KIND = auto()  # its extension
    PICTURES_BUSY = auto()
    PICTURES_OFF = auto()


@dataclass
class InputError(Exception):
    fault: Fault
    text: str = ""
    details: tuple[int | Fraction, ...] = ()


def successes[T](attempts: Iterable[Callable[[], T]]) -> list[T]:
    """The results of those that raise no `InputError`; or, if all do, the first one's error."""
    results, errors = [], []
    for attempt in attempts:
        try:
            results.append(attempt())
        except InputError as error:
            errors.append(error)
    if not results:
        raise errors[0]
    return results
