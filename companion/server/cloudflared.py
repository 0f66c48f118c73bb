"""Cloudflare's tunnel program: where it is, how it is installed and run, and what its log means."""

import asyncio
import contextlib
import os
import re
import shutil
import sys
from collections.abc import AsyncIterator
from pathlib import Path

from companion.server import tether

INSTALLERS = {
    "winget": "install --exact --id Cloudflare.cloudflared --accept-source-agreements --accept-package-agreements",
    "brew": "install cloudflared",
}
FOLDERS = (
    "${ProgramFiles(x86)}/cloudflared",
    "${ProgramFiles}/cloudflared",
    "${LOCALAPPDATA}/Microsoft/WinGet/Links",
    "${LOCALAPPDATA}/Microsoft/WindowsApps",
    "/opt/homebrew/bin",
    "/usr/local/bin",
)
"""Where the installers and their programs live. A running server's PATH does not learn of a new folder."""

CONNECTED = re.compile(r"Registered tunnel connection")
DISCONNECTED = re.compile(r"Retrying connection in|Lost connection with the edge|Connection terminated")
FORGOTTEN = re.compile(r"Tunnel not found")
"""After a long absence Cloudflare drops a quick tunnel, while the program would keep asking for it."""


def find(program: str) -> str | None:
    folders = [*os.get_exec_path(), *(it for it in map(os.path.expandvars, FOLDERS) if Path(it).is_absolute())]
    return shutil.which(program, path=os.pathsep.join(folders))


def installer() -> str | None:
    return next(filter(find, INSTALLERS), None)


def arguments(address: str) -> list[str]:
    """It reads no config file, which could stop a quick tunnel, and uses TCP, as some networks block its usual UDP."""
    return ["tunnel", "--config=", "--no-autoupdate", "--protocol", "http2", "--url", address]


@contextlib.asynccontextmanager
async def running(program: str, terms: list[str]) -> AsyncIterator[AsyncIterator[str]]:
    """Gives the lines that it prints, and ends it afterwards."""
    pipe = asyncio.subprocess.PIPE
    process = await asyncio.create_subprocess_exec(
        *(sys.executable, "-I", tether.__file__, find(program) or program, *terms),
        stdin=pipe,
        stdout=pipe,
        stderr=asyncio.subprocess.STDOUT,
        limit=2**24,  # A progress bar is one long line.
    )
    assert process.stdin and process.stdout
    try:
        yield (line.decode(errors="replace").strip() async for line in process.stdout)
    finally:
        process.stdin.close()
        with contextlib.suppress(TimeoutError):  # What an installer has started may still hold the pipe.
            await asyncio.wait_for(process.wait(), 3)
