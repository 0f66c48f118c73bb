"""Whole documents in many layouts and languages. ``layouts.json`` lists each one's rolled moves and their stats."""

import json
import re
import textwrap

import pytest

from companion.handouts import Options, Source, render
from companion.packs import load
from tests.support.importing import LAYOUTS, imported, rolled

pytestmark = pytest.mark.slow

EXPECTED = json.loads((LAYOUTS.parent / "layouts.json").read_text(encoding="utf-8"))


def text_of(file):
    return (LAYOUTS / file).read_text(encoding="utf-8")


def test_every_layout_is_listed():
    assert {path.name for path in LAYOUTS.iterdir()} == EXPECTED.keys()


@pytest.mark.parametrize("file", EXPECTED)
def test_the_rolled_moves_are_found_with_their_stats_and_no_others(file):
    result = imported(text_of(file), file)
    assert rolled(result) == {name.casefold(): stat for name, stat in EXPECTED[file].items()}
    assert all({"strong", "weak"} <= move.outcomes.keys() for move in result.pack.moves.values() if move.kind != "none")


@pytest.mark.parametrize("file", EXPECTED)
def test_the_written_pack_loads_as_it_was_previewed(file, tmp_path):
    result = imported(text_of(file), file)
    result.write(tmp_path)
    loaded = load(tmp_path).pack
    assert (loaded.moves, loaded.notes, loaded.stats) == (result.pack.moves, result.pack.notes, result.pack.stats)


@pytest.mark.parametrize("file", ["forum.txt", "flavour.md", "long.md", "blog.txt", "mixed.md", "playbook.txt"])
def test_no_word_is_lost_but_those_that_mark_an_outcome(file):
    def words(text):
        return set(re.findall(r"[^\W\d_]{5,}", text.casefold()))

    result = imported(text_of(file), file)
    kept = words(result.yaml()) | words(json.dumps(result.report()))
    assert words(text_of(file)) - kept <= {
        "success",
        "mixed",
        "failure",
        "below",
        "under",
        "higher",
        "quote",
        "spoiler",
        "someone",
    }


def test_an_imported_pack_prints():
    pack = imported(text_of("de.md"), "de.md").pack
    page = render("moves", Source(pack, "de"), Options()).text
    assert "Lage einschätzen" in page
    assert "Wo ist der Ausgang?" in page


@pytest.mark.parametrize(
    ("file", "encoding"),
    [
        *(("pl-numbered.txt", name) for name in ("utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1250")),
        *(("ru.txt", name) for name in ("utf-16-le", "cp1251")),
        *((file, "cp1252") for file in ("de.md", "fr.txt", "es.txt", "pt.txt", "sv.txt")),
        ("cs.txt", "cp1250"),
        ("uk.txt", "cp1251"),
    ],
)
def test_the_encoding_and_line_ends_make_no_difference(file, encoding):
    saved = text_of(file).replace("\n", "\r\n").encode(encoding)
    assert imported(saved, file).data == imported(text_of(file), file).data


RETYPED = {
    "hyphens": lambda text: re.sub("(?<=[\\d ])[–—]", "-", text),
    "em dashes": lambda text: re.sub(r"(?<=\d)[-–](?=\d)", "—", text),
    "minus signs": lambda text: re.sub(r"(?<=\d)-", "−", text),
    "round bullets": lambda text: re.sub(r"(?m)^( *)[-*] ", r"\1• ", text),
    "Word's bullets": lambda text: re.sub(r"(?m)^( *)[-*] ", "\\1\uf0b7\t", text),
    "no-break spaces": lambda text: text.replace(" ", "\u00a0"),
    "wrapped at 50": lambda text: "\n".join(textwrap.fill(line, 50) for line in text.split("\n")),
    "wrapped at 72": lambda text: "\n".join(textwrap.fill(line, 72) for line in text.split("\n")),
}


@pytest.mark.parametrize("habit", RETYPED)
@pytest.mark.parametrize("file", ["de.md", "cs.txt", "flavour.md", "nested.md", "pt.txt", "sub.md"])
def test_dashes_bullets_spaces_and_wrapping_make_no_difference(file, habit):
    assert imported(RETYPED[habit](text_of(file)), file).data == imported(text_of(file), file).data
