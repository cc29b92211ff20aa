"""A sheet gets the analysis that its owner meant."""

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from core.adequacy import _tail, adequacy, varimax
from core.errors import InputError
from core.problem import Above, Keep, Reason
from core.reading.sheet.cells import sheet_of
from core.reading.sheet.table import read_table

RANDOM = np.random.default_rng(5)
ITEMS = np.clip(
    np.rint(3 + np.repeat(RANDOM.normal(size=(60, 2)), 4, axis=1) + RANDOM.normal(size=(60, 8)) * 0.7), 1, 5
)
NAMES = [f"الفقرة {n}" for n in range(1, 9)]
AGE, DEGREE = RANDOM.integers(20, 60, 60), RANDOM.integers(1, 4, 60)
SCALES = [
    "غير موافق بشدة|غير موافق|محايد|موافق|موافق بشدة",
    "لا أوافق إطلاقاً|لا اوافق|غير متأكد|أوافق|اوافق تماما",
    "معارض بشده|معارض|موافق إلى حد ما|موافق|موافق جداً",
    "أبداً|نادراً|أحياناً|غالباً|دائماً",
    "بدرجة قليلة جداً|بدرجة قليلة|بدرجة متوسطة|بدرجة كبيرة|بدرجة كبيرة جداً",
    "ضعيف|مقبول|جيد|جيد جدًا|ممتاز",
    "غير راضٍ إطلاقًا|غير راض|محايد|راضٍ|راضٍ جدًا",
    "Strongly disagree|Disagree|Neither agree nor disagree|Agree|Strongly Agree",
    "Never|Rarely|Sometimes|Often|Always",
    "Not at all|Slightly|Moderately|Very|Extremely",
    "Very poor|Poor|Average|Good|Very good",
    "Not at all important|Not very important|Somewhat important|Important|Very important",
    "Pas du tout d'accord|Plutôt pas d'accord|Ni d'accord ni pas d'accord|Plutôt d'accord|Tout à fait d'accord",
    "1 - لا أوافق بشدة|2 - لا أوافق|3 - محايد|4 - أوافق|5 - أوافق بشدة",
    "Never (1)|2|3|4|Always (5)",
]


def worded(scale):
    return [[scale.split("|")[int(answer) - 1] for answer in row] for row in ITEMS]


def sheet(items=None, names=NAMES, before=(), after=()):
    """`before` and `after` are further columns, as pairs of a name and values."""
    rows = ITEMS.tolist() if items is None else items
    head = [*(name for name, _ in before), *names, *(name for name, _ in after)]
    beside = [
        [[np.asarray(values, object)[n] for _, values in side] for side in (before, after)] for n in range(len(rows))
    ]
    return sheet_of([head, *([*left, *row, *right] for row, (left, right) in zip(rows, beside, strict=True))])


def analysed(question, data=ITEMS):
    (problem,) = question.readings
    assert [float(value) for value in problem.values] == pytest.approx(np.linalg.eigvalsh(np.corrcoef(data.T))[::-1])
    return problem.sample


@pytest.mark.parametrize("scale", SCALES)
def test_answers_in_words_are_coded_in_their_order(scale):
    sample = analysed(read_table(sheet(worded(scale), before=[("العمر", AGE), ("عدد الدورات", DEGREE)])))
    assert sample.scales == (() if "1" in scale else (tuple(scale.split("|")),))
    assert sample.questionnaire


