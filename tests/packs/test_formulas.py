"""What `pack check` says of formulas and conditions, and what they do in play."""

import pytest

from companion.core.tracks import MAX_SET_OFF
from companion.dice import odds
from companion.dice.tidying import tidied
from companion.packs import load
from tests.support.refusals import refused
from tests.support.table import ONE, Table

PARTS = "stats: {bold: Bold}\ntracks: {xp: {name: XP, max: 50}}\nconditions: {sore: Sore}\n"


def move(text):
    return f"{PARTS}moves: {{go: {{name: Go, {text}}}}}"


@pytest.fixture
def game(write):
    return lambda text: Table(load(write(text)))


def test_a_bad_formula_an_unknown_name_and_a_cycle_come_with_their_lines(write, faults):
    folder = write("""
        stats:
          bold: Bold
          one: {name: One, is: "@two + 1"}
          two: {name: Two, is: "@one * @bold"}
        tracks:
          hp: {name: HP, max: "6 + @blod"}
        """)
    assert [fault.message().removeprefix(str(folder / "pack.yaml")) for fault in faults(folder)] == [
        ":6: stats.one.is: This is worked out from itself: @one → @two → @one. Make one of them a plain number.",
        ":9: tracks.hp.max: A formula can read no “@blod” here. Did you mean “bold”?",
    ]
    (bad,) = faults(write('tracks:\n  hp: {name: HP, max: "6 + * 2"}'))
    assert (bad.code, bad.line, bad.place) == ("dice", 5, ("tracks", "hp", "max"))


@pytest.mark.parametrize(
    ("text", "code", "last"),
    [
        ('tracks: {hp: {name: HP, max: "@hp + 1"}}', "cycle", "max"),
        ('tracks: {hp: {name: HP, max: "2d6"}}', "no_dice", "max"),
        ('tracks: {hp: {name: HP, max: "@roll"}}', "unknown_name", "max"),
        ('fields: {d: {name: D, kind: dice}}\nstats: {a: {name: A, is: "@d"}}', "no_dice", "is"),
        ('fields: {d: {name: D, kind: number, private: true}}\nstats: {a: {name: A, is: "@d"}}', "unknown_name", "is"),
        ('sheets: {s: {name: S, tracks: {t: T}}}\ntracks: {hp: {name: HP, max: "@t"}}', "own_sheet", "max"),
        ("tracks: {hp: {name: HP, full: [{track: pp}]}}", "undefined", "track"),
        ("outcomes: {miss: {name: M, effects: [{mark: x}]}}", "none_defined", 0),
        ("effects: [{choose: 1, from: x}]", "none_defined", "from"),
        ('playbooks: {p: {name: P, values: {a: "@b"}}}', "no_names", "a"),
        ("playbooks: {p: {name: P, starts_with: 1}}", "too_few_options", "starts_with"),
        ("playbooks: {p: {name: P, advances: {a: {name: A}}}}", "needs", "advances"),
        (f"{PARTS}creation: {{scores: [1, 2]}}", "one_each", "scores"),
        (move('values: {a: "@b", b: "@a"}'), "cycle", "a"),
        (move('stat: bold, modifier: "1d4"'), "no_dice", "modifier"),
        (move('effects: [{track: xp, by: "@bold-1"}]'), "unknown_name", "by"),
        (move("effects: [{track: xp, by: 1, to: 2}]"), "unused", "by"),
        (move("effects: [{track: xp, when: {outcom: miss}}]"), "unknown_key", "outcom"),
        (move("effects: [{track: xp, when: {condition: sor}}]"), "undefined", 0),
        (move("terms: {pace: [slow, fast]}, effects: [{track: xp, when: {pace: quick}}]"), "undefined", 0),
        (move('effects: [{track: xp, when: {if: "1 < @xp < 3"}}]'), "two_tests", "if"),
        (move('effects: [{track: xp, when: {if: "@xp>3"}}]'), "dice", "if"),
        (move("terms: {pace: {default: slw, options: {slow: Slow}}}"), "undefined", "default"),
        (move("terms: {stat: [a, b]}"), "id_reserved", "stat"),
        (move('first: [{track: xp, by: "1d6"}]'), "no_dice", "by"),
        (move("first: [{offer: go}]"), "not_first", 0),
        (move("due: {last: go}"), "unused", "last"),
        ("tracks: {hp: {name: HP, full: [{hold: 1}]}}", "needs_move", 0),
        (move("terms: {t: {name: T, effects: [{track: xp, when: {outcome: miss}}]}}"), "before_the_roll", 0),
        (
            f"fields: {{side: {{name: S, kind: pick, private: true, options: {{a: A}}}}}}\n{move('due: {side: a}')}",
            "unknown_key",
            "side",
        ),
        ('sheets: {s: {name: S, tracks: {t: T}}}\nmechanisms: {load: {name: L, limit: "@t"}}', "own_sheet", "limit"),
        (move("roll: progress"), "needs", "roll"),
        (move("roll: pool, outcomes: {weak: {from: 7}}"), "range", "from"),
        (move("roll: challenge, dice: 2d6"), "unused", "dice"),
        (move("stat: bold, number: {name: N}"), "unused", "number"),
    ],
)
def test_a_fault(write, faults, text, code, last):
    assert [(fault.code, fault.place[-1]) for fault in faults(write(text))] == [(code, last)]


