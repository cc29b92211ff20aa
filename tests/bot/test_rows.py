"""A student corrects which of a file's rows are analysed."""

import numpy as np
import pytest

from bot.conversation.payload import View, decode
from bot.view.chat import plain
from tests.bot.test_report import columns, press
from tests.core.test_questionnaires import MARKS, SUBJECTS
from tests.core.test_rows import PLACES

NAMES = [*PLACES[:6], "بنك الإسكان", "وادي موسى", "علي", "عمر", "Gaza", "العراق"]


@pytest.fixture
def sent(upload):
    """Lines 2 to 12 are numbered, and line 13 is not."""
    rows = [[n if n < 12 else None, name, *row] for n, (name, row) in enumerate(zip(NAMES, MARKS, strict=False), 1)]
    return upload(rows, ["م", "المكان", *SUBJECTS])


def lines(reply):
    problem = reply.solution.problem
    used = [each.position for each in problem.sample.named_rows if each.used]
    data = MARKS[np.array(used) - 2][:, [SUBJECTS.index(name) for name in columns(reply)]]
    assert list(map(float, problem.values)) == pytest.approx(np.linalg.eigvalsh(np.corrcoef(data.T))[::-1])
    return set(range(2, 14)) - set(used)


@pytest.mark.parametrize(
    ("words", "left_out"),
    [
        ("رجّع العراق", set()),
        ("مع كل الصفوف", set()),
        ("بدون gaza", {12, 13}),
        ("ممكن تحذف عمر و Gaza لأنهما شاذان", {11, 12, 13}),
        ("احذف الصف 3 و7", {3, 7, 13}),
        ("احذف الصفوف من 4 إلى 6", {4, 5, 6, 13}),
        ("شيل أول صفين", {2, 3, 13}),
        ("drop the last 3 rows", {11, 12, 13}),
        ("بدون عمر وعلي", {10, 11, 13}),
        ("شيل الإسكان", {8, 13}),
        ("don't remove Gaza", {13}),
        ("بدون وادي موسى", {9, 13}),
        ("لا تحسب Gaza", {12, 13}),
        ("احذف الطالب عمر", {11, 13}),
        ("عمر قيمة شاذة، استبعده", {11, 13}),
        ("حط العراق وشيل Gaza", {12}),
        ("لا رجع العراق", set()),
        ("Gaza مش العراق", {12}),
        ("احذف الطالب رقم 3", {4, 13}),
        ("احذف المكان 3 و5", {4, 6, 13}),
        ("احذف آخر ثلاث طلاب", {10, 11, 12, 13}),
        ("احذف المكان الأخير", {12, 13}),
        ("احذف المكان الثالث", {4, 13}),
        ("احذف القرية 2", {3, 13}),
        ("drop the third sample", {4, 13}),
        ("آخر سطر ليس مدينة، شيله", {13}),
        ("كم النسبة بدون Gaza؟", {12, 13}),
    ],
)
def test_rows_go_by_their_names_or_their_lines(sent, words, left_out):
    reply = sent[0].say(words)
    assert (lines(reply), reply.solution.k) == (left_out, 2)
    assert decode(reply.payload.encode()) == reply.payload


@pytest.mark.parametrize(
    "words",
    [
        "احذف الصف 90",
        "احذف الصفوف الشاذة",
        "احذف الصف الثالث",
        "بدون عمر وسعيد",
        "احذف كل الصفوف",
        "عمر و Gaza فقط",
        "احذف قرية",
        "خذ أول 9 طلاب",
        "المكان 4 قريب من المصنع",
        "احذف آخر الصفوف",
        "احذف المكان صاحب أعلى درجة",
    ],
)
def test_what_is_not_plain_changes_nothing(sent, words):
    assert not sent[0].say(words).solution


def test_rows_that_cannot_be_found_get_the_way_to_name_them(sent):
    assert "«احذف الصف 3 و7»" in plain(sent[0].say("احذف الصف 90").report)


def test_a_row_goes_with_a_column_a_count_or_an_earlier_row(sent):
    reply = sent[0].say("بدون Gaza وعمود علوم وخليها 3 مكونات")
    assert (lines(reply), len(columns(reply)), reply.solution.k) == ({12, 13}, 4, 3)
    assert lines(sent[0].say("وكمان عمر")) == {11, 12, 13}


