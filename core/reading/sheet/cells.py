"""A sheet's cells → columns of floats, however the numbers were spelt. Python sees each distinct text once."""

import re
from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from itertools import zip_longest
from math import inf, isfinite, isnan, nan
from typing import Any

import numpy as np
from numpy.typing import NDArray

from core.decompose import Array
from core.errors import MAX_COLUMNS, Fault, InputError
from core.reading.sheet import lexicon
from core.reading.sheet.kinds import heads_variables
from core.reading.spelling import fold, plain
from core.reading.text.words import entries

Cell = Any  # text, a number, a date or None
Rows = Sequence[Sequence[Cell]]

HEAD = 60  # rows enough to find the heading and the spelling of numbers
NO_TEXT = -1

_LARGEST = 1e300  # beyond it are infinity, and the largest float, which some programs write for "missing"
_ENOUGH = 100  # cells that show the decimal mark
_MISSING = {"", *entries(lexicon.MISSING)}
_ORDINARY = re.compile(r"-?\d+(?:\.\d+)?")
_ORNAMENT = re.compile(r"[ '%$€£¥﷼*]")
_NEGATIVE = re.compile(r"\((.+)\)|(.+)-")  # as accountants write it
_SPELLINGS = {
    ".": re.compile(r"[-+]?(?:[1-9]\d{0,2}(?:,\d{2,3})*,\d{3}|\d*)(?:\.\d*)?(?:[eE][-+]?\d+)?"),
    ",": re.compile(r"[-+]?(?:[1-9]\d{0,2}(?:\.\d{3})+|\d*)(?:,\d*)?(?:[eE][-+]?\d+)?"),
}
_TRIED = 300  # distinct texts; a column with so many and no number among them is names or dates


@dataclass
class Column:
    """A cell is a number, a text or missing."""

    numbers: Array  # NaN where it is no number
    codes: NDArray[np.int32] | None = None  # where each cell's text is in `texts`, or NO_TEXT; None if none has one
    texts: Sequence[str] = ()

    @property
    def is_text(self) -> NDArray[np.bool_]:
        return np.zeros(len(self.numbers), bool) if self.codes is None else self.codes != NO_TEXT

    def text_at(self, row: int) -> str:
        return "" if self.codes is None or self.codes[row] == NO_TEXT else self.texts[self.codes[row]]

    def at(self, rows: NDArray[np.intp] | slice) -> Column:
        codes = None if self.codes is None else self.codes[rows]
        return Column(
            self.numbers[rows], codes if codes is not None and codes.max(initial=-1) >= 0 else None, self.texts
        )

    def decoded(self, number_of: Callable[[int], float]) -> Column:
        """With a number for the texts that `number_of` knows by index. NaN is missing, and infinity still text."""
        if self.codes is None:
            return self
        known = np.array([*map(number_of, range(len(self.texts))), inf])[self.codes]
        decoded = ~np.isinf(known)
        return Column(np.where(decoded, known, self.numbers), np.where(decoded, NO_TEXT, self.codes), self.texts).at(
            slice(None)
        )


@dataclass(frozen=True)
class Sheet:
    head: Rows  # the first rows that are not blank, with any blank ones among them
    columns: Callable[[int, str], list[Column]]  # from a row on, for a decimal mark
    text: Callable[[], str]  # for the message reader; empty where it is too long to be a list or a program's output
    mark: str = "."  # the decimal mark to assume where the cells do not show it
    names: Sequence[str] = ()  # of the columns, where the file keeps them apart from the rows
    aliases: Sequence[str] = ()
    nominal: frozenset[int] = field(default_factory=frozenset)
    weight: int | None = None  # the column that SPSS weights the cases by
    is_turned: bool = False


MAX_TEXT_CELLS = 20_000


def sheet_of(rows: Rows, **about: Any) -> Sheet:
    """From rows that a parser has already made into Python's values."""

    def text() -> str:
        small = len(rows) * max(map(len, rows[:HEAD]), default=0) <= MAX_TEXT_CELLS
        return "\n".join("  ".join(map(text_of, row)) for row in rows if not is_blank(row)) if small else ""

    return Sheet(head_of(rows), lambda start, _: list(map(_column, zip_longest(*rows[start:]))), text, **about)


