"""Which columns an analyst would leave out, and why."""

import re
from collections import defaultdict
from collections.abc import Callable, Iterable
from itertools import combinations
from statistics import median

import numpy as np

from core.decompose import Array
from core.problem import Reason
from core.reading.sheet.items import find_items, stem_of
from core.reading.sheet.kinds import kinds_of
from core.reading.sheet.variables import SAMPLED, Variable

_MAX_SEARCHED = 150  # columns, among which to look for those computed from others
_MAX_CODES = 12  # levels
_ON_A_MAP = re.compile(r"((?:utm|point|coord|grid)?[ _.]?)([xyz])([ _.]?(?:c|loc|coo[a-z]*|utm|pos)?(?:[ _.]k?m)?)")


class Roles:
    """`reasons` holds those left out. `items` is empty unless the sheet is a questionnaire."""

    def __init__(self, variables: list[Variable], weight: Variable | None = None) -> None:
        self._variables = variables
        self.reasons = {each: reason for each in variables if (reason := _unusable(each))}
        self.reasons |= {weight: Reason.WEIGHT} if weight else {}
        filled = median(len(each.known) for each in self.kept) if self.kept else 0
        self._leave_out(Reason.SERIAL, _is_named_identifier, at_any_cost=True)
        self._leave_out(Reason.PLATFORM, lambda each: "platform" in each.kinds)
        self._leave_out(Reason.SERIAL, lambda each: _is_a_counter(each) or _is_unnamed_identifier(each))
        self._leave_out(Reason.SERIAL, _rising(self.kept).__contains__)
        self._leave_out(Reason.COORDINATE, _coordinates(self.kept).__contains__)
        self._leave_out(Reason.SPARSE, lambda each: 2 * len(each.known) < filled)
        self.items = find_items(self.kept)
        self._leave_out(Reason.COMPUTED, _computed(self.kept, self.items).__contains__)
        self._leave_out(Reason.COMPUTED, _named_results(self.kept, self.items).__contains__)
        self.items = [each for each in self.items if each not in self.reasons]
        if self.items or _is_one_family([each for each in self.kept if "demographic" not in each.kinds]):
            self._leave_out(Reason.DEMOGRAPHIC, lambda each: "demographic" in each.kinds and each not in self.items)
        self._leave_out(Reason.DEMOGRAPHIC, lambda each: "demographic" in each.kinds and len(each.levels) == 2)
        factors = _factors([each for each in self._variables if not _unusable(each) and each not in self.items])
        self._leave_out(Reason.DESIGN, lambda each: each in factors or (each not in self.items and _is_design(each)))
        self.measurements = [each for each in self.kept if each not in self.items]
        if self.items:
            self._leave_out(Reason.NOT_ITEM, self.measurements.__contains__)
        self._leave_out(Reason.NOMINAL, lambda each: each.nominal and not self.items and len(each.levels) <= 24)

    @property
    def kept(self) -> list[Variable]:
        return [each for each in self._variables if each not in self.reasons]

    def _leave_out(self, reason: Reason, applies: Callable[[Variable], bool], at_any_cost: bool = False) -> None:
        """A guess gives way where it would leave nothing to analyse."""
        kept = self.kept
        left = list(filter(applies, kept))
        if at_any_cost or len(kept) - len(left) >= 2:
            self.reasons |= dict.fromkeys(left, reason)


def is_serial(column: Array) -> bool:
    numbers = column[~np.isnan(column)]
    return (
        len(numbers) > 1
        and numbers[1] - numbers[0] == 1
        and bool((np.diff(numbers) == 1).all())
        and (numbers[0] in (0, 1) or (len(numbers) > 9 and not numbers[0] % 1))
    )


def _unusable(variable: Variable) -> Reason | None:
    known, texts = variable.known, int(variable.column.is_text.sum())
    if variable.unplaced:
        return Reason.UNPLACED
    if len(known) <= texts:
        return Reason.EMPTY if not texts else Reason.TEXT
    return Reason.CONSTANT if known.min() == known.max() else None


def _is_all_different(variable: Variable) -> bool:
    return not (variable.levels % 1).any() and len(variable.levels) > 0.9 * min(len(variable.known), SAMPLED)


