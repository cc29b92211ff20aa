"""Rows that are no observations are left out wherever they stand, and no observation goes with them."""

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from core.problem import Note
from core.reading.sheet.cells import sheet_of
from core.reading.sheet.table import read_table
from tests.core.test_questionnaires import ITEMS, NAMES, analysed

RANDOM = np.random.default_rng(11)
COUNTS = RANDOM.integers(300, 9000, (24, 4))
RATES = RANDOM.uniform(10, 60, (24, 4)).round(1)
PLACES = [f"قرية {first}{last}" for first in "بجدهزس" for last in "ابجخ"]
USUAL, LOW, HIGH = [31.4, 35.2, 33.3, 36.9], [0.4, 0.7, 0.3, 0.6], [100, 100, 100, 100]


def named(data):
    return [[name, *row] for name, row in zip(PLACES, data.tolist(), strict=False)]


def numbered(data):
    return [[n, *row] for n, row in enumerate(named(data), 1)]


def left_out(rows, data):
    heading = ["م", "المكان", "أ", "ب", "ج", "د"][-len(rows[3]) :]
    sample = analysed(read_table(sheet_of([heading, *rows])), data)
    assert not sample.incomplete_rows
    return tuple(each.name for each in sample.other_rows)


def in_groups(data, size, summary):
    rows = named(data)
    groups = range(0, len(data), size)
    return [row for n in groups for row in (*rows[n : n + size], ["إقليم", *summary(data[n : n + size]).tolist()])]


@pytest.mark.parametrize("order", [1, -1])
@pytest.mark.parametrize("size", [2, 6])
def test_subtotals_and_their_total_are_known_by_their_sums(order, size):
    rows = [*in_groups(COUNTS, size, lambda part: part.sum(axis=0)), ["البلاد", *COUNTS.sum(axis=0).tolist()]]
    assert len(left_out(rows[::order], COUNTS)) == len(COUNTS) // size + 1


def test_subtotals_may_stand_above_their_parts_and_the_total_below():
    rows = [*in_groups(COUNTS, 6, lambda part: part.sum(axis=0))[::-1], ["البلاد", *COUNTS.sum(axis=0).tolist()]]
    assert len(left_out(rows, COUNTS)) == 5


def test_a_season_is_the_mean_of_some_columns_and_the_sum_of_others():
    rows = in_groups(RATES, 3, lambda part: np.r_[part.mean(axis=0)[:2], part.sum(axis=0)[2:]].round(1))
    assert len(left_out(rows, RATES)) == 8


@pytest.mark.parametrize("label", ["جملة الوجه البحري", "المجمــــوع", "North total", "متوسط الشعبة"])
def test_a_summary_is_known_by_its_name_among_the_rows(label):
    rows = named(RATES)
    assert left_out([*rows[:10], [label, *USUAL], *rows[10:]], RATES) == (label,)


@pytest.mark.parametrize(
    "label", ["Total Corn Flakes", "Pepsi Max", "Max", "Somme", "SD", "المملكة المغربية", "الحدود الشمالية", None]
)
@pytest.mark.parametrize("place", [0, 20, 24])
def test_an_observation_may_have_such_a_word_in_its_name(label, place):
    rows = named(RATES)
    assert not left_out([*rows[:place], [label, *USUAL], *rows[place:]], np.vstack([RATES, USUAL]))


@pytest.mark.parametrize(
    ("above", "below"),
    [
        ([["الدرجة", *HIGH]], []),
        ([[None, *HIGH]], []),
        ([["النهاية العظمى", *HIGH], ["النهاية الصغرى", *USUAL]], []),
        ([], [["أ.ف.م 0.05", *LOW]]),
        ([["LOD", *USUAL]], [["الجمهورية", *USUAL]]),
        ([], [["أقل قيمة", *LOW], ["المعدل", *USUAL], ["نظام صيانة الأنهار", *USUAL]]),
        ([], [["الدول العربية", *USUAL], ["الدول النامية", *USUAL]]),
        ([], [["الحوض الكلي", *HIGH]]),
        ([], [["أدنى قيمة", *LOW], ["أعلى قيمة", *HIGH], ["WHO 2017", *USUAL]]),
        ([], [["Mean", *USUAL], ["UCC", *USUAL[::-1]]]),
        ([], [["Mean", *USUAL], ["ع", *LOW], ["خ", *LOW], ["ت", *LOW], ["ي", *HIGH]]),
    ],
)
def test_what_stands_above_and_below_the_data(above, below):
    assert len(left_out([*above, *named(RATES), *below], RATES)) == len(above + below)


