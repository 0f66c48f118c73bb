"""The tests' socket, carried by plain requests."""

import contextlib
import json
import queue
import threading

import httpx
from websockets.exceptions import ConnectionClosed
from websockets.frames import Close

from tests.support.socket import Socket


class Polled(Socket):
    def __init__(self, url, origin=None):
        headers = {"Origin": origin} if origin else {}
        self._http = httpx.Client(base_url=url, headers=headers, trust_env=False, timeout=60, verify=False)
        self._heard = queue.Queue()
        self.ticket = None
        self.raw = []

    def send(self, message):
        text = message if isinstance(message, str | bytes) else json.dumps(message)
        if self.ticket:
            self._post("/send", text)
            return
        first = self._post("", text).json()
        self.ticket = first.get("ticket")
        threading.Thread(target=self._listen, args=(first,), daemon=True).start()

    def receive(self):
        heard = self._heard.get(timeout=30)
        if isinstance(heard, int):
            raise ConnectionClosed(Close(heard, ""), None)
        self.raw.append(json.dumps(heard, ensure_ascii=False))
        return heard

    def abandon(self):
        """It stops asking, once its open request is answered."""
        self.ticket = None

    def _post(self, path, body=None):
        headers = {"Authorization": f"Bearer {self.ticket}"}
        return self._http.post(f"/api/polling{path}", content=body, headers=headers)

    def _listen(self, answer):
        turn = 0
        with contextlib.closing(self._http), contextlib.suppress(httpx.TransportError):
            while True:
                for message in answer.get("messages", ()):
                    self._heard.put(message)
                if not (self.ticket and "ticket" in answer):
                    break
                turn += 1
                answer = self._post(f"/receive?turn={turn}").json()
        self._heard.put(answer.get("closed", 1006))
