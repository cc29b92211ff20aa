"""All that the bot remembers between messages. It is bounded, and never on disk."""

from collections.abc import Callable
from typing import Any, NamedTuple

from cachetools import TTLCache

from bot.conversation.payload import Payload, Pointer
from bot.conversation.turn import Said, Turn
from core.problem import Decomposition
from core.question import Mode, Question

_DAY = 24 * 3600


class Topic(NamedTuple):
    """Where a private chat stands."""

    payload: Payload | None = None  # its last question, as last answered
    mode: Mode = Mode.ANY  # what the bot has asked for
    since: int = 0  # the message that gave its values
    before: Payload | None = None  # the question before its last correction
    quiz: Payload | None = None  # which is not answered yet


class Answered(NamedTuple):
    answer_id: int = 0  # 0 where the answer cannot be edited
    content: str = ""  # a digest of the question, to notice an edit that changes nothing
    topic: Topic = Topic()  # at that time, which an edit of it still follows on from


class Part(NamedTuple):
    """A long message, which may be the first part of one that the app cut."""

    said: Said | None  # None where it was not meant for the bot
    length: int
    message_id: int
    sent_at: float


class Memory:
    """Forgetting may cost a question back, or a file read again."""

    def __init__(self) -> None:
        self.topics: TTLCache[int, Topic] = _cache(10_000)
        self.answers: TTLCache[tuple[int, int], Answered] = _cache(5000)  # by chat and question
        self.subjects: TTLCache[tuple[int, int], Payload] = _cache(5000)  # of the bot's messages without buttons
        self.modes: TTLCache[tuple[int, int], Mode] = _cache(1000)  # of rows sent after a bare /matrix or /data
        self._questions: TTLCache[tuple[int, int, str], Said] = _cache(
            2_000_000, lambda said: 500 + len(said.words.text)
        )
        self.files: TTLCache[object, Question] = _cache(600_000, _numbers_in)
        self.overheard: TTLCache[str, Question] = _cache(100_000, _numbers_in)  # by text, until they are answered
        self.parts: TTLCache[tuple[int, str], Part] = _cache(200)  # by chat and sender
        self.albums: TTLCache[object, bool] = TTLCache(1000, ttl=600)  # what each was told
        self.prompted: TTLCache[object, bool] = TTLCache(1000, ttl=15)  # and each group, by a bare command
        self.just_sent: TTLCache[tuple[int, int, str], bool] = TTLCache(1000, ttl=60)  # a class may press one button

    def topic_for(self, turn: Turn) -> Topic:
        """An edited message follows on from what it first did, as that stands now."""
        said, topic = turn.content, self.topics.get(turn.chat, Topic()) if turn.private else Topic()
        if isinstance(said, Said) and turn.edited:
            return self.answers.get((turn.chat, said.id), Answered()).topic
        if isinstance(said, Said) and said.id:
            self.answers[turn.chat, said.id] = Answered(topic=topic)
        return topic

    def move_on(self, turn: Turn, start: Topic, topic: Topic) -> None:
        """Unless the student has moved on to later values than the turn is about, as they may while a file is read."""
        said = turn.content
        if isinstance(said, Said) and turn.edited and topic.since == said.id:
            for key, later in list(self.answers.items()):
                if key[0] == turn.chat and later.topic.since == said.id:
                    self.answers[key] = later._replace(topic=topic)
        seen = said.id if isinstance(said, Said) else start.since
        if self.topics.get(turn.chat, Topic()).since <= seen:
            self.topics[turn.chat] = topic

    def keep(self, chat: int, said: Said) -> None:
        self._questions[chat, said.id, said.pointer(Mode.ANY).digest] = said

    def linked(self, pointer: Pointer) -> Said | None:
        """A question in some group, which a link does not name."""
        wanted = pointer.message_id, pointer.digest
        return next((said for key, said in self._questions.items() if key[0] < 0 and key[1:] == wanted), None)

    def question_at(self, pointer: Pointer, turn: Turn) -> Said | None:
        """If it is at hand and unchanged. What Telegram says that it is now outranks what the bot remembers."""
        kept, replied = self._questions.get((turn.chat, pointer.message_id, pointer.digest)), turn.replied
        said = replied if replied and replied.id == pointer.message_id and not (kept and kept.elsewhere) else kept
        return said and said.at(pointer)

    def expire(self) -> None:
        for cache in vars(self).values():
            cache.expire()


def _cache(most: int, size: Callable[[Any], int] | None = None) -> TTLCache[Any, Any]:
    return TTLCache(most, _DAY, getsizeof=size)


def _numbers_in(question: Question) -> int:
    vectors = (each.origin.vectors for each in question.readings if isinstance(each.origin, Decomposition))
    return (
        200
        + sum(20 * len(each.values) for each in question.readings)
        + sum(8 * len(each.sample.named_rows) for each in question.readings[:1] if each.sample)
        + sum(2 * len(row) for each in vectors for row in each)
    )
