"""A filled character sheet says what the phone's sheet says."""

import pytest

from companion.handouts import Options, render
from tests.handouts.evening import Evening, breach, chase, firefight, fixer, front, house_rules
from tests.handouts.paper import builtin, shown, soup


def panel(source, name):
    heading = next(each for each in soup(render("character", source)).select("h2") if each.get_text() == name)
    return [text for each in heading.find_parent("section").select(".written") if (text := each.get_text())]


def test_critical_injuries_are_listed_named_or_not():
    assert panel(chase().source(), "Critical injuries") == ["Whiplash", "critical injury", "Broken ribs"]


def test_a_blank_sheet_has_room_for_critical_injuries_only_in_a_game_that_has_them():
    assert panel(builtin("cyberpunk-red"), "Critical injuries") == []
    assert "Critical injuries" not in shown(render("character", builtin("firewall")))


@pytest.mark.parametrize(
    ("evening", "said"),
    [
        (chase, ["Death Save at the start", "Explorer (primary)", "Warrior (secondary)", "+1 Aiming · Next roll"]),
        (breach, ["Burnt hand", "Stress is full"]),
        (fixer, ["Hanging by a thread", "An advance is due", "Night market · Profit", "Old Volga · at the wheel"]),
        (fixer, ["−1 Hunted · Ongoing", "Hold 3: Read a person"]),
    ],
)
def test_states_reminders_and_belongings_are_on_it(evening, said):
    text = shown(render("character", evening().source()))
    assert [part for part in said if part not in text] == []


def test_skills_are_in_the_order_of_their_names():
    rows = soup(render("character", chase().source())).select(".skills tbody tr")
    assert [row.td.get_text().split()[0] for row in rows[:4]] == ["Autofire", "Drive", "Handgun", "Moto"]


def test_operations_are_filled_in_before_the_first_project():
    table = Evening()
    table.do("character.create", name="Ola", moves=["dirty_work"])
    assert panel(table.source(), "Projects") == ["2"]


@pytest.mark.parametrize("evening", [chase, breach])
def test_the_dead_are_called_so(evening):
    table = evening()
    table.do("character.die", character=next(iter(table.state["characters"])))
    assert soup(render("character", table.source())).select_one(".alerts").get_text().startswith("Dead")


def texts(source, selector, **options):
    return [
        " ".join(it.get_text().split()) for it in soup(render("character", source, Options(**options))).select(selector)
    ]


def test_gear_is_listed_with_its_numbers_and_its_whole_weight():
    source = firefight().source()
    assert texts(source, ".gear li", only=("jin",)) == [
        "Heavy pistol damage 3d6 · Handgun +14 · attacks 2 · uses 5/8 · weight 1.5",
        "Armoured jacket armour 11 · weight 3 · worn, loud",
        "Helmet head armour 7 · weight 1",
        "Stim ×3 weight 0.1 Bitter, and quick.",
    ]
    assert texts(source, ".gear li:not(:has(.tick)) strong") == ["Stim ×3"]
    assert texts(source, ".panel:has(.gear) .head .aside", only=("jin",)) == ["equipped · weight 5.8"]


def test_the_packs_gear_is_named_in_the_readers_language():
    assert texts(front().source(language="pl"), ".gear strong")[:2] == ["Pistolet", "Granat"]


def test_conditions_are_boxes_and_a_made_up_one_joins_them():
    assert texts(builtin("cyberpunk-red"), ".conditions li") == ["Grappled all rolls −2", "Prone", "Unconscious"]
    assert texts(builtin("cyberpunk-red"), ".conditions .tick") == []
    assert texts(firefight().source(), ".conditions li:has(.tick)") == ["Prone", "Dazzled Handgun −2"]


def test_each_kind_of_field_is_filled_in_or_left_with_its_hint(tmp_path):
    source = house_rules(tmp_path).source()
    assert texts(source, ".more-fields .field") == ["Morph Synthmorph", "Age 0", "Bite 1d4", "Handler"]
    assert texts(source, ".typed") == ["Mars. Then the belt."]
    blank = shown(render("character", source, Options(filled=False)))
    assert all(hint in blank for hint in ("Pronouns", "Biomorph / Synthmorph", "Where were you in the Fall?"))


def test_private_fields_are_only_in_the_gms_copy(tmp_path):
    table = house_rules(tmp_path)
    own = render("character", table.source("gm"))
    assert own.secret
    assert all(text in shown(own) for text in ("Zeppelin Joe", "Zeppelin debts"))
    holder = table.source("gm")
    holder.played.view["you"]["role"] = "player"  # The view of a character's own player has the private fields too.
    assert "Zeppelin" not in render("character", holder).text


def test_a_characters_own_maximum_sets_the_boxes_or_is_written_out():
    table = breach()
    table.do("character.set", character="io", maxima={"stress": 8, "trauma": 30})
    page = soup(render("character", table.source()))
    assert len(page.select('.panel:-soup-contains("Stress") .boxes .box')) == 8
    assert page.select_one('.panel:-soup-contains("Trauma") .of').get_text() == "/ 30"


def test_head_armour_luck_and_the_death_save_penalty_are_filled_in():
    table = firefight()
    table.do("character.set", character="jin", death_penalty=2)
    assert texts(table.source(), ".cells.points .written", only=("jin",)) == ["40", "40", "11", "7"]
    assert texts(table.source(), ".meter", only=("jin",)) == ["Luck pool 4 / 6", "Death Save penalty +2"]
    assert texts(builtin("cyberpunk-red"), ".meter") == ["Luck pool", "Death Save penalty"]
    assert texts(builtin("firewall"), ".meter") == []


def test_a_catalogues_skills_are_printed_only_for_whoever_has_them():
    assert "Handgun" not in shown(render("character", builtin("cyberpunk-red")))
    assert "Handgun REF 6" in shown(render("character", firefight().source()))


def test_peoples_text_stays_text():
    table, text = front(), "<b>x</b> *y*"
    table.do("character.set", character="mara", fields=dict.fromkeys(("pronouns", "look", "notes"), text))
    table.do("item.add", character="mara", name=text, notes=text, tags=[text])
    table.do("condition.set", character="mara", condition="odd", name=text)
    handout = render("character", table.source("gm"))
    assert (shown(handout).count(text), soup(handout).select("b")) == (7, [])