def turned(sheet: Sheet, mark: str) -> Sheet:
    """Its rows as columns, without the titles above them."""
    columns = sheet.columns(0, mark)
    if len(columns[0].numbers) > MAX_COLUMNS:
        raise InputError(Fault.TOO_MANY_COLUMNS, details=(MAX_COLUMNS,))
    cells = [
        [column.text_at(n) or (None if isnan(x) else x) for n, x in enumerate(column.numbers.tolist())]
        for column in columns
    ]
    rows = [row for row in zip(*cells, strict=True) if not is_blank(row[1:])]
    if rows and heads_variables(rows[0][0]):  # it says nothing of what will now stand under it
        rows[0] = (None, *rows[0][1:])
    return sheet_of(list(zip(*rows, strict=True)), mark=mark, is_turned=True)


def head_of(rows: Iterable[Sequence[Cell]]) -> Rows:
    head, filled = [], 0
    for row in rows:
        head.append(row)
        if (filled := filled + (not is_blank(row))) == HEAD:
            break
    return head


def is_blank(row: Sequence[Cell]) -> bool:
    return all(cell in ("", None) for cell in row)


def _column(cells: Sequence[Cell]) -> Column:
    if set(map(type, cells)) <= {float, int}:
        return Column(np.array(cells, float))
    others = [n for n, cell in enumerate(cells) if type(cell) is not float]
    numbers, codes = list(cells), np.full(len(cells), NO_TEXT, np.int32)
    texts: dict[str, int] = {}
    for n in others:
        if type(cells[n]) is not int:  # a boolean is a word here, as it is in a text file
            numbers[n] = nan
            if text := text_of(cells[n]):
                codes[n] = texts.setdefault(text, len(texts))
    return Column(np.array(numbers, float), codes, list(texts))


def spelt_out(column: Column, mark: str) -> Column:
    """With the numbers that only look like text: `1.234,5`, «٣٫٢», `12%`. A word for "missing" becomes a gap."""
    texts = column.texts
    hopeless = len(texts) > _TRIED and not any(
        isfinite(to_float(text, mark)) for text in texts[:: len(texts) // _TRIED]
    )
    if (is_huge := np.abs(column.numbers) > _LARGEST).any():
        column = Column(np.where(is_huge, nan, column.numbers), column.codes, texts)
    if hopeless:
        return column
    is_a_scale = sum("نطبق" in text for text in texts) > 1  # then «لا تنطبق» is its lowest answer, and no gap
    return column.decoded(lambda n: inf if is_a_scale and "نطبق" in texts[n] else to_float(texts[n], mark))


def decimal_mark(cells: Iterable[Cell]) -> str | None:
    """The mark of the cells that can be read in one way only. None where `1,234` and its like are all there is."""
    votes: Counter[str] = Counter()
    for cell in cells:
        if isinstance(cell, str) and not cell.isdigit() and len(readings := _readings(cell)) == 1:
            votes.update(readings.keys())
            if votes.total() > _ENOUGH:
                break
    return max(votes, key=votes.__getitem__, default=None)


def to_float(cell: Cell, mark: str) -> float:
    """NaN for a missing value, and infinity for anything else that is no number."""
    if type(cell) in (int, float) or (mark == "." and isinstance(cell, str) and _ORDINARY.fullmatch(cell)):
        return float(cell)
    if cell is None or fold(plain(str(cell))).strip(" -.?") in _MISSING:
        return nan
    readings = _readings(cell) if isinstance(cell, str) else {}
    return readings.get(mark, next(iter(readings.values()), inf))


def text_of(cell: Cell) -> str:
    return "" if cell is None else f"{cell:.15g}" if isinstance(cell, float) else " ".join(str(cell).split())


def _readings(text: str) -> dict[str, float]:
    text = _ORNAMENT.sub("", plain(text[:80]).replace("٬", ","))
    if negative := _NEGATIVE.fullmatch(text):
        text = f"-{negative[1] or negative[2]}"
    readings = {}
    for mark, group in (".,", ",."):
        if _SPELLINGS[mark].fullmatch(text):
            with suppress(ValueError):
                readings[mark] = float(text.replace(group, "").replace(mark, "."))
    return readings
