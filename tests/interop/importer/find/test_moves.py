import pytest

from companion.packs import load
from companion.rules.markup import to_html, to_plain
from tests.support.importing import effects, entries, imported, only_move
from tests.support.table import Table

OPENING = "Pry\nWhen you force a lock, roll+Deft. "
LIST = "\n- it is quick\n- it is quiet\n- it leaves no mark\n"


def test_a_move_is_cut_into_its_trigger_outcomes_and_other_text():
    assert only_move(OPENING + "Tools help. On a 10+, it opens; on a 7–9, it jams, and on a miss it snaps.") == {
        "name": "Pry",
        "trigger": "When you force a lock, roll+Deft.",
        "stat": "deft",
        "text": "Tools help.",
        "outcomes": {"strong": "It opens.", "weak": "It jams.", "miss": "It snaps."},
    }


def test_a_hit_belongs_to_both_hits_and_no_miss_is_invented():
    move = only_move(OPENING + "On a hit, it opens. On a 7-9, it creaks.")
    assert move["outcomes"] == {"strong": "It opens.", "weak": "It opens. It creaks."}


def test_a_range_that_is_only_mentioned_opens_no_outcome():
    move = only_move(OPENING + "On a 10+, take one from the 7-9 list. On a 7-9, it counts as a 10+.")
    assert move["outcomes"] == {"strong": "Take one from the 7-9 list.", "weak": "It counts as a 10+."}


@pytest.mark.parametrize(
    ("outcomes", "expected"),
    [
        ("On a 10+ choose 2. On a 7-9 choose 1:", {"strong": [{"choose": 2}], "weak": [{"choose": 1}]}),
        ("On a 10+, all three. On a 7-9, two:", {"strong": [{"choose": "all"}], "weak": [{"choose": 2}]}),
        ("On a 10+ it opens. On a 7-9 the GM picks one:", {"weak": [{"choose": 1, "by": "gm"}]}),
        ("On a 10+ it opens. On a 7-9 they choose one:", {"weak": [{"choose": 1, "by": "target"}]}),
        ("On a 10+ it opens. On a 7-9 you may pick two:", {"weak": [{"choose": 2, "optional": True}]}),
        ("On a hit pick one. On a 10+ pick two:", {"strong": [{"choose": 2}], "weak": [{"choose": 1}]}),
        ("On a 10+ hold 3. On a 7-9 hold 1. Spend hold to:", {"strong": [{"hold": 3}], "weak": [{"hold": 1}]}),
        ("On a 10+ ask 2 questions. On a 7-9 choose 9:", {"weak": [{"choose": 3}]}),
    ],
)
def test_counts_and_hold_become_effects(outcomes, expected):
    move = only_move(OPENING + outcomes + LIST)
    assert effects(move) == expected
    assert list(move["options"].values()) == ["It is quick", "It is quiet", "It leaves no mark"]


def test_a_list_that_nobody_picks_from_stays_in_the_text():
    move = only_move(OPENING + "On a 7-9, it jams. On a 10+:" + LIST)
    assert "options" not in move
    assert move["outcomes"]["strong"] == LIST.strip()


def test_an_outcome_picks_from_the_list_that_it_names():
    lists = "\n\n### Gifts\n- a key\n- a map\n\n### Costs\n- time\n- noise"
    move = only_move("## " + OPENING + "On a 10+ pick one Gift. On a 7-9 pick one Cost and one Gift." + lists)
    assert effects(move)["weak"] == [{"choose": 1, "from": "costs"}, {"choose": 1, "from": "gifts"}]


def test_a_list_in_a_sentence_is_a_list():
    move = only_move(OPENING + "On a 10+ it opens. On a 7-9 choose one: noise, delay, or a bent pick.")
    assert list(move["options"].values()) == ["Noise", "Delay", "A bent pick."]


def test_only_a_bonus_with_no_condition_is_granted():
    move = only_move(OPENING + "On a 10+, take +1 forward. On a 7-9, if you hurry, take +1 forward.")
    assert effects(move) == {"strong": [{"bonus": 1}]}


