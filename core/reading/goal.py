"""Finds what a message asks for, and takes those words out of it."""

import re
from dataclasses import dataclass, field
from fractions import Fraction

from core.errors import Fault, InputError
from core.problem import Goal, Keep, Note, Reach
from core.reading.clutter import COMPONENT, ORDINAL, ordinal_value
from core.reading.spelling import has_words, pattern
from core.reading.tokens import number

_NUMERALS = [
    "واحده?|وحده|one|une?",
    "ا?[ثت]ن(?:ين|ان|تين|تان)|ثنتين|جوج|زوج|two|deux",
    "[ثت]لا?[ثت]ه?|three|trois",
    "اربعه?|ربعه|four|quatre",
    "خمسه?|five|cinq",
    "سته?|six",
    "سبعه?|seven|sept",
    "[ثت]مان(?:يه?)?|eight|huit",
    "تسعه?|nine|neuf",
    "عشره?|ten|dix",
]
_TENS = {"خمس": 50, "ست": 60, "سبع": 70, "[ثت]مان": 80, "تسع": 90}
_NUMERAL_VALUES = [
    *((pattern(words), n) for n, words in enumerate(_NUMERALS, 1)),
    *((pattern(f"{stem}(?:ين|ون)"), n) for stem, n in _TENS.items()),
]
_WORD = rf"(?:{'|'.join(_NUMERALS)})\b"
_TENS_WORD = rf"(?:(?:{'|'.join(_NUMERALS)}) و ?)?(?:{'|'.join(_TENS)})(?:ين|ون)\b"
_START, _END = r"(?<![\w.,/-])", r"(?![.,/]?\d|\w| ?%)"
_AMOUNT = r"-?(?:\d+(?:[.,]\d+)?|[.,]\d+)(?:e[-+]?\d+)?"
_COUNT = rf"(?:-?\d+(?:\.\d+)?{_END}|{_WORD})"
_PREFIX = r"\bو?(?:[بل]?ال|لل|[بل])?"
_PLURAL = r"مكونات|مركبات|عوامل|محاور|ابعاد|(?:principal )?(?:comp(?:onent|osante)?|factor|facteur|axe|dimension|pc)s"
_NOUN = rf"(?:{_PLURAL}|(?:principal )?(?:{COMPONENT})ا?)\b"
_FIRST = rf"(?:{_PREFIX}(?:اول|اكبر|اعلي|اهم)|\b(?:first|top|largest))"
_PERCENT = r"(?:%(?!\d)|(?:في |ف|ب)?ال(?:مئه|مائه|ميه)\b|percent\b|pour ?cent\b)"
_LAST = r"(?![ ,;]*[-\[(]?\.?\d)"  # no further number follows, so this one is no part of a list

_NUMBER_OF = rf"(?:{_PREFIX}عدد |\b(?:number of|nombre de?'?) ?)"

