"""The real server, where the operating system refuses its writes."""

import ctypes
import os
import subprocess
import sys

import pytest

from companion.campaign.reader import check_whole
from tests.support.server import Served

pytestmark = [
    pytest.mark.slow,
    pytest.mark.skipif(sys.platform != "linux", reason="Uses Linux's limits and capabilities."),
]
PR_CAPBSET_DROP, CAP_DAC_OVERRIDE = 24, 1


def bound_by_permissions():
    """Root writes anywhere, unless the process gives that right up before it starts."""
    if os.geteuid() == 0:
        assert ctypes.CDLL(None).prctl(PR_CAPBSET_DROP, CAP_DAC_OVERRIDE, 0, 0, 0) == 0


def contents(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir()}


def test_a_full_disk_refuses_commands_whole_and_play_goes_on_when_there_is_room(serve):
    import resource

    server = serve("--game", "krawedz")
    console, overlay = server.socket(), server.socket("overlay")
    usual = resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE)
    resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, (server.campaign.stat().st_size, usual[1]))
    saved = 0
    while (answer := console.ask("roll", id=saved, formula=str(saved)))["type"] == "ack":
        saved += 1
        assert saved < 1_000
    assert answer["code"] == "not_saved"
    assert "not_saved" in [message.get("code") for message in console.messages if message["type"] == "signal"]
    assert len(overlay.frames()) == len(server.state()["log"]) == saved

    resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, usual)
    assert console.ask("roll", id=saved, formula=str(saved))["type"] == "ack"
    assert "saving_again" in [message.get("code") for message in console.messages]
    assert [entry["total"] for entry in server.restart().state()["log"]] == list(range(saved + 1))
    check_whole(server.campaign)


@pytest.fixture
def played(server):
    server.command("roll", formula="7")
    server.stop()
    yield server.campaign
    server.campaign.parent.chmod(0o755)


@pytest.mark.parametrize("locked", ["folder", "file"])
def test_a_read_only_campaign_is_explained_left_untouched_and_opens_once_it_is_writable(played, home, locked):
    target, before = played.parent if locked == "folder" else played, contents(played.parent)
    target.chmod(0o555)
    server = Served(home)
    try:
        console = server.start(preexec_fn=bound_by_permissions).socket()
        assert "read-only" in console.expect("signal", signal="notice")["message"]
        assert server.attempt("roll", formula="8")["code"] == "no_campaign"
        assert contents(played.parent) == before
        target.chmod(0o755)
        server.post(f"/api/campaigns/{server.get('/api/campaigns')['campaigns'][0]['id']}/open")
        server.command("roll", formula="8")
        assert [entry["total"] for entry in server.state()["log"]] == [7, 8]
    finally:
        server.close()


def test_a_folder_that_turns_read_only_in_play_loses_nothing(played, home):
    server = Served(home)
    try:
        server.start(preexec_fn=bound_by_permissions)
        played.parent.chmod(0o555)
        server.command("roll", formula="8")
        server.stop()
        assert "Traceback" not in server.output
        played.parent.chmod(0o755)
        assert [entry["total"] for entry in server.start().state()["log"]] == [7, 8]
    finally:
        server.close()


def test_a_campaign_in_a_read_only_folder_can_be_exported_elsewhere(played, tmp_path):
    def export(out):
        command = [sys.executable, "-m", "companion", "campaign", "export", played, "--out", out]
        return subprocess.run(command, preexec_fn=bound_by_permissions, capture_output=True, encoding="utf-8")

    played.parent.chmod(0o555)
    assert export(tmp_path).returncode == 0
    refused = export(played.parent)
    assert (refused.returncode, "cannot be written (Permission denied)" in refused.stderr) == (1, True)
