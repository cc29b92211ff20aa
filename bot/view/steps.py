"""The answer: the percentage, then the working with the student's own numbers."""

from collections.abc import Sequence
from fractions import Fraction

from bot.view.figures import Figure, figure, percent, precise, shortened, sign
from bot.view.grammar import first_components, largest_values
from bot.view.origin import Step, assumptions, is_computed, other_matrix, preparation
from bot.view.report import GAP, Formula, Line, Quotient, Report, ltr, title
from core.problem import Reach
from core.variance import Solution

_ORDER = ["أولًا", "ثانيًا", "ثالثًا", "رابعًا", "خامسًا", "سادسًا", "سابعًا", "ثامنًا", "تاسعًا", "عاشرًا"]
_ROOM = 150  # characters of a sum before it is shortened


def headline(solution: Solution, k: int) -> str:
    explained = ltr(percent(solution.explained(k)))
    if isinstance(solution.problem.goal, Reach):
        return f"يكفي {first_components(k)}: {explained}"
    return f"نسبة التباين المفسَّر: {explained}"


def summary(solution: Solution, k: int) -> Report:
    """The short answer, with whatever was assumed to reach it."""
    of = f" من أصل {solution.count}" if solution.complete else ""
    if isinstance(goal := solution.problem.goal, Reach):
        context = f"وهو أقل عدد{of} يفسّر {ltr(f'{figure(goal.percent)}%')} من التباين على الأقل."
    else:
        context = f"عند الاحتفاظ ب{first_components(k)}{of}."
    return [title(headline(solution, k)), Line(context), *assumptions(solution.problem)]


def worked(solution: Solution, k: int, page: bool = False) -> Report:
    """`page` is set where there is a whole page to fill, not a phone's bubble."""
    problem = solution.problem
    report = summary(solution, k)
    if problem.values != solution.values:
        report.append(Line("رتّبتُ القيم تنازليًا قبل الحساب."))
    if is_computed(problem) and not figure(solution.sum_of(k), brief=True).exact:
        report.append(Line("القيم مقرَّبة للعرض فقط، لا في الحساب."))
    report.append(GAP)
    for order, (lead, *blocks) in zip(_ORDER, [*preparation(problem, page), *_steps(solution, k)], strict=False):
        assert isinstance(lead, Line)
        report += [Line(lead.text, f"{order}:"), *blocks]
    return [*report, GAP, *_outlook(solution, k), *other_matrix(problem, k)]


def _steps(solution: Solution, k: int) -> list[Step]:
    problem, brief = solution.problem, is_computed(solution.problem)
    kept, total = figure(solution.sum_of(k), brief), figure(solution.total, brief)
    explained = solution.explained(k)
    if problem.of_shares:
        lead = "نأخذ نصيب المكوّن الأول" if k == 1 else f"نجمع أنصبة {first_components(k)}"
        steps: list[Step] = [[Line(lead), _sum(solution.values[:k], solution.sum_of(k), brief, "%")]]
        if solution.sum_of(k) > solution.total:
            steps[0].append(Line(f"الزيادة على {ltr('100%')} سببها تقريب النسب."))
    else:
        ratio, share = precise(explained / 100, 4, below=1), precise(explained, 6)
        quotient = Quotient(kept.text, total.text)
        steps = [
            [Line("نعتمد التباين الكلي المعطى"), Formula([total.text])]
            if problem.total
            else [Line("نجمع القيم الذاتية كلها"), _sum(solution.values, solution.total, brief)],
            [
                Line(f"{'نأخذ' if k == 1 else 'نجمع'} {largest_values(k)}"),
                _sum(solution.values[:k], solution.sum_of(k), brief),
            ],
            [Line("نقسم على التباين الكلي"), Formula([quotient, _result(ratio, kept, total)])],
            [Line("نحوّل الناتج إلى نسبة مئوية"), Formula([quotient, "× 100", f"{_result(share, kept, total)}%"])],
        ]
    if isinstance(goal := problem.goal, Reach):
        target = f"{figure(goal.percent)}%"
        reached = Formula([f"k = {k}:", percent(explained), f"≥ {target}"])
        short = percent(solution.explained(k - 1), below=goal.percent)
        steps.append(
            [Line("نقارن بالنسبة المطلوبة"), *[Formula([f"k = {k - 1}:", short, f"< {target}"])] * (k > 1), reached]
        )
    return steps


def _result(result: Figure, *operands: Figure) -> str:
    return f"> {result.text[1:]}" if result.text[0] == ">" else f"{sign(result, *operands)} {result}"


def _sum(values: Sequence[Fraction], total: Fraction, brief: bool, unit: str = "") -> Formula:
    first, *rest = terms = shortened(values, brief, _ROOM)
    result = figure(total, brief)
    if not rest:
        return Formula([f"{first}{unit}" if unit else f"λ₁ {sign(first)} {first}"])
    added = [f"+ {term}{unit * (term.text != '…')}" for term in rest]
    return Formula([f"{first}{unit}", *added, f"{sign(result, *terms)} {result}{unit}"])


def _outlook(solution: Solution, k: int) -> Report:
    explained = solution.explained(k)
    if explained == 100:
        if k < solution.count:
            return [Line("لا يبقى تباين دون تفسير، فبقية القيم أصفار.")]
        advice = " إن كانت لديك قيم أخرى فأضفها، ولو كانت صغيرة." * (not is_computed(solution.problem))
        return [Line(f"هذه هي المكوّنات كلها، فالنسبة كاملة.{advice}")]
    report: Report = [Line(f"يبقى {ltr(percent(100 - explained))} من التباين دون تفسير.")]
    if k < solution.count:
        report.append(Line(f"ومع المكوّن التالي نبلغ {ltr(percent(solution.explained(k + 1)))}."))
    standing = "دون" if explained < 80 else "ضمن" if explained <= 90 else "فوق"
    return [*report, Line(f"النتيجة {standing} المدى المعتاد {ltr('80–90%')}.")]
