"""Which columns are meant: by the data, and by how people name them."""

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from core.errors import InputError
from core.problem import Keep, Reason
from core.reading.sheet.cells import sheet_of
from core.reading.sheet.table import read_table
from tests.core.test_questionnaires import AGE, DEGREE, ITEMS, MARKS, RANDOM, SUBJECTS, analysed, sheet

STATEMENTS = [
    "أشعر بالرضا عن راتبي",
    "راتبي لا يكفي حاجاتي",
    "الحوافز عادلة في شركتي",
    "المكافآت تناسب جهدي تمامًا",
    "يستمع مديري لرأيي دائمًا",
    "يدعمني مديري عند الحاجة",
    "يتعاون زملائي معي كثيرًا",
    "نعمل بروح الفريق الواحد",
]
SCALES = [f"{scale}_{n}" for scale in ("PSS", "DEP") for n in range(1, 5)]
TOWNS = ["Area", "Crime.rate", "percold", "percpoor", "percrural", "percjobless", "Points", "Overall_Rating"]


def used(question):
    return [each.position for each in question.readings[0].fields if each.used]


@pytest.mark.parametrize(
    ("names", "caption", "positions"),
    [
        (STATEMENTS, "احذف العمود الأول", range(2, 9)),
        (STATEMENTS, "بدون أول ثلاثة أعمدة", range(4, 9)),
        (STATEMENTS, "بدون الأعمدة الثلاثة الأخيرة", range(1, 6)),
        (STATEMENTS, "شيل آخر عمودين", range(1, 7)),
        (STATEMENTS, "احذف العمود الثاني والرابع", [1, 3, 5, 6, 7, 8]),
        (STATEMENTS, "drop the third column", [1, 2, *range(4, 9)]),
        (STATEMENTS, "احذف سؤال الحوافز", [1, 2, *range(4, 9)]),
        (STATEMENTS, "احذف الفقرة اللي عن المكافأة", [1, 2, 3, *range(5, 9)]),
        (STATEMENTS, "بدون فقرات الراتب", range(3, 9)),
        (STATEMENTS, "احذف الفقرة 8 لأنها تكرر زملائي", range(1, 8)),
        (STATEMENTS, "الفقرة 8 ضعيفة، احذفها", range(1, 8)),
        (STATEMENTS, "حلل الكل بدون فقرات الكذب 2 و4 و 6", [1, 3, 5, 7, 8]),
        (STATEMENTS, "الأعمدة من C إلى F", range(3, 7)),
        (STATEMENTS, "ممكن تحليل لآخر خمس أعمدة", range(4, 9)),
        (SCALES, "الأسئلة اللي تبدأ بـ pss", range(1, 5)),
        (["news", "tax", "war", *(f"nat{c}x" for c in "abcde")], "الأسئلة اللي تبدأ بـ nat", range(4, 9)),
        (SCALES, "الفقرات من PSS_2 لـ DEP_1 بس", range(2, 6)),
        (["Ca", "Mg", "Fe", "Cu", "Zn", "Pb", "Cd", "Ni"], "بدون الرصاص والكادميوم", [1, 2, 3, 4, 5, 8]),
        (STATEMENTS, "خذ الفقرات من 1 إلى 5، و8 فيها نقص", range(1, 6)),
        (STATEMENTS, "الفقرات من 1 إلى 5 لا غير", range(1, 6)),
        (STATEMENTS, "الفقرات 1 إلى 5 والباقي لا", range(1, 6)),
        (STATEMENTS, "الفقرة 1 و2 مش عايز غيرهم", [1, 2]),
        (SCALES, "PSS_2 - DEP_1", range(2, 6)),
        (SCALES, "الأعمدة 2 - 5", range(2, 6)),
        (SCALES, "فقرات PSS فقط", range(1, 5)),
        (SCALES, "use only the columns starting with dep", range(5, 9)),
        (SCALES, "من DEP_1 إلى آخر عمود", range(5, 9)),
        (SCALES, "بدون PSS_1 و 2", range(3, 9)),
        (STATEMENTS, "الفقرة 1 و2 ما لهم دخل، خلي الباقي بس", range(3, 9)),
        (STATEMENTS, "سيب أول عمودين وحلل الباقي", range(3, 9)),
        (STATEMENTS, "سوي لي الأعمدة 3-8 يا بطل المهمات", range(3, 9)),
        (SCALES, "لا تدخل PSS_1 لو تكرمت، ولا DEP_4", range(2, 8)),
        (SCALES, "المقياس يبدأ من PSS_2 وينتهي عند DEP_2", range(2, 7)),
        (SCALES, "ابغى أسئلة dep الأربعة بس، ال pss حقت بحث زميلي", range(5, 9)),
        (TOWNS, "المساحة خليها برا التحليل", range(2, 9)),
        (TOWNS, "Area و Points مش من فقرات الاستبيان", [2, 3, 4, 5, 6, 8]),
        (TOWNS, "Area is only a size, take it out", range(2, 9)),
        (TOWNS, "بدون المساحة وعيد الحساب", range(2, 9)),
        (TOWNS, "Area و percold و percpoor و Points + معدل السرقات Crime.rate", [1, 2, 3, 4, 7]),
        ([*SCALES[:5], "RateMD", "SSBRate", "BedRate"], "اللي فيها Rate بس", range(6, 9)),
        (SCALES, "ما ابغى PSS_1 و PSS_2", range(3, 9)),
        (SCALES, "don't use PSS_1 or PSS_2", range(3, 9)),
        (SCALES, "لا تحذف PSS_1 و PSS_2", range(1, 9)),
        (SCALES, "أسئلة dep بس، مش عايزة pss", range(5, 9)),
        (SCALES, "لا قصدي PSS_1 إلى DEP_1", range(1, 6)),
        (SCALES, "لا خلي PSS_1 و PSS_2 بس", [1, 2]),
        (SCALES, "carry out PCA on PSS_1 to DEP_1", range(1, 6)),
        (SCALES, "PSS_1 لا تدخله", range(2, 9)),
        (SCALES, "كل الأعمدة سوى PSS_1", range(2, 9)),
        (SCALES, "احذف PSS_1 لأنها ضعيفة واحذف DEP_4", range(2, 8)),
        (STATEMENTS, "الفقرات 1 إلى 5 واحذف الباقي", range(1, 6)),
        (SCALES, "من PSS_3 لآخر عمود", range(3, 9)),
        (TOWNS, "drop Points (it's just percold + percpoor)", [1, 2, 3, 4, 5, 6, 8]),
        (SCALES, "كل الفقرات عدا PSS_1 لأنه سؤال غريب", range(2, 9)),
        (SCALES, "من ال PSS_3 للآخر", range(3, 9)),
        (SCALES, "ليش دخلت PSS_1؟ المتغيرات من PSS_2 لـ DEP_2", range(2, 7)),
        (SCALES, "خذ من PSS_1 إلى DEP_1، أما DEP_4 فيه نقص كثير", range(1, 6)),
        (SCALES, "احذف عمودين الضغط PSS_1 و PSS_2 لأن PSS_3 يكفي", range(3, 9)),
        (TOWNS, "شيل التقييم العام لأنه مش فقرة", range(1, 8)),
        (TOWNS, "استبعد المساحة ومعدل الجريمة crime rate", range(3, 9)),
        (TOWNS, "بدون المساحة ومجموع النقاط", [2, 3, 4, 5, 6, 8]),
        (TOWNS, "ابي النسب بس (اللي اولها perc) مو الاعداد", range(3, 7)),
    ],
)
def test_columns_are_chosen_as_people_name_them(names, caption, positions):
    question = read_table(sheet(names=names), f"{caption} | 2")
    assert (used(question), question.readings[0].goal) == (list(positions), Keep(2))


