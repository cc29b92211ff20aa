"""Other sets of a file's columns that an analyst may mean, where the data cannot tell."""

import re
from collections import defaultdict
from collections.abc import Sequence

from core.problem import Field

_FEWEST = 4  # columns that are worth an analysis of their own
_MAX_GROUPS = 2
_SHORTEST, _LONGEST = 3, 14  # letters of what headings share
_STATEMENT = 4  # words


def namesakes(used: Sequence[Field]) -> dict[str, list[Field]]:
    """The largest groups whose headings start or end alike, by what they share: `…girth`, `perc…`."""
    groups = defaultdict(list)
    for each in (each for each in used if _has_a_short_name(each)):
        name = str(each.name)
        for size in range(_SHORTEST, min(len(name), _LONGEST) + 1):
            groups[name[:size], "{}…"].append(each)
            groups[name[-size:], "…{}"].append(each)
    found: dict[str, list[Field]] = {}
    for (shared, form), members in sorted(groups.items(), key=lambda group: (-len(group[1]), -len(group[0][0]))):
        is_new = not any(set(members) & set(other) for other in found.values())
        if is_new and _FEWEST <= len(members) < len(used) and re.search(r"[^\W\d_]{2}", shared):
            found[form.format(shared.strip("._ "))] = members
    return dict(list(found.items())[:_MAX_GROUPS])


def possible_outcomes(used: Sequence[Field]) -> list[Field]:
    """What the other columns are to explain stands first or last, and is not one of a group."""
    families, grouped = [each.family for each in used], [each for group in namesakes(used).values() for each in group]
    ends = [each for each in (used[0], used[-1]) if each not in grouped] if len(used) > _FEWEST else []
    return [each for each in ends if _has_a_short_name(each) and (not each.family or families.count(each.family) < 3)]


def _has_a_short_name(field: Field) -> bool:
    return isinstance(field.name, str) and len(field.name.split()) < _STATEMENT
