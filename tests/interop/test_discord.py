"""Through the real server, to a webhook on loopback."""

import json
import logging
import time

import pytest

from companion.interop.discord import channel, webhook
from companion.server import landing
from tests.support.discord import TOKEN, MockDiscord
from tests.support.server import until

pytestmark = pytest.mark.slow


@pytest.fixture(autouse=True)
def hurry(monkeypatch):
    monkeypatch.setattr(channel, "GATHER_SECONDS", 0)
    monkeypatch.setattr(channel, "RETRY_SECONDS", (0.01,))


@pytest.fixture
def discord():
    mock = MockDiscord()
    yield mock
    mock.close()
    assert mock.faults == []


@pytest.fixture
def table(server, discord):
    return seated(server, discord)


def seated(server, discord):
    server.command("character.create", character="mara", name="Mara", stats={"cool": 1})
    server.command("character.create", character="vex", name="Vex")
    server.put("/api/discord", {"url": discord.url})
    return server


def settle(server):
    until(lambda: server.call(lambda _: server._server.host.discord.idle))


def do(server, type, /, **fields):
    entry = server.command(type, **fields)
    settle(server)
    return entry


def act(server, faces, **fields):
    return do(server, "move", character="mara", move="act_under_pressure", faces=faces, **fields)


def test_a_move_is_posted_with_its_dice_modifiers_and_outcome(table, discord):
    act(table, [5, 4])
    [embed], entry = discord.embeds, table.state()["log"][-1]
    glossary = table.get("/api/pack?lang=en")["glossary"]
    assert embed["author"] == {"name": "Mara"}
    assert "(5, 4) +1 Cool = **10**" in embed["description"]
    assert f"**{glossary[entry['verdict']['pack']]}**" in embed["description"]
    assert embed["footer"] == {"text": "Real dice"}


def test_posts_are_in_the_campaigns_language(serve_inside, discord):
    table = seated(serve_inside(game="krawedz", language="ru"), discord)
    act(table, [5, 4])
    assert discord.embeds[0]["footer"] == {"text": "Настоящие кубики"}
    assert "Cool" not in discord.texts[0]


def test_chat_and_bookkeeping_stay_out_but_an_inline_roll_is_posted(table, discord):
    do(table, "chat", text="Pizza is here")
    do(table, "character.set", character="mara", armor=2)
    do(table, "chat", text="I leap [[1d6+1]] metres", faces=[3])
    assert discord.texts == ["I leap 4 metres\n🎲 1d6+1 (3) = **4**"]


def test_a_fight_is_told_by_rounds_and_attacks_and_not_by_turns(table, discord):
    do(table, "npc.create", npc="gang", foe="block_gang", visibility="veiled")
    do(table, "turns.start", among=["mara", "gang"])
    do(table, "turns.next")
    do(table, "attack", character="gang", target="mara")
    do(table, "condition.set", character="mara", condition="own", name="Soaked")
    do(table, "turns.next")
    do(table, "turns.end")
    assert [text.split("\n")[:2] for text in discord.texts] == [
        ["**A fight begins**"],
        ["**Attack (Pipes and knives)** → Mara", "▸ Harm 2"],
        ["**Round 2\\: Mara acts**"],
        ["**The fight is over**"],
    ]
    do(table, "undo")
    assert len(discord.texts) == 3


def test_initiative_is_ranked_and_a_veiled_foes_roll_is_only_its_total(serve_inside, discord):
    table = seated(serve_inside(game="cyberpunk-red"), discord)
    do(table, "npc.create", npc="thug", name="Thug", visibility="veiled", stats={"ref": 4})
    do(table, "item.add", character="thug", item="gun", name="Gun", damage="2d6", attack="ranged")
    do(table, "turns.start", faces=[2, 9, 3])
    do(table, "attack", character="thug", item="gun", target="mara", dv=10, faces=[8, 1, 2])
    start, attack = (text.split("\n") for text in discord.texts)
    assert [line.partition(":")[0] for line in start] == ["**A fight begins**", "Vex", "Mara"]
    assert attack[:2] == ["**Attack (Gun)** → Mara", "🎲 **12**"]
    assert "Damage: 🎲 2d6 (1, 2) = **3**" in attack


