"""The tests that are left out under Wine, and why. A pytest plugin that only ``tests.platforms.wine`` loads."""

from collections import Counter

import pytest

# For each reason: fixtures, and beginnings of tests' ids without "tests/".
LEFT_OUT = {
    "needs a browser": ["browser", "printer"],
    "needs nginx, Redis or make": [
        "redis_server",
        "server/test_proxy.py",
        "test_setup.py::test_make_",
    ],
}


def pytest_itemcollected(item):
    for reason, names in LEFT_OUT.items():
        if any(
            name in item.fixturenames or ("." in name and item.nodeid.startswith(f"tests/{name}")) for name in names
        ):
            item.add_marker(pytest.mark.skip(reason=reason))


def pytest_terminal_summary(terminalreporter):
    reasons = Counter(report.longrepr[2] for report in terminalreporter.stats.get("skipped", ()))
    for reason, count in reasons.most_common():
        terminalreporter.line(f"{count:5} left out: {reason.removeprefix('Skipped: ')}")