def test_a_statistic_follows_a_mean_among_the_rows():
    rows = named(RATES)
    assert left_out([*rows[:10], ["Mean", *USUAL], ["S.E", *LOW], *rows[10:]], RATES) == ("Mean", "S.E")


def test_a_name_of_the_whole_may_be_a_place_among_others():
    rows = named(RATES)
    assert not left_out([*rows[:10], ["الجمهورية", *USUAL], *rows[10:]], np.vstack([RATES, USUAL]))


def test_observations_follow_a_subtotal_near_the_end():
    rows = named(RATES)
    assert left_out([*rows[:20], ["المجموع", *HIGH], *rows[20:]], RATES) == ("المجموع",)


def test_the_largest_observation_may_stand_first_or_last():
    data = np.vstack([HIGH, RATES, LOW])
    assert not left_out([["القاهرة", *HIGH], *named(RATES), ["سيوة", *LOW]], data)


def test_a_row_without_a_number_is_none_of_the_numbered():
    assert left_out([*numbered(RATES), [None, "العراق", *USUAL]], RATES) == ("العراق",)
    rows = [[None if n % 10 == 3 else n, *row] for n, row in enumerate(named(RATES))]
    assert not left_out(rows, RATES)


def test_answers_that_were_added_without_a_number_stay():
    rows = [[n if n < 59 else None, *row] for n, row in enumerate(ITEMS.tolist(), 1)]
    assert not analysed(read_table(sheet_of([["م", *NAMES], *rows]))).other_rows


def test_titles_and_notes_are_no_rows():
    rows = named(RATES)
    assert not left_out([*rows[:9], ["المجموعة الثانية"], *rows[9:], ["المصدر: وزارة الصحة"]], RATES)


def test_a_category_or_a_common_name_is_no_summary():
    for labels in (["جملة", "تجزئة", "تصدير"] * 8, [f"معدل {each}" for each in PLACES]):
        assert not left_out([[label, *row] for label, row in zip(labels, RATES.tolist(), strict=True)], RATES)


@pytest.mark.parametrize("count", [4, 3000])
def test_a_last_row_of_sums_needs_no_name(count):
    data = RANDOM.integers(1, 10, (count, 2))
    sheet = sheet_of([["x", "y"], *data.tolist(), data.sum(axis=0).tolist()])
    assert [each.name for each in analysed(read_table(sheet), data).other_rows] == [count + 2]


@given(st.integers(0, 10**6), st.integers(6, 24), st.sampled_from([3, 20, 500]))
def test_no_row_of_plain_data_is_lost(seed, count, spread):
    random = np.random.default_rng(seed)
    data = random.integers(0, spread, (count, 1)) + random.integers(0, spread, (count, 4))
    question = read_table(sheet_of([["المكان", "أ", "ب", "ج", "د"], *named(data)]))
    assert question.readings[0].sample.rows == count


@pytest.mark.parametrize(("corner", "is_turned"), [("المؤشر", True), ("Oxide", True), ("المحافظة", False)])
def test_a_heading_may_say_that_the_rows_are_variables(corner, is_turned):
    data = (RATES * [1, 100, 0.01, 10]).T.tolist()
    rows = [[corner, *PLACES], *([name, *row] for name, row in zip("أبجد", data, strict=True))]
    (problem,) = read_table(sheet_of(rows)).readings
    assert (Note.VARIABLES_IN_ROWS in problem.notes, problem.sample.rows) == (is_turned, 24 if is_turned else 4)
    assert problem.fields[0].name == (1 if is_turned else corner)


def test_market_indices_are_observations():
    analysed(read_table(sheet_of([["المؤشر", "أ", "ب", "ج", "د"], *named(RATES * [1, 100, 0.01, 10])])), RATES)
