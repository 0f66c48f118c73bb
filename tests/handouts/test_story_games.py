"""Paper for the games that have formulas, terms, playbooks, shared sheets and ways of rolling of their own."""

import csv
import io

import pytest

from companion.handouts import KINDS, HandoutError, Options, Source, contents, render
from companion.handouts.export import plan
from companion.handouts.wording import damage, when_said, worded
from companion.packs import load
from companion.rules.markup import to_plain
from tests.handouts.paper import builtin, shown, soup
from tests.handouts.story_games import EVENINGS, FERRY, crossing, delve, score, vow


def ferry():
    return Source(load(FERRY).pack, "en")


def texts(kind, source, selector, **options):
    return [" ".join(it.get_text().split()) for it in soup(render(kind, source, Options(**options))).select(selector)]


def odds(source, name):
    rows = soup(render("odds", source)).select(f'.odds:has(h2:-soup-contains("{name}")) tbody tr')
    cells = ([cell.get_text() for cell in row.select("td.figure")] for row in rows)
    return {label: chances for label, *chances in cells}


@pytest.mark.parametrize("evening", EVENINGS)
def test_every_kind_has_the_credit_and_no_formula(evening):
    source = evening().source("gm")
    for kind in contents(source)["kinds"]:
        for filled in (True, False) if kind["id"] != "selection" else ():
            text = shown(render(kind["id"], source, Options(filled=filled)))
            assert ("@" in text, to_plain(source.pack.credit) in text) == (False, True), kind["id"]


@pytest.mark.parametrize(
    ("formula", "playbook", "said"),
    [
        ("@base_hp + @con.score", "fighter", "10 + Constitution"),
        ("@base_hp + @con.score", "", ""),
        ("@base_load + max(-3, @str - @weak)", "wizard", "7 + Strength modifier − Weak"),
        ("8 * (@level + 1)", "", "8 × (Level + 1)"),
        ("2 * max(0, @level - 1)", "", ""),
        ("min(@level, 3)", "", ""),
    ],
)
def test_a_formula_is_put_into_words_or_left_out(formula, playbook, said):
    assert worded(builtin("dungeon-world"), formula, {"playbook": playbook}) == said


@pytest.mark.parametrize(
    ("formula", "being", "said"),
    [
        ("@damage + 1", {"playbook": "fighter"}, "d10+1"),
        ("@damage + 1", {"fields": {"damage": "d12"}}, "d12+1"),
        ("@damage + 1", {}, "+1"),
        ("2d8kh+2", {}, "best of 2d8+2"),
        ("w[2d6]", {}, "worst of 2d6"),
        ("4d6kh3", {}, "4d6kh3"),
    ],
)
def test_damage_reads_as_dice(formula, being, said):
    assert damage(builtin("dungeon-world"), formula, being) == said


@pytest.mark.parametrize(
    ("when", "said"),
    [
        ({"water": ["slack", "quick"], "stat": ["eyes"]}, "Slack / Quick, Eyes"),
        ({"if": ["@leaks >= 3"], "condition": ["haunted"]}, "Leaks ≥ 3, Haunted"),
        ({"match": ["true"]}, "On a match"),
        ({"water": ["slack"], "if": ["min(@arms, @eyes) > 1"]}, ""),
    ],
)
def test_a_case_is_named_whole_or_not_at_all(when, said):
    assert when_said(ferry(), when, "make_way") == said


def test_a_move_has_its_terms_and_its_cases():
    assert texts("moves", ferry(), '[data-id="make_way"] .terms li') == [
        "The water: Slack · Quick · White",
        "Heave: +1d, Strain +2",
    ]
    assert texts("moves", ferry(), '[data-id="make_way"] .band.bad p')[1] == "Slack: You drift, and lose the day."
    assert texts("moves", ferry(), '[data-id="make_way"] .badge') == ["6·6", "6", "4–5", "1–3"]


def test_an_oracle_says_its_number():
    assert texts("moves", ferry(), '[data-id="read_the_sky"] .terms') == ["Yes from: 61 − 10 × Eyes"]


def test_a_cost_on_a_shared_sheet_is_worded():
    assert texts("moves", builtin("blades"), '[data-id="raise_tier"] .roll') == ["no roll · costs Coin: 8 × (Tier + 1)"]


def test_a_list_of_the_packs_stands_under_the_move_that_picks_from_it():
    source = builtin("ironsworn")
    label = texts("moves", source, '[data-id="secure_an_advantage"] .choices .label')
    assert label == ["Your advantage · Strong hit: choose 1"]
    assert "Likely (26+)" in texts("moves", source, '[data-id="ask_the_oracle"] .terms')[0]
    assert texts("tables", ferry(), '[data-id="scars"] li') == ["A fever.", "Voices under the hull."]


def test_a_move_stands_under_each_playbook_that_has_it_and_not_on_the_screen():
    source = builtin("dungeon-world")
    armored = soup(render("moves", source)).select('[data-id="armored"]')
    assert [it.find_previous("h2", "group").get_text() for it in armored] == ["Fighter", "Paladin"]
    assert texts("screen", source, '[data-id="armored"]') == []


