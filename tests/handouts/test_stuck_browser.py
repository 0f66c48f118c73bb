"""A PDF export gives up on a browser that hangs, and however it ends, it leaves nothing behind."""

import socket
import subprocess
import sys
from contextlib import suppress
from pathlib import Path

import pytest

from companion.handouts import HandoutError, pdf

pytestmark = pytest.mark.slow


class Stuck:
    def __init__(self, folder, listener):
        self.folder, self.listener, self.lifelines = folder, listener, []

    def at(self, stage):
        """A wrapper script, as a real browser's command often is."""
        # cmd.exe reads a script in a code page that may lack a path's letters, so they come from the environment.
        if sys.platform == "win32":
            program, words = self.folder / "browser.bat", '@"%STUCK_PYTHON%" "%STUCK_SCRIPT%"'
        else:
            program, words = self.folder / "browser", '#!/bin/sh\n"$STUCK_PYTHON" "$STUCK_SCRIPT"'
        program.write_text(f"{words} {self.listener.getsockname()[1]} {stage}\n", encoding="utf-8")
        program.chmod(0o755)
        return str(program)

    def wait_until_started(self):
        self.lifelines = [self.listener.accept()[0] for _ in ("browser", "child")]

    def is_gone(self):
        """Waits for that."""
        for lifeline in self.lifelines:
            with lifeline, suppress(ConnectionResetError):  # That is how Windows closes it.
                lifeline.settimeout(60)
                assert lifeline.recv(1) == b""
        return bool(self.lifelines)


@pytest.fixture
def stuck(tmp_path, monkeypatch):
    monkeypatch.setenv("STUCK_PYTHON", sys.executable)
    monkeypatch.setenv("STUCK_SCRIPT", str(Path(__file__).with_name("stuck_browser.py")))
    with socket.create_server(("127.0.0.1", 0)) as listener:
        listener.settimeout(60)
        yield Stuck(tmp_path, listener)


@pytest.fixture
def impatient(monkeypatch):
    def from_now_on():
        monkeypatch.setattr(pdf, "PATIENCE", 0.2)
        monkeypatch.setattr(pdf, "LETTERS_A_SECOND", 1e12)

    return from_now_on


def test_a_browser_that_never_starts_is_given_up(stuck, impatient, monkeypatch):
    address = pdf._address

    def once_it_runs(*arguments):
        stuck.wait_until_started()
        impatient()
        return address(*arguments)

    monkeypatch.setattr(pdf, "_address", once_it_runs)
    with pytest.raises(HandoutError, match="gave no answer"), pdf.open_printer(stuck.at("start")):
        pass
    assert stuck.is_gone()


@pytest.mark.parametrize(("stage", "letters"), [("Page.printToPDF", 10), ("reading", 30_000_000)])
def test_a_browser_that_hangs_on_a_page_is_given_up(stuck, impatient, stage, letters):
    with pytest.raises(HandoutError, match="gave no answer"), pdf.open_printer(stuck.at(stage)) as printer:
        stuck.wait_until_started()
        impatient()
        printer.print("x" * letters)
    assert stuck.is_gone()


def test_a_browser_that_will_not_close_costs_no_page(stuck):
    with pdf.open_printer(stuck.at("Browser.close")) as printer:
        stuck.wait_until_started()
        assert printer.print("<p>") == b"%PDF"
    assert stuck.is_gone()


def test_a_large_page_is_given_time_by_its_size(stuck, monkeypatch):
    with pdf.open_printer(stuck.at("never")) as printer:
        monkeypatch.setattr(pdf, "PATIENCE", 0)
        assert printer.print("<p>" * 50_000) == b"%PDF"


def test_a_killed_export_takes_its_browser_along(stuck, tmp_path):
    arguments = ["export", "firewall", "--pdf", "--browser", stuck.at("Page.printToPDF"), "--out", tmp_path / "out"]
    with subprocess.Popen([sys.executable, "-m", "companion", *arguments]) as export:
        stuck.wait_until_started()
        export.kill()
    assert stuck.is_gone()
