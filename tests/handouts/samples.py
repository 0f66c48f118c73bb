"""The handouts kept in ``exports/samples``. ``python -m tests.handouts.samples`` makes them afresh."""

import re
import shutil
from pathlib import Path

from companion.handouts import Options
from companion.handouts.export import GM_MANIFEST, export, plan
from companion.handouts.folder import MANIFEST
from tests.handouts.evening import firefight, front
from tests.handouts.paper import builtin

FOLDER = Path(__file__).parents[2] / "exports" / "samples"
SAMPLES = {
    ("krawedz", "en"): ["moves", "character"],
    ("krawedz", "pl"): ["tables"],
    ("cyberpunk-red", "en"): ["tables"],
    ("cyberpunk-red", "ru"): ["screen"],
    ("firewall", "en"): ["odds"],
    ("firewall", "de"): ["cards"],
    ("dungeon-world", "en"): ["playbooks"],
    ("blades", "en"): ["character", "shared"],
    ("ironsworn", "en"): ["character", "odds"],
}


def write(folder):
    """The GM's copies, of campaigns that are made up, go into a folder that the index does not list."""
    jobs = [job for edition, kinds in SAMPLES.items() for job in plan([builtin(*edition)], Options(), kinds)]
    jobs += plan([firefight().source()], Options(), ["character", "recap"])
    export([job for job in jobs if job.options.format != "csv"], folder)
    own = plan([firefight().source("gm")], Options(), ["foes"]) + plan([front().source("gm")], Options(), ["threats"])
    export(own, folder / "gm", private=True)
    (folder / MANIFEST).unlink()
    (folder / "gm" / GM_MANIFEST).unlink()


def read(folder):
    """Without the fonts' bytes, which change with the version of fontTools and of zlib."""
    return {
        path.relative_to(folder).as_posix(): re.sub(r"base64,[\w+/=]+", "", path.read_text(encoding="utf-8"))
        for path in [*folder.rglob("*.html"), *folder.rglob("*.md")]
    }


if __name__ == "__main__":
    shutil.rmtree(FOLDER, ignore_errors=True)
    write(FOLDER)
    print(f"Wrote {len(read(FOLDER))} pages to {FOLDER}")