def test_a_question_about_a_row_changes_none(sent):
    sent[0].say("ليش Gaza بعيدة عن الباقي؟")
    assert lines(sent[0].say("3")) == {13}


def test_a_column_comes_before_a_row_of_the_same_name(upload):
    rows = [[name, *row] for name, row in zip(NAMES, MARKS, strict=False)]
    reply = upload(rows, ["name", "age_days", *"abcd"])[0].say("بدون عمر")
    assert (len(columns(reply)), reply.solution.problem.sample.rows) == (4, 12)


def test_a_name_is_not_what_a_row_is(upload):
    rows = [[n, name, *row] for n, (name, row) in enumerate(zip(NAMES, MARKS, strict=False), 1)]
    solution = upload(rows, ["م", "الاسم", *SUBJECTS])[0].say("بدون الاسم 3").solution
    assert (solution.k, solution.problem.sample.rows) == (3, 12)


def test_a_heading_tells_whether_it_names_one_row_or_many(upload):
    rows = [
        [2000 + n, f"طالب {name}", "أب"[n % 2], *row] for n, (name, row) in enumerate(zip(NAMES, MARKS, strict=False))
    ]
    terminal, _ = upload(rows, ["السنة", "اسم الطالب", "الشعبة", *SUBJECTS])
    assert not terminal.say("احذف الشعبة الأولى").solution
    assert not terminal.say("احذف الشعبة 2003").solution
    assert lines(terminal.say("احذف سنة 2003")) == {5}
    assert lines(terminal.say("احذف الطالب الأخير")) == {5, 13}


def test_a_row_without_a_name_is_told_by_its_number_and_its_line(upload):
    terminal, _ = upload([[n, *row] for n, row in enumerate(MARKS, 1)], ["م", *SUBJECTS])
    assert "رقم 7 (الصف 8 في الملف)" in plain(terminal.say("احذف الاستمارة 7").report)


def test_so_many_classes_are_columns(upload):
    rows = [[*row, n % 2] for n, row in enumerate(MARKS)]
    assert len(columns(upload(rows, [*SUBJECTS, "class"])[0].say("أول 4 أعمدة، آخر 2 تصنيفات ما أبيها"))) == 4


def test_another_wish_may_name_a_row(sent):
    assert sent[0].say("الرسم البياني Gaza").view is View.CHART
    assert sent[0].say("أنا من Gaza وأريد الجدول").view is View.TABLE


def test_a_guess_is_undone_by_a_tap(sent):
    assert lines(press(*sent, "مع الصفوف المستبعدة")) == set()


def test_rows_and_columns_are_changed_in_turn_and_reported(sent):
    terminal, _ = sent
    terminal.say("بدون علوم")
    assert terminal.say("رجع العراق | 3").solution.k == 3
    reply = terminal.say("بدون Gaza")
    assert (lines(reply), len(columns(reply))) == ({12}, 4)
    assert lines(terminal.say("رجع علوم")) == {12}
    assert "ولم تشمل «Gaza»" in plain(press(terminal, reply, "فقرة بحث").report)


def test_more_rows_than_a_button_holds_are_refused(upload):
    terminal, _ = upload(MARKS, SUBJECTS)
    assert "احفظ نسخة" in plain(terminal.say(f"احذف الصفوف {' و'.join(map(str, range(10, 60, 3)))}").report)


def test_a_question_about_columns_names_those_in_doubt(upload):
    _, reply = upload(np.c_[np.arange(60) * 7 % 40 + 20, MARKS], ["العمر", *SUBJECTS])
    assert all(each in plain(reply.report) for each in ("5 أعمدة، دون «العمر»", "6 أعمدة، وفيها «العمر»"))


def test_a_row_in_a_caption_is_no_column(upload):
    rows = [[name, *row] for name, row in zip(NAMES, MARKS, strict=False)]
    assert not upload(rows, ["البنك", *SUBJECTS], "احذف البنك الثالث | 2")[1].solution