def _is_named_identifier(variable: Variable) -> bool:
    """A bare "index" is one, and a price index is not. A person's id may stand in several rows."""
    if "key" in variable.kinds and not (variable.levels % 1).any() and len(variable.levels) > _MAX_CODES:
        return True
    is_named = variable.kinds & {"identifier", "key"} or str(variable.name).lower() == "index"
    return bool(is_named) and _is_all_different(variable)


def _is_a_counter(variable: Variable) -> bool:
    return is_serial(variable.column.numbers) or (variable.counts_up and len(variable.known) > 15)


def _is_unnamed_identifier(variable: Variable) -> bool:
    """A first column of very large whole numbers with no name of its own."""
    nameless = variable.position == 1 and len(str(variable.name)) == 1
    return nameless and len(variable.known) > 9 and _is_all_different(variable) and median(variable.levels) > 10**5


def _rising(variables: list[Variable]) -> list[Variable]:
    """Whole numbers that only rise, before any measurement. Further on, they may be what the rows are sorted by."""
    return [
        each
        for each in variables[:1]
        if len(each.known) > 9 and _is_all_different(each) and (np.diff(each.known) > 0).all()
    ]


def _coordinates(variables: list[Variable]) -> list[Variable]:
    """In pairs, since "long" may be a jump. x and y are a place only among columns that have real names."""
    axes: dict[str, dict[str, Variable]] = defaultdict(dict)  # by the rest of their names: `Y` beside `XCOO` is yttrium
    for each in variables if len(variables) > 4 else ():
        if found := _ON_A_MAP.fullmatch(str(each.name).lower()):
            axes[found[1] + found[3]][found[2]] = each
    pairs = [[*letters.values()] for letters in axes.values() if letters.keys() == {"x", "y"}]
    pairs.append([each for kind in ("latitude", "longitude") for each in [x for x in variables if kind in x.kinds][:1]])
    return [each for pair in pairs if len(pair) == 2 for each in pair]


def may_be_codes(variables: list[Variable]) -> list[Variable]:
    """Whole numbers with few levels, among measurements. Nothing in the data tells a count from a category."""
    few = [
        each
        for each in variables
        if len(each.levels) <= min(_MAX_CODES, len(each.known) / 3) and not (each.levels % 1).any()
    ]
    return few if len(variables) - len(few) >= 2 else []


def _is_design(variable: Variable) -> bool:
    """A code for a group: by its name, or by standing in sorted blocks, as no measurement does."""
    known, levels = variable.known, variable.levels
    if (levels % 1).any() or len(known) < 3 * len(levels):
        return False
    is_in_blocks, is_few = 1 + np.count_nonzero(np.diff(known[:SAMPLED])) == len(levels), len(levels) <= 40
    if "design" in variable.kinds:
        return is_few or is_in_blocks
    return is_few and is_in_blocks and len(known) >= 15 and levels[0] in (0, 1) and not variable.worded


def _factors(variables: list[Variable]) -> set[Variable]:
    """Of an experiment: each level of one meets each level of another equally often."""
    few = [each for each in variables[:_MAX_CODES] if len(each.levels) <= _MAX_CODES and not each.missing]
    crossed: set[Variable] = set()
    for one, other in combinations(few, 2):
        cells = one.known[:SAMPLED] + 1j * other.known[:SAMPLED]
        counts = np.unique_counts(cells).counts
        is_balanced = len(counts) == len(one.levels) * len(other.levels) > 4 and counts.min() == counts.max() > 1
        crossed.update((one, other) if is_balanced else ())
    return crossed


def _is_one_family(variables: list[Variable]) -> bool:
    """x1 to x9 beside age and sex are tests, and are what was meant."""
    return len(variables) > 3 and all(isinstance(each.name, str) and stem_of(each) for each in variables)


