"""The paragraph that a thesis reports the analysis in. It says only what the data and the student have shown."""

from collections.abc import Sequence
from fractions import Fraction

from bot.view.account import flaw_of, kmo_of, listed_rows, ranges
from bot.view.details import places_of, tabled
from bot.view.figures import figure, percent, percent_left
from bot.view.grammar import (
    ITEM,
    OBSERVATION,
    RESPONDENT,
    VARIABLE,
    counted,
    first_components,
    matrix_name,
    ordinal,
    to,
)
from bot.view.report import NO_BREAK, Line, Report, ltr
from core.exact import spell, to_decimal
from core.problem import LEAST_KMO, SIGNIFICANT, Above, Adequacy, Decomposition, Reach, Sample
from core.retention import mean_rule, parallel_analysis
from core.variance import Solution

_NAMED = 5  # components
_UNFIT = "فالبيانات لا تستوفي شروط التحليل، وتُقرأ نتائجه بحذر"


def paragraph(solution: Solution, k: int, rotated: Sequence[float] = ()) -> Report:
    """Only the paragraph, so that the whole message can be copied. `rotated` are the shares after varimax."""
    origin, sample = solution.problem.origin, solution.problem.sample
    basis = f" المبني على {matrix_name(origin.correlation)}" if isinstance(origin, Decomposition) else ""
    subject = {1: "المكوّن الأول يفسّر", 2: "المكوّنين الأول والثاني يفسّران معًا"}.get(
        k, f"{first_components(k)} تفسّر مجتمعةً"
    )
    text = f"أظهر تحليل المكوّنات الرئيسية{basis} أن {subject} {ltr(percent(solution.explained(k)))} من التباين الكلي"
    text += _each_component(solution, k)
    if (kept := solution.explained(k)) < 100:
        text += f". أما النسبة المتبقية، وقدرها {ltr(percent_left(kept))}، فتعود إلى ما لم يُحتفظ به من المكوّنات"
    if not (sample and sample.fields):
        return [Line(f"{text}.")]
    shares = "، ثم ".join(ltr(f"{share:.2f}%") for share in rotated)
    rotation = f"ودُوِّرت المكوّنات بطريقة فاريماكس مع تطبيع كايزر، فصارت نسبها {shares}، ولم يتغيّر مجموعها."
    sentences = [_method(sample), adequacy(sample), f"و{text}.", _rule(solution, k), rotation * bool(rotated)]
    return [Line(" ".join(filter(None, sentences)))]


def _each_component(solution: Solution, k: int) -> str:
    with_roots = not (solution.problem.of_shares or solution.problem.of_singular_values)
    parts = []
    for n in range(1, k + 1) if k <= _NAMED else (1, 2, 3):
        share, value = ltr(percent(solution.share(n))), solution.values[n - 1]
        brief = spell(Fraction(to_decimal(value, 4 if value >= 1 else 3)))
        root = ltr(tabled(value, places_of(solution)) if solution.problem.fields else brief)
        parts.append(f"{to(ordinal(n))} {root} بنسبة {share}" if with_roots else f"{ordinal(n)} {share}")
    if k > 1:
        return f"؛ إذ {'بلغ الجذر الكامن' if with_roots else 'بلغت نسبة'} {'، و'.join(parts)}"
    return f"، وبلغ جذره الكامن {root}" if with_roots else ""


def _method(sample: Sample) -> str:
    """With all that was removed."""
    rows, columns = (RESPONDENT, ITEM) if sample.questionnaire else (OBSERVATION, VARIABLE)
    text = f"أُجري التحليل على {counted(len(sample.columns), columns, True)}"
    if removed := [each for each in sample.fields if not (each.used or each.reason)]:
        text += f" (ولم يشمل {ranges(removed, 6, 40)})"
    text += f" في عيّنة من {counted(sample.rows, rows, True)}"
    if sample.removed_rows:
        text += f" (ولم تشمل {listed_rows(sample.removed_rows, 6)})"
    if dropped := sample.incomplete_rows:
        text += f"، بعد استبعاد {dropped} من أصل {sample.rows + dropped} لنقص في القيم"
    return text + f"، وبلغ حجمها بعد الترجيح بالأوزان {sample.size}" * bool(sample.weighted) + "."


def adequacy(sample: Sample) -> str:
    if not (tests := sample.adequacy):
        return f"وكانت {flaw_of(sample).replace('شاذة', 'شاذةً')}"
    verdict = "دالًّا إحصائيًا" if tests.p_value < SIGNIFICANT else "غير دالّ إحصائيًا"
    figures = f"(χ² = {tests.chi_square:.3f}, df = {tests.freedom}, ".replace(" = ", f"{NO_BREAK}={NO_BREAK}")
    kmo = f"وبلغت قيمة مقياس {ltr('KMO')} لكفاية العيّنة {kmo_of(tests)}"
    bartlett = f"وجاء اختبار بارتليت {verdict} {ltr(f'{figures}{p_value(tests)})')}"
    if tests.kmo < LEAST_KMO:  # the test that fails stands next to the verdict
        return f"{bartlett}، {kmo}، وهي دون الحدّ المقبول {LEAST_KMO}، {_UNFIT}."
    return f"{kmo}، {bartlett}، {'فالبيانات تجتاز الاختبارين' if tests.is_fit else _UNFIT}."


def _rule(solution: Solution, k: int) -> str:
    """The rule that the student gave; else the criteria that their k meets, if any."""
    by_the_mean = "معيار المتوسط (الجذر الكامن أكبر من متوسط الجذور)"
    rule = "معيار كايزر (الجذر الكامن أكبر من 1)" if solution.standardised else by_the_mean
    match solution.problem.goal:
        case Reach(target):
            return f"وحُدِّد عدد المكوّنات بأقل عدد يفسّر {ltr(f'{figure(target)}%')} من التباين."
        case Above(None):
            return f"وحُدِّد عدد المكوّنات ب{rule}."
        case Above(threshold, inclusive) if threshold is not None:
            return f"واحتُفظ بالمكوّنات التي {'بلغ' if inclusive else 'تجاوز'} جذرها الكامن {ltr(figure(threshold))}."
    kept = {rule: mean_rule(solution), "التحليل الموازي": own_parallel_analysis(solution)}
    met = " و".join(name for name, count in kept.items() if count == k)
    others = (f"، في حين يوصي {name} بالاحتفاظ ب{first_components(n)}" for name, n in kept.items() if n and n != k)
    return met and f"ويوافق هذا العدد من المكوّنات {met}{''.join(others)}."


def own_parallel_analysis(solution: Solution) -> int | None:
    """It is made on correlations, and says nothing of the components of a covariance matrix."""
    return parallel_analysis(solution) if solution.problem.of_correlations else None


def p_value(tests: Adequacy) -> str:
    return ("p < 0.001" if tests.p_value < 0.001 else f"p = {tests.p_value:.3f}").replace(" ", NO_BREAK)
