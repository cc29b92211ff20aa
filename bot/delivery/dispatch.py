"""Stores each wanted update, then hands it to the application: chats side by side, each chat in order."""

import asyncio
import json
import logging
from collections import Counter
from collections.abc import Callable, Coroutine, Sequence
from typing import Any
from weakref import WeakValueDictionary

from cachetools import TTLCache
from telegram import Update
from telegram.ext import Application

from bot.delivery.inbox import Inbox

log = logging.getLogger(__name__)

MAX_PER_SENDER = 30
_MAX_IN_HAND = 1000  # past this, further updates wait at Telegram
_ALONE_FROM, _DROPPED_AT = 2, 4  # replays of one update

Json = dict[str, Any]
Sender = tuple[int, int]
Work = Coroutine[None, None, None]


class Dispatcher:
    def __init__(
        self, application: Application[Any, Any, Any, Any, Any, Any], inbox: Inbox, on_flood: Callable[[Update], Work]
    ) -> None:
        self._application, self._inbox, self._on_flood = application, inbox, on_flood
        self._tasks: set[asyncio.Task[None]] = set()
        self._lanes: WeakValueDictionary[object, asyncio.Lock] = WeakValueDictionary()
        self._waiting: Counter[Sender] = Counter()
        self._warned: TTLCache[Sender, bool] = TTLCache(1000, ttl=60)

    async def receive(self, raw_updates: Sequence[Json]) -> None:
        """Once this returns, Telegram may be told that the updates arrived."""
        while len(self._tasks) > _MAX_IN_HAND:
            await asyncio.sleep(0.05)
        lasting = []
        for raw in raw_updates:
            if (update := self._parse(raw)) and self._is_wanted(update) and self._admit(update):
                if update.inline_query:  # void within seconds, so not worth storing
                    self._spawn(self._process(update, None))
                else:
                    lasting.append((update, json.dumps(raw, sort_keys=True)))
        for (update, _), entry in zip(lasting, self._inbox.add([body for _, body in lasting]), strict=True):
            if entry:
                self._spawn(self._process(update, entry))
            else:
                self._release(update)

    async def replay(self) -> None:
        """What the last run left. After repeated deaths the updates run one at a time, so that the guilty one shows."""
        for entry, replays, body in self._inbox.unanswered():
            update = self._parse(json.loads(body))
            if not update or replays >= _DROPPED_AT:
                log.error("Dropped an update that was replayed %d times without being answered", replays)
                self._inbox.answered(entry)
                continue
            self._inbox.count_replay(entry)
            self._waiting[_sender(update)] += 1
            task = self._spawn(self._process(update, entry))
            if replays >= _ALONE_FROM:
                await asyncio.wait([task], timeout=10)

    async def stop(self, grace: float) -> None:
        """Whatever is not done in time stays in the inbox."""
        if self._tasks:
            _, late = await asyncio.wait(self._tasks, timeout=grace)
            for task in late:
                task.cancel()
            await asyncio.gather(*late, return_exceptions=True)

    def _parse(self, raw: Json) -> Update | None:
        """One at a time, so that an update that the library cannot read does not block those behind it."""
        try:
            return Update.de_json(raw, self._application.bot)
        except Exception:
            log.exception("Skipped an update that could not be parsed")
            return None

    def _is_wanted(self, update: Update) -> bool:
        """Group chatter matches no handler, and so is never stored."""
        try:
            return any(handler.check_update(update) for handler in self._application.handlers[0])
        except Exception:  # it will fail again inside the application, whose error boundary reports it
            return True

    def _admit(self, update: Update) -> bool:
        sender = _sender(update)
        if self._waiting[sender] < MAX_PER_SENDER:
            self._waiting[sender] += 1
            return True
        if update.effective_message and not update.guest_message and sender not in self._warned:
            self._spawn(self._on_flood(update))
        self._warned[sender] = True
        return False

    def _release(self, update: Update) -> None:
        sender = _sender(update)
        self._waiting[sender] -= 1
        if not self._waiting[sender]:
            del self._waiting[sender]

    async def _process(self, update: Update, entry: int | None) -> None:
        async with self._lanes.setdefault(_lane(update), asyncio.Lock()):
            await self._application.process_update(update)
        self._release(update)
        if entry:
            self._inbox.answered(entry)

    def _spawn(self, work: Work) -> asyncio.Task[None]:
        task = asyncio.create_task(work)
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)
        return task


def _sender(update: Update) -> Sender:
    chat, user = update.effective_chat, update.effective_user
    return chat.id if chat else 0, user.id if user else 0


def _lane(update: Update) -> object:
    """Updates in one lane run in turn.

    A private chat's typed questions share one. A group's order is kept by its pacer, which must see all that
    waits. A file holds up only its own edits, and a press holds up nothing.
    """
    message = update.effective_message
    if not message or update.callback_query:
        return update.update_id
    return message.chat_id, 0 if message.chat_id > 0 and not message.document else message.id