def test_a_reroll_corrects_the_first_post(table, discord):
    act(table, [1, 1])
    do(table, "reroll", character="mara", faces=[6, 6])
    assert "(6, 6) +1 Cool = **13**" in discord.texts[0]
    assert "Amended" in discord.embeds[0]["footer"]["text"]


def test_undo_deletes_a_post_and_redo_brings_it_back(table, discord):
    do(table, "roll", formula="1d6", label="Jump")
    posted = discord.texts
    do(table, "undo")
    assert discord.messages == {}
    do(table, "redo")
    assert discord.texts == posted != []


def test_striking_takes_the_typed_text_out(table, discord):
    entry = do(table, "roll", formula="1d6[rude]", label="Rude words", faces=[2])
    do(table, "entry.strike", entry=entry)
    assert "rude" not in discord.texts[0].lower()
    assert "**2**" in discord.texts[0]


def test_a_struck_name_leaves_every_post_that_told_it(table, discord):
    made = [do(table, f"{kind}.create", **{kind: "rude"}, name="Rude") for kind in ("character", "clock")]
    do(table, "clock.tick", clock="rude")
    do(table, "roll", formula="1d6", character="rude")
    assert json.dumps(discord.embeds).count("Rude") == 3
    for entry in made:
        do(table, "entry.strike", entry=entry)
    assert (len(discord.embeds), "Rude" in json.dumps(discord.embeds)) == (3, False)


def test_a_private_roll_is_posted_only_while_it_is_revealed(table, discord):
    do(table, "settings.set", announce=True)
    entry = do(table, "roll", formula="1d6", label="Ambush", mode="gm")
    assert discord.requests == []
    do(table, "entry.reveal", entry=entry)
    assert "Ambush" in discord.texts[0]
    do(table, "undo")
    assert discord.texts == []


def test_a_clock_is_posted_as_it_fills(table, discord):
    do(table, "clock.create", clock="alarm", name="Alarm", segments=4)
    do(table, "clock.tick", clock="alarm", by=1)
    do(table, "clock.tick", clock="alarm", by=9)
    do(table, "clock.tick", clock="alarm", by=1)
    assert discord.texts == ["**Alarm**\n○○○○ **0/4**", "**Alarm**\n●○○○ **1/4**", "**Alarm**\n●●●● **4/4** · Full"]


def test_the_last_post_of_a_clock_is_true_after_any_undo(table, discord):
    do(table, "clock.create", clock="alarm", name="Alarm", segments=6)
    first = do(table, "clock.tick", clock="alarm", by=1)
    do(table, "clock.tick", clock="alarm", by=2)
    do(table, "clock.tick", clock="alarm", by=2)
    do(table, "undo")
    assert [text[-5:-2] for text in discord.texts] == ["0/6", "1/6", "3/6"]
    do(table, "undo", entry=first)
    assert [text[-5:-2] for text in discord.texts] == ["0/6", "3/6", "2/6"]


def test_rolls_and_clocks_can_each_be_switched_off(table, discord):
    assert table.put("/api/discord", {"rolls": False})["connected"]
    do(table, "roll", formula="1d6")
    do(table, "clock.create", clock="alarm", name="Alarm")
    table.put("/api/discord", {"rolls": True, "clocks": False})
    do(table, "clock.tick", clock="alarm")
    do(table, "roll", formula="7", label="Seven")
    assert [text.splitlines()[0] for text in discord.texts] == ["**Alarm**", "**Seven**"]


