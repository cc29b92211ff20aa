"""Which rows are no observations: totals and subtotals, statistics, full marks, limits; or variables, all of them."""

import re
from functools import cache
from itertools import takewhile

import numpy as np
from numpy.typing import NDArray

from core.decompose import Array, Mask
from core.errors import MAX_COLUMNS
from core.problem import ALL_ROWS, Field, Reason
from core.reading.sheet import lexicon
from core.reading.sheet.cells import text_of
from core.reading.sheet.kinds import heads_variables
from core.reading.sheet.variables import Variable
from core.reading.words import listed, look_up, words_of

_WHOLE = 1000  # rows; of more, only the ends are looked at
_MARGIN = 8  # rows that may stand above the data, or below them
_LABELS, _FIGURES = 3, 24  # columns that are looked at
_LONGEST = 60  # letters of a label
_MOST = 0.4  # of the rows. If more are called «معدل…», that is what the sheet is about
_FEWEST = 5  # observations, among which a row can stand out
_SURE = 5  # digits that must agree before a row with no such name is a total


def rows_of(variables: list[Variable], lines: NDArray[np.intp], switched: tuple[int, ...]) -> tuple[Field, ...]:
    """Those that can be named, by their lines in the file and their labels. `switched` are as `switches_for` gives."""
    count = len(lines)
    rows = np.arange(count) if count <= _WHOLE else np.r_[: 5 * _MARGIN, count - 5 * _MARGIN : count]
    shown = [Variable(each.position, each.name, each.column.at(rows)) for each in variables]
    sure, likely = _not_observed(shown)
    sure[-1] |= count > 3 and _ends_with_its_sums(variables)
    found, first = [], shown[:_LABELS]
    with_labels, numbering = [*filter(_holds_labels, first)], next(filter(_numbers_the_rows, first), None)
    for n, line in enumerate(lines[rows].tolist()):
        reason = Reason.COMPUTED if sure[n] else Reason.NOT_ITEM if likely[n] else None
        texts = (each.column.text_at(n) for each in (with_labels + first if reason else with_labels))
        label = next(filter(None, texts), "")[:_LONGEST]
        digits = re.search(r"\d{1,9}$", text_of(float(numbering.column.numbers[n])) if numbering else label)
        is_used = (not reason or ALL_ROWS in switched) != (line in switched)
        found.append(Field(line, label or line, is_used, reason, number=int(digits[0]) if digits else 0))
    return tuple(found)


def are_variables(variables: list[Variable]) -> bool:
    """The heading over their names says so, and they differ in size more than the columns do."""
    is_headed = any(heads_variables(each.name) and each.column.is_text.all() for each in variables[:2])
    figures = [each.column.numbers for each in variables if is_headed and len(each.known)]
    if len(figures) < 3 or len(figures[0]) > MAX_COLUMNS:
        return False
    sizes = np.log10(1e-3 + np.abs(np.nan_to_num(figures)))
    return bool(np.median(sizes, axis=0).std() > 2 * np.median(sizes, axis=1).std())


def _not_observed(variables: list[Variable]) -> tuple[Mask, Mask]:
    """Those that surely are not, by a name or a sum; and those at the head or the foot that likely are not."""
    figures = [each.column.numbers for each in variables if 2 * len(each.known) > len(each.column.numbers) > 3]
    if len(figures) < 2:
        return (none := np.zeros(len(variables[0].column.numbers), bool)), none.copy()
    data = np.array(figures[-_FIGURES:]).T
    named, whole, hinted = _by_their_labels(variables)
    sure = named | _totals(data, named)
    keyless, is_numbered = _keyless(variables, sure)
    has_a_label = np.any([each.column.is_text for each in variables[:_LABELS]], axis=0)
    strange = _strange(data, sure | hinted | keyless)
    for row in np.flatnonzero(hinted[1:]):  # S.E. under a mean
        sure[row + 1] |= sure[row]
    likely = sure | whole | ((hinted | keyless) & strange) | (keyless & has_a_label & is_numbered)
    likely[-3:] |= (named | whole)[-3:].cumsum() > 0  # a row or two under a summary are there to be compared with it
    head = sum(takewhile(bool, likely[:_MARGIN]))
    foot = len(data) - sum(takewhile(bool, (likely | hinted | strange)[::-1][:_MARGIN]))
    likely[head:foot], likely[foot:] = False, likely[foot:].cumsum() > 0
    return sure, likely


