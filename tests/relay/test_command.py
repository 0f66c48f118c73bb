import contextlib
import subprocess
import sys

import pytest

from tests.support.relay import Spawned
from tests.support.server import companion, until

pytestmark = pytest.mark.slow


def test_the_command_relays_prints_no_key_and_stops_quietly(server, tmp_path):
    with contextlib.closing(Spawned(tmp_path, server.link("watch"))) as relay:
        viewer = relay.live().socket()
        server.command("roll", formula="1d6", label="Jump")
        assert viewer.expect("frame")["entry"]["label"] == "Jump"
        until(lambda: f"Following the table at {server.url}." in relay.output)
        relay.process.terminate()
        relay.process.wait(60)
        assert server.key("watch") not in relay.output
        assert "Traceback" not in relay.output


@pytest.mark.parametrize(
    ("options", "code"),
    [
        ({}, "relay_no_source"),
        ({"link": "http://127.0.0.1/watch"}, "client_no_key"),
        ({"link": "my link"}, "client_bad_link"),
        ({"redis": "127.0.0.1:6379"}, "relay_bad_redis"),
        ({"redis": "redis://127.0.0.1:port"}, "relay_bad_redis"),
    ],
)
def test_a_bad_source_is_named(start_relay, options, code):
    with pytest.raises(Exception) as raised:
        start_relay(**options)
    assert raised.value.code == code


def test_a_taken_port_is_named_in_the_users_language(server, home):
    done = companion(home, "relay", server.link("watch"), "--port", server.port, "--lang", "pl")
    assert (done.returncode, done.stdout) == (1, "")
    assert done.stderr.startswith(f"Port {server.port} jest zajęty")


def test_without_the_extra_redis_says_what_to_install(tmp_path):
    script = "import sys; sys.modules['redis'] = None; from companion.cli.app import main; main()"
    command = [sys.executable, "-c", script, "relay", "--lang", "en", "--redis", f"unix://{tmp_path}/none"]
    done = subprocess.run(command, capture_output=True, text=True, timeout=120)
    assert done.returncode == 1
    assert 'pip install ".[redis]"' in done.stderr
    assert "Traceback" not in done.stderr


def test_a_relay_loads_neither_campaigns_nor_the_server_nor_redis():
    script = "import sys, companion.relay.run; print(*sys.modules)"
    loaded = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, check=True).stdout.split()
    assert "companion.relay.viewer" in loaded
    assert {"companion.campaign", "companion.server", "companion.table", "sqlite3", "redis"}.isdisjoint(loaded)
