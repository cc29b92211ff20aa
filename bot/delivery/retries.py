"""Waits out whatever waiting can cure: a 429, a 5xx, a dead network."""

import logging
import re
from collections.abc import Awaitable, Callable
from datetime import timedelta

from telegram.error import BadRequest, NetworkError, RetryAfter
from tenacity import AsyncRetrying, RetryCallState, retry_if_exception, wait_exponential

log = logging.getLogger(__name__)
_backoff = wait_exponential(multiplier=0.1, max=4)
_OUTAGE_AFTER = 4  # failures in a row of one call; fewer are noise
_outage = False


async def patiently[T](call: Callable[[], Awaitable[T]]) -> T:
    """A call that timed out may have arrived, and is sent again: a repeated answer beats a lost one."""
    global _outage
    async for attempt in AsyncRetrying(retry=retry_if_exception(_passes), wait=_pause):
        with attempt:
            result = await call()
    if _outage:
        _outage = False
        log.info("Telegram is reachable again")
    return result


def _passes(error: BaseException) -> bool:
    return isinstance(error, RetryAfter | NetworkError) and not isinstance(error, BadRequest)


def _pause(state: RetryCallState) -> float:
    global _outage
    error = state.outcome.exception() if state.outcome else None
    if isinstance(error, RetryAfter):
        wait = error.retry_after
        return wait.total_seconds() if isinstance(wait, timedelta) else wait
    if state.attempt_number == _OUTAGE_AFTER and not _outage:
        _outage = True
        # The transport puts only the kind of error in its message.
        advice = (
            ". Check this host's certificates, its clock and any proxy"
            if re.search("SSL|Certificate", str(error))
            else ""
        )
        log.warning("Telegram is unreachable (%s); waiting for it%s", error, advice)
    return _backoff(state)
