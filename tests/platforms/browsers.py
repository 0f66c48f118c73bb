"""Installs Chromium 102, WebKit and Firefox, and runs this folder's tests. It takes pytest's arguments."""

import subprocess
import sys

from scripts.launch import ROOT, say
from tests.platforms.devtools import QT
from tests.platforms.tools import apt, cached, conda, run
from tests.platforms.webdriver import GECKODRIVER

# PyQt is under the GPL, so it has an environment of its own.
PYQT = ("PyQt6==6.4.2", "PyQt6-Qt6==6.4.3", "PyQt6-WebEngine==6.4.0", "PyQt6-WebEngine-Qt6==6.4.3")
QT_LIBRARIES = (
    "libasound2 libdbus-1-3 libegl1 libfontconfig1 libgl1 libglib2.0-0 libgssapi-krb5-2 libnss3 libxcomposite1 "
    "libxdamage1 libxi6 libxkbcommon0 libxkbfile1 libxrandr2 libxshmfence1 libxtst6"
).split()
BROWSERS = ("webkit2gtk-driver", "libnss-wrapper", "xvfb", "xauth", "firefox-esr", "fonts-noto-color-emoji")


def install_qt(folder):
    run(sys.executable, "-m", "venv", folder)
    run(folder / "bin" / "python", "-m", "pip", "install", "--quiet", "--disable-pip-version-check", *PYQT)


def main(arguments):
    apt(*BROWSERS, *QT_LIBRARIES)
    cached(QT, install_qt)
    cached(GECKODRIVER, lambda folder: conda(folder, "geckodriver"))
    display = ["xvfb-run", "--auto-servernum", "--server-args=-screen 0 1920x1200x24"]
    status = subprocess.call([*display, sys.executable, "-m", "pytest", "tests/platforms", *arguments], cwd=ROOT)
    say("The screenshots are in screenshots/.")
    return status


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
