"""What a message wants done with each list of columns that it names. Where its words don't say, nothing is assumed."""

from dataclasses import dataclass
from enum import Enum, auto
from itertools import takewhile

from core.reading.columns.lexicon import Tag
from core.reading.columns.words import Word, Words, pattern

_MANY = 4  # more columns than this, beside words that are not known, are taken to be wanted


class Stance(Enum):
    ONLY = auto()
    WITH = auto()
    KEPT = auto()  # with, and surely not alone
    WITHOUT = auto()
    INSTEAD = auto()  # without these, and perhaps with others in their place
    LIKEWISE = auto()  # «والعمر أيضًا»
    UNCLEAR = auto()


AGAINST = (Stance.WITHOUT, Stance.INSTEAD)
_STANCES: dict[Tag | None, Stance] = {
    **dict.fromkeys([Tag.KEEP, Tag.ONLY], Stance.ONLY),
    **dict.fromkeys([Tag.DROP, Tag.EXCEPT, Tag.OUT], Stance.WITHOUT),
    **dict.fromkeys([Tag.NOT, Tag.INSTEAD], Stance.INSTEAD),
    **dict.fromkeys([Tag.LEAVE, Tag.ASK, Tag.DOUBT], Stance.UNCLEAR),
    Tag.ADD: Stance.WITH,
    Tag.SPARE: Stance.KEPT,
}


@dataclass
class Listed:
    items: list[Word]
    cue: Tag | None = None  # the word that says what to do with it
    is_joined: bool = False  # by "and", to what comes before
    remark: Tag | None = None  # what follows it: a REMARK or a COURTESY
    is_apart: bool = False  # it is the subject of a sentence of its own: «والمجاميع لا أحتاجها»
    stance: Stance = Stance.UNCLEAR

    @property
    def columns(self) -> set[int]:
        return {position for each in self.items for position in each.columns}

    @property
    def tag(self) -> Tag:
        return self.items[0].tag

    @property
    def is_one_by_one(self) -> bool:
        return all(len(each.columns) <= 1 for each in self.items)

    @property
    def is_only_spoken_of(self) -> bool:
        return self.stance is Stance.UNCLEAR and self.cue in (None, Tag.ASK, Tag.LEAVE)


def lists_in(words: Words) -> list[Listed]:
    lists = _cued(words)
    rest = next((each for each in lists if each.tag is Tag.REST), None)
    for_the_rest = _STANCES.get(rest.cue, Stance.UNCLEAR if rest.remark else Stance.ONLY) if rest else None
    settled: list[Listed] = []
    for each in lists:
        names_something = each.columns or each.items[1:] or words.is_a_noun(each.items[0])
        is_chatter = each.cue in (None, Tag.DOUBT) and not names_something
        if not (each is rest or _goes_on(each, settled, words) or is_chatter):
            each.stance = _against(each, settled) or _stance(each, not settled, for_the_rest)
            settled.append(each)
    return [each for each in settled if not _is_beside_the_point(each, settled, words)]


def _cued(words: Words) -> list[Listed]:
    """A verb speaks of the list after it. With a pronoun, or with no list after it, of the one before."""
    lists: list[Listed] = []
    shape, cue = words.shape, None
    for found in pattern("REST | [SOME ALL] (?: AND* [SOME])* | .").finditer(shape):
        (start, end), word = found.span(), words.all[found.start()]
        if word.tag in (Tag.SURE, Tag.LOOSE, Tag.ALL, Tag.REST):
            items = [each for each in words.all[start:end] if each.tag is not Tag.AND]
            remark = next((tag for tag in (Tag.REMARK, Tag.COURTESY) if shape.startswith(tag, end)), None)
            is_joined = bool(pattern("AND KEEP? $").search(shape, 0, start)) or shape.startswith(Tag.TOO, end)
            lists.append(Listed(items, cue, is_joined, remark))
            cue = None
        elif word.tag in _STANCES:
            ends_a_list = word.tag is Tag.ONLY and pattern("[SOME ALL REST] CLOSE? $").search(shape, 0, start)
            objects = "[ONLY COLON OPEN KEEP OUT AMOUNT]* " + ("[SOME ALL]" if ends_a_list else "[SOME ALL REST]")
            leads = word.tag is not Tag.OUT and pattern(objects).match(shape, end)
            if lists and ((word.looks_back and word.tag is not Tag.ADD) or ends_a_list or not leads):
                _said_of_the_last(lists, word, words.has("[DROP EXCEPT] [SOME]"))
            is_a_second_word = word.tag in (Tag.ONLY, Tag.KEEP) and cue not in (None, Tag.DOUBT)  # «احذف بس…»
            is_adrift = word.tag is Tag.DROP and not (leads or lists)  # what follows is then not simply wanted
            cue = word.tag if leads and not is_a_second_word else Tag.LEAVE if is_adrift else cue
    return lists


