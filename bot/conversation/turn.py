"""What reaches the conversation, from any front end, and what it asks of that front end."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import NamedTuple, Protocol

from bot.conversation.payload import NOBODY, Payload, Pointer, digest
from bot.conversation.words import Words
from core.question import Mode, Question


class Attachment(NamedTuple):
    key: str  # the same for the same content
    handle: str  # what the front end gets it by
    name: str
    size: int


class Selection(NamedTuple):
    """What to read of a file. A sheet or columns that are given overrule the caption."""

    caption: str = ""
    sheet: int | None = None
    columns: tuple[int, ...] = ()
    in_rows: bool = False  # the variables are
    switched: tuple[int, ...] = ()  # lines


@dataclass(frozen=True)
class Said:
    """A message."""

    words: Words
    id: int = 0  # 0 where nothing can point at it, as in an inline query
    file: Attachment | None = None
    mine: bool = False  # the bot's own
    about: Payload | None = None  # the question that the bot's own message answers
    prompted: Mode | None = None  # or what it asks for
    album: str = ""  # shared by the photos that were sent together
    elsewhere: bool = False  # not to be found in this chat: it was sent in parts, or in a group
    rich: bool = False  # it has a table or a formula in place of text
    quoted: Said | None = None  # the part of a message that it quotes, or a message of another chat. It has this id

    def pointer(self, mode: Mode) -> Pointer:
        return Pointer(self.id, digest(self.file.key if self.file else self.words.text, 8), mode)

    def at(self, pointer: Pointer) -> Said | None:
        """This message or its quote, whichever is pointed at. Neither is, once it has been edited."""
        if self.pointer(pointer.mode).digest == pointer.digest:
            return self
        return self.quoted and self.quoted.at(pointer)


@dataclass(frozen=True)
class Turn:
    content: Said | Payload  # a message, or the press of a button
    replied: Said | None = None  # what the message replies to, or what the button's message does
    chat: int = 0
    owner: str = NOBODY
    private: bool = False  # a chat with one person, where a follow-up needs no reply
    edited: bool = False
    sent_at: float = 0
    bot_name: str = ""
    thread: int = 0
    whole: bool = False  # no app can have cut it


class Outside(Protocol):
    """The slow things, which each front end does in its own way."""

    async def read(self, file: Attachment, selection: Selection) -> Question:
        """Or an `InputError`."""

    async def fetch(self, message_id: int) -> Said | None:
        """An earlier message of this chat."""

    async def compute[T](self, work: Callable[[], T]) -> T:
        """Something too heavy to do between two other people's questions. It must pickle."""
