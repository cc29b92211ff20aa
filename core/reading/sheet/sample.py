"""Chosen variables → a Problem, from the rows that are complete, with an account of all that was left out."""

from collections.abc import Collection
from dataclasses import dataclass, replace

import numpy as np
from numpy.typing import NDArray

from core.decompose import Array, from_data
from core.errors import Fault, InputError
from core.problem import UNUSABLE, Field, Problem, Reason, Sample
from core.reading.sheet.items import item_numbers, separate_scales, stem_of
from core.reading.sheet.roles import Roles, may_be_codes
from core.reading.sheet.variables import Variable

_MAX_STRAYS = 6


@dataclass
class Table:
    variables: list[Variable]
    lines: NDArray[np.intp]  # each row's number in the file
    named_rows: tuple[Field, ...]
    roles: Roles
    weight: Variable | None = None

    def fields(self, used: Collection[Variable], constant: Collection[Variable] = ()) -> tuple[Field, ...]:
        """Every column but those that have neither a name nor a value."""
        reasons = self.roles.reasons | dict.fromkeys(constant, Reason.CONSTANT)
        named = (each for each in self.variables if reasons.get(each) is not Reason.EMPTY or each.name != each.position)
        numbers = item_numbers(self.roles.kept)
        codes = [] if self.roles.items else may_be_codes(self.roles.kept)
        return tuple(
            Field(
                each.position,
                each.name,
                each in used,
                reasons.get(each),
                each.axis or stem_of(each) or stem_of(replace(each, name=each.alias)),
                each.unplaced,
                each.alias,
                numbers.get(each, 0),
                each in codes,
                len(each.levels) == 2,
                reasons.get(each) is Reason.SERIAL or 2 * len(each.column.texts) > len(self.lines),
                each.missing,
            )
            for each in named
        )

    def choices(self) -> list[list[Variable]]:
        """The columns that an analyst would take. Several sets, where that is unclear."""
        items, measurements = self.roles.items, self.roles.measurements
        if items and len(measurements) > len(items):
            return [measurements, items, sorted(items + measurements, key=lambda each: each.position)]
        # Beside tests, age and sex describe who was measured. In a clinic's sheet they are measurements.
        impersonal = [each for each in measurements if "demographic" not in each.kinds]
        if not items and 2 < len(impersonal) < len(measurements) and any(map(_is_of_a_person, measurements)):
            return [impersonal, measurements]
        return [*separate_scales(items)[:3], self.roles.kept]

    def problem(self, used: list[Variable]) -> Problem:
        counts = self.weight.column.numbers if self.weight else None
        complete = _complete_rows(used, counts)
        constant = [each for each in used if np.ptp(each.column.numbers[complete]) == 0]
        used = [each for each in used if each not in constant]
        if len(used) < 2:
            raise InputError(Fault.FEW_COLUMNS, next((each.unplaced for each in self.variables if each.unplaced), ""))
        rows = int(complete.sum())
        sample = Sample(
            rows,
            tuple(each.name for each in used),
            self.fields(set(used), constant),
            incomplete_rows=len(complete) - rows,
            named_rows=self.named_rows,
            strays=tuple(self._strays(used)),
            scales=tuple(dict.fromkeys(each.scale for each in used if each.scale)),
            missing_codes=tuple(sorted({code for each in used for code in each.missing_codes})),
            questionnaire=2 * len(set(used).intersection(self.roles.items)) > len(used),
            weighted=0 if counts is None else float(counts[complete].sum()),
        )
        if sample.size < 2:
            raise InputError(Fault.FEW_ROWS)
        columns = [each.column.numbers for each in used]
        problem = from_data(columns, sample, rows=complete if sample.incomplete_rows else None, counts=counts)
        return problem.by_matrix(correlation=True)  # as in SPSS

    def _strays(self, used: list[Variable]) -> list[tuple[str | int, int, str]]:
        cells = [(row, each) for each in used for row in np.flatnonzero(each.column.is_text)[:_MAX_STRAYS].tolist()]
        cells.sort(key=lambda cell: cell[0])
        return [(each.name, int(self.lines[row]), each.column.text_at(row)) for row, each in cells[:_MAX_STRAYS]]

    def usable(self, positions: tuple[int, ...]) -> list[Variable]:
        wanted = set(positions)
        return [
            each for each in self.variables if each.position in wanted and self.roles.reasons.get(each) not in UNUSABLE
        ]


def _is_of_a_person(variable: Variable) -> bool:
    """An age in years, or a code. An income or a rate of schooling may be a country's."""
    return (
        "demographic" in variable.kinds and not (variable.levels % 1).any() and float(np.median(variable.levels)) < 100
    )


def _complete_rows(used: list[Variable], counts: Array | None) -> NDArray[np.bool_]:
    complete = np.ones(len(used[0].column.numbers) if used else 0, bool) if counts is None else counts > 0
    for each in used:
        complete &= ~np.isnan(each.column.numbers)
    if used and complete.sum() < 2:
        raise InputError(
            Fault.FEW_ROWS, "" if complete.all() else str(min(used, key=lambda each: len(each.known)).name)
        )
    return complete
