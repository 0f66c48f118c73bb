"""What each handout says."""

import base64
import io
import re

import pytest
from fontTools.ttLib import TTFont

from companion.handouts import KINDS, HandoutError, Options, Source, contents, render
from companion.packs import load
from companion.rules.markup import to_plain
from companion.rules.tables import rows_of
from tests.handouts import awkward
from tests.handouts.evening import SECRETS, Evening, heist
from tests.handouts.paper import EDITIONS, STATIC, builtin, shown, soup, squeezed

pytestmark = pytest.mark.slow


def rows(handout, selector):
    return [[cell.get_text() for cell in row.select("td")] for row in soup(handout).select(f"{selector} tbody tr")]


def refusal(kind, source, **options):
    with pytest.raises(HandoutError) as raised:
        render(kind, source, Options(**options))
    return str(raised.value)


@pytest.mark.parametrize(("game", "language"), EDITIONS)
def test_the_moves_sheet_has_every_word_of_every_move(game, language):
    source = builtin(game, language)
    page = soup(render("moves", source))
    for name, move in source.pack.moves.items():
        printed = squeezed(page.select_one(f'[data-id="{name}"]').get_text())
        texts = [move.name, move.trigger, move.ruling, *(it.text for it in move.outcomes.values() if not it.cases)]
        texts += [case.text for outcome in move.outcomes.values() for case in outcome.cases]
        picked = [it.options.values() for it in move.all_lists.values()]
        texts += [option.text for options in picked for option in options if not all(it.when for it in options)]
        assert [text for text in texts if squeezed(to_plain(text)) not in printed] == []


@pytest.mark.parametrize(("game", "language"), EDITIONS)
def test_the_tables_sheet_has_the_rows_that_the_server_plays(game, language):
    source = builtin(game, language)
    handout = render("tables", source)
    for name, table in source.pack.public.tables.items():
        played = [[squeezed(to_plain(str(cell))) for cell in row] for row in rows_of(source.pack, table)]
        assert [list(map(squeezed, row)) for row in rows(handout, f'table:is([data-id="{name}"] *)')] == played


def test_the_award_table_is_whole():
    table = rows(render("tables", builtin("cyberpunk-red")), '[data-id="ip-awards"]')
    assert [row[0] for row in table] == ["10", "20", "30", "40", "50", "60", "70", "80"]
    assert all(len(row) == 6 and all(row) for row in table)


@pytest.mark.parametrize(
    ("game", "move", "caption"),
    [
        ("krawedz", "stabilize", "2d6 + Cool − target's Harm"),
        ("krawedz", "help", "2d6 + Hx"),
        ("krawedz", "suffer_harm", "2d6 + harm taken · high is bad"),
        ("krawedz", "bribe", "no roll · −1 VERs"),
        ("cyberpunk-red", "weak_point", "REF / DEX + skill + 1d10 − 8 > 13"),
        ("cyberpunk-red", "attack", "stat + skill + 1d10"),
        ("cyberpunk-red", "death_save", "1d10 < BODY"),
        ("cyberpunk-red", "facedown", "COOL + Reputation + 1d10"),
        ("cyberpunk-red", "recognition", "1d10 < Reputation"),
    ],
)
def test_a_move_says_what_it_rolls(game, move, caption):
    assert soup(render("moves", builtin(game))).select_one(f'[data-id="{move}"] .roll').get_text() == caption


def test_dice_are_spelt_as_the_pack_spells_them():
    assert soup(render("moves", builtin("krawedz", "pl"))).select_one(".roll").get_text().startswith("2k6 + ")


def test_ten_or_more_is_marked_as_bad_news_where_high_is_bad():
    badges = soup(render("moves", builtin("krawedz"))).select('[data-id="suffer_harm"] .badge')
    assert [(badge.get_text(), badge["class"][1]) for badge in badges] == [
        ("10+", "bad"),
        ("7–9", "mixed"),
        ("6−", "good"),
    ]


def test_a_crowded_sheet_words_the_usual_miss_once_in_its_legend():
    bands = {"miss": {"name": "Miss", "text": "Brace yourself."}, "weak": {"name": "Weak", "from": 7}}
    bands["strong"] = {"name": "Strong", "from": 10}
    few, many = (
        shown(
            render("moves", awkward.source_of(outcomes=bands, moves={f"m{n}": awkward.move(n) for n in range(count)}))
        )
        for count in (3, 30)
    )
    assert few.count("Brace yourself.") == 3
    assert many.count("Brace yourself.") == many.count("Miss, unless stated: Brace yourself.") == 1


def test_house_rules_reach_the_paper(tmp_path):
    (tmp_path / "pack.yaml").write_text(
        "format: 1\nid: ours\nname: Ours\nextends: firewall\ntracks: {stress: {name: Strain}}\n"
        "moves: {commit_violence: {outcomes: {miss: {effects: [{clocks: 2, tag: heat}]}}}}\n",
        encoding="utf-8",
    )
    source = Source(load(tmp_path).pack, "en")
    moves, sheet = shown(render("moves", source)), shown(render("character", source))
    assert "[Clock (heat) +2]" in moves
    assert "Strain" in sheet
    assert "Stress" not in moves + sheet