@pytest.mark.parametrize(
    "caption",
    [
        "احذف سؤال الراتب",
        "احذف الفقرة 40",
        "بدون الطول",
        "بدون الطول والحوافز",
        "احذف اللي قبل الحوافز",
        "الحوافز فقط",
        "الفقرة 1 و2 حقت بحث زميلي",
        "المهمة فقط، الفقرة 1 و2 للتجربة",
        "سيب أول عمودين",
        "احذف الحوافز وعدد سنوات الخدمة",
        "بدون الحوافز ومقاومة التغيير",
    ],
)
def test_an_unclear_choice_gets_no_answer(caption):
    question = read_table(sheet(names=STATEMENTS), f"{caption} | 2")
    assert (question.request.unknown_columns, question.readings[0].goal) == (True, None)


def test_a_row_of_codes_names_the_columns_too():
    codes = [f"F201_0{n}" for n in range(1, 9)]
    assert used(read_table(sheet_of([codes, STATEMENTS, *ITEMS.tolist()]), "من F201_02 إلى F201_05")) == [2, 3, 4, 5]


@pytest.mark.parametrize(
    ("names", "numbers"),
    [
        ([f"{n} - عبارة" for n in (1, 2, 3, 5, 6, 7, 8, 9)], [1, 2, 3, 5, 6, 7, 8, 9]),
        ([f"F201_{n}" for n in range(11, 19)], range(11, 19)),
        (SCALES, range(1, 9)),
        (STATEMENTS, range(1, 9)),
    ],
)
def test_an_item_keeps_its_number_whatever_is_removed(names, numbers):
    third = list(numbers)[2]
    fields = read_table(sheet(names=names, before=[("العمر", AGE)]), f"احذف الفقرة {third}").readings[0].fields
    assert [each.number for each in fields if each.used] == [n for n in numbers if n != third]


