"""Runs the main job on the lowest versions of Python and the packages that pyproject.toml allows, and on the newest.

    python -m tests.platforms.versions [lowest | newest] [PYTEST ARGUMENT...]

Arguments for pytest take the place of the main job.
"""

import os
import subprocess
import sys
import tempfile
from pathlib import Path

from scripts.launch import OLDEST, ROOT, install_system_packages, output_of, say
from tests.platforms.tools import conda, run
from tests.run import adopt_chromium, missing_packages

PYTHONS = {"lowest": "python=={}.{}.0".format(*OLDEST), "newest": "python"}
# Slow tests that use the product as a whole, or a package that the quick ones leave out.
WHOLE = (
    "tests/browser/test_evening_of_blades.py",
    "tests/client/test_client.py",
    "tests/handouts/test_routes.py::test_a_pdf_is_on_the_paper_and_in_the_language_that_were_asked_for",
    "tests/handouts/test_samples.py",
    "tests/interop/importer/test_command.py",
    "tests/interop/importer/test_layouts.py::test_the_rolled_moves_are_found_with_their_stats_and_no_others",
    "tests/relay/test_command.py",
    "tests/relay/test_sharing.py::test_a_late_follower_gets_the_view_the_pack_pictures_and_statistics",
    "tests/relay/test_sharing.py::test_a_restart_of_redis_mid_stream_heals",
    "tests/relay/test_site.py",
    "tests/server/test_fonts.py",
    "tests/server/test_serve.py",
    "tests/server/test_worker.py::test_a_long_job_holds_up_nobody_and_only_consoles_hear_of_it",
)
MAIN_JOB = (["-m", "not slow"], ["-m", "slow", *WHOLE])


def install(end, folder):
    """Gives the Python of a new environment. Few users have a compiler, so every package must come ready-built."""
    conda(folder, PYTHONS[end])
    python, pins = folder / "bin" / "python", folder / "pins.txt"
    uv, options = (sys.executable, "-m", "uv", "pip"), ("--quiet", "--python", python, "--only-binary=:all:")
    # The product's packages are pinned first, so that the test tools are new and can raise none of them.
    resolution = "--resolution=" + ("lowest-direct" if end == "lowest" else "highest")
    run(*uv, "compile", *options, resolution, "--extra=redis", "--output-file", pins, "pyproject.toml", cwd=ROOT)
    run(*uv, "install", *options, "--constraints", pins, "--editable", ".[test]", cwd=ROOT)
    packages = [line for line in pins.read_text(encoding="utf-8").splitlines() if line[:1].isalpha()]
    say(f"The {end} versions: {output_of(python, '--version').strip()}, {' '.join(packages)}")
    return python


def passes(end, jobs):
    with tempfile.TemporaryDirectory(prefix=f"companion-{end}-") as folder:
        python = install(end, Path(folder) / "python")
        pytest = [python, "-m", "pytest", "-n", "2", "--dist", "loadfile"]
        # The tests start many processes, and each would otherwise compile all that it imports.
        settings = os.environ | {"PYTHONDONTWRITEBYTECODE": "", "PYTHONPYCACHEPREFIX": str(Path(folder) / "compiled")}
        statuses = [subprocess.call([*pytest, *job], cwd=ROOT, env=settings) for job in jobs]
    return not any(statuses)


def main(arguments):
    ends = [arguments.pop(0)] if arguments and arguments[0] in PYTHONS else PYTHONS
    os.environ["PATH"] = os.pathsep.join([str(Path(sys.executable).parent), *os.get_exec_path(), "/usr/sbin"])
    adopt_chromium()
    if advice := (missing := missing_packages()) and install_system_packages(missing):
        return advice
    failed = [end for end in ends if not passes(end, [arguments] if arguments else MAIN_JOB)]
    return f"Tests failed on the {' and the '.join(failed)} versions." if failed else 0


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
