"""A file's analysis as a thesis reports it: impersonal, in numbered tables. The PDF and the Word file both set this."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import count

from bot.view import details, steps, thesis
from bot.view.account import account, flaw_of, kmo_of
from bot.view.chart import Chart, chart
from bot.view.figures import percent
from bot.view.grammar import VARIABLE, counted, first_components, matrix_name
from bot.view.report import Block, Line, Report, Table, ltr, quote, title
from bot.view.structure import REMARKS, SALIENT, Structure, is_salient
from core.decompose import Array
from core.problem import LEAST_KMO, Field, Note, Problem, Sample
from core.retention import mean_rule, targets_for, with_a_count
from core.variance import Solution

TITLE = "تقرير تحليل المكوّنات الرئيسية"
_ROWS = 1000
_ACROSS = 6  # components in one table
_MAX_CELLS = 1500  # of a table of loadings: some thirty pages
_NUMBERING = re.compile(r"^\d+ ?[-.)] *(?=\D)")  # it has a column of its own
_KMO_GRADES = [(0.9, "ممتازة"), (0.8, "جيدة جدًا"), (0.7, "جيدة"), (0.6, "متوسطة"), (LEAST_KMO, "ضعيفة")]
_TABLE = "جدول"  # the lead of a caption, until it is numbered


def paper(asked: Solution) -> list[Block | Chart]:
    problem, sample = asked.problem, asked.problem.sample
    assert sample
    solution = with_a_count(asked)
    found = Structure(solution)
    blocks: list[Block | Chart] = [
        title("خلاصة النتائج"),
        *thesis.paragraph(solution, found.k, found.shares.tolist() * found.is_rotated),
        *([Line(f"و{steps.headline(asked)}.")] if problem.goal and not asked.k else []),
        *_data(problem, sample),
        *_adequacy(sample),
        title("التباين المفسَّر وعدد المكوّنات"),
        Line("الجذور الكامنة ونسب التباين المفسَّر", _TABLE),
        *_variance(solution),
        *_criteria(solution),
        chart(solution),
        Line("النسبة التراكمية ومخطط الجذور الكامنة (القيم الذاتية)", "شكل (1):"),
        *_unrotated(sample, found),
        *(_rotated(sample, found) if found.is_rotated else []),
    ]
    numbers = count(1)
    return [
        replace(each, lead=f"{_TABLE} ({next(numbers)}):") if isinstance(each, Line) and each.lead == _TABLE else each
        for each in blocks
    ]


def _data(problem: Problem, sample: Sample) -> Report:
    sheet = f"، من الورقة «{quote(problem.sheets[problem.sheet])}»" if problem.sheets[1:] else ""
    turned = " وكل صف في الملف متغيّر، فقُلب الجدول قبل التحليل." * (Note.VARIABLES_IN_ROWS in problem.notes)
    unrotated = "، دون تدوير" * (not problem.of_correlations)
    basis = Line(f"بُني التحليل على {matrix_name(problem.of_correlations)}{unrotated}{sheet}.{turned}")
    return [title("البيانات"), basis, *account(sample, page=True)]


def _adequacy(sample: Sample) -> Report:
    heading, flaw = title("ملاءمة البيانات للتحليل"), flaw_of(sample)
    if not (tests := sample.adequacy):
        return [heading, Line(flaw)]
    grade = next((name for least, name in _KMO_GRADES if tests.kmo >= least), "")
    fit = f"قيمة {ltr('KMO')} {grade}، وحدّها المقبول {LEAST_KMO}، واختبار بارتليت دالّ، فالبيانات تجتاز الاختبارين."
    row = [kmo_of(tests), f"{tests.chi_square:.3f}", str(tests.freedom), thesis.p_value(tests)]
    table = Table(["KMO", "مربع كاي", "درجات الحرية", "الدلالة"], [row])
    return [heading, Line(f"مقياس {ltr('KMO')} لكفاية العيّنة واختبار بارتليت", _TABLE), table, Line(flaw or fit)]


def _variance(solution: Solution) -> Report:
    """In the paragraph's own word for an eigenvalue."""
    _, table = details.table(solution, _ROWS, page=True)
    assert isinstance(table, Table)
    return [replace(table, headings=["المكوّن", "الجذر الكامن", "نسبة التباين", "النسبة التراكمية"])]