@pytest.mark.parametrize("pair", [("Latitude", "Longitude"), ("خط العرض", "خط الطول"), ("UTM_X", "UTM_Y"), "xy"])
def test_coordinates_are_no_measurements(pair):
    sample = analysed(read_table(sheet(MARKS.tolist(), SUBJECTS, zip_places(pair))), MARKS)
    assert {each.reason for each in sample.fields if not each.used} == {Reason.COORDINATE}


@pytest.mark.parametrize("names", [("Long jump", "Shot"), "xyz"])
def test_a_jump_and_three_dimensions_are(names):
    assert len(used(read_table(sheet(MARKS.tolist(), SUBJECTS, zip_places(names))))) == 5 + len(names)


def zip_places(names):
    return [(name, RANDOM.normal(30, 1, 60)) for name in names]


def test_a_rising_number_is_an_identifier_only_before_the_measurements():
    rising = [("NSFTVID", RANDOM.integers(1, 9, 60).cumsum())]
    analysed(read_table(sheet(MARKS.tolist(), SUBJECTS, before=rising)), MARKS)
    assert len(used(read_table(sheet(MARKS.tolist(), SUBJECTS, after=rising)))) == 6


def test_what_the_data_cannot_tell_is_analysed_and_named():
    coded = read_table(sheet(MARKS.tolist(), SUBJECTS, before=[("legal_form", DEGREE)])).readings[0].sample
    assert [each.name for each in coded.possible_codes] == ["legal_form"]
    assert [len(block) for block in read_table(sheet(names=SCALES)).readings[0].sample.blocks] == [4, 4]
    assert not read_table(sheet()).readings[0].sample.blocks


@pytest.mark.parametrize("caption", ["المتغيرات في الصفوف", "كل صف متغير", "variables are in rows", "اقلب الجدول"])
def test_variables_may_stand_in_rows(caption):
    rows = [[name, *row] for name, row in zip(SUBJECTS, MARKS.T.tolist(), strict=True)]
    question = read_table(sheet_of([["درجات"], ["", *(f"s{n}" for n in range(60))], *rows]), f"{caption} | 2")
    assert (analysed(question, MARKS).columns, question.readings[0].goal) == (tuple(SUBJECTS), Keep(2))


@pytest.mark.parametrize("part", [np.array, np.tril, np.triu])
def test_a_named_correlation_matrix_is_a_matrix(part):
    names, matrix = ["pH", "Na", "NO3", "Cl", "Pb"], np.corrcoef(MARKS.T).round(3)
    rows = [[name, *(x or None for x in row)] for name, row in zip(names, part(matrix).tolist(), strict=True)]
    (problem,) = read_table(sheet_of([["", *names], *rows])).readings
    assert list(map(float, problem.values)) == pytest.approx(np.linalg.eigvalsh(matrix)[::-1])


def test_the_bands_of_a_spectrum_are_not_each_others_means():
    bands = (RANDOM.normal(3, 0.5, (60, 1)) + RANDOM.normal(0.05, 0.001, (60, 12)).cumsum(axis=1)).round(5)
    assert len(used(read_table(sheet_of([[f"nm{n}" for n in range(12)], *bands.tolist()])))) == 12


def test_an_id_may_repeat_and_a_number_of_things_is_none():
    before = [("farm_id", RANDOM.permutation(60) // 3), ("NumBeds", RANDOM.permutation(900)[:60])]
    assert used(read_table(sheet(MARKS.tolist(), SUBJECTS, before=before))) == [2, 3, 4, 5, 6, 7]


def test_a_heading_that_looks_like_a_programs_label_is_no_output():
    rows = [[row[0], "E4" if n % 3 else "Non-E4", *row[1:]] for n, row in enumerate(MARKS[:30].tolist())]
    question = read_table(sheet_of([["span", "e4grp", "recall", "delay_vp", "sitting", "walking"], *rows]))
    analysed(question, MARKS[:30])


def test_r_writes_no_heading_over_its_row_names():
    rows = [[str(n), *row] for n, row in enumerate(MARKS.tolist(), 1)]
    assert analysed(read_table(sheet_of([SUBJECTS, *rows])), MARKS).columns == tuple(SUBJECTS)


WORDS = "احذف بدون فقط من إلى و أول آخر ثلاثة 0 2 99 العمود الفقرة الثاني أعمدة PSS dep_1 - | مع لا مكونين"


@given(st.lists(st.sampled_from(WORDS.split()), max_size=7))
def test_any_caption_gets_columns_of_the_file_or_a_refusal(words):
    try:
        question = read_table(sheet(names=SCALES), " ".join([*words, "| 2"]))
    except InputError:
        return
    assert set(used(question)) <= set(range(1, 9))
