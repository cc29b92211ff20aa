"""The buttons that switch a file's columns, or its sheet."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import batched, groupby

from bot.conversation.payload import Button, Payload, Pointer, View
from bot.view.account import family_name
from bot.view.report import ltr, quote
from core.problem import UNUSABLE, Decomposition, Field, Note, Problem, Reason, blocks_of, switches_for
from core.subsets import namesakes, possible_outcomes

_MAX_SHEETS, _MAX_BLOCKS = 6, 6
_FEW_SWITCHES, _MAX_SWITCHES = 14, 48  # few, where whole axes can be switched


def choosing(payload: Payload, problem: Problem, columns: tuple[int, ...], sheet: int | None = None) -> Payload:
    """The same question of other columns, by the same kind of matrix."""
    assert isinstance(payload.question, Pointer)
    pointer = replace(payload.question, mark="", sheet=problem.sheet, columns=columns)
    pointer = pointer if sheet is None else replace(pointer, sheet=sheet, in_rows=False, switched=())
    by_covariance = isinstance(problem.origin, Decomposition) and not problem.origin.correlation
    return replace(payload, question=pointer, reading=int(by_covariance))


def turning(payload: Payload, problem: Problem) -> Payload:
    """The same question, with each row of the sheet as a variable."""
    payload = choosing(payload, problem, ())
    assert isinstance(payload.question, Pointer)
    return replace(payload, question=replace(payload.question, in_rows=True, switched=()))


def with_rows(chosen: Payload, rows: Sequence[Field], lines: set[int]) -> Payload:
    """In those lines of the sheet."""
    assert isinstance(chosen.question, Pointer)
    return replace(chosen, question=replace(chosen.question, switched=switches_for(rows, lines)))


def other_choices(problem: Problem, payload: Payload) -> list[list[Button]]:
    """Where the data cannot tell which columns are meant, each other way to take them."""
    assert problem.sample
    sample, payload = problem.sample, replace(payload, view=View.ANSWER)
    used = [each for each in problem.fields if each.used]
    alone = [(family_name(block), block) for block in sample.blocks[:_MAX_BLOCKS]]
    without = [("الأعمدة الناقصة", sample.patchy), ("الرموز", sample.possible_codes)]
    if sample.is_as_found:
        alone = alone or [(ltr(shared), members) for shared, members in namesakes(used).items()]
        without += [("الثنائية", [each for each in sample.possible_codes if each.is_binary])]
        without += [(quote(str(each.name), 14), [each]) for each in possible_outcomes(used)]
    ways = [(f"{name} فقط", fields) for name, fields in alone]
    ways += [(f"بدون {name}", [each for each in used if each not in left]) for name, left in without if left]
    labels: dict[tuple[int, ...], str] = {}
    for label, fields in ways:
        labels.setdefault(tuple(each.position for each in fields), label)
    buttons = [Button(f"احسب {label}", choosing(payload, problem, columns)) for columns, label in labels.items()]
    if guessed := {each.position for each in sample.other_rows if each.reason is Reason.NOT_ITEM}:
        lines = guessed | {each.position for each in sample.named_rows if each.used}
        same = choosing(payload, problem, tuple(each.position for each in used))
        buttons.append(Button("احسب مع الصفوف المستبعدة", with_rows(same, sample.named_rows, lines)))
    if sample.rows <= len(sample.columns) and Note.VARIABLES_IN_ROWS not in problem.notes:
        buttons.append(Button("المتغيّرات في الصفوف", turning(payload, problem)))
    return _in_pairs([each for each in buttons if each.payload.fits])


def either_way(problem: Problem, payload: Payload, named: tuple[int, ...]) -> list[list[Button]]:
    """For columns that a message names, without saying whether it wants them."""
    used = {each.position for each in problem.fields if each.used}
    usable = {each.position for each in problem.fields if each.position in named and each.reason not in UNUSABLE}
    ways = {"بدون ما ذكرتُه": used - usable, "مع ما ذكرتُه": used | usable, "ما ذكرتُه فقط": usable}
    buttons = [
        Button(label, choosing(payload, problem, tuple(sorted(columns))))
        for label, columns in ways.items()
        if len(columns) > 1 and columns != used
    ]
    return _in_pairs([each for each in buttons if each.payload.fits])


def _in_pairs(buttons: list[Button]) -> list[list[Button]]:
    return [list(pair) for pair in batched(buttons, 2, strict=False)]


def switches(problem: Problem, payload: Payload) -> list[list[Button]]:
    """Each press recalculates in place, and leaves these buttons up."""
    payload = replace(payload, view=View.COLUMNS)
    fields = [each for each in problem.fields if each.reason not in UNUSABLE]
    used = {each.position for each in fields if each.used}
    buttons = []
    for group in _groups(fields):
        positions = {each.position for each in group}
        after = used - positions if group[0].used else used | positions
        switched = choosing(payload, problem, tuple(sorted(after)))
        label = f"{'✓' if group[0].used else '✗'} {_label(group)}"
        buttons.append(Button(label, switched if len(after) > 1 and switched.fits else payload))
    sheets = [(n, name) for n, name in enumerate(problem.sheets[:_MAX_SHEETS]) if n != problem.sheet]
    buttons += [
        Button(f"الورقة {quote(name, 16)}", replace(choosing(payload, problem, (), n), reading=0)) for n, name in sheets
    ]
    return [*_in_pairs(buttons), [Button("تم", replace(payload, view=View.ANSWER))]]


def _groups(fields: list[Field]) -> list[list[Field]]:
    """Columns of one axis or one kind together, and then the smallest groups apart, as far as there is room."""
    room = _FEW_SWITCHES if blocks_of(fields) else _MAX_SWITCHES
    groups = [list(run) for _, run in groupby(fields, lambda each: (each.used, each.reason, each.family))][:room]
    for group in sorted(groups, key=len):
        if len(groups) + len(group) - 1 <= room:
            place = groups.index(group)
            groups[place : place + 1] = [[each] for each in group]
    return groups


def _label(group: list[Field]) -> str:
    name = group[0].name
    return family_name(group) if group[1:] else f"العمود {name}" if isinstance(name, int) else quote(name, 18)