def _said_of_the_last(lists: list[Listed], word: Word, spares: bool) -> None:
    last, tag = lists[-1], Tag.DROP if word.tag is Tag.NOT else word.tag
    own, said = _STANCES.get(last.cue, Stance.UNCLEAR), _STANCES[tag]
    if tag is Tag.LEAVE and word.looks_back and lists[1:]:
        tag, said = Tag.KEEP, Stance.ONLY
    if said is Stance.UNCLEAR or tag in (Tag.EXCEPT, Tag.INSTEAD) or (tag is Tag.ONLY and last.remark):
        return
    if tag is Tag.KEEP and word.looks_back and spares:
        tag = Tag.SPARE  # «شيل الطول، والعمر خليه»
    if own is Stance.UNCLEAR or tag is Tag.OUT or (word.tag is Tag.NOT and last.cue is Tag.ONLY):
        fellows = takewhile(lambda each: each.remark and not each.cue and last.is_joined, lists[-2::-1])
        for each in [last, *fellows]:
            each.cue, each.is_apart = Tag.OUT if word.tag is Tag.NOT else tag, not each.cue
    elif word.looks_back and (said in AGAINST) != (own in AGAINST):
        lists.append(Listed([last.items.pop()], tag))
        lists[:] = [each for each in lists if each.items]


def _goes_on(each: Listed, earlier: list[Listed], words: Words) -> bool:
    """A list with no verb of its own is part of the one before, unless it is a courtesy or a remark."""
    if each.cue or not earlier or each.remark is Tag.REMARK or earlier[-1].is_only_spoken_of:
        return False
    is_past_a_contrast = each.is_joined and earlier[-1].cue is Tag.NOT and earlier[1:]  # «wage مو lwage، و educ»
    last, is_a_noun = earlier[-2 if is_past_a_contrast else -1], words.is_a_noun(each.items[0])
    if each.remark and not each.is_joined:
        return False
    is_sure = any(item.tag is not Tag.LOOSE for item in each.items)
    is_described = all(item.tag is Tag.LOOSE for item in last.items) and not (last.items[1:] and each.is_one_by_one)
    is_a_label = is_described and (last.columns & each.columns or not all(item.columns for item in last.items))
    if is_sure and is_a_label and not each.is_joined:  # «أعمدة الوفيات، كل ما في اسمه fatal»
        last.items.clear()
    if is_sure or (is_a_noun and (each.is_joined or last.is_one_by_one)):
        last.items += each.items
    return True


def _against(each: Listed, earlier: list[Listed]) -> Stance | None:
    """«احذف الكل إلا س1 وس2», «احذف 5 بدل 4»."""
    if not earlier or earlier[-1].stance is not Stance.WITHOUT or (each.is_joined and each.cue is not Tag.LEAVE):
        return None
    if each.cue is Tag.LEAVE:  # «احذف ROA واترك ROE»
        return Stance.KEPT
    if each.cue is Tag.EXCEPT and earlier[-1].tag is Tag.ALL:
        earlier.pop()
        return Stance.ONLY
    is_an_exception = each.cue is Tag.EXCEPT and each.columns <= earlier[-1].columns
    return Stance.KEPT if is_an_exception or (each.cue in (Tag.INSTEAD, Tag.NOT) and each.tag is Tag.SURE) else None


def _stance(each: Listed, is_first: bool, for_the_rest: Stance | None) -> Stance:
    if (stance := _STANCES.get(each.cue, Stance.UNCLEAR)) is not Stance.UNCLEAR:
        return Stance.KEPT if stance is for_the_rest is Stance.ONLY else stance
    if is_first and for_the_rest in (Stance.ONLY, *AGAINST):
        return Stance.WITHOUT if for_the_rest is Stance.ONLY else Stance.ONLY
    if each.remark is Tag.REMARK or each.cue in (Tag.LEAVE, Tag.ASK):
        return Stance.UNCLEAR
    if is_first and each.is_joined and not each.cue:
        return Stance.LIKEWISE
    return Stance.ONLY if not (each.cue or each.remark) or (is_first and len(each.columns) > _MANY) else Stance.UNCLEAR


def _is_beside_the_point(each: Listed, lists: list[Listed], words: Words) -> bool:
    """A remark on columns that are out anyway, or that a verb then names again."""
    others = [other for other in lists if other.stance is not Stance.UNCLEAR]
    if not (each.is_only_spoken_of and others):
        return False
    wanted = {position for other in others if other.stance is Stance.ONLY for position in other.columns}
    wanted = wanted if len(wanted) > 1 else {field.position for field in words.headings.fields if field.used}
    is_named_again = any(other.cue and other.columns & each.columns for other in lists[lists.index(each) + 1 :])
    return is_named_again or not each.columns & wanted
