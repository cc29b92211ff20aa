"""The one pool for all heavy work: one large job and one light job at a time, each taken in turns between people."""

import asyncio
import logging
import time
from collections.abc import AsyncIterator, Callable, Hashable
from contextlib import asynccontextmanager, closing, suppress
from enum import Enum, auto
from weakref import WeakValueDictionary

from bot.workers.capped import CrashError, TooSlowError, Worker, stop_server
from bot.workers.host import room_for_a_job
from core.errors import Fault, InputError

log = logging.getLogger(__name__)

MAX_SECONDS, REST_SECONDS = 60, 45
_LIGHT_SECONDS, _LIGHT_MEMORY = 3, 60 << 20
_SICK_AFTER = 3  # crashes in a row


class Weight(Enum):
    LIGHT = auto()
    LARGE = auto()
    PICTURE = auto()  # large, and its worker keeps the engine while more pictures wait


class Turnstile:
    """So many places. No one queues for a second while holding or awaiting a first, so people take turns."""

    def __init__(self, places: int) -> None:
        self.length = 0  # of the queue, with those who hold a place
        self._places = asyncio.Semaphore(places)
        self._people: WeakValueDictionary[Hashable, asyncio.Lock] = WeakValueDictionary()

    @asynccontextmanager
    async def turn(self, person: Hashable) -> AsyncIterator[None]:
        self.length += 1
        try:
            async with self._people.setdefault(person, asyncio.Lock()), self._places:
                yield
        finally:
            self.length -= 1


class Pool:
    def __init__(self, memory_limit: int | None = None, seconds: float = MAX_SECONDS) -> None:
        self._memory_limit, self._seconds = memory_limit, seconds
        self._jobs, self._last_job, self._crashes = 0, 0.0, 0
        self._light, self._large = Turnstile(1), Turnstile(1)
        self._engine: tuple[Worker, int] | None = None  # with the room that it started with
        self.picture_seconds = 1.0  # of late
        # A downloaded file waits in the bot's own memory, so only so many may be in hand.
        self.small_files, self.large_files, self.pictures = Turnstile(20), Turnstile(2), Turnstile(3)

    @property
    def is_sick(self) -> bool:
        return self._crashes >= _SICK_AFTER

    async def run[T](self, person: Hashable, job: Callable[[], T], weight: Weight) -> T:
        """A job that was taken for light and turns out not to be waits for its turn as a large one."""
        self._jobs += 1
        try:
            if weight is Weight.LIGHT:
                with suppress(MemoryError, TooSlowError):
                    async with self._light.turn(person):
                        return await asyncio.to_thread(self._alone, job, _LIGHT_SECONDS, _LIGHT_MEMORY)
            async with self._large.turn(person):
                return await asyncio.to_thread(
                    self._on_the_engine if weight is Weight.PICTURE else self._large_job, job
                )
        except MemoryError, TooSlowError:
            raise InputError(Fault.TOO_HEAVY) from None
        except CrashError as error:
            self._crashes += 1
            log.error("A worker %s", error)
            raise InputError(Fault.CRASHED) from None
        finally:
            self._jobs, self._last_job = self._jobs - 1, time.monotonic()

    def tidy(self) -> None:
        """At rest the engine's memory goes back, and later the libraries' too."""
        if not (self._jobs or self.pictures.length):
            self._drop_engine()
        if not self._jobs and self._last_job and time.monotonic() - self._last_job > REST_SECONDS:
            self._last_job = 0
            stop_server()

    def _alone[T](self, job: Callable[[], T], seconds: float, memory: int) -> T:
        with closing(Worker()) as worker:
            result = worker.run(job, seconds, memory)
        self._crashes = 0
        return result

    def _large_job[T](self, job: Callable[[], T]) -> T:
        self._drop_engine()
        return self._alone(job, self._seconds, room_for_a_job(self._memory_limit))

    def _on_the_engine[T](self, job: Callable[[], T]) -> T:
        is_warm, start = bool(self._engine), time.monotonic()
        worker, room = self._engine = self._engine or (Worker(), room_for_a_job(self._memory_limit))
        try:
            result = worker.run(job, self._seconds, room)
        except (MemoryError, TooSlowError, CrashError) as error:
            self._drop_engine()
            if not is_warm or isinstance(error, TooSlowError):
                raise
            return self._on_the_engine(job)  # the pictures before it may be to blame
        self._crashes, self.picture_seconds = 0, 0.8 * self.picture_seconds + 0.2 * (time.monotonic() - start)
        return result

    def _drop_engine(self) -> None:
        if self._engine:
            self._engine[0].close()
        self._engine = None