def evening(table, secret):
    """The same in public for any ``secret``; 0 has next to no secrets at all."""
    word, player = f"Secret{secret}", table.join("mara")
    do(table, "clock.create", clock="alarm", name="Alarm")
    do(table, "clock.create", clock="veil", name="Veil", visibility="veiled")
    do(table, "clock.create", clock="plot", name=word, visibility="secret")
    do(table, "npc.create", npc="spy", name=word)
    for _ in range(secret):
        do(table, "clock.tick", clock="veil")
        do(table, "clock.tick", clock="plot")
        do(table, "clock.create", name=word, stream=False)
        do(table, "npc.harm", npc="spy", amount="1d2")
        do(table, "chat", text=f"/w Mara {word} [[1d20]]")
        do(table, "note.create", title=word)
        for mode in ("gm", "blind", "self"):
            do(table, "roll", seat=player, formula=f"{secret}d20", label=word, mode=mode)
        act(table, [secret, secret], mode="gm")
        do(table, "undo")
        do(table, "redo")
    act(table, [3, 4])
    do(table, "roll.adjust", character="mara", by=2)
    do(table, "harm", character="vex", amount=1, by="spy", faces=[2, 2, 2])
    hidden = do(table, "roll", formula="2d6", label="Told later", mode="gm", faces=[6, 1])
    do(table, "clock.tick", clock="alarm", by=2)
    do(table, "clock.tick", clock="plot", by=secret + 1)
    do(table, "undo")
    do(table, "entry.reveal", entry=hidden)
    do(table, "undo")
    do(table, "redo")
    do(table, "clock.set", clock="veil", filled=5)
    do(table, "clock.reveal", clock="veil")
    do(table, "undo")


def test_runs_that_differ_only_in_secrets_post_the_same(serve_inside, tmp_path):
    runs = []
    for secret in (0, 2):
        discord = MockDiscord()
        evening(seated(serve_inside(game="krawedz", campaign=tmp_path / f"{secret}.db"), discord), secret)
        discord.close()
        runs.append([request[:4] for request in discord.requests])
    assert runs[0] == runs[1]
    assert {request[0] for request in runs[0]} == {"POST", "PATCH", "DELETE"}
    assert "Told later" in json.dumps(runs[0]) and "5/6" in json.dumps(runs[0])
    assert "Secret" not in json.dumps(runs[1])


def test_posts_wait_for_the_watch_delay(table, discord):
    table.put("/api/overlay", {"watch_delay_ms": 600_000})
    do(table, "roll", formula="1d6")
    assert discord.requests == []
    table.put("/api/overlay", {})
    assert until(lambda: discord.texts)


def test_posts_wait_for_the_overlays_dice_one_roll_after_another(table, discord, monkeypatch):
    monkeypatch.setattr(landing, "READ_SECONDS", 0.2)
    table.put("/api/overlay", {"dice_ms": 400, "delay_ms": 100})
    table.socket("overlay")
    started = time.monotonic()
    table.command("roll", formula="1d6", faces=[1])
    table.command("roll", formula="1d6x", faces=[6, 2])
    do(table, "roll", formula="1d6", faces=[3])
    posted = [request.at - started for request in discord.requests for _ in request.body["embeds"]]
    assert all(at >= lands for at, lands in zip(posted, (0.5, 1.5, 2.1), strict=True))


def test_nothing_is_posted_that_was_taken_back_while_it_waited(table, discord):
    table.put("/api/overlay", {"watch_delay_ms": 600_000})
    table.command("entry.strike", entry=table.command("roll", formula="1d6", label="Rude"))
    table.command("undo", entry=table.command("roll", formula="1d6", label="Mistaken"))
    table.command("clock.create", clock="mole", name="Mole")
    table.command("roll", formula="7", label="Seven")
    table.command("clock.set", clock="mole", visibility="secret")
    table.put("/api/overlay", {})
    settle(table)
    assert [[embed["description"][:9] for embed in it.body["embeds"]] for it in discord.requests] == [["**Seven**"]]


