"""Runs a browser with a throwaway profile until standard input closes, and then ends it and all that it started.

It is a process of its own because a killed export can clean up nothing, but its pipe closes however it ends.
It is run by its path and imports nothing of ours, so that it starts at once.
"""

import os
import signal
import subprocess
import sys
import tempfile
from contextlib import suppress

GRACE = 2
"""Seconds for a browser that was asked to close."""


def chaperone(command: list[str]) -> None:
    with tempfile.TemporaryDirectory(prefix="companion-", ignore_cleanup_errors=True) as profile:
        try:
            browser = subprocess.Popen(
                [*command, f"--user-data-dir={profile}"], stdin=subprocess.DEVNULL, start_new_session=True
            )
        except OSError as error:
            sys.exit(str(error))
        try:
            # The browser alone now holds standard error, so its reader notices when the browser exits.
            os.dup2(sys.stdout.fileno(), sys.stderr.fileno())
            sys.stdin.buffer.read()
            with suppress(subprocess.TimeoutExpired):
                browser.wait(GRACE)
        finally:
            _kill_family(browser.pid)
            browser.wait()


def _kill_family(pid: int) -> None:
    if sys.platform == "win32":
        subprocess.run(["taskkill", "/T", "/F", "/PID", str(pid)], check=False)
    else:
        # Either error means that no process is left: macOS raises PermissionError for those that have just ended.
        with suppress(ProcessLookupError, PermissionError):
            os.killpg(pid, signal.SIGKILL)


if __name__ == "__main__":
    chaperone(sys.argv[1:])
