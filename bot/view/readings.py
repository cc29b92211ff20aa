"""The question back, where a message can be read in several ways."""

from collections.abc import Sequence
from fractions import Fraction

from bot.view.account import how_to_choose, ranges
from bot.view.figures import figure, listing, percent
from bot.view.grammar import COLUMN, COMPONENT, ROW, counted, matrix_name, ordinal
from bot.view.origin import ROLES
from bot.view.report import GAP, Example, Formula, Line, Report, ltr, title
from core.correction import cells_of
from core.exact import spell
from core.problem import Above, Decomposition, Goal, Keep, Note, Paste, Pick, Problem, Reach, Role

_MAX_EXAMPLE = 1500  # characters
_LABELS = {
    Role.DEVIATIONS: "Standard deviation ",
    Role.SINGULAR_VALUES: "Singular values ",
    Role.SHARES: "Proportion of variance ",
    Role.CUMULATIVE: "Cumulative proportion ",
}


def which(problems: Sequence[Problem]) -> Report:
    report: Report = [title("يمكن قراءة رسالتك بأكثر من طريقة. أيّها تقصد؟")]
    goals_differ = len({problem.goal for problem in problems}) > 1
    for n, problem in enumerate(problems, 1):
        described = _described(problem, goals_differ) if not problem.fields else _columns(problem, problems)
        report += [GAP, Line(described, f"القراءة {ordinal(n, feminine=True)}:")]
        report += [] if problem.fields else [printed(problem)]
    of_a_file = problems[-1].fields and problems[-1].sample
    return [*report, GAP, *how_to_choose(of_a_file)] if of_a_file else report


def _columns(problem: Problem, readings: Sequence[Problem]) -> str:
    """By what sets them apart from those of the file's other readings."""
    used = [each for each in problem.fields if each.used]
    others = [[each for each in other.fields if each.used] for other in readings if other is not problem]
    own, theirs = ({each.position for each in fields} for fields in (used, others[0]))
    differing = ranges([each for each in problem.fields if each.position in own ^ theirs])
    size = counted(len(used), COLUMN)
    if others[1:] or not (own < theirs or theirs < own):
        return f"{size}: {ranges(used, 3)}."
    return f"{size}، {'دون' if own < theirs else 'وفيها'} {differing}."


def lookalike(problem: Problem, answer: Fraction) -> tuple[Line, str]:
    """What a typed list gives if it is something else, and the label of the button for that."""
    assert isinstance(problem.origin, Paste)
    role = problem.origin.role
    kind = {Role.SHARES: "نسبًا جاهزة", Role.CUMULATIVE: "نسبًا تراكمية"}.get(role, "انحرافات معيارية")
    return Line(f"وإن كانت أعدادك {kind} لا قيمًا ذاتية فالناتج {ltr(percent(answer))}."), f"بل هي {ROLES[role]}"


def printed(problem: Problem) -> Formula:
    return listing(problem.printed, isinstance(problem.origin, Decomposition))


def as_read(problem: Problem) -> Report:
    """What is to be confirmed, in a message that asks the same and can be corrected."""
    origin, goal = problem.origin, problem.goal
    count, text = len(problem.printed), spelt_out(problem)
    if problem.sample or not cells_of(problem) or len(text) > _MAX_EXAMPLE:
        return [GAP, Line(_described(problem, False)), printed(problem)]
    kind = f"مصفوفة {ltr(f'{count}×{count}')}" if isinstance(origin, Decomposition) else _described(problem, False)
    asked = str(goal.k) if isinstance(goal, Keep) else f"{spell(goal.percent)}%" if isinstance(goal, Reach) else ""
    rotated = [Line("وهي بعد التدوير.")] * (Note.ROTATED in problem.notes)
    return [GAP, Line(f"الأعداد: {kind}."), *rotated, Example(text + f"\n| {asked}" * bool(asked))]


def spelt_out(problem: Problem) -> str:
    """A message that gives these values."""
    origin, cells = problem.origin, cells_of(problem)
    if isinstance(origin, Decomposition):
        return "\n".join(["/data" if origin.sample else "/matrix", *(" ".join(map(spell, row)) for row in cells)])
    unit = "%" * (problem.of_shares and max(problem.printed) > 1)
    listed = _LABELS.get(origin.role if origin else Role.EIGENVALUES, "") + " ".join(
        spell(each) + unit for each in problem.printed
    )
    return f"{listed}\ntotal={spell(problem.total)}" if problem.total and not problem.of_shares else listed


def goal_label(goal: Goal) -> str:
    """Short enough for a button among five others."""
    match goal:
        case Keep(k):
            return figure(k).text[:8]
        case Reach(target, strictly):
            return ltr(f"{'>' * strictly}{figure(target, brief=True)}%")
        case Above(threshold, inclusive):
            return "كايزر" if threshold is None else ltr(f"λ{'>≥'[inclusive]}{figure(threshold, brief=True)}")
        case Pick(others=True):
            return "الباقي"
        case Pick(positions) if positions[0] > 0:
            return ltr("PC" + "+".join(map(str, positions[:3])) + "…" * (len(positions) > 3))
        case Pick(positions):
            return f"آخر {len(positions)}" if positions[1:] else "الأخير"


def _described(problem: Problem, with_goal: bool) -> str:
    origin, goal = problem.origin, problem.goal if with_goal else None
    if isinstance(origin, Decomposition):
        sample = origin.sample
        size = f" لبيانات فيها {counted(sample.rows, ROW)} و{counted(len(sample.columns), COLUMN)}" if sample else ""
        kind = f"{matrix_name(origin.correlation)}{size}، وهذه قيمها الذاتية"
    else:
        kind = f"{ROLES[origin.role] if origin else 'قيم ذاتية'} عددها {len(problem.values)}"
    if isinstance(goal, Keep) and goal.k.denominator == 1 and 0 < goal.k <= len(problem.values):
        return f"{kind}، والمطلوب {counted(int(goal.k), COMPONENT)}"
    return f"{kind}، والمطلوب {goal_label(goal)}" if isinstance(goal, Reach) else kind
