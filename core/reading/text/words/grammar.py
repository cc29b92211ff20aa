"""Patterns over senses. A rule finds a phrase among the tokens, and hands on one token in its place."""

import re
from bisect import bisect_right
from collections.abc import Callable, Iterator, Sequence
from fractions import Fraction
from functools import cache
from typing import Any, NamedTuple

from core.reading.text.words.numbers import number
from core.reading.text.words.rules import Rule, rule
from core.reading.text.words.senses import Sense
from core.reading.text.words.tokens import Token, tokenise

Found = re.Match[str]
Phrase = tuple[Sense, Any]  # the new token's sense and value
Rewrite = Rule[..., bool]  # of a message: whether it changed any tokens
type Maker = Sense | Callable[[Match], Phrase | None]

# Names for several senses, to be used inside [brackets].
_GROUPS = {
    "NUMBER": "INTEGER DECIMAL PERCENTAGE",
    "CELL": "INTEGER DECIMAL PERCENTAGE GARBLED",
    "COUNT": "INTEGER NUMERAL ONE",
    "NOUN": "COMPONENT COMPONENTS",
    "GAP": "COMMA SEMICOLON AND PLUS DASH",
    "BREAK": "LINE STOP QUERY PART OPTIONS",
    "SAYS": "EQUALS COLON IS",
    "EDGE": "FIRST LAST",
    "NAME": "WORD LETTER SUBSCRIPT",
}
_CODE = (
    r"(?m)^ *(?:>+ *\[?[A-Za-z].*(?:[(=$_]|\w\.[a-z])|In ?\[[ \d]*\]|\.{3} +[a-z]|\. [a-z]"
    r"|(?:import|from) \w+(?:\.| import| as))"
    r"|^[^\n]{0,200}?(?:[a-z_]\( ?[A-Za-z_\"'][^\n]*[,)=]|\w\([a-z_]{3,} ?="
    r"|<-|%>%|[a-z]\.[a-z_]+[(\[]|\$[a-z]\w* ?[\[^*])"
)
_NOT_CODE = re.compile(r"[ء-ي]|\.\d{5}.*\.\d{5}")  # a student's words, or what a program printed


@cache
def pattern(source: str) -> re.Pattern[str]:
    """`FIRST [COUNT] [NOUN]?` as a regular expression over a message's `shape`. Spaces mean nothing."""

    def senses(name: Found) -> str:
        return "".join(Sense[each] for each in _GROUPS.get(name[0], name[0]).split())

    return re.compile("".join(re.sub(r"[A-Z_]{2,}", senses, source).split()))


def shape_of(tokens: Sequence[Token]) -> str:
    return "".join([token.sense for token in tokens])


def amount(token: Token) -> Fraction:
    """Of a number that stands alone, where a comma can only be a decimal mark."""
    if token.sense in (Sense.INTEGER, Sense.DECIMAL, Sense.PERCENTAGE) and not token.text[-1].isalpha():
        return number(token.text.replace(",", "."))
    return Fraction(token.value)


class Message:
    """The tokens of a text as the rules have left them. `shape[i]` is the sense of `tokens[i]`."""

    def __init__(self, text: str) -> None:
        self.text, self.tokens = text, tokenise(text)
        self.shape = shape_of(self.tokens)
        # Only numbers and a bar, as most questions are. No phrase need be looked for.
        self.is_bare = not self.has("[^NUMBER COMMA BAR]")
        self._code = [] if self.is_bare else _echoed_commands(self) or []

    def is_code(self, place: int) -> bool:
        """Whether that token stands in an echoed command, which labels the output under it but asks nothing."""
        return bool(bisect_right(self._code, self.tokens[place].start) % 2)

    def all(self, source: str) -> Iterator[Found]:
        return pattern(source).finditer(self.shape)

    def has(self, source: str) -> bool:
        return bool(pattern(source).search(self.shape))

    def at(self, place: int, source: str) -> Found | None:
        return pattern(source).match(self.shape, place)

    def before(self, place: int, source: str, reach: int = 8) -> Found | None:
        return pattern(f"(?:{source}) $").search(self.shape, max(place - reach, 0), place)

    def of(self, sense: Sense) -> list[Token]:
        return [token for token in self.tokens if token.sense is sense] if sense in self.shape else []

    def quote(self, start: int, end: int) -> str:
        return self.text[self.tokens[start].start : self.tokens[end - 1].end]

    def rewrite(self, source: str, maker: Maker) -> bool:
        """Puts one token for each match, or for its group `it`. A function may decline a match with None."""
        tokens: list[Token] = []
        done = 0
        for found in self.all(source):
            match = Match(self, found)
            if made := (maker, match.number) if isinstance(maker, Sense) else maker(match):
                start, end = found.span("it" if "it" in found.re.groupindex else 0)
                first, last = self.tokens[start].start, self.tokens[end - 1].end
                tokens += [*self.tokens[done:start], Token(made[0], self.text[first:last], first, last, made[1])]
                done = end
        if tokens:
            self.tokens = tokens + self.tokens[done:]
            self.shape = shape_of(self.tokens)
        return bool(tokens)

    def collapse(self, start: int, made: Phrase) -> None:
        """Puts one token for all from there on."""
        first, last = self.tokens[start].start, self.tokens[-1].end
        self.tokens[start:] = [Token(made[0], self.text[first:last], first, last, made[1])]
        self.shape = shape_of(self.tokens)

    def sentence(self, index: int) -> slice:
        """The tokens between the line ends or full stops around `tokens[index]`."""
        start = (
            max(self.shape.rfind(sense, 0, index) for sense in (Sense.LINE, Sense.STOP, Sense.QUERY, Sense.PART)) + 1
        )
        end = pattern("[BREAK]").search(self.shape, index)
        return slice(start, end.start() if end else len(self.shape))


class Match(NamedTuple):
    message: Message
    found: Found

    @property
    def senses(self) -> str:
        return self.found[0]

    @property
    def tokens(self) -> list[Token]:
        return self.message.tokens[slice(*self.found.span())]

    @property
    def number(self) -> Fraction | None:
        """Of the group `n`."""
        return amount(self.token("n")) if self.found.groupdict().get("n") else None

    def token(self, group: str) -> Token:
        return self.message.tokens[self.found.start(group)]

    def follows(self, source: str) -> bool:
        return bool(self.message.before(self.found.start(), source))


def phrase(name: str, example: str, source: str, maker: Maker) -> Rewrite:
    """The rule that makes one token of each match. Under a plain sense, its value is the number in the group `n`."""
    return Rule(name, example, lambda message: message.rewrite(source, maker))


@rule("> head(soil, 3)\n[1] 6 3 1\n> plot(soil[1, 2])\n| 2")
def _echoed_commands(message: Message) -> list[int]:
    """Where each starts and ends in the text. There are none if the values themselves are in the code."""
    text = message.text
    lines = [(found.start(), f"{text}\n".index("\n", found.end())) for found in re.finditer(_CODE, text)]
    edges = [edge for start, end in lines if not _NOT_CODE.search(text, start, end) for edge in (start, end)]
    numbers = (message.tokens[found.start()] for found in message.all("[NUMBER]"))
    return edges if sum(not bisect_right(edges, each.start) % 2 for each in numbers) > 2 else []
