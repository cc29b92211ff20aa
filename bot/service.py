"""The life of `pca-bot run`: lock, connect, replay, receive, and stop in good time."""

import asyncio
import gc
import logging
import os
import re
import signal
from contextlib import AsyncExitStack, closing, suppress

from filelock import FileLock, Timeout
from telegram.error import EndPointNotFound, InvalidToken

from bot.app import build_application, publish, tell_of_loss
from bot.conversation.memory import Memory
from bot.delivery.dispatch import Dispatcher
from bot.delivery.inbox import Inbox
from bot.delivery.receiving import listen, poll
from bot.handlers.desk import Office
from bot.handlers.uploads import Uploads
from bot.logs import start_logging
from bot.settings import OperatorError, Settings
from bot.workers.capped import stop_workers
from bot.workers.host import give_back_promptly
from bot.workers.jobs import reads_pictures
from bot.workers.pool import Pool
from core.reading.text.message import read

log = logging.getLogger(__name__)

_GRACE_SECONDS = 5
_WARM_UP = "matrix [2 1; 1 2] | k=1"  # compiles the readers' patterns and loads NumPy, so that no student waits for it


def serve(settings: Settings) -> None:
    if not re.fullmatch(r"\d+:[\w-]+", settings.token, re.ASCII):
        raise OperatorError("TELEGRAM_BOT_TOKEN does not look like a token. Copy it again from @BotFather.")
    if not re.match(r"https?://[^/]", settings.api_url):
        raise OperatorError("TELEGRAM_API_URL must start with http:// or https://.")
    os.environ["PTB_TIMEDELTA"] = "1"  # or the library warns at the first 429
    os.environ["PYTHONSAFEPATH"] = "1"  # or the workers would import any `bot` or `core` in the working folder
    start_logging(settings.token)
    give_back_promptly()
    read(_WARM_UP)
    os.umask(0o077)  # the inbox holds people's messages
    settings.data_dir.mkdir(parents=True, exist_ok=True)
    try:
        with (
            FileLock(settings.data_dir / "lock", blocking=False),
            closing(Inbox(settings.data_dir / "inbox.sqlite3")) as inbox,
            suppress(asyncio.CancelledError),
        ):
            asyncio.run(_run(settings, inbox))
    except Timeout:
        raise OperatorError(f"Another instance is using {settings.data_dir}. Stop it first.") from None
    except InvalidToken, EndPointNotFound:  # the library calls a 401 that, for a call that it does not parse
        raise OperatorError("Telegram rejected TELEGRAM_BOT_TOKEN. Copy it again from @BotFather.") from None


async def _run(settings: Settings, inbox: Inbox) -> None:
    main = asyncio.current_task()
    assert main
    for stop in (signal.SIGTERM, signal.SIGINT):
        asyncio.get_running_loop().add_signal_handler(stop, main.cancel)
    pool = Pool(settings.memory_limit)
    office = Office(Memory(), pool, Uploads(pool))
    application = build_application(settings, office)
    dispatcher = Dispatcher(application, inbox, tell_of_loss)
    async with AsyncExitStack() as stack:  # undone from the last to the first
        stack.push_async_callback(application.bot.shutdown)
        stack.callback(settings.heartbeat.unlink, missing_ok=True)
        await application.initialize()
        stack.callback(stop_workers)
        stack.push_async_callback(dispatcher.stop, _GRACE_SECONDS)
        for chore in (publish(application.bot), _keep_tidy(inbox, office, settings)):
            stack.callback(asyncio.create_task(chore).cancel)
        log.info("Serving as @%s by %s", application.bot.username, "webhook" if settings.webhook_url else "polling")
        if not reads_pictures():
            log.info("Photos are not read: the extra `photos` is not installed. It has wheels up to Python 3.14")
        gc.freeze()  # what is loaded by now stays for good, and need not be swept again
        dispatcher.replay()
        await (listen if settings.webhook_url else poll)(application.bot, dispatcher, settings)


async def _keep_tidy(inbox: Inbox, office: Office, settings: Settings) -> None:
    while True:
        await asyncio.sleep(1)
        inbox.tidy()
        office.memory.expire()
        office.pool.tidy()
        with suppress(OSError):
            settings.sick_note.touch() if office.pool.is_sick else settings.sick_note.unlink(missing_ok=True)
