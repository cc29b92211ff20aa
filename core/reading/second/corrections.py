"""What a message may change in the values. Its numbers decide before its words: a current one is the one to go."""

import re
from fractions import Fraction
from itertools import product
from operator import add as plus
from operator import mul, sub, truediv

from core.correction import Cells, Drop, Edit, Edits, Put, Square, Total, cells_of, is_matrix
from core.exact import add
from core.problem import Problem
from core.reading.second.gist import Cue, Gist, Number
from core.reading.text.words import Sense

Place = tuple[int, int]

MAX_OPTIONS = 4
COUNT_OF_COMPONENTS = "[EDGE]? (?: [COUNT] [NOUN] | COMPONENT ONE | COUNTED) | (?: KAY [SAYS]? | BAR) INTEGER"
_OPERATIONS = {Cue.MULTIPLY: mul, Cue.DIVIDE: truediv, Cue.LOWER: sub, Cue.RAISE: plus}
_POSITION = "[ORDINAL EDGE SUBSCRIPT] | (?<=[VALUES EIGENVALUES TASK DATA VARIABLES]) INTEGER (?=[SAYS] [NUMBER])"


def corrections(gist: Gist, problem: Problem) -> list[Edits]:
    """One, where the message is clear; else each thing that it may mean."""
    table = _Table(gist, problem, cells_of(problem))
    if not table.cells or Cue.VECTOR in gist.cues:
        return []
    steps = [table.total, table.deviations, table.removal, table.row, table.replacement, table.addition, table.guesses]
    options = next(filter(None, (step() for step in [table.arithmetic, *steps])), [])
    return [edits for edits in options if any(map(table.changes, edits))][:MAX_OPTIONS]