def test_the_odds_of_a_pool_are_exact():
    table = odds(builtin("blades"), "Outcomes by pool")
    assert (table["0d"], table["3d"]) == (["0%", "3%", "22%", "75%"], ["7%", "35%", "45%", "13%"])


def test_the_odds_of_a_challenge_of_progress_and_of_the_oracle_are_exact():
    source = builtin("ironsworn")
    assert odds(source, "by modifier")["+2"] == ["23%", "44%", "33%", "5%", "6%"]
    assert odds(source, "by progress")["7"] == ["36%", "48%", "16%", "6%", "4%"]
    assert odds(source, "Oracle")["Likely (26+)"] == ["75%", "25%"]
    assert odds(ferry(), "Read the Sky")["Eyes 2 (41+)"] == ["60%", "40%"]


def test_the_odds_of_scores_go_by_what_they_add():
    assert list(odds(builtin("dungeon-world"), "by modifier")) == [f"{it:+}".replace("-", "−") for it in range(-4, 6)]


def test_a_sheet_has_scores_with_what_they_add_and_gear_in_its_own_dice():
    source, brenna = delve().source(), {"only": ("brenna",)}
    assert texts("character", source, ".scored .written", **brenna)[:4] == ["16", "+2", "13", "+0"]  # She is shaky.
    gear = " ".join(texts("character", source, ".gear li", **brenna))
    assert ("damage d10+1" in gear, "armour +1" in gear) == (True, True)
    text = shown(render("character", source, Options(**brenna)))
    assert all(said in text for said in ("Race: Dwarf.", "Avon: Avon owes me his life", "Maximum: 10 + Constitution"))
    assert ("Casting penalty" in text, "Deity" in text, "Critical injuries" in text) == (False, False, False)
    assert "Casting penalty" in shown(render("character", source, Options(only=("avon",))))


def test_actions_are_dots_under_their_attribute_and_hidden_stats_are_left_out():
    page = soup(render("character", score().source()))
    prowess = page.select(".headed > div")[1]
    assert (prowess.h3.get_text(), prowess.select_one(".written").get_text()) == ("Prowess", "3")
    assert [len(it.select(".tick")) for it in prowess.select(".action")] == [0, 1, 2, 1]
    assert "Lowest attribute" not in page.get_text()
    assert [[it.get_text() for it in row.select("div > span")] for row in page.select(".slots")] == [
        [""],
        ["Cracked ribs", ""],
        ["", ""],
    ]
    assert "Traumas" in [it.get_text() for it in page.select(".subhead")]


def test_momentum_is_a_scale_with_its_maximum_and_its_reset():
    source = vow().source()
    assert (texts("character", source, ".ladder .ringed"), texts("character", source, ".ladder .beyond")) == (
        ["3"],
        ["10"],
    )
    assert texts("character", source, ".reset") == ["Resets to: +1 (2 − Debilities)"]
    assert texts("character", builtin("ironsworn"), ".ladder span")[::8] == ["−6", "2", "10"]


def test_assets_are_cards_and_blank_ones_fill_their_page():
    source = vow().source()
    assert texts("character", source, ".own-card h3") == ["Soot, a crow", *[""] * 5]
    assert len(texts("character", source, ".own-card .ability .tick")) == 1


def test_a_maximum_that_reads_a_stat_is_left_blank():
    assert texts("character", ferry(), '.panel:has(h2:-soup-contains("Strain")) .written') == ["", ""]
    assert len(texts("character", crossing().source(), '.panel:has(h2:-soup-contains("Strain")) .box')) == 6
    assert "Favours" not in texts("character", ferry(), "h2")


def test_a_playbook_has_its_own_parts_its_choices_and_its_moves():
    text = shown(render("playbooks", ferry()))
    said = ("Favours", "Maximum: 2 + Grit + 2", "Tar uses 3/3", "Arms 2, Eyes 1", "choose 1 now", "Sharper eyes")
    assert [part for part in said if part not in text] == []
    assert texts("playbooks", ferry(), '[data-id="keepsake"] li') == [
        "Your mother's pole. damage 1",
        "Old charts. Make Way +1",
    ]
    assert texts("playbooks", ferry(), "h2.boxed:not(:has(.tick))") == ["Old Friend", "Read the Sky"]
    thief = {"only": ("thief",)}
    assert "Backstab" in texts("playbooks", builtin("dungeon-world"), "h2.boxed:has(.tick)", **thief)
    assert "Damage d8" in texts("playbooks", builtin("dungeon-world"), ".more-fields .field", **thief)


def test_the_crews_sheet_is_filled_in_or_blank():
    source, rep = score().source(), '.panel:has(h2:-soup-contains("Rep"))'
    assert [len(texts("shared", source, f"{rep} {part}")) for part in (".box", ".tick")] == [11, 7]
    assert [len(texts("shared", source, f"{rep} {part}", filled=False)) for part in (".box", ".tick")] == [12, 0]
    assert texts("shared", source, ".typed") == ["The Assayers −2 The Ferrymen +1"]
    assert render("shared", source).title == "The Wet Matches: Crew"


