"""Words that choose a file's rows: «بدون العالم», «احذف الصف 3 و7», «رجّع الجمهورية». They are found as columns are."""

import re
from collections.abc import Sequence

from core.problem import Field
from core.question import Request
from core.reading.columns import lexicon
from core.reading.columns.headings import Headings
from core.reading.columns.lexicon import Tag
from core.reading.columns.places import find_places, set_goals_apart
from core.reading.columns.ranges import find_ranges
from core.reading.columns.remarks import join_verbs
from core.reading.columns.tagging import tagged
from core.reading.columns.words import Words
from core.reading.spelling import plain
from core.reading.text.message import read_caption

# Every word must have its place, since a row's name may be any word.
_CHOICE = (
    "^ KEEP* [DROP ADD] (?: SURE (?: [AND COMMA]+ SURE)* | ALL) [TOO ONLY]? (?: BECAUSE .* | [AND COMMA]? BAR)? STOP? $"
)


def may_pick_rows(text: str) -> bool:
    words = tagged(text[:300], Headings(()))
    return words.has("^ [KEEP NOT]* [DROP ADD]") and not words.has("COLUMN | ITEM | ORDINAL")


def speaks_of_rows(text: str) -> bool:
    return any(re.search(row, plain(text), re.IGNORECASE) for row, _ in lexicon.AS_COLUMNS)


def pick_rows(text: str, rows: Sequence[Field]) -> tuple[set[int], Request] | None:
    """The lines that are now wanted, and what else is asked."""
    words = _as_columns(text, rows)
    named = [each.columns for [each] in words.find("SURE")]
    if not (words.has(_CHOICE) and all(named)):
        return None
    lines = {line for each in named for line in each} or {each.position for each in rows}
    used = {each.position for each in rows if each.used}
    goal = read_caption("".join(words.said(*each) for each in words.find("BAR")))
    return used - lines if words.has("DROP") else used | lines, goal


def _as_columns(text: str, rows: Sequence[Field]) -> Words:
    text = plain(text)
    for row, column in lexicon.AS_COLUMNS:
        text = re.sub(row, column, text, flags=re.IGNORECASE)
    words = tagged(text, Headings(rows))
    for stage in (set_goals_apart, find_places, find_ranges):
        stage(words)
    words.rewrite("COLUMN? ALL COLUMN?", Tag.ALL if words.has("COLUMN") else Tag.WORD)
    join_verbs(words)
    return words