def test_a_long_chain_of_formulas_is_refused(write, faults):
    stats = "".join(f'  s{at}: {{name: S, is: "@s{at + 1} + @s{at + 1}"}}\n' for at in range(500))
    assert [fault.code for fault in faults(write(f"stats:\n{stats}  s500: Last\n"))] == ["long_chain"]


def test_a_formula_with_no_value_is_zero_and_fractions_are_dropped(game):
    table = game('stats: {a: A, b: {name: B, is: "7 / @a"}}')
    assert [table.character(a=a).b for a in (0, 2, -2)] == [0, 3, -3]


def test_a_derived_stat_cannot_be_set(game):
    table = game('stats: {a: A, b: {name: B, is: "@a + 1"}}')
    with refused("stat_derived"):
        table.character(b=1)


def test_a_condition_never_takes_a_score_below_its_table(game):
    table = game("""
        stats: {arm: {name: Arm, min: 1, max: 9, adds: {1: -1, 5: 0, 8: 2}}}
        conditions: {sore: {name: Sore, modifies: {arm: -2}}}
        moves: {go: {name: Go, stat: arm}}
        """)
    for score, added in ((9, 0), (5, -1), (1, -1)):
        mara = table.character(f"c{score}", arm=score)
        table.do("condition.set", character=mara, condition="sore")
        assert (table.move(mara, "go", 3, 3)["total"], mara.adds) == (6 + added, {"arm": added})


def test_a_conditions_formula_reads_the_sheet(game):
    table = game(
        f"{PARTS}moves: {{go: {{name: Go, stat: bold}}}}".replace("Sore", '{name: S, modifies: {all: "-@xp"}}')
    )
    mara = table.character(xp=2)
    table.do("condition.set", character=mara, condition="sore")
    assert table.move(mara, "go", 3, 3)["total"] == 4


def test_an_effect_that_reads_the_roll_follows_an_amendment(game):
    table = game(move('stat: bold, values: {gain: "@roll"}, effects: [{track: xp, by: "@gain"}]'))
    mara = table.character()
    table.move(mara, "go", 1, 2)
    table.do("roll.adjust", character=mara, by=2)
    assert mara.xp == 5
    table.undo()
    assert mara.xp == 3


def test_when_sees_a_natural_face_and_unless_a_condition(game):
    table = game(move("stat: bold, effects: [{track: xp, when: {natural: 6}, unless: {condition: sore}}]"))
    mara = table.character()
    for faces in ((6, 1), (5, 5)):
        table.move(mara, "go", *faces)
    table.do("condition.set", character=mara, condition="sore")
    table.move(mara, "go", 6, 6)
    assert mara.xp == 1


