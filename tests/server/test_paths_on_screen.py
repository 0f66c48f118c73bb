"""A console may be on the stream, so nothing that it shows names a folder. The terminal does."""

import shutil
from pathlib import Path

import pytest

from companion.campaign.errors import CampaignError
from companion.locales import LANGUAGES
from companion.packs.starter import write_starter
from companion.serving.errors import worded

pytestmark = pytest.mark.slow


def names_no_folder(message, name):
    return name in message and "/" not in message and "\\" not in message


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_damaged_campaigns_notice_row_and_refusal(server, serve_inside, language):
    server.command("roll", formula="1")
    server.stop()
    path = server.campaign
    path.write_bytes(path.read_bytes()[:9_000])
    server = serve_inside()
    [listed] = server.get(f"/api/campaigns?lang={language}")["campaigns"]
    route = f"/api/campaigns/{listed['id']}"
    for message in (
        server.socket(language=language).expect("signal", code="damaged")["message"],
        listed["broken"],
        server.request("POST", f"{route}/open?lang={language}").json()["message"],
        server.request("GET", f"{route}/file?lang={language}").json()["message"],
    ):
        assert names_no_folder(message, path.name), message
    assert str(path) in server.call(lambda hub: hub.screens.standing(language))[0]


def test_a_broken_or_missing_pack(serve_inside, home, tmp_path):
    for folder in (tmp_path / "doors", home / "packs" / "mine"):
        write_starter(folder)
    server = serve_inside(game=str(tmp_path / "doors"))
    for folder in (tmp_path / "doors", home / "packs" / "mine"):
        (folder / "pack.yaml").write_text("id: [", encoding="utf-8")
    console = server.socket()
    for message in (
        console.expect("signal", code="pack_broken")["message"],
        server.get("/api/games")["games"][-1]["broken"],
        server.request("POST", "/api/campaigns", json={"game": "mine", "name": "X"}).json()["message"],
    ):
        assert names_no_folder(message, "pack.yaml:"), message
    shutil.rmtree(tmp_path / "doors")
    assert names_no_folder(console.expect("signal", code="pack_missing")["message"], "doors")


@pytest.mark.parametrize(
    ("path", "name"),
    [(r"C:\Users\Anna Nowak\a.companion", "a.companion"), (r"\\nas\anna\a b", "a b"), (Path.home(), "~")],
)
def test_a_path_of_any_system_and_in_any_depth(path, name):
    inner = CampaignError("campaign_missing", file=path)
    assert f"campaign at {name}." in worded(CampaignError("not_saved", reason=inner), "en")["message"]
