"""A file's first reply, its paragraph and its report."""

import io
import re

import docx
import numpy as np
import pandas as pd
import pyreadstat
import pytest

from bot.conversation.payload import View
from bot.terminal import Terminal
from bot.view.chat import plain
from bot.view.paper import paper
from bot.view.report import Line, Table, quote
from bot.workers import jobs
from tests.core.test_columns import SCALES, STATEMENTS
from tests.core.test_questionnaires import AGE, DEGREE, ITEMS, MARKS, SUBJECTS

NOISE = np.random.default_rng(3).integers(1, 6, (60, 8))


def press(terminal, reply, label):
    return terminal.take(next(each.payload for row in reply.buttons for each in row if label in each.label))


def columns(reply):
    return list(reply.solution.problem.sample.columns)


def test_the_other_choice_of_columns_is_a_tap_away(upload):
    assert columns(press(*upload(ITEMS, SCALES), "DEP_1")) == SCALES[4:]
    terminal, reply = upload(np.column_stack([DEGREE, MARKS]), ["activity", *SUBJECTS])
    assert "رموز" in plain(reply.report)
    assert columns(press(terminal, reply, "بدون الرموز")) == SUBJECTS


def test_columns_that_are_named_without_a_known_verb_are_offered_either_way(upload):
    terminal, _ = upload(ITEMS, SCALES)
    reply = terminal.say("سيب أول عمودين")
    assert not reply.solution
    assert columns(press(terminal, reply, "بدون ما ذكرتُه")) == SCALES[2:]
    assert columns(press(terminal, reply, "ما ذكرتُه فقط")) == SCALES[:2]


def test_columns_are_changed_step_by_step(upload):
    names = ["الطول (سم)", "الوزن (كغ)", "الضغط", "السكر", "النبض"]
    terminal, _ = upload(MARKS, names)
    assert columns(terminal.say("الطول والوزن والضغط فقط")) == names[:3]
    assert columns(terminal.say("بدل الضغط بالسكر")) == [*names[:2], names[3]]
    assert columns(terminal.say("خلي النبض وشيل الطول")) == [names[1], *names[3:]]
    assert columns(terminal.say("والضغط كمان")) == names[1:]
    assert columns(terminal.say("رجع كل الاعمدة")) == names
    for remark in ("الضغط والسكر مرتبطين ببعض", "للإناث فقط", "اللي عمرهم فوق 40 فقط"):
        assert "%" not in plain(terminal.say(remark).report).partition("\n")[0]
    assert "دون الحدّ" not in plain(terminal.say("الضغط والسكر فقط").report)


def test_a_wide_sheet_is_turned_by_a_tap_or_by_words_and_stays_so(upload):
    terminal, reply = upload(
        [[name, *row] for name, row in zip(SUBJECTS, MARKS.T, strict=True)], ["x", *range(100, 160)]
    )
    assert columns(terminal.say("المتغيرات في الصفوف")) == columns(press(terminal, reply, "في الصفوف")) == SUBJECTS
    assert columns(terminal.say("بدون علوم")) == [name for name in SUBJECTS if name != "علوم"]


def test_an_unclear_choice_shows_the_switches_and_keeps_the_goal(upload):
    terminal, _ = upload(ITEMS, STATEMENTS, "| 3")
    asked = terminal.say("احذف سؤال الراتب")
    assert plain(asked.report).startswith("أي الأعمدة")
    reply = press(terminal, asked, "راتبي لا يكفي")
    assert (len(columns(reply)), reply.solution.k) == (7, 3)


@pytest.mark.parametrize(("words", "view"), [("الرسم فقط", View.CHART), ("ابغاه ملف وورد", View.WORD)])
def test_a_wish_chooses_no_columns(upload, words, view):
    terminal, _ = upload(ITEMS, [f"الرسم البياني {letter} يعجبني" for letter in "ابت"] + STATEMENTS[3:])
    reply = terminal.say(words)
    assert (reply.view, len(columns(reply))) == (view, 8)


def test_typed_values_have_a_pdf_and_no_word_file():
    (terminal := Terminal()).say("3 2 1 | 2")
    assert terminal.say("ملف وورد").view is View.PDF


def test_a_saved_weight_counts_each_row_so_often(tmp_path):
    frame = pd.DataFrame(MARKS, columns=list("abcde")).assign(note="x" * 300, w=DEGREE - 1.0)
    pyreadstat.write_sav(frame, path := tmp_path / "a.sav", column_labels={"a": "A label"})
    data = bytearray(path.read_bytes())
    data[76:80] = data[68:72]  # the weight is the last cell of a case
    path.write_bytes(data)
    problem = Terminal().say("2", path).solution.problem
    repeated = np.repeat(MARKS, DEGREE - 1, axis=0)
    for values, matrix in ((problem.values, np.corrcoef), (problem.twin.values, np.cov)):
        assert list(map(float, values)) == pytest.approx(np.linalg.eigvalsh(matrix(repeated.T))[::-1])
    assert problem.sample.size == len(repeated)