def test_a_hidden_npcs_numbers_are_not_read(game):
    table = game(move('target: optional, effects: [{track: xp, by: "1 + @target.bold"}]'))
    mara, vex = table.character(seat=ONE), table.character(bold=2)
    table.do("npc.create", npc="spy", name="Spy", stats={"bold": 3}, visibility="veiled")
    table.move(mara, "go", target="spy", seat=ONE)
    table.move(mara, "go", target=vex, seat=ONE)
    assert mara.xp == 1 + 3


def test_tracks_that_set_each_other_off_stop_at_the_limit(game):
    table = game("""
        tracks:
          a: {name: A, max: 1, full: [{track: a, by: -1}, {track: count}]}
          count: {name: Count, max: 9999, style: number}
        """)
    mara = table.character()
    card = table.do("track.change", character=mara, track="a", by=1_000_000)
    assert mara.count == MAX_SET_OFF
    assert table.lines(card)[-1].endswith(f"stopped after {MAX_SET_OFF} times")
    table.undo()
    assert (mara.a, mara.count) == (0, 0)


def test_two_tracks_that_fill_each_other_end(game):
    table = game("""
        tracks:
          a: {name: A, max: 1, full: [{track: a, to: 0}, {track: b, everyone: true}]}
          b: {name: B, max: 1, full: [{track: b, to: 0}, {track: a, everyone: true}]}
        """)
    party = [table.character() for _ in range(4)]
    card = table.do("track.change", character=party[0], track="a", by=1)
    assert sum("stopped after" in line for line in table.lines(card)) == 1


def test_a_maximum_that_falls_takes_its_track_down_for_good(game):
    table = game('conditions: {sore: Sore}\ntracks: {pep: {name: Pep, max: "5 - 2 * @sore"}}')
    mara = table.character(pep=5)
    table.do("condition.set", character=mara, condition="sore")
    table.undo()
    assert mara.pep == 5
    for on in (True, False):
        table.do("condition.set", character=mara, condition="sore", on=on)
    assert mara.pep == 3


def test_what_happens_first_is_seen_by_the_odds_and_waits_for_a_private_roll(game):
    table = game("""
        stats: {left: {name: Left, is: "@pep", hidden: true}}
        tracks: {pep: {name: Pep, start: max}}
        moves: {go: {name: Go, stat: left, number: {name: Cost}, first: [{track: pep, by: "-@number"}]}}
        """)
    mara = table.character()
    assert table.query("odds", character=mara, move="go", number=2)["modifier"] == 3
    card = table.move(mara, "go", 3, 3, number=2, mode="gm")
    assert (card["total"], mara.pep) == (9, 5)
    table.do("entry.apply", entry=card["id"])
    assert mara.pep == 3


def test_piercing_is_a_number_or_true(write):
    gear = load(write("gear: {a: {name: A, piercing: 1}, b: {name: B, piercing: yes}}")).pack.gear
    assert [repr(it.piercing) for it in gear.values()] == ["1", "True"]


def test_an_offer_that_may_be_declined_lapses_at_the_next_roll(game):
    table = game(
        move("stat: bold, outcomes: {miss: {effects: [{offer: go, optional: true}]}}")[:-1]
        + ", on: {name: On, stat: bold}}"
    )
    mara = table.character()
    table.move(mara, "go", 1, 1)
    table.move(mara, "on", 6, 6)
    assert table.prompts() == []
    table.undo()
    assert len(table.prompts()) == 1


def test_a_shared_condition_is_a_newcomers_too(game):
    table = game("conditions: {lost: {name: Lost, shared: true}}")
    mara, vex = table.character(), table.character()
    table.do("condition.set", character=mara, condition="lost")
    assert [it.conditions for it in (mara, vex, table.character())] == [["lost"]] * 3


def test_a_blow_is_shown_as_people_would_write_it(game):
    table = game(
        move('target: optional, effects: [{harm: weapon, unarmed: "1d8 + @bold", plus: "-1d4 + (@sore)d6 + @bold"}]')
    )
    (thrown,) = table.move(table.character(bold=1), "go", 7, 2)["side_rolls"]
    assert (thrown["formula"], thrown["total"]) == ("1d8-1d4+2", 7)