@pytest.mark.parametrize(
    ("roll", "expected"),
    [
        ("roll+Deft or +Bold", {"stats": ["deft", "bold"]}),
        ("roll 2d6", {}),
        ("roll+nothing", {}),
        ("roll 2d10+Deft", {"stat": "deft"}),
        ("roll+coins spent", {"number": {"name": "Coins spent", "min": -5, "max": 10}}),
    ],
)
def test_what_is_added_to_the_dice(roll, expected):
    move = only_move(f"Pry\nWhen you force a lock, {roll}. On a 10+, it opens. On a 7-9, it jams.")
    assert {key: move[key] for key in move.keys() - {"name", "trigger", "outcomes"}} == expected


def test_an_imported_move_plays(tmp_path):
    text = OPENING + "On a 12+, it falls off. On a 10+ choose 2. On a 7-9 hold 1. Spend hold to pick:" + LIST
    imported(text).write(tmp_path)
    table = Table(load(tmp_path))
    mara = table.character(deft=1)
    assert table.move(mara, "pry", 6, 6)["outcome"] == "critical"
    assert table.move(mara, "pry", 5, 4)["outcome"] == "strong"
    assert table.prompts()[0]["count"] == 2
    table.answer("it_is_quick", "it_is_quiet")
    assert table.prompts() == []
    assert table.move(mara, "pry", 3, 3)["outcome"] == "weak"
    assert mara.hold == {"pry": 1}


def test_the_report_gives_the_lines_of_what_was_found_doubted_and_left():
    result = imported(
        "Some thoughts first.\n\n# Pry\nWhen you force a lock, roll+coins spent.\n10+: it opens.\n7-9: it jams.\n\n"
        "# Dice\nA reminder.\n10+: good.\n7-9: fair.\n"
    )
    assert entries(result, "found") == [("move", 3)]
    assert entries(result, "unsure") == [("asked_number", 3), ("maybe_move", 10)]
    assert entries(result, "text") == [("note", 1), ("note", 9)]
    assert result.report("pl")["found"][0]["place"] == "wiersze 3–6"


def test_a_move_pasted_twice_is_imported_once_and_a_namesake_is_kept():
    move = OPENING + "On a 10+, it opens. On a 7-9, it jams.\n\n"
    result = imported(move + move + move.replace("jams", "sticks"))
    assert list(result.pack.moves) == ["pry", "pry_2"]
    assert [code for code, _ in entries(result, "unsure")] == ["duplicate", "same_name"]


@pytest.mark.parametrize("words", ["2*3*4 snake_case ____", "<script>x</script>", "a &lt;b&gt; \\*c\\*", "1. first"])
def test_signs_in_the_text_stay_text(words):
    shown = words.replace("&lt;", "<").replace("&gt;", ">").replace("\\", "")
    text = only_move(OPENING + f"On a 7-9, it jams. On a 10+, {words}")["outcomes"]["strong"]
    assert to_plain(text).casefold() == shown
    assert to_html(text).count("<") == 2


def test_a_name_with_signs_that_no_id_may_hold_is_kept():
    result = imported("Área² of İx\nWhen you measure, roll+Wit. On a 10+, exact. On a 7-9, near.")
    assert [move.name for move in result.pack.moves.values()] == ["Área² of İx"]


def test_a_move_with_no_words_to_name_it_by_still_loads(tmp_path):
    imported("When , roll+Wit. On a 10+, exact. On a 7-9, near.").write(tmp_path)
    (move,) = load(tmp_path).pack.moves.values()
    assert (bool(move.name), move.stat) == (True, "wit")


def test_a_trigger_on_the_line_of_the_name_is_kept():
    move = only_move("Duck - when shots ring out, roll +Cool\n10+: safe\n7-9: grazed")
    assert (move["name"], move["trigger"]) == ("Duck", "When shots ring out, roll +Cool")


def test_hold_that_goes_to_someone_else_is_not_the_rollers():
    move = only_move(OPENING + "On a hit, hold 2. On a 7-9, they hold 1 too.")
    assert effects(move) == {"strong": [{"hold": 2}], "weak": [{"hold": 2}]}


def test_outcomes_under_two_headings_keep_their_cases():
    cases = "\n### Old locks\n- 10+: open\n- 7-9: stiff\n### New locks\n- 10+: slow\n- 7-9: shut"
    assert only_move("## " + OPENING + cases)["outcomes"]["weak"] == "Old locks: stiff.\n\nNew locks: shut"