class _Table:
    def __init__(self, gist: Gist, problem: Problem, cells: Cells) -> None:
        self.cues, self.message, self.problem, self.cells = gist.cues, gist.message, problem, cells
        self.words = gist.words
        self.is_list, self.is_matrix = bool(cells) and len(cells[0]) == 1, is_matrix(problem)
        counting = {n for found in self.message.all(COUNT_OF_COMPONENTS) for n in range(*found.span())}
        counting |= gist.counts_from_an_edge()
        named = [found.start() for found in self.message.all(_POSITION) if found.start() not in counting]
        self.positions: list[int] = [self.message.tokens[place].value for place in named]
        numbers = [each for each in gist.numbers if each.place not in {*counting, *named}]
        in_digits = [each for each in numbers if not each.worded]
        numbers = in_digits if in_digits[1:] else numbers
        self.numbers = [] if self.message.has("[PERCENTAGE PERCENT]") and not problem.of_shares else numbers
        self.new = [each.value for each in self.numbers if not each.denied]
        # "The second component" is a goal, unless something shows that its value is meant.
        whole = all(each.value.denominator == 1 for each in self.numbers)
        asks = self.message.has("REQUEST [SHARE EXPLAIN]") and Cue.FIX not in self.cues
        of_a_value = Cue.VALUE in self.cues and not self.message.has("COMPONENT TASK INTEGER (?![SAYS])")
        self.of_components = (whole or asks) and not of_a_value and self.message.has("[NOUN COUNTED KAY]")

    def changes(self, edit: Edit) -> bool:
        return (
            not isinstance(edit, Put) or edit.row >= len(self.cells) or self.cells[edit.row][edit.column] != edit.value
        )

    def arithmetic(self) -> list[Edits]:
        """«زِد 0.2 على القيمة الأولى», but not «أضِف 0.2 في الأول»."""
        operation = next((each for cue, each in _OPERATIONS.items() if cue in self.cues), None)
        places = self._pointed_at()
        if not (operation and len(places) == len(self.numbers) == 1 and any(self.new)):
            return []
        if self.of_components or self.message.has("QUERY"):
            return []
        (row, column), (given,) = places.pop(), self.new
        is_the_result = Cue.FIX in self.cues or self.message.before(self.numbers[0].place, "[TO SAYS LETTER]")
        if operation in (plus, sub) and is_the_result:
            return [(Put(row, column, given),)] * bool(self.message.has("[EDGE ORDINAL] .{0,2} [NUMBER]"))
        onto = self.message.has("[NUMBER] TO VALUES? [EDGE ORDINAL] | VALUES [FIRST ORDINAL] BY? [NUMBER]")
        if operation is plus and not (onto or re.search(r"\d لل", self.message.text)):
            return []
        return [(Put(row, column, operation(self.cells[row][column], given)),)]

    def total(self) -> list[Edits]:
        stated = [value for value in self.new if value != (self.problem.total or add(self.problem.values))]
        is_told = self.message.has("TOTAL") and self.is_list and not self.problem.of_shares
        if not (is_told and len(stated) == 1):
            return []
        return [(Total(stated[0] + add(self.problem.values) * self.message.has("LOSS")),)]

    def deviations(self) -> list[Edits]:
        is_told = self.message.has("(?<!NOT) DEVIATIONS") and not self.message.has("[MEANING QUERY]")
        return [(Square(),)] if is_told and self.is_list and not (self.numbers or self.problem.origin) else []

    def removal(self) -> list[Edits]:
        if Cue.REMOVE not in self.cues or self.is_matrix or self.of_components:
            return []
        values = [each.value for each in self.numbers]
        if self.is_list and len(values) > 1:
            places = {place for value in values for place in self._holding(value)[-1:]}
            return [tuple(Drop(row) for row, _ in sorted(places, reverse=True))] * (len(places) == len(values))
        if values:
            return [(Drop(n),) for n in [n for n, row in enumerate(self.cells) if row == values][-1:]]
        a_value = self.cues & {Cue.VALUE, Cue.ROW, Cue.FIX} or not self.is_list
        return [(Drop(row),) for row in self._rows(self.positions[:1]) if a_value]

    def row(self) -> list[Edits]:
        """A whole row or diagonal, given anew."""
        if self.is_list or len(self.new) != len(self.cells[0]) or len(self.numbers) != len(self.new):
            return []
        if self.is_matrix and Cue.DIAGONAL in self.cues and Cue.OFF not in self.cues:
            return [tuple(Put(n, n, value) for n, value in enumerate(self.new))]
        rows = self._rows(self.positions[:1]) if Cue.ROW in self.cues else []
        rows = rows or [len(self.cells)] * (Cue.ADD in self.cues and not self.is_matrix)
        return [tuple(Put(row, n, value) for n, value in enumerate(self.new)) for row in rows]

    def replacement(self) -> list[Edits]:
        pairs = [self._pair(*self.numbers[n : n + 2]) for n in range(0, len(self.numbers) - 1, 2)]
        if pairs and all(pairs) and not len(self.numbers) % 2:
            return list(product(*pairs))
        if self.of_components or not self.new or (Cue.ADD in self.cues and Cue.FIX not in self.cues):
            return []
        if self.is_list and len(self.positions) == len(self.new) > 1:
            return (
                [tuple(map(Put, rows, [0] * len(rows), self.new, strict=False))]
                if (rows := self._rows(self.positions))
                else []
            )
        places = sorted(self._pointed_at())
        assigns = self.cues & {Cue.FIX, Cue.CHECK} or self.message.has("[SAYS DECIMAL]") or len(self.words) < 6
        singled_out = assigns and len(self.new) == 1 and len(places) < len(self._places())
        return [(Put(*place, self.new[0]),) for place in places if singled_out]

    def addition(self) -> list[Edits]:
        is_one_more = Cue.ADD in self.cues or self.positions == [len(self.cells) + 1]
        adds = self.is_list and is_one_more and not (self.of_components or self._may_be_a_count())
        a_list_of_its_own = len(self.new) > 2 and max(self.new) > min(self.problem.printed)
        added = tuple(Put(row, 0, value) for row, value in enumerate(self.new, len(self.cells)))
        together = all(self.message.at(each.place, ". [GAP LINE]* [NUMBER NUMERAL]") for each in self.numbers[:-1])
        return [added] if adds and added and together and not a_list_of_its_own else []

    def guesses(self) -> list[Edits]:
        """For a new number alone: in place of those most like it, after the last, or as the total."""
        if len(self.new) != 1 or self.of_components or self._may_be_a_count() or self._holding(self.new[0]):
            return []
        value, is_bare = self.new[0], not self.message.has("[^NUMBER BREAK FILLER IS NOT AND]")
        is_no_target = value > 1 or value * add(self.problem.values) < max(self.problem.values)
        if not (self._corrects() or (is_bare and is_no_target and value.denominator > 1)):
            return []
        nearest = sorted(self._places(), key=lambda place: abs(self.cells[place[0]][place[1]] - value))
        others: list[Edits] = [(Put(len(self.cells), 0, value),)] * self.is_list
        others += [(Total(value),)] * (self.is_list and value > add(self.problem.values))
        return [*((Put(*place, value),) for place in nearest[: MAX_OPTIONS - len(others)]), *others]

    def _corrects(self) -> bool:
        return bool(self.cues & {Cue.FIX, Cue.VALUE})

    def _may_be_a_count(self) -> bool:
        small = len(self.new) == 1 and self.new[0].denominator == 1 and 0 < self.new[0] <= len(self.problem.values)
        return small and Cue.VALUE not in self.cues

    def _pair(self, first: Number, second: Number) -> list[Put]:
        """The one that is denied goes; else the one that is current, or the first if both are."""
        olds = [each for each in (first, second) if self._holding(each.value)]
        old = next((each for each in (first, second) if each.denied), olds[0] if olds else first)
        is_told = old.denied or self.cues & {Cue.FIX, Cue.REMOVE}
        linked = is_told or self.message.at(first.place, ". [TO BY IS EQUALS]+ [NUMBER]")
        listed = self.message.at(first.place, ". [GAP]? [NUMBER]") and not (first.denied and len(olds) == 1)
        holding, pointed = set(self._holding(old.value)), self._pointed_at()
        if listed or not (linked and holding) or (self.of_components and not holding & pointed):
            return []
        new = second if old is first else first
        return [Put(*place, new.value) for place in sorted(holding & pointed or holding | pointed)]

    def _places(self) -> list[Place]:
        """A matrix's are those of its upper triangle."""
        every = product(range(len(self.cells)), range(len(self.cells[0])))
        return [(i, j) for i, j in every if i <= j or not self.is_matrix]

    def _holding(self, value: Fraction) -> list[Place]:
        return [(i, j) for i, j in self._places() if self.cells[i][j] == value]

    def _rows(self, positions: list[int]) -> list[int]:
        """Counted from 0; none if any is past the end."""
        by_size = sorted(range(len(self.cells)), key=self.cells.__getitem__, reverse=True)
        order = by_size if self.cues & {Cue.LARGEST, Cue.SMALLEST} else sorted(by_size)
        return [order[n - (n > 0)] for n in positions] if all(0 < abs(n) <= len(order) for n in positions) else []

    def _pointed_at(self) -> set[Place]:
        positions, last, cues = self.positions[:2], len(self.cells) - 1, self.cues
        if not self.is_list and len(positions) == 1 and 10 < positions[0] < 100:  # s12
            positions = list(divmod(positions[0], 10))
        rows = self._rows(positions)
        if not self.is_matrix:
            return {(i, j) for i, j in self._places() if rows[:1] == [i] and positions[1:] in ([], [j + 1])}
        if cues & {Cue.TOP, Cue.BOTTOM} and cues & {Cue.LEFT, Cue.RIGHT}:
            rows = [last * (Cue.BOTTOM in cues), last * (Cue.RIGHT in cues)]
        if len(rows) == 2:
            return {(min(rows), max(rows))}
        between = self.message.has("[COVARIANCE CORRELATION]") and not self.message.has("MATRIX")
        off, own = between or Cue.OFF in cues, Cue.DIAGONAL in cues or Sense.VARIANCE in self.message.shape
        on = not off and (own or (rows and Cue.ROW not in cues))
        places = {(i, j) for i, j in self._places() if (i != j if off else i == j or not on)}
        return {place for place in places if set(rows) <= set(place)} if off or on or rows else set()
