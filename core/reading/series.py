"""Splits a message into labelled series of numbers: rows or columns, joined across wrapped blocks."""

import re
from dataclasses import dataclass, field
from itertools import accumulate, permutations, takewhile

from core.problem import Role
from core.reading.grid import Grid, Row, is_sorted, is_symmetric, to_grid, without_indices, without_numbered_frame
from core.reading.labels import REQUEST, find_labels
from core.reading.tokens import Kind, Token

_FIRST_NUMBER = re.compile(r"[-\[({ ]{0,4}(?<![\w.^*$#])%?\.?\d")
_SHARE_ROLES = (Role.SHARES, Role.CUMULATIVE, Role.EIGENVALUES_OR_SHARES)


@dataclass
class Series:
    role: Role | None  # None: it has no label
    label: str
    tokens: list[Token]
    grid: Grid | None = None  # of a matrix, or of a table that could not be made out


@dataclass
class _Block:
    """A heading and the lines under or beside it."""

    heading: str
    labels: list[tuple[Role, str]]
    lines: list[str] = field(default_factory=list)


def find_series(text: str) -> list[Series]:
    blocks = _blocks(text)
    filled = [block for block in blocks if re.search(r"\d", "".join(block.lines))]
    if len(filled) == 1 and not filled[0].labels:  # the label may follow its numbers
        filled[0].labels = blocks[-1].labels[-1:]
    joined: dict[tuple[str, int], Series] = {}
    for block in filled:
        for position, series in enumerate(_split(block, lenient=len(filled) > 1)):
            if series.role is Role.SQUARED_LOADINGS and all(token.value == 1 for token in series.tokens):
                # R's footer under loadings of unit length: its proportions say nothing about variance.
                return [*joined.values(), Series(Role.IGNORED, "", [])]
            first = joined.setdefault((" ".join(re.findall(r"\w+", block.heading)), position), series)
            if first is not series:
                first.tokens += series.tokens
    return list(joined.values())


def _blocks(text: str) -> list[_Block]:
    blocks = [_Block("", [])]
    for line in text.split("\n"):
        start, labels = 0, []
        found = find_labels(line) if re.search(r"[^\W\de]", line) else []
        if found and REQUEST.search(line):
            found = [(role, label) for role, label in found if role not in _SHARE_ROLES]
        for role, label in [*found, (None, None)]:
            end = label.start() if label else len(line)
            digits = _FIRST_NUMBER.search(line, start, end)
            if labels and (digits or not label):
                rest = line[digits.start() if digits else end : end]
                blocks.append(
                    _Block(
                        line[labels[0][2] : digits.start() if digits else end], [each[:2] for each in labels], [rest]
                    )
                )
                labels = []
            elif not labels:
                blocks[-1].lines.append(line[start:end])
            if role and label:
                labels.append(
                    (role, label[0].strip(" ="), 0 if not labels and not start and not digits else label.start())
                )
                start = label.end()
    return blocks


def _split(block: _Block, lenient: bool) -> list[Series]:
    roles = [role for role, _ in block.labels]
    role, label = next((each for each in reversed(block.labels) if each[0] is not Role.IGNORED), (None, ""))
    if roles and (role is None or (roles[-1] is Role.IGNORED and not block.lines[0])) and len(set(roles)) < 3:
        if role is not Role.EIGENVALUES or roles[0] is Role.IGNORED:
            return [Series(Role.IGNORED, "", [])]
    grid = to_grid("\n".join(block.lines))
    if not grid.rows:
        return [Series(role, label, grid.tokens)]
    if block.lines[0].strip() and lenient and roles and not grid.bracketed and role is not Role.MATRIX:
        # One labelled row among others: it ends where a line starts with a word.
        lines = [grid.lines[0], *takewhile(lambda line: line[0].kind is not Kind.WORD, grid.lines[1:])]
        return [Series(role, label, [token for line in lines for token in line])]

    if role and role is not Role.MATRIX and is_symmetric(grid.rows) and _is_diagonal(grid.rows):
        return [Series(role, label, [row[i] for i, row in enumerate(grid.rows)])]
    if grid.bracketed or is_symmetric(without_numbered_frame(grid.rows)):
        return [Series(Role.MATRIX, "", [], grid)]
    elided = [token for token in grid.tokens if token.kind is Kind.ELLIPSIS][:1]
    leading = _leading_rows(grid)
    rows = without_indices(leading)
    if len(rows) == 1 and len(rows[0]) == len(roles) + 1 > 3 and rows[0][0].text == "1":
        rows = [rows[0][1:]]
    if rows and len(rows[0]) == len(roles) > 1 and (len(rows) > 1 or len(roles) > 2) and not block.lines[0].strip():
        return _labelled_columns(block.labels, rows)
    if columns := _guessed_columns(rows) or _guessed_columns(_reflowed(grid.tokens)):
        return columns
    if role is Role.MATRIX:
        return [Series(Role.MATRIX, "", [], grid)]
    if rows and all(len(row) == 1 for row in rows) and (rows != leading or grid.named):
        if len(rows) == len(grid.rows) or elided or lenient:
            return [Series(role, label, [row[0] for row in rows] + elided)]
    if _is_list(grid, "\n".join(block.lines)):
        return [Series(role, label, grid.tokens)]
    if grid.width > len(grid.rows) + 1 or grid.width < len(grid.rows) or rows != leading:
        return [Series(Role.IGNORED, "", [], grid)]
    return [Series(Role.MATRIX, "", [], grid)]


