"""Words that choose a file's columns: «بدون الجنس والعمر», «الأعمدة 5-24», «فقرات PSS فقط», `without X`."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from core.problem import Field
from core.question import Request
from core.reading.columns import lexicon
from core.reading.columns.changes import chosen, say_likewise
from core.reading.columns.descriptions import find_descriptions, find_spellings
from core.reading.columns.headings import Headings
from core.reading.columns.lexicon import Tag
from core.reading.columns.places import counts_columns, find_places, set_goals_apart
from core.reading.columns.ranges import find_ranges, mark_ranges
from core.reading.columns.remarks import join_verbs, set_remarks_apart
from core.reading.columns.rows import find_rows, find_rows_in_part, take_rows
from core.reading.columns.stances import AGAINST, Listed, Stance, lists_in
from core.reading.columns.tagging import tagged
from core.reading.columns.unknowns import settle_unknowns
from core.reading.columns.words import Words
from core.reading.spelling import plain
from core.reading.text.message import read_caption
from core.reading.text.words import Message

_LONGEST = 1024  # characters, as a caption may have
_STAGES = (
    set_goals_apart,
    mark_ranges,
    find_spellings,
    find_rows,
    find_places,
    find_descriptions,
    find_rows_in_part,
    find_ranges,
    join_verbs,
    set_remarks_apart,
)


class Picked(NamedTuple):
    columns: tuple[int, ...] | None  # None where it names none. Only a guess, if the request has `unknown_columns`
    request: Request  # what the other words ask
    named: tuple[int, ...] = ()  # those that it speaks of, without saying whether they are wanted
    lines: set[int] | None = None  # the rows that are wanted, if it speaks of rows


def pick_columns(text: str, fields: Sequence[Field], loosely: bool = True, rows: Sequence[Field] = ()) -> Picked:
    """Unless `loosely`, the words are more likely another wish, and only a plain choice counts."""
    words = tagged(text if len(text) <= _LONGEST else "", Headings(fields), rows)
    nouns = max((word.number or 3 for [word] in words.find("[NOUN REST]")), default=0)  # how many they speak of
    asks = words.has("ASK") or "?" in words.text or re.match(lexicon.TITLE, words.text)
    for stage in _STAGES:
        stage(words)
    lists = lists_in(words)
    cues = {each.cue for each in lists if any(item.rows for item in each.items)}
    lines, unclear = take_rows(lists, rows)
    say_likewise(lists, words)
    unknown = [words.said(each) for each in unclear + settle_unknowns(lists, words)]
    if _chooses_rows(words, cues, lines, bool(asks)):
        return _picked(lists, words, read_caption(_about_the_goal(words)), unknown)._replace(lines=lines)
    if asks and _is_only_talk(lists, words, unknown):
        return Picked(None, read_caption(text), sum((each.columns for [each] in words.find("SURE")), ()))
    if _is_surely_a_choice(lists, words, nouns) or (loosely and _describes_a_choice(lists, words, nouns)):
        picked = _picked(lists, words, read_caption(_about_the_goal(words)), unknown)
        picked = picked._replace(lines=lines if words.has("ROWS") else None)
        if picked.columns or loosely or any(each.cue is Tag.DROP and each.tag is Tag.SURE for each in lists):
            return picked
    return Picked(None, read_caption(text))


def _picked(lists: list[Listed], words: Words, request: Request, unknown: list[str]) -> Picked:
    columns = chosen(lists, words.headings.fields)
    is_one_alone = len(columns) < 2 and not any(each.stance in AGAINST for each in lists)
    unclear = [each for each in lists if each.stance in (Stance.UNCLEAR, Stance.LIKEWISE) or is_one_alone]
    if unclear and not unknown:
        named = {position for each in unclear for position in each.columns}
        return Picked(None, request.unsure_of_columns([words.said(*each.items) for each in unclear]), (*sorted(named),))
    if not (doubts := [*unknown, *request.unread]):
        return Picked(columns, request)
    is_a_change = columns != tuple(each.position for each in words.headings.fields if each.used)
    return Picked(columns if is_a_change and columns[1:] and not unclear else None, request.unsure_of_columns(doubts))


def _chooses_rows(words: Words, cues: set[Tag | None], lines: set[int], asks: bool) -> bool:
    """A row's name may come up in any talk, but its number must not pass for a k."""
    has_a_number = any(each.rows and re.search(r"\d", words.said(each)) for each in words.all)
    is_a_change = lines != {each.position for each in words.rows if each.used} or Tag.ONLY in cues
    return bool(cues & {Tag.DROP, Tag.EXCEPT, Tag.ADD, Tag.SPARE}) or has_a_number or (is_a_change and not asks)


