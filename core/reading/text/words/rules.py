"""Every judgement of the reader is a `Rule`: it has a name, and an example that reads differently without it."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from typing import Any

RULES: list[Rule[..., Any]] = []
_fired: ContextVar[list[str] | None] = ContextVar("fired", default=None)


class Rule[**P, T]:
    """`judge` gives something false where the rule does not apply, so that any rule can be knocked out."""

    def __init__(self, name: str, example: str, judge: Callable[P, T]) -> None:
        self.name, self.example, self.judge = name, example, judge
        RULES.append(self)

    def __call__(self, *args: P.args, **kwargs: P.kwargs) -> T:
        if (result := self.judge(*args, **kwargs)) and (fired := _fired.get()) is not None:
            fired.append(self.name)
        return result


def rule[**P, T](example: str) -> Callable[[Callable[P, T]], Rule[P, T]]:
    """The function's name is the rule's."""
    return lambda judge: Rule(judge.__name__.strip("_").replace("_", " "), example, judge)


@contextmanager
def tracing() -> Iterator[list[str]]:
    """The names of the rules that fire meanwhile."""
    fired: list[str] = []
    mark = _fired.set(fired)
    try:
        yield fired
    finally:
        _fired.reset(mark)
