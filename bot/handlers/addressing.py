"""Which messages are meant for the bot, and each as the conversation sees it."""

from telegram import ExternalReplyInfo, Message
from telegram.ext.filters import MessageFilter

from bot.conversation import parts
from bot.conversation.memory import Memory
from bot.conversation.payload import NOBODY, Payload, View, decode, digest
from bot.conversation.turn import Attachment, Said, Turn
from bot.conversation.words import Words, split_words
from bot.view.chat import plain
from bot.view.guide import CROWD, FIXED, PROMPTS, SEND_AGAIN
from core.question import Mode
from core.reading.columns.selection import may_pick_columns
from core.reading.second.intent import may_be_meant
from core.reading.text.message import is_unmistakable, read_text
from core.reading.text.words.habits import restore_stars

_EATS_SIGNS = ("bold", "italic", "strikethrough", "spoiler")
_PROMPTING = {plain(report[:1]): mode for mode, report in PROMPTS.items()} | {
    line.text: mode for mode, line in SEND_AGAIN.items()
}


def turn_of(message: Message, edited: bool = False) -> Turn:
    replied, private = replied_to(message), message.chat.type == "private"
    return Turn(
        said_of(message),
        said_of(replied) if replied else None,
        message.chat_id,
        sender_of(message),
        private,
        edited,
        message.date.timestamp(),
        message.get_bot().username,
        message.message_thread_id or 0 if message.is_topic_message else 0,
    )


def said_of(message: Message) -> Said:
    if is_mine(message):
        return Said(Words(""), message.id, mine=True, about=_payload_under(message), prompted=_prompted_mode(message))
    return Said(
        words_of(message),
        message.id,
        _attachment(message),
        album=message.media_group_id or "",
        rich=_is_rich(message),
        quoted=_quoted(message),
    )


def _is_rich(message: Message) -> bool:
    """The library does not know these yet."""
    return "rich_message" in message.api_kwargs


def _quoted(message: Message) -> Said | None:
    """A reply to another chat's message brings only its quote or its file."""
    replied, outer = message.reply_to_message, message.external_reply
    if not (outer or (message.quote and replied and not is_mine(replied) and not _attachment(replied))):
        return None
    words = split_words(message.quote.text if message.quote else "")
    return Said(words, message.id, _attachment(outer) if outer else None)


def _attachment(message: Message | ExternalReplyInfo) -> Attachment | None:
    """A photo comes in several sizes."""
    file = message.document or max(message.photo or (), key=lambda size: size.width, default=None)
    name = message.document.file_name if message.document else "photo.jpg"
    return Attachment(file.file_unique_id, file.file_id, name or "", file.file_size or 0) if file else None


def sender_of(message: Message) -> str:
    """People who post as channels, and anonymous admins, all have the same `from_user`."""
    sender = message.sender_chat or message.from_user
    return owner_of(sender.id) if sender else NOBODY


def owner_of(sender_id: int) -> str:
    return digest(sender_id, len(NOBODY))


def words_of(message: Message) -> Words:
    text = message.text or message.caption or ""
    spans = [entity for entity in message.entities or message.caption_entities if entity.type in _EATS_SIGNS]
    if spans:  # offsets count UTF-16 units
        units = text.encode("utf-16-le")
        edges = (edge for span in spans for edge in (span.offset, span.offset + span.length))
        text = restore_stars(text, (len(units[: 2 * edge].decode("utf-16-le", "ignore")) for edge in edges))
    return split_words(text, message.get_bot().username)


def replied_to(message: Message) -> Message | None:
    """In a forum, every message "replies" to the one that opened its topic."""
    replied = message.reply_to_message
    return replied if replied and not replied.forum_topic_created else None


def is_mine(message: Message) -> bool:
    return message.get_bot().id in (bot.id for bot in (message.from_user, message.via_bot) if bot)


def is_merged(answer: Message) -> bool:
    """Whether this one message answers many people."""
    return (answer.text or "").startswith(CROWD)


def _prompted_mode(message: Message) -> Mode | None:
    lines = (message.text or "").split("\n")
    return _PROMPTING.get(lines[0]) or _PROMPTING.get(lines[-1])


def _payload_under(answer: Message) -> Payload | None:
    """What an answer to one question was about: by its chart button, or by the one link of an inline answer."""
    buttons = [button for row in (answer.reply_markup.inline_keyboard if answer.reply_markup else ()) for button in row]
    if len(buttons) == 1 and buttons[0].url and not is_merged(answer):
        return decode(buttons[0].url.partition("?start=")[2])
    payloads = (decode(str(button.callback_data)) for button in buttons)
    return next((payload for payload in payloads if payload and payload.view is View.CHART), None)


def is_addressed(message: Message) -> bool:
    words, replied = words_of(message), replied_to(message)
    if words.addressee:
        return words.addressee == message.get_bot().username.lower()
    if message.chat.type == "private":
        return bool(message.text or message.effective_attachment or _is_rich(message))
    if words.command:
        return bool(words.mode) or words.command in (*FIXED, "help", "quiz")
    if words.mentions_me or not (replied and is_mine(replied)):
        return words.mentions_me
    if not message.text:
        return bool((_attachment(message) or _is_rich(message)) and _prompted_mode(replied))
    # Classmates talk under an answer too, and «شكرًا» wants no hint.
    text = words.text
    return bool(_prompted_mode(replied)) or any(map(str.isdigit, text)) or may_be_meant(text) or may_pick_columns(text)


class ForMe(MessageFilter):
    """Or an edit of a question that the bot has answered."""

    def __init__(self, memory: Memory) -> None:
        super().__init__()
        self._memory = memory

    def filter(self, message: Message) -> bool:
        if (
            message.is_automatic_forward
            or is_mine(message)
            or (message.edit_date and words_of(message).command == "quiz")
        ):
            return False
        if is_addressed(message) or (message.edit_date and (message.chat_id, message.id) in self._memory.answers):
            return True
        words = words_of(message)
        if message.text and not words.command and self._is_a_question(words.text):
            return True
        said = Said(words, message.id)
        turn = Turn(said, chat=message.chat_id, owner=sender_of(message), sent_at=message.date.timestamp())
        parts.overhear(self._memory, turn, said)
        return False

    def _is_a_question(self, text: str) -> bool:
        """It is asked on arrival and again on its turn, and then answered, all from one reading."""
        could_be = ("|" in text or not text.isascii()) and any(map(str.isdigit, text))
        if could_be and text not in self._memory.overheard and is_unmistakable(question := read_text(text, Mode.ANY)):
            self._memory.overheard[text] = question
        return text in self._memory.overheard
