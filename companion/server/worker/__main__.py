"""The worker's own end: it does the jobs that come in on its standard input, for as long as the server lives."""

import os
import pickle
import signal
import sys
import threading
import traceback
from collections.abc import Callable
from io import BufferedReader
from queue import SimpleQueue

from companion.errors import CompanionError
from companion.locales import LANGUAGES
from companion.server.worker.process import Worded, pipe_to_server, tell_server

Job = Callable[[], object]


def main() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl+C reaches every process of the terminal.
    if sys.platform != "win32":  # There it is started with a low priority.
        os.nice(5)
    # On Windows, loading a library can hang while a thread waits on the standard input, so the pipe is moved off it.
    pipe = os.fdopen(os.dup(0), "rb")
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    pipe_to_server()
    jobs: SimpleQueue[Job] = SimpleQueue()
    threading.Thread(target=listen, args=(pipe, jobs), daemon=True).start()
    while True:
        tell_server(attempt(jobs.get()))


def listen(pipe: BufferedReader, jobs: "SimpleQueue[Job]") -> None:
    """The pipe closes however the server ends, and that ends this process, also in the middle of a job."""
    try:
        while pipe.peek(1):
            jobs.put(pickle.load(pipe))
    except Exception:
        traceback.print_exc()
    finally:
        os._exit(0)


def attempt(job: Job) -> tuple[object, Exception | None]:
    try:
        return job(), None
    except CompanionError as error:
        return None, portable(error)
    except Exception:
        return None, RuntimeError(traceback.format_exc())


def portable(error: CompanionError) -> CompanionError:
    try:
        pickle.dumps(error)
    except (pickle.PicklingError, AttributeError, TypeError):
        return Worded(error.code, **{language: error.message(language) for language in LANGUAGES})
    return error


if __name__ == "__main__":
    main()
