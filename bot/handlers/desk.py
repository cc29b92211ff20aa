"""What the conversation needs from Telegram and from the workers, for one update."""

from collections.abc import Callable
from dataclasses import dataclass

from telegram import Message

from bot.conversation.memory import Memory
from bot.conversation.replies import Reply
from bot.conversation.turn import Attachment, Said, Selection
from bot.delivery.dispatch import step_aside
from bot.handlers.addressing import said_of
from bot.handlers.sending import send
from bot.handlers.uploads import Uploads
from bot.view import guide
from bot.workers.pool import Pool, Weight
from core.errors import Fault, InputError
from core.question import Question


@dataclass(frozen=True)
class Office:
    """What all the handlers share."""

    memory: Memory
    pool: Pool
    uploads: Uploads


@dataclass
class Desk:
    office: Office
    person: str
    near: Message | None = None  # of the chat. Inline queries and guest mentions have none that the bot may write to
    placeholder: int = 0  # a message that waits to be replaced by the reply

    async def read(self, file: Attachment, selection: Selection) -> Question:
        if not self.near:
            raise InputError(Fault.FILE_OUT_OF_REACH)
        step_aside()
        return await self.office.uploads.read(self.person, self.near, file, selection)

    async def fetch(self, message_id: int) -> Said | None:
        """A bot cannot fetch a message, but a new reply to it comes back with its text. An edited one does not."""
        if not self.near:
            return None
        sent = await send(self.near, Reply(guide.WORKING), message_id)
        self.placeholder = sent.id
        return said_of(sent.reply_to_message) if sent.reply_to_message else None

    async def compute[T](self, work: Callable[[], T], weight: Weight = Weight.LIGHT) -> T:
        return await self.office.pool.run(self.person, work, weight)
