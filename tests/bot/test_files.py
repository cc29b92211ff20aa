import io
import zipfile

import numpy as np
import openpyxl
import pandas as pd
import pyreadstat
import pytest
from hypothesis import given
from hypothesis import strategies as st

from bot.workers.formats import read_bytes
from core.errors import Fault, InputError
from core.problem import Reason
from core.reading.sheet.cells import sheet_of
from core.reading.sheet.table import read_table

DATA = (np.random.default_rng(0).normal(size=(12, 3)) @ [[900, 1, 0], [0, 2, 1], [0, 0, 3]]).round(2)
NAMES = ["الدخل", "الطول", "الوزن"]
ARABIC = str.maketrans("0123456789.", "٠١٢٣٤٥٦٧٨٩٫")


def csv(separator=",", spell=str, head=NAMES, before="", after="", end="\n"):
    lines = [separator.join(head)] * bool(head) + [separator.join(map(spell, row)) for row in DATA.tolist()]
    return before + end.join(lines) + end + after


def workbook(**sheets):
    book = openpyxl.Workbook()
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        for row in rows:
            sheet.append(row)
    book.save(data := io.BytesIO())
    return data.getvalue()


def archive(name, content):
    with zipfile.ZipFile(data := io.BytesIO(), "w", zipfile.ZIP_DEFLATED, compresslevel=1) as zipped:
        zipped.writestr(name, content)
    return data.getvalue()


def left_out(sample):
    return tuple((each.name, each.reason) for each in sample.fields if not each.used)


def agrees(question, data):
    readings = [question.readings[0], question.readings[0].twin]
    matrices = (np.corrcoef(data.T), np.cov(data.T))
    expected = [pytest.approx(np.linalg.svd(matrix, compute_uv=False), rel=1e-9, abs=1e-9) for matrix in matrices]
    return [[float(value) for value in problem.values] for problem in readings] == expected


SAVED = {
    "plain": csv().encode(),
    "bom and crlf": csv(end="\r\n").encode("utf-8-sig"),
    "utf-16 tabs": csv("\t").encode("utf-16"),
    "arabic windows": csv(";", lambda x: str(x).replace(".", ","), before="بيانات الدراسة الميدانية\n\n").encode(
        "cp1256"
    ),
    "arabic digits": csv(spell=lambda x: str(x).translate(ARABIC)).encode(),
    "thousands": csv(spell=lambda x: f'"{x:,.2f}"').encode(),
    "european thousands": csv(";", lambda x: f"{x:,.2f}".translate(str.maketrans(",.", ".,"))).encode(),
    "spaces": csv("   ", lambda x: f"{x:9}").encode(),
    "no header": csv(head=[]).encode(),
    "years as header": csv(head=["2019", "2020", "2021"]).encode(),
    "padded title and empty rows": csv(before="استبانة 2026,,\n,,\n", end="\n\n").encode(),
    "total row": csv(after=",".join(map(str, DATA.sum(axis=0).round(2)))).encode(),
    "total column": "\n".join(["a,b,c,Total", *(f"{a},{b},{c},{a + b + c:.2f}" for a, b, c in DATA)]).encode(),
    "codebook first": workbook(codes=[["موافق", 3], ["محايد", 2], ["معارض", 1]], data=[NAMES, *DATA.tolist()]),
    "a level called average": workbook(data=[[*NAMES, "المستوى"], *([*row, "متوسط"] for row in DATA.tolist())]),
    "footnote": csv(after="المصدر: الباحث").encode(),
    "workbook": workbook(
        cover=[["عنوان"]], data=[["عنوان"], [], [None, *NAMES], *([None, *row] for row in DATA.tolist())]
    ),
    "a zip": archive("responses.csv", csv()),
    "a stray quote": "\n".join(
        ["name,a,b,c", *(f'{n}" nail,{a},{b},{c}' for n, (a, b, c) in enumerate(DATA))]
    ).encode(),
    "a line break in a cell": "\n".join(["note,a,b,c", *(f'"x,\ny",{a},{b},{c}' for a, b, c in DATA)]).encode(),
    "old mac lines": csv(end="\r").encode(),
    "an arabic separator": csv("؛").encode(),
    "booleans as text": "\n".join(["ok,a,b,c", *(f"{a > 0},{a},{b},{c}" for a, b, c in DATA)]).encode(),
    "booleans in a workbook": workbook(data=[["ok", *NAMES], *([row[0] > 0, *row] for row in DATA.tolist())]),
    "a class in sorted blocks": "\n".join(
        ["class,a,b,c", *(f"{n // 4},{a},{b},{c}" for n, (a, b, c) in enumerate(DATA))]
    ).encode(),
    "numbers as text": workbook(data=[NAMES, *DATA.astype(str).tolist()]),
}


