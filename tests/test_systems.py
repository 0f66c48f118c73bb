"""What Windows and macOS do differently, as far as Linux can show it."""

import asyncio
import http.client
import signal
import socket
import ssl
import subprocess
import sys
import threading
import unicodedata
from pathlib import Path

import pytest
from typer.testing import CliRunner

from companion import disk, packs, paths
from companion.campaign.library import Library
from companion.campaign.live import Campaign
from companion.campaign.machine import Machine
from companion.cli.app import build_app
from companion.cli.greeting import pick_language
from companion.client.link import trusted
from companion.interop.foundry import export_documents
from companion.packs.starter import write_starter
from companion.server import network
from companion.server.routes.pages import FILE
from companion.serving import loop, system, wire
from companion.serving.errors import ServerError


async def test_a_caller_who_hangs_up_at_once_does_not_end_the_listening():
    faults = [OSError(64, "The specified network name is no longer available")] * 2

    async def accept(listener):
        if faults:
            raise faults.pop()
        return listener.accept()

    with socket.create_server(("127.0.0.1", 0)) as listener, socket.create_connection(listener.getsockname()) as phone:
        connection, address = await loop.keep_accepting(accept, listener)
        connection.close()
        assert address == phone.getsockname()
    with pytest.raises(OSError, match=r"descriptor|10038"):
        await loop.keep_accepting(accept, listener)


def test_a_cut_connection_prints_no_traceback_but_a_fault_does(caplog):
    def _call_connection_lost():
        raise ConnectionResetError("cut")

    async def accept_coro():
        raise OSError("gone")

    def ours():
        raise ConnectionResetError("ours")

    async def main():
        running = asyncio.get_running_loop()
        running.call_soon(_call_connection_lost)
        running.call_soon(ours)
        await asyncio.wait([asyncio.create_task(accept_coro())])

    loop.run(main())
    assert [str(record.exc_info[1]) for record in caplog.records] == ["ours"]


def test_closing_the_terminal_leaves_the_campaign_as_one_file_with_a_backup(serve, home):
    # Under nohup the server would inherit an ignored signal, and rightly keep ignoring it.
    inherited = signal.signal(signal.SIGHUP, signal.SIG_DFL)
    try:
        served = serve("--game", "krawedz")
    finally:
        signal.signal(signal.SIGHUP, inherited)
    served.command("character.create", name="Żmija")
    campaign = Path(served.campaign)
    served.process.send_signal(signal.SIGHUP)
    assert served.process.wait(60) == 0
    assert list(campaign.parent.iterdir()) == [campaign]
    assert Library(Machine(home)).backups(campaign).newest_good()


def test_windows_is_kept_waiting_until_the_server_has_stopped():
    finished = threading.Event()
    handle = system.console_handler(threading.Timer(0.05, finished.set).start, finished)
    assert (handle(0), handle(1), finished.is_set()) == (False, False, False)
    assert (handle(system.WINDOW_CLOSED), finished.is_set()) == (True, True)


def test_a_helper_is_the_very_process_that_was_started_and_has_our_packages():
    python, environment = paths.python()
    command = [python, "-c", "import os, pydantic; print(os.getpid())"]
    with subprocess.Popen(command, env=environment, stdout=subprocess.PIPE) as helper:
        assert int(helper.stdout.read()) == helper.pid


@pytest.mark.parametrize(("opening", "closing"), [(b"[", b"]"), (b'{"a":', b"}")])
def test_no_json_is_let_in_that_is_too_deep_for_windows_to_send_on(server, opening, closing):
    def nested(depth):
        return opening * depth + b"1" + closing * depth

    assert wire.encode(wire.decode(nested(wire.DEEPEST))) == nested(wire.DEEPEST)
    with pytest.raises(ServerError, match="recursion limit"):
        wire.decode(nested(wire.DEEPEST + 1))
    for depth in (wire.DEEPEST - 1, 99):
        answer = server.request("PUT", "/api/overlay", content=b'{"theme": %s}' % nested(depth))
        assert answer.json()["code"] == "bad_json"


def test_a_port_counts_as_taken_where_the_system_would_let_two_programs_overlap(home, monkeypatch):
    """Linux lets two addresses of loopback share a port, as the others let loopback and every address."""
    monkeypatch.setattr(network, "OVERLAPS", True)
    with socket.create_server(("127.0.0.2", 0)) as other:
        ours = network.Network(Machine(home), port=other.getsockname()[1])
        with pytest.raises(ServerError) as refused:
            ours.reserve()
    assert refused.value.code == "port_taken"
    ours.reserve()
    ours.close()


