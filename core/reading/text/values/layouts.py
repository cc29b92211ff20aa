"""A block's rows → what they may be: a list, the columns of a table, or a grid."""

from dataclasses import dataclass, field, replace
from itertools import chain, islice, pairwise, repeat
from math import isclose

from core.problem import Note, Role
from core.reading.text.values.blocks import Block
from core.reading.text.values.commas import Punctuated, Rows
from core.reading.text.values.labels import LABELS, Label, headings
from core.reading.text.values.rows import (
    correlations_from_the_right,
    is_matrix,
    is_sorted,
    lacks_last_difference,
    numbered_list,
    without_row_numbers,
    without_their_sums,
)
from core.reading.text.words import Cell, Message, Sense, pattern, rule

MAX_STRANDS = 9  # SPSS's widest table
_WRAPS_FROM = 45  # characters: no program wraps a shorter line


@dataclass(eq=False)
class Series:
    label: Label
    cells: list[Cell]
    block: Block
    notes: frozenset[Note]

    @property
    def role(self) -> Role | None:
        """A percent sign outranks any label but "cumulative"."""
        return Role.SHARES if self.cells[0].percent and self.label.role is not Role.CUMULATIVE else self.label.role


@dataclass(eq=False)
class Grid:
    label: Label
    rows: Rows
    block: Block
    notes: frozenset[Note]


@dataclass
class Layout:
    series: list[Series] = field(default_factory=list)  # what it is, by its labels and its shape
    grid: Grid | None = None
    strands: list[Series] = field(default_factory=list)  # what arithmetic may yet show it to be


def lay_out(message: Message, block: Block, read: Punctuated, label: Label, floor: int) -> Layout:
    """`floor` is where the words above the block begin."""
    source = _Source(message, block, read.notes, floor)
    read = read._replace(rows=correlations_from_the_right(read.rows) or read.rows)
    grid = Grid(label, read.rows, block, read.notes)
    announced = label.role is Role.MATRIX or (not label.role and Sense.MATRIX in message.shape[: block.first.start])
    sized = any(count.value**2 == len(read.rows[0]) for count in message.of(Sense.STATED_COUNT))  # «2x2: 2 1 1 2»
    if diagonal := _singular_values_on_a_diagonal(message, read.rows):
        return Layout([source.series(diagonal, Label(Role.SINGULAR_VALUES))])
    in_one_line = [[row[0] for row in read.rows]] if all(len(row) == 1 for row in read.rows) else read.rows
    if is_matrix(in_one_line, announced or sized):
        return Layout(grid=replace(grid, rows=in_one_line))
    bracketed = block.rows[-1][0].lead.endswith(Sense.OPEN) and len(read.rows[0]) > 1
    if not bracketed:
        grid.rows = without_their_sums(read.rows) or read.rows
    rows = grid.rows if bracketed else numbered_list(grid.rows) or without_row_numbers(grid.rows) or grid.rows
    whole = source.series([cell for row in rows for cell in row], label)
    if len(rows) == 1:
        series = _one_row_of_a_table(source, whole) or [whole]
        return Layout(series, strands=series)
    if len(whole.cells) == len(rows) and not (block.rows[1:] and _is_one_column_of_several(message, block)):
        numbered = rows != read.rows and read.rows[0][0].text == "1"
        if numbered and not label.role and not is_sorted(whole.cells):  # as likely observations with x = 1, 2, 3…
            return Layout(grid=grid)
        return Layout([whole], strands=[whole])
    columns = source.columns(rows)
    strands = columns + ([source.series(row, Label()) for row in rows] if len(rows) <= 4 and len(columns) > 1 else [])
    wraps = _wraps(message, block, rows)
    headed = [each for each in columns if each.label.role or len(whole.cells) == len(rows)]
    if headed and not (wraps and block.first.lead.endswith(Sense.OPEN)):
        return Layout(headed, strands=strands)
    if wraps:
        return Layout([whole], strands=[whole, *strands])
    return Layout(grid=grid, strands=strands)