@pytest.mark.parametrize(
    ("data", "flaw"),
    [(NOISE, "لا تستوفي"), (ITEMS[:7], "شاذة"), (np.c_[ITEMS[:, :7], ITEMS[:, :2].sum(1) - 1], "شاذة")],
)
def test_unfit_data_are_called_so_everywhere(upload, data, flaw):
    terminal, reply = upload(data, SCALES)
    report = plain([each for each in paper(reply.solution) if isinstance(each, Line)])
    for text in (plain(reply.report), plain(press(terminal, reply, "فقرة بحث").report), report):
        assert flaw in text
        assert "تجتاز" not in text


def test_the_paragraph_says_what_was_removed_and_only_a_criterion_that_is_met(upload):
    data = ITEMS.copy()
    data[:5, 0] = np.nan
    terminal, reply = upload(data, SCALES, "بدون DEP_4 | 2")
    text = plain(press(terminal, reply, "فقرة بحث").report)
    for part in (
        "«DEP_4»",
        "5 من أصل 60",
        "χ²",
        "=\u00a021",
        "معيار كايزر",
        "التحليل الموازي",
        "تجتاز الاختبارين",
    ):
        assert part in text
    assert "معيار" not in plain(press(terminal, terminal.say("4"), "فقرة بحث").report)


def test_with_no_count_the_first_reply_says_what_the_rules_keep(upload):
    assert "بمعيار كايزر مكوّنان، وبالتحليل الموازي مكوّنان" in plain(upload(ITEMS, SCALES, "")[1].report)


def test_a_report_numbers_its_tables_and_sorts_and_marks_its_rotated_loadings(upload):
    crossed = np.clip(np.rint((ITEMS[:, 0] + ITEMS[:, 4]) / 2 + 0.1), 1, 5)
    data = np.column_stack([ITEMS[:, [0, 4, 1, 5, 2, 6]], crossed, NOISE[:, 1]])
    blocks = paper(upload(data, STATEMENTS, "احذف الفقرة 3 | 2")[1].solution)
    text, tables = plain([b for b in blocks if isinstance(b, Line)]), [b for b in blocks if isinstance(b, Table)]
    assert re.findall(r"جدول \((\d)\)", text) == [str(n + 1) for n in range(len(tables))]
    assert not re.search(r"تُ |أولًا|التغاير", text)
    rows = tables[-2].rows
    strongest = [max((abs(float(x.replace("−", "-"))), n) for n, x in enumerate(row[2:4])) for row in rows]
    assert strongest == sorted(strongest, key=lambda each: (each[1], -each[0]))
    assert {row[0]: row[-1] for row in rows} == dict.fromkeys("12456", "") | {"7": "مشترك", "8": "ضعيف"}


@pytest.mark.parametrize("caption", ["", "| 1", "| 7", "الثاني وحده", "بالتغاير | 2"])
def test_the_word_file_has_the_reports_own_tables(upload, caption):
    solution = upload(ITEMS, ["<w:t>&\x01 اسم طويل لهذه الفقرة", *STATEMENTS[1:]], caption)[1].solution
    document = docx.Document(io.BytesIO(jobs.word(solution)))
    tables = [each for each in paper(solution) if isinstance(each, Table)]
    assert [len(each.rows) - 1 for each in document.tables] == [len(each.rows) for each in tables]
    assert all(each.table_direction for each in document.tables)
    assert "PAGE" in document.sections[0].footer._element.xml
    assert "<w:t>& اسم طويل لهذه الفقرة" in [cell.text for cell in document.tables[3].columns[1].cells]
    assert jobs.pdf(solution).startswith(b"%PDF")


async def test_the_word_file_is_sent_in_a_chat(api, chat):
    data = pd.DataFrame(ITEMS, columns=SCALES).to_csv(index=False).encode()
    answer = await api.ask(chat, document=api.document("a.csv", data), caption="| 2")
    assert (await api.tap(answer, "ملف وورد")).params["document"].startswith(b"PK")


def test_the_numbers_of_items_are_no_new_question(upload):
    terminal, _ = upload(ITEMS, STATEMENTS)
    assert len(columns(terminal.say("أعد التحليل لكل الأسئلة بدون فقرات الكذب 2 و4 و6"))) == 5
    assert len(columns(terminal.say("ممكن تحليل مكونات رئيسية لآخر أربع أعمدة"))) == 4