def _by_their_labels(variables: list[Variable]) -> Mask:
    """For each kind of label in the lexicon, the rows that have one."""
    named, whole, hinted = found = np.zeros((3, len(variables[0].column.numbers)), bool)
    for each in filter(_holds_labels, variables[:_LABELS]):
        for row in np.flatnonzero(each.column.is_text).tolist():
            words = [word for word in words_of(each.column.text_at(row)) if not word.isdigit()]
            kinds = list(look_up(words, _labels()))
            head = kinds[-1:] if "".join(words).isascii() else kinds[:1]  # "North total", «جملة الشمال»
            named[row] |= head == ["summary"]
            whole[row] |= kinds == ["whole"]
            hinted[row] |= any(kinds[:1] + kinds[-1:])
    found[found.mean(axis=1) > _MOST] = False
    return found


def _holds_labels(variable: Variable) -> bool:
    """«متوسط» is also an answer and a category. A label stands among names, or beside the data."""
    is_text, codes = variable.column.is_text, variable.column.codes
    texts = [] if codes is None else codes[is_text].tolist()
    return bool(texts) and (len(texts) <= _MOST * len(is_text) or 2 * len(set(texts)) > len(texts))


def _keyless(variables: list[Variable], summaries: Mask) -> tuple[Mask, bool]:
    """Those without the number or the name that all the others have; and whether it is a number."""
    first = variables[:_LABELS]
    numbers = [np.isnan(each.column.numbers) for each in first if _numbers_the_rows(each)]
    names = [~each.column.is_text for each in first if _holds_labels(each)]
    for n, lacking in enumerate(numbers + names):
        if lacking.mean() <= _MOST and not (lacking & ~summaries)[_MARGIN:-_MARGIN].any():
            return lacking, n < len(numbers)
    return np.zeros_like(summaries), False


def _numbers_the_rows(variable: Variable) -> bool:
    return len(variable.known) > 4 and bool(variable.kinds & {"identifier", "key"} or variable.counts_up)


def _strange(data: Array, suspects: Mask) -> Mask:
    """Most of their figures are at the limits of the observations, or beyond."""
    is_at_the_foot = np.arange(len(data)) >= len(data) - _MARGIN
    body = data[~suspects & ((suspects & is_at_the_foot).cumsum() == 0)]
    if len(body) < _FEWEST:
        return np.zeros_like(suspects)
    low, high = np.fmin.reduce(body), np.fmax.reduce(body)
    outside: Mask = 2 * ((data <= low) | (data >= high)).sum(axis=1) > np.isfinite(data).sum(axis=1)
    return outside


def _totals(data: Array, named: Mask) -> Mask:
    """Rows that add up those above them or those below, group by group and then over the groups."""
    places = sum(~np.all(np.isclose(data, data.round(n), 0, 1e-9, True), axis=0) for n in range(5))
    unit = 0.1 ** np.array(places)
    digits = np.log10(1 + 2.5 * np.nanstd(data, axis=0) / unit) * np.apply_along_axis(_is_alone, 0, data)
    found = named.copy()
    for order in (1, 1, -1, -1):
        rows = np.flatnonzero(~found)[::order]
        while len(hits := np.flatnonzero(_adds_up(data[rows], digits[rows], unit))):
            found[rows[hits[0]]], rows = True, rows[hits[0] + 1 :]
    return found


def _is_alone(column: Array) -> Mask:
    """A value that other rows have too agrees by chance."""
    _, places, counts = np.unique(column, return_inverse=True, return_counts=True)
    alone: Mask = counts[places] == 1
    return alone


def _adds_up(data: Array, digits: Array, unit: Array) -> Mask:
    """Whether most of a row's figures are the sums or the means of all above. Subtotals among those double the sum."""
    is_known, figures = np.isfinite(data), np.nan_to_num(data)
    sums, counts = figures.cumsum(axis=0) - figures, is_known.cumsum(axis=0) - is_known
    gaps = [np.abs(data - sums / divisor) for divisor in (1, 2, np.maximum(counts, 1))]
    agrees = (np.min(gaps, axis=0) < 0.51 * unit) & (counts > 1)
    adds_up: Mask = (2 * agrees.sum(axis=1) >= is_known.sum(axis=1)) & ((agrees * digits).sum(axis=1) >= _SURE)
    return adds_up


def _ends_with_its_sums(variables: list[Variable]) -> bool:
    """However many rows it has, and however few digits."""
    columns = [each.column.numbers for each in variables if not np.isnan(each.column.numbers[-1])]
    return len(columns) > 1 and all(np.isclose(np.nansum(each[:-1]), each[-1], 1e-6, 0) for each in columns)


@cache
def _labels() -> dict[str, str]:
    return listed(lexicon.ROWS)
