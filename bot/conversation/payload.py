"""What a button carries, so that it works whatever the bot has forgotten.

`a0x7Kq2-3p2_1p8` is view a, reading 0, owner x7Kq, k = 2, and the values 3.2 and 1.8. It keeps to 64 of the
characters that a deep link allows. Buttons stay in chats for good, so this format may only be added to.
"""

import re
from base64 import urlsafe_b64encode
from collections.abc import Iterable
from dataclasses import dataclass
from enum import StrEnum
from fractions import Fraction
from itertools import groupby
from string import ascii_letters, digits
from typing import NamedTuple

from core.correction import Drop, Edit, Edits, Put, Square, Total
from core.errors import MAX_VALUES, Fault, InputError
from core.exact import add, spell, to_decimal
from core.problem import Above, Decomposition, Goal, Keep, Note, Paste, Pick, Problem, Reach, Role
from core.question import Mode
from core.reading.text.words.numbers import number

NOBODY = "0000"
_NO_MARK, _DIGITS = "----", f"{ascii_letters}{digits}-_"
_ROOM, _ROOM_FOR_LITERAL = 64, 51
_PACK, _UNPACK = str.maketrans("./", "pf"), str.maketrans("pf", "./")
_AMOUNT, _RANGES = r"\d{1,9}(?:p\d{1,9})?", r"n?\d{1,4}(?:tn?\d{1,4})?(?:_n?\d{1,4}(?:tn?\d{1,4})?)*"
_GOAL = rf"\d{{1,4}}|{_AMOUNT}[cgab]|a|{_RANGES}[sx]|"
_EDIT = r"(?:(?:\d{1,4}(?:c\d\d?)?v|t)[-\dpef]+|\d{1,4}x|s)"
_PAYLOAD = (
    rf"(?a)(?P<view>[a-z])(?P<reading>\d)(?P<owner>[\w-]{{4}})(?P<goal>{_GOAL})-"
    r"(?:Q(?P<id>\d{1,12})_(?P<digest>[\w-]{8})(?P<mode>pca|matrix|data)"
    rf"(?:(?P<mark>[\w-]{{4}})(?:E(?P<edits>{_EDIT}(?:_{_EDIT})*)E)?"
    rf"(?:(?P<sheet>\d\d?)(?P<in_rows>T)?(?:L(?P<lines>{_RANGES})L)?(?:r(?P<ranges>{_RANGES})|b(?P<bits>[\w-]+))?)?)?"
    r"|(?P<literal>[-\d_pefLRSTDM]+))"
)


class View(StrEnum):
    ANSWER = "a"  # in place, for its owner
    STEPS = "s"  # the answer, always as a new message
    QUESTION = "q"  # the first reply to a message that was refused or asked about
    TABLE = "t"
    CHART = "c"
    ADVICE = "k"
    PARAGRAPH = "p"
    PDF = "d"
    WORD = "x"
    LOADINGS = "l"
    ADEQUACY = "m"
    VECTORS = "v"
    FORMULA = "f"
    REASONS = "w"
    HELP = "h"
    QUIZ = "z"  # the next question
    COLUMNS = "o"  # the answer in place, over the buttons that switch a file's columns


@dataclass(frozen=True)
class Pointer:
    """To the message that holds a question too long for a button."""

    message_id: int
    digest: str  # of its content, to notice an edit
    mode: Mode
    mark: str = ""  # of the reading meant, so that no other can take its place. Without one, `Payload.reading` counts
    sheet: int | None = None  # of a file, where the student chose it or its columns
    columns: tuple[int, ...] = ()
    edits: Edits = ()  # the student's corrections, in order
    in_rows: bool = False  # the sheet has a row for each variable
    switched: tuple[int, ...] = ()  # its lines that the student put in or took out