def test_an_axis_goes_by_its_place_or_by_the_name_of_its_mean(upload):
    data = np.column_stack([ITEMS, ITEMS[:, :4].mean(axis=1), ITEMS[:, 4:].mean(axis=1)])
    terminal, _ = upload(data, [*STATEMENTS, "محور الأجر", "محور البيئة"])
    assert terminal.say("كم يفسر المحور الثاني؟").solution.chosen == (2,)
    assert columns(terminal.say("حلل المحور الأول بس")) == STATEMENTS[:4]
    assert columns(terminal.say("طيب والمحور الثاني؟")) == STATEMENTS[4:]
    assert columns(terminal.say("فقرات محور الأجر فقط")) == STATEMENTS[:4]
    assert columns(terminal.say("تراجع")) == STATEMENTS[4:]
    assert columns(terminal.say("احذف آخر فقرة")) == STATEMENTS[4:7]
    assert columns(terminal.say("احذف الفقرة 5 بدل الفقرة 8")) == STATEMENTS[5:]
    assert columns(terminal.say("رجع كل المحاور")) == STATEMENTS
    assert columns(terminal.say("احذف الفقرة الأولى من محور البيئة")) == STATEMENTS[:4] + STATEMENTS[5:]
    assert columns(terminal.say("احذف الفقرة 6 من محور البيئة")) == STATEMENTS[:4] + STATEMENTS[6:]
    assert columns(terminal.say("المحور الأول والثاني")) == STATEMENTS
    assert columns(terminal.say("بدون محور الأجر")) == STATEMENTS[4:]
    assert columns(terminal.say("الاسئلة من 1 الى 3 عامل واحد")) == STATEMENTS[:3]
    terminal.say("كم يفسر العامل الثاني؟")
    assert not terminal.say("محور الأجر فقط").solution.problem.goal


@pytest.mark.parametrize("words", ["التشبعات", "كم يفسر العامل الأول بعد التدوير؟", "ما الفقرات التي تنصح بحذفها؟"])
def test_the_rotated_components_are_told_in_the_chat(upload, words):
    terminal, _ = upload(np.column_stack([ITEMS[:, :7], NOISE[:, 1]]), STATEMENTS)
    first, second = re.split("المكوّن الثاني:|ما تشبّعه", plain(terminal.say(words).report))[:2]
    assert "فاريماكس" in first
    assert all(name in first and name not in second for name in STATEMENTS[:4])


def test_the_tests_of_adequacy_are_told_in_the_chat(upload):
    text = plain(upload(ITEMS, STATEMENTS)[0].say("هل العينة مناسبة للتحليل؟").report)
    assert re.search(r"KMO.*0\.\d{3}.*بارتليت", text)


def test_words_that_are_not_understood_keep_the_goal(upload):
    terminal, _ = upload(ITEMS, STATEMENTS, "| 3")
    assert terminal.say("المكون الأول بدون الطول").payload.goal.k == 3


def test_a_whole_new_question_after_a_file_chooses_no_columns(upload):
    terminal, _ = upload(ITEMS, STATEMENTS)
    assert terminal.say("بدون مزح: 6, 3, 1 | 2").solution.count == 3


def test_numbers_of_columns_are_no_eigenvalues_beside_unknown_words(upload):
    terminal, _ = upload(ITEMS, SCALES)
    assert plain(terminal.say("الأعمدة من 1 إلى 3 و7 و8 بدون الزعرور | 2").report).startswith("أي الأعمدة")
    assert terminal.say("تباينات الأعمدة 6 و3 و1 بدون مزح | 2").solution.count == 3


def test_the_columns_that_cost_the_most_rows_are_named_and_a_tap_from_leaving(upload):
    data = MARKS.astype(float)
    data[:20, 1] = data[30, 2] = np.nan
    terminal, reply = upload(data, SUBJECTS)
    assert f"21 صفًّا من 60 لنقص في القيم، وأشدّه في «{SUBJECTS[1]}»." in plain(reply.report)
    assert press(terminal, reply, "بدون الأعمدة الناقصة").solution.problem.sample.rows == 59


def test_each_of_many_columns_has_its_switch(upload):
    names = [first + last for first in "bcdfg" for last in "aeiouw"]
    terminal, reply = upload(np.random.default_rng(1).normal(size=(60, 30)), names)
    assert columns(press(terminal, press(terminal, reply, "الأعمدة"), "fu")) == [x for x in names if x != "fu"]


def test_rows_that_are_no_observations_are_named(upload):
    rows = [[None, *[100] * 5], *([f"طالب {n}", *row] for n, row in enumerate(MARKS)), ["المجموع", *MARKS.sum(0)]]
    assert "ما لا يبدو مشاهدة: الصف 2 في الملف، و«المجموع»." in plain(upload(rows, ["الاسم", *SUBJECTS])[1].report)


def text_of(solution):
    return plain([each for each in paper(solution) if isinstance(each, Line | Table)])