def test_a_translation_says_that_a_machine_wrote_it():
    assert "Машинный перевод" in soup(render("tables", builtin("krawedz", "ru"))).footer.get_text()


def test_the_odds_of_two_dice_are_exact():
    table = rows(render("odds", builtin("firewall")), ".odds")
    assert ["+1", "28%", "44%", "28%", ""] in table
    assert ["+5", "83%", "17%", "0%", ""] in table


def test_a_tie_with_the_dv_fails_on_the_odds_sheet():
    handout = render("odds", builtin("cyberpunk-red"))
    column = [head.get_text() for head in soup(handout).select(".grid th")].index("DV 13")
    by_base = {row[0]: row[column] for row in rows(handout, ".grid")}
    assert (by_base["8"], by_base["2"], by_base["20"]) == ("50%", "9%", "97%")


def test_every_dv_that_a_move_names_is_on_one_grid():
    (grid,) = soup(render("odds", builtin("cyberpunk-red"))).select(".grid")
    assert {f"DV {dv}" for dv in (10, 13, 15, 17, 20, 25, 30)} <= {head.get_text() for head in grid.select("th")}


def test_a_save_is_made_under_the_stat_and_never_with_the_top_face():
    table = rows(render("odds", builtin("cyberpunk-red")), '.odds:-soup-contains("Death Save")')
    assert [table[0][:2], table[4][:2], table[-1][:2]] == [["2", "10%"], ["6", "50%"], ["10+", "90%"]]


def test_only_takes_either_spelling_and_keeps_the_order_given():
    handout = render("selection", builtin("krawedz"), Options(only=("Sneak-In", "wound_scale")))
    assert [block["data-id"] for block in soup(handout).select("[data-id]")] == ["sneak_in", "wound-scale"]


def test_a_mistyped_id_is_answered_with_the_nearest():
    assert "Try: wound-scale" in refusal("selection", builtin("krawedz"), only=("wound-scael",))


def test_what_cannot_be_made_is_refused_in_words():
    source = builtin("krawedz")
    assert "needs a campaign" in refusal("recap", source)
    assert "moves, tables" in refusal("poster", source)
    assert "html" in refusal("moves", source, format="csv")
    assert "a4, letter" in refusal("moves", source, paper="a5")
    assert "at least one" in refusal("selection", source)
    with pytest.raises(HandoutError, match="no session -1"):
        Options.from_query({"session": "-1"})


def test_a_long_move_goes_on_over_numbered_cards():
    cards = soup(render("cards", awkward.endless_move(), Options(only=("long",)))).select(".card:has(.pieces)")
    assert [card.footer.strong.get_text().split()[0] for card in cards] == [
        f"{number}/{len(cards)}" for number in range(1, len(cards) + 1)
    ]
    assert awkward.numbered("a", 1500) in " ".join(
        piece.get_text() for card in cards for piece in card.select(".piece")
    )


def test_a_filled_sheet_shows_the_character_as_they_are_now():
    page = soup(render("character", heist().source(), Options(only=("mara",))))
    assert [cell.get_text() for cell in page.select(".stat .written")] == ["+2", "+1", "−1", "0", "+1"]
    assert [stat.h3.get_text().strip() for stat in page.select(".stat:has(.tick)")] == ["Cool", "Void"]
    assert ["filled" in wedge["class"] for wedge in page.select(".clock path")] == [True] * 2 + [False] * 4
    assert page.select_one(".present td").get_text() == "6:00"
    assert page.select_one(".bond:has(.ringed)").get_text().split()[0] == "Vex"
    assert page.select_one(".ringed").get_text() == "+2"


def test_the_harm_clock_has_three_quarters_and_three_twelfths():
    wedges = soup(render("character", builtin("krawedz"))).select(".clock path")
    ends = [wedge["d"].removesuffix("Z").split()[-2:] for wedge in wedges]
    assert ends == [["50", "0"], ["0", "50"], ["-50", "0"], ["-43.3", "-25"], ["-25", "-43.3"], ["0", "-50"]]


def test_a_sheet_has_panels_for_its_own_games_mechanisms_only():
    def panels(game):
        return {head.get_text() for head in soup(render("character", builtin(game))).select(".panel h2")}

    assert {"Harm", "Hx", "Debilities", "HvC"} <= panels("krawedz") - panels("firewall") - panels("cyberpunk-red")
    assert {"HP", "Skills", "IP", "Playstyles"} <= panels("cyberpunk-red") - panels("krawedz")
    assert {"Stress", "Trauma", "Injuries"} <= panels("firewall") - panels("krawedz")


def test_a_sheet_with_hit_points_shows_the_wound_state_and_the_next_costs():
    table = Evening("cyberpunk-red")
    table.do("character.create", character="v", name="V", skills={"Handgun": 6}, hp=35)
    table.do("harm", character="v", amount=18)
    handout = render("character", table.source())
    assert "Seriously wounded" in soup(handout).select_one(".present").get_text()
    assert rows(handout, ".skills")[0] == ["Handgun", "", "6", "140"]


