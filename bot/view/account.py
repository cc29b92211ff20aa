"""What was used of a file and what was left out: briefly for the chat, and in full for the page."""

from collections.abc import Sequence
from itertools import groupby

from bot.view.grammar import COLUMN, ROW, Noun, counted
from bot.view.report import Line, Report, ltr, quote
from core.problem import LEAST_KMO, SIGNIFICANT, Adequacy, Field, Name, Reason, Sample

_BRIEF, _FULL = 4, 60  # names or ranges in one line
_STRAYS = 3
_WORTH_CHOOSING, _TYPABLE = 5, 16  # columns, and letters of a heading
_REASONS = {
    Reason.TEXT: "استُبعد ما ليس رقميًا",
    Reason.EMPTY: "استُبعد الفارغ",
    Reason.CONSTANT: "استُبعد ما قيمته ثابتة في الصفوف المحلَّلة",
    Reason.SERIAL: "استُبعدت الأرقام التسلسلية والتعريفية",
    Reason.COORDINATE: "استُبعدت الإحداثيات",
    Reason.WEIGHT: "وُزنت الصفوف كما حُفظت في الملف، بالعمود",
    Reason.PLATFORM: "استُبعد ما أضافته منصة الاستبانة",
    Reason.SPARSE: "استُبعد ما أكثره فارغ",
    Reason.COMPUTED: "استُبعد المحسوب من أعمدة أخرى",
    Reason.DEMOGRAPHIC: "استُبعدت البيانات الشخصية",
    Reason.DESIGN: "استُبعدت رموز المجموعات والتصميم",
    Reason.NOT_ITEM: "استُبعد ما ليس من فقرات المقياس",
    Reason.NOMINAL: "استُبعدت المتغيّرات الاسمية",
    Reason.UNCHOSEN: "استُبعد ما لم يُختر للتحليل",
}


def account(sample: Sample, page: bool = False) -> Report:
    most, used = _FULL if page else _BRIEF, [each for each in sample.fields if each.used]
    limit = 80 if page else 24
    size = f"دخل في التحليل {counted(sample.rows, ROW)} و{counted(len(sample.columns), COLUMN)}"
    together = len(used) > 3 and used[-1].position - used[0].position < len(used) and isinstance(used[0].name, str)
    numbers = f" (الأعمدة {ltr(f'{used[0].position}–{used[-1].position}')})" if together else ""
    lines = [f"{size}: {ranges(used, most, limit)}{numbers}." if used else f"{size}."]
    lines += [
        f"رُمِّزت الإجابات من 1 إلى {len(scale)}: {'، '.join(quote(word, 30) for word in scale)}."
        for scale in sample.scales[:4]
    ]
    if sample.missing_codes:
        codes = ", ".join(f"{code:g}".replace("-", "−") for code in sample.missing_codes)
        lines.append(f"عُدَّ {ltr(codes)} قيمةً مفقودة لخروجه عن مدى القيم.")
    return [
        Line(text) for text in [*lines, *_left_out(sample.fields, most, limit), *_dropped_rows(sample, most, limit)]
    ]


def doubts(sample: Sample) -> Report:
    """What the data cannot tell, and what they tell against the analysis."""
    report: Report = []
    if codes := sample.possible_codes:
        report.append(Line(f"قد يكون بين الأعمدة رموز لا قياسات، فمستوياتها قليلة: {ranges(codes, 6)}."))
    if blocks := sample.blocks:
        names = "، و".join(map(family_name, blocks[:6])) + "، وغيرها" * bool(blocks[6:])
        report.append(Line(f"حُلِّلت معًا مجموعات عدة: {names}."))
    report += [Line(flaw, "تنبيه:") for flaw in [flaw_of(sample)] if flaw]
    return report + how_to_choose(sample) * sample.is_as_found


def how_to_choose(sample: Sample) -> Report:
    """With the file's own headings, where they are short enough to type."""
    used = [each for each in sample.fields if each.used]
    if len(used) < _WORTH_CHOOSING:
        return []
    first, last = used[1], used[-1]
    if all(isinstance(each.name, str) and len(each.name) <= _TYPABLE for each in (first, last)):
        examples = f"«بدون {quote(str(last.name))}» أو «من {quote(str(first.name))} إلى {quote(str(last.name))}»"
    else:
        examples = f"«بدون العمود {last.position}» أو «الأعمدة من {first.position} إلى {last.position}»"
    return [Line(f"لتغيير الأعمدة اكتب مثلًا: {examples}.")]


