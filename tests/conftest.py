import shutil
import sys

import pytest

PHONE = {"viewport": {"width": 360, "height": 740}, "has_touch": True, "is_mobile": True}
SLOW_FIXTURES = {"browser", "printer", "serve"}

collect_ignore = ["test_start_mac.py" if sys.platform == "win32" else "test_start_windows.py"]


def pytest_itemcollected(item):
    """A test is slow if it is marked so, fuzzes, or starts a browser or a server's process."""
    if SLOW_FIXTURES.intersection(item.fixturenames) or item.path.name == "test_fuzz.py":
        item.add_marker(pytest.mark.slow)


@pytest.fixture(autouse=True)
def home(tmp_path_factory, monkeypatch):
    """No test touches the user's own campaigns and settings."""
    folder = tmp_path_factory.mktemp("user") / "home"
    monkeypatch.setenv("COMPANION_HOME", str(folder))
    return folder


@pytest.fixture
def serve(home):
    """``serve("--game", "krawedz")`` starts the real command, in a process that can be killed and restarted."""
    from tests.support.server import Served

    started = []

    def start(*arguments):
        started.append(Served(home, *arguments))
        return started[-1].start()

    yield start
    for served in started:
        served.close()


@pytest.fixture
def serve_inside(home, caplog):
    """``serve_inside(game="krawedz")`` starts the same server on a thread. A fault that it logs fails the test."""
    from tests.support.inside import Inside

    started = []

    def start(**options):
        started.append(Inside(home, **options))
        return started[-1].start()

    yield start
    for served in started:
        served.close()
    assert [record.getMessage() for record in caplog.get_records("call") if record.exc_info] == []


@pytest.fixture
def server(serve_inside):
    """A new Krawędź campaign."""
    return serve_inside(game="krawedz")


@pytest.fixture(scope="module")
def browser():
    """Playwright's blocking API holds the thread's event loop, so a module that uses it has no async tests."""
    from playwright.sync_api import sync_playwright

    from tests.support.server import PHONE_HOST

    with sync_playwright() as playwright:
        chromium = playwright.chromium.launch(
            executable_path=shutil.which("chromium"),
            args=[f"--host-resolver-rules=MAP {PHONE_HOST} 127.0.0.1, MAP *.example 127.0.0.1", "--no-proxy-server"],
        )
        yield chromium
        chromium.close()


@pytest.fixture
def open_page(browser):
    """``open_page(url, phone=False, **context_options)``, each with its own storage. A script error fails the test."""
    contexts, errors = [], []

    def open_(url=None, *, phone=False, **options):
        contexts.append(browser.new_context(**(PHONE if phone else {}) | options))
        page = contexts[-1].new_page()
        page.on("pageerror", lambda error: errors.append(str(error)))
        if url:
            page.goto(url)
        return page

    yield open_
    for context in contexts:
        context.close()
    assert errors == []