@dataclass(frozen=True)
class Payload:
    question: str | Pointer  # a literal, or where the question is
    goal: Goal | None = None
    reading: int = 0  # 1 for a literal matrix's twin
    view: View = View.ANSWER
    owner: str = NOBODY  # a digest of the asker's id

    def showing(self, view: View, goal: Goal | None) -> Payload:
        """Three times as fast as `replace`, for the seven buttons of every answer."""
        return Payload(self.question, goal, self.reading, view, self.owner)

    def encode(self) -> str:
        question = self.question
        if isinstance(question, Pointer):
            question = f"Q{question.message_id}_{question.digest}{question.mode}{_choice_text(question)}"
        return f"{self.view}{self.reading}{self.owner}{_goal_text(self.goal)}-{question}"

    @property
    def fits(self) -> bool:
        return len(self.encode()) <= _ROOM and bool(re.fullmatch(_GOAL, _goal_text(self.goal)))


class Button(NamedTuple):
    label: str
    payload: Payload


def decode(data: str) -> Payload | None:
    """None for anything that `encode` could not have written: button data can be forged."""
    found = re.fullmatch(_PAYLOAD, data) if len(data) <= _ROOM else None
    if not found or found["view"] not in tuple(View):
        return None
    try:
        question = found["literal"] or _pointer(found)
    except InputError:  # a correction's number
        return None
    return Payload(question, _goal(found["goal"]), int(found["reading"]), View(found["view"]), found["owner"])


def digest(content: object, length: int) -> str:
    from hashlib import blake2b  # the terminal's plain answer does without it

    return urlsafe_b64encode(blake2b(str(content).encode(errors="replace")).digest())[:length].decode()


def mark_of(problem: Problem) -> str:
    """Tells one reading of a message from another, but not from itself as another machine rounds it."""
    values = [problem.total or add(problem.values), *problem.values[:8]]
    population = bool(problem.sample and problem.sample.population)
    return digest(
        [len(problem.values), problem.of_correlations, population, *(str(to_decimal(value, 5)) for value in values)], 4
    )


def literal(problem: Problem) -> str | None:
    """The problem itself, if a button has room for it unrounded.

    `3p2_1p8` is a list, `5_3T10` has a total, `5_3M10` lacks one value, `D3_1` is deviations and `L4_2S2_3R` a matrix.
    """
    origin = problem.origin
    explained = problem.notes & {Note.TOTAL_IS_COUNT, Note.TOTAL_IS_TRACE, Note.ROUNDED_MATRIX}
    if explained or not 1 < len(problem.values) <= _ROOM_FOR_LITERAL // 2 + 1:
        return None
    if origin is None:
        total = f"{'TM'[problem.recovered]}{_spelt([problem.total])}" if problem.total else ""
        text = _spelt(problem.values[: len(problem.values) - problem.recovered]) + total
    elif (
        isinstance(origin, Paste)
        and origin.role is Role.DEVIATIONS
        and not (origin.label or origin.checked or problem.total)
    ):
        text = f"D{_spelt(origin.printed)}"
    elif isinstance(origin, Decomposition) and origin.matrix and not (origin.derived or origin.names):
        text = f"L{'S'.join(map(_spelt, origin.matrix))}R"
    else:
        return None
    past_limit = re.search(r"e-?4\d\d", text)  # 11e400 is spelt 1.1e401
    return None if len(text) > _ROOM_FOR_LITERAL or past_limit else text


def from_literal(text: str) -> Problem:
    """Exactly what `literal` wrote. Nothing is guessed, and anything else is an `InputError`."""
    if text.startswith("L"):
        from core.decompose import from_matrix  # NumPy is loaded on first use

        rows = [_numbers(row) for row in text[1:].removesuffix("R").split("S")]
        if len(rows) < 2 or any(len(row) != len(rows) for row in rows):
            raise InputError(Fault.EMPTY)
        return from_matrix(rows)
    listed, *stated = re.split("[TM]", text.removeprefix("D"))
    values, total = _numbers(listed), _numbers(stated[0])[0] if stated else None
    if min(values) < 0 or (total is not None and total < sum(values) * Fraction(499, 500)):
        raise InputError(Fault.EMPTY)
    if text.startswith("D"):
        return Problem(tuple(value**2 for value in values), origin=Paste(Role.DEVIATIONS, "", values))
    missing = (max(total - sum(values), Fraction(0)),) if total and "M" in text else ()
    return Problem(values + missing, total=total, recovered=bool(missing))


def _spelt(values: Iterable[Fraction]) -> str:
    return "_".join(map(spell, values)).translate(_PACK)