# The first of these to match a stretch of text takes it. Each captures its k, unless it stands for a fixed one.
_PHRASES: list[tuple[re.Pattern[str], int | None]] = [
    (pattern(rf"(?:\b(?:k|n_components|ncp|n)|\bك) ?[=:] ?({_COUNT})|\bk ?({_COUNT}){_LAST}"), None),
    (pattern(rf"{_NUMBER_OF}(?:ال)?{_NOUN}(?: [^\W\d]+){{0,3}}? ?[=:]? ?({_COUNT})"), None),
    (pattern(rf"\b(?:threshold|seuil|عتبه) ?[=:]? ?(0?[.,]\d+){_END}"), None),
    (pattern(r"\bpremier plan\b|المستوي (?:العاملي )?الاول\b"), 2),
    (pattern(rf"(?:{_FIRST} )?{_PREFIX}(?:مكون|مركب|عامل|محور|بعد(?!ين)|(?<=ي )بعد)ت?(?:ين|ان)\b"), 2),
    (pattern(rf"{_FIRST} قيمت(?:ين|ان)\b"), 2),
    (pattern(rf"(?:{_FIRST}|\bpremi(?:er|[èe]re)) {_NOUN}(?! ?[=:]? ?{_COUNT}{_LAST})"), 1),
    (pattern(rf"{_FIRST} ({_COUNT})(?: (?:{_NOUN}|قيم\b)|{_LAST})"), None),
    (pattern(rf"{_PREFIX}{_NOUN} (?:ال)?({_WORD})|{_PREFIX}{_NOUN} ?[=:]? ?({_COUNT}){_LAST}"), None),
    (pattern(rf"(?<!\d[.,/])(?:{_START}|{_PREFIX})({_COUNT}) (?:premi\w+ )?{_NOUN}"), None),
]
# Components by name: «المكون الأول والثاني», "axes 1 et 2", «حتى المكون الثالث».
_NAME = rf"(?:{ORDINAL}\b|\d{_END}{_LAST})"
_UP_TO = r"\b(?:حتي|الي|to|à)"
_NAMED = pattern(
    rf"(?<!عدد )(?:{_UP_TO} )?{_PREFIX}"
    rf"(?:(?:{COMPONENT}) |(?:{_PLURAL}) (?=الاول و|1 ?(?:و|and|et|{_UP_TO})))(?:الرئيسيه? )?"
    rf"{_NAME}(?: ?(?:و|and|et|{_UP_TO}) ?(?:ال{_NOUN} )?{_NAME})*"
)
_TARGET = pattern(rf"(?:{_START}|{_PREFIX})({_AMOUNT}|{_TENS_WORD}) ?{_PERCENT}|(?<![\d%])%({_AMOUNT})")
_BARE = pattern(rf"(?:{_START}|{_PREFIX})({_AMOUNT}|{_WORD})")
_TOTAL = pattern(
    rf"(?:\b(?:totale?|sum|trace|somme)|{_PREFIX}(?:مجموع(?:ها)?|اجمالي|اثر|تباين الكلي))"
    r"(?: (?:is|of|the|all|(?:eigen)?values|variance|totale|des|valeurs|propres|est|كل|كلها|جميع|هو|يساوي"
    r"|(?:ال|لل)?(?:كلي|قيم|ذاتيه|تباين|جذور|كامنه|مصفوفه))){0,6} *"
    rf"(?:= *({_AMOUNT}){_END}(?! ?\+)|:? *({_AMOUNT}){_END}{_LAST})"
)
_WORKED_TOTAL = re.compile(rf"(\+ ?[\d.,]+) ?= ?({_AMOUNT})")
_STATED_COUNT = pattern(
    rf"(?:\bمن اصل|\bout of|(?<=ين|ات) من) (\d{{1,9}}){_END}(?: (?:{_NOUN}|متغيرات|قيم))?"
    r"|(?:^|(?<=[^\W\d] ))(\d{1,9}) (?:قيم|متغيرات|متغيرا?|(?:eigen)?values|variables)\b"
    rf"|(?:{_PREFIX}عدد المتغيرات ?[:=]?|\bp ?=) ?(\d{{1,9}}){_END}"
)
_OF_THE_LAST = pattern(r"\b(?:[وبل]?اخر|الاخير\w*|\w{0,3}حذف\w*|last|drop\w*|remov\w+|derni\w+)\b")
_OF_THE_LOSS = pattern(r"\b(?:\w{0,3}(?:فقد|خسار|ضائع|متبقي)\w*|غير (?:ال)?مفسر|los[est]\w*|perte|unexplained)\b")
_EDGE = 250  # the goal is said before or after the values, so only this far from either end is searched
_TAKEN = " !"  # left for a phrase, so that the word before it is not thought to end the list
_OTHER_BAR = re.compile(r"(?<=[\d\])])(?: +[/\\lI] *| */ +| *[;:] *)(\d+)[ .]*$")
_LAST_LINE = re.compile(r"(?<![,+])\n *(\d+)[ .]*$")
_TWO_NUMBERS = re.compile(r"\d(?:[^\w.,\n]+|[.,] +|,(?=\d*[.,]))[-,.]?\d")


@dataclass
class Asked:
    body: str  # what remains: the values
    goals: list[Goal] = field(default_factory=list)
    total: Fraction | None = None
    count: int = 0  # how many values the message says there are
    notes: frozenset[Note] = frozenset()


def split_goal(text: str, last_line: bool = True) -> list[Asked]:
    """`5, 3 | 2 | total=10`, «10 5 3 أول مكونين» or `3.2 1.8 90%`. `last_line` lets a lone last line be k.

    There are two results for `3 | 2 | 1`, where the bars may all be separators.
    """
    asked = Asked(text)
    if found := has_words(text) and _TOTAL.search(text):
        asked.total, asked.body = _amount(found), _cut(text, found, _TAKEN)
    elif found := _WORKED_TOTAL.search(text):
        asked.total, asked.body = _amount(found), _cut(text, found, found[1])
    if found := has_words(text) and _STATED_COUNT.search(asked.body):
        asked.count, asked.body = int(_amount(found)), _cut(asked.body, found)
    whole = Asked(asked.body, total=asked.total)
    _take_bar(asked)
    if asked.goals and re.match(r"[^\n]*\d *\| *[.\d][^\n]*\Z", asked.body.strip()):
        return [asked, whole]
    _take_phrases(asked)
    if not asked.goals:
        _take_last_number(asked, last_line)
    return [asked]


def bare_goal(text: str) -> Goal | None:
    """The goal of a text that holds nothing else: `3`, `| 90%` or «أول مكونين»."""
    asked = Asked(text.strip(" |\n"))
    try:
        return _tail_goal(asked) if "|" not in asked.body and _BARE.search(text) else _phrase_goal(asked)
    except InputError:
        return None


def _phrase_goal(asked: Asked) -> Goal | None:
    _take_phrases(asked)
    return asked.goals[0] if len(asked.goals) == 1 and not re.search(r"\d", asked.body) else None


