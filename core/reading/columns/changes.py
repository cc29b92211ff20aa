"""The columns in use, and the lists of a message with their stances → the columns that are now wanted."""

from collections.abc import Sequence

from core.problem import UNUSABLE, Field, blocks_of
from core.reading.columns.lexicon import Tag
from core.reading.columns.stances import AGAINST, Listed, Stance
from core.reading.columns.words import Words


def say_likewise(lists: list[Listed], words: Words) -> None:
    """«والعمر أيضًا» adds what is out, and takes out what is in if the student has been taking columns out."""
    fields = words.headings.fields
    used, kept = (
        {each.position for each in fields if test(each)} for test in (lambda x: x.used, lambda x: not x.reason)
    )
    axes = [{each.position for each in block} for block in blocks_of(each for each in fields if not each.reason)]
    for each in (each for each in lists if each.stance is Stance.LIKEWISE and each.columns):
        if each.columns in axes and used in axes and not words.has("TOO"):  # «والمحور الثاني؟»
            each.stance = Stance.ONLY
        elif each.columns.isdisjoint(used) and (used != kept or each.columns.isdisjoint(kept)):
            each.stance = Stance.WITH
        elif each.columns < used and used != kept:
            each.stance = Stance.WITHOUT


def chosen(lists: list[Listed], fields: Sequence[Field]) -> tuple[int, ...]:
    used = {each.position for each in fields if each.used}
    wanted = _swapped(lists, used) or _applied(lists, used, {each.position for each in fields if each.reason})
    return tuple(each.position for each in fields if each.position in wanted and each.reason not in UNUSABLE)


def _swapped(lists: list[Listed], used: set[int]) -> set[int]:
    """Of two that are set against each other, the one that is in goes out, however it is put: «س15 مو س5»."""
    sides = [set(item.columns) for each in lists for item in each.items]
    is_a_contrast = len(sides) == 2 and any(each.cue in (Tag.INSTEAD, Tag.NOT) for each in lists)
    are_apart = sorted((side <= used, side.isdisjoint(used)) for side in sides) == [(False, True), (True, False)]
    is_even = are_apart and (len(sides[0]) == len(sides[1]) or any(each.cue is Tag.INSTEAD for each in lists))
    return used ^ (sides[0] | sides[1]) if is_a_contrast and is_even else set()


def _applied(lists: list[Listed], used: set[int], left_out: set[int]) -> set[int]:
    only: set[int] = set()
    for each in sorted(lists, key=lambda each: each.tag is not Tag.ALL):
        if each.stance in AGAINST:
            named = _among(each, only or used, left_out)
            used, only = set() if only and only <= named else used - named, only - named
        elif each.stance is Stance.ONLY or only:
            only |= each.columns
        else:
            used = used | each.columns
    is_beside_others = any(each.stance is not Stance.ONLY for each in lists)
    is_no_choice_alone = len(only) == 1 and (is_beside_others or (lists[0].cue is Tag.KEEP and not only <= used))
    return used | only if is_no_choice_alone else only or used  # «خلِّ العمر واحذف الوزن»


def _among(unwanted: Listed, current: set[int], left_out: set[int]) -> set[int]:
    """«احذف آخر فقرة» is the last of those that are in, so it may be said again and again."""
    named: set[int] = set()
    for item in unwanted.items:
        is_at_an_end = (
            item.place and None in (item.place.start, item.place.stop) and (current | left_out).isdisjoint(item.columns)
        )
        named.update(sorted(current)[item.place] if item.place and is_at_an_end else item.columns)
    return named
