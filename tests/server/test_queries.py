"""No screen's question holds up the others."""

import asyncio
import contextlib
import sqlite3

import pytest

from companion.campaign.log import STANDING_UNDOS
from companion.server import queries
from companion.server.hub import GM


@pytest.fixture
def thin_slices(monkeypatch):
    monkeypatch.setattr(queries, "SLICE_SECONDS", -1)


def asked_during(server, query, command):
    """The query's result, and whether a command that was sent after it was done before it."""

    async def both(hub):
        asking = asyncio.create_task(queries.Queries(hub).answer(GM, query))
        for _ in range(8):
            await asyncio.sleep(0)
        await hub.playing.submit(GM, {"id": "meanwhile"} | command)
        return not asking.done(), await asking

    return server.call(both)


def test_a_roll_overtakes_a_long_answer(server, thin_slices):
    server.command("character.create", character="mara", name="Mara")
    query = {"query": "moves", "character": "mara"}
    overtook, odds = asked_during(server, query, {"type": "roll", "formula": "1d6"})
    assert overtook
    assert list(odds) == server.state()["characters"]["mara"]["moves"]


def test_a_page_of_the_log_lacks_what_was_struck_while_it_was_read(server, thin_slices):
    lines = [server.command("chat", text=f"Line {number}") for number in range(20)]
    overtook, page = asked_during(server, {"query": "log"}, {"type": "entry.strike", "entry": lines[-1]})
    assert overtook
    assert "Line 18" in str(page)
    assert "Line 19" not in str(page)


def test_redo_reads_only_undos(server):
    with contextlib.closing(sqlite3.connect(server.campaign)) as connection:
        plan = connection.execute(f"EXPLAIN QUERY PLAN {STANDING_UNDOS}", ("gm", 1, 1)).fetchall()
    assert "undos_by_author" in plan[0][-1]