def test_a_public_clock_sheet_hides_what_the_stream_cannot_see():
    figures = soup(render("clocks", heist().source())).select("figure:has(strong)")
    assert {each.strong.get_text(): len(each.select(".filled")) for each in figures} == {"Alarm": 2, "The hunt": 0}


@pytest.mark.parametrize("kind", [name for name, kind in KINDS.items() if name != "selection" and not kind.gm_only])
def test_no_public_handout_holds_a_secret(kind):
    handout = render(kind, heist().source())
    assert not handout.secret
    assert "Zeppelin" not in handout.text


def test_the_gms_note_is_printed_with_its_picture_and_no_warning():
    handout = render("note", heist().source("gm"), Options(only=("letter",)))
    page = soup(handout)
    assert (page.h1.get_text(), page.select_one(".prose strong").get_text()) == (SECRETS[2], "pier 9")
    assert page.img["src"].startswith("data:image/webp;base64,")
    assert "GM's copy" not in shown(handout)


@pytest.mark.parametrize(("name", "header"), [("KRAWĘDŹ", "Krawędź"), ("Neon Rain", "Krawędź Neon Rain")])
@pytest.mark.parametrize("kind", ["character", "clocks", "recap", "note"])
def test_a_campaign_that_is_named_after_its_game_is_named_once(kind, name, header):
    assert soup(render(kind, Evening(name=name).source())).select_one(".kicker").get_text() == header


def test_a_note_keeps_its_line_breaks():
    table = Evening()
    table.do("note.create", title="Ransom", text="Pier 9\nMidnight\r\nCome alone\n\nNo police")
    prose = soup(render("note", table.source("gm"))).select_one(".prose")
    assert [len(paragraph.select("br")) for paragraph in prose.select("p")] == [2, 0]


def test_a_packs_wrapped_prose_gains_no_line_breaks():
    pack = load("krawedz").pack
    wrapped = {name: note.model_copy(update={"text": "One line,\nwrapped."}) for name, note in pack.notes.items()}
    source = Source(pack.model_copy(update={"notes": wrapped}), "en")
    assert {note["html"] for note in source.described["notes"].values()} == {"<p>One line,\nwrapped.</p>"}


@pytest.mark.parametrize("kind", STATIC)
def test_a_packs_text_cannot_inject_markup(kind):
    handout = render(kind, awkward.hostile())
    page = soup(handout)
    assert page.select("script, img, a, [onerror]") == []
    assert len(page.select("style")) == 1
    assert "<script>alert(1)</script>" in shown(handout)
    assert "1337" not in shown(handout)
    assert handout.text.count("@font-face") == page.style.get_text().count("@font-face") > 0


@pytest.mark.parametrize("kind", STATIC)
def test_an_empty_pack_still_gives_a_page(kind):
    assert soup(render(kind, awkward.source_of(stats={}))).select(".sheet")


def test_the_fonts_inside_cover_the_page_and_little_else():
    def regular(source):
        data = re.search(r"base64,([\w+/=]+)", render("moves", source).text)[1]
        return TTFont(io.BytesIO(base64.b64decode(data))).getBestCmap()

    czech = awkward.source_of("cs", moves={"m": {"name": "Přežij"}})
    assert {ord("Ř"), ord("ž")} <= regular(czech).keys()
    assert ord("Ж") in regular(builtin("krawedz", "ru"))
    assert ord("Ж") not in regular(builtin("krawedz", "pl"))


def test_contents_lists_what_can_be_picked_and_each_pick_renders():
    source = heist().source()
    listed = contents(source)
    assert [clock["name"] for clock in listed["clocks"]] == ["Alarm", "The hunt"]
    assert listed["sessions"] == [0, 1, 2]
    for kind in listed["kinds"]:
        for thing in [listed[section][-1] for section in kind["picks"] if listed[section]]:
            assert thing["name"] in shown(render(kind["id"], source, Options(only=(thing["id"],))))


def test_lists_with_no_name_are_headed_by_the_totals_that_pick_from_them():
    outcomes = {
        "strong": {"text": "Choose 1.", "effects": [{"choose": 1}]},
        "weak": {"text": "Choose 1 of each.", "effects": [{"choose": 1}, {"choose": 1, "from": "costs"}]},
    }
    move = {"name": "Pry", "stat": "grit", "outcomes": outcomes, "options": {"quick": "It is quick."}}
    move["lists"] = {"costs": {"options": {"loud": "It is loud."}}}
    page = soup(render("moves", awkward.source_of(moves={"pry": move})))
    assert [label.get_text() for label in page.select(".choices .label")] == ["10+, 7–9", "7–9"]


def test_the_screen_of_a_game_with_no_moves_has_no_legend_of_outcomes():
    assert soup(render("screen", awkward.many_moves(1))).select(".legend")
    assert not soup(render("screen", awkward.long_table(3))).select(".legend")
