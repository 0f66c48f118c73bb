"""A stand-in for cloudflared, and for its installer. Run as a script, it is the program.

Its log lines have the form and the wording that matter of cloudflared 2026.8's. It opens no connection, and prints
whatever a test adds to its folder's ``log``.
"""

import json
import os
import sys
import time
from pathlib import Path

ADDRESS = "https://calm-fox-oak-tide.trycloudflare.com"
STARTING = [
    "INF Thank you for trying Cloudflare Tunnel. (https://www.cloudflare.com/website-terms/), and more: "
    "https://developers.cloudflare.com/cloudflare-one/connections/connect-apps",
    "INF Requesting new quick Tunnel on trycloudflare.com...",
]
CREATED = [
    *STARTING,
    f"INF +{'-' * 92}+",
    "INF |  Your quick Tunnel has been created! Visit it at (it may take some time to be reachable):  |",
    f"INF |  {ADDRESS:<90}|",
    f"INF +{'-' * 92}+",
    "INF Starting metrics server on 127.0.0.1:20241/metrics",
]
CONNECTED = "INF Registered tunnel connection connIndex=0 event=0 ip=203.0.113.7 location=waw02 protocol=http2"
LOST = "INF Lost connection with the edge connIndex=0"
FORGOTTEN = 'ERR Register tunnel error from server side error="Unauthorized: Tunnel not found" connIndex=0'
OFFLINE = 'failed to request quick Tunnel: Post "https://api.trycloudflare.com/tunnel": no such host'
EXIT = "exit"


class Cloudflared:
    """It is all that the server can find: a real one on this computer is never started."""

    def __init__(self, folder, monkeypatch):
        from companion.server import cloudflared

        self.folder = folder
        folder.mkdir()
        monkeypatch.setattr(cloudflared, "FOLDERS", (str(folder),))
        monkeypatch.setenv("PATH", str(folder / "nothing"))
        self.will_print(*CREATED, CONNECTED)

    def install(self, name="cloudflared"):
        from tests.support.programs import write_program

        return write_program(self.folder / name, __file__, self.folder, name)

    def offer_installer(self, name, *, works=True):
        if works:
            (self.folder / "package").mkdir()
            program = self.install()
            program.rename(self.folder / "package" / program.name)
        self.install(name)

    def will_print(self, *lines):
        """From its next start."""
        (self.folder / "log").write_bytes(b"")
        self.prints(*lines)

    def prints(self, *lines):
        with (self.folder / "log").open("a", encoding="utf-8") as log:
            log.write("".join(f"{line}\n" for line in lines))

    def runs(self, name="cloudflared"):
        """Each start's process id and arguments."""
        record = self.folder / f"{name}.runs"
        return [json.loads(line) for line in record.read_text(encoding="utf-8").splitlines()] if record.exists() else []


def main(folder, name, arguments):
    with (folder / f"{name}.runs").open("a", encoding="utf-8") as record:
        print(json.dumps([os.getpid(), arguments]), file=record)
    if name != "cloudflared":
        found = [program.rename(folder / program.name) for program in folder.glob("package/*")]
        sys.exit(0 if found else "Installer failed with exit code: 1602")
    deadline = time.monotonic() + 300
    with (folder / "log").open(encoding="utf-8") as log:
        while time.monotonic() < deadline:
            line = log.readline().strip()
            if line == EXIT:
                sys.exit(1)
            elif line:
                print(f"2026-01-01T19:00:00Z {line}" if line[:3].isupper() else line, file=sys.stderr, flush=True)
            else:
                time.sleep(0.02)
                log.seek(log.tell())  # Under Wine, a file that has ended stays ended until a seek.


if __name__ == "__main__":
    main(Path(sys.argv[1]), sys.argv[2], sys.argv[3:])
