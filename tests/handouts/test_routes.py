"""Handouts from a running server: the GM's kinds, and what a phone may print."""

import pymupdf
import pytest

from companion.server import prints
from companion.server.routes import documents

pytestmark = pytest.mark.slow


@pytest.fixture
def phone(server):
    server.command("character.create", character="mara", name="Mara", moves=["link"], fields={"notes": "Zeppelin"})
    server.command("character.create", character="vex", name="Vex", moves=["transporter"])
    server.command("item.add", character="mara", gear="pistol")
    return server.join("mara")


def ask(server, key, query="", character="mara"):
    return server.request("POST", f"/api/characters/{character}/print?{query}", key)


def fetch(server, asked):
    return server.request("GET", f"/{asked.json()['address']}", None)


def test_a_phone_gets_its_own_sheet_and_moves_without_its_notes(server, phone):
    page = fetch(server, ask(server, phone, "gm=1&only=vex&lang=en"))
    assert page.headers["content-security-policy"] == documents.HANDOUT_POLICY
    assert all(text in page.text for text in (">Mara</h1>", "Pistol", 'data-id="link"', 'data-id="sneak_in"'))
    assert not any(text in page.text for text in (">Vex</h1>", "Zeppelin", 'data-id="transporter"', phone))


def test_a_pdf_is_on_the_paper_and_in_the_language_that_were_asked_for(server, phone):
    made = fetch(server, ask(server, phone, "format=pdf&paper=letter&lang=pl"))
    pdf = pymupdf.open(stream=made.content)
    assert made.headers["content-disposition"].startswith('inline; filename="krawedz-mara-pl.pdf"')
    assert (pdf[0].rect.width, "Pistolet" in pdf[0].get_text(), len(pdf) > 1) == (612, True, True)


def test_no_other_character_and_no_odd_request_is_printed(server, phone):
    for key, character in ((phone, "vex"), (phone, "nobody"), (server.join(), "mara")):
        assert ask(server, key, character=character).json()["code"] == "not_your_character"
    assert [ask(server, phone, query).json()["code"] for query in ("format=csv", "paper=a0")] == [
        "bad_field",
        "handout_choice",
    ]
    server.command("character.release", character="mara")
    assert ask(server, phone).json()["code"] == "not_your_character"


def test_with_no_browser_there_is_a_page_but_no_pdf_and_no_path_is_told(server, phone, monkeypatch):
    monkeypatch.setenv("COMPANION_BROWSER", "/nowhere/chromium")
    assert ask(server, phone).json()["pdf"] is False
    refusal = ask(server, phone, "format=pdf").json()
    assert (refusal["code"], "nowhere" in refusal["message"]) == ("handout_no_pdf", False)


def test_a_phone_that_asks_too_often_is_refused_and_others_are_not(server, phone, monkeypatch):
    monkeypatch.setattr(prints, "PRINT_RATE", 0.001)
    statuses = [ask(server, phone).status_code for _ in range(prints.PRINT_BURST + 1)]
    assert statuses == [200] * prints.PRINT_BURST + [429]
    assert ask(server, server.join("vex"), character="vex").status_code == 200


def test_an_address_runs_out_and_says_so_in_the_browsers_language(server, phone, monkeypatch):
    address = f"/{ask(server, phone).json()['address']}"
    assert server.request("GET", f"{address}x", None).status_code == 404
    monkeypatch.setattr(prints, "PRINT_SECONDS", 0)
    gone = server.request("GET", address, None, headers={"accept-language": "pl"})
    assert (gone.status_code, gone.text[:15]) == (404, "Ten link wygasł")


def test_notes_and_gm_moves_need_the_gms_copy_to_be_asked_for(server, phone):
    for kind, secret in (("character", "Zeppelin"), ("screen", "Call in a debt")):
        public, own = (server.request("GET", f"/api/handouts/{kind}?{query}").text for query in ("", "gm=1"))
        assert (secret in public, secret in own) == (False, True)


def test_another_games_bestiary_prints_without_its_campaign(server):
    assert "Street tough" in server.request("GET", "/api/handouts/foes?game=cyberpunk-red").text


def test_a_recap_still_names_a_known_foe_that_has_been_archived(server):
    for name, visibility in (("Collector", "veiled"), ("Zeppelin", "secret")):
        server.command("npc.create", npc=name, name=name, visibility=visibility)
        server.command("npc.set", npc=name, archived=True)
    told = server.request("GET", "/api/handouts/recap").text
    assert ("Collector" in told, "Someone" in told, "Zeppelin" in told) == (True, False, False)
