"""Blades in the Dark: the crew, and what follows a score."""

import pytest

from tests.support.refusals import refused
from tests.support.table import ONE, Table

RESULTS = [((3, 1), 1), ((5, 1), 2), ((6, 1), 3), ((6, 6), 5)]
"""Two dice, and what they are worth in downtime."""


@pytest.fixture
def table():
    return Table("blades")


@pytest.fixture
def mara(table):
    return table.character(hunt=1, prowl=1, sway=2, tinker=2, seat=ONE)


def crew(table, *names):
    sheet = table.view()["sheets"]["crew"]
    found = tuple((sheet | sheet["fields"] | sheet["tracks"])[name] for name in names)
    return found if len(found) > 1 else found[0]


def set_crew(table, hold="strong", **tracks):
    table.do("sheet.set", sheet="crew", tracks=tracks, fields={"hold": hold})


def change(table, track, by):
    return table.do("track.change", sheet="crew", track=track, by=by)


def offered(table):
    return [option["id"] for prompt in table.prompts() for option in prompt["options"]]


def asked_for(table):
    return [prompt["roll"]["move"] for prompt in table.prompts() if "roll" in prompt]


def due(character):
    return [alert["id"] for alert in character.status["alerts"]]


def levels(character):
    return sorted(injury["step"] for injury in character.injuries.values())


def test_a_new_crew(table):
    assert crew(table, "tier", "hold", "rep", "heat", "wanted", "coin") == (0, "strong", 0, 0, 0, 2)


@pytest.mark.parametrize(("vaults", "kept"), [(0, 4), (1, 8), (2, 16)])
def test_coin_beyond_the_vaults_is_flagged_and_kept(table, vaults, kept):
    set_crew(table, vaults=vaults, coin=kept)
    assert crew(table, "alerts") == []
    change(table, "coin", 1)
    assert (crew(table, "coin"), len(crew(table, "alerts"))) == (kept + 1, 1)


@pytest.mark.parametrize(("tier", "target", "secret", "rep"), [(1, 3, "no", 4), (4, 1, "no", 0), (0, 2, "yes", 0)])
def test_a_score_pays_rep_by_the_targets_tier_unless_it_is_secret(table, mara, tier, target, secret, rep):
    set_crew(table, tier=tier, rep=1)
    entry = table.move(mara, "payoff", number=target, terms={"haul": "big", "secret": secret})
    assert (*crew(table, "rep", "coin"), mara.coin) == (1 + rep, 10, 0)
    assert ("Faction status" in " ".join(table.lines(entry))) == (secret == "no")


def test_rep_stops_at_twelve_less_turf_and_the_crew_buys_a_tier(table, mara):
    set_crew(table, turf=2, rep=8)
    table.move(mara, "payoff", number=1, seat=ONE)
    assert (crew(table, "rep", "coin"), due(mara)) == ((10, 8), ["move:raise_tier"])
    table.move(mara, "raise_tier", seat=ONE)
    assert crew(table, "tier", "hold", "rep", "coin") == (1, "weak", 0, 0)
    table.undo(seat=ONE)
    assert crew(table, "tier", "hold", "rep", "coin") == (0, "strong", 10, 8)


@pytest.mark.parametrize("lacking", [{"rep": 11}, {"coin": 15}, {"hold": "weak"}])
def test_a_tier_takes_full_rep_strong_hold_and_eight_coin_times_itself(table, mara, lacking):
    set_crew(table, **{"tier": 1, "rep": 12, "coin": 16} | lacking)
    with refused("cannot_afford" if "coin" in lacking else "move_not_now"):
        table.move(mara, "raise_tier", seat=ONE)


def test_full_rep_strengthens_a_weak_hold(table, mara):
    set_crew(table, "weak", rep=12)
    assert due(mara) == ["move:strengthen_hold"]
    table.move(mara, "strengthen_hold", seat=ONE)
    assert crew(table, "tier", "hold", "rep", "coin") == (0, "strong", 0, 2)


def test_losing_hold_costs_strength_then_a_tier_then_the_lair(table, mara):
    set_crew(table, tier=1)
    for tier, in_danger in ((1, False), (0, False), (0, True)):
        entry = table.move(mara, "lose_hold")
        assert (crew(table, "hold", "tier"), "lair" in " ".join(table.lines(entry))) == (("weak", tier), in_danger)


