"""Pools, challenges and what follows from them, in Discord's words."""

import pytest

from companion.interop.discord import Wording


class Posts:
    def __init__(self, server, **sheet):
        self.server = server
        for name in ("Ash", "Bo"):
            server.command("character.create", character=name.lower(), name=name, **sheet)

    def of(self, entry):
        """The lines of an entry's post as it now stands, or None."""
        view, glossary = self.server.state("watch"), self.server.get("/api/pack?lang=en", "watch")["glossary"]
        embed = Wording("en", glossary, view).entry(next(it for it in view["log"] if it["id"] == entry))
        return embed and embed["description"].replace("\\", "").splitlines()

    def move(self, move, character="ash", **fields):
        return self.server.command("move", character=character, move=move, **fields)


@pytest.fixture
def blades(serve_inside):
    return Posts(serve_inside(game="blades"), stats={"prowl": 2})


@pytest.fixture
def iron(serve_inside):
    return Posts(serve_inside(game="ironsworn"), stats={"wits": 1})


def test_a_pools_modifiers_are_dice_and_have_no_sum(blades):
    roll = blades.move("action", stat="prowl", terms={"position": "desperate", "extra_die": "push"}, faces=[2, 5, 1])
    assert blades.of(roll)[1:3] == ["Desperate · Standard", "🎲 2d Prowl, +1d Push (~~2~~, 5, ~~1~~) → **5**"]


def test_an_empty_pool_says_that_the_lower_die_counts(blades):
    lines = blades.of(blades.move("action", stat="sway", faces=[6, 3]))
    assert {"🎲 0d Sway (~~6~~, 3) → **3**", "the lower of two"} <= set(lines)


def test_help_adds_a_die_to_the_pools_post(blades):
    roll = blades.move("action", stat="prowl", faces=[2, 6])
    helping = blades.move("assist", "bo", target="ash", when="last", faces=[6])
    assert "Added to the pool: 🎲 (6)" in blades.of(helping)
    assert blades.of(roll)[2].endswith("(~~2~~, 6, 6) → **6**")
    assert blades.of(roll)[3].startswith("**Critical**")


def test_the_longest_question_is_posted_whole(iron):
    question = "Is it " + "very " * 37 + "far away?"
    assert iron.of(iron.move("ask_the_oracle", label=question))[0] == f"**Ask the Oracle: {question}**"


def test_damage_that_help_brings_is_the_attackers_and_the_foe_dies_once(serve_inside):
    posts = Posts(serve_inside(game="dungeon-world"), playbook="fighter", stats={"str": 10})
    posts.server.command("npc.create", npc="goblin", name="Goblin", visibility="described", max_hp=3)
    posts.move("hack_and_slash", target="goblin", faces=[2, 4])
    lines = posts.of(posts.move("aid", "bo", target="ash", faces=[6, 6, 9]))
    assert "Ash: Damage: 🎲 d10 (9) = **9**" in lines
    assert [line for line in lines if "Goblin" in line] == ["▸ Goblin: dead"]


def test_a_groups_result_has_a_post_of_its_own(blades):
    lead = blades.move("action", stat="prowl", group=["bo"], faces=[2, 3])
    assert blades.of(lead)[3] == "**Rolls with the group**"
    blades.move("action", "bo", stat="prowl", faces=[5, 1])
    [prompt] = blades.server.state()["prompts"]
    counted = blades.server.command("prompt.answer", prompt=prompt, options=["count"])
    title, *lines = blades.of(counted)
    assert title == "**For the whole group: Partial success**" and "▸ Ash: Stress 0 → 1" in lines


def test_a_track_is_posted_only_when_it_sets_something_off(blades):
    assert blades.of(blades.server.command("track.change", sheet="crew", track="heat", by=8)) is None
    assert "▸ Crew: Wanted 0 → 1" in blades.of(blades.server.command("track.change", sheet="crew", track="heat", by=1))


def test_a_challenge_names_the_dice_that_it_beat_and_the_burn(iron):
    iron.server.command("character.set", character="ash", tracks={"momentum": 6})
    roll = iron.move("gather_information", faces=[3, 5, 8])
    assert iron.of(roll)[1:3] == ["🎲 1d6 (3) +1 Wits = **4**", "against 5 ✗, 8 ✗"]
    iron.server.command("momentum.burn", character="ash")
    assert {"against 5 ✓, 8 ✗", "burned +6"} <= set(iron.of(roll))


def test_a_voided_die_is_struck_out_and_a_match_is_named(iron):
    iron.server.command("character.set", character="ash", tracks={"momentum": -3})
    lines = iron.of(iron.move("gather_information", faces=[3, 4, 4]))
    assert lines[1] == "🎲 1d6 (~~3~~) +1 Wits = **1**"
    assert lines[3].startswith("**Miss** · **Match!**")


def test_a_progress_roll_throws_no_die_of_its_own(iron):
    iron.server.command("progress.create", progress="vow", name="The bell", kind="vow", rank="extreme", ticks=27)
    lines = iron.of(iron.move("fulfill_your_vow", progress="vow", faces=[5, 6]))
    assert lines[1:3] == ["6 The bell = **6**", "against 5 ✓, 6 ✗"]


def test_the_oracle_says_yes_or_no(iron):
    lines = iron.of(iron.move("ask_the_oracle", terms={"odds": "likely"}, faces=[25]))
    assert lines[1:5] == ["Likely", "🎲 1d100 (25) = **25**", "Yes from 26", "**No**"]