def flaw_of(sample: Sample) -> str:
    """Why the data are unfit for the analysis, if they are."""
    if not (tests := sample.adequacy):
        few = sample.rows <= len(sample.columns)
        cause = "لأن المشاهدات لا تزيد على المتغيّرات" if few else "لأن بعض المتغيّرات يُحسب من غيره أو يكاد"
        return f"مصفوفة الارتباط شاذة {cause}، فلا يُحسب مقياس {ltr('KMO')} ولا اختبار بارتليت."
    failed = [f"قيمة {ltr('KMO')} هي {kmo_of(tests)}، دون الحدّ المقبول {LEAST_KMO}"] * (tests.kmo < LEAST_KMO)
    failed += ["اختبار بارتليت غير دالّ"] * (tests.p_value >= SIGNIFICANT)
    return "" if tests.is_fit else f"البيانات لا تستوفي شروط التحليل: {'، و'.join(failed)}."


def kmo_of(tests: Adequacy) -> str:
    """One that fails is not rounded up to the limit."""
    return ltr(f"{min(tests.kmo, LEAST_KMO - 0.001) if tests.kmo < LEAST_KMO else tests.kmo:.3f}")


def family_name(group: Sequence[Field]) -> str:
    """Short enough for a button."""
    first, last = group[0], group[-1]
    if first.family and "#" not in first.family:
        return quote(first.family, 18)
    names = [str(each.name) for each in (first, last)]
    if all(each.isascii() and len(each) <= 8 for each in names):
        return ltr("–".join(names))
    return f"الأعمدة {ltr(f'{first.position}–{last.position}')}"


def ranges(fields: Sequence[Field], most: int = _BRIEF, limit: int = 24) -> str:
    """«من «ف1» إلى «ف8»، و«العمر»»."""
    runs = [[each for _, each in run] for _, run in groupby(enumerate(fields), lambda pair: pair[1].position - pair[0])]
    spans = [span for run in runs for span in ([run] if len(run) > 3 else [[each] for each in run])]
    names = [
        f"من {named(span[0].name, limit)} إلى {named(span[-1].name, limit)}" if span[1:] else named(span[0].name, limit)
        for span in spans[:most]
    ]
    return _listed(names, sum(map(len, spans[most:])), COLUMN)


def _listed(names: list[str], rest: int, noun: Noun) -> str:
    return "، و".join(names) + f"، وغيرها ({counted(rest, noun)})" * bool(rest)


def named(name: Name, limit: int = 24) -> str:
    return f"العمود {name}" if isinstance(name, int) else f"«{quote(name, limit)}»"


def listed_rows(rows: Sequence[Field], most: int) -> str:
    return _listed(list(map(_row_name, rows[:most])), len(rows[most:]), ROW)


def _row_name(row: Field) -> str:
    line = f"الصف {row.position} في الملف"
    return named(row.name) if isinstance(row.name, str) else f"رقم {row.number} ({line})" if row.number else line


def _left_out(fields: Sequence[Field], most: int, limit: int) -> list[str]:
    left = [each for each in fields if not each.used]
    groups = {
        name: [each for each in left if (each.reason or Reason.UNCHOSEN) is reason] for reason, name in _REASONS.items()
    }
    lines = [f"{name}: {ranges(members, most, limit)}." for name, members in groups.items() if members]
    unplaced = [each for each in left if each.reason is Reason.UNPLACED]
    for word in list(dict.fromkeys(each.unplaced for each in unplaced))[:3]:
        members = [each for each in unplaced if each.unplaced == word]
        lines.append(f"لا يُعرف موضع «{quote(word)}» على المقياس، فاستُبعد ما وردت فيه: {ranges(members, most)}.")
    return lines


def _dropped_rows(sample: Sample, most: int, limit: int) -> list[str]:
    worst = f"، وأشدّه في {ranges(sample.patchy, most, limit)}" if sample.patchy else ""
    causes = {"ما لا يبدو مشاهدة": sample.other_rows, "ما لم يُختر للتحليل": sample.removed_rows}
    lines = [f"استُبعد من الصفوف {cause}: {listed_rows(rows, most)}." for cause, rows in causes.items() if rows]
    if count := sample.incomplete_rows:
        lines.append(f"استُبعد {counted(count, ROW)} من {sample.rows + count} لنقص في القيم{worst}.")
    lines += [
        f"في {named(name)} نصٌّ عند الصف {row}، فاستُبعد الصف: {quote(text)}"
        for name, row, text in sample.strays[:_STRAYS]
    ]
    return lines + ["وفي خلايا أخرى نصوص كذلك."] * (len(sample.strays) > _STRAYS)
