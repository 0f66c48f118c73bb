import contextlib
import sqlite3
import sys

import pytest

from companion import packs
from companion.campaign import file
from companion.campaign.errors import CampaignError
from companion.campaign.live import Campaign
from companion.campaign.lock import Lock
from companion.campaign.reader import Reader
from tests.support.playing import GM, do


def run(path, script):
    with contextlib.closing(sqlite3.connect(path)) as connection:
        connection.executescript(script)


def folder(path):
    return {child.name: child.read_bytes() for child in path.parent.iterdir()}


def foreign(path):
    path.unlink()
    run(path, "PRAGMA journal_mode = WAL; CREATE TABLE recipes (name); INSERT INTO recipes VALUES ('soup')")


def overwrite(path, start, size):
    data = bytearray(path.read_bytes())
    data[start : start + size] = b"\xa5" * size
    path.write_bytes(data)


SPOILERS = {
    "text": ("not_a_campaign", lambda path: path.write_text("my notes\n" * 30, encoding="utf-8")),
    "foreign": ("campaign_foreign", foreign),
    "newer": ("campaign_newer", lambda path: run(path, "PRAGMA user_version = 2")),
    "cut short": ("campaign_damaged", lambda path: path.write_bytes(path.read_bytes()[:20_000])),
    "only a header": ("campaign_damaged", lambda path: path.write_bytes(path.read_bytes()[:50])),
    "header overwritten": ("campaign_damaged", lambda path: overwrite(path, 0, 16)),
    "page overwritten": ("campaign_damaged", lambda path: overwrite(path, 4096 * 4, 4096)),
    "table dropped": ("campaign_damaged", lambda path: run(path, "DROP TABLE audience")),
    "setting lost": ("campaign_damaged", lambda path: run(path, "DELETE FROM settings WHERE name = 'id'")),
    "pack spoiled": ("campaign_damaged", lambda path: run(path, "UPDATE packs SET body = CAST('{}' AS BLOB)")),
    "event lost": (
        "campaign_damaged",
        lambda path: run(path, "DROP TRIGGER events_remain; DELETE FROM events WHERE seq = 1"),
    ),
}


@pytest.mark.parametrize("spoiler", SPOILERS)
async def test_a_file_that_cannot_be_played_is_named_and_left_untouched(campaign, path, spoiler):
    code, spoil = SPOILERS[spoiler]
    await do(campaign, "roll", formula="1")
    await do(campaign, "roll", formula="2")
    await campaign.close()
    spoil(path)
    before = folder(path)
    with pytest.raises(CampaignError) as refused:
        Campaign.open(path)
    assert refused.value.code == code
    assert path.name in str(refused.value)
    assert folder(path) == before


@pytest.mark.parametrize("spoiler", ["newer", "table dropped", "event lost"])
async def test_so_is_one_that_a_crash_left_with_its_write_ahead_log(campaign, path, tmp_path_factory, spoiler):
    code, spoil = SPOILERS[spoiler]
    await do(campaign, "roll", formula="1")
    await do(campaign, "roll", formula="2")
    spoil(path)
    crashed = tmp_path_factory.mktemp("crashed") / path.name
    before = {part: path.with_name(path.name + part).read_bytes() for part in ("", "-wal")}
    for part, data in before.items():
        crashed.with_name(path.name + part).write_bytes(data)
    with pytest.raises(CampaignError) as refused:
        Campaign.open(crashed)
    assert refused.value.code == code
    assert {part: crashed.with_name(path.name + part).read_bytes() for part in before} == before


async def test_a_closed_campaign_is_one_file_even_after_it_is_read(campaign, path):
    await do(campaign, "roll", formula="2d6")
    await campaign.close()
    with Reader(path) as reader:
        assert len(reader.entries(GM)) == 1
    assert list(folder(path)) == [path.name]


async def test_a_campaign_is_open_only_once(campaign, path):
    with pytest.raises(CampaignError, match="already open"):
        Campaign.open(path)
    await campaign.close()
    await Campaign.open(path).close()


async def test_making_a_campaign_overwrites_nothing(path):
    path.write_text("precious", encoding="utf-8")
    with pytest.raises(CampaignError, match="already exists"):
        Campaign.create(path, packs.load("krawedz"), name="X", language="en")
    assert folder(path) == {path.name: b"precious"}


@pytest.mark.parametrize("statement", ["UPDATE events SET author = 'x'", "DELETE FROM events"])
async def test_stored_events_cannot_change(campaign, path, statement):
    await do(campaign, "roll", formula="2d6")
    with pytest.raises(sqlite3.IntegrityError):
        run(path, statement)


async def test_a_copy_made_in_play_is_whole_and_holds_no_secret(campaign, path, tmp_path):
    await do(campaign, "character.create", character="mara", name="Mara")
    _, key = await campaign.players.join(())
    await campaign.change_settings({"secret.webhook": "https://hooks.example/old-token" * 300})
    await campaign.change_settings({"secret.webhook": "https://hooks.example/new-token", "address": {"room": "my-lan"}})
    file.copy(path, tmp_path / "copy")
    data = (tmp_path / "copy").read_bytes()
    assert [word for word in (key, "old-token", "new-token", "my-lan") if word.encode() in data] == []
    assert data[18:20] == b"\1\1", "A file in WAL mode cannot be read from a read-only folder"
    with Reader(tmp_path / "copy") as reader:
        assert reader.view(GM) == campaign.view(GM)


@pytest.mark.skipif(sys.platform == "win32", reason="The first release locks in another way there.")
def test_the_lock_and_the_first_releases_exclude_each_other(tmp_path):
    import fcntl

    with Lock(tmp_path / "a"), (tmp_path / "a.lock").open() as theirs, pytest.raises(BlockingIOError):
        fcntl.flock(theirs, fcntl.LOCK_EX | fcntl.LOCK_NB)
    with (tmp_path / "a.lock").open("w") as theirs:
        fcntl.flock(theirs, fcntl.LOCK_EX | fcntl.LOCK_NB)
        with pytest.raises(CampaignError, match="already open"):
            Lock(tmp_path / "a")
