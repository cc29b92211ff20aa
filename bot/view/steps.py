"""The answer: the percentage, then the working with the student's own numbers."""

from bot.view.figures import Figure, addition, figure, percent, precise, sign
from bot.view.grammar import first_components, largest_values
from bot.view.origin import Step, assumptions, is_computed, other_matrix, preparation
from bot.view.report import GAP, Formula, Line, Quotient, Report, ltr, title
from core.problem import Reach
from core.variance import Solution

_ORDER = ["أولًا", "ثانيًا", "ثالثًا", "رابعًا", "خامسًا", "سادسًا", "سابعًا", "ثامنًا", "تاسعًا", "عاشرًا"]


def headline(solution: Solution, k: int) -> str:
    explained = ltr(percent(solution.explained(k)))
    if isinstance(solution.problem.goal, Reach):
        return f"يكفي {first_components(k)}: {explained}"
    return f"نسبة التباين المفسَّر: {explained}"


def summary(solution: Solution, k: int) -> Report:
    """The short answer, with whatever was assumed to reach it."""
    if isinstance(goal := solution.problem.goal, Reach):
        context = f"وهو أقل عدد يبلغ النسبة المطلوبة {ltr(f'{figure(goal.percent)}%')}."
    else:
        of = f" من أصل {solution.count}" if solution.complete else ""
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
    steps = [*preparation(problem, page), *_steps(solution, k)]
    for order, step in zip(_ORDER, steps, strict=False):
        report += [Line(step.action, f"{order}:" if len(steps) > 1 else ""), *step.working]
    return [*report, GAP, *_outlook(solution, k), *other_matrix(problem, k)]


def _steps(solution: Solution, k: int) -> list[Step]:
    problem, brief = solution.problem, is_computed(solution.problem)
    largest, explained = solution.values[:k], solution.explained(k)
    if problem.of_shares:
        action = {1: "نأخذ نسبة", 2: "نجمع نسبتَي"}.get(k, "نجمع نسب") + f" {first_components(k)}"
        excess = [Line(f"الزيادة على {ltr('100%')} سببها تقريب النسب.")] * (solution.sum_of(k) > solution.total)
        steps = [Step(action, [addition(largest, solution.sum_of(k), brief, "%"), *excess])]
    else:
        kept, total = figure(solution.sum_of(k), brief), figure(solution.total, brief)
        ratio, share = precise(explained / 100, 4, below=1), precise(explained, 6)
        quotient = Quotient(kept.text, total.text)
        steps = [
            Step("نعتمد التباين الكلي المعطى", [Formula([total.text])])
            if problem.total
            else Step("نجمع القيم الذاتية كلها", [addition(solution.values, solution.total, brief)]),
            Step(f"{'نأخذ' if k == 1 else 'نجمع'} {largest_values(k)}", [addition(largest, solution.sum_of(k), brief)]),
            Step("نقسم على التباين الكلي", [Formula([quotient, _result(ratio, kept, total)])]),
            Step("نحوّل الناتج إلى نسبة مئوية", [Formula([quotient, "× 100", f"{_result(share, kept, total)}%"])]),
        ]
    if isinstance(goal := problem.goal, Reach):
        target, short = f"{figure(goal.percent)}%", percent(solution.explained(k - 1), below=goal.percent)
        trials = [
            Formula([f"k = {k - 1}:", short, f"< {target}"]),
            Formula([f"k = {k}:", percent(explained), f"≥ {target}"]),
        ]
        steps.append(Step("نقارن بالنسبة المطلوبة", trials[k == 1 :]))
    return steps


def _result(result: Figure, *operands: Figure) -> str:
    return f"> {result.text[1:]}" if result.text[0] == ">" else f"{sign(result, *operands)} {result}"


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
