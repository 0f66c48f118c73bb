"""The same server on a thread of the test's own process: quicker to start, and open to inspection."""

import asyncio
import threading
from concurrent.futures import Future

from companion.campaign.machine import Machine
from companion.server.run import Options, prepare
from tests.support.server import Table


class Inside(Table):
    """``options`` are those of ``companion.server.run.Options``."""

    def __init__(self, home, **options):
        super().__init__(home)
        self.options = options
        self._thread = None

    def start(self):
        started = Future()

        async def main():
            options = Options(**{"port": self.port} | self.options)
            self._loop = asyncio.get_running_loop()
            self._server = await prepare(options, Machine(self.home), started.set_result)
            await self._server.serve()

        def run():
            try:
                asyncio.run(main())
            except BaseException as error:
                if started.done():
                    raise
                started.set_exception(error)

        self._thread = threading.Thread(target=run, daemon=True)
        self._thread.start()
        if started.exception(120):
            self._thread.join(60)
        self.hub = started.result()
        self.port = self.hub.network.port
        return self

    def call(self, work):
        """Runs ``work(hub)`` on the server's loop, and awaits it if need be."""

        async def run():
            result = work(self.hub)
            return await result if asyncio.iscoroutine(result) else result

        return asyncio.run_coroutine_threadsafe(run(), self._loop).result(60)

    def stop(self):
        if self._thread and self._thread.is_alive():
            self._server.should_exit = True
            self._thread.join(60)

    def restart(self):
        self.stop()
        return self.start()

    def close(self):
        super().close()
        self.stop()
