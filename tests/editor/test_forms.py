from typing import Annotated, get_args

import pytest

from companion import packs
from companion.core.model import Among, Model, Text
from companion.editor import forms as building
from companion.editor.checking import KEPT
from companion.editor.forms import forms
from companion.editor.wording import Wording
from companion.packs.schema import json_schema
from companion.packs.shape import fields_of, is_model
from companion.packs.texts import as_data
from companion.rules.pack import Pack
from tests.support.editing import Editing

FORMS = forms("en")
RECORDS = FORMS["records"]


def models(annotation, found):
    if is_model(annotation) and annotation not in found:
        found.append(annotation)
        for inner in fields_of(annotation).values():
            models(inner, found)
    for inner in get_args(annotation):
        models(inner, found)
    return found


def inner_forms(form):
    yield form
    for key in ("key", "of"):
        if isinstance(form.get(key), dict):
            yield from inner_forms(form[key])


def test_every_key_of_the_schema_has_a_form():
    schema = json_schema()
    described = {name: it for name, it in schema["$defs"].items() if not name.startswith("Partial")}
    wanted = {name: set(it["properties"]) for name, it in (described | {"Pack": schema["else"]}).items()}
    wanted["Pack"] -= set(KEPT)
    assert {name: {it["key"] for it in record["fields"]} for name, record in RECORDS.items()} == wanted
    assert len(models(Pack, [])) == len(RECORDS)


def test_what_a_form_shows_first_and_what_it_picks_from_exist():
    sections = {it["key"] for it in RECORDS["Pack"]["fields"]}
    for name, record in RECORDS.items():
        keys = {it["key"] for it in record["fields"]}
        assert set(record["upfront"]) <= keys, name
        paths = [path for it in record["fields"] for form in inner_forms(it["form"]) for path in form.get("among", ())]
        for path in paths:
            assert path == "@outcomes" or (path[1:] in keys if path[0] == "." else path.split(".")[0] in sections), path


def fits(value, form):
    if form["kind"] in ("record", "effect"):
        name = form.get("of") or next(name for key, name in FORMS["effects"].items() if key in value)
        fields = {it["key"]: it["form"] for it in RECORDS[name]["fields"]}
        return all(fits(inner, fields[key]) for key, inner in value.items())
    if form["kind"] in ("map", "list"):
        return all(fits(inner, form["of"]) for inner in (value.values() if form["kind"] == "map" else value))
    if form["kind"] == "value":
        return value in [it["id"] for it in form["options"]] or bool(form["typed"] or form["among"])
    return isinstance(value, {"switch": bool, "when": dict, "rows": list}[form["kind"]])


@pytest.mark.parametrize("game", packs.builtin_ids())
def test_every_value_of_a_built_in_game_has_a_control(game):
    data = {key: it for key, it in as_data(packs.load(game).written).items() if key not in KEPT}
    assert fits(data, {"kind": "record", "of": "Pack"})


def test_a_new_model_has_a_form_with_no_second_definition():
    class Weather(Model):
        wind_name: Text
        blows_on: list[Annotated[str, Among("tracks")]] = []

    builder = building._Builder(Wording("en"))
    name, tracks = builder.records[builder.record(Weather)]["fields"]
    assert (name["label"], name["required"], name["form"]["typed"]) == ("Wind name", True, ["text"])
    assert tracks["form"]["of"]["among"] == ("tracks",)


def test_a_type_that_no_control_takes_is_refused():
    class Odd(Model):
        pairs: set[int] = set()

    with pytest.raises(TypeError, match="pairs has no form"):
        building._Builder(Wording("en")).record(Odd)


def test_a_move_is_offered_the_outcomes_of_its_way_of_rolling():
    def offered(game, move):
        scope = Editing(game).check("pack", "moves", move)["scope"]
        return [(it["id"], it["hint"]) for it in scope["outcomes"] if it["upfront"]], scope

    outcomes, scope = offered("dungeon-world", "hack_and_slash")
    assert outcomes == [("strong", "10+"), ("weak", "7–9"), ("miss", "6−")]
    assert "dv" in scope["unused"]
    assert {"id": "@con", "label": "Constitution", "hint": "@con"} in scope["names"]
    assert [id_ for id_, _ in offered("blades", "action")[0]] == ["critical", "strong", "weak", "miss"]
    assert Editing("blades").opened["move"] == {"roll": "pool"}


@pytest.mark.parametrize("game", packs.builtin_ids())
def test_all_that_a_move_is_offered_has_a_name(game):
    editing = Editing(game)
    for move in list(editing.opened["work"]["pack"]["moves"])[::7]:
        scope = editing.check("pack", "moves", move)["scope"]
        options = [option for test in scope["when"] for option in test["form"]["options"]]
        assert [it for it in (*scope["names"], *scope["when"], *scope["outcomes"], *options) if not it["label"]] == []
