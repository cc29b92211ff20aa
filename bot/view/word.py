"""A file's report → a Word document, right to left, whose text and tables can be copied. Runs in a worker only."""

import re
from io import BytesIO

import docx
from docx.document import Document
from docx.enum.table import WD_TABLE_ALIGNMENT, WD_TABLE_DIRECTION
from docx.enum.text import WD_ALIGN_PARAGRAPH
from docx.oxml import OxmlElement
from docx.oxml.ns import qn
from docx.oxml.xmlchemy import BaseOxmlElement
from docx.shared import Cm, Pt
from docx.text.paragraph import Paragraph

from bot.view.chart import Chart
from bot.view.chat import marked
from bot.view.paper import TITLE, paper
from bot.view.report import Line, Table
from bot.view.typeset import drawn
from core.variance import Solution

_RUN = re.compile("(\u200e.*?\u200e)")  # Word, too, honours these marks and not the isolates
_ARABIC = re.compile("[ء-ي]")
_NOT_XML = re.compile("[\ufffe\uffff]")
_TEXT_WIDTH, _NUMBER_WIDTH, _FIGURE_WIDTH, _WORD_WIDTH = 17.0, 1.0, 1.6, 2.0  # cm
_HEADING_SHADE, _SHADE = "EEEEEE", "DCEBF8"


def word(solution: Solution) -> bytes:
    document = _blank()
    _write(document.add_heading(), TITLE).alignment = WD_ALIGN_PARAGRAPH.CENTER
    blocks = paper(solution)
    for block, following in zip(blocks, [*blocks[1:], None], strict=True):
        match block:
            case Line("", lead):
                _write(document.add_heading(level=2), lead)
            case Line(text, lead):
                paragraph = _write(_write(document.add_paragraph(), lead and f"{lead} ", bold=True), text)
                paragraph.paragraph_format.keep_with_next = isinstance(following, Table)
            case Table():
                _table(document, block)
            case Chart():
                paragraph = document.add_paragraph()
                paragraph.alignment, paragraph.paragraph_format.keep_with_next = WD_ALIGN_PARAGRAPH.CENTER, True
                paragraph.add_run().add_picture(BytesIO(drawn(block)), width=Cm(11))
    document.save(data := BytesIO())
    return data.getvalue()


def _blank() -> Document:
    document = docx.Document()
    document.core_properties.title, document.core_properties.author, document.core_properties.comments = TITLE, "", ""
    page = document.sections[0]
    page.page_width, page.page_height, page.left_margin, page.right_margin = Cm(21), Cm(29.7), Cm(2), Cm(2)
    page.footer.paragraphs[0].alignment = WD_ALIGN_PARAGRAPH.CENTER
    page.footer.paragraphs[0]._p.append(_element("fldSimple", instr="PAGE"))
    for style in ("Normal", "No Spacing", "Heading 1", "Heading 2"):
        font = document.styles[style].font
        font.name = "Arial"  # which adds the element for fonts, where a theme's would overrule it
        font.element.rPr.rFonts.attrib.clear()
        font.element.rPr.rFonts.attrib.update({qn(f"w:{script}"): "Arial" for script in ("ascii", "hAnsi", "cs")})
    cell = document.styles["No Spacing"]
    cell.font.size, cell.paragraph_format.space_before, cell.paragraph_format.space_after = Pt(9), Pt(2), Pt(2)
    cell.element.rPr.append(_element("szCs", val="18"))  # Arabic has a size of its own, in half points
    return document


def _write(paragraph: Paragraph, text: str, bold: bool = False, rtl: bool = True) -> Paragraph:
    properties = paragraph.paragraph_format.element.get_or_add_pPr()
    if rtl and properties.find(qn("w:bidi")) is None:
        properties.insert_element_before(_element("bidi"), "w:spacing", "w:jc")
    for part in filter(None, _RUN.split(_NOT_XML.sub("", marked(text)))):
        font = paragraph.add_run(part).font
        font.rtl = rtl and not _RUN.fullmatch(part)
        font.bold = font.cs_bold = bold or None
    return paragraph


def _table(document: Document, block: Table) -> None:
    table = document.add_table(0, len(block.headings), "Table Grid")
    table.alignment, table.autofit = WD_TABLE_ALIGNMENT.CENTER, False
    table.table_direction = WD_TABLE_DIRECTION.RTL
    for column, width in zip(table.columns, _widths(block), strict=True):
        column.width = Cm(width)
    salient = set(block.salient)
    for y, cells in enumerate([block.headings, *block.rows], -1):
        row = table.add_row()
        row._tr.get_or_add_trPr().extend([_element("cantSplit"), *[_element("tblHeader")] * (y < 0)])
        for x, (cell, text) in enumerate(zip(row.cells, cells, strict=True)):
            paragraph, is_prose = cell.paragraphs[0], x == block.prose and y >= 0
            paragraph.alignment = None if is_prose else WD_ALIGN_PARAGRAPH.CENTER
            paragraph._p.style = "NoSpacing"  # by its id: a search by name for each cell is slow
            paragraph.paragraph_format.keep_with_next = y < len(block.rows) - 1 < 15
            _write(paragraph, text, bold=y < 0, rtl=is_prose or bool(_ARABIC.search(text)))
            if y < 0 or (y, x) in salient or cells[0] == block.marked:
                fill = _HEADING_SHADE if y < 0 else _SHADE
                cell._tc.get_or_add_tcPr().append(_element("shd", val="clear", fill=fill))
    document.add_paragraph().paragraph_format.space_after = Pt(0)


def _widths(block: Table) -> list[float]:
    """Names take what the figures leave."""
    if block.prose < 1:
        return [min(_TEXT_WIDTH / len(block.headings), 5)] * len(block.headings)
    figures = [_WORD_WIDTH if _ARABIC.search(heading) else _FIGURE_WIDTH for heading in block.headings[2:]]
    return [_NUMBER_WIDTH, max(_TEXT_WIDTH - _NUMBER_WIDTH - sum(figures), _WORD_WIDTH), *figures]


def _element(name: str, **attributes: str) -> BaseOxmlElement:
    element: BaseOxmlElement = OxmlElement(f"w:{name}", {qn(f"w:{key}"): value for key, value in attributes.items()})
    return element