def _computed(variables: list[Variable], items: list[Variable]) -> set[Variable]:
    """Those that are the sum or the mean of a stretch of others, and items that repeat or reverse another."""
    if not 2 < len(variables) <= _MAX_SEARCHED:
        return set()
    data = _first_rows(variables, 200)[:30]
    if len(data) < 5:
        return set()
    sums = {each: variables[:n] + variables[n + 1 :] for n, each in enumerate(variables) if each not in items}
    sums = {each: others[_summed(data, variables.index(each))] for each, others in sums.items()}
    sums = {each: members for each, members in sums.items() if members and _holds_further_on(each, members)}
    for total, members in sorted(sums.items(), key=lambda pair: len(pair[1])):
        for each in members if len(members) < len(items) and isinstance(total.name, str) else ():
            each.axis = each.axis or _without_summary(str(total.name))  # the mean of an axis gives its items their name
    repeats = _repeats([n for n, each in enumerate(variables) if each in items], data, variables)
    return set(sums).union(repeats if len(data) > 15 else ())


def _holds_further_on(total: Variable, members: list[Variable]) -> bool:
    """In a few rows, a rare count is the sum of any others that are as rare."""
    data = _first_rows([total, *members], SAMPLED)
    return bool(np.corrcoef(data[:, 0], data[:, 1:].sum(axis=1))[0, 1] > 0.98)


def _without_summary(name: str) -> str:
    """«متوسط المحور الأول» → «المحور الأول»."""
    first, _, rest = name.partition(" ")
    return rest if "summary" in kinds_of(first) and len(rest) > 2 else name


def _named_results(variables: list[Variable], items: list[Variable]) -> list[Variable]:
    """A score, a percentage or a rank by its name, which the other columns all but determine."""
    named = [each for each in variables if each.kinds & {"summary", "derived"} and each not in items]
    if not named or not 2 * len(named) < len(variables) <= _MAX_SEARCHED:
        return []
    data = _first_rows([*named, *(each for each in variables if each not in named)], 500)
    if len(data) < 2 * len(variables) or not (spans := np.ptp(data, axis=0)).all():
        return []
    own, others = np.hsplit((data - data.mean(axis=0)) / spans, [len(named)])
    unexplained = (own - others @ np.linalg.lstsq(others, own)[0]).var(axis=0) / own.var(axis=0)
    return [each for each, rest in zip(named, unexplained, strict=True) if rest < (0.2 if _is_a_rank(each) else 0.01)]


def _is_a_rank(variable: Variable) -> bool:
    return bool((np.sort(variable.known) - np.arange(len(variable.known))).std() < 2)


def _first_rows(variables: list[Variable], most: int) -> Array:
    """Those of them that are complete."""
    data = np.array([each.column.numbers[:most] for each in variables]).T
    complete: Array = data[~np.isnan(data).any(axis=1)]
    return complete


def _summed(data: Array, column: int) -> slice:
    """The stretch of the other columns that it is the sum or the mean of, which may be empty."""
    own, others = data[:, column], np.delete(data, column, axis=1)
    sums = np.cumsum(np.insert(others, 0, 0, axis=1), axis=1)
    starts, ends = np.triu_indices(sums.shape[1], 2)
    places = next((n for n in (2, 3, 4) if np.allclose(own, own.round(n), rtol=0, atol=1e-9)), 5)
    slack = min(0.51 / 10**places, float(np.ptp(own)) / 100)  # with more, a spectrum's bands are each other's means
    for divisors in (np.ones(len(starts)), ends - starts):
        likely = np.flatnonzero(np.abs((sums[0, ends] - sums[0, starts]) / divisors - own[0]) <= slack)
        stretches = (sums[:, ends[likely]] - sums[:, starts[likely]]) / divisors[likely]
        if slack and len(found := likely[(np.abs(stretches - own[:, None]) <= slack).all(axis=0)]):
            return slice(starts[found[0]], ends[found[0]])
    return slice(0)


def _repeats(columns: list[int], data: Array, variables: list[Variable]) -> Iterable[Variable]:
    """`q3` beside `q3_reversed`."""
    seen: dict[bytes, Variable] = {}
    for n in columns:
        centred = data[:, n] - data[0, n]
        earlier = seen.get(centred.tobytes()) or seen.get((0 - centred).tobytes())
        if (
            earlier
            and centred.any()
            and abs(
                np.corrcoef(np.nan_to_num([earlier.column.numbers, variables[n].column.numbers], nan=data[0, n]))[0, 1]
            )
            > 0.98
        ):
            yield variables[n]
        seen.setdefault(centred.tobytes(), variables[n])
