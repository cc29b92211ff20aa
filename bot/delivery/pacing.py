"""Retries every call, and keeps each group under Telegram's 20 messages a minute by merging waiting answers."""

import asyncio
import time
from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from functools import partial
from itertools import batched
from typing import Any

from telegram import InlineKeyboardButton, InlineKeyboardMarkup
from telegram.error import BadRequest, ChatMigrated, InvalidToken
from telegram.ext import BaseRateLimiter

from bot.delivery.retries import patiently

Data = dict[str, Any]

_BURST, _INTERVAL = 6, 4.5  # 6 at once and then one every 4.5 s is at most 19 in any minute
_PATIENCE = 4  # turns that a chart, a quiz or an edit gives up to answers
_MAX_MERGED = 45  # lines that one message has room for


@dataclass(frozen=True)
class Brief:
    """Given as `rate_limit_args`, it lets a message be replaced by one line of a shared one."""

    heading: str
    line: str
    button: InlineKeyboardButton | None


@dataclass(eq=False)
class _Waiting:
    send: Callable[[Data], Awaitable[Any]]
    data: Data
    brief: Brief | None
    result: asyncio.Future[Any]
    passed_over: int = 0


class Pacer(BaseRateLimiter[Brief]):
    def __init__(self) -> None:
        self._groups: dict[int, tuple[asyncio.Queue[_Waiting], asyncio.Task[None]]] = {}

    async def initialize(self) -> None:
        """There is nothing to set up."""

    async def shutdown(self) -> None:
        for _, task in self._groups.values():
            task.cancel()

    async def process_request(
        self,
        callback: Callable[..., Any],
        args: Any,
        kwargs: Data,
        endpoint: str,
        data: Data,
        rate_limit_args: Brief | None,
    ) -> Any:
        def send(data: Data) -> Awaitable[Any]:
            return _deliver(partial(callback, endpoint, **kwargs), endpoint, data)

        chat = data.get("chat_id", 0)
        if chat >= 0 or endpoint == "sendChatAction":
            return await send(data)
        if chat not in self._groups:
            queue: asyncio.Queue[_Waiting] = asyncio.Queue()
            self._groups[chat] = queue, asyncio.create_task(self._serve(chat, queue))
        result = asyncio.get_running_loop().create_future()
        self._groups[chat][0].put_nowait(_Waiting(send, data, rate_limit_args, result))
        return await result

    async def _serve(self, chat: int, queue: asyncio.Queue[_Waiting]) -> None:
        """Lives until the group's whole budget is back, and so there is nothing left to remember."""
        waiting: list[_Waiting] = []
        rested_at = time.monotonic()
        while waiting or not queue.empty() or rested_at > time.monotonic():
            if not waiting and queue.empty():
                try:
                    waiting.append(await asyncio.wait_for(queue.get(), rested_at - time.monotonic()))
                except TimeoutError:
                    continue
            pause = rested_at - (_BURST - 1) * _INTERVAL - time.monotonic()
            await asyncio.sleep(max(pause, 0))
            waiting += [queue.get_nowait() for _ in range(queue.qsize())]
            rested_at = max(rested_at, time.monotonic()) + _INTERVAL
            batch = _next_batch(waiting, merge=pause > -_INTERVAL)
            waiting = [each for each in waiting if each not in batch]
            await _send(batch)
        del self._groups[chat]


async def _deliver(call: Callable[[Data], Awaitable[Any]], endpoint: str, data: Data) -> Any:
    try:
        return await patiently(partial(call, data))
    except ChatMigrated as error:  # the group became a supergroup, where the old messages' ids mean nothing
        if endpoint.startswith("edit"):
            raise BadRequest("Message to edit not found") from None
        moved = {key: value for key, value in data.items() if key != "reply_parameters"}
        return await patiently(partial(call, moved | {"chat_id": error.new_chat_id}))
    except InvalidToken:
        if not endpoint.startswith(("send", "edit", "answer", "getFile")):
            raise
        await asyncio.Event().wait()  # the receiver is about to stop the bot, and this update must stay in the inbox


def _next_batch(waiting: list[_Waiting], merge: bool) -> list[_Waiting]:
    """With budget to spare, the oldest call. On the last of it, every answer that waits in one topic.

    An answer gives up one turn at most, to a call that has given up several, and so waits two turns at most.
    """
    answers = [each for each in waiting if each.brief]
    overdue = [each for each in waiting if not each.brief and each.passed_over >= _PATIENCE]
    if not (merge and answers):
        batch = waiting[:1]
    elif overdue and not answers[0].passed_over:
        batch = overdue[:1]
    else:
        batch = [each for each in answers if _topic(each) == _topic(answers[0])][:_MAX_MERGED]
    for each in waiting:
        each.passed_over += 1
    return batch


def _topic(call: _Waiting) -> object:
    return call.data.get("message_thread_id"), call.data.get("direct_messages_topic_id")


async def _send(batch: list[_Waiting]) -> None:
    data = batch[0].data
    if len(batch) > 1:
        briefs = [each.brief for each in batch if each.brief]
        buttons = [brief.button for brief in briefs if brief.button]
        data = {key: value for key, value in data.items() if key != "reply_parameters"} | {
            "text": "\n".join([briefs[0].heading, *(brief.line for brief in briefs)]),
            "reply_markup": InlineKeyboardMarkup([row[::-1] for row in batched(buttons, 3, strict=False)]),
        }
    (outcome,) = await asyncio.gather(batch[0].send(data), return_exceptions=True)
    for each in batch:
        if not each.result.cancelled():
            (each.result.set_exception if isinstance(outcome, BaseException) else each.result.set_result)(outcome)
