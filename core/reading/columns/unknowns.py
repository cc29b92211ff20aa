"""Descriptions that found no column. The rest of the message may show which is meant, or that it does not matter."""

import re
from collections.abc import Sequence
from itertools import groupby
from math import inf

from core.problem import UNUSABLE, Field
from core.reading.columns.headings import atoms
from core.reading.columns.lexicon import Tag
from core.reading.columns.stances import AGAINST, Listed, Stance
from core.reading.columns.words import Word, Words, sure
from core.reading.spelling import fold, is_definite


def settle_unknowns(lists: list[Listed], words: Words) -> list[Word]:
    """Returns those that stay unknown, and matter."""
    fields = words.headings.fields
    unusable = {each.position for each in fields if each.reason in UNUSABLE}
    for each in lists:
        if (
            each.items[1:]
            and not words.is_a_noun(each.items[-1])
            and re.match("ال|[A-Za-z]", words.said(each.items[-2]).split()[-1])
        ):
            each.items = [*each.items[:-1], *(item for item in each.items[-1:] if item.columns)]  # «ومتشكر جدًا»
        each.items = _sharing_words(_once_each(each.items), words)
        each.items = _by_their_order(each.items, fields) if each.stance is Stance.ONLY else each.items
        if each.stance is Stance.ONLY and each.columns <= unusable:  # «القطاع الصناعي»
            each.items = [item._replace(columns=()) for item in each.items]
    wanted = [each for each in lists if each.stance in (Stance.ONLY, Stance.WITH) and each.columns]
    dropped = {position for each in lists if each.stance in AGAINST for position in each.columns}
    left = tuple(each.position for each in fields if not each.reason and each.position not in dropped)
    unknown: list[Word] = []
    for each in lists:
        is_a_label = each.stance is Stance.ONLY and each.tag is Tag.LOOSE and not each.columns
        if is_a_label and (each.items[-1].number == len(left) or (each.items[0].is_all and dropped)):
            each.items = [each.items[0]._replace(columns=left)]  # «المسابقات العشر بدون المجموع»
        is_said_otherwise = (
            is_a_label
            and not (each.is_joined or each.items[1:])
            and any(other.stance is Stance.ONLY and other.items[0].start > each.items[0].start for other in wanted)
        )
        is_out_anyway = each.stance in AGAINST and _is_closed(wanted, each)
        unknown += [] if is_said_otherwise or is_out_anyway else [item for item in each.items if not item.columns]
    return unknown + [word for [word] in words.find("[EDGE ORDINAL TO BEFORE AFTER BETWEEN STARTS ENDS ROWS]")]


def _is_closed(wanted: list[Listed], unwanted: Listed) -> bool:
    """Whether nothing that is wanted could be among the unwanted. «المعدلات لا الأعداد» only sets them apart."""
    if unwanted.cue is Tag.NOT and wanted:
        return True
    if not wanted or wanted[0].stance is Stance.WITH or wanted[0].tag is Tag.ALL:
        return False
    is_exact = all(len(item.columns) in (1, item.number) for each in wanted for item in each.items)
    return is_exact or unwanted.is_apart


def _once_each(items: list[Word]) -> list[Word]:
    """A description that finds just what another has found means some other column: «التعليم وتعليم الأب»."""
    found, named = [each.columns for each in items], [each.columns for each in items if each.tag is Tag.SURE]
    return [
        each._replace(columns=()) if each.tag is Tag.LOOSE and each.columns in [*found[:n], *named] else each
        for n, each in enumerate(items)
    ]


def _sharing_words(items: list[Word], words: Words) -> list[Word]:
    """«طول ووزن النواة» are both of the stone. In «السرعة والرشاقة القبلي» it is not sure."""
    narrowed = list(items)
    for n, item in enumerate(items):
        if item.tag is Tag.LOOSE and item.columns[1:] and len(atoms(words.said(item))) == 1:
            phrases = [atoms(fold(words.said(each))) for each in items if len(each.columns) == 1]
            shared = (words.headings.described([word], several=True) for each in phrases if each[1:] for word in each)
            common = [columns for each in shared if (columns := {*sure(each).columns} & {*item.columns})]
            if len(common) == 1 and len(common[0]) == 1 and (*common[0],) not in [each.columns for each in items]:
                narrowed[n] = item._replace(columns=() if is_definite(words.said(item)) else (*common[0],))
    return narrowed


def _by_their_order(items: list[Word], fields: Sequence[Field]) -> list[Word]:
    """People list columns as the file does. Two names between known ones are the two columns between them."""
    known = [position for each in items for position in each.columns]
    if len(known) < 2 or known != sorted(known) or 2 * sum(bool(each.columns) for each in items) < len(items):
        return items
    usable = [each.position for each in fields if each.reason not in UNUSABLE and (each.used or not each.reason)]
    filled: list[Word] = []
    for is_known, group in groupby(items, lambda each: bool(each.columns)):
        run = list(group)
        after = filled[-1].columns[-1] if filled and filled[-1].columns else 0
        until = next((each for each in known if each > after), inf)
        gap = [each for each in usable if after < each < until]
        fits = not is_known and len(gap) == len(run) and not any(each.number or each.is_all for each in run)
        filled += [each._replace(columns=(n,)) for each, n in zip(run, gap, strict=True)] if fits else run
    return filled
