"""Links, code and emphasis inside a paragraph."""

import pytest

from tests.support.importing import imported


def note(line):
    (found,) = imported(f"# Lore\n\n{line}", "lore.md").data["notes"].values()
    return found["text"]


@pytest.mark.parametrize(
    "link",
    [
        "[the map](maps/a_(b).png 'Title')",
        "[![the map](map.png)](https://example.org/map)",
        "![the map](My maps/Old town.png)",
        "[the map](javascript:open())",
        "[the map][1]",
        "[[Maps|the map]]",
        '<a href="map.html">the map</a>',
        "`the map`",
    ],
)
def test_only_the_words_of_a_link_are_kept(link):
    assert note(f"Look at {link} first.") == "Look at the map first."


@pytest.mark.parametrize(
    ("typed", "kept"),
    [
        ("It is **very *old* indeed** now.", "It is **very old indeed** now."),
        ("It is **very\nold** now.", "It is **very old** now."),
        ("It is **old **now, and ** cold ** too.", "It is **old** now, and **cold** too."),
        ("It is <b>old</b> &amp; <i>cold</i> &#150; so.", "It is **old** & *cold* – so."),
        ("It is **never closed.", "It is never closed."),
        ("It is ***one** and **two** now.", "It is **one** and **two** now."),
        ("It is 2*3 or 4*5 in old_town_hall.", r"It is 2\*3 or 4\*5 in old_town_hall."),
        (r"It is \*not\* and `**not**` now.", r"It is \*not\* and \*\*not\*\* now."),
    ],
)
def test_emphasis_is_read_as_it_was_meant(typed, kept):
    assert note(typed) == kept
