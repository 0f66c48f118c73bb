"""Slow work is done in a process of its own, which can be cancelled, and may die."""

import asyncio
import base64
import contextlib
import io
import json
import os
import pickle
import socket
import time
from concurrent.futures import ThreadPoolExecutor

import psutil
import pytest

from companion import packs
from companion.campaign import jsonl
from companion.campaign.backups import Backups
from companion.dice import DiceError, roll
from companion.server.worker import process, sizes
from companion.server.worker.process import Worker
from companion.serving.errors import ServerError
from tests.support.jobs import LONG_DOCUMENT, frozen_worker, workers_of
from tests.support.pictures import picture
from tests.support.server import until

pytestmark = pytest.mark.slow

LARGE_ODDS = """\
id: heavy
name: Heavy
extends: krawedz
moves:
  act_under_pressure: {dice: 60d20}
"""


def import_body(text, **fields):
    return {"files": [{"name": "tricks.md", "data": base64.b64encode(text.encode()).decode()}], **fields}


@contextlib.contextmanager
def asking(server, path, body):
    """A POST whose caller hangs up at the end, without having read the answer."""
    head = f"POST {path} HTTP/1.1\r\nHost: localhost\r\nAuthorization: Bearer {server.key('gm')}\r\n"
    with socket.create_connection(("127.0.0.1", server.port)) as caller:
        caller.sendall(f"{head}Content-Length: {len(body)}\r\n\r\n".encode() + body)
        yield


def long_import(server, **fields):
    return asking(server, "/api/import?job=mine", json.dumps(import_body(LONG_DOCUMENT, **fields)).encode())


def has_ended(worker):
    try:
        return worker.status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True


@pytest.fixture
async def worker():
    async with contextlib.AsyncExitStack() as stack:
        stack.push_async_callback((worker := Worker()).close)
        yield worker


async def test_a_worker_hands_back_results_and_errors_and_outlives_its_death(worker):
    first = await worker.run(os.getpid)
    assert os.getpid() != first == await worker.run(os.getpid)
    with pytest.raises(DiceError, match="2d"):
        await worker.run(roll, "2d")
    with pytest.raises(RuntimeError, match="ZeroDivisionError"):
        await worker.run(divmod, 1, 0)
    with pytest.raises(ServerError, match="helper process stopped"):
        await worker.run(os._exit, 1)
    assert await worker.run(os.getpid) != first


async def test_a_death_between_jobs_goes_unnoticed(worker):
    idle = psutil.Process(await worker.run(os.getpid))
    idle.kill()
    until(lambda: has_ended(idle) and (psutil.WINDOWS or idle.num_threads() == 1))
    assert await worker.run(os.getpid) != idle.pid


async def test_the_process_ends_when_it_is_idle(worker, monkeypatch):
    monkeypatch.setattr(process, "IDLE_SECONDS", 0)
    pid = await worker.run(os.getpid)
    await asyncio.to_thread(until, lambda: not psutil.pid_exists(pid))


@pytest.mark.parametrize("turns", [1, 50])
async def test_cancelling_stops_a_job_at_any_point_and_spares_the_next(worker, turns):
    job, following = asyncio.create_task(worker.run(time.sleep, 600)), asyncio.create_task(worker.run(abs, -1))
    for _ in range(turns):
        await asyncio.sleep(0 if turns == 1 else 0.01)
    job.cancel()
    assert (await following, job.cancelled()) == (1, True)


def test_play_needs_no_worker_and_the_first_slow_job_starts_one(serve):
    server = serve("--game", "krawedz")
    server.command("character.create", character="mara", name="Mara")
    server.post("/api/queries", {"query": "moves", "character": "mara"})
    server.get("/api/pack?lang=ru")
    assert workers_of(server) == []
    assert server.request("GET", "/api/handouts/moves").status_code == 200
    assert len(workers_of(server)) == 1


@pytest.mark.parametrize("end", ["kill", "stop"])
def test_a_busy_worker_ends_with_the_server(serve, home, end):
    server = serve("--game", "krawedz")
    console = server.socket()
    with long_import(server, install=True):
        console.expect("signal", step="documents")
        [worker] = workers_of(server)
        getattr(server, end)()
        until(lambda: has_ended(worker))
    assert (list(home.glob("packs/*")), "Traceback" in server.output) == ([], False)


def test_a_death_is_a_clear_error_and_the_next_job_works(serve):
    server = serve("--game", "krawedz")
    console = server.socket()
    with ThreadPoolExecutor() as caller:
        answer = caller.submit(server.request, "POST", "/api/import?job=mine", json=import_body(LONG_DOCUMENT))
        console.expect("signal", step="documents")
        workers_of(server)[0].kill()
    assert (answer.result().status_code, answer.result().json()["code"]) == (500, "worker_died")
    assert server.post("/api/import", import_body(LONG_DOCUMENT[:150]))["counts"]["moves"] == 1


def test_a_long_job_holds_up_nobody_and_only_consoles_hear_of_it(serve):
    server = serve("--game", "krawedz")
    player = server.join()
    console, others = server.socket(), [server.socket(seat) for seat in (player, "overlay", "watch", "buttons")]
    with frozen_worker(server), long_import(server):
        told = console.expect("signal", signal="progress")
        assert others[0].ask("roll", formula="2d6")["type"] == "ack"
        assert others[0].ask("query", query="statistics")["result"]["rolls"] == 1
        assert server.request("POST", "/api/pictures", player, content=picture()).status_code == 200
    assert told == {"type": "signal", "signal": "progress", "job": "mine", "step": "starting", "share": None}
    assert [message for other in others for message in other.drain() if "job" in message] == []


