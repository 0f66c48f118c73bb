"""Two evenings that differ only in secrets: others get the same bytes, on sockets and over HTTP."""

import itertools
import re
from types import SimpleNamespace

import pytest

from companion.campaign import live
from tests.support.inside import Inside
from tests.support.pictures import picture

pytestmark = pytest.mark.slow

OUTSIDERS = ("vex", "unseated", "overlay", "watch", "buttons", "bridge")
RANDOM_ID = re.compile(r"\b[0-9a-f]{12}(?:[0-9a-f]{4}|[0-9a-f]{12})?\b")


class Evening:
    """Each step has a time and ids of its own, so that the secret steps between shift nothing."""

    def __init__(self, server, monkeypatch, *, secrets):
        self.server, self.secrets = server, secrets
        self.step, self.ids, self.public, self.hidden = 0, itertools.count(), [], []
        monkeypatch.setattr(live, "time", SimpleNamespace(time=lambda: 1_700_000_000.0 + self.step))
        monkeypatch.setattr(live, "new_id", lambda: f"s{self.step:03}-{next(self.ids)}")
        for name in ("mara", "vex"):
            self.do("character.create", character=name, name=name.title())
        self.keys = {"unseated": server.join(), "mara": server.join(), "vex": server.join()}
        self.keys |= {seat: server.key(seat) for seat in ("overlay", "watch", "buttons", "bridge", "gm")}
        self.sockets = {seat: [server.socket(self.keys[seat])] for seat in reversed(self.keys)}
        for seat in ("vex", "watch"):
            self.sockets[seat].append(server.socket(self.keys[seat], polled=True))
        self.answers = {seat: [] for seat in (*self.keys, "handouts")}
        self.picture = "f" * 24

    def _next(self):
        self.step, self.ids = self.step + 1, itertools.count()

    def do(self, type, /, seat="gm", **fields):
        self._next()
        self.public.append(self.server.command(type, seat if seat == "gm" else self.keys[seat], **fields))
        return self.public[-1]

    def hide(self, type, /, seat="gm", **fields):
        """In the other evening, the same id names nothing."""
        self._next()
        self.hidden.append(f"s{self.step:03}-0")
        if self.secrets:
            assert self.server.command(type, self.keys[seat], **fields) == self.hidden[-1]
        return self.hidden[-1]

    def look(self):
        """Every seat asks for all that it can, the secrets by name too, and then connects again."""
        asked = [
            {"query": "log", "limit": 2, "before": entry} for entry in (None, *self.public[-4:], *self.hidden[-6:])
        ]
        asked += [{"query": "undo", "entry": entry} for entry in (None, *self.hidden[-3:])]
        asked += [{"query": "statistics"}, {"query": "statistics", "session": "all"}]
        asked += [{"query": "moves", "character": "mara"}]
        asked += [{"query": "odds", "character": "vex", "move": "seize_by_force", "target": "spy"}]
        probes = [
            {"type": "clock.tick", "clock": "mole"},
            {"type": "harm", "character": "vex", "amount": 1, "by": "spy"},
        ]
        probes += [
            {"type": verb, "entry": self.hidden[-1]} for verb in ("undo", "redo", "entry.reveal", "entry.strike")
        ]
        for seat in OUTSIDERS:
            socket = self.sockets[seat][-1]
            for message in [*({"type": "query"} | query for query in asked), *probes]:
                socket.ask(message["type"], id="q", **{name: it for name, it in message.items() if name != "type"})
            for path in ("/api/state", "/api/pack?part=overlay", f"/api/pictures/{self.picture}", "/health"):
                answer = self.server.request("GET", path, self.keys[seat])
                headers = [pair for pair in answer.headers.items() if pair[0] != "date"]
                self.answers[seat].append(f"{answer.status_code} {headers} {answer.text}")
            self.sockets[seat].append(self.server.socket(self.keys[seat]))

    def print_handouts(self):
        for kind in self.server.get("/api/handouts")["kinds"]:
            if (kind["needs_campaign"] or kind["fills"]) and kind["id"] != "note":
                for format in kind["formats"]:
                    answer = self.server.request("GET", f"/api/handouts/{kind['id']}?format={format}")
                    assert answer.status_code == 200, answer.text
                    self.answers["handouts"].append(answer.text)

    def transcript(self, seat):
        for socket in self.sockets.get(seat, ()):
            socket.drain()
        names, texts = {}, [text for socket in self.sockets.get(seat, ()) for text in socket.raw] + self.answers[seat]
        return [RANDOM_ID.sub(lambda it: names.setdefault(it[0], f"#{len(names)}"), text) for text in texts]