@pytest.mark.parametrize(("hold", "tier_at_war", "regained"), [("strong", 2, "hold"), ("weak", 1, "tier")])
def test_the_crew_is_down_one_hold_while_any_war_lasts(table, mara, hold, tier_at_war, regained):
    set_crew(table, hold, tier=2)
    table.move(mara, "go_to_war")
    table.move(mara, "go_to_war")
    assert crew(table, "hold", "tier", "conditions") == ("weak", tier_at_war, ["war"])
    table.move(mara, "make_peace")
    assert crew(table, "hold", "tier") == ("weak", tier_at_war), "nothing returns until the crew says what it lost"
    table.answer(regained, seat=ONE)
    assert crew(table, "hold", "tier", "conditions") == (hold, 2, [])


def test_a_crews_advance_fills_everyones_stash(table, mara):
    vex = table.character(stash=1)
    set_crew(table, tier=1, xp=8)
    table.move(mara, "crew_xp", terms={"own_trigger": "often", "nature": "once"}, seat=ONE)
    assert (crew(table, "xp"), mara.stash, vex.stash, offered(table)) == (1, 3, 4, ["ability", "upgrades"])
    table.answer("upgrades", seat=ONE)
    table.answer(text="A boat, and quarters", seat=ONE)
    assert crew(table, "upgrades") == "A boat, and quarters"


def test_the_gm_may_fill_the_crews_xp_by_hand(table, mara):
    change(table, "xp", 10)
    table.answer("ability")
    table.answer(text="Friends in the Watch")
    assert (crew(table, "xp", "abilities"), mara.stash) == ((0, "Friends in the Watch"), 2)


@pytest.mark.parametrize(
    ("terms", "heat"),
    [
        ({"exposure": "quiet"}, 0),
        ({}, 2),
        ({"exposure": "loud", "prominent": "yes", "hostile_turf": "yes"}, 6),
        ({"exposure": "wild", "killing": "yes"}, 8),
    ],
)
def test_heat_goes_by_exposure(table, mara, terms, heat):
    table.move(mara, "take_heat", terms=terms)
    assert crew(table, "heat") == heat


def test_war_adds_heat_and_leaves_one_activity(table, mara):
    vex = table.character(activities=0)
    table.do("condition.set", character="crew", condition="war")
    table.move(mara, "take_heat")
    assert (crew(table, "heat"), mara.activities, vex.activities) == (3, 1, 1)


def test_payoff_leads_to_heat_and_heat_to_an_entanglement(table, mara):
    table.move(mara, "payoff", seat=ONE)
    assert asked_for(table) == ["take_heat"]
    table.move(mara, "take_heat", seat=ONE)
    assert asked_for(table) == ["entanglement"]


def test_heat_rolls_over_into_a_wanted_level_before_the_entanglement(table, mara):
    set_crew(table, heat=7)
    assert "wanted level rises" in " ".join(table.lines(change(table, "heat", 4)))
    assert crew(table, "wanted", "heat") == (1, 2)
    roll = table.move(mara, "entanglement", 5)
    assert (len(roll["dice"]), table.say(roll["text"])) == (1, "Rivals, or Unquiet Dead.")
    assert [prompt["by"] for prompt in table.prompts()] == ["gm"]


def test_heat_still_rolls_over_at_the_highest_wanted_level(table):
    set_crew(table, heat=8, wanted=4)
    change(table, "heat", 3)
    assert crew(table, "wanted", "heat") == (4, 2)


@pytest.mark.parametrize(
    ("heats", "low", "middle", "six"),
    [
        ((0, 3), ["Gang Trouble", "The Usual Suspects"], ["Rivals", "Unquiet Dead"], ["Cooperation"]),
        ((4, 5), ["Gang Trouble", "Questioning"], ["Reprisals", "Unquiet Dead"], ["Show of Force"]),
        ((6, 8), ["Flipped", "Interrogation"], ["Demonic Notice", "Show of Force"], ["Arrest"]),
    ],
)
def test_the_entanglements(table, mara, heats, low, middle, six):
    for heat in heats:
        set_crew(table, heat=heat, wanted=2)
        for faces, names in (((3, 1), low), ((4, 1), middle), ((6, 1), six), ((6, 6), six)):
            roll = table.move(mara, "entanglement", *faces)
            explained = [it["words"] for prompt in table.prompts() for it in prompt["options"]] or roll["chosen"]
            assert table.say(roll["text"]) == ", or ".join(names) + "."
            assert [table.say(words).strip("*").partition(".")[0] for words in explained] == names
            table.undo()


def test_an_incarceration_lowers_wanted_and_clears_heat(table, mara):
    set_crew(table, heat=5, wanted=2, tier=1)
    table.move(mara, "incarceration", terms={"yourself": "yes"})
    assert (crew(table, "wanted", "heat"), asked_for(table)) == ((1, 0), ["serve_time"])
    table.move(mara, "serve_time", 2)
    assert (mara.trauma, len(offered(table))) == (1, 8)