def _criteria(solution: Solution) -> Report:
    kept = {
        details.rule_name(solution): mean_rule(solution),
        "التحليل الموازي (المئين 95)": thesis.own_parallel_analysis(solution),
    } | {f"بلوغ {ltr(f'{target}%')}": solution.needed_for(target) for target in targets_for(solution.problem)}
    rows = [[name, str(k), percent(solution.explained(k)) if k else "–"] for name, k in kept.items() if k is not None]
    return [Line("عدد المكوّنات بحسب كل معيار", _TABLE), Table(["المعيار", "عدد المكوّنات", "ما تفسّره"], rows, prose=0)]


def _unrotated(sample: Sample, found: Structure) -> Report:
    columns = {"الاشتراكية": [f"{each:.3f}" for each in (found.plain**2).sum(axis=1)]} if found.is_whole else {}
    columns |= {"ملاحظة": found.remarks} if found.is_whole and not found.is_rotated else {}
    leading = f"تشبّعات {first_components(found.plain.shape[1])}"
    caption = "التشبّعات والاشتراكيات" + " قبل التدوير" * found.is_rotated if found.is_whole else leading
    meaning = "التشبّع هو معامل ارتباط المتغيّر بالمكوّن، والاشتراكية ما تفسّره المكوّنات المحتفَظ بها من تباينه."
    shaded = f"وظُلِّل من التشبّعات ما بلغ {SALIENT} بصرف النظر عن إشارته."
    tables = _tables(caption, found.items, found.plain, "PC", columns, sample.questionnaire)
    return [title("التشبّعات"), *tables, Line(f"{meaning} {shaded}"), *_legend(columns.get("ملاحظة", []))]


def _rotated(sample: Sample, found: Structure) -> Report:
    shares, order = found.shares, found.order
    rows = [
        [f"RC{n + 1}", f"{share * len(order) / 100:.3f}", f"{share:.2f}%", f"{shares[: n + 1].sum():.2f}%"]
        for n, share in enumerate(shares)
    ]
    items, remarks = [found.items[n] for n in order], {"ملاحظة": [found.remarks[n] for n in order]}
    caption = "التشبّعات بعد تدوير فاريماكس، مرتَّبة بحسب المكوّن"
    return [
        title("التدوير"),
        *_tables(caption, items, found.final[order], "RC", remarks, sample.questionnaire),
        Line(f"يرمز {ltr('PC')} إلى المكوّن قبل التدوير، و{ltr('RC')} إليه بعده."),
        *_legend(found.remarks),
        Line("التباين المفسَّر بعد التدوير", _TABLE),
        Table(["المكوّن", "مجموع مربعات التشبّعات", "نسبة التباين", "النسبة التراكمية"], rows),
    ]


def _legend(remarks: Sequence[str]) -> Report:
    return [Line(f"تشبّعه {meaning}.", f"{remark}:") for remark, meaning in REMARKS.items() if remark in remarks]


def _tables(
    caption: str, items: list[Field], matrix: Array, prefix: str, further: dict[str, list[str]], of_items: bool
) -> Iterator[Block]:
    """A wide one goes on in others, and the `further` columns end the last."""
    k = matrix.shape[1]
    shown = items[: _MAX_CELLS // max(k, 5)]
    for start in range(0, k, _ACROSS):
        yield Line(caption, "تابع الجدول:" if start else _TABLE)
        part = matrix[: len(shown), start : start + _ACROSS]
        extra = {name: cells for name, cells in further.items() if any(cells) and start + _ACROSS >= k}
        headings = [f"{prefix}{start + n + 1}" for n in range(part.shape[1])]
        rows = [
            [*_labels(item), *(f"{x:z.3f}".replace("-", "−") for x in row), *(cells[i] for cells in extra.values())]
            for i, (item, row) in enumerate(zip(shown, part, strict=True))
        ]
        salient = [(i, 2 + n) for i, row in enumerate(part) for n, x in enumerate(row) if is_salient(x)]
        yield Table(["م", "الفقرة" if of_items else "المتغيّر", *headings, *extra], rows, prose=1, salient=salient)
    if len(shown) < len(items):
        yield Line(f"اقتصر الجدول على أول {counted(len(shown), VARIABLE, True)} لطوله.")


def _labels(item: Field) -> tuple[str, str]:
    name = f"العمود {item.name}" if isinstance(item.name, int) else quote(_NUMBERING.sub("", item.name), 150)
    return str(item.number or "–"), name
