"""What is one tap away from an answer: the table, and the advice on k."""

from fractions import Fraction

from bot.view.account import account
from bot.view.figures import figure, fixed, percent
from bot.view.grammar import COMPONENT, counted
from bot.view.origin import assumptions
from bot.view.report import GAP, NO_BREAK, Line, Report, Table, ltr, quote, title
from core.exact import to_decimal
from core.problem import Problem
from core.question import Request
from core.retention import mean_rule, parallel_analysis, targets_for
from core.variance import Solution

CHAT_ROWS = 90  # what one message holds
FIRST_ROWS = 15  # what one screen holds


def overview(solution: Solution, request: Request) -> Report:
    """The reply to values that come with no goal, or with no one goal that was understood."""
    heading, *rest = table(solution, FIRST_ROWS)
    if request.unread:
        heading = title("فهمتُ بعض رسالتك فقط، فهذا جدول النسب.")
    elif request.rivals:
        heading = title("يحتمل طلبك أكثر من معنى، فهذا جدول النسب.")
    way_on = Line(f"اختر عدد المكوّنات لترى الخطوات، أو أضِفه في آخر رسالتك هكذا: {ltr(f'|{NO_BREAK}2')}")
    return [heading, *unread(request), *assumptions(solution.problem), *rest, *_kept(solution), way_on]


def _kept(solution: Solution) -> Report:
    sample = solution.problem.sample
    if not sample or sample.parallel is None:
        return []
    rule, parallel = (counted(k, COMPONENT) if k else "لا شيء" for k in (mean_rule(solution), sample.parallel))
    return [Line(f"ب{rule_name(solution)} {rule}، وبالتحليل الموازي {parallel}.", "ما يُحتفظ به:")]


def rule_name(solution: Solution) -> str:
    return "معيار كايزر" if solution.standardised else "معيار المتوسط"


def which_columns(problem: Problem, request: Request) -> Report:
    assert problem.sample
    way_on = Line("اضغط عمودًا لإدخاله أو استبعاده، ثم «تم». أو سمِّه برقمه: «بدون العمود 3».")
    return [title("أي الأعمدة تقصد؟"), *unread(request), *account(problem.sample), GAP, way_on]


def unread(request: Request) -> Report:
    quoted = " و".join(f"«{quote(words)}»" for words in request.unread)
    return [Line(f"لم أفهم المقصود من {quoted}.")] if quoted else []


def table(solution: Solution, most: int, page: bool = False) -> Report:
    """With at most about `most` rows: the first, those around k and the last."""
    count, k = solution.count, solution.chosen[-1] if len(solution.chosen) == 1 else solution.k or 0
    shown = sorted({*range(1, most - 3 if count > most else count), k - 1, k, k + 1, count} & set(range(1, count + 1)))
    with_values = not solution.problem.of_shares
    places = places_of(solution)
    rows: list[list[str]] = []
    for previous, n in zip([0, *shown], shown, strict=False):
        if n > previous + 1:
            rows.append(["...", *[""] * (2 + with_values)])
        value = [tabled(solution.values[n - 1], places)] * with_values
        rows.append([f"PC{n}", *value, _share(solution.share(n)), _share(solution.explained(n))])
    headings = ["المكوّن", *[_value_name(solution)] * with_values, "النسبة", "التراكمية"]
    report: Report = [title("جدول التباين المفسَّر"), Table(headings, rows, f"PC{k}")]
    return [*report, Line("وفي ملف الحل جدول أطول.")] if len(shown) < count and not page else report


def _value_name(solution: Solution) -> str:
    return "مربع القيمة" if solution.problem.of_singular_values else "القيمة الذاتية"


def places_of(solution: Solution) -> int:
    places = next((n for n in range(4) if all(10**n % value.denominator == 0 for value in solution.values)), 4)
    return min(places, 3) if solution.standardised and solution.problem.sample else places  # as SPSS prints them


def tabled(value: Fraction, places: int) -> str:
    """To the same number of places in every row, so that the points line up."""
    if value and not Fraction(1, 10**4) <= value < 10**7:
        return f"{to_decimal(value, 3):e}".replace("+", "")
    return fixed(value, places if value < 10**4 else 0)


def _share(value: Fraction) -> str:
    """Kept narrow, so that one tiny share does not widen every row."""
    text = percent(value)
    return text if len(text) <= 7 else "<0.001%" if value < 1 else ">99.99%"


def advice(solution: Solution) -> Report:
    report: Report = [title("كم مكوّنًا نُبقي؟"), GAP]
    for target in targets_for(solution.problem):
        k = solution.needed_for(target)
        lead = f"لبلوغ {ltr(f'{target}%')}:"
        reached = f"يلزم {counted(k, COMPONENT)}، والنسبة {ltr(percent(solution.explained(k)))}." if k else ""
        report.append(Line(reached or "لا تكفي القيم المرسلة.", lead))
    if not solution.whole:
        return [*report, GAP, Line("تحتاج المعايير الأخرى إلى قائمة القيم كاملة.")]
    kept, mean = mean_rule(solution), solution.mean
    if solution.standardised:
        report += _rule("معيار كايزر", kept, "نُبقي كل مكوّن تزيد قيمته الذاتية على 1.")
    else:
        shown = percent(mean) if solution.problem.of_shares else figure(mean, brief=True)
        reason = f"نُبقي ما يزيد على المتوسط {ltr(shown)}، لأن حدّ كايزر خاص بالقيم الذاتية لمصفوفة الارتباط."
        report += _rule("معيار المتوسط", kept, reason)
    if (parallel := parallel_analysis(solution)) is not None:
        reason = "نُبقي ما تفوق قيمته في مصفوفة الارتباط المئينَ 95 لبيانات عشوائية بالحجم نفسه."
        report += _rule("التحليل الموازي", parallel, reason)
    return [*report, GAP, Line("هذه معايير إرشادية قد تختلف، فاختر ما يناسب بحثك واذكر معيارك.")]


def _rule(name: str, kept: int, reason: str) -> Report:
    return [GAP, Line(counted(kept, COMPONENT) if kept else "لا يجتازه أي مكوّن", f"{name}:"), Line(reason)]
