"""A press on a button under an answer."""

import asyncio
from contextlib import suppress
from dataclasses import replace

from telegram import CallbackQuery, Message, Update
from telegram.error import BadRequest

from bot.handlers import questions
from bot.handlers.sending import Context, beside, rewrite, send
from bot.view import guide
from bot.view.chat import html
from bot.view.payload import Payload, Pointer, View, decode
from core.retention import chance_line


async def press(update: Update, _: Context) -> None:
    query = update.callback_query
    assert query
    payload, message = decode(query.data or ""), query.message
    if not (payload and isinstance(message, Message)):
        await stop_spinner(query, guide.STALE_BUTTON)
        return
    presser = questions.owner_of(query.from_user)
    owns = payload.owner == presser or message.chat_id > 0
    payload = replace(payload, owner=presser)
    if questions.is_at_hand(payload, message.reply_to_message):
        await asyncio.gather(
            stop_spinner(query), _show(message, payload, in_place=owns and payload.view is View.ANSWER)
        )
    elif isinstance(payload.question, Pointer) and payload.view in (View.STEPS, View.QUESTION):  # of a merged message
        await asyncio.gather(stop_spinner(query), questions.recall_from_chat(message, payload, payload.question))
    else:
        await stop_spinner(query, guide.QUESTION_GONE)


async def stop_spinner(query: CallbackQuery, alert: str | None = None) -> None:
    with suppress(BadRequest):  # the press is too old
        await query.answer(alert, show_alert=bool(alert))


async def _show(message: Message, payload: Payload, in_place: bool) -> None:
    question = message.reply_to_message
    if payload.view is View.ADVICE:
        await _simulate(payload, question)
    reply = await questions.recall(payload, question)
    reply_to = question.id if question else None
    if reply.solution and payload.view in (View.CHART, View.PDF):
        from bot.view import typeset  # on first use, to keep the idle bot small

        bot, caption, where = message.get_bot(), html(reply.report), beside(message, reply_to)
        if payload.view is View.CHART:
            picture = await asyncio.to_thread(typeset.picture, reply.solution)
            await bot.send_photo(photo=picture, caption=caption, **where)
        else:
            pdf = await asyncio.to_thread(typeset.pdf, reply.solution)
            await bot.send_document(document=pdf, filename="pca-solution.pdf", caption=caption, **where)
    elif not (in_place and await rewrite(message, message.id, reply)):
        await send(message, reply, reply_to)


async def _simulate(payload: Payload, question: Message | None) -> None:
    """Parallel analysis can take a second. Run in a thread first, it is in its cache when the advice is worded."""
    if solution := (await questions.recall(replace(payload, view=View.CHART), question)).solution:
        await asyncio.to_thread(chance_line, solution)
