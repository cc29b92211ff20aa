"""The two ways that updates arrive. Each runs until cancelled, and touches the heartbeat while all is well."""

import asyncio
import hmac
import logging
import time
import warnings
from contextlib import suppress
from functools import partial
from urllib.parse import urlsplit

from telegram import Bot, Update
from telegram.error import BadRequest, Conflict

from bot.delivery.dispatch import Dispatcher
from bot.delivery.retries import patiently
from bot.settings import OperatorError, Settings

log = logging.getLogger(__name__)

_UPDATES = [Update.MESSAGE, Update.EDITED_MESSAGE, Update.CALLBACK_QUERY, Update.INLINE_QUERY, Update.GUEST_MESSAGE]
_POLL_SECONDS = 25
_RIVAL = "Another instance is using this token."


async def poll(bot: Bot, dispatcher: Dispatcher, settings: Settings) -> None:
    """Of two instances on one token, the one that has run for under a minute gives way."""
    warnings.filterwarnings("ignore", "Please use 'Bot.getUpdates'")
    await bot.delete_webhook()
    started, offset, timeout, contested = time.monotonic(), None, 0, False
    while True:
        asked = {"offset": offset, "timeout": timeout, "allowed_updates": _UPDATES}
        try:
            updates = await patiently(partial(bot.do_api_request, "getUpdates", asked))  # unparsed, for the inbox
        except Conflict:
            if time.monotonic() - started < 60:
                raise OperatorError(f"{_RIVAL} Stop it first.") from None
            if not contested:
                log.warning("%s Carrying on.", _RIVAL)
            contested = True
            await asyncio.sleep(1)
            continue
        await dispatcher.receive(updates)
        _beat(settings)
        # After an empty poll nothing is left to confirm, and an old offset would hide ids that start again.
        offset, timeout, contested = updates[-1]["update_id"] + 1 if updates else None, _POLL_SECONDS, False


async def listen(bot: Bot, dispatcher: Dispatcher, settings: Settings) -> None:
    from aiohttp import web  # polling does without it

    async def deliver(request: web.Request) -> web.Response:
        secret = request.headers.get("X-Telegram-Bot-Api-Secret-Token", "").encode(errors="replace")
        if not hmac.compare_digest(secret, settings.webhook_secret.encode()):
            raise web.HTTPForbidden
        try:
            update = dict(await request.json())
        except ValueError, TypeError:
            raise web.HTTPBadRequest from None
        await dispatcher.receive([update])
        return web.Response()

    server = web.Application()
    server.router.add_post(urlsplit(settings.webhook_url).path or "/", deliver)
    runner = web.AppRunner(server, access_log=None, shutdown_timeout=1)
    await runner.setup()
    try:
        host, _, port = settings.webhook_listen.rpartition(":")
        if not port.isdecimal():
            raise OperatorError("PCA_BOT_WEBHOOK_LISTEN must be HOST:PORT, such as 127.0.0.1:8080.")
        await web.TCPSite(runner, host.strip("[]") or "127.0.0.1", int(port)).start()
        try:
            await bot.set_webhook(settings.webhook_url, allowed_updates=_UPDATES, secret_token=settings.webhook_secret)
        except BadRequest as error:
            raise OperatorError(f"Telegram refused the webhook: {error.message}") from None
        await _watch_webhook(bot, settings)
    finally:
        await runner.cleanup()


async def _watch_webhook(bot: Bot, settings: Settings) -> None:
    """Silence may be only a quiet hour, so ask Telegram whether it is getting through."""
    reported = ""
    while True:
        info = await bot.get_webhook_info()
        failing = (
            info.pending_update_count and info.last_error_date and time.time() - info.last_error_date.timestamp() < 120
        )
        trouble = (
            _RIVAL if info.url != settings.webhook_url else "Telegram cannot reach the webhook." if failing else ""
        )
        if not trouble:
            _beat(settings)
        elif trouble != reported:
            log.warning(trouble)
        reported = trouble
        await asyncio.sleep(_POLL_SECONDS)


def _beat(settings: Settings) -> None:
    with suppress(OSError):  # a full disk, which the inbox reports
        settings.heartbeat.touch()
