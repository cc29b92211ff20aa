"""A reply as blocks, before any markup. Each renderer owns its escaping and text direction."""

import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

# Unicode's isolates mark the runs of a line that have their own direction.
LTR_START, QUOTE_START, RUN_END = "\u2066", "\u2067", "\u2069"
NO_BREAK = "\u00a0"


@dataclass(frozen=True)
class Line:
    """Arabic prose. `lead` comes first, in bold."""

    text: str = ""
    lead: str = ""


@dataclass(frozen=True)
class Quotient:
    top: str
    bottom: str


@dataclass(frozen=True)
class Formula:
    """An equation on lines of its own. It may break between terms."""

    terms: Sequence[str | Quotient]


@dataclass(frozen=True)
class Matrix:
    rows: Sequence[Sequence[str]]


@dataclass(frozen=True)
class Table:
    headings: Sequence[str]
    rows: Sequence[Sequence[str]]
    marked: str = ""  # the first cell of the row to point at
    latin_headings: bool = False  # all but the first, so a chat can set them over their columns
    prose: int = -1  # the column of names, which may wrap
    salient: Sequence[tuple[int, int]] = ()  # the cells to shade on a page, by row and column


@dataclass(frozen=True)
class Example:
    """Text to copy and send."""

    text: str


Block = Line | Formula | Matrix | Table | Example
Report = list[Block]
GAP = Line()


class Step(NamedTuple):
    action: str
    working: Sequence[Block]
    reason: Sequence[Block] = ()  # shown when the student asks why


def title(text: str) -> Line:
    return Line(lead=text)


def ltr(text: object) -> str:
    """For anything with a sign, a % or a Latin name inside an Arabic sentence."""
    return f"{LTR_START}{text}{RUN_END}"


def quote(text: object, limit: int = 24) -> str:
    """A user's own text: short, on one line, and with no marks that could reorder ours. Any Arabic makes it Arabic."""
    words = " ".join(str(text)[: 4 * limit].split())
    clean = "".join(char for char in words if unicodedata.category(char) not in ("Cc", "Cf", "Cs"))
    clean = clean if len(clean) <= limit else f"{clean[: limit - 1]}…"
    arabic = any(unicodedata.bidirectional(char) in ("AL", "R") for char in clean)
    return f"{QUOTE_START}{clean}{RUN_END}" if arabic else ltr(clean or "…")
