"""Delimited text → a Sheet. Only the distinct cells that are not plain numbers are kept as text."""

import csv
import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import partial
from io import StringIO
from itertools import filterfalse, islice, repeat, zip_longest
from math import nan
from typing import Any

import chardet
import numpy as np
from numpy.typing import NDArray

from core.decompose import Array
from core.errors import MAX_COLUMNS, Fault, InputError
from core.reading.sheet.cells import HEAD, MAX_TEXT_CELLS, NO_TEXT, Column, Sheet, head_of

# Left to choose among all that it knows, chardet takes «س1,س2» in cp1256 for Thai.
_ENCODINGS = ["ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1256", "cp1252"]
_SEPARATORS = "\t;؛|,، "  # the earlier wins a tie, since a comma may be a decimal mark
_SAMPLE = 400_000  # characters: enough for the first rows of the widest file
_CHUNK = 1 << 18  # characters
_GAPS = frozenset(["", "NA"])
_PLAIN = {mark: re.compile(rf"-?\d+(?:[{mark}]\d+)?(?:[eE][-+]?\d+)?", re.ASCII) for mark in ".,"}


def delimited(data: bytes) -> Sheet:
    encoding = chardet.detect(data, include_encodings=_ENCODINGS)["encoding"]
    if not encoding:
        raise InputError(Fault.FILE_KIND)
    text = data.decode("utf-8" if encoding == "ascii" else encoding, "replace")  # it looks only at the start
    text = text.replace("\r\n", "\n").replace("\r", "\n") if "\r" in text else text
    separator = max(_SEPARATORS, key=partial(_evenness, text[:_SAMPLE]))
    head = head_of(_rows(text[:_SAMPLE], separator))
    width = min(max(map(len, head), default=0), MAX_COLUMNS + 2) + 1  # one more, to show a row that is too long
    short = text if text.count("\n") * width <= MAX_TEXT_CELLS * 2 and len(text) <= _SAMPLE else ""
    mark = "," if separator in ";؛" and "," in text else "."
    return Sheet(head, partial(_columns, text, separator, width), lambda: short, mark=mark)


def _rows(text: str, separator: str) -> Iterator[list[str]]:
    lines = StringIO(text)
    return csv.reader(map(str.strip, lines) if separator == " " else lines, delimiter=separator, skipinitialspace=True)


def _evenness(text: str, separator: str) -> int:
    """How many of the first rows this separator cuts into the same number of cells."""
    try:
        widths = Counter(len(row) for row in islice(_rows(text, separator), HEAD) if len(row) > 1)
    except csv.Error:
        return 0
    return max(widths.values(), default=0)


def _columns(text: str, separator: str, width: int, start: int, mark: str) -> list[Column]:
    """A few rows at a time, so that the cells are never all held as text."""
    columns = [_Gathering(numbers, mark) for numbers in np.empty((width, text.count("\n") + 1))]
    done, usual = 0, 0
    for chunk in _chunks(text):
        cells = None if start else _even_rows(chunk, separator, columns[:usual], mark)
        if cells is None:
            rows = list(_rows(chunk, separator))
            rows, start = rows[start:], max(start - len(rows), 0)
            cells, usual = list(zip_longest(*rows, fillvalue="")), len(rows[-1]) if rows else 0
        count = len(cells[0]) if cells else 0
        for column, own in zip_longest(columns, cells[:width], fillvalue=np.full(count, nan)):
            column.take(own, done)
        done += count
    return [each.column(done) for each in columns]


def _even_rows(chunk: str, separator: str, columns: list[_Gathering], mark: str) -> list[Any] | None:
    """NumPy reads numbers several times as fast, where the rows are as those before them. None where they are not."""
    if not any(each.is_clean for each in columns):
        return None
    lines = chunk if mark == "." else _marks_swapped(chunk)
    for gap in {gap for each in columns if each.is_clean for gap in each.gaps}:
        for before, after in ((separator, separator), (separator, separator), ("\n", separator), (separator, "\n")):
            lines = f"\n{lines}".replace(before + gap + after, f"{before}nan{after}")[1:]
    kinds = np.dtype([(str(n), float if each.is_clean else object) for n, each in enumerate(columns)])
    try:
        table = np.loadtxt(lines.split("\n"), kinds, None, separator, quotechar='"', ndmin=1)
    except ValueError:
        return None
    if len(table) != chunk.count("\n"):  # it skips blank rows, which have numbers too
        return None
    cells = [table[str(n)] if each.is_clean else table[str(n)].tolist() for n, each in enumerate(columns)]
    return [list(map(_marks_swapped, each)) if mark == "," and isinstance(each, list) else each for each in cells]


def _marks_swapped(text: str) -> str:
    return text.replace(",", "\0").replace(".", ",").replace("\0", ".")


@dataclass
class _Gathering:
    """A column, as far as it has been read."""

    numbers: Array
    mark: str
    codes: NDArray[np.int32] | None = None
    texts: dict[str, int] = field(default_factory=lambda: {"": NO_TEXT})
    is_clean: bool = True  # its last rows were all plain numbers, or gaps
    gaps: frozenset[str] = frozenset()

    def take(self, cells: Any, at: int) -> None:
        rows = slice(at, at + len(cells))
        if isinstance(cells, np.ndarray):
            self.numbers[rows] = cells
            return
        # With decimal commas, a point may group thousands: such a cell is a text too, for now.
        texts = list(filterfalse(_PLAIN[self.mark].fullmatch, dict.fromkeys(cells)))
        spelt: Any = list(map(dict.fromkeys(texts, "nan").get, cells, cells, strict=True))
        self.numbers[rows] = "|".join(spelt).replace(",", ".").split("|") if self.mark == "," else spelt
        self.is_clean, self.gaps = _GAPS.issuperset(texts), self.gaps | _GAPS.intersection(texts)
        if any(map(str.strip, texts)):
            codes = {text: self.texts.setdefault(text.strip(), len(self.texts) - 1) for text in texts}
            self.codes = np.full(len(self.numbers), NO_TEXT, np.int32) if self.codes is None else self.codes
            self.codes[rows] = list(map(codes.get, cells, repeat(NO_TEXT)))

    def column(self, rows: int) -> Column:
        return Column(self.numbers[:rows], None if self.codes is None else self.codes[:rows], list(self.texts)[1:])


def _chunks(text: str) -> Iterator[str]:
    """Whole rows: a line break inside quotes ends none. The first is short, since it shows what the rest hold."""
    start = 0
    while start < len(text):
        end = text.find("\n", start + (_CHUNK if start else _CHUNK // 8)) + 1 or len(text)
        quotes = text.count('"', start, end)
        while quotes % 2 and end < min(len(text), start + 2 * _CHUNK):  # or else it is the quote of `5" nail`
            last, end = end, text.find("\n", end) + 1 or len(text)
            quotes += text.count('"', last, end)
        yield text[start:end]
        start = end
