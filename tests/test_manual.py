"""The manual's links lead somewhere, and docs/reference.md says what the models say."""

import re
import runpy
from pathlib import Path

import pytest

from companion.rolls import WAYS
from companion.rules.effects import KEYS
from companion.rules.mechanisms import Mechanisms
from companion.rules.pack import Pack

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
REFERENCE = (ROOT / "docs" / "reference.md").read_text(encoding="utf-8")


def without_code(page):
    return re.sub(r"```.*?```", "", page.read_text(encoding="utf-8"), flags=re.DOTALL)


def anchors(page):
    headings = re.findall(r"^#+ (.*)", text := without_code(page), re.MULTILINE)
    named = re.findall(r'<a id="(.*?)"', text)
    return [*named, *(re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings)]


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_every_link_leads_to_a_file_and_a_heading(page):
    def is_sound(file, anchor):
        target = page.parent / file if file else page
        return target.exists() and (not anchor or anchor in anchors(target))

    links = set(re.findall(r"\]\(([\w./-]*)#?([\w-]*)\)", without_code(page)))
    assert [link for link in links if not is_sound(*link)] == []


def test_the_reference_is_fresh():
    files = runpy.run_path(str(ROOT / "docs" / "make_reference.py"))["generated"]()
    stale = [path.name for path, text in files.items() if path.read_text(encoding="utf-8") != text]
    assert stale == [], "Run: python docs/make_reference.py"


def test_the_reference_has_every_key_of_the_schema_and_every_way_of_rolling():
    schema = Pack.model_json_schema()
    models = [schema, *(model for name, model in schema["$defs"].items() if name != "Mechanisms")]
    keys = {key for model in models for key in model["properties"]}
    assert (keys | WAYS.keys()) - set(re.findall(r"^\| `(\w+)` \|", REFERENCE, re.MULTILINE)) == set()


def test_every_effect_and_mechanism_has_a_heading_of_its_own():
    found = anchors(ROOT / "docs" / "reference.md")
    assert len(found) == len(set(found))
    assert {*(f"effect-{key}" for key in KEYS), *Mechanisms.model_fields} - set(found) == set()
