import csv
import io
import re

import pytest
from bs4 import BeautifulSoup
from markdown_it import MarkdownIt

from companion.handouts import HandoutError, Options, render
from tests.handouts.evening import SECRETS, Evening, breach, chase, firefight, front, heist
from tests.handouts.paper import soup

FORMATS = ("html", "md", "csv")


def recap(table, role="watch", **options):
    return render("recap", table.source(role), Options(**options))


def records(handout):
    return list(csv.DictReader(io.StringIO(handout.text.removeprefix("\ufeff"), newline="")))


def test_sessions_acts_and_scenes_are_its_headings():
    assert [heading.get_text() for heading in soup(recap(heist())).select(".sitting span, .story h2")] == [
        "Prologue",
        "Session 1: The vault",
        "Act 1: Going in",
        "Scene 1: The docks",
        "Scene 2: The strongroom",
        "Session 2: The reckoning",
    ]


def test_a_move_is_told_as_it_stands_with_what_was_chosen():
    moves = {row["title"]: row for row in records(recap(heist(), format="csv")) if row["kind"] == "move"}
    assert "You get inside." in moves["Sneak in"]["consequences"]
    helped = moves["Act under pressure"]
    assert (helped["dice"], helped["total"], helped["scene"]) == ("1 3", "7", "Scene 2: The strongroom")
    assert (moves["Help"]["who"], moves["Help"]["target"]) == ("Vex", "Mara")


@pytest.mark.parametrize("form", FORMATS)
def test_secrets_are_only_in_the_gms_copy_which_says_so(form):
    public, own = recap(heist(), format=form), recap(heist(), "gm", format=form)
    assert "Zeppelin" not in public.text
    assert "holds secrets" not in public.text
    assert all(text in own.text for text in (*SECRETS[:2], "holds secrets"))
    assert own.filename.endswith(f"-gm-en.{form}")


@pytest.mark.parametrize("form", FORMATS)
def test_what_was_undone_or_struck_is_left_out(form):
    table = heist()
    table.do("entry.strike", entry=table.do("chat", text="A slur"))
    table.do("entry.strike", entry=table.do("roll", formula="1d6", label="Another slur", faces=[1]))
    text = recap(table, format=form).text
    assert "Taken back" not in text
    assert "slur" not in text


def test_one_session_has_its_own_entries_and_statistics():
    handout = recap(heist(), session=2, format="md")
    assert "Open your mind" in handout.text
    assert "Sneak in" not in handout.text
    assert "- Rolls: 2\n" in handout.text


def test_a_session_that_was_never_played_is_refused():
    with pytest.raises(HandoutError, match="no session 3"):
        recap(heist(), session=3)


@pytest.mark.parametrize("form", FORMATS)
def test_a_new_campaign_has_an_empty_recap(form):
    handout = recap(Evening(), format=form)
    assert records(handout) == [] if form == "csv" else "Nothing has happened yet." in handout.text


@pytest.mark.parametrize("label", ["=1+1", "+SUM(A1)", "-2+3", "@cmd", "＝1+1", '=HYPERLINK("a","b")'])
def test_no_csv_cell_starts_a_formula(label):
    table = Evening()
    table.do("character.create", character="a", name=label)
    table.do("roll", formula="-1d6", label=label, character="a", faces=[4])
    row = records(recap(table, format="csv"))[-1]
    assert (row["who"], row["title"], row["formula"], row["total"]) == (f"'{label}", f"'{label}", "'-1d6", "-4")


@pytest.mark.parametrize("separator", [",", ";", "\t", "|", " ", ":"])
@pytest.mark.parametrize(
    "text", ["a{}=4+4", "a{} =4+4", 'a{}"=4+4"', "a{}\u200b＝4+4", "a{}@SUM(4)", "a{}-MAX(4)", "a\n=4{}\r\n=4\u2028=4"]
)
def test_no_csv_cell_starts_a_formula_however_a_spreadsheet_splits_it(text, separator):
    table = Evening()
    table.do("chat", text=text.format(separator))
    written = recap(table, format="csv").text
    assert len(written.splitlines()) == 2
    cells = [cell.strip(' "\u200b') for cell in written.splitlines()[1].split(separator)]
    assert [cell for cell in cells if re.match("[-=＝+@]", cell)] == []


@pytest.mark.parametrize("text", ["2 + 2 = 4", "Take +1 forward, then -2", "Well - ask @Mara :-)", "a;b, c|d"])
def test_ordinary_signs_in_a_csv_cell_stay_as_they_are(text):
    table = Evening()
    table.do("chat", text=text)
    assert records(recap(table, format="csv"))[0]["text"] == text


def as_read(table, form):
    handout = recap(table, "gm", format=form)
    if form == "csv":
        return " ".join(cell for row in records(handout) for cell in row.values())
    html = handout.text if form == "html" else MarkdownIt().render(handout.text)
    return " ".join(BeautifulSoup(html, "html.parser").get_text().split())


@pytest.mark.parametrize("form", FORMATS)
@pytest.mark.parametrize(
    ("evening", "told"),
    [
        (chase, ["1 −7", "10 3", "Boss: 2 (dice: 1 −4)", "6d6 = 9 (dice: 1 2 1 2 1 2)", "Real dice"]),
        (breach, ["−1 0 1 1", "(1) 6 3 2", "2+3", "Whisper → Io", "Only me", "Blind", "Not applied yet"]),
    ],
)
def test_dice_and_badges_are_told_as_the_card_shows_them(evening, told, form):
    text = as_read(evening(), form).replace("-", "−")
    assert [part for part in told if part not in text] == []