def test_a_clock_that_is_made_secret_while_discord_hangs_is_not_posted(table, discord):
    discord.answering.clear()
    table.command("roll", formula="1d6")
    until(lambda: discord.requests)
    for type, fields in (("clock.create", {"name": "Mole"}), ("clock.set", {"visibility": "secret"})):
        table.command(type, clock="mole", **fields)
        until(lambda: not table.call(lambda _: table._server.host.discord._landing.holding))
    discord.answering.set()
    settle(table)
    assert len(discord.requests) == 1


def test_a_post_is_struck_without_the_watch_delay(table, discord):
    entry = do(table, "roll", formula="1d6", label="Rude")
    table.put("/api/overlay", {"watch_delay_ms": 600_000})
    do(table, "entry.strike", entry=entry)
    assert "Rude" not in discord.texts[0]


def test_a_hanging_webhook_holds_nothing_up_and_the_burst_is_batched(table, discord):
    discord.answering.clear()
    table.command("roll", formula="0")
    until(lambda: discord.requests)
    entries = [table.command("roll", formula=str(number)) for number in range(1, 27)]
    table.command("undo", entry=entries[-1])
    until(lambda: not table.call(lambda _: table._server.host.discord._landing.holding))
    discord.answering.set()
    settle(table)
    assert [len(request.body["embeds"]) for request in discord.requests] == [1, 10, 10, 5]
    assert [text.rpartition("= ")[2] for text in discord.texts] == [f"**{number}**" for number in range(26)]


def test_a_roll_undone_on_its_way_is_deleted(table, discord):
    discord.answering.clear()
    table.command("roll", formula="1d6")
    until(lambda: discord.requests)
    table.command("undo")
    until(lambda: not table.call(lambda _: table._server.host.discord._landing.holding))
    discord.answering.set()
    settle(table)
    assert [request.method for request in discord.requests] == ["POST", "DELETE"]


def test_a_long_queue_keeps_the_newest_and_says_so(table, discord, monkeypatch):
    monkeypatch.setattr(channel, "MAX_WAITING", 3)
    discord.answering.clear()
    table.command("roll", formula="0")
    until(lambda: discord.requests)
    for number in range(1, 9):
        table.command("roll", formula=str(number))
    until(lambda: not table.call(lambda _: table._server.host.discord._landing.holding))
    discord.answering.set()
    settle(table)
    assert [text[-3] for text in discord.texts] == ["0", "6", "7", "8"]
    assert discord.requests[1].body["content"] == "5 earlier posts were left out."


def test_the_longest_entries_fit_discords_limits(table, discord):
    discord.answering.clear()
    for _ in range(4):
        table.command("chat", text="*😀" * 800 + "[[100d100]]" * 20)
        table.command("roll", formula="+".join(["9d100"] * 100), label="_" * 200)
    discord.answering.set()
    settle(table)
    assert len(discord.embeds) == 8


@pytest.mark.parametrize(
    "answer",
    [
        (429, {"retry_after": 0.3, "global": False}, {"retry-after": 600}),
        (429, "not what Discord sends", {"retry-after": 0.3}),
        (None, None, {"x-ratelimit-remaining": 0, "x-ratelimit-reset-after": 0.3}),
    ],
)
def test_the_next_request_waits_as_long_as_discord_asks(table, discord, answer):
    discord.script.append(answer)
    do(table, "roll", formula="1")
    do(table, "roll", formula="2")
    assert discord.requests[1].at - discord.requests[0].at >= 0.28
    assert len(discord.texts) == 2


def test_an_outage_is_told_to_the_gm_and_loses_nothing(table, discord):
    console = table.socket()
    discord.script += [(502, None, {})] * 4
    do(table, "roll", formula="1d6")
    assert "HTTP 502" in console.expect("signal", code="discord_failing")["message"]
    console.expect("signal", code="discord_back")
    assert len(discord.texts) == 1


