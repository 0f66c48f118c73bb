"""What the scripts that make the manual's pictures share."""

import io
import shutil
import sys
import tempfile
from contextlib import closing, contextmanager
from pathlib import Path

from PIL import Image
from playwright.sync_api import sync_playwright

ROOT = Path(__file__).resolve().parent.parent
sys.path.insert(0, str(ROOT))

from tests.support.server import Served  # noqa: E402

IMAGES = ROOT / "docs" / "images"


@contextmanager
def studio(game="krawedz"):
    """Chromium, and a real server with a new campaign."""
    with (
        tempfile.TemporaryDirectory() as folder,
        closing(Served(Path(folder) / "home", "--game", game)) as server,
        sync_playwright() as playwright,
    ):
        yield playwright.chromium.launch(executable_path=shutil.which("chromium")), server.start()


def shoot(subject, **options):
    """Of a page, or of one element."""
    subject.evaluate("document.fonts.ready")
    return Image.open(io.BytesIO(subject.screenshot(**options)))


def save(picture, name):
    picture.save(IMAGES / name, optimize=True)
    print(f"{name}: {(IMAGES / name).stat().st_size / 1000:.0f} kB")