def test_a_fumbles_dice_and_modifiers_add_up_to_its_total():
    row = next(row for row in records(recap(chase(), format="csv")) if row["kind"] == "move")
    assert (row["dice"], row["modifiers"], row["total"]) == ("1 -7", "'+7 Reflexes; '+6 Handgun", "7")


@pytest.mark.parametrize("form", FORMATS)
def test_what_follows_a_move_says_who_rolled_or_chose_it(form):
    table = heist()
    table.do("move", character="mara", move="threaten", target="vex", faces=[1, 1])
    table.do("reroll", character="mara", faces=[3, 4])
    table.answer("threaten", "take_blow")
    text = as_read(table, form)
    assert "Mara · Reroll: Threaten violence · 8 (dice: 3 4) · Partial success" in text
    assert "Vex · Take the blow." in text
    assert "Amended" in text


@pytest.mark.parametrize("form", FORMATS)
@pytest.mark.parametrize("turn", ["story.mark", "session.start"])
def test_what_ends_with_a_scene_is_told(form, turn):
    table = heist()
    table.do("session.end")
    table.do("move", character="vex", move="help", target="mara", when="next", faces=[6, 5])
    table.do(turn)
    assert "Mara: +1 ends" in as_read(table, form)


def test_a_message_keeps_its_lines_in_markdown():
    assert "First line<br />\nand" in MarkdownIt().render(recap(breach(), format="md").text)


@pytest.mark.parametrize("text", ["<b>x</b> *y* [a](b) ![c](d)", "# a | b `c` &amp; ~~d~~", "1. one", "- two \\"])
def test_peoples_text_stays_text_in_markdown_and_html(text):
    table = Evening(name=text)
    table.do("character.create", character="a", name=text)
    table.do("story.mark", title=text)
    table.do("roll", formula="1d6", label=text, character="a", faces=[4])
    markdown = BeautifulSoup(
        MarkdownIt("js-default", {"html": True}).render(recap(table, format="md").text), "html.parser"
    )
    for page in (markdown, soup(recap(table)).main):
        assert page.select("a, b, img, s, ol") == []
        assert page.get_text().count(text) == 6


def fight(table, role="watch"):
    page = soup(recap(table, role))
    for stamp in page.select("time, .badge, .marks"):
        stamp.decompose()
    return [" ".join(it.get_text().split()) for it in page.select(".round, .fight")]


def test_a_fight_is_told_by_rounds_with_who_hit_whom_and_who_fell():
    told = fight(firefight())
    assert told[:3] == [
        "A fight begins Jin 15 · Street tough 13 · Rook 9",
        "Round 1",
        "Jin · Attack (Heavy pistol) → Street tough · Success against DV 13 "
        "Damage 14 · Jin: Luck 6 → 4 · Street tough: Points left 25 → 15",
    ]
    second = told.index("Round 2")
    assert told[second - 1].startswith("Someone · Attack → Rook")
    assert told[second - 1].endswith("Rook falls")
    assert told[second + 1].endswith("Street tough falls")
    assert told[-1] == "The fight is over Fell in this fight: Rook, Street tough, Contract guard"


def test_the_text_forms_tell_the_rounds_too():
    page = BeautifulSoup(MarkdownIt().render(recap(firefight(), format="md").text), "html.parser")
    assert [heading.get_text() for heading in page.select("h5")] == ["Round 1", "Round 2"]
    assert "Rook falls" in [strong.get_text() for strong in page.select("li li strong")]
    rows = records(recap(firefight(), format="csv"))
    assert [row["round"] for row in rows if row["kind"] in ("move", "roll")] == [*"111111", "2", ""]
    assert "Heavy pistol (uses) 8 → 7" in next(row for row in rows if row["kind"] == "move")["consequences"]


@pytest.mark.parametrize("form", FORMATS)
def test_a_public_fight_tells_no_secret_foe_and_no_veiled_number(form):
    public, own = (recap(firefight(), role, format=form).text for role in ("watch", "gm"))
    for secret in ("Zeppelin sniper", "35 → 27", "Evade (Contract guard)"):
        assert (secret in public, secret in own) == (False, True)


def test_a_described_foe_falls_in_words():
    table = firefight()
    table.do("npc.set", npc="sniper", name="Sniper", visibility="described")
    table.do("turns.start", among=["jin", "sniper"], faces=[5, 2])
    table.do("npc.harm", npc="sniper", amount=60)
    table.do("turns.end")
    assert fight(table)[-3:] == [
        "Round 1",
        "Sniper · Harm 60 Sniper: Mortally wounded · Sniper falls",
        "The fight is over Fell in this fight: Sniper",
    ]


def test_a_game_with_a_harm_clock_tells_its_fights_and_not_what_was_undone():
    table = front()
    assert fight(table)[2] == "Anton Reiss · Attack (Pistol) → Mara Harm 2 · Mara: Armour stops 1, Harm 0 → 1"
    assert fight(table)[3].endswith("Anton Reiss dies")
    table.do("turns.start", among=["vex"])
    blow = table.do("harm", character="vex", amount=6, suffer=False)
    assert fight(table)[-1].endswith("Vex falls")
    table.do("undo", entry=blow)
    table.do("turns.end")
    assert fight(table)[-1] == "The fight is over"
