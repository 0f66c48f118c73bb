import pytest

from companion.packs import PackError, load, warnings

PARTS = "stats: {bold: Bold}\ntracks: {xp: XP}\n"


def move(text):
    return f"moves: {{go: {{name: Go, {text}}}}}"


def effect(text):
    return move(f"options: {{a: A, b: B}}, effects: [{{{text}}}]")


def table(text):
    return f"tables: {{t: {{name: T, {text}}}}}"


def test_every_fault_comes_with_its_file_line_and_suggestion(write, faults):
    folder = write("""
        stats: {bold: Bold}
        tracks:
          xp: {name: XP, max: lots}
        moves:
          go:
            name: Go
            stat: blod
            triger: When you go.
            outcomes:
              strong:
                effects:
                  - {track: xp}
                  - {offer: og}
        """)
    assert [fault.message().removeprefix(str(folder / "pack.yaml")) for fault in faults(folder)] == [
        ":6: tracks.xp.max: “lots” is not a whole number. Write one such as 2 or -1.",
        ":10: moves.go.stat: There is no “blod” under stats. Did you mean “bold”?",
        ":11: moves.go.triger: “triger” means nothing here. Did you mean “trigger”?",
        ":16: moves.go.outcomes.strong.effects.2.offer: There is no “og” under moves. Use one of: go.",
    ]


@pytest.mark.parametrize(
    ("text", "code", "last"),
    [
        ("look: neno", "not_allowed", "look"),
        ("language: English", "language", "language"),
        ("dice: 2d", "dice", "dice"),
        ("dice: 1d6/0", "dice", "dice"),
        ("notes: {my note: Hi}", "id", "my note"),
        ("notes: {a: ''}", "blank", "name"),
        (move("options: {a: ' '}"), "blank", "text"),
        (table("roll: 1d6+@nobody, rows: [[1+, a]]"), "dice", "roll"),
        ("notes: [a]", "want_map", "notes"),
        ("notes: {blank: }", "missing", "blank"),
        ("moves: {go: {text: Go}}", "missing", "name"),
        ("outcomes: {a: A, b: B}", "lowest_band", "b"),
        ("outcomes: {a: {name: A, from: 1}}", "lowest_band", "outcomes"),
        ("outcomes: {a: A, b: {name: B, from: 7}, c: {name: C, from: 7}}", "same_bound", "from"),
        ("outcomes: {a: A, success: {name: B, from: 7}}", "check_outcome", "from"),
        ("playbooks: {p: {name: P, moves: [go]}}", "none_defined", 0),
        ("playbooks: {p: {name: P, stats: {bold: 9}}}", "range", "bold"),
        ("mechanisms: {hit_points: {}}", "undefined", "track"),
        ("mechanisms: {session_end: bye}", "none_defined", "session_end"),
        ("mechanisms: {experience: {highlights: 2}}", "too_high", "highlights"),
        ("mechanisms: {harm_clock: {track: xp}}", "exactly", "max"),
        ("mechanisms: {hit_points: {track: xp}, injuries: {steps: [a]}}", "unused", "injuries"),
        ("mechanisms: {npc_harm: {sudden_death: [7]}}", "too_high", 0),
        ("mechanisms: {checks: {skills: {s: {name: S, ladder: l}}}}", "none_defined", "ladder"),
        (move("text: One, two three"), "comma", "two three"),
        (move("text: {a: b}"), "want_text", "text"),
        (move("passive: maybe"), "want_boolean", "passive"),
        (move("group: g"), "none_defined", "group"),
        (move("cost: {gold: 1}"), "undefined", "gold"),
        (move("cost: {xp: -1}"), "too_low", "xp"),
        (move("stat: bold, dv: 13"), "unused", "dv"),
        (move("roll: bond"), "needs", "roll"),
        (move("outcomes: {great: Yes}"), "undefined", "great"),
        (move("outcomes: {success: Yes}"), "undefined", "success"),
        (move("outcomes: {strong: {from: 7}}"), "same_bound", "from"),
        (move("outcomes: {miss: {from: 2}}"), "lowest_band", "from"),
        (move("counts_as: {move: go, outcome: strong}"), "none_defined", "outcome"),
        (move("options: {a: {text: A, effects: [{choose: 1}]}}"), "option_loop", "options"),
        (move("effects: [hold]"), "want_effect", 0),
        (effect("choos: 1"), "effect", 0),
        (effect("hold: 1, track: xp"), "two_effects", "track"),
        (effect("hold: 0"), "too_low", "hold"),
        (effect("choose: 3"), "too_few_options", "choose"),
        (effect("choose: 1, from: others"), "undefined", "from"),
        (effect("choose: 1, then: [{track: hp}]"), "undefined", "track"),
        (effect("track: xp, by: lots"), "want_number", "by"),
        (effect("track: xp, by: 2d"), "dice", "by"),
        (effect("bonus: 1, label: well_rested"), "none_defined", "label"),
        (effect("harm: ask"), "needs", 0),
        (effect("projects: profit"), "needs", 0),
        (table("columns: [A, B], rows: [[1, a, b]]"), "row_width", 0),
        (table("rows: [a, b]"), "want_list", 1),
        (table("roll: 1d6, rows: [[6-1, a]]"), "row_range", 0),
        (table("roll: 1d6, rows: [[one, a]]"), "row_range", 0),
        (table("source: states"), "missing", "of"),
        (table("source: dvs, of: go"), "none_defined", "of"),
        (table("source: wound_scale"), "needs", "source"),
    ],
)
def test_a_fault_is_named_at_its_place(write, faults, text, code, last):
    found = faults(write(PARTS + text))
    assert {fault.code for fault in found} == {code}
    assert found[-1].place[-1] == last


