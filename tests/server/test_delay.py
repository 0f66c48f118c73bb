import pytest

from tests.support.pictures import picture

pytestmark = pytest.mark.slow

LONG = {"watch_delay_ms": 600_000}


@pytest.fixture
def mara(server):
    server.command("character.create", character="mara", name="Mara")


def all_that_the_audience_can_ask(server):
    queries = [{"query": "log"}, {"query": "statistics"}]
    answers = [server.post("/api/queries", query, seat="watch") for query in queries]
    return server.state("watch"), server.socket("watch").greeting["state"], answers


def test_nothing_tells_the_audience_early(server, mara):
    public = server.command("roll", formula="2d6")
    private = server.command("roll", formula="2d6", mode="gm")
    server.put("/api/overlay", LONG)
    audience, overlay = server.socket("watch"), server.socket("overlay")
    before = all_that_the_audience_can_ask(server)

    portrait = server.request("POST", "/api/pictures", content=picture()).json()["picture"]
    server.command("character.set", character="mara", portrait=portrait)
    server.command("harm", character="mara", amount=2)
    server.command("entry.reveal", entry=private)
    server.command("undo", entry=public)
    newest = server.command("roll", formula="2d6")

    assert len(overlay.frames()) == 5
    assert audience.drain() == []
    assert all_that_the_audience_can_ask(server) == before
    assert audience.ask("query", query="log", before=newest)["code"] == "no_such_entry"
    assert server.request("GET", f"/api/pictures/{portrait}", "watch").status_code == 404


def test_held_frames_come_in_order_also_to_a_viewer_who_joined_meanwhile(server):
    server.put("/api/overlay", LONG)
    for total in "123":
        server.command("roll", formula=total)
    audience = server.socket("watch")
    server.put("/api/overlay", {"watch_delay_ms": 0})
    assert audience.greeting["state"]["log"] == []
    assert [frame["entry"]["total"] for frame in audience.frames()] == [1, 2, 3]


def test_a_frame_comes_by_itself_when_its_time_is_up(server):
    server.put("/api/overlay", {"watch_delay_ms": 200})
    audience = server.socket("watch")
    server.command("roll", formula="4")
    assert audience.expect("frame")["entry"]["total"] == 4
    assert len(server.state("watch")["log"]) == 1


def test_one_campaigns_held_frames_never_spill_into_the_next(server):
    server.put("/api/overlay", LONG)
    audience = server.socket("watch")
    server.command("roll", formula="4")
    server.post("/api/campaigns", {"game": "krawedz", "name": "Next"})
    server.put("/api/overlay", {})
    assert audience.frames() == []


def aired(server, audience):
    """Lets go of all that is held. Gives the frames, as text too."""
    server.put("/api/overlay", {})
    frames = audience.frames()
    return frames, "".join(audience.raw)


def upload(server, **options):
    return server.request("POST", "/api/pictures?kind=note", content=picture(**options)).json()["picture"]


@pytest.mark.parametrize(
    ("type", "fields"),
    [
        ("undo", {}),
        ("note.set", {"note": "plot", "secret": True}),
        ("note.set", {"note": "plot", "archived": True}),
        ("note.set", {"note": "plot", "text": "Somebody did it."}),
        ("show.clear", {}),
        ("show", {"what": "statistics", "to": "stream"}),
    ],
)
def test_a_note_that_is_taken_back_meanwhile_never_airs(server, type, fields):
    server.command("note.create", note="plot", title="Plot", text="Vex did it.")
    server.put("/api/overlay", LONG)
    audience = server.socket("watch")
    server.command("show", what="note", item="plot", to="stream")
    server.command("roll", server.join(), formula="4")
    server.command(type, **fields)
    frames, text = aired(server, audience)
    assert "Vex did it" not in text
    assert [frame["entry"]["total"] for frame in frames if "total" in frame.get("entry", ())] == [4]
    assert ("Somebody did it" in text) == ("text" in fields)


