"""A question, new or edited."""

from dataclasses import replace

from cachetools import LRUCache
from telegram import Message, Update

from bot.handlers import questions
from bot.handlers.addressing import is_mine, replied_to, words_of
from bot.handlers.sending import Context, prompt, rewrite, send
from bot.view import guide
from bot.view.chat import plain
from bot.view.payload import Payload, Pointer, View, decode, digest
from bot.view.replies import Reply
from core.reading.message import Mode, read_goal

# (chat, question) → (its answer, a digest of its text), so that an edit can update the answer.
_answers: LRUCache[tuple[int, int], tuple[int, str]] = LRUCache(5000)


async def ask(update: Update, _: Context) -> None:
    message = update.effective_message
    assert message
    words, replied, owner = words_of(message), replied_to(message), questions.owner_of(message.from_user)
    goal = read_goal(words.text) if replied else None
    mode = words.mode or _prompted_mode(replied) or Mode.ANY

    if words.command and not words.mode:
        await _deliver(message, Reply(guide.UNKNOWN_COMMAND))
    elif message.document:
        await _deliver(message, await questions.answer(message, mode, goal, owner))
    elif goal and replied and (earlier := _payload_under(replied)):
        payload = replace(earlier, goal=goal, view=View.ANSWER, owner=owner)
        if isinstance(payload.question, Pointer):
            await questions.recall_from_chat(message, payload, payload.question)
        else:
            await _deliver(message, await questions.recall(payload))
    elif replied and not is_mine(replied) and (goal or (not words.text and (words.mode or words.mentions_me))):
        mode = (words_of(replied).mode or mode) if mode is Mode.ANY else mode
        await _deliver(message, await questions.answer(replied, mode, goal, owner))
    elif words.text:
        await _deliver(message, await questions.answer(message, mode, None, owner))
    elif words.mode or words.mentions_me:
        await prompt(message, Reply(guide.PROMPTS[mode]))
    else:
        await _deliver(message, Reply(guide.NOT_TEXT))


async def _deliver(message: Message, reply: Reply) -> None:
    key, text = (message.chat_id, message.id), digest((message.text, message.caption, message.document), 8)
    answer_id, answered_text = _answers.get(key, (0, ""))
    if answered_text == text:
        return  # Telegram reports edits that change nothing
    if not (answer_id and await rewrite(message, answer_id, reply)):
        # Buttons that point at a question find it only in the message that their answer replies to.
        question = reply.payload.question if reply.payload and reply.buttons else None
        sent = await send(
            message, reply, question.message_id if isinstance(question, Pointer) else None, mergeable=True
        )
        answer_id = 0 if (sent.text or "").startswith(guide.CROWD) else sent.id
    _answers[key] = answer_id, text


def _prompted_mode(replied: Message | None) -> Mode | None:
    opening = (replied.text or "").partition("\n")[0] if replied and is_mine(replied) else None
    return next((mode for mode, report in guide.PROMPTS.items() if opening == plain(report[:1])), None)


def _payload_under(answer: Message) -> Payload | None:
    """That of the chart button, which every answer to one question has."""
    rows = answer.reply_markup.inline_keyboard if answer.reply_markup and is_mine(answer) else ()
    payloads = (decode(str(button.callback_data)) for row in rows for button in row)
    return next((payload for payload in payloads if payload and payload.view is View.CHART), None)