def _is_surely_a_choice(lists: list[Listed], words: Words, nouns: int) -> bool:
    is_named = any(item.tag is Tag.SURE for each in lists for item in each.items)
    cues = [Tag.DROP, *[Tag.KEEP, Tag.ONLY] * (nouns > 1 and words.has("ONLY"))]  # «بس الفقرات اللي عن الراتب»
    return is_named or any(each.cue in cues and each.columns for each in lists) or words.has("[DROP KEEP] ROWS")


def _describes_a_choice(lists: list[Listed], words: Words, nouns: int) -> bool:
    """«حلل استبانة الرضا» chooses nothing, though some headings have that word."""
    items, cues = [item for each in lists for item in each.items], {each.cue for each in lists}
    found = [item for item in items if item.columns and not (item.tag is Tag.ALL and words.has("[EDGE]"))]
    if not found:
        verbs = [Tag.DROP, Tag.EXCEPT, *[Tag.OUT, Tag.KEEP] * (nouns > 1), *[Tag.ONLY] * (not words.has("GOAL"))]
        return any(
            each.cue in verbs and (words.is_a_noun(each.items[0]) or words.text.isascii())
            for each in lists
            if each.tag is Tag.LOOSE
        )
    has_a_cue = any(each.stance is Stance.WITHOUT for each in lists) or words.has("[ONLY ADD INSTEAD]")
    is_meant = Tag.KEEP in cues or (found == items and not words.has("REMARK"))
    is_a_pair = len(found) == 2 and all(words.headings.is_one_thing(item.columns) for item in found)
    is_a_list = (len(found) > 1 and len(items) > 2) or any(item.number for item in found)
    return bool(has_a_cue or is_a_list or (is_meant and (nouns or is_a_pair)))


def _is_only_talk(lists: list[Listed], words: Words, unknown: list[str]) -> bool:
    """Of a question or a title: «ليش Q4 سالب؟», but not «كم النسبة بدون Q4؟» or «والمحور الثاني؟»."""
    verbs = [Tag.KEEP, Tag.EXCEPT, Tag.ADD, Tag.SPARE]
    verbs += [Tag.ONLY] * (not words.has("ASK") and "?" not in words.text)
    if any(each.cue is Tag.DROP or (each.cue in verbs and each.columns) for each in lists):
        return False
    is_named_outright = "?" in words.text and any(each.stance is Stance.ONLY and each.tag is Tag.SURE for each in lists)
    is_short_question = "?" in words.text and not words.has("[ASK GOAL]")
    return bool(unknown) or words.has("REMARK") or not (is_named_outright or is_short_question)


def _about_the_goal(words: Words) -> str:
    goal = "[DROP NOT ONLY EXCEPT ASK]* [GOAL NUMBER] (?: [^SOME ALL REST BAR]* GOAL)? NUMBER? (?: ONLY (?![SOME]))?"
    return " ".join(words.said(*each) for each in words.find(f"{goal} | BAR"))


def may_pick_columns(text: str) -> bool:
    """Whether it is worded as a choice of columns, even if it has numbers: «الأعمدة 5-24», "without 1 and 2"."""
    if len(text) >= 300 or not any(map(str.isalpha, text)):
        return False
    opening = """^ [FILLER AND REQUEST LETTER KEEP ONLY OF]*
        (?: [WITHOUT DROP WITH VARIABLES WRAPPED] | [NAME]+ [DASH TO AND ONLY])
        | [WITHOUT DROP] [VARIABLES WRAPPED TASK] | [EDGE] [COUNT] [VARIABLES WRAPPED] | VARIABLES OF INTEGER"""
    if Message(plain(text)).has(opening):
        return True
    words = tagged(text, Headings(()))
    return words.has("COLUMN FROM? NUMBER") or (counts_columns(words) and not words.has("[BAR GOAL COMPONENT]"))


def numbers_columns(text: str) -> bool:
    """«الأعمدة 7 و8 و10» are no eigenvalues, whatever else is said."""
    places = tagged(text, Headings(())).find("COLUMN FROM? NUMBER (?: [AND TO COMMA]+ FROM? NUMBER)+")
    numbers = [word.number for run in places[:1] for word in run if word.tag is Tag.NUMBER]
    return bool(numbers) and numbers[0] < numbers[1]


def without_in_rows(text: str) -> str:
    """Without the words that say that each row is a variable, if it has them."""
    rest, count = re.subn(lexicon.IN_ROWS, " ", plain(text), flags=re.VERBOSE | re.IGNORECASE)
    return rest if count else text