def test_house_rules_add_to_what_every_miss_does(write):
    base = "extends: firewall\noutcomes: {miss: {also: [{track: xp}]}}"
    table = Table(load(write(base, head="id: mine\n")))
    mara = table.character()
    table.move(mara, "assess_the_threat", 1, 1)
    assert mara.xp == 1


def test_a_moves_values_are_worked_out_once_and_stay_out_of_the_sheets_formulas(game):
    values = ", ".join(f'v{at}: "@v{at + 1} + @v{at + 1} - @v{at + 1}"' for at in range(17))
    table = game(
        'stats: {arms: Arms, grit: {name: Grit, is: "@arms + 1"}}\n'
        f'moves: {{go: {{name: Go, roll: flat, modifier: "@v0", values: {{{values}, v17: "@arms", arms: "@grit"}}}}}}'
    )
    assert table.move(table.character(arms=1), "go", 3, 3)["total"] == 8


def test_an_amendment_gives_back_what_a_fallen_maximum_took(game):
    table = game("""
        conditions: {sore: Sore}
        tracks: {pep: {name: Pep, max: "10 - 3 * @sore", start: max}}
        moves: {go: {name: Go, outcomes: {miss: {effects: [{mark: sore}]}}}}
        """)
    mara = table.character()
    table.move(mara, "go", 1, 1)
    assert mara.pep == 7
    table.do("roll.adjust", character=mara, by=6)
    assert mara.pep == 10


def test_one_amount_serves_twice_and_a_cost_may_empty_its_track(game):
    table = game("""
        tracks:
          a: {name: A, max: 50}
          b: {name: B, max: 50}
          luck: {name: Luck, start: 2, empty: [{say: Out of luck.}]}
        fields: {best: {name: Best, kind: number}}
        moves:
          go:
            name: Go
            roll: flat
            cost: {luck: 2}
            effects: [{track: a, by: "@roll"}, {track: b, by: "@amount"}, {field: best, to: "@roll"}]
        """)
    mara = table.character()
    assert "Out of luck." in table.lines(table.move(mara, "go", 3, 4))
    table.do("roll.adjust", character=mara, by=1)
    assert (mara.a, mara.b, mara.fields["best"]) == (8, 8, 8)


@pytest.mark.parametrize("harm", ["1", "1d6", "ask", "weapon"])
def test_a_shared_track_that_harms_nobody_in_particular_harms_nobody(game, harm):
    table = game(f"sheets: {{s: {{name: S, tracks: {{t: {{name: T, max: 1, full: [{{harm: {harm}, who: self}}]}}}}}}}}")
    assert table.lines(table.do("track.change", sheet="s", track="t", by=1))[0] == "S: T 0 → 1"
    assert table.prompts() == []


def test_a_roll_is_closed_once_its_move_is_rolled_in_another_way(game):
    table = game(move("roll: pool"))
    mara = table.character()
    table.move(mara, "go", stat="bold")
    table.edit_pack(game(move("roll: challenge")).pack)
    with refused("no_open_roll"):
        table.do("roll.adjust", character=mara, by=1)


def test_a_move_is_due_by_the_progress_tracks_on_every_screen(game):
    progress = "progress: {ranks: {far: {name: Far, ticks: 4}}, kinds: {vow: Vow}}\n"
    table = game(progress + move('due: {if: "@highest.vow < 1"}'))
    mara = table.character()
    assert len(mara.status["alerts"]) == 1
    table.do("progress.create", name="Oath", kind="vow")
    assert table.screens[ONE]["characters"]["mara"]["status"]["alerts"] == []


def test_an_at_sign_in_a_label_is_no_name(game):
    table = game(move('effects: [{track: xp, by: "1d4 # ask gm@table"}]'))
    mara = table.character()
    table.move(mara, "go", 3)
    assert mara.xp == 3


@pytest.mark.parametrize("formula", ["1d6 - -1 + 2", "1d6 + -1 + 1", "-(-2) + (0)d4 - (-3)", "2 * -1d4 + 1 - 3", "0d6"])
def test_tidying_changes_no_odds(formula):
    assert odds(tidied(formula)).distribution == odds(formula).distribution
