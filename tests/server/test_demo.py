import pytest

from companion import packs
from companion.campaign.live import Campaign, new_id
from companion.locales import LANGUAGES
from companion.server import demo
from companion.table import PUBLIC
from tests.support.server import companion, until

MOVING_ON = ("log", "story", "open_roll")
"""What no scene puts back, wherever in the view it is."""


def lasting(seen):
    if not isinstance(seen, dict):
        return seen
    return {key: lasting(inner) for key, inner in seen.items() if key not in MOVING_ON}


async def run(campaign, beats):
    """A refused command raises."""
    for command, _ in beats:
        await campaign.submit(demo.GM, command | {"id": new_id()})
    return lasting(campaign.view(demo.GM))


@pytest.mark.parametrize("language", ["en", "ru"])
@pytest.mark.parametrize("game", packs.builtin_ids())
async def test_every_beat_of_a_demo_is_accepted_and_it_ends_as_it_began(tmp_path, game, language):
    campaign = Campaign.create(tmp_path / "demo", packs.load(game), name="Demo", language=language)
    start = await run(campaign, demo.opening(language, game))
    for _ in range(4):
        assert await run(campaign, demo.scene(campaign)) == start
    assert "move" in {entry["kind"] for entry in campaign.entries(PUBLIC)}
    await campaign.close()


@pytest.mark.parametrize("game", packs.builtin_ids())
def test_a_scene_takes_its_time_and_is_worded_in_each_of_its_games_languages(game):
    scripts = [demo.script(game, language) for language in LANGUAGES if language in packs.load(game).languages]
    assert len({str(script) for script in scripts}) == len(scripts)
    assert sum(step.get("pause", 0) for step in scripts[0]["scene"]) > 20


async def test_the_default_demo_shows_every_die_and_the_usual_cards(tmp_path):
    campaign = Campaign.create(tmp_path / "demo", packs.load(demo.GAME), name="Demo", language="de")
    await run(campaign, demo.opening("de"))
    seen = await run(campaign, demo.scene(campaign))
    assert seen["clocks"]["vault"]["name"] == "Den Tresor knacken"
    entries = campaign.entries(PUBLIC)
    assert {"move", "answer", "harm", "heal", "clock", "story", "roll"} <= {entry["kind"] for entry in entries}
    assert {4, 6, 8, 12, 20} == {die["sides"] for entry in entries for die in entry.get("dice", ())}
    await campaign.close()


def test_the_flag_and_the_route_pick_the_game(serve):
    server = serve("--demo", "--game", "firewall")
    until(lambda: "kestrel" in server.state()["characters"])
    server.post("/api/demo", {"game": "cyberpunk-red"})
    until(lambda: "rook" in server.state()["characters"])
    assert server.request("POST", "/api/demo", json={"game": "chess"}).json()["code"] == "demo_game"
    assert "rook" in server.state()["characters"]


def test_another_game_is_told_which_have_a_demo(home):
    done = companion(home, "serve", "--demo", "--game", "chess", "--port", 0, "--lang", "en")
    assert done.returncode == 1
    assert ", ".join(packs.builtin_ids()) in done.stderr
