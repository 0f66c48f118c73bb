"""A pytest plugin that notes each test's result as it comes, so that a run can go on after Wine itself crashes."""

import json
import os

from scripts.launch import ROOT

NAME = "results.jsonl"
DONE = "COMPANION_TESTS_DONE"
"""How many of the results are from before the last crash. Those tests are not run again."""


def read(folder):
    """Pairs of a test's id and its result."""
    journal = folder / NAME
    return [json.loads(line) for line in journal.read_text(encoding="utf-8").splitlines()] if journal.exists() else []


def pytest_collection_modifyitems(items):
    done = dict(read(ROOT)[: int(os.environ[DONE])])
    items[:] = [item for item in items if item.nodeid not in done]


def pytest_runtest_logreport(report):
    if "PYTEST_XDIST_WORKER" in os.environ or (report.passed and report.when != "call"):
        return
    if report.failed:
        print(f"\nFailed: {report.nodeid}\n{report.longreprtext[-1500:]}", flush=True)
    result = report.longrepr[2].replace("Skipped:", "left out:") if report.skipped else report.outcome
    with (ROOT / NAME).open("a", encoding="utf-8") as journal:
        print(json.dumps([report.nodeid, result]), file=journal)
