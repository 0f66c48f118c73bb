"""The pages' types are generated from Python's."""

import runpy
from pathlib import Path

SCRIPT = Path(__file__).parents[1] / "scripts" / "make_types.py"


def test_the_pages_types_are_not_stale():
    script = runpy.run_path(str(SCRIPT))
    assert script["TARGET"].read_text(encoding="utf-8") == script["generated"](), "Run: python scripts/make_types.py"