@pytest.mark.parametrize("name", SAVED)
def test_a_table_reads_the_same_however_it_was_saved(name):
    assert agrees(read_bytes(SAVED[name]), DATA)


def test_all_that_is_left_out_is_named():
    rows = [[n, f"طالب {n}", 7, *row] for n, row in enumerate(DATA.tolist(), 1)]
    rows[2][3], rows[5][4] = None, "غائب"
    question = read_bytes(workbook(درجات=[["م", "الاسم", "الشعبة", *NAMES], *rows, [None, "المتوسط", 7, 1, 2, 3]]))
    sample = question.readings[0].origin.sample
    assert agrees(question, np.delete(DATA, [2, 5], axis=0))
    assert (question.readings[0].sheets[0], sample.columns) == ("درجات", tuple(NAMES))
    assert (sample.rows, sample.incomplete_rows, len(sample.other_rows)) == (10, 2, 1)
    assert left_out(sample) == (("م", Reason.SERIAL), ("الاسم", Reason.TEXT), ("الشعبة", Reason.CONSTANT))
    assert sample.strays == (("الطول", 7, "غائب"),)


def test_spss_missing_codes_labels_and_nominal_columns_are_honoured(tmp_path):
    frame = pd.DataFrame(DATA, columns=["a", "b", "c"]).assign(hand=[1.0, 2.0] * 6)
    frame.loc[0, "a"] = 99
    about = {"column_labels": [*NAMES, "اليد"], "missing_ranges": {"a": [99]}, "variable_measure": {"hand": "nominal"}}
    pyreadstat.write_sav(frame, tmp_path / "a.sav", **about)
    question = read_bytes((tmp_path / "a.sav").read_bytes())
    assert agrees(question, DATA[1:])
    assert left_out(question.readings[0].sample) == (("اليد", Reason.NOMINAL),)


def test_the_largest_float_is_a_missing_value():
    assert agrees(read_table(sheet_of([NAMES, [-1.797e308, 1.797e308, 1], *DATA.tolist()])), DATA)


def test_more_columns_than_rows_is_fine():
    assert agrees(read_table(sheet_of(DATA.T.tolist())), DATA.T)


@pytest.mark.parametrize(
    "data",
    [
        b"3,1",
        b"3\n1\n",
        b"eigenvalue\n1\n3",
        b"PC,Eigenvalue,Proportion\n1,3,0.75\n2,1,0.25",
        b'"","x"\n"1",3\n"2",1',
        b'"","PC1","PC2"\n"Variance",3,1\n"Proportion of Variance",0.75,0.25',
        b",a,b\na,2,1\nb,1,2",
        b"2\n1,2",
        workbook(a=[[2, 1], [1, 2]]),
        workbook(a=[["الجذر الكامن"], [3], [1]]),
    ],
)
def test_a_list_an_output_or_a_matrix_goes_to_its_own_reader(data):
    assert sorted(read_bytes(data).readings[0].values) == [1, 3]


@pytest.mark.parametrize(
    ("data", "fault"),
    [
        (b"", Fault.FILE_EMPTY),
        (workbook(), Fault.FILE_EMPTY),
        (b"a,b\nx,y\n", Fault.FILE_WITHOUT_NUMBERS),
        (b"name,age\nx,21\ny,19\nz,25", Fault.FEW_COLUMNS),
        (b"a,b,c\n1,5,\n4,2,\n3,,7\n2,,6\n8,1,", Fault.FEW_ROWS),
        (b"id,age\n1,21\n2,19\n3,25", Fault.FEW_COLUMNS),
        (b",PC1,PC2\na,0.6,-0.8\nb,0.8,0.6", Fault.NO_EIGENVALUES),
        (b"\xd0\xcf\x11\xe0" + "EncryptedPackage".encode("utf-16-le"), Fault.FILE_LOCKED),
        (SAVED["workbook"][:900], Fault.FILE_DAMAGED),
        (archive("word/document.xml", ""), Fault.FILE_KIND),
        (b"\x89PNG\r\n\x1a\n" + bytes(range(256)), Fault.FILE_KIND),
        ((b"1," * 1000 + b"2\n") * 3, Fault.TOO_MANY_COLUMNS),
    ],
    ids=lambda value: getattr(value, "name", ""),
)
def test_a_file_that_cannot_serve_is_refused_for_its_cause(data, fault):
    with pytest.raises(InputError) as caught:
        read_bytes(data)
    assert caught.value.fault is fault