async def test_a_campaign_is_made_though_a_virus_scanner_holds_the_new_file(tmp_path, monkeypatch):
    held, replace = [PermissionError(13, "in use by another process")] * 2, Path.replace

    def scanned(source, target):
        if held:
            raise held.pop()
        return replace(source, target)

    monkeypatch.setattr(disk, "PAUSES", (0, 0))
    monkeypatch.setattr(Path, "replace", scanned)
    campaign = Campaign.create(tmp_path / "a.companion", packs.load("firewall"), name="A", language="en")
    await campaign.close()
    assert (held, campaign.name) == ([], "A")


async def test_a_campaign_opens_from_a_folder_whose_name_means_something_in_a_uri(tmp_path):
    query = "" if sys.platform == "win32" else " ?mode=memory"  # No name has a question mark there.
    path = tmp_path / f"Łódź #1 100%41{query}" / "a.companion"
    await Campaign.create(path, packs.load("firewall"), name="A", language="en").close()
    campaign = Campaign.open(path)
    await campaign.close()
    assert (campaign.name, list(tmp_path.iterdir())) == ("A", [path.parent])


def test_the_files_that_macos_leaves_beside_campaigns_are_not_listed(home):
    library = Library(Machine(home))
    library.folder.mkdir(parents=True)
    for name in ("._a.companion", "a.companion"):
        (library.folder / name).touch()
    assert [path.name for path in library.paths()] == ["a.companion"]


@pytest.mark.parametrize("form", ["NFC", "NFD"])
def test_a_pack_in_a_folder_that_finder_named_is_found(home, form):
    write_starter(home / "packs" / unicodedata.normalize("NFD", "höhle"))
    game = packs.load(unicodedata.normalize(form, "höhle"))
    assert (game.source, game.pack.id, game.pack.name) == ("höhle", "höhle", "Höhle")


def test_a_game_that_is_called_like_a_device_is_exported_to_another_folder(tmp_path):
    write_starter(tmp_path / "mine")
    pack = tmp_path / "mine" / "pack.yaml"
    pack.write_text(pack.read_text(encoding="utf-8").replace('"mine"', '"con"'), encoding="utf-8")
    out = tmp_path / "out"
    for command in (["export", "--kind", "moves"], ["foundry", "export"]):
        done = CliRunner().invoke(build_app(), [*command, str(pack.parent), "--out", str(out)])
        assert done.exit_code == 0, done.output
    assert {path.relative_to(out).as_posix() for path in out.rglob("*con")} == {"game-con", "foundry/game-con"}


def test_moves_that_differ_only_in_case_get_files_that_differ_in_more():
    pack = packs.load("krawedz").pack
    move = next(iter(pack.moves.values()))
    files = export_documents(pack.model_copy(update={"moves": {"run": move, "Run": move}}))
    assert [name for name in files if name.startswith("move-")] == ["move-run.json", "move-Run.2.json"]


@pytest.mark.parametrize("path", [r"\\host\share\a.js", r"C:\a.js", "C:a.js", r"ui\..\..\paths.py", "ui/app.js::$DATA"])
def test_no_drive_or_other_computer_is_looked_up_for_a_static_file(server, path):
    assert not FILE.fullmatch(path)
    connection = http.client.HTTPConnection(server.url.removeprefix("http://"))
    connection.request("GET", f"/static/{path}")
    assert connection.getresponse().status == 404
    connection.close()


def test_every_static_file_is_served_with_either_slash():
    web = paths.PACKAGE / "web"
    names = [path.relative_to(web).as_posix() for path in web.rglob("*.*")]
    assert names
    assert [name for name in names if not (FILE.fullmatch(name) and FILE.fullmatch(name.replace("/", "\\")))] == []


def test_campaigns_outlast_the_python_of_the_microsoft_store(tmp_path, monkeypatch):
    outside = tmp_path / "Companion data"
    with monkeypatch.context() as windows:
        windows.delenv("COMPANION_HOME")
        windows.setattr(Path, "home", lambda: tmp_path)
        windows.setattr(sys, "platform", "win32")
        windows.setattr(sys, "base_prefix", r"C:\Program Files\WindowsApps\PythonSoftwareFoundation.Python.3.13")
        first = paths.data_dir()
        outside.mkdir()
        windows.setattr(sys, "base_prefix", r"C:\Python314")
        assert first == paths.data_dir() == outside


def test_a_python_without_authorities_of_its_own_can_check_a_tunnel(monkeypatch):
    for name in ("SSL_CERT_FILE", "SSL_CERT_DIR"):
        monkeypatch.delenv(name, raising=False)
    monkeypatch.setattr(ssl.SSLContext, "set_default_verify_paths", lambda _: None)
    context = trusted()
    assert context.get_ca_certs()
    assert (context.check_hostname, context.verify_mode) == (True, ssl.CERT_REQUIRED)


@pytest.mark.parametrize("name", ["Polish_Poland", "pl-PL", "pl_PL.UTF-8"])
def test_each_systems_name_for_a_language_is_known(monkeypatch, name):
    monkeypatch.setenv("LC_ALL", name)
    assert pick_language(None) == "pl"
