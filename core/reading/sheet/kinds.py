"""What a column's heading says that it holds."""

import re
from functools import cache

from core.reading.sheet import lexicon
from core.reading.text.words import entries
from core.reading.words import listed, look_up, words_of

_SHORT = 3  # words; a longer heading is a question, whatever it mentions
_UNIT = r"(?<=\w) *\(.*\)$|(?<=\w) م$"  # "Age (day)", «الارتفاع م»


def kinds_of(name: object) -> set[str]:
    """What a short heading calls its column: "identifier", "demographic" and so on. «الخبرة 3» is an item."""
    if list(look_up(words_of(name), _headings())) == ["platform"] or str(name).startswith("_"):
        return {"platform"}
    words = words_of(re.sub(_UNIT, "", str(name)))
    kinds = list(look_up(words, _headings())) if len(words) <= _SHORT + 1 else []
    if not 0 < len(kinds) <= _SHORT or (words[-1].isdigit() and not {"identifier", "key"}.intersection(kinds)):
        return set()
    if words[0] in entries(lexicon.COUNTING) and kinds[-1] is None:  # "Num beds", "number of rooms"
        return set()
    at_the_ends = {kinds[0], kinds[-1]} - {"platform"}
    return {kind for kind in kinds if kind and (kind == "demographic" or kind in at_the_ends)}


def heads_variables(name: object) -> bool:
    """«المؤشر» or «النسبة», over a column of names."""
    return bool(kinds_of(name) & {"variable", "derived"})


@cache
def _headings() -> dict[str, str]:
    return listed(lexicon.HEADINGS)
