"""``companion campaign``."""

from pathlib import Path

import pytest
from typer.testing import CliRunner

from companion.campaign.errors import CampaignError
from companion.campaign.library import peek
from companion.campaign.reader import Reader
from companion.cli.app import build_app
from tests.support.playing import GM, do
from tests.support.server import companion


def run(*arguments):
    done = CliRunner().invoke(build_app(), ["campaign", *map(str, arguments)], catch_exceptions=False)
    assert done.exit_code == 0, done.output
    return Path(done.stdout.splitlines()[0])


def totals(path):
    with Reader(path) as reader:
        return [entry["total"] for entry in reader.entries(GM)]


@pytest.mark.slow
def test_all_of_it_works_while_the_campaign_is_served(server, home, tmp_path):
    def cli(*arguments):
        done = companion(home, "campaign", *arguments)
        assert done.returncode == 0, done.stderr
        return done.stdout.strip()

    server.command("roll", formula="7")
    backup, export = cli("backup"), cli("export", "--out", tmp_path / "Mój folder")
    server.command("roll", formula="8")
    restored = cli("restore", export)
    assert totals(Path(backup)) == totals(Path(restored)) == [7]
    listed = cli("list", "--backups")
    assert [text for text in ("Krawędź (Krawędź)", str(server.campaign), backup, restored) if text not in listed] == []
    refused = companion(home, "campaign", "restore", backup, "--out", server.campaign, "--overwrite")
    assert (refused.returncode, "already open" in refused.stderr) == (1, True)
    assert totals(server.campaign) == [7, 8]


@pytest.mark.parametrize("verb", ["backup", "export", "restore"])
async def test_nothing_is_overwritten_unasked(campaign, path, tmp_path, verb):
    other = tmp_path / "other.txt"
    other.write_text("precious", encoding="utf-8")
    with pytest.raises(CampaignError, match="--overwrite"):
        run(verb, path, "--out", other)
    assert other.read_text(encoding="utf-8") == "precious"
    assert run(verb, path, "--out", other, "--overwrite").stat().st_size > 10_000


@pytest.mark.parametrize("verb", ["backup", "export"])
async def test_a_campaign_is_never_written_over_itself(campaign, path, verb):
    await campaign.close()
    with pytest.raises(CampaignError, match="the campaign itself"):
        run(verb, path, "--out", path, "--overwrite")


async def test_a_campaign_that_is_replaced_is_kept_and_its_join_link_goes_on(campaign, path, tmp_path):
    await do(campaign, "roll", formula="1")
    backup = run("backup", path, "--out", tmp_path / "safe")
    await do(campaign, "roll", formula="2")
    await campaign.close()
    for _ in range(2):
        run("restore", backup, "--out", path, "--overwrite")
    assert [totals(kept) for kept in sorted(tmp_path.glob("*.replaced-*"))] == [[1, 2], [1]]
    assert (totals(path), peek(path)["id"]) == ([1], campaign.settings["id"])
    assert peek(run("restore", backup))["id"] != campaign.settings["id"]


async def test_a_bad_backup_replaces_nothing(campaign, path, tmp_path):
    backup = run("backup", path, "--out", tmp_path / "copy.companion")
    backup.write_bytes(backup.read_bytes()[:-5_000])
    await campaign.close()
    before = path.read_bytes()
    with pytest.raises(CampaignError, match=r"copy\.companion is damaged"):
        run("restore", backup, "--out", path, "--overwrite")
    assert (path.read_bytes(), len(list(tmp_path.iterdir()))) == (before, 2)


@pytest.mark.parametrize("verb", ["backup", "export", "restore"])
def test_a_missing_file_is_named(tmp_path, monkeypatch, verb):
    monkeypatch.chdir(tmp_path)
    with pytest.raises(CampaignError, match=r"no campaign at .*nothing\.companion"):
        run(verb, "nothing.companion")
    assert list(tmp_path.iterdir()) == []


async def test_a_restored_campaign_keeps_its_name_unless_another_has_it(campaign, path):
    await campaign.change_settings({"name": "Ż" * 80, "language": "pl"})
    names = [peek(run("restore", path))["name"] for _ in range(2)]
    assert names == ["Ż" * 80, "Ż" * 66 + " (przywrócona)"]
