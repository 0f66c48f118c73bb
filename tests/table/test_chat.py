import pytest

from companion import DiceError
from companion.table import PUBLIC, Refusal, Seat, statistics
from tests.support.refusals import refused
from tests.support.table import GM, ONE, TWO, Table


@pytest.fixture
def table():
    table = Table("krawedz")
    table.character(seat=ONE, cool=2)
    table.do("character.create", TWO, character="vex", name="Vex Żmija")
    return table


@pytest.mark.parametrize(
    "text", ["/r 2d6+@cool # Jump - far", "/ROLL 2k6 + @stats.cool.value #Jump - far", "/r2d6+2 # Jump - far"]
)
def test_a_typed_roll_has_its_label_and_the_speakers_stats(table, text):
    roll = table.do("chat", ONE, text=text, faces=[3, 4])
    assert (roll["kind"], roll["total"], roll["label"], roll["character"]) == ("roll", 9, "Jump - far", "mara")


def test_inline_rolls_stand_in_their_sentence(table):
    parts = table.do("chat", ONE, text="It is [[2d6]] m, for [[1d4[fire]]].", faces=[1, 2, 4])["parts"]
    assert [part if isinstance(part, str) else part["total"] for part in parts] == ["It is ", 3, " m, for ", 4, "."]


@pytest.mark.parametrize(
    ("text", "seats"),
    [
        ("/w gm hi", [GM, ONE]),
        ("/w vex żmija hi", [ONE, TWO]),
        ("/whisper Vex hi", [ONE, TWO]),
        ("/w [MG, Vex] hi", [GM, ONE, TWO]),
    ],
)
def test_a_whisper_reaches_only_those_named(table, text, seats):
    said = table.do("chat", ONE, text=text)
    assert (said["parts"], [seat for seat in (GM, ONE, TWO, PUBLIC) if table.entry(said, seat)]) == (["hi"], seats)


@pytest.mark.parametrize(
    ("text", "code"),
    [
        ("/gmrr 1d6", "unknown_chat_command"),
        ("/w Nobody hi", "no_such_character"),
        ("/w gm", "empty_whisper"),
        ("[[1]]" * 21, "too_many"),
    ],
)
def test_a_mistyped_command_is_not_sent(table, text, code):
    with refused(code):
        table.do("chat", ONE, text=text)


def party(*names):
    """The GM whispers. The first character is ONE's and the second is TWO's."""
    table = Table("krawedz")
    for seat, name in zip((ONE, TWO), names, strict=True):
        table.do("character.create", seat, character=seat.player, name=name)
    return table


@pytest.mark.parametrize(
    ("names", "text"),
    [
        (("Vex", "Vex"), "/w Vex hi"),
        (("Vex", "VEX"), "/w [Vex] hi"),
        (("Vex Red", "vex  red"), "/w Vex Red hi"),
        (("Vex Red", "Vex Red"), "/w Vex hi"),
        (("Żmija", "Z\u0307mija"), "/w Żmija hi"),
        (("Мастер", "Vex"), "/w мастер hi"),
        (("GM", "Vex"), "/w [Vex, gm] hi"),
        (("Vex", "Vex, GM"), "/w [Vex, GM] hi"),
    ],
)
def test_a_whisper_to_a_name_that_two_share_is_refused(names, text):
    with refused("whisper_same_name"):
        party(*names).do("chat", text=text)


@pytest.mark.parametrize(
    ("names", "text"),
    [
        (("Vex", "Vex Red"), "/w Vex Red alert"),
        (("Vex", "Vex Red"), "/w vex hi"),
        (("Vex Blue", "Vex Red"), "/w Vex hi"),
        (("Vex Blue", "Vex Red"), "/w [Vex] hi"),
        (("Vex Red", "Vex Red II"), "/w Vex Red II hi"),
        (("Vex", "Vex [2]"), "/w Vex hi"),
        (("Two Rivers", "Mara"), "/w two hi"),
    ],
)
def test_a_whisper_that_fits_two_names_says_how_to_reach_each(names, text):
    table = party(*names)
    with pytest.raises(Refusal) as caught:
        table.do("chat", text=text)
    for name, listener in zip(names, (ONE, TWO), strict=True):
        assert f"/w [{name}]" in caught.value.message()
        said = table.do("chat", text=f"/w [{name}] hi")
        assert [seat for seat in (ONE, TWO) if table.entry(said, seat)] == [listener]


@pytest.mark.parametrize(
    ("names", "text"),
    [
        (("Anna", "Ann"), "/w Ann hi"),
        (("Vex Blue", "Vex Red"), "/w Vex Red: hi"),
        (("Vex", "Vex"), "/w two hi"),
        (("Mara", "Vex, the Red"), "/w [Vex, the Red] hi"),
        (("Mara", "Vex, the Red"), "/w Vex hi"),
    ],
)
def test_a_whisper_that_fits_one_name_is_sent(names, text):
    table = party(*names)
    said = table.do("chat", text=text)
    assert (said["parts"], [seat for seat in (ONE, TWO) if table.entry(said, seat)]) == (["hi"], [TWO])


def test_a_bridged_roll_goes_to_neither_of_two_namesakes():
    roll = party("Vex", "VEX").do("bridge.roll", Seat("bridge"), speaker="Vex", formula="1", total=1)
    assert (roll.get("character"), roll["who"]) == (None, "Vex")