def test_hanging_up_stops_an_import_and_installs_nothing(serve, home):
    server = serve("--game", "krawedz")
    console = server.socket()
    with long_import(server, install=True):
        console.expect("signal", step="install")
        [worker] = workers_of(server)
        until(lambda: list(home.glob("packs/.*.partial")))
        worker.suspend()
    until(lambda: has_ended(worker) and not list(home.glob("packs/*")))
    assert server.post("/api/import", import_body(LONG_DOCUMENT[:150], install=True))["game"] == "tricks"
    installed = ["import-report.txt", "import.json", "pack.yaml", "tricks"]
    assert sorted(path.name for path in home.glob("packs/**/*")) == installed


def test_hanging_up_stops_a_restore_and_leaves_no_file(serve, home, tmp_path, monkeypatch):
    (scratch := tmp_path / "scratch").mkdir()
    monkeypatch.setenv("TMPDIR", str(scratch))
    server = serve("--game", "krawedz")
    jsonl.export(server.campaign, tmp_path / "export")
    first, rest = (tmp_path / "export").read_bytes().split(b"\n", 1)
    with asking(server, "/api/campaigns/restore", first + b"\n" * 20_000_000 + rest):
        until(lambda: list(scratch.glob("*/*/new")))
        [worker] = workers_of(server)
    until(lambda: has_ended(worker) and not list(scratch.iterdir()))
    assert len(server.get("/api/campaigns")["campaigns"]) == 1


@pytest.fixture
def heavy(tmp_path):
    (tmp_path / "heavy").mkdir()
    (tmp_path / "heavy" / "pack.yaml").write_text(LARGE_ODDS, encoding="utf-8")
    return tmp_path / "heavy"


def test_no_built_in_game_counts_as_large():
    games = [packs.load(name) for name in packs.builtin_ids()]
    assert [game.source for game in games if sizes.is_large(game) or sizes.has_large_odds(game.pack)] == []


def test_large_odds_come_from_a_worker_as_they_would_from_the_server(serve_inside, heavy, monkeypatch):
    def answers():
        server = serve_inside(game=str(heavy))
        server.attempt("character.create", character="mara", name="Mara")
        asked = [{"query": "moves"}, {"query": "odds", "move": "act_under_pressure"}, {"query": "odds", "move": "x"}]
        asked += [{"query": "odds", "move": move, "stat": "x"} for move in server.get("/api/pack")["pack"]["moves"]]
        found = [server.request("POST", "/api/queries?lang=pl", json=it | {"character": "mara"}).text for it in asked]
        used = server.hub.workers.odds._started is not None
        server.stop()
        return found, used

    apart, used = answers()
    monkeypatch.setattr(sizes, "SMALL_ODDS_STEPS", 10**9)
    assert (answers(), used) == ((apart, False), True)


@pytest.mark.parametrize("unordered", [False, True])
def test_a_page_may_let_its_roll_overtake_its_own_slow_query(server, unordered):
    page = server.socket(unordered=unordered)
    page.send({"id": "slow", "type": "query", "query": "statistics"})
    page.send({"type": "ping"})
    page.expect("result" if unordered else "pong")
    order = [message["type"] for message in page.messages if message["type"] in ("pong", "result")]
    assert order == (["pong", "result"] if unordered else ["result", "pong"])


def test_a_large_game_is_described_edited_and_backed_up_by_workers(serve_inside, heavy, monkeypatch):
    small = (server := serve_inside(game=str(heavy))).get("/api/pack?lang=pl")
    monkeypatch.setattr(sizes, "SMALL_TEXTS", 0)
    assert server.restart().get("/api/pack?lang=pl") == small
    console = server.socket()
    (heavy / "pack.yaml").write_text(f"{LARGE_ODDS}  sneak_in: null\n", encoding="utf-8")
    console.expect("signal", code="pack_changed")
    assert server.get("/api/pack?lang=pl")["glossary"] == small["glossary"]
    server.command("session.start")
    server.command("session.end")
    until(lambda: server.hub.workers.campaigns._started)
    assert until(Backups(server.home, server.campaign).all)[0].events == 2


async def test_what_a_library_prints_does_not_reach_the_pipe():
    worker = Worker()
    assert await asyncio.wait_for(worker.run(os.write, 1, b"Bad font"), 60) == 8
    await worker.close()


@pytest.mark.parametrize("moment", ["written", "translated"])
def test_a_game_is_sent_whole_though_the_table_fills_its_caches_meanwhile(moment):
    game = packs.Game.from_json(packs.load("krawedz").to_json())
    game.translated("en"), game.translated("de")
    pack = game.written if moment == "written" else game.pack

    class Interrupted(pickle.Pickler):
        def persistent_id(self, value):
            if value is pack.moves:
                assert game.revision and game.translated("pl") and pack.basic_moves is not None

    Interrupted(sent := io.BytesIO()).dump(game)
    assert pickle.loads(sent.getvalue()).to_json() == game.to_json()