def test_open_progress_tracks_are_drawn_on_their_page_and_on_their_owners_sheet():
    source, named = vow().source(), ".quest .write strong:not(:empty)"
    assert texts("progress", source, named) == ["Clear Ulf's name", "Over the white fells"]
    assert (texts("character", source, named), texts("shared", source, named)) == (
        ["Clear Ulf's name"],
        ["Over the white fells"],
    )
    epic = soup(render("progress", source)).select_one(".quest")
    assert [path["d"].count("M") for path in epic.select(".progress path")] == [4, 3]
    assert epic.select_one(".ranks span:has(.tick)").get_text().strip() == "Epic"


def test_only_a_game_that_has_them_offers_the_further_kinds():
    further = {"playbooks", "shared", "progress"}
    offered = {
        "krawedz": set(),
        "dungeon-world": {"playbooks"},
        "blades": {"shared"},
        "ironsworn": {"shared", "progress"},
    }
    for game, kinds in offered.items():
        assert {kind["id"] for kind in contents(builtin(game))["kinds"]} & further == kinds
        assert {job.kind for job in plan([builtin(game)], Options())} & further == kinds
    assert len(plan([builtin(game) for game in offered], Options(), ["shared"])) == 2
    with pytest.raises(HandoutError, match="“shared” in Krawędź"):
        plan([builtin("krawedz")], Options(), ["shared"])
    assert further < KINDS.keys()


def test_a_campaigns_export_has_the_shared_sheet_filled_in_and_blank():
    jobs = [job for job in plan([score().source()], Options()) if job.kind == "shared"]
    assert [job.make().stem for job in jobs] == ["the-wet-matches-shared", "shared"]


def test_a_monster_has_its_moves_as_a_list_and_a_danger_its_portents():
    source = delve().source("gm")
    assert len(texts("foes", source, ".lines .listed", only=("kobold",))) == 3
    assert texts("threats", source, ".portent:has(.tick)") == ["The wells turn sour"]
    assert texts("threats", source, ".portent:not(:has(.tick)), .doom") == [
        "The miller's children go missing",
        "Doom The valley floods.",
    ]


@pytest.mark.parametrize(
    ("evening", "said"),
    [
        (score, "Action roll (Desperate, Standard) · **6** (6 6 (2), +2d Skirmish, +1d Push) · Critical"),
        (score, "Tallow: now Reckless"),
        (score, "Heat 6, Wanted 0, Rep"),
        (vow, "New: Bring the bell home (Vow)"),
        (vow, "→ Bring the bell home · **7** (5, +2 Heart, against 4 and 4) · Strong hit with a match"),
        (vow, "Burns Momentum (+6)"),
        (vow, "(Likely) · **77** (77, yes from 26) · Yes with a match"),
        (vow, "**8** (8 full boxes, against 2 and 7) · Vow fulfilled"),
        (vow, "**Bring the bell home** 8 / 10 · Dangerous · Vow · ended"),
    ],
)
def test_a_recap_tells_a_roll_in_its_own_terms(evening, said):
    assert said in render("recap", evening().source(), Options(format="md")).text


def test_a_recap_tells_a_groups_result_after_its_rolls_and_a_question_once():
    table = score()
    table.do("character.create", character="moss", name="Moss", stats={"prowl": 1})
    table.do("move", character="tallow", move="action", stat="prowl", group=["moss"], faces=[1])
    table.do("move", character="moss", move="action", faces=[5])
    (count,) = (id_ for id_, prompt in table.state["prompts"].items() if prompt["kind"] == "group")
    table.do("prompt.answer", prompt=count, options=["count"])
    told = render("recap", table.source(), Options(format="md")).text
    assert told.count("rolled with the group") == 2
    assert told.rindex("rolled with the group") < told.index("For the whole group")
    table = delve()
    table.do("move", character="avon", move="last_breath", faces=[4, 4])
    (bargain,) = (id_ for id_, prompt in table.state["prompts"].items() if prompt["kind"] == "ask")
    table.do("prompt.answer", prompt=bargain, options=["yes"])
    assert render("recap", table.source(), Options(format="md")).text.count("bargain?") == 1


def test_a_recaps_table_has_the_challenge_dice():
    rows = csv.DictReader(io.StringIO(render("recap", vow().source(), Options(format="csv")).text))
    assert [row["against"] for row in rows if row["title"] == "Gather Information"] == ["5 8"]


def test_peoples_text_stays_text():
    table, text = delve(), "<b>x</b> *y*"
    table.do("bond.write", character="avon", target="brenna", text=text)
    table.do("asset.add", character="avon", name=text, notes=text, abilities=[text])
    table.do("npc.set", npc="goblin", fields={"notes": f"{text}\n- {text}"})
    for kind, count in (("character", 4), ("foes", 2)):
        handout = render(kind, table.source("gm"))
        assert (shown(handout).count(text), soup(handout).select("b")) == (count, [])
