import contextlib

import pytest

from scripts.launch import ROOT
from tests.platforms import devtools, spy, webdriver
from tests.platforms.page import Page

ENGINES = {"obs": devtools.obs, "webkit": webdriver.WebKit, "firefox": webdriver.Firefox, "chromium": devtools.chromium}
SCREENSHOTS = ROOT / "screenshots"


def pytest_addoption(parser):
    parser.addoption("--today", action="store_true", help="use the installed Chromium, for screenshots to compare")


@pytest.fixture(autouse=True)
def spied_on(monkeypatch):
    spy.plant(monkeypatch)


@pytest.fixture
def open_window(engine, request, tmp_path_factory):
    """``open_window(name, url, size)`` starts a browser of the test's ``engine``. A script error fails the test."""
    engine = "chromium" if request.config.getoption("--today") else engine
    (SCREENSHOTS / engine).mkdir(parents=True, exist_ok=True)
    pages = []

    def open_(name, url, size):
        window = ENGINES[engine](tmp_path_factory.mktemp(engine), size)
        closing.callback(window.close)
        pages.append(Page(window, size, SCREENSHOTS / engine / name))
        window.open(url)
        return pages[-1]

    with contextlib.ExitStack() as closing:
        yield open_
        for page in pages:
            page.save("last")
            assert page.window.run(spy.FAULTS) == []
