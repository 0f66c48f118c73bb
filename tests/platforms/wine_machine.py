"""A stand-in for a user's Windows: Wine 10 in the Debian 13 folder, and Windows' own build of Python."""

import os
import shutil
import ssl
import sys
from pathlib import PurePosixPath, PureWindowsPath

from tests.platforms import debian

VERSION = "3.13"
"""The one that start-windows.bat installs."""
USER = "Łucja Żak"
"""Every home and temporary folder then has a space, and letters that the code page, 1252, lacks."""
PREFIX = PurePosixPath("/root/wine")
DRIVE = debian.FOLDER / PREFIX.relative_to("/") / "drive_c"
HOME = DRIVE / "users" / USER
PYTHON = DRIVE / f"python-{VERSION}" / "python.exe"
"""It is not on Windows' PATH, nor anywhere that the launcher looks."""
AUTHORITIES = DRIVE / "authorities.pem"
SETTINGS = {
    "WINEPREFIX": PREFIX,
    "WINEDEBUG": "-all",
    "WINEDLLOVERRIDES": "mscoree,mshtml,winedbg.exe=",  # No offer of .NET or Gecko, and no debugger after a crash.
    "USER": USER,
    "XDG_RUNTIME_DIR": "/tmp",
    # Wine refuses the calls with which pip has Windows check a certificate, so pip checks it with OpenSSL.
    "PIP_USE_DEPRECATED": "legacy-certs",
}


def named(path):
    """What Windows calls a path on its drive."""
    return PureWindowsPath("C:/", path.relative_to(DRIVE))


def command(folder, *words, **settings):
    """The words that run a Windows program in a folder of the drive. Run one at a time: each starts Wine anew."""
    pip = {name: os.environ[name] for name in ("PIP_INDEX_URL", "PIP_DEFAULT_TIMEOUT") if name in os.environ}
    if AUTHORITIES.exists():
        pip["PIP_CERT"] = named(AUTHORITIES)
    there = PurePosixPath("/", folder.relative_to(debian.FOLDER))
    return debian.inside("env", "--chdir", there, "wine", *words, **SETTINGS | pip | settings)


def install():
    if not PYTHON.exists() and not shutil.which("micromamba"):
        sys.exit("This needs micromamba on the PATH, to get Windows' Python from conda-forge.")
    debian.install("wine", "wine64")
    if not PYTHON.exists():
        debian.step("Setting Wine up", debian.inside("sh", "-c", "wine wineboot --init && wineserver -w", **SETTINGS))
        unfinished = DRIVE / "python.partial"
        shutil.rmtree(unfinished, ignore_errors=True)
        create = ["micromamba", "create", "--yes", "--platform", "win-64", "--override-channels", "-c", "conda-forge"]
        debian.step(f"Getting Windows' Python {VERSION}", [*create, "--prefix", unfinished, f"python={VERSION}"])
        unfinished.rename(PYTHON.parent)
    # Behind a proxy or a mirror, Windows' pip must trust what this machine trusts.
    if trusted := os.environ.get("PIP_CERT") or ssl.get_default_verify_paths().cafile:
        shutil.copyfile(trusted, AUTHORITIES)