def play(evening):
    do, hide, server = evening.do, evening.hide, evening.server
    do("character.claim", "mara", character="mara")
    do("character.claim", "vex", character="vex")
    do("settings.set", announce=False)
    do("session.start", title="Pilot")
    do("clock.create", clock="fuse", name="Fuse", segments=8, visibility="veiled")
    do("clock.create", clock="twist", name="Twist", segments=6, visibility="secret")
    if evening.secrets:
        evening.picture = server.request("POST", "/api/pictures?kind=note", content=picture()).json()["picture"]
        server.socket(evening.keys["mara"]).abandon()
    hide("clock.create", clock="mole", name="Крот", visibility="secret", owner="mara")
    hide("npc.create", npc="spy", name="Spy", visibility="secret")
    hide("note.create", note="plot", title="Plot", text="Vex did it.", picture=evening.picture)
    hide("show", what="note", item="plot", to="character", character="mara")
    hide("action.save", action="tick", name="Mole", command={"type": "clock.tick", "clock": "mole"})
    do("move", "vex", character="vex", move="act_under_pressure", faces=[6, 5])
    for total in range(60):  # More than a page of the log.
        hide("roll", "mara" if total % 2 else "gm", formula=f"1d6+{total}", mode=("gm", "blind", "self")[total % 3])
    hide("chat", "mara", text="/w gm I lie")
    hide("move", "mara", character="mara", move="act_under_pressure", faces=[1, 1], mode="gm")
    late = do("roll", formula="2d6", faces=[3, 4], mode="gm")
    ticked = hide("clock.tick", clock="fuse", by=3)
    evening.look()

    hide("undo", entry=ticked)
    do("undo", entry=do("harm", character="vex", amount=1, suffer=False))
    hide("redo", entry=ticked)
    do("entry.reveal", entry=late)
    # What is revealed is the same in both evenings, but not how it came to be so.
    hide("clock.set", clock="twist", name="The old name")
    hide("clock.tick", clock="twist", by=5)
    hide("clock.set", clock="twist", name="Twist", filled=0)
    do("clock.reveal", clock="twist")
    do("undo", entry=do("show", what="statistics", to="stream"))
    hide("npc.harm", npc="spy", amount=1)
    do("story.mark", title="Roof")
    hide("clock.tick", clock="mole")
    evening.look()
    evening.print_handouts()


def test_secrets_change_no_byte_for_those_who_may_not_see_them(tmp_path, monkeypatch):
    runs = []
    for secrets in (False, True):
        server = Inside(tmp_path / f"home-{secrets}", game="krawedz").start()
        try:
            with monkeypatch.context() as patch:
                evening = Evening(server, patch, secrets=secrets)
                play(evening)
                runs.append({seat: evening.transcript(seat) for seat in evening.answers})
        finally:
            server.close()
    plain, secretive = runs
    for seat in (*OUTSIDERS, "handouts"):
        for expected, found in zip(plain[seat], secretive[seat], strict=True):
            assert found == expected, seat
        assert "Twist" in "".join(plain[seat])
    for seat in ("gm", "mara"):
        assert "Крот" in "".join(secretive[seat])
