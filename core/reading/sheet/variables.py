"""A sheet's columns → variables: with words coded and missing codes blanked."""

from collections import defaultdict
from dataclasses import dataclass, field
from functools import cached_property
from math import inf, nan

import numpy as np
from numpy.typing import NDArray

from core.decompose import Array
from core.problem import Name
from core.reading.sheet import lexicon
from core.reading.sheet.cells import Column
from core.reading.sheet.kinds import kinds_of
from core.reading.sheet.scales import Level, level_of, own_code, scale_of
from core.reading.text.words import entries
from core.reading.words import words_of

_MAX_ANSWERS = 20  # distinct texts in a column of ratings, with their misspellings
_MISSING_CODES = (-99999, -9999, -999.25, -999, -200, -99, -98, -9, 77, 88, 97, 98, 99, 888, 998, 999, 9999, 99999)
SAMPLED = 5000  # rows enough to tell what kind of numbers a column holds


@dataclass(eq=False)
class Variable:
    position: int  # from 1
    name: Name
    column: Column
    axis: str = ""
    alias: str = ""  # SPSS's short name, or a code in another heading row
    nominal: bool = False  # by SPSS's word, which is only a hint
    scale: tuple[str, ...] = ()  # the words that were coded 1, 2, 3…
    worded: bool = False  # its answers were words, or codes beside words
    unplaced: str = ""  # a word that kept it from being coded
    missing_codes: set[float] = field(default_factory=set)

    @cached_property
    def kinds(self) -> set[str]:
        return kinds_of(self.name) if isinstance(self.name, str) else set()

    @property
    def known(self) -> Array:
        return self.column.numbers[~np.isnan(self.column.numbers)]

    @property
    def missing(self) -> float:
        return np.count_nonzero(np.isnan(self.column.numbers)) / len(self.column.numbers)

    @property
    def counts_up(self) -> bool:
        """By ones, though it may start again in each group."""
        steps = np.diff(self.known)
        return bool(np.count_nonzero(steps == 1) / max(len(steps), 1) > 0.7)

    @cached_property
    def levels(self) -> Array:
        """The distinct values of the first rows."""
        return np.unique(self.known[:SAMPLED])

    def blank(self, code: float) -> None:
        self.column.numbers = np.where(self.column.numbers == code, nan, self.column.numbers)
        self.missing_codes.add(code)
        vars(self).pop("levels", None)


def code_words(variables: list[Variable]) -> None:
    """Columns that share a scale are coded 1, 2, 3… by the order of all the words that they use."""
    sharing: dict[str, list[tuple[Variable, dict[int, Level]]]] = defaultdict(list)
    for variable in variables:
        counts = _text_counts(variable.column)
        if counts and not _take_own_codes(variable, counts) and (levels := _levels(variable, counts)):
            sharing[scale_of(levels.values())].append((variable, levels))
    coded = sum(variable.worded for variable in variables) + sum(len(each) for scale, each in sharing.items() if scale)
    numeric = sum(variable.column.codes is None for variable in variables)
    for scale, members in sharing.items():
        _place_dont_know(members)
        words = {level.place: each.column.texts[n] for each, levels in members[::-1] for n, level in levels.items()}
        places = sorted(words)
        # One or two such columns among measurements are a grade or a class, not items.
        if scale and len(places) > 2 and (coded > 2 or numeric < 2):
            for variable, levels in members:
                _code(variable, {n: places.index(level.place) + 1 for n, level in levels.items()}, 0 in places)
                variable.scale = tuple(words[place] for place in places)


def _place_dont_know(members: list[tuple[Variable, dict[int, Level]]]) -> None:
    """«لا أدري» is the middle of a scale that has no other, if it is given as often as an answer is."""
    places = {level.place for _, levels in members for level in levels.values()}
    counts = [(each, levels, *pair) for each, levels in members for pair in _text_counts(each.column).items()]
    unsure = [(levels, n, count) for each, levels, n, count in counts if _does_not_know(each.column.texts[n])]
    is_common = 10 * sum(count for *_, count in unsure) > sum(count for *_, count in counts)
    if is_common and 0 not in places and min(places) < 0 < max(places):
        for levels, n, _ in unsure:
            levels[n] = Level("", 0)


def _text_counts(column: Column) -> dict[int, int]:
    """How often each text occurs, if they are few enough to be answers."""
    counts = np.bincount(column.codes[column.is_text]) if column.codes is not None else np.zeros(0, int)
    used = np.flatnonzero(counts)
    return dict(zip(used.tolist(), counts[used].tolist(), strict=True)) if len(used) <= _MAX_ANSWERS else {}


def _take_own_codes(variable: Variable, counts: dict[int, int]) -> bool:
    coded = {n: found for n in counts if (found := own_code(variable.column.texts[n]))}
    labels = {words for _, words in coded.values()}
    if not (any(map(level_of, labels)) or len(coded) == len(counts) == len(labels) > 2):
        return False
    _code(variable, {n: code for n, (code, _) in coded.items()}, has_middle=True)
    return True


def _levels(variable: Variable, counts: dict[int, int]) -> dict[int, Level]:
    """Empty unless the column is of a scale's words, but for a stray cell or two."""
    texts = variable.column.texts
    levels = {n: level for n in counts if (level := level_of(texts[n]))}
    others = [n for n in counts if n not in levels and not _does_not_know(texts[n])]
    placed, strays = sum(counts[n] for n in levels), sum(counts[n] for n in others)
    if placed <= strays or len(variable.known) > placed:
        return {}
    if strays > max(1, placed / 50) or len(variable.known):
        variable.unplaced = texts[max(others, key=counts.__getitem__)] if others else f"{variable.known[0]:g}"
        return {}
    return levels


def _does_not_know(text: str) -> bool:
    return " ".join(words_of(text)) in entries(lexicon.DO_NOT_KNOW)


def _code(variable: Variable, codes: dict[int, int], has_middle: bool) -> None:
    """«لا أعرف» beside a middle answer is no answer. Without one, a rare one stays a stray text."""
    texts = variable.column.texts
    variable.column = variable.column.decoded(
        lambda n: codes.get(n, nan if has_middle and _does_not_know(texts[n]) else inf)
    )
    variable.worded = True


def blank_missing_codes(variables: list[Variable]) -> None:
    """99 or −999 far outside one column's range is a code for "missing" wherever else it stands outside."""
    gaps = {variable: _code_gaps(variable) for variable in variables}
    codes = {code for each in gaps.values() for code, (gap, count) in each.items() if gap >= (3 if count > 1 else 10)}
    for variable, each in gaps.items():
        for code in codes.intersection(code for code, (gap, _) in each.items() if gap >= 1):
            variable.blank(code)


def _code_gaps(variable: Variable) -> dict[float, tuple[float, int]]:
    """For each usual code beyond the column's other values: how many of their ranges away, and how often."""
    numbers = variable.column.numbers
    if np.fmin.reduce(numbers) not in _MISSING_CODES and np.fmax.reduce(numbers) not in _MISSING_CODES:
        return {}
    is_code: NDArray[np.bool_] = np.isin(numbers, _MISSING_CODES)
    rest = numbers[~is_code & ~np.isnan(numbers)]
    if len(rest) < 3:
        return {}
    low, high, gaps = float(rest.min()), float(rest.max()), {}
    for code, count in zip(*np.unique(numbers[is_code], return_counts=True), strict=True):
        gap = max(low - code, code - high) / ((high - low) or 1)
        if code < 0 <= low:  # unless it is one small loss among profits
            gap = inf if count > 2 or gap >= 1 else 1
        gaps[float(code)] = (gap, int(count))
    return gaps