def _leading_rows(grid: Grid) -> list[Row]:
    """The rows above the first line that has no number: a footnote, another table or an ellipsis."""
    numeric = "".join("n" if any(token.kind is Kind.NUMBER for token in line) else " " for line in grid.lines)
    return grid.rows[: len(numeric.split()[0])]


def _is_diagonal(rows: list[Row]) -> bool:
    return not any(token.value for i, row in enumerate(rows) for token in row[:i])


def _is_list(grid: Grid, text: str) -> bool:
    """Whether several lines are one list that wraps, as against a matrix or a table."""
    lengths = [len(row) for row in grid.rows]
    wraps = len(set(lengths[:-1])) == 1 and lengths[-1] < lengths[0] != len(lengths)
    return (
        grid.width == 1
        or len(lengths) == 1
        or bool(re.search(r", *\n *[-.\d]", text))
        or any(token.kind is not Kind.NUMBER for row in grid.rows for token in row)
        or (wraps and not grid.named and grid.rows == without_indices(grid.rows))
        or is_sorted([token for row in grid.rows for token in row])
    )


def _labelled_columns(labels: list[tuple[Role, str]], rows: list[Row]) -> list[Series]:
    columns = [Series(role, label, []) for role, label in labels]
    without_differences = [column for column in columns if column.role is not Role.DIFFERENCES]
    for row in rows:  # the last row has no difference, and only the first few have SPSS's extraction columns
        for column, token in zip(columns if len(row) >= len(columns) else without_differences, row, strict=False):
            column.tokens.append(token)
    return [column for column in columns if len(column.tokens) == len(rows)]


def _guessed_columns(rows: list[Row]) -> list[Series]:
    """A table with no usable headings names its own columns: one is the running sum of another."""
    width = min(map(len, rows), default=0)
    if len(rows) < 2 or not 2 <= width <= 9:
        return []
    columns = [[row[i] for row in rows] for i in range(width)]
    if any(token.kind is not Kind.NUMBER or abs(token.value) > 10**15 for column in columns for token in column):
        return []
    floats = [[float(token.value) for token in column] for column in columns]
    found: dict[int, Role] = {}
    for i, j in permutations(range(width), 2):
        slack = floats[j][-1] / 100
        running = zip(accumulate(floats[i]), floats[j], strict=True)
        if floats[i][0] == floats[j][0] and 0 < floats[j][-1] < 100.1 and all(abs(a - b) < slack for a, b in running):
            found = {i: Role.SHARES, j: Role.CUMULATIVE}
            break
    else:
        percent = columns[1][0].percent and not columns[0][0].percent
        if floats[1][-1] == 100 and floats[1] == sorted(floats[1]):
            found = {1: Role.CUMULATIVE}
        elif percent or (width == 2 and abs(sum(floats[1]) - 100) < 0.2):
            found = {1: Role.SHARES}
    values = next((i for i in range(width) if i not in found), None)
    if found and values is not None:
        found[values] = Role.EIGENVALUES
    return [Series(role, "", columns[i]) for i, role in found.items()]


def _reflowed(tokens: list[Token]) -> list[Row]:
    """The rows of a table that lost its line breaks, cut at the row numbers."""
    rows: list[Row] = []
    for token in tokens:
        if token.text == str(len(rows) + 1):
            rows.append([])
        elif token.kind is Kind.NUMBER:
            if not rows:
                return []
            rows[-1].append(token)
    return rows if all(len(row) > 2 for row in rows) else []
