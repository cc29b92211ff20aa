"""A sheet → a Question: of its observations, or of the list, output or matrix that it holds."""

from collections.abc import Iterable
from dataclasses import replace
from fractions import Fraction
from itertools import chain, count, repeat
from math import isfinite
from statistics import median_high

import numpy as np
from numpy.typing import NDArray

from core.decompose import Mask, from_matrix
from core.errors import MAX_COLUMNS, Fault, InputError
from core.exact import is_sorted
from core.problem import Name, Note, Paste, Role
from core.question import Question
from core.reading.columns.selection import pick_columns, without_in_rows
from core.reading.sheet.cells import HEAD, Column, Sheet, decimal_mark, is_blank, spelt_out, text_of, to_float, turned
from core.reading.sheet.heading import Heading, data_counts, find_heading
from core.reading.sheet.roles import Roles, is_serial
from core.reading.sheet.rows import are_variables, rows_of
from core.reading.sheet.sample import Table
from core.reading.sheet.variables import Variable, blank_missing_codes, code_words
from core.reading.spelling import plain
from core.reading.text.message import read, read_caption
from core.reading.text.words import Message
from core.retention import with_parallel_analysis

# A data column may be called "Total" or "SD", so only a label that no data set has will do.
_OUTPUT = "EIGENVALUES (?!SUBSCRIPT) | UNROTATED | [SHARE PERCENT] OF VARIANCE | VARIANCE EXPLAIN"
_NARROW = 3  # columns


@np.errstate(over="ignore", invalid="ignore")  # a guess that overflows is a guess that fails
def read_table(
    sheet: Sheet, caption: str = "", chosen: tuple[int, ...] = (), in_rows: bool = False, switched: tuple[int, ...] = ()
) -> Question:
    """`chosen` columns overrule those that the caption names, and those an analyst's. Rows may be `switched`."""
    if all(map(is_blank, sheet.head)):
        raise InputError(Fault.FILE_EMPTY)
    if in_rows or without_in_rows(caption) != caption:
        mark = decimal_mark(chain.from_iterable(row[:HEAD] for row in sheet.head)) or sheet.mark
        upright = read_table(turned(sheet, mark), without_in_rows(caption), chosen, switched=switched)
        return _noting(upright, Note.VARIABLES_IN_ROWS)
    if max(sum(cell not in ("", None) for cell in row) for row in sheet.head) > MAX_COLUMNS and len(sheet.head) > 1:
        raise InputError(Fault.TOO_MANY_COLUMNS, details=(MAX_COLUMNS,))
    cells = list(chain.from_iterable(row[:HEAD] for row in sheet.head))
    shown_mark = decimal_mark(cells)
    mark = shown_mark or sheet.mark
    counts = data_counts(sheet.head, mark)
    if question := _program_output(sheet) or _single_series(sheet, counts) or _triangle(sheet, counts, mark):
        return question.asking(read_caption(caption))
    heading = Heading(0, sheet.names, aliases=sheet.aliases) if sheet.names else find_heading(sheet.head, counts, mark)
    table = _table(sheet, heading, mark, switched)
    if question := _saved_result(table.variables):
        return question.asking(read_caption(caption))
    if are_variables(table.variables) and not sheet.is_turned:
        return read_table(sheet, caption, chosen, True, switched)
    question = _observations(table, caption, chosen)
    with_commas = (cell for cell in cells if isinstance(cell, str) and "," in cell)
    if shown_mark or not any(isfinite(to_float(cell, mark)) for cell in with_commas):
        return question
    return _noting(question, Note.DECIMAL_COMMA if mark == "," else Note.THOUSANDS)


def _noting(question: Question, note: Note) -> Question:
    return replace(question, readings=tuple(each.noting(note) for each in question.readings))


def _observations(table: Table, caption: str, chosen: tuple[int, ...]) -> Question:
    named, request, *_ = pick_columns(caption, table.fields(set(table.roles.kept)))
    sets = [table.usable(chosen or named or ())] if chosen or named is not None else table.choices()
    problems = map(table.problem, sets)
    return Question(tuple(problems if request.goal else map(with_parallel_analysis, problems))).asking(request)


def _table(sheet: Sheet, heading: Heading, mark: str, switched: tuple[int, ...]) -> Table:
    columns = sheet.columns(heading.start, mark)
    for n, column in enumerate(columns):
        columns[n] = spelt_out(column, mark)
    width = max(len(heading.names), _usual_width(sheet, heading.start))
    filled = _filled(columns, least_texts=2 if width > 2 else 1)  # one text alone is a section's title, or a note
    _blank_overlong_rows(columns, width)
    variables = [
        Variable(n, name or n, column, axis, alias, n - 1 in sheet.nominal)
        for n, column, name, axis, alias in zip(count(1), columns, *(chain(each, repeat("")) for each in heading[1:]))
    ]
    columns.clear()  # so that each is freed once it is cut
    lines = _keep(variables, filled) + heading.start + 1
    rows = rows_of(variables, lines, switched)
    lines = lines[_keep(variables, np.isin(lines, [each.position for each in rows if not each.used], invert=True))]
    weight = None if sheet.weight is None else variables[sheet.weight]
    code_words(variables)
    blank_missing_codes([each for each in variables if each is not weight])
    return Table(variables, lines, rows, Roles(variables, weight), weight)


def _filled(columns: list[Column], least_texts: int) -> Mask:
    count = len(columns[0].numbers) if columns else 0
    has_a_number, texts = np.zeros(count, bool), np.zeros(count, np.int16)
    for column in columns:
        has_a_number |= ~np.isnan(column.numbers)
        texts += column.is_text
    return has_a_number | (texts >= least_texts)


