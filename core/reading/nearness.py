"""Which of some kinds a text is nearest to, by the runs of letters that it shares with their examples."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping
from math import log

from core.reading.spelling import fold, plain, stem

_WORD = re.compile(r"\d*[^\W\d_][^\W_]*|[\u2764\U0001f300-\U0001faff]")  # Arabizi has digits for letters
_MAX_WORDS = 40
_DILUTION = 0.35  # how far a text's other words count against an example that it holds


def words_in(text: str) -> list[str]:
    return _WORD.findall(re.sub(r"(\D)\1{2,}", r"\1", fold(plain(text))))[:_MAX_WORDS]


def _grams(text: str) -> set[str]:
    padded = [f" {stem(word)} " for word in words_in(text)]
    return {word[start : start + n] for word in padded for n in (3, 4, 5) for start in range(len(word) - n + 1)}


class Nearness[K]:
    """A run counts for more the fewer kinds have it."""

    def __init__(self, examples: Mapping[K, Iterable[str]]) -> None:
        self._examples = [(kind, _grams(text)) for kind, texts in examples.items() for text in texts]
        kinds = Counter(gram for _, gram in {(kind, gram) for kind, grams in self._examples for gram in grams})
        self._weights = {gram: log(1 + len(examples) / count) ** 2 for gram, count in kinds.items()}
        self._unseen = log(1 + len(examples)) ** 2
        self._sizes = [sum(self._weights[gram] for gram in grams) for _, grams in self._examples]
        self._holders: dict[str, list[int]] = defaultdict(list)
        for n, (_, grams) in enumerate(self._examples):
            for gram in grams:
                self._holders[gram].append(n)

    def rank(self, text: str) -> list[tuple[K, float]]:
        """Each kind by its nearest example, from 0 to 1, the nearest first."""
        grams = _grams(text)
        size = sum(self._weights.get(gram, self._unseen) for gram in grams)
        shared: dict[int, float] = defaultdict(float)
        for gram in sorted(grams):
            for n in self._holders.get(gram, ()):
                shared[n] += self._weights[gram]
        scores: dict[K, float] = {}
        for n, weight in shared.items():
            score = (weight / self._sizes[n]) ** (1 - _DILUTION) * (weight / size) ** _DILUTION
            kind = self._examples[n][0]
            scores[kind] = max(scores.get(kind, 0), score)
        return sorted(scores.items(), key=lambda each: -each[1])