def test_a_post_with_no_answer_is_not_sent_twice(table, discord, monkeypatch):
    monkeypatch.setattr(webhook, "TIMEOUT_SECONDS", 0.5)
    discord.answering.clear()
    do(table, "roll", formula="1d6")
    assert table.get("/api/discord")["status"] == "failing"
    assert len(until(lambda: discord.requests)) == 1


def test_a_refused_message_does_not_block_the_next(table, discord):
    discord.script.append((400, {"code": 200000}, {}))
    do(table, "roll", formula="1")
    assert "200000" in table.get("/api/discord")["message"]
    do(table, "roll", formula="2")
    assert (len(discord.texts), table.get("/api/discord")["status"]) == (1, "working")


def test_a_deleted_webhook_is_told_and_left_alone_until_it_is_set_again(table, discord):
    discord.script.append((404, {"code": 10015}, {}))
    do(table, "roll", formula="1")
    do(table, "roll", formula="2")
    assert len(discord.requests) == 1
    assert table.get("/api/discord")["status"] == "dead"
    console = table.socket()
    console.expect("signal", code="discord_dead")
    assert table.put("/api/discord", {"url": discord.url, "test": True})["status"] == "working"
    console.expect("signal", code="discord_back")
    do(table, "roll", formula="3")
    assert len(discord.texts) == 1


def test_a_message_that_a_moderator_deleted_is_no_dead_webhook(table, discord):
    do(table, "roll", formula="1")
    discord.messages.clear()
    do(table, "undo")
    assert table.get("/api/discord")["status"] == "working"


def test_a_thread_is_named_in_every_request(table, discord):
    table.put("/api/discord", {"url": f"{discord.url}?thread_id=42"})
    do(table, "roll", formula="1")
    do(table, "undo")
    assert [request.query["thread_id"] for request in discord.requests] == [["42"], ["42"]]


def test_a_webhook_that_fails_its_test_is_not_saved(server, discord):
    discord.script.append((401, {"code": 50027}, {}))
    answer = server.request("PUT", "/api/discord", json={"url": discord.url, "test": True})
    assert (answer.json()["code"], server.get("/api/discord")["status"]) == ("discord_gone", "off")
    assert server.put("/api/discord", {"url": discord.url, "test": True})["connected"]
    assert "will appear here" in discord.requests[-1].body["content"]


def test_the_url_is_in_no_answer_log_or_campaign_file(server, discord, caplog):
    caplog.set_level(logging.DEBUG)
    console = server.socket()
    told = [server.put("/api/discord", {"url": discord.url, "test": True})]
    discord.script += [(500, None, {})] * 3 + [(404, None, {})]
    do(server, "roll", formula="1")
    told += [server.get("/api/discord"), server.state(), console.drain(), caplog.text]
    told.append(server.request("PUT", "/api/discord", json={"url": discord.url.replace("http", "ftp")}).text)
    assert "discord_dead" in json.dumps(told) and "discord_bad_url" in json.dumps(told)
    assert TOKEN not in json.dumps(told)
    assert (
        TOKEN.encode() not in server.request("GET", f"/api/campaigns/{console.greeting['campaign']['id']}/file").content
    )


def test_the_webhook_outlives_a_restart_and_belongs_to_one_campaign(table, discord):
    first = table.socket().greeting["campaign"]["id"]
    do(table.restart(), "roll", formula="1")
    table.post("/api/campaigns", {"game": "firewall", "language": "en", "name": "Other"})
    do(table, "roll", formula="2")
    table.post(f"/api/campaigns/{first}/open")
    do(table, "roll", formula="3")
    table.put("/api/discord", {"url": None})
    do(table, "roll", formula="4")
    assert [text[-3] for text in discord.texts] == ["1", "3"]


def test_only_the_gm_reads_or_sets_it(table, discord):
    for seat in (table.join("mara"), "overlay", "watch", "buttons", "bridge"):
        assert table.request("GET", "/api/discord", seat).status_code == 403
        assert table.request("PUT", "/api/discord", seat, json={"url": None}).status_code == 403