@pytest.mark.parametrize(
    ("name", "values", "reason"),
    [
        ("المؤهل العلمي", DEGREE, Reason.DEMOGRAPHIC),
        ("Duration (in seconds)", AGE * 7, Reason.PLATFORM),
        ("رقم الاستمارة", RANDOM.permutation(900)[:60], Reason.SERIAL),
        ("المحور الأول", ITEMS[:, :4].mean(axis=1).round(2), Reason.COMPUTED),
        ("q9", 6 - ITEMS[:, 2], Reason.COMPUTED),
        ("q10", [3.0, 1.0, 5.0, *[None] * 57], Reason.SPARSE),
        ("المجموعة", np.arange(60) // 30 + 1, Reason.DESIGN),
        ("الوزن", AGE * 1.7, Reason.NOT_ITEM),
        ("ملاحظة", ["موافق", "يمكن", "محايد"] * 20, Reason.UNPLACED),
        ("المستوى", ["جيد"] * 59 + ["متوسط"], Reason.TEXT),
    ],
)
def test_what_is_no_item_is_left_out_for_its_reason(name, values, reason):
    sample = analysed(read_table(sheet(after=[(name, values)])))
    assert [(each.name, each.reason) for each in sample.fields if not each.used] == [(name, reason)]


@pytest.mark.parametrize("code", [99, -999, 9, -1, 0, "لا ينطبق"])
def test_a_missing_code_is_no_answer(code):
    rows = ITEMS.tolist()
    rows[4][1] = rows[9][6] = code
    assert analysed(read_table(sheet(rows)), np.delete(ITEMS, [4, 9], axis=0)).incomplete_rows == 2


def test_a_missing_code_among_measurements_is_known_by_the_column_where_it_stands_far_out():
    data = RANDOM.normal(size=(40, 3)) * [1, 300, 5] + [5, 1500, 20]
    rows = data.tolist()
    rows[1][0] = rows[2][0] = rows[3][1] = -200
    assert analysed(read_table(sheet(rows, "abc")), np.delete(data, [1, 2, 3], axis=0)).missing_codes == (-200,)


def test_small_whole_measurements_make_no_questionnaire():
    data = np.column_stack([RANDOM.normal(size=(60, 3)), RANDOM.integers(0, 2, (60, 2)), DEGREE + 2, AGE % 7 + 1])
    names = ["mpg", "disp", "wt", "vs", "am", "gear", "carb"]
    assert not analysed(read_table(sheet(data.tolist(), names)), data).questionnaire


MARKS = RANDOM.normal(70, 9, (60, 5)).round(1)
SUBJECTS = ["عربي", "رياضيات", "علوم", "تاريخ", "فيزياء"]


def test_a_percentage_a_rank_and_a_counter_are_no_measurements():
    ranks = (-MARKS.sum(axis=1)).argsort().argsort() + 1
    beside = [("النسبة", (MARKS.sum(axis=1) / 6).round()), ("الترتيب", ranks), ("index", np.arange(60) % 20 + 1)]
    analysed(read_table(sheet(MARKS.tolist(), SUBJECTS, after=beside)), MARKS)


def test_a_count_an_index_and_a_small_loss_are_measurements():
    data = np.array([RANDOM.permutation(900)[:12] for _ in range(3)], float).T
    data[4, 2] = -9
    analysed(read_table(sheet(data.tolist(), ["Number of staff", "Price index", "Profit"])), data)


def test_a_row_of_means_is_known_under_any_label():
    rows = [[n, *row] for n, row in enumerate(MARKS.tolist(), 1)]
    rows += [["س-", *MARKS.mean(axis=0).round(2).tolist()], ["±ع", *MARKS.std(axis=0).round(2).tolist()]]
    others = analysed(read_table(sheet_of([["م", *SUBJECTS], *rows])), MARKS).other_rows
    assert [each.name for each in others] == ["س-", "±ع"]


def test_an_age_among_measurements_is_asked_about():
    readings = read_table(sheet(MARKS.tolist(), SUBJECTS, before=[("العمر", AGE)])).readings
    assert [each.sample.columns for each in readings] == [tuple(SUBJECTS), ("العمر", *SUBJECTS)]


def test_minus_one_is_an_answer_on_a_scale_around_zero():
    centred, names = np.sign(ITEMS - 3), [f"nat{letter}" for letter in "abcdefgh"]
    analysed(read_table(sheet(centred.tolist(), names, before=[("news", RANDOM.integers(1, 6, 60))])), centred)


@pytest.mark.parametrize(
    ("caption", "kept"),
    [
        ("الفقرات من 1 الى 6 بس", range(6)),
        ("use only the first five questions", range(5)),
        ("شيل اخر فقرتين", range(6)),
        ("الفقرات من 1 الى ستة", range(6)),
        ("الأعمدة 7-4", range(2, 6)),
        ("استبعد السؤال الاخير", range(7)),
        ("احذف الفقرة الثانية", [0, *range(2, 8)]),
        ("احذف فقرة بيئة العمل ب", [0, *range(2, 8)]),
        ("رجع كل الفقرات", range(8)),
        ("بدون البيانات الديموغرافية", range(8)),
    ],
)
def test_items_are_chosen_as_people_speak_of_them(caption, kept):
    names = [f"{n}- بيئة العمل {letter}" for n, letter in enumerate("ابتثجحخد", 1)]
    question = read_table(sheet(names=names, before=[("العمر", AGE)]), f"{caption} | 2")
    analysed(question, ITEMS[:, list(kept)])
    assert question.readings[0].goal == Keep(2)


def test_an_item_goes_by_its_place_and_an_axis_by_its_short_name():
    names = [f"أوافق على العبارة {letter}" for letter in "ابتثجحخد"]
    analysed(read_table(sheet(names=names, before=[("العمر", AGE)]), "احذف الفقرة 3 و 8"), ITEMS[:, [0, 1, 3, 4, 5, 6]])
    axes = ["البعد الأول: الرضا", "", "", "", "البعد الثاني: الولاء", "", "", ""]
    analysed(read_table(sheet_of([axes, NAMES, *ITEMS.tolist()]), "البعد الأول فقط"), ITEMS[:, :4])


def test_scales_of_different_lengths_are_asked_about():
    longer = np.clip(np.rint(5 + 2 * RANDOM.normal(size=(60, 5))), 1, 10)
    question = read_table(sheet(after=[(f"b{n}", column) for n, column in enumerate(longer.T, 1)]))
    assert [len(problem.values) for problem in question.readings] == [8, 5, 13]


@pytest.mark.parametrize(
    ("caption", "positions", "goal"),
    [
        ("بدون العمود 4 | 2", [3, *range(5, 11)], Keep(2)),
        ("مكونين بدون الفقرة 1 والفقرة 8", range(4, 10), Keep(2)),
        ("بدون الفقرة 1 و 2 و 3 مكونات", range(5, 11), Keep(3)),
        ("الأعمدة 3-6 كايزر", range(3, 7), Above()),
        ("من الفقرة 2 إلى الفقرة 5", range(4, 8), None),
        ("مع العمر | 3", [1, *range(3, 11)], Keep(3)),
        ("بدون الجنس والعمر | 2", range(3, 11), Keep(2)),
        ("without column 3 and 4, 2 components", range(5, 11), Keep(2)),
    ],
)
def test_a_caption_chooses_columns(caption, positions, goal):
    (problem,) = read_table(sheet(before=[("العمر", AGE), ("الجنس", DEGREE % 2)]), caption).readings
    assert ([each.position for each in problem.sample.fields if each.used], problem.goal) == (list(positions), goal)


def test_only_a_captions_words_about_unknown_columns_withhold_the_answer():
    blocked, passed = (read_table(sheet(), text) for text in ("بدون الراتب | 2", "استبانة الولاء، | 2"))
    assert (blocked.readings[0].goal, blocked.request.unread[0]) == (None, "الراتب")
    assert passed.readings[0].goal == Keep(2)
    assert read_table(sheet(), "بدون العمود 2 والراتب | 2").request.unread == ("الراتب",)


answers = st.sampled_from(
    ["", None, "موافق", "محايد", "never", "3 - x", "99", "متوسط", "age", "q1", 1, 2, 3, 5, 9, 2.5, True]
)


@given(st.lists(st.lists(answers, min_size=3, max_size=6), max_size=12), st.sampled_from(["", "بدون q1", "column 2-3"]))
def test_any_answers_give_readings_or_a_typed_error(rows, caption):
    try:
        assert all(min(problem.values) >= 0 for problem in read_table(sheet_of(rows), caption).readings)
    except InputError as error:
        assert error.fault


def test_kmo_is_by_the_partial_correlations_and_a_singular_matrix_has_none():
    def partial(i, j):
        others = np.column_stack([np.ones(60), np.delete(ITEMS, [i, j], axis=1)])
        residuals = ITEMS[:, [i, j]] - others @ np.linalg.lstsq(others, ITEMS[:, [i, j]])[0]
        return np.corrcoef(residuals.T)[0, 1]

    correlation, pairs = np.corrcoef(ITEMS.T), list(zip(*np.triu_indices(8, 1), strict=True))
    shared, own = sum(correlation[pair] ** 2 for pair in pairs), sum(partial(*pair) ** 2 for pair in pairs)
    assert adequacy(correlation, 60).kmo == pytest.approx(shared / (shared + own))
    assert adequacy(np.ones((3, 3)), 60) is None


@pytest.mark.parametrize(("chi_square", "freedom"), [(3.841459, 1), (5.991465, 2), (7.814728, 3), (124.342113, 100)])
def test_the_chi_square_tail_meets_the_tables_at_5_percent(chi_square, freedom):
    assert _tail(chi_square, freedom) == pytest.approx(0.05, abs=1e-6)


@given(st.integers(0, 10**6))
def test_varimax_keeps_the_communalities_and_no_turn_improves_it(seed):
    loadings = np.random.default_rng(seed).uniform(-0.7, 0.7, (9, 2))
    rotated, lengths = varimax(loadings), np.linalg.norm(loadings, axis=1, keepdims=True)
    turns = [np.array([[np.cos(a), -np.sin(a)], [np.sin(a), np.cos(a)]]) for a in np.linspace(0, np.pi / 2, 90)]
    criteria = [((rotated @ turn / lengths) ** 2).var(axis=0).sum() for turn in turns]
    assert rotated @ rotated.T == pytest.approx(loadings @ loadings.T)
    assert criteria[0] == pytest.approx(max(criteria), abs=1e-4)


def test_a_common_dont_know_is_the_middle_of_a_scale_without_one():
    analysed(read_table(sheet(worded("معارض بشدة|معارض|لا أدري|موافق|موافق بشدة"))))
    rows = worded("معارض بشدة|معارض|معارض|موافق|موافق بشدة")
    rows[0][0] = "لا أدري"
    assert read_table(sheet(rows)).readings[0].sample.rows == 59


def test_does_not_apply_is_the_lowest_answer_of_its_own_scale():
    analysed(read_table(sheet(worded("لا تنطبق|تنطبق نادرًا|تنطبق أحيانًا|تنطبق غالبًا|تنطبق دائمًا"))))


def test_a_key_struck_twice_costs_its_row_and_not_its_item():
    rows = ITEMS.tolist()
    rows[0][7] = 44
    assert analysed(read_table(sheet(rows)), ITEMS[1:]).missing_codes == (44,)


def test_the_full_mark_in_a_heading_does_not_hide_an_item():
    data = np.c_[np.minimum(ITEMS[:, 0], 4), ITEMS[:, 1:]]
    analysed(read_table(sheet(data.tolist(), [f"Q. {n} /5.00" for n in range(1, 9)])), data)


def reasons_of(*before):
    problem = read_table(sheet(MARKS.tolist(), SUBJECTS, before=before)).readings[-1]
    return [each.reason for each in problem.fields[: len(before)]]


def test_the_factors_of_an_experiment_are_known_by_their_balance():
    doses, depths = np.tile([0, 50, 100], 20), np.tile([5, 5, 5, 15, 15, 15], 10)
    assert reasons_of(("N", doses), ("D", depths)) == [Reason.DESIGN] * 2
    assert reasons_of(("N", doses), ("D", np.sort(depths)[::-1] + (doses > 0))) == [None] * 2


def test_what_a_heading_says_beside_measurements():
    assert reasons_of(("b", AGE / 7), ("الرقم القياسي للأسعار", np.arange(60)[::-1] * 7)) == [None] * 2
    assert reasons_of(("الجنس", DEGREE % 2)) == [Reason.DEMOGRAPHIC]
    assert reasons_of(("b", AGE / 7), ("الارتفاع م", np.arange(60)[::-1] * 7), ("Curing (day)", DEGREE)) == [None] * 3
    assert reasons_of(("XCOO", AGE / 3), ("YCOO", AGE[::-1] / 3), ("Y", AGE**0.5)) == [Reason.COORDINATE] * 2 + [None]


def test_a_year_in_blocks_is_no_measurement_however_many_there_are():
    data = np.vstack([MARKS] * 3)
    analysed(read_table(sheet(data.tolist(), SUBJECTS, before=[("year", 1960 + np.arange(180) // 4)])), data)


def test_a_rare_count_is_not_the_sum_of_other_rare_counts():
    rare = np.zeros((3, 60))
    rare[0, [3, 40, 41]] = rare[1, [3, 50]] = rare[2, [55, 56]] = 1
    assert reasons_of(*zip("pqr", rare, strict=True)) == [None] * 3


def test_normal_ranges_are_no_headings():
    rows = [["Hb", "WBC", "RBC", "PLT", "MCV"], ["12-16", "4-11", "4-6", "150-450", "80-100"], *MARKS.tolist()]
    assert analysed(read_table(sheet_of(rows)), MARKS).columns[0] == "Hb"
