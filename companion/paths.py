"""Where the product's own files and the user's data are."""

import os
import sys
from pathlib import Path

PACKAGE = Path(__file__).parent


def templates_dir() -> Path:
    """Inside the package in a wheel, else beside it; never the working directory."""
    inside = PACKAGE / "templates"
    return inside if inside.is_dir() else PACKAGE.parent / "templates"


def python() -> tuple[str, dict[str, str]]:
    """The program and the environment that start this Python again, as one process.

    In a venv on Windows, ``sys.executable`` is a go-between: it keeps its child's pipes open, and a kill ends it before
    the child. ``multiprocessing`` passes it by in this same way.
    """
    base = getattr(sys, "_base_executable", sys.executable)
    if sys.platform == "win32" and base != sys.executable:
        return base, os.environ | {"__PYVENV_LAUNCHER__": sys.executable}
    return sys.executable, dict(os.environ)


def data_dir() -> Path:
    """The folder for campaigns, imported packs and settings. ``COMPANION_HOME`` moves it."""
    if home := os.environ.get("COMPANION_HOME"):
        return Path(home).expanduser()
    if sys.platform == "win32":
        # Windows keeps what its Store's Python writes under AppData with that Python, and deletes the two together.
        outside = Path.home() / "Companion data"
        if "windowsapps" in sys.base_prefix.lower() or outside.is_dir():
            return outside
    from platformdirs import user_data_path

    return user_data_path("Companion", appauthor=False)
