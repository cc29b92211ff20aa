"""A file's bytes → its sheets → a Question. Runs in a worker only."""

import re
import struct
import zipfile
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from io import BytesIO
from pathlib import PurePath

import pyreadstat
from python_calamine import CalamineSheet, CalamineWorkbook, SheetTypeEnum, SheetVisibleEnum

from bot.workers.delimited import delimited
from core.errors import MAX_FILE_MEGABYTES, Fault, InputError
from core.exact import tamed
from core.question import Question
from core.reading.sheet.cells import Sheet, sheet_of
from core.reading.sheet.table import read_table

Sheets = dict[str, Callable[[], Sheet]]  # by name, the largest first: a cover or a codebook is small

_MAX_UNPACKED = 400 << 20  # a full 20 MB workbook unpacks to about half of this
_OLE, _ZIP = b"\xd0\xcf\x11\xe0", b"PK\x03\x04"
_DATE_FORMAT = re.compile("DATE|TIME|YR|WK|MONTH|YMDHMS")  # SPSS keeps these as numbers of seconds


def read_bytes(
    data: bytes,
    caption: str = "",
    sheet: int | None = None,
    columns: tuple[int, ...] = (),
    in_rows: bool = False,
    switched: tuple[int, ...] = (),
) -> Question:
    """Of that sheet, or else of the first that can be analysed."""
    sheets, errors = _parsed(partial(_sheets, data)), []
    for n, load in enumerate(sheets.values()):
        try:
            if sheet in (None, n):
                question = read_table(_parsed(load), caption, columns, in_rows, switched)
                about = {"sheet": n, "sheets": tuple(filter(None, sheets))}
                readings = (replace(each, values=tamed(each.values), **about) for each in question.readings)  # type: ignore[arg-type]
                return replace(question, readings=tuple(readings))
        except InputError as error:
            errors.append(error)
    raise next((error for error in errors if error.fault is not Fault.FILE_EMPTY), InputError(Fault.FILE_EMPTY))


def _parsed[T](parse: Callable[[], T]) -> T:
    try:
        return parse()
    except InputError, MemoryError:
        raise
    except Exception as error:  # each parser has its own ways to say so
        raise InputError(Fault.TOO_HEAVY if "limit exceeded" in str(error) else Fault.FILE_DAMAGED) from None


def _sheets(data: bytes) -> Sheets:
    if data.startswith(b"ENCRYPTED", 8) or (data.startswith(_OLE) and "EncryptedPackage".encode("utf-16-le") in data):
        raise InputError(Fault.FILE_LOCKED)  # SPSS's or Excel's; the parsers only call them unknown
    if data.startswith(_ZIP) and (packed := _packed_file(data)):
        data = packed
    if data.startswith((_ZIP, _OLE)):
        return _workbook(data)
    return {"": partial(_spss if data.startswith((b"$FL2", b"$FL3")) else delimited, data)}


def _packed_file(data: bytes) -> bytes | None:
    """The one file in a zip such as Google Forms gives. None for a workbook, which is a zip too."""
    archive = zipfile.ZipFile(BytesIO(data))
    parts = [
        part for part in archive.infolist() if not part.is_dir() and not PurePath(part.filename).name.startswith(".")
    ]
    if sum(part.file_size for part in parts) > _MAX_UNPACKED:
        raise InputError(Fault.TOO_HEAVY)
    if any(part.filename.startswith(("xl/", "content.xml")) for part in parts):
        return None
    if len(parts) != 1 or parts[0].filename.endswith((".xml", ".zip")):
        raise InputError(Fault.FILE_KIND)
    if parts[0].flag_bits & 1 or parts[0].file_size > MAX_FILE_MEGABYTES << 20:
        raise InputError(Fault.FILE_LOCKED if parts[0].flag_bits & 1 else Fault.FILE_TOO_LARGE)
    return archive.read(parts[0]) or b"\n"


def _workbook(data: bytes) -> Sheets:
    book = CalamineWorkbook.from_filelike(BytesIO(data))
    sheets = [
        book.get_sheet_by_name(sheet.name, load_merged_cells=False)
        for sheet in book.sheets_metadata
        if sheet.typ == SheetTypeEnum.WorkSheet and sheet.visible == SheetVisibleEnum.Visible
    ]
    return {
        each.name: partial(_worksheet, each)
        for each in sorted(sheets, key=lambda each: -each.height * each.width)
        if each.height
    }


def _worksheet(sheet: CalamineSheet) -> Sheet:
    return sheet_of(sheet.to_python(skip_empty_area=False))


def _spss(data: bytes) -> Sheet:
    columns, about = pyreadstat.read_sav(BytesIO(data), output_format="dict", disable_datetime_conversion=True)
    names = [label or name for name, label in zip(about.column_names, about.column_labels, strict=True)]
    nominal = frozenset(i for i, name in enumerate(columns) if about.variable_measure[name] == "nominal")
    cells = [
        [kind] * len(column) if _DATE_FORMAT.search(kind := about.original_variable_types[name] or "") else column
        for name, column in columns.items()
    ]
    numeric = [i for i, name in enumerate(columns) if about.readstat_variable_types[name] != "string"]
    weight = None if (place := _weight(data)) is None else numeric[place]
    return sheet_of(list(zip(*cells, strict=True)), names=names, aliases=list(columns), nominal=nominal, weight=weight)


def _weight(data: bytes) -> int | None:
    """Which of the numeric variables weights the cases. pyreadstat does not say, so this walks the dictionary."""
    order = "<" if data[64] else ">"
    (index,), at, numeric = struct.unpack_from(f"{order}i", data, 76), 176, 0
    for _ in range(index):
        width, has_label, missing = struct.unpack_from(f"{order}3i", data, at + 4)
        label = 4 + (struct.unpack_from(f"{order}i", data, at + 32)[0] + 3) // 4 * 4 if has_label else 0
        at, numeric = at + 32 + label + 8 * abs(missing), numeric + (not width)
    return numeric - 1 if index else None
