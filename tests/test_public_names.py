"""docs/python.md lists the public names."""

import importlib
import re
from pathlib import Path

ROOT = Path(__file__).parents[1]
ROWS = re.findall(r"^\| `(companion[\w.]*)` \| (.*) \|$", (ROOT / "docs" / "python.md").read_text("utf-8"), re.M)
LISTED = {f"{module}.{name}" for module, names in ROWS for name in names.split(", ")} | {module for module, _ in ROWS}


def importable(path):
    module, _, name = path.rpartition(".")
    return not module or hasattr(__import__(module, fromlist=[name]), name)


def test_every_listed_name_can_be_imported():
    assert sorted(path for path in LISTED if not importable(path)) == []


def test_no_name_of_a_release_has_left_the_list():
    lines = (ROOT / "tests" / "fixtures" / "public_names.txt").read_text("utf-8").splitlines()[1:]
    released = {f"{module}.{name}" for module, *names in map(str.split, lines) for name in names}
    assert len(released) > 250
    assert released - LISTED == set()


def test_whatever_a_package_exports_is_listed():
    packages = [".".join(path.parent.relative_to(ROOT).parts) for path in (ROOT / "companion").rglob("__init__.py")]
    exported = {f"{it}.{name}" for it in packages for name in getattr(importlib.import_module(it), "__all__", ())}
    assert exported - LISTED == set()
