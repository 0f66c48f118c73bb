"""Gets the programs that the tests need, and runs pytest on two workers with the arguments that it is given.

`make test` and `scripts/launch.py test` install the Python packages, and then start this in .venv.
"""

import os
import shlex
import shutil
import subprocess
import sys

from scripts.launch import PYTHON, ROOT, WINDOWS, install_system_packages, output_of, say

# Each under the name of its Debian package.
PROGRAMS = ("chromium", "nginx", "redis-server", "openssl")
HOMEBREW = {"chromium": "google-chrome", "redis-server": "redis"}
OTHER_CHROMIUMS = (
    "chromium-browser",
    "google-chrome",
    "/Applications/Chromium.app/Contents/MacOS/Chromium",
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
)


def missing_packages():
    missing = [name for name in PROGRAMS if not shutil.which(name)]
    if sys.platform == "linux" and not output_of("fc-list", ":charset=1f3b2:color=true"):
        missing += ["fonts-noto-color-emoji", "fontconfig"]
    return [HOMEBREW.get(name, name) for name in missing] if sys.platform == "darwin" else missing


def adopt_chromium():
    """The tests look for `chromium`. Give that name, inside .venv, to a browser that has another."""
    alias = PYTHON.with_name("chromium")
    alias.unlink(missing_ok=True)
    other = next(filter(None, map(shutil.which, OTHER_CHROMIUMS)), None)
    if other and not shutil.which("chromium") and not WINDOWS:
        alias.write_text(f'#!/bin/sh\nexec {shlex.quote(other)} "$@"\n', encoding="utf-8")
        alias.chmod(0o755)


def main(arguments):
    # Debian keeps nginx off an ordinary user's PATH.
    os.environ["PATH"] = os.pathsep.join([str(PYTHON.parent), *os.get_exec_path(), "/usr/sbin"])
    adopt_chromium()
    missing = missing_packages()
    if advice := missing and install_system_packages(missing):
        say(advice)
    status = subprocess.call([str(PYTHON), "-m", "pytest", "-n", "2", "--dist", "loadfile", *arguments], cwd=ROOT)
    if status and advice:
        say(advice)
    return status


if __name__ == "__main__":
    try:
        sys.exit(main(sys.argv[1:]))
    except KeyboardInterrupt:
        sys.exit("Stopped.")