@dataclass
class _Source:
    message: Message
    block: Block
    notes: frozenset[Note]
    floor: int

    def series(self, cells: list[Cell], label: Label) -> Series:
        return Series(label, cells, self.block, self.notes)

    def columns(self, rows: Rows) -> list[Series]:
        labels = headings(self.message, self.block.first.start, self.floor, max(map(len, rows))) or []
        if lacks_last_difference(rows):
            rows, labels = [*([row[0], *row[2:]] for row in rows[:-1]), rows[-1]], labels[:1] + labels[2:]
        if not min(map(len, rows)) <= len(labels) <= max(map(len, rows)):
            labels = _over_the_columns_that_agree(labels, rows) or []
        cells = islice(zip(*rows, strict=False), MAX_STRANDS)  # only the first few rows have SPSS's further sums
        return list(map(self.series, map(list, cells), chain(labels, repeat(Label())), strict=False))


@rule("Factor Items Eigenvalue % of variance\n1 4 2.9 48.33\n2 2 1.5 25.00\n| 1")
def _over_the_columns_that_agree(labels: list[Label], rows: Rows) -> list[Label]:
    """Where headings and columns differ in number. The eigenvalues are in proportion to the shares, or come first."""
    roles = [label.role for label in labels]
    if not (rows[1:] and Role.EIGENVALUES in roles and Role.SHARES in roles):
        return [each for each in labels[:1] if each.senses == Sense.EIGENVALUES]
    for shift in range(min(map(len, rows)) - len(labels) + 1):
        (a, b), (c, d) = (
            [row[shift + roles.index(role)].size for role in (Role.EIGENVALUES, Role.SHARES)] for row in rows[:2]
        )
        if isclose(a * d, b * c, rel_tol=0.03):
            return [Label()] * shift + labels
    return []


@rule("The SVD of X has Σ = [3 0; 0 1; 0 0] | 1")
def _singular_values_on_a_diagonal(message: Message, rows: Rows) -> list[Cell]:
    if not (rows[1:] and rows[0][1:] and message.has("SINGULAR")) or message.has("COVARIANCE MATRIX"):
        return []
    is_diagonal = not any(cell.value for i, row in enumerate(rows) for j, cell in enumerate(row) if i != j)
    return [row[i] for i, row in enumerate(rows) if is_diagonal and i < len(row)]


@rule("Total % of Variance\n1 6.608 66.1% 6.608 66.1%\n2 2.650 26.5%\n3 .742 7.4%\n| 2")
def _is_one_column_of_several(message: Message, block: Block) -> bool:
    beside = pattern("[^LINE]*? [CELL]").match(message.shape, block.first.end)
    labelled = LABELS.intersection(block.first.lead + (block.first.item.senses if block.first.item else ""))
    return bool(beside and beside.end() <= block.rows[1][0].start and not labelled)


@rule("Total % of Variance Cumulative %\n1 2.500 62.500 62.500\n| 1")
def _one_row_of_a_table(source: _Source, whole: Series) -> list[Series]:
    cells, several = whole.cells, pattern("[SHARE PERCENT] .* [CUMULATIVE CUMULATED]").search(whole.label.senses)
    headed = source.columns([cells[cells[0].text == "1" :]]) if several and cells[1:] else []
    return headed if all(each.label.role for each in headed) else []


@rule("6 5 4\n3 2\n| 2")
def _wraps(message: Message, block: Block, rows: Rows) -> bool:
    """Whether several lines are one list, as against a table."""
    runs = [row[-1] for row in block.rows]
    in_order = is_sorted([cell for row in rows for cell in row])
    gaps = [message.shape[above.end : below.start] for above, below in pairwise(runs)]
    if set(gaps) == {Sense.SEMICOLON}:  # "2,4 ; 1,5 ; 0,8 et 0,3"
        return all(len(row) == 1 for row in rows[:-1]) and Sense.AND in message.shape[runs[-1].start : runs[-1].end]
    if any(pattern("[^LINE COMMA AND PLUS ELLIPSIS CONTINUED]").search(gap) for gap in gaps):
        return len({run.name for run in runs}) == 1 and bool(runs[0].name) and in_order
    line = len(message.quote(runs[0].start, runs[0].end))
    shorter_last = len({len(row) for row in rows[:-1]}) == 1 and len(rows[-1]) < len(rows[0]) != len(rows)
    enclosed = runs[0].lead.endswith(Sense.OPEN) and Sense.OPEN * 2 not in runs[0].lead and line >= _WRAPS_FROM
    continued = not {Sense.LINE, Sense.LINE * 2}.intersection(gaps)
    return continued or shorter_last or enclosed or in_order
