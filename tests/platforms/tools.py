"""Gets what the platforms' tests need from Debian and conda-forge. What it makes is kept in the user's cache folder."""

import shutil
import subprocess
import sys

from scripts.launch import install_system_packages, output_of, say
from tests.platforms.debian import CACHE


def run(*command, **options):
    """Stops if the command fails."""
    words = [str(word) for word in command]
    if subprocess.call(words, **options):
        sys.exit(f"This failed, and the reason is above: {' '.join(words)}")


def apt(*packages):
    if not shutil.which("dpkg-query"):
        sys.exit(f"This needs Debian, or a system made from it, with these packages: {' '.join(packages)}")
    missing = [
        name for name in packages if output_of("dpkg-query", "-Wf", "${db:Status-Status}", name)[:9] != "installed"
    ]
    if advice := missing and install_system_packages(missing):
        sys.exit(advice)


def conda(folder, package):
    """Makes ``folder`` anew with a package from conda-forge."""
    if not shutil.which("micromamba"):
        sys.exit(f"Something is missing. Put micromamba on PATH, which gets {package} from conda-forge.")
    # With --quiet it would not say why it failed.
    source = ("--override-channels", "--channel", "conda-forge")
    run("micromamba", "create", "--yes", "--prefix", folder, *source, package, stdout=subprocess.DEVNULL)


def cached(folder, make):
    """Has ``make(folder)`` fill a folder once. One that was interrupted is made again."""
    finished = folder / "finished"
    if not finished.exists():
        say(f"Installing {folder.name} in {CACHE}...")
        shutil.rmtree(folder, ignore_errors=True)
        CACHE.mkdir(parents=True, exist_ok=True)
        make(folder)
        finished.touch()
