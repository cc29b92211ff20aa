"""Report → Telegram's HTML, or plain text."""

from collections.abc import Callable, Sequence
from html import escape

from bot.view.report import (
    LTR_START,
    QUOTE_START,
    RUN_END,
    Block,
    Example,
    Formula,
    Line,
    Matrix,
    Quotient,
    Report,
    Table,
)

WIDTH = 32  # characters across a phone's bubble
_LRM = "\u200e"  # apps ignore isolates in places, but all honour this


def html(report: Report) -> str:
    return "\n".join(map(_html, report))


def marked(text: str) -> str:
    """One line for where there is no HTML: a button, a toast or a poll."""
    if RUN_END not in text:
        return text
    first, *runs = text.replace(QUOTE_START, "").split(LTR_START)
    text = first + "".join(_LRM + run.replace(RUN_END, _LRM, 1) for run in runs)
    return text.replace(RUN_END, "")


def plain(report: Report) -> str:
    """For a terminal."""
    text = "\n".join(line for block in report for line in _lines(block))
    return text.translate(dict.fromkeys(map(ord, LTR_START + QUOTE_START + RUN_END)))


def _html(block: Block) -> str:
    match block:
        case Line(text, ""):
            return escape(marked(text), False)
        case Line(text, lead):
            return f"<b>{escape(marked(lead), False)}</b> {escape(marked(text), False)}".removesuffix(" ")
        case Formula():
            return "\n".join(f"{_LRM}{escape(line, False)}{_LRM}" for line in _lines(block))
        case Example(text):
            tag = "pre" if "\n" in text else "code"
            mark = _LRM if text.isascii() and tag == "code" else ""
            return f"{mark}<{tag}>{escape(text, False)}</{tag}>{mark}"
        case Matrix() | Table(latin_headings=True):
            return "<pre>" + escape("\n".join(_lines(block)), False) + "</pre>"
        case Table():
            headings, *rows = _lines(block)
            return escape(marked(headings), False) + "\n<pre>" + escape("\n".join(rows), False) + "</pre>"


def _lines(block: Block) -> list[str]:
    match block:
        case Line(text, lead):
            return [f"{lead} {text}".strip()]
        case Formula(terms):
            return _wrapped([_divided(term) if isinstance(term, Quotient) else term for term in terms])
        case Example(text):
            return [text]
        case Matrix(rows):
            return [f"[{row}]" for row in _aligned(rows, first=str.rjust)]
        case Table(headings, rows, latin_headings=True):
            return _aligned([["", *headings[1:]], *rows], first=str.ljust)
        case Table(headings, rows, marked_row):
            # The headings read from the right, so they are listed from the last column to the first.
            lines = zip(rows, _aligned(rows, first=str.ljust), strict=True)
            return [" | ".join(headings[::-1]), *(line + " <" * (row[0] == marked_row) for row, line in lines)]


def _divided(quotient: Quotient) -> str:
    """With ÷, because Telegram would make a command of `/6`."""
    top, bottom = (f"({part})" if " " in part or "/" in part else part for part in (quotient.top, quotient.bottom))
    return f"{top} ÷ {bottom}"


def _wrapped(terms: list[str]) -> list[str]:
    lines = terms[:1]
    for term in terms[1:]:
        if len(lines[-1]) + len(term) < WIDTH:
            lines[-1] += f" {term}"
        else:
            lines.append(term)
    return lines


def _aligned(rows: Sequence[Sequence[str]], first: Callable[[str, int], str]) -> list[str]:
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    return [" ".join([first(row[0], widths[0]), *map(str.rjust, row[1:], widths[1:], strict=True)]) for row in rows]