@pytest.mark.parametrize(("faces", "ticks"), RESULTS)
def test_a_project_ticks_its_clock(table, mara, faces, ticks):
    table.do("clock.create", clock="map", name="Map the sewers", segments=8)
    table.move(mara, "project", *faces, stat="hunt", terms={"contact": "yes"}, clock="map", seat=ONE)
    assert (table.view()["clocks"]["map"]["filled"], mara.activities) == (ticks, 1)


@pytest.mark.parametrize(("faces", "cleared"), RESULTS)
def test_reducing_heat_stops_at_zero(table, mara, faces, cleared):
    set_crew(table, heat=4, wanted=1)
    table.move(mara, "reduce_heat", *faces, stat="sway")
    assert crew(table, "heat", "wanted") == (max(0, 4 - cleared), 1)


@pytest.mark.parametrize(("faces", "ticks"), RESULTS)
def test_recovering_ticks_the_healing_clock(table, mara, faces, ticks):
    table.move(mara, "recover", *faces, number=2)
    assert mara.healing == ticks % 4


def test_a_full_healing_clock_lowers_every_harm_and_carries_over(table, mara):
    table.harm(mara, 3)
    table.harm(mara, 1)
    table.do("track.change", character=mara, track="healing", by=2)
    table.move(mara, "recover", 6, 2, modifier=2)
    assert (levels(mara), mara.healing) == ([2], 1)
    table.undo()
    assert (levels(mara), mara.healing) == ([1, 3], 2)


def test_spare_ticks_may_fill_the_healing_clock_again(table, mara):
    table.harm(mara, 3)
    table.do("track.change", character=mara, track="healing", by=3)
    table.move(mara, "recover", 6, 2, number=2)
    assert (levels(mara), mara.healing) == ([2], 2)
    table.move(mara, "spend_coin")
    assert (levels(mara), mara.healing) == ([1], 0)


@pytest.mark.parametrize(("care", "outcome", "stress"), [("self", "strong", 2), ("untreated", "miss", 1)])
def test_recovering_with_no_healer_costs_stress(table, mara, care, outcome, stress):
    roll = table.move(mara, "recover", 6, 2, number=3, terms={"care": care})
    assert (roll["outcome"], len(roll["dice"]), mara.stress) == (outcome, 2, stress)


@pytest.mark.parametrize(
    ("tier", "faces", "quality"),
    [
        (0, (2,), "is 0."),
        (1, (2, 1), "is your Tier − 1."),
        (1, (4, 1), "equals your Tier."),
        (1, (6, 1), "is your Tier + 1."),
        (1, (6, 6), "is your Tier + 2. Each further step costs 2 coin."),
    ],
)
def test_an_asset_is_acquired_with_tier_and_a_die_for_having_had_it(table, mara, tier, faces, quality):
    set_crew(table, tier=tier)
    roll = table.move(mara, "acquire", *faces, terms={"again": "yes"})
    assert (len(roll["dice"]), table.say(roll["text"])) == (len(faces), f"Its quality {quality}")


def test_restricted_goods_add_heat(table, mara):
    table.move(mara, "acquire", terms={"restricted": "yes"})
    assert crew(table, "heat") == 2


def test_each_coin_lifts_a_result_one_step_from_ones_own_purse_first(table, mara):
    set_crew(table, heat=6)
    table.do("track.change", character=mara, track="coin", by=1)
    roll = table.move(mara, "reduce_heat", 2, 1, stat="sway", seat=ONE)
    for outcome, heat, coin in (("weak", 4, 2), ("strong", 3, 1), ("critical", 1, 0)):
        assert asked_for(table) == ["spend_coin"]
        table.move(mara, "spend_coin", seat=ONE)
        assert (table.entry(roll)["outcome"], crew(table, "heat", "coin"), mara.coin) == (outcome, (heat, coin), 0)
    assert (mara.activities, table.prompts()) == (1, [])
    table.do("track.change", sheet="crew", track="coin", by=1)
    with refused("best_already"):
        table.move(mara, "spend_coin", seat=ONE)
    table.undo()
    table.undo(roll)
    assert (crew(table, "heat", "coin"), mara.coin, mara.activities) == ((6, 2), 1, 2)


@pytest.mark.parametrize(("move", "fields"), [("indulge_vice", {}), ("action", {"stat": "hunt"})])
def test_coin_lifts_neither_vice_nor_an_action(table, mara, move, fields):
    table.move(mara, move, 2, seat=ONE, **fields)
    with refused("move_not_now"):
        table.move(mara, "spend_coin", seat=ONE)


