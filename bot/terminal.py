"""The same conversation in a terminal."""

from collections.abc import Callable
from contextlib import suppress
from itertools import count
from pathlib import Path

from bot.conversation.memory import Memory
from bot.conversation.payload import Payload, View
from bot.conversation.replies import Reply
from bot.conversation.respond import respond
from bot.conversation.turn import Attachment, Said, Selection, Turn
from bot.conversation.words import split_words
from bot.view import guide
from bot.view.chat import plain
from bot.workers import jobs
from core.question import Question

_DRAWN = (View.CHART, View.PDF, View.WORD)


class Terminal:
    """A private chat in which nothing is waited for, and so needs no event loop."""

    def __init__(self) -> None:
        self._memory, self._ids = Memory(), count(1)

    def say(self, text: str, file: Path | None = None) -> Reply:
        attachment = Attachment(str(file), str(file), file.name, file.stat().st_size) if file else None
        words = split_words(text)
        return self.take(
            Said(
                words if words.text or words.command or file else words._replace(command="help"),
                next(self._ids),
                attachment,
            )
        )

    def take(self, content: Said | Payload) -> Reply:
        try:
            respond(Turn(content, private=True, whole=True), self._memory, self).send(None)
        except StopIteration as done:
            reply: Reply = done.value
            return reply
        raise AssertionError("nothing here suspends")

    async def read(self, file: Attachment, selection: Selection) -> Question:
        jobs.check_file(file)
        return jobs.read_file(Path(file.handle).read_bytes(), selection)

    async def fetch(self, message_id: int) -> None:
        """Nothing that it has forgotten can be had again."""

    async def compute[T](self, work: Callable[[], T]) -> T:
        return work()


def chat() -> None:
    """A line is a message."""
    terminal, line = Terminal(), guide.EXAMPLE
    print(f"> {line}")
    with suppress(EOFError):
        while True:
            reply = terminal.say(line)
            drawn = f"\n(pca-bot ask writes this with --{reply.view.name.lower()})" * (reply.view in _DRAWN)
            print(plain(reply.report) + drawn, end="\n\n")
            line = input("> ")
    print()
