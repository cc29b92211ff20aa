"""Where a sheet's data start, below any title, and what its columns are called."""

import re
from collections.abc import Sequence
from functools import cache
from itertools import pairwise
from math import inf, isfinite
from statistics import median_high
from typing import NamedTuple

from core.errors import MAX_COLUMNS
from core.reading.sheet.cells import Cell, Rows, text_of, to_float
from core.reading.sheet.scales import is_answer

_GRID = re.compile(r"(.*?) ?\[(.{4,})\]")  # Google Forms: "axis [item]"


class Heading(NamedTuple):
    start: int  # the first row of data
    names: Sequence[str] = ()
    axes: Sequence[str] = ()  # for each column, the merged heading over it
    aliases: Sequence[str] = ()  # from another row of headings, as a row of codes over the wording


def data_counts(rows: Rows, mark: str) -> list[int]:
    """How many cells of each row are numbers, or answers on a rating scale."""

    @cache
    def is_data(cell: Cell) -> bool:
        value = to_float(cell, mark)
        return isfinite(value) or (value == inf and isinstance(cell, str) and is_answer(cell))

    return [sum(map(is_data, row[: MAX_COLUMNS + 2])) for row in rows]


def find_heading(rows: Rows, counts: list[int], mark: str) -> Heading:
    usual = median_high(count for count in counts if count)
    widths = [sum(cell not in ("", None) for cell in row) for row in rows]
    start = next(i for i, count in enumerate(counts) if 2 * count > usual)
    above = [i for i in range(start) if 2 * widths[i] > widths[start] and 2 * counts[i] < widths[i]]
    named = max(above, key=lambda i: (_may_be_names(rows[i]), widths[i] >= widths[start], i), default=None)
    following = next((row for row, width in zip(rows[start + 1 :], widths[start + 1 :], strict=True) if width), None)
    if (
        named is None
        and following
        and _is_numbered_heading(rows[start], following, mark, merged=start > 0 and widths[start - 1] > 1)
    ):
        named, start = start, start + 1
    if named is None:
        return Heading(start)
    merged = named > 0 and 1 < widths[named - 1] < widths[named]
    names, axes = _names_and_axes(rows[named], rows[named - 1] if merged else [])
    aliases = next(([*map(text_of, rows[i])] for i in above if i != named and widths[i] >= widths[named]), [])
    # R writes no heading over its row names.
    unnamed = [""] * (len(names) == median_high(map(len, rows[start:])) - 1 and any(map(text_of, rows[start][-1:])))
    return Heading(max([named, *above]) + 1, unnamed + names, axes, aliases)


def _may_be_names(row: Sequence[Cell]) -> bool:
    """Not a laboratory's normal ranges, nor the JSON that Qualtrics puts under its two headings."""
    return not re.fullmatch(r"\{.*|[\d.]+ ?[-–] ?[\d.]+", text_of(row[-1]))


def _names_and_axes(row: Sequence[Cell], merged: Sequence[Cell]) -> tuple[list[str], list[str]]:
    """An axis is a merged heading above its items, or what stands before their brackets in a Forms grid."""
    over = [text_of(cell) for cell in merged]
    names = [text_of(cell) or (over[n] if n < len(over) else "") for n, cell in enumerate(row)]
    grids = [_GRID.fullmatch(name) for name in names]
    if any(grids):
        items = [grid[2] if grid else name for grid, name in zip(grids, names, strict=True)]
        return items, [grid[1] if grid else "" for grid in grids]
    return names, [next(filter(None, over[n::-1]), "") for n in range(len(over))]


def _is_numbered_heading(row: Sequence[Cell], following: Sequence[Cell], mark: str, merged: bool) -> bool:
    """Headings can be numbers too: years, or items 1, 2, 3…"""
    first, second = ([to_float(cell, mark) for cell in each] for each in (row, following))
    numbers = [x for x in first if isfinite(x)]
    if not numbers or any(a == inf and isfinite(b) for a, b in zip(first, second, strict=False)):
        return bool(numbers)
    # Under merged headings, the items of each axis may be numbered from 1 again.
    in_sequence = all(b == a + 1 or (merged and b == 1 < a) for a, b in pairwise(numbers))
    fractional = any(isfinite(x) and x % 1 for x in second)
    return (
        in_sequence
        and not numbers[0] % 1
        and (merged or len(numbers) > 5 or numbers[0] > 1900 or (numbers[0] < 2 and fractional))
    )