def test_lists_that_multiply_each_other_are_refused(write, faults):
    lists = ", ".join(
        f"l{n}: {{options: {{a: &o{n} {{text: A, effects: [{{choose: all, from: l{n + 1}}}]}}, b: *o{n}}}}}"
        for n in range(18)
    )
    text = move(f"effects: [{{choose: all, from: l0}}], lists: {{{lists}, l18: {{options: {{a: A}}}}}}")
    assert [fault.code for fault in faults(write(text))] == ["too_many_effects"]


def test_a_label_may_be_the_words_themselves(write):
    assert load(write(effect("bonus: 1, label: rested"))).pack.moves["go"].effects[0].label == "rested"


def test_a_newer_format_is_named_before_its_unknown_keys(write, faults):
    assert [fault.code for fault in faults(write("weather: rain", head="format: 2\n"))] == ["newer_format"]


def test_a_total_that_draws_nothing_is_a_warning(write):
    [warning] = warnings(load(write(table("roll: 1d6, rows: [[1-3, a], [5+, b]]"))))
    assert (warning.code, warning.params["found"], warning.line) == ("row_gap", 4, 4)


def test_an_unknown_game_suggests_a_known_one(faults):
    assert faults("krawędź")[0].message().endswith("Did you mean “krawedz”?")


def test_faults_read_in_the_reader_s_language(write):
    with pytest.raises(PackError) as refusal:
        load(write("look: neno\ncolour: red"))
    assert refusal.value.message("pl").startswith("W tym pakiecie są 2 błędy:")


def test_a_pack_cannot_write_control_codes_through_a_fault(write, faults):
    assert "\x1b" not in faults(write('"\\e[2Jx": 1'))[0].message()


@pytest.mark.parametrize(
    ("written", "lost"),
    [
        ("Take door #2 and run.", "#2 and run."),
        ("Zażółć door\n      # 2 is a comment", None),
        ("Zażółć the\n      door # 2", "# 2"),
        ("#1 goes first", "#1 goes first"),
        ("'Take door #2.' #quoted", None),
        ("Take door#2.  # A comment.", None),
        ("|\n      Take door #2.", None),
    ],
)
def test_a_text_cut_short_by_a_hash_is_warned_of(write, written, lost):
    game = load(write(f"notes:\n  doors:\n    name: Doors\n    text: {written}\n"))
    assert [(it.code, it.place, it.params["found"]) for it in warnings(game)] == (
        [("comment", ("notes", "doors", "text"), lost)] if lost else []
    )


def test_a_hash_is_warned_of_in_a_translation_too_but_not_after_a_number(write):
    folder = write("tracks:\n  doors:\n    name: Doors\n    max: 4 #four\n", pl="name: Gra #2")
    [warning] = [each for each in warnings(load(folder)) if each.code == "comment"]
    assert "pl.yaml:1: name: “#2” is read as a comment" in warning.message()
