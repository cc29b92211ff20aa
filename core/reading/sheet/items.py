"""Which columns are a questionnaire's items."""

import re
from collections import Counter
from itertools import groupby, pairwise, product
from statistics import mode

import numpy as np

from core.reading.sheet.variables import SAMPLED, Variable
from core.reading.spelling import plain

_LEAST = 3  # items; or one more where neither their names nor their words show them to be items
_MAX_POINTS = 11
_STATEMENT = 4  # words


def find_items(variables: list[Variable]) -> list[Variable]:
    """Stretches of columns on a rating scale, without the coded demographics at their ends."""
    _blank_slips(variables)
    rated = [each for each in variables if _is_rating(each)]
    sure = [each.position for each in rated if not each.kinds & {"demographic", "design"}]
    inside = {each for each in rated if sure and sure[0] <= each.position <= sure[-1]}
    marked = _marked(rated)
    stretches = [_trimmed(list(run), marked) for is_item, run in groupby(variables, inside.__contains__) if is_item]
    blocks = [run for run in stretches if _is_a_block(run, marked)]
    if 3 * len(marked) >= 2 * sum(map(len, blocks)):
        blocks = [run for run in blocks if marked.intersection(run)] or blocks
    items = [each for run in blocks for each in run]
    stems = {stem for each in items if (stem := stem_of(each))}
    members = set(items)
    items = [
        each
        for each in variables
        if each in members
        or (stem_of(each) in stems and each.levels[-1] - each.levels[0] < _MAX_POINTS and not (each.levels % 1).any())
    ]
    _blank_codes_off_the_scale(items)
    return items


def separate_scales(items: list[Variable]) -> list[list[Variable]]:
    """Blocks of items whose scales differ in length, where there are several."""
    runs = [list(run) for _, run in groupby(items, lambda each: int(np.digitize(each.levels[-1], [6, 8])))]
    blocks = [run for run in runs if len(run) > _LEAST]
    tops = {int(np.digitize(max(each.levels[-1] for each in run), [6, 8])) for run in blocks}
    one_family = len({stem_of(each) for each in items}) == 1 and stem_of(items[0]) and len(runs) > len(blocks)
    return blocks if len(tops) > 1 and not one_family and 5 * sum(map(len, blocks)) >= 4 * len(items) else []


def stem_of(variable: Variable) -> str:
    """What a numbered name shares with its fellows: the q of q7, «الفقرة» of «الفقرة 3». Empty if it has no number."""
    name = re.sub(r" /[\d.]+$", "", str(variable.name).strip())  # Moodle adds the full mark
    found = re.fullmatch(r"(\D{0,40}?)[ _.(-]*\d+(?:[._a-z]+\d+)?[a-zR]?\)?|(\D{0,4})\d+[-.):] ?\D.*", name)
    return f"{found[1] or found[2] or ''}#".lower() if found else ""


def item_numbers(items: list[Variable]) -> dict[Variable, int]:
    """Those in their names, where most have one and they rise: 1, 2, 3, 5. Otherwise their places."""
    for source, place in product(("name", "alias"), (0, -1)):
        digits = ((each, re.findall(r"\d{1,4}", plain(str(getattr(each, source))))) for each in items)
        own = {each: int(found[place]) for each, found in digits if found and isinstance(each.name, str)}
        if 3 * len(own) >= 2 * len(items) and all(0 < a < b for a, b in pairwise(own.values())):
            return own
    return {each: n for n, each in enumerate(items, 1)}


def _is_rating(variable: Variable) -> bool:
    levels = variable.levels
    return variable.worded or (
        2 < len(levels) <= _MAX_POINTS and not (levels % 1).any() and -5 <= levels[0] <= 4 and levels[-1] <= 10
    )


def _blank_slips(variables: list[Variable]) -> None:
    """A key that was struck twice, as 44 among the answers of a numbered scale."""
    stems = Counter(stem_of(each) for each in variables if _is_rating(each))
    for each in (each for each in variables if stem_of(each) and stems[stem_of(each)] >= _LEAST):
        slips = each.levels[each.levels > 10]
        if not (slips % 11).any() and np.isin(each.known[:SAMPLED], slips).sum() <= max(len(each.known) / 50, 1):
            for slip in slips.tolist():
                each.blank(slip)


def _marked(rated: list[Variable]) -> set[Variable]:
    """Those that look like items: by their answers, a number, a statement, or an opening that many names share."""
    openings = Counter(str(each.name)[:3] for each in rated)
    top = mode([each.levels[-1] for each in rated] or [0])
    return {
        each
        for each in rated
        if each.worded
        or stem_of(each)
        or len(str(each.name).replace("_", " ").split()) >= _STATEMENT - (each.levels[-1] == top and not each.kinds)
        or openings[str(each.name)[:3]] > len(rated) / 2 > _LEAST
    }


def _trimmed(run: list[Variable], marked: set[Variable]) -> list[Variable]:
    """Where most look like items, those at the ends that do not are something else."""
    places = [n for n, each in enumerate(run) if each in marked]
    return run[places[0] : places[-1] + 1] if 3 * len(places) >= 2 * len(run) else run


def _is_a_block(run: list[Variable], marked: set[Variable]) -> bool:
    if any(each.worded for each in run):
        return True
    ((_, alike),) = Counter(each.levels[-1] for each in run).most_common(1)
    return len(run) >= _LEAST + (not marked.issuperset(run)) and alike >= max(len(run) / 3, 2)


def _blank_codes_off_the_scale(items: list[Variable]) -> None:
    """9 beside a scale that ends at 7 or before, −1 beside one from 0 or 1, and a rare 0 beside one from 1."""
    coded = [each for each in items if not each.worded]
    counts: Counter[float] = Counter()
    for each in coded:
        values, times = np.unique(each.known[:SAMPLED], return_counts=True)
        counts.update(dict(zip(values.tolist(), times.tolist(), strict=True)))
    codes = {
        9: not counts[8] and not counts[10],
        8: not counts[7] and not counts[6],
        -1: not counts[-2] and counts[4] > 0,
        0: counts[0] < min(counts.total() / 100, counts[1] / 8) and not counts[-2] and not counts[8] and counts[5] > 0,
    }
    for each in coded:
        for code in (code for code, off in codes.items() if off and code in each.levels and each.levels[-1] > 1):
            each.blank(code)
