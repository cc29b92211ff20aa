"""Answers in chats that the bot is not in: inline queries and guest mentions. Neither can carry a file."""

from contextlib import suppress

from telegram import (
    InlineKeyboardMarkup,
    InlineQueryResultArticle,
    InlineQueryResultsButton,
    InputTextMessageContent,
    Update,
)
from telegram.constants import InlineQueryLimit
from telegram.error import BadRequest

from bot.handlers.addressing import replied_to, words_of
from bot.handlers.sending import Context, link_button
from bot.view import guide
from bot.view.chat import html, marked
from bot.view.offers import Offer, full_answer, offers
from bot.view.refusals import refusal
from bot.view.replies import Reply, first_reply
from bot.words import Words, split_words
from core.errors import InputError
from core.problem import Goal
from core.reading.message import Mode, read, read_goal

# The cut is silent, and trailing space is trimmed after it.
_MAY_BE_CUT = InlineQueryLimit.MAX_QUERY_LENGTH - 6


async def query(update: Update, context: Context) -> None:
    assert update.inline_query
    text = update.inline_query.query
    cut = len(text.encode("utf-16-le")) // 2 >= _MAY_BE_CUT
    reply = Reply(guide.CUT_OFF) if cut else _reply(split_words(text))
    results = [_article(offer, str(n), context.bot.username) for n, offer in enumerate(offers(reply))]
    button = None if reply.solution else InlineQueryResultsButton(guide.OPEN_CHAT, start_parameter="help")
    with suppress(BadRequest):  # the student has typed on, and the query is too old
        await update.inline_query.answer(results, button=button)


async def guest(update: Update, context: Context) -> None:
    assert update.guest_message
    words, replied = words_of(update.guest_message), replied_to(update.guest_message)
    goal = read_goal(words.text)
    reply = _reply(words_of(replied), goal) if replied and (goal or not words.text) else _reply(words)
    await update.guest_message.answer_guest_query(_article(full_answer(reply), "0", context.bot.username))


def _reply(words: Words, goal: Goal | None = None) -> Reply:
    try:
        return first_reply(read(words.text, words.mode or Mode.ANY), goal)
    except InputError as error:
        return Reply(refusal(error))


def _article(offer: Offer, name: str, username: str) -> InlineQueryResultArticle:
    buttons = [[link_button(marked(label), payload, username) for label, payload in offer.links[::-1]]]
    return InlineQueryResultArticle(
        name,
        marked(offer.title),
        InputTextMessageContent(html(offer.report)),
        InlineKeyboardMarkup(buttons) if offer.links else None,
        description=marked(offer.description),
    )