def _numbers(text: str) -> tuple[Fraction, ...]:
    return tuple(map(number, text.translate(_UNPACK).split("_")))


def _choice_text(pointer: Pointer) -> str:
    """The mark, the corrections, the sheet, its lines, and the columns as ranges or as bits, whichever is shorter."""
    edits = f"E{'_'.join(map(_edit_text, pointer.edits))}E" if pointer.edits else ""
    if pointer.sheet is None:
        return (pointer.mark or _NO_MARK * bool(edits)) + edits
    bits = sum(1 << n - 1 for n in pointer.columns)
    packed = "".join(_DIGITS[bits >> shift & 63] for shift in range(0, bits.bit_length(), 6))
    columns = min(f"r{spell_ranges(pointer.columns)}", f"b{packed}", key=len) if bits else ""
    lines = f"L{spell_ranges(pointer.switched)}L" if pointer.switched else ""
    return f"{pointer.mark or _NO_MARK}{edits}{pointer.sheet}{'T' * pointer.in_rows}{lines}{columns}"


def _pointer(found: re.Match[str]) -> Pointer:
    bits = sum(_DIGITS.index(digit) << 6 * n for n, digit in enumerate(found["bits"] or ""))
    columns = (
        read_ranges(found["ranges"]) if found["ranges"] else [n + 1 for n in range(bits.bit_length()) if bits >> n & 1]
    )
    mark, sheet = (found["mark"] or "").replace(_NO_MARK, ""), int(found["sheet"]) if found["sheet"] else None
    edits, columns = (
        tuple(map(_edit, found["edits"].split("_"))) if found["edits"] else (),
        [n for n in columns if n > 0],
    )
    where = int(found["id"]), found["digest"], Mode(found["mode"])
    switched = read_ranges(found["lines"]) if found["lines"] else ()
    return Pointer(*where, mark, sheet, tuple(columns), edits, bool(found["in_rows"]), switched)


def _edit_text(edit: Edit) -> str:
    """`1v5p5` puts 5.5 in the second row and `0c1v3` puts 3 in a second column, `2x` drops a row, `t8` is a total."""
    match edit:
        case Put(row, column, value):
            return f"{row}{f'c{column}' if column else ''}v{_spelt([value])}"
        case Drop(row):
            return f"{row}x"
        case Total(value):
            return f"t{_spelt([value])}"
    return "s"


def _edit(text: str) -> Edit:
    place, _, value = text.partition("v")
    if value:
        row, _, column = place.partition("c")
        return Put(int(row), int(column or 0), _numbers(value)[0])
    return Drop(int(text[:-1])) if text.endswith("x") else Square() if text == "s" else Total(_numbers(text[1:])[0])


def _goal_text(goal: Goal | None) -> str:
    match goal:
        case Keep(k):
            return str(k)
        case Reach(percent, strictly):
            return _spelt([percent]) + "cg"[strictly]
        case Above(threshold, inclusive):
            return ("" if threshold is None else _spelt([threshold])) + "ab"[inclusive]
        case Pick(positions, others):
            return spell_ranges(positions) + "sx"[others]
    return ""


def _goal(text: str) -> Goal | None:
    body, kind = text[:-1], text[-1:]
    if kind.isdigit() or not kind:
        return Keep(int(text)) if text else None
    if kind in "sx":
        return Pick(read_ranges(body) or (0,), kind == "x")
    amount = _numbers(body)[0] if body else None
    return Above(amount, kind == "b") if amount is None or kind in "ab" else Reach(amount, kind == "g")


def spell_ranges(positions: Iterable[int]) -> str:
    """1, 2, 3, 7 and −1 are `1t3_7_n1`."""
    runs = ([n for _, n in run] for _, run in groupby(enumerate(positions), lambda pair: pair[1] - pair[0]))
    return "_".join(f"{run[0]}t{run[-1]}" if run[1:] else str(run[0]) for run in runs).replace("-", "n")


def read_ranges(text: str) -> tuple[int, ...]:
    ends = ([int(end) for end in run.split("t")] for run in text.replace("n", "-").split("_"))
    return tuple(n for run in ends for n in range(run[0], run[-1] + 1))[: MAX_VALUES + 1]