WAYS_IN = [
    ("roll", "formula", "{}"),
    ("chat", "text", "/r {}"),
    ("chat", "text", "!roll {}"),
    ("chat", "text", "[[{}]]"),
]


@pytest.mark.parametrize(("command", "field", "form"), WAYS_IN)
@pytest.mark.parametrize("roller", [ONE, GM])
def test_only_the_roller_is_warned(table, roller, command, field, form):
    roll = table.do(command, roller, **{field: form.format("3d6x10")})
    assert [seat for seat in (GM, ONE, TWO, PUBLIC) if table.lines(roll, seat)] == [roller]
    assert "*10" in table.lines(roll, roller)[0]


def test_a_blind_rolls_warning_tells_nothing_of_its_dice(table):
    low, high = (table.do("chat", ONE, text="/br 1d66", faces=[face]) for face in (1, 66))
    assert low | {"id": high["id"], "at": high["at"]} == high
    assert "total" not in high
    assert "1d6*10 + 1d6" in table.lines(high, ONE)[0]


def test_a_struck_roll_keeps_no_typed_text_in_its_warning(table):
    roll = table.do("roll", ONE, formula="6#4d6 rude")
    table.do("entry.strike", entry=roll["id"])
    assert "rude" not in str(table.entry(roll, ONE))


@pytest.mark.parametrize(("command", "field", "form"), WAYS_IN)
@pytest.mark.parametrize(("word", "stat"), [("cool", "cool"), ("RUHE", "cool"), ("гнев", "wrath"), ("Gniew", "wrath")])
def test_a_stat_after_the_dice_is_questioned_in_any_language(table, command, field, form, word, stat):
    with pytest.raises(DiceError) as caught:
        table.do(command, ONE, **{field: form.format(f"2d6 {word}")})
    assert caught.value.hints["stat"] == f"2d6 + @{stat}"


def test_a_skill_or_another_games_stat_is_a_label():
    table = Table("cyberpunk-red")
    table.character(seat=ONE)
    assert table.do("chat", ONE, text="/r 1D10+4 perception")["label"] == "perception"
    assert table.do("roll", ONE, formula="2d6 wrath")["label"] == "wrath"


def test_a_stats_short_name_is_questioned_in_any_language():
    with refused("formula_unexpected"):
        Table("cyberpunk-red").do("roll", formula="1d10 РЕА")


def test_an_amount_of_harm_takes_no_words_after_its_dice(table):
    with refused("formula_unexpected"):
        table.harm("mara", "1d6 per level")


@pytest.mark.parametrize("text", ["!roll call", "!rolled 2d6", "!!! 2d6"])
def test_a_line_that_only_looks_like_a_bots_command_is_text(table, text):
    assert table.do("chat", ONE, text=text)["parts"] == [text]


def test_a_bots_private_roll_is_private(table):
    assert table.entry(table.do("chat", ONE, text="!gmr 2d6"), TWO) is None


def test_an_impossible_face_is_refused_and_spare_ones_are_ignored(table):
    with refused("impossible_face"):
        table.move("mara", "steal", 7, 1)
    assert table.do("roll", formula="1d6", faces=[6, 99])["total"] == 6
    assert [die.get("typed") for die in table.do("roll", formula="2d6", faces=[1])["dice"]] == [True, None]


def test_a_bridged_roll_finds_its_character_by_name(table):
    roll = table.do(
        "bridge.roll", Seat("bridge"), speaker="MARA", formula="1d20", total=17, dice=[{"sides": 20, "face": 17}]
    )
    assert (roll["character"], roll["total"], roll["dice"][0]["face"]) == ("mara", 17, 17)


def test_statistics_count_what_stands_and_what_the_seat_saw(table):
    table.move("mara", "steal", 6, 6)
    table.move("vex", "steal", 1, 1)
    table.move("vex", "steal", 6, 6, mode="gm")
    table.undo(table.move("mara", "steal", 1, 2))
    table.harm("vex", 2)
    table.do("clock.create", clock="alarm", name="Alarm", segments=2)
    table.do("clock.tick", clock="alarm", by=2)
    counted = statistics(table.pack, table.snapshot(PUBLIC)["log"])
    assert (counted["rolls"], counted["best"]["total"], counted["worst"]["character"], counted["clocks_filled"]) == (
        2,
        14,
        "vex",
        1,
    )
    assert [(who["good"], who["bad"], who["harm"], who["luck"]) for who in counted["characters"]] == [
        (1, 0, 0, 1),
        (0, 1, 2, 0),
    ]


def test_a_tables_dice_read_the_sheet_of_whoever_draws(tmp_path):
    rules = "format: 1\nid: luck\nname: Luck\nextends: krawedz\n"
    rules += "tables: {omens: {name: Omens, roll: 1d6+@void, rows: [[6-, Nothing], [7+, A sign]]}}\n"
    (tmp_path / "pack.yaml").write_text(rules, encoding="utf-8")
    table = Table(str(tmp_path))
    drawn = [table.do("table.draw", table="omens", faces=[5], character=who) for who in (table.character(void=2), None)]
    assert [(entry["total"], table.say(entry["text"])) for entry in drawn] == [(7, "A sign"), (5, "Nothing")]
