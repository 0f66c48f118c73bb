"""One worker process, as the server sees it.

A job is a module's function with its arguments. Jobs, their progress and their results are pickled over the worker's
standard streams.
"""

import asyncio
import contextlib
import os
import pickle
import subprocess
import sys
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from functools import cache, partial
from typing import Any, BinaryIO, NamedTuple, ParamSpec, TypeVar, cast

from companion import paths
from companion.errors import CompanionError
from companion.serving.errors import ServerError

IDLE_SECONDS = 10.0

P = ParamSpec("P")
T = TypeVar("T")
Started = Future["subprocess.Popen[bytes]"]


class Progress(NamedTuple):
    """It holds no name and no count, since the console that shows it may be on air."""

    step: str
    """Its words are under ``jobs.step.``."""
    share: float | None = None
    """How much of the step is done, from 0 to 1, if that is known."""


class Worded(CompanionError):
    """Stands in for an error that cannot be pickled, such as a refusal that needs the table to be put into words."""

    def message(self, language: str = "en") -> str:
        return str(self.params.get(language, self.params["en"]))


def report(step: str, share: float | None = None) -> None:
    """For a job to call."""
    tell_server(Progress(step, share))


@cache
def pipe_to_server() -> BinaryIO:
    """Moved off the standard output, where a library that prints would corrupt it."""
    pipe = os.fdopen(os.dup(1), "wb")
    os.dup2(os.open(os.devnull, os.O_WRONLY), 1)
    return pipe


def tell_server(message: object) -> None:
    try:
        pickle.dump(message, pipe_to_server())
        pipe_to_server().flush()
    except OSError:  # The server has gone.
        os._exit(0)


class Worker:
    """Does one job at a time. Its process starts on first use, and ends when idle, which gives its memory back."""

    def __init__(self, patience: int = 1) -> None:
        """With more ``patience``, it waits so many times as long for the next job."""
        self._patience = patience
        self._thread = ThreadPoolExecutor(1, thread_name_prefix="worker")
        """Starts the process, talks to it and waits for its end, since each of those blocks."""
        self._started: Started | None = None
        self._turn = asyncio.Lock()
        self._idle: asyncio.TimerHandle | None = None
        self._closed = False

    @property
    def ready(self) -> bool:
        """A job would wait neither for a start nor for another job."""
        return bool(self._started) and not self._turn.locked()

    async def run(self, work: Callable[P, T], /, *args: P.args, **kwargs: P.kwargs) -> T:
        return await self.follow(partial(work, *args, **kwargs), lambda _: None)

    async def follow(self, job: Callable[[], T], show: Callable[[Progress], None]) -> T:
        """Cancelling it ends the process, and the job with it."""
        if self._turn.locked():
            show(Progress("waiting"))
        async with self._turn:
            if self._closed:
                raise ServerError("worker_died")
            show(Progress("starting"))
            try:
                started = self._start()
                message = await self._exchange(started, job)
                while isinstance(message, Progress):
                    show(message)
                    message = await self._exchange(started, None)
            except BaseException:
                await asyncio.wrap_future(self.stop())
                raise
            self._idle = asyncio.get_running_loop().call_later(IDLE_SECONDS * self._patience, self.stop)
        result, error = message
        if error:
            raise error
        return cast(T, result)

    def _start(self) -> Started:
        if self._idle:
            self._idle.cancel()
        if self._started and self._started.result().poll() is not None:  # It died while it was idle.
            self.stop()
        self._started = self._started or self._thread.submit(_spawn)
        return self._started

    async def _exchange(self, started: Started, job: object) -> Any:
        try:
            return await asyncio.wrap_future(self._thread.submit(_exchange, started, job))
        except (OSError, EOFError, pickle.UnpicklingError):
            raise ServerError("worker_died") from None

    def stop(self) -> Future[None]:
        """The result is ready when the process is gone. The next job starts another."""
        started, self._started = self._started, None
        if started:
            started.add_done_callback(_kill)
        return self._thread.submit(_bury, started)

    async def close(self) -> None:
        self._closed = True
        await asyncio.wrap_future(self.stop())


def _spawn() -> "subprocess.Popen[bytes]":
    """Not ``multiprocessing``, which would run the main script of a program that embeds the server again."""
    python, environment = paths.python()
    return subprocess.Popen(
        [python, "-P", "-m", __package__],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        env=environment | {"PYTHONPATH": os.pathsep.join(sys.path)},
        creationflags=getattr(subprocess, "BELOW_NORMAL_PRIORITY_CLASS", 0),
    )


def _exchange(started: Started, job: object) -> object:
    """Sends the job, if there is one, and waits for the next message."""
    process = started.result()
    assert process.stdin and process.stdout
    if job:
        pickle.dump(job, process.stdin)
        process.stdin.flush()
    return pickle.load(process.stdout)


def _kill(started: Started) -> None:
    if not started.exception():
        started.result().kill()


def _bury(started: Started | None) -> None:
    if started and not started.exception():
        with contextlib.suppress(OSError), started.result():  # Closing its input fails if a job was left half sent.
            pass
