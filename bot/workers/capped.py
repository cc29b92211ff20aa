"""A process of its own for a job, which is killed past its time or its memory, and gives all of it back."""

import gc
import multiprocessing
import os
import signal
import time
from collections.abc import Callable
from contextlib import closing, suppress
from multiprocessing.connection import Connection
from multiprocessing.util import get_temp_dir
from pathlib import Path

import psutil

from bot.workers.host import own_bytes

_WATCH_SECONDS = 0.01

# Started on first use. It loads the libraries once, and each worker is a quick fork of it.
_SERVER = multiprocessing.get_context("forkserver")
_SERVER.set_forkserver_preload(["bot.workers.preload", __name__])
_alive: set[psutil.Process] = set()


class TooSlowError(Exception):
    pass


class CrashError(Exception):
    """The worker died of its job, or could not start. The message holds nothing of a user's."""


class Worker:
    """Each method blocks. It is watched, not limited by `setrlimit`: macOS does not enforce that, an outer `ulimit`
    may forbid it, and the parsers reserve far more than they touch.
    """

    def __init__(self) -> None:
        try:
            try:
                self._start()
            except OSError, EOFError:  # the host cleared its temporary folder, or the server has just died
                Path(get_temp_dir()).mkdir(0o700, parents=True, exist_ok=True)
                stop_server()
                self._start()
        except (OSError, EOFError, psutil.Error) as error:
            raise CrashError(f"could not start ({type(error).__name__})") from None

    def _start(self) -> None:
        self._pipe, theirs = _SERVER.Pipe()
        self._handle = _SERVER.Process(target=_work, args=(theirs,), daemon=True)
        with closing(theirs):
            self._handle.start()
        self._process = psutil.Process(self._handle.pid)
        self._inherited = own_bytes(self._process.parent() or self._process)
        _alive.add(self._process)

    def run[T](self, job: Callable[[], T], seconds: float, memory: int) -> T:
        """`memory` is in bytes, beyond what a worker starts with; past it, this raises `MemoryError`."""
        deadline = time.monotonic() + seconds
        try:
            self._pipe.send(job)
            while not self._pipe.poll(_WATCH_SECONDS):
                if own_bytes(self._process) - self._inherited > memory:
                    raise MemoryError
                if time.monotonic() > deadline:
                    raise TooSlowError
            failed, outcome = self._pipe.recv()
        except EOFError, OSError, psutil.NoSuchProcess:
            self._handle.join(1)
            if self._handle.exitcode == -signal.SIGKILL:  # by the kernel, for want of memory
                raise MemoryError from None
            raise CrashError(f"ended with code {self._handle.exitcode}") from None
        if failed:
            raise outcome
        return outcome  # type: ignore[no-any-return]

    def close(self) -> None:
        """By its own pid: once the server is gone, the handle takes the worker for dead too."""
        self._pipe.close()
        _kill(self._process)
        self._handle.join()


def stop_server() -> None:
    """The next job starts it again, in about a third of a second."""
    for child in psutil.Process().children():
        with suppress(psutil.Error):
            if "forkserver" in " ".join(child.cmdline()):
                child.kill()
                # The library reaps it, and must find it dead to its last thread.
                while child.status() != psutil.STATUS_ZOMBIE or child.num_threads() > 1:
                    time.sleep(0.001)


def stop_workers() -> None:
    for process in list(_alive):
        _kill(process)


def _kill(process: psutil.Process) -> None:
    _alive.discard(process)
    with suppress(psutil.Error):
        process.kill()


def _work(pipe: Connection) -> None:
    """Until the bot closes the pipe, or dies."""
    for each in (signal.SIGTERM, signal.SIGINT):  # systemd and Ctrl-C signal every process; the bot stops its own
        signal.signal(each, signal.SIG_IGN)
    with suppress(OSError):  # on Linux, the first to go if the host runs out between two looks
        Path("/proc/self/oom_score_adj").write_text("1000")
    os.nice(5)
    gc.disable()  # it would sweep a job's growing rows again and again
    with suppress(EOFError, OSError):
        while True:
            pipe.send(_outcome(pipe.recv()))
            pipe.poll(None)
            gc.collect()


def _outcome(job: Callable[[], object]) -> tuple[bool, object]:
    try:
        return False, job()
    except Exception as error:
        return True, error