def _tail_goal(asked: Asked) -> Goal:
    """Reads `asked.body` as one goal, where even a bare number is one. The other words stay in it."""
    text = asked.body
    _take_phrases(asked)
    if not asked.goals and (found := _BARE.search(asked.body)):
        amount, asked.body = _amount(found), _cut(asked.body, found)
        if re.match(r"\w", text[found.end() :]):
            raise InputError(Fault.UNREADABLE_GOAL, text.strip())
        asked.goals.append(Reach(100 * amount) if 0 < amount < 1 else Keep(amount))  # scikit-learn's n_components
        asked.notes = frozenset([Note.PROPORTION_IS_TARGET] if 0 < amount < 1 else [])
    if len(set(asked.goals)) != 1 or any(map(str.isnumeric, asked.body)):
        raise InputError(Fault.UNREADABLE_GOAL, text.strip())
    return asked.goals[0]


def _take_bar(asked: Asked) -> None:
    """Tables have bars too, so the last bar is the goal's only where the row above does not have its like."""
    text = re.sub(r"\A([^|]*\|)\s+(?=[^|]*\Z)", r"\1 ", asked.body.strip())
    *above, line = [row.strip() for row in text.split("\n")]
    bars = line.count("|")
    alone = bars == 1 and line.startswith("|")
    if above and not alone and (bars == above[-1].count("|") > 0 or (not bars and text.count("|") > 1)):
        return
    head, bar, tail = text.rstrip(" |!").rpartition("|")
    if not bar:
        return
    if _TWO_NUMBERS.search(tail) and "|" not in head and not _TWO_NUMBERS.search(head) and head.strip():
        head, tail = tail, head  # the sides are swapped
    rest = Asked(tail)
    asked.goals.append(_tail_goal(rest))
    asked.body, asked.notes = f"{head}\n{rest.body}", rest.notes


def _take_phrases(asked: Asked) -> None:
    if not has_words(asked.body):
        return
    before = len(asked.goals)
    if found := _near_edge(_NAMED, asked.body):
        asked.goals += _named_goal(found[0])
        asked.body = _cut(asked.body, found, _TAKEN)
    for phrase, fixed in _PHRASES:
        while len(asked.goals) < 4 and (found := _near_edge(phrase, asked.body)):
            amount = fixed or _amount(found)
            asked.goals.append(Reach(Fraction(100 * amount)) if 0 < amount < 1 else Keep(amount))
            asked.body = _cut(asked.body, found, _TAKEN)
    shares = len(re.findall(r"\d ?%|%\d", asked.body)) > 1
    if not (asked.goals or shares) and (found := _near_edge(_TARGET, asked.body)):
        asked.goals.append(Reach(100 - _amount(found) if _OF_THE_LOSS.search(asked.body) else _amount(found)))
        asked.body = _cut(asked.body, found, _TAKEN)
    elif len(asked.goals) > before and _OF_THE_LAST.search(asked.body):
        del asked.goals[before:]  # «آخر مكونين» are not the first two; the table answers it


def _named_goal(text: str) -> list[Goal]:
    """None unless they are the first few: the table has the share of «المكون الثاني» alone."""
    names = pattern(rf"{ORDINAL}|\d").findall(text)
    positions = [int(name) if name.isdigit() else ordinal_value(name) for name in names]
    ranged = pattern(_UP_TO + " ").search(text) and (len(positions) == 1 or positions[0] == 1)
    return [Keep(positions[-1])] if ranged or positions == list(range(1, len(positions) + 1)) else []


def _near_edge(phrase: re.Pattern[str], text: str) -> re.Match[str] | None:
    found = phrase.search(text, 0, _EDGE + 50)
    return found if found and found.end() <= _EDGE else phrase.search(text, max(len(text) - _EDGE, 0))


def _take_last_number(asked: Asked, last_line: bool) -> None:
    text = asked.body.rstrip()
    found = _OTHER_BAR.search(text)
    if found and found[0].strip()[0] in re.sub(r"[^\W\d] ?:", "", text[: found.start()]):
        return  # that sign separates the values too
    found = found or (_LAST_LINE.search(text) if last_line else None)
    if found and _TWO_NUMBERS.search(text[: found.start()].rstrip().rpartition("\n")[2]):
        asked.goals.append(Keep(_amount(found)))
        asked.body, asked.notes = text[: found.start()], asked.notes | {Note.LAST_NUMBER_IS_K}


def _amount(found: re.Match[str]) -> Fraction:
    text = found[found.lastindex or 0]
    if re.search(r"\d", text):
        return number(text.replace(",", "."))
    words = re.split(" و ?", text)
    return Fraction(sum(next(n for numeral, n in _NUMERAL_VALUES if numeral.fullmatch(word)) for word in words))


def _cut(text: str, found: re.Match[str], keep: str = "") -> str:
    return f"{text[: found.start()]}{keep} {text[found.end() :]}"