def _keep(variables: list[Variable], wanted: Mask) -> NDArray[np.intp]:
    """Cuts the columns down to these rows, and returns their places."""
    if len(rows := np.flatnonzero(wanted)) < 2:
        raise InputError(Fault.FEW_ROWS)
    span = slice(rows[0], rows[-1] + 1) if rows[-1] - rows[0] == len(rows) - 1 else rows  # a slice copies nothing
    for each in variables:
        each.column = each.column.at(span)
    return rows


def _usual_width(sheet: Sheet, start: int) -> int:
    return median_high([len(row) for row in sheet.head[start:] if not is_blank(row)] or [0])


def _blank_overlong_rows(columns: list[Column], width: int) -> None:
    """A stray separator has shifted these rows' cells."""
    overlong = np.any([~np.isnan(each.numbers) | each.is_text for each in columns[width:]], axis=0)
    del columns[width:]
    for column in columns if overlong.any() else ():
        column.numbers = np.where(overlong, np.nan, column.numbers)


def _says(text: object, senses: str) -> bool:
    return Message(plain(str(text))).has(senses)


def _program_output(sheet: Sheet) -> Question | None:
    words = dict.fromkeys(
        cell
        for row in sheet.head
        for cell in row
        if isinstance(cell, str) and cell[:1].isprintable() and not cell[:1].isdigit()
    )
    if not (_says("\n".join(words)[:2000], _OUTPUT) and (text := sheet.text())):
        return None
    try:
        question = read(text)
    except InputError as error:
        if error.fault is Fault.FACTOR_ANALYSIS:
            raise
        return None
    if not (question.readings and isinstance(origin := question.readings[0].origin, Paste)):
        return None
    is_narrow = max(map(len, sheet.head)) <= _NARROW  # among many headings, `delay_vp` is no «valeur propre»
    return question if is_narrow or origin.checked or is_sorted(origin.printed) else None


def _single_series(sheet: Sheet, counts: list[int]) -> Question | None:
    """One row or column is a list of eigenvalues, unless it is one variable under its name."""
    if max(counts) > 1 and sum(map(bool, counts)) > 1:
        return None
    rows = [row for row in sheet.head if not is_blank(row)]
    if not any(counts) and min(len(rows), len(rows[0])) > 1:
        raise InputError(Fault.FILE_WITHOUT_NUMBERS)
    if not (text := sheet.text()):
        raise InputError(Fault.FEW_COLUMNS if any(counts) else Fault.FILE_WITHOUT_NUMBERS)
    question = read(text)
    if not question.readings:
        raise InputError(Fault.FILE_WITHOUT_NUMBERS)
    values, origin = question.readings[0].values, question.readings[0].origin
    labelled = (isinstance(origin, Paste) and origin.role is not Role.EIGENVALUES) or _says(rows[0], "EIGENVALUES")
    if any(counts) and not counts[sheet.head.index(rows[0])] and not (is_sorted(values) or labelled):
        raise InputError(Fault.FEW_ROWS if max(counts) > 1 else Fault.FEW_COLUMNS)
    return question


def _triangle(sheet: Sheet, counts: list[int], mark: str) -> Question | None:
    lengths = list(filter(None, counts))
    if sorted(lengths) != list(range(1, len(lengths) + 1)) or not is_sorted(list(map(Fraction, lengths))):
        return None
    columns = np.array([spelt_out(column, mark).numbers for column in sheet.columns(0, mark)])
    return _matrix((columns.T if lengths[0] == 1 else columns).tolist())


def _saved_result(variables: list[Variable]) -> Question | None:
    """A matrix, even one with a slip in it; or a numbered list, as R and pandas save one."""
    first, *rest = variables
    if rest and all(_says(each.name, "^ COMPONENT SUBSCRIPT $") for each in rest):  # loadings or scores
        raise InputError(Fault.NO_EIGENVALUES)
    numeric = [each for each in variables if len(each.known)]
    size, numbered = len(first.column.numbers), is_serial(first.column.numbers)
    numeric = numeric[1:] if numbered and len(numeric) == size + 1 else numeric
    if len(numeric) == size and all(len(each.known) == size for each in numeric):
        block = np.array([each.known for each in numeric]).T
        self_named = [first.column.text_at(n) for n in range(size)] == [each.name for each in rest]
        of_correlations = (block.diagonal() == 1).all() and np.abs(block).max() == 1
        if self_named or of_correlations or np.allclose(block, block.T, rtol=0.01):
            return _matrix(block.tolist(), tuple(each.name for each in numeric))
    nameless = first.name == 1 or first.kinds & {"identifier", "key"} or _says(first.name, "COMPONENT")
    if len(rest) == 1 and numbered and nameless and (np.diff(rest[0].column.numbers) <= 0).all():
        label = "".join(char for char in str(rest[0].name) if not char.isdigit())
        return read("\n".join([label, *map(text_of, rest[0].known.tolist())]))
    return None


def _matrix(rows: Iterable[list[float]], names: tuple[Name, ...] = ()) -> Question:
    """In full, or its lower triangle."""
    cells = [row for row in ([Fraction(f"{x:.15g}") for x in row if isfinite(x)] for row in rows) if row]
    if [len(row) for row in cells] not in ([len(cells)] * len(cells), list(range(1, len(cells) + 1))) or len(cells) < 2:
        raise InputError(Fault.NOT_SQUARE, details=(len(cells), max(map(len, cells), default=0)))
    full = [[*row, *(below[i] for below in cells[len(row) :])] for i, row in enumerate(cells)]
    return Question((from_matrix(full, names if all(isinstance(name, str) for name in names) else ()),))