def test_a_report_on_covariances_claims_nothing_of_correlations(upload):
    solution = upload(MARKS * 12.345, SUBJECTS, "بالتغاير | 1")[1].solution
    text = text_of(solution)
    assert not re.search("الموازي|قبل التدوير", text)
    assert "دون تدوير" in text
    assert text.count(f"{float(solution.values[0]):.0f}") == 2  # in the summary as in the table


def test_a_wide_table_of_loadings_goes_on_under_its_caption(upload):
    assert text_of(upload(ITEMS, SCALES, "| 7")[1].solution).count("تابع الجدول") == 2


def test_a_failed_test_stands_next_to_the_verdict(upload):
    terminal, reply = upload(np.c_[MARKS[:, :4], MARKS[:, :4].sum(1) + NOISE[:, 0]] + 0.5, list("abcde"))
    assert re.search(
        r"بارتليت دالًّا.*دون الحدّ المقبول 0.5، فالبيانات لا", plain(press(terminal, reply, "فقرة بحث").report)
    )


def test_a_statement_that_starts_with_a_latin_word_still_reads_from_the_right():
    assert quote("Zoom أسهل من Teams").startswith("\N{RIGHT-TO-LEFT ISOLATE}")


async def test_chatter_under_a_files_answer_gets_no_switches(api, group):
    data = pd.DataFrame(ITEMS, columns=SCALES).to_csv(index=False).encode()
    answer = await api.ask(group, document=api.document("a.csv", data), caption="/pca 2")
    api.say(group, "بدون مزح", reply_to_message=answer.message)
    assert "PSS_4" in (await api.ask(group, "فقرات PSS فقط", reply_to_message=answer.message)).text
    assert len(api.calls[group]) == 2


def test_a_first_reply_offers_what_the_data_cannot_tell_until_columns_are_chosen(upload):
    names = ["price", "hip.girth", "neck.girth", "arm.girth", "calf.girth", "visits", "smokes"]
    terminal, reply = upload(np.column_stack([MARKS, NOISE[:, 0] + 5, NOISE[:, 1] % 2]), names)
    assert "«بدون smokes»" in plain(reply.report)
    assert columns(press(terminal, reply, "بدون الثنائية")) == names[:6]
    assert columns(press(terminal, reply, "price")) == names[1:]
    chosen = press(terminal, reply, "girth")
    assert columns(chosen) == names[1:5]
    assert "لتغيير" not in plain(chosen.report)


def test_the_switches_start_from_what_was_understood(upload):
    terminal, _ = upload(ITEMS, SCALES, "| 3")
    asked = terminal.say("احذف PSS_1 و PSS_2 والخرابيط")
    assert not asked.solution
    reply = press(terminal, asked, "تم")
    assert (columns(reply), reply.solution.k) == (SCALES[2:], 3)


@pytest.mark.parametrize(
    ("words", "count", "k"), [("القراءة الأولى", 5, 2), ("التانية، 3 مكونات", 6, 3), ("الثانية بس بدون a و b", 4, 2)]
)
def test_a_reading_is_chosen_in_words(upload, words, count, k):
    terminal, asked = upload(np.column_stack([AGE, MARKS]), ["age", *"abcde"])
    assert "لتغيير الأعمدة" in plain(asked.report)
    reply = terminal.say(words)
    assert (len(columns(reply)), reply.solution.k) == (count, k)


def test_a_wish_that_names_an_item_and_changes_none_is_that_wish(upload):
    assert not upload(ITEMS, SCALES)[0].say("ارجع للسؤال الاول").solution


def test_a_question_about_an_item_gets_the_loadings_and_keeps_the_count(upload):
    terminal, _ = upload(ITEMS, SCALES, "| 3")
    assert "فاريماكس" in plain(terminal.say("ليش PSS_2 مع المكون الأول؟").report)
    assert terminal.say("احذف PSS_2").solution.k == 3


def test_items_by_their_subject_are_a_choice_however_near_to_a_wish(upload):
    assert columns(upload(ITEMS, STATEMENTS)[0].say("ابغى بس الفقرات اللي عن الراتب")) == STATEMENTS[:2]


def test_an_axis_is_named_after_its_mean_without_that_word(upload):
    data = np.column_stack([ITEMS, ITEMS[:, :4].mean(axis=1), ITEMS[:, 4:].mean(axis=1)])
    terminal, reply = upload(data, [*STATEMENTS, "متوسط المحور الثاني", "متوسط المحور الثالث"])
    assert columns(press(terminal, reply, "المحور الثالث")) == STATEMENTS[4:]


def test_only_the_share_is_no_choice_of_columns(upload):
    terminal, _ = upload(MARKS, ["birth_rate", "death_rate", "a", "b", "c"])
    assert len(columns(terminal.say("النسبة فقط"))) == 5