def test_a_viewer_who_joins_between_a_note_and_its_withdrawal_gets_neither_it_nor_its_picture(server):
    secret = upload(server)
    server.command("note.create", note="plot", title="Plot", text="Vex did it.", picture=secret)
    server.put("/api/overlay", LONG)
    server.command("show", what="note", item="plot", to="stream")
    server.command("note.set", note="plot", secret=True)
    server.hub._delay._since[0] -= 600  # The note's turn has come, but not the withdrawal's.
    server.put("/api/overlay", LONG)
    assert "Vex did it" not in str(all_that_the_audience_can_ask(server))
    assert server.request("GET", f"/api/pictures/{secret}", "watch").status_code == 404


def test_a_picture_that_is_replaced_meanwhile_airs_as_the_new_one(server):
    old, new = upload(server), upload(server, colour="blue")
    server.command("note.create", note="map", title="Map", picture=old)
    server.put("/api/overlay", LONG)
    audience = server.socket("watch")
    server.command("show", what="note", item="map", to="stream")
    server.command("note.set", note="map", picture=new)
    _, text = aired(server, audience)
    assert (old in text, new in text) == (False, True)


def test_a_clock_that_is_hidden_again_never_airs_but_one_that_has_aired_fills_before_it_goes(server):
    server.command("clock.create", clock="alarm", name="Alarm", segments=4)
    server.command("clock.create", clock="mole", name="Mole", visibility="secret")
    server.command("clock.create", clock="fuse", name="Fuse", segments=23, filled=17, visibility="veiled")
    server.put("/api/overlay", LONG)
    audience = server.socket("watch")
    for clock, visibility in (("mole", "secret"), ("fuse", "veiled")):
        server.command("clock.reveal", clock=clock)
        server.command("clock.set", clock=clock, visibility=visibility)
    server.command("clock.tick", clock="alarm", by=4)
    server.command("clock.set", clock="alarm", archived=True)
    changes = [change for frame in aired(server, audience)[0] for change in frame["changes"]]
    assert {change["path"][1] for change in changes if change["path"][2:] != ["order"]} == {"alarm"}
    assert {"path": ["clocks", "alarm", "filled"], "before": 0, "after": 4} in changes


def test_an_undone_blow_and_an_undone_reveal_never_air(server, mara):
    private = server.command("roll", formula="2d6", label="Ambush", mode="gm")
    server.put("/api/overlay", LONG)
    audience = server.socket("watch")
    server.command("undo", entry=server.command("entry.reveal", entry=private))
    server.command("undo", entry=server.command("harm", character="mara", amount=2))
    frames, text = aired(server, audience)
    assert "Ambush" not in text
    assert [(frame["entry"]["kind"], frame["changes"], frame["cues"]) for frame in frames] == [("undo", [], [])] * 2


def test_words_that_are_struck_meanwhile_never_air(server):
    server.put("/api/overlay", LONG)
    audience = server.socket("watch")
    said = [server.command("story.mark", title="Rude"), server.command("roll", formula="1d6", label="Rude")]
    server.command("story.mark", title="The roof")
    said.append(server.command("chat", text="Rude"))
    for entry in said:
        server.command("entry.strike", entry=entry)
    _, text = aired(server, audience)
    assert ("Rude" in text, "The roof" in text) == (False, True)


def test_words_that_have_aired_are_struck_without_the_delay(server):
    scene = server.command("story.mark", title="Rude")
    server.put("/api/overlay", LONG)
    audience = server.socket("watch")
    server.command("roll", formula="4")
    server.command("entry.strike", entry=scene)
    [frame] = audience.frames()
    assert ([entry["struck"] for entry in frame["updates"]], "entry" in frame) == ([True], False)
    assert "Rude" not in str(all_that_the_audience_can_ask(server))


@pytest.mark.parametrize("made_in_time", [False, True])
def test_a_struck_name_and_its_copies_reach_no_viewer_from_then_on(server, mara, made_in_time):
    server.put("/api/overlay", {} if made_in_time else LONG)
    server.command("clock.create", clock="alarm", name="Rude")
    bonus = server.command("bonus.grant", character="mara", name="Rude", value=1, lasts="ongoing")
    server.put("/api/overlay", LONG)
    [rude] = server.state()["characters"]["mara"]["bonuses"]
    server.command("move", character="mara", move="act_under_pressure", bonuses=[rude])
    server.command("entry.strike", entry=server.command("clock.tick", clock="alarm"))
    server.command("entry.strike", entry=bonus)
    audience = server.socket("watch")
    assert "Rude" not in aired(server, audience)[1]