def test_a_file_that_unpacks_to_something_huge_is_refused_unopened():
    data = bytearray(archive("xl/workbook.xml", "x"))
    size = data.index(b"PK\x01\x02") + 24
    data[size : size + 4] = (1 << 30).to_bytes(4, "little")
    with pytest.raises(InputError) as caught:
        read_bytes(bytes(data))
    assert caught.value.fault is Fault.TOO_HEAVY


def test_short_arabic_headings_in_cp1256_stay_arabic():
    assert read_bytes(csv(head=["س1", "س2", "س3"]).encode("cp1256")).readings[0].sample.columns == ("س1", "س2", "س3")


def test_spss_dates_are_no_variables(tmp_path):
    frame = pd.DataFrame(DATA, columns=["a", "b", "c"]).assign(when=np.arange(12) ** 2 * 1e7 + 1.3e10)
    pyreadstat.write_sav(frame, tmp_path / "a.sav", variable_format={"when": "MOYR8"})
    assert agrees(read_bytes((tmp_path / "a.sav").read_bytes()), DATA)


def test_a_file_of_many_chunks_reads_as_one():
    data = np.random.default_rng(1).normal(size=(60_000, 3)).round(4)
    lines = [f'"one,\ntwo",{a},{b},{"?" if n % 9999 == 0 else c}' for n, (a, b, c) in enumerate(data.tolist())]
    assert agrees(read_bytes("\n".join(["note,a,b,c", *lines]).encode()), np.delete(data, np.s_[::9999], axis=0))


def test_long_fractions_are_rounded_rather_than_left_to_stall_the_bot():
    values = (
        read_bytes("\n".join(f"{10**49 - n}/{10**49 + 2 * n + 1}" for n in range(2048)).encode()).readings[0].values
    )
    assert max(value.denominator for value in values) <= 10**50


cells = st.one_of(st.sampled_from(["", None, "x", "NA", "1,5", "total", "id", True]), st.integers(0, 3), st.floats())


@given(st.lists(st.lists(cells, max_size=5), max_size=7))
def test_any_cells_give_readings_or_a_typed_error(rows):
    try:
        assert all(value >= 0 for problem in read_table(sheet_of(rows)).readings for value in problem.values)
    except InputError as error:
        assert isinstance(error.fault, Fault)


@pytest.mark.parametrize(("separator", "mark"), [(",", "."), (";", ","), ("\t", ".")])
@pytest.mark.parametrize("late", ["", "NA", "n/a", "stray", "blank row", "short row"])
def test_a_long_file_is_read_alike_from_its_first_row_to_its_last(separator, mark, late):
    data = np.random.default_rng(1).normal(size=(30_000, 4)).round(3)
    rows = [[f'"site {n}{separator} a.b"', *(str(x).replace(".", mark) for x in row)] for n, row in enumerate(data)]
    spoilt = [5, 9000, 9001, 20_000]
    for n in spoilt:
        rows[n] = [] if late == "blank row" else rows[n][:3] if late == "short row" else [*rows[n][:3], late, late]
    text = "\n".join(map(separator.join, [["site", *"abcd"], *rows]))
    (problem,) = read_bytes(text.encode(), "2").readings
    expected = np.linalg.eigvalsh(np.corrcoef(np.delete(data, spoilt, axis=0).T))[::-1]
    assert list(map(float, problem.values)) == pytest.approx(expected)
    assert [row for _, row, _ in problem.sample.strays[::2]] == [7, 9002, 9003] * (late == "stray")