def test_training_marks_one_xp_or_two_with_the_upgrade(table, mara):
    table.move(mara, "train")
    table.move(mara, "train", terms={"into": "prowess", "upgrade": "yes"})
    assert (mara.playbook_xp, mara.prowess_xp, mara.activities, table.prompts()) == (1, 2, 0, [])


@pytest.mark.parametrize("next_time", ["take_heat", "choose_load"])
def test_a_track_is_trained_once_in_a_downtime(table, mara, next_time):
    table.move(mara, "train", seat=ONE)
    assert table.query("odds", character=mara, move="train")["terms"]["into"] == ["insight", "prowess", "resolve"]
    with refused("move_not_now"):
        table.move(mara, "train", seat=ONE)
    table.move(mara, next_time)
    table.move(mara, "train", seat=ONE)
    assert mara.playbook_xp == 2


def test_an_extra_activity_is_paid_for_on_its_form(table, mara):
    assert "extra" not in table.query("odds", character=mara, move="acquire")["terms"]
    table.do("character.set", character=mara, tracks={"activities": 0, "coin": 1})
    assert table.query("odds", character=mara, move="acquire")["terms"]["extra"] == ["coin", "crew_coin"]
    table.move(mara, "reduce_heat", 6, 6, stat="sway", terms={"extra": "coin"}, seat=ONE)
    assert (mara.coin, crew(table, "coin"), table.prompts()) == (0, 2, [])


def test_the_crews_coin_is_shared_out_to_purse_or_stash(table, mara):
    set_crew(table, coin=5)
    table.move(mara, "take_share", number=3, seat=ONE)
    table.move(mara, "take_share", number=2, terms={"stashed": "yes"}, seat=ONE)
    assert (crew(table, "coin"), mara.coin, mara.stash) == (0, 3, 2)
    with refused("cannot_afford"):
        table.move(mara, "take_share", seat=ONE)


def test_one_player_goes_on_from_their_own_xp_to_the_crews(table, mara):
    table.move(mara, "end_of_session", terms={"for_crew": "yes"}, seat=ONE)
    assert asked_for(table) == ["crew_xp"]


@pytest.mark.parametrize(("paid", "left"), [("crew_coin", (1, 3)), ("rep", (2, 2))])
def test_a_third_activity_costs_a_coin_or_a_rep(table, mara, paid, left):
    set_crew(table, rep=3)
    for into in ("insight", "prowess", "resolve"):
        table.move(mara, "train", terms={"into": into}, seat=ONE)
    assert (mara.resolve_xp, offered(table)) == (1, ["crew_coin", "rep"])
    assert not table.prompts()[0]["optional"]
    table.answer(paid, seat=ONE)
    assert crew(table, "coin", "rep") == left


@pytest.mark.parametrize(("die", "stress", "overindulges"), [(3, 1, False), (4, 0, False), (5, 0, True)])
def test_vice_clears_the_die_and_more_than_one_had_is_overindulgence(table, mara, die, stress, overindulges):
    table.do("track.change", character=mara, track="stress", by=4)
    roll = table.move(mara, "indulge_vice", die)
    assert (len(roll["dice"]), mara.stress) == (1, stress)
    assert offered(table) == (["trouble", "brag", "lost", "tapped"] if overindulges else [])


@pytest.mark.parametrize(
    ("choice", "expected"),
    [
        ("trouble", (["entanglement"], 0, [3], "Old Moth")),
        ("brag", ([], 2, [3], "Old Moth")),
        ("lost", ([], 0, [], "Old Moth")),
        ("tapped", ([], 0, [3], "None")),
    ],
)
def test_the_prices_of_overindulgence(table, mara, choice, expected):
    table.do("character.set", character=mara, fields={"purveyor": "Old Moth"})
    table.harm(mara, 3)
    table.move(mara, "indulge_vice", 6, seat=ONE)
    table.answer(choice, seat=ONE)
    assert (asked_for(table), crew(table, "heat"), levels(mara), mara.fields["purveyor"]) == expected


def test_going_without_ones_vice_costs_a_stress_for_each_trauma(table, mara):
    ignores, indulges = table.character(trauma=2), table.character(trauma=2)
    table.move(mara, "take_heat")
    assert (due(mara), due(ignores)) == ([], ["move:indulge_vice"])
    table.move(indulges, "indulge_vice")
    for character in (mara, ignores, indulges):
        table.move(character, "choose_load")
    assert (mara.stress, ignores.stress, indulges.stress, due(ignores)) == (0, 2, 0, [])


def test_a_trauma_satisfies_vice_for_one_downtime(table, mara):
    table.do("track.change", character=mara, track="stress", by=9)
    for stress in (0, 1):
        table.move(mara, "take_heat")
        table.move(mara, "choose_load")
        assert mara.stress == stress
