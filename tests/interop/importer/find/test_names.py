"""What a move is called, when more than one line could be its name."""

import pytest

from companion.interop.importer import import_documents
from tests.support.importing import imported, only_move, rolled


def rule(deed="force a lock", stat="Deft"):
    return f"When you {deed}, roll+{stat}. On a 10+, it works. On a 7-9, it costs you."


@pytest.mark.parametrize(
    ("text", "name"),
    [
        (f"## Pry[^1]\n\n[^1]: Also called Jimmy.\n\n{rule()}", "Pry"),
        (f"h3. Pry\n\n{rule()}", "Pry"),
        (f"#+TITLE: Night Work\n* Pry\n{rule()}", "Pry"),
        ("## Pry\n### Roll +Deft\nWhen you force a lock:\n- 10+: open\n- 7-9: bent", "Pry"),
        ("## Pry\n### When you force a lock\nRoll +Deft.\n- 10+: open\n- 7-9: bent", "Pry"),
        (f"## Pry\n**Deft**\n\n{rule()}", "Pry"),
        (f"## Deft: Pry\n{rule()}", "Pry"),
        (f"Pry - Basic Move\n{rule()}", "Pry"),
        (f"Pry\nBasic Move\n{rule()}", "Pry"),
        (f'Pry\n"No door is shut to me"\n{rule()}', "Pry"),
        (f'!!! note "Pry"\n    {rule()}', "Pry"),
        (f":::tip[Pry]\n{rule()}\n:::", "Pry"),
        (f"## Pry\n{rule()}\n\n**Example:** {rule('try the vault')}", "Pry"),
        (f"Pry.\n{rule()}", "Pry"),
        (f"Posted on Friday\n\nCustom move: Who Locked This?\n\n{rule()}", "Who Locked This?"),
        (f"**Pry:** (you start with this) {rule()}", "Pry"),
        (f"## Pry\n\n**Good for doors and for strongboxes.**\n\n{rule()}", "Pry"),
        (f"## Pry\n#### Starting move\n{rule()}", "Pry"),
        (f"## Force a Lock\n**Burglars only**\n\n{rule()}", "Force a Lock"),
        (f"Lucky Throw\nDice are old friends of yours. {rule()}", "Lucky Throw"),
        (f"You also get this move:\n\n{rule('**force a lock**')}", "Force a lock"),
        (rule("Try the Back Door after the shop has shut"), "Try the Back Door"),
        (rule("bring word to Old Marrow"), "Bring word to Old Marrow"),
        ("Pry\nWhen you force a lock, roll…\n…by feel, +Deft\n…by weight, +Arm\n10+: open\n7-9: bent", "Pry"),
        ("## Pry\nWhen you force a lock:\n- If it is new, roll +Deft:\n  - 10+: open\n  - 7-9: bent", "Pry"),
    ],
)
def test_the_name_is_told_from_what_stands_around_it(text, name):
    assert only_move(text)["name"] == name


@pytest.mark.parametrize("aside", ["(p. 12)", "(starting move)", "(roll + the lock's own rating)"])
def test_what_a_heading_says_beside_the_name_goes_to_the_text(aside):
    move = only_move(f"## Pry {aside}\n{rule()}")
    assert (move["name"], move["text"]) == ("Pry", aside)


def test_a_subtitle_that_every_card_repeats_names_none_of_them():
    cards = "".join(f"<h3>{name}</h3><h5>Everyone</h5><p>{rule(name)}</p>" for name in ("Pry", "Creep"))
    assert list(rolled(imported(cards, "a.html"))) == ["pry", "creep"]


def test_a_label_that_every_move_repeats_names_none_of_them():
    move = "## {0}\nWhen you {0}, say how.\n### Procedure\nRoll +Deft.\n- 10+: done\n- 7-9: half done\n"
    assert rolled(imported(move.format("Pry") + move.format("Creep"))) == {"pry": "deft", "creep": "deft"}


def test_a_move_that_two_playbooks_share_keeps_its_name():
    book = "# {0}\n## Charm\n" + rule("flatter {0}", "Sly") + "\n## {0}'s Luck\n" + rule("gamble as {0}") + "\n"
    names = [move.name for move in imported(book.format("Fox") + book.format("Hare")).pack.moves.values()]
    assert names == ["Charm", "Fox's Luck", "Charm", "Hare's Luck"]


def test_a_folder_of_one_move_files_takes_its_names_from_the_files():
    result = import_documents([("Pry.md", rule().encode()), ("Creep.md", rule("tiptoe", "Sly").encode())])
    assert rolled(result) == {"pry": "deft", "creep": "sly"}


def test_listed_moves_that_only_name_their_roll_are_rolled():
    text = "- Old Salt. The sea raised you. Roll+Grit.\n- Card Sharp. You never lose. Roll+Sly.\n"
    assert rolled(imported(text)) == {"old salt": "grit", "card sharp": "sly"}


@pytest.mark.parametrize(
    "text",
    [
        "## Steady Hands\nWhen you Pry, on a 10+ you leave no mark, and on a 7-9 you are quick.",
        "Whenever a hero takes a risk, they must roll a move.\n\n10+: it works\n7-9: it costs\n6-: it fails",
    ],
)
def test_a_rider_on_another_move_or_an_explanation_is_not_rolled(text):
    assert rolled(imported(text)) == {}


@pytest.mark.parametrize("said", ["make a Deft roll", "make a Deft check", "roll against Deft", "roll for Deft"])
def test_a_stat_is_found_without_a_plus(said):
    assert rolled(imported("Pry\n" + rule().replace("roll+Deft", said))) == {"pry": "deft"}


def test_a_stat_set_as_a_heading_under_the_name_is_what_the_move_rolls():
    assert rolled(imported("## Pry\n### +Deft\nWhen you force a lock:\n- 10+: open\n- 7-9: bent")) == {"pry": "deft"}
