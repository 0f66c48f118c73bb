"""The workers of a real ``serve``, and work that keeps one busy."""

import contextlib

import psutil

from tests.support.server import until

LONG_DOCUMENT = "".join(
    f"## Trick {number}\nWhen you try trick {number}, roll+Cool. On a 10+, it works. On a 7-9, somebody sees how it is "
    "done, and wants something for their silence.\n\n"
    for number in range(600)
)


def workers_of(server):
    return psutil.Process(server.process.pid).children()


@contextlib.contextmanager
def frozen_worker(server):
    """The next import or handout lasts until it is cancelled, or until the end of the block."""
    # Once the other workers have ended for being idle, the one that is left makes the documents.
    until(lambda: server.get("/api/handouts") and len(workers_of(server)) == 1, 120)
    [worker] = workers_of(server)
    worker.suspend()
    try:
        yield worker
    finally:
        with contextlib.suppress(psutil.NoSuchProcess):
            worker.resume()
