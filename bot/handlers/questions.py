"""From a message that holds values, or from a button's payload, to the reply."""

from dataclasses import replace

from telegram import Message, User

from bot.handlers.addressing import words_of
from bot.handlers.sending import rewrite, send
from bot.handlers.uploads import read_upload
from bot.view import guide
from bot.view.payload import NOBODY, Payload, Pointer, View, digest, reread
from bot.view.refusals import refusal
from bot.view.replies import Reply, first_reply, reply_to
from bot.view.report import Line
from core.errors import InputError
from core.problem import Goal
from core.reading.message import Mode, Readings, read, read_goal


def owner_of(user: User | None) -> str:
    return digest(user.id, len(NOBODY)) if user else NOBODY


def pointer_to(question: Message, mode: Mode) -> Pointer:
    return Pointer(
        question.id, digest(question.document.file_unique_id if question.document else words_of(question).text, 8), mode
    )


async def answer(question: Message, mode: Mode, goal: Goal | None, owner: str) -> Reply:
    pointer = pointer_to(question, mode)
    if question.document and not goal:
        goal = read_goal(words_of(question).text)
    try:
        reply = first_reply(await _read(question, mode), goal, pointer, owner)
    except InputError as error:
        reply = Reply(refusal(error))
    return reply if reply.payload else replace(reply, payload=Payload(pointer, view=View.QUESTION))


def is_at_hand(payload: Payload, question: Message | None) -> bool:
    """Whether `recall` has all that it needs: the question is in the payload, or is this message, unchanged."""
    pointer = payload.question
    return isinstance(pointer, str) or bool(question and pointer_to(question, pointer.mode) == pointer)


async def recall(payload: Payload, question: Message | None = None) -> Reply:
    source = payload.question
    try:
        if isinstance(source, str):
            readings = reread(source)
        elif not (question and is_at_hand(payload, question)):
            return Reply([Line(guide.QUESTION_GONE)])
        elif payload.view is View.QUESTION:
            return await answer(question, source.mode, None, payload.owner)
        else:
            readings = await _read(question, source.mode)
    except InputError as error:
        return Reply(refusal(error))
    return (
        reply_to(readings[payload.reading], payload)
        if payload.reading < len(readings)
        else Reply([Line(guide.STALE_BUTTON)])
    )


async def recall_from_chat(near: Message, payload: Payload, pointer: Pointer) -> None:
    """A bot cannot fetch a message, but a reply to it comes back with its text: so reply first, then fill that in."""
    placeholder = await send(near, Reply(guide.WORKING), pointer.message_id)
    await rewrite(near, placeholder.id, await recall(payload, placeholder.reply_to_message))


async def _read(question: Message, mode: Mode) -> Readings:
    return await read_upload(question, question.document) if question.document else read(words_of(question).text, mode)
