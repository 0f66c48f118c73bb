import json
import re

import pytest

from companion.interop.foundry import VERSIONS, export_documents
from companion.interop.importer import import_documents
from companion.packs import builtin_ids, load
from companion.rules.markup import to_plain
from companion.rules.outcomes import UNBANDED
from companion.rules.pack import Pack
from companion.rules.tables import rows_of
from tests.handouts.evening import house_rules

CATCH = {"name": "Catch", "roll": "2d6", "columns": ["2d6", "Fish", "Worth"]}
CATCH["rows"] = [["6-", "Eel <b>", ""], ["7-9", "*Pike* · big", "2"], ["10+", "Carp", "5"]]
SMALL = Pack.model_validate({"format": 1, "id": "river", "name": "River", "tables": {"catch": CATCH}})


def and_back(pack, version=12):
    return import_documents(list(export_documents(pack, version).items())).pack


def cells(pack):
    def plain(cell):
        return re.sub("[–—−]", "-", to_plain(str(cell)))

    return {
        plain(table.name): [list(map(plain, row)) for row in rows_of(pack, table)] for table in pack.tables.values()
    }


def picks(move):
    """For each outcome, the sizes of the lists that it picks from."""
    chosen = {
        band: [effect for effect in own.effects if hasattr(effect, "choose")] for band, own in move.outcomes.items()
    }
    return {
        band: {len(move.all_lists[each.source].options) for each in found} for band, found in chosen.items() if found
    }


@pytest.mark.slow
@pytest.mark.parametrize("game", builtin_ids())
@pytest.mark.parametrize("language", ["en", "pl", "ru", "de"])
def test_out_and_in_again_loses_no_move_or_row(game, language):
    pack = load(game).translated(language).public
    back = and_back(pack)
    assert {id_: move.name for id_, move in back.moves.items()} == {id_: move.name for id_, move in pack.moves.items()}
    assert cells(back) == cells(pack)
    for id_, move in pack.moves.items():
        if move.kind not in UNBANDED:
            assert back.moves[id_].stat == move.stat
            assert back.moves[id_].outcomes.keys() >= move.outcomes.keys()
            assert all(sizes <= picks(back.moves[id_]).get(band, set()) for band, sizes in picks(move).items()), id_


@pytest.mark.parametrize("version", VERSIONS)
def test_a_roll_table_has_its_versions_fields_and_comes_back_whole(version):
    table = json.loads(export_documents(SMALL, version)["table-catch.json"])
    assert table["_stats"]["coreVersion"].startswith(f"{version}.")
    assert [result["range"] for result in table["results"]] == [[2, 6], [7, 9], [10, 12]]
    first = table["results"][0]
    assert first["type"] == (0 if version == 11 else "text")
    assert first["description" if version >= 13 else "text"].startswith("Eel &lt;b&gt;")
    assert cells(and_back(SMALL, version)) == cells(SMALL)


def test_every_document_has_a_name_and_an_id_of_its_own():
    documents = [json.loads(content) for content in export_documents(load("krawedz").pack).values()]
    documents += [page for document in documents for page in document.get("pages", ())]
    assert all(document["name"] and re.fullmatch("[a-zA-Z0-9]{16}", document["_id"]) for document in documents)
    assert len({document["_id"] for document in documents}) == len(documents)


def test_a_move_rolls_its_stat_and_shows_its_options_in_foundry():
    move = load("firewall").pack.moves["commit_violence"]
    system = json.loads(export_documents(load("firewall").pack)["move-commit_violence.json"])["system"]
    assert (system["rollType"], list(system["moveResults"])) == (move.stat, ["failure", "partial", "success"])
    assert system["moveResults"]["partial"]["value"].count("<li>") == 3


def test_a_move_where_high_is_bad_calls_no_result_a_success():
    system = json.loads(export_documents(load("krawedz").pack)["move-suffer_harm.json"])["system"]
    assert [result["label"] for result in system["moveResults"].values()] == ["Good news", "It hurts", "Bad news"]


def test_the_gms_part_of_a_pack_stays_behind(tmp_path):
    exported = b"".join(export_documents(house_rules(tmp_path).game.pack).values())
    assert (b"Prices" in exported, b"Zeppelin" in exported) == (True, False)


def test_a_save_is_text_with_both_of_its_outcomes():
    system = json.loads(export_documents(load("cyberpunk-red").pack)["move-death_save.json"])["system"]
    assert (system["rollType"], system["rollFormula"]) == ("", "")
    assert all(text in system["description"] for text in ("under BODY", "You hang on", "You die."))


def exported_move(game, move):
    return json.loads(export_documents(load(game).pack)[f"move-{move}.json"])["system"]


def test_a_pool_is_text_with_its_terms_and_the_cases_of_its_outcomes():
    system = exported_move("blades", "action")
    assert (system["rollType"], system["rollFormula"]) == ("", "")
    told = ("read the highest", "Position: Controlled / Risky / Desperate", "Push (+1)", "(4–5)", "<em>Desperate:</em>")
    assert [text for text in told if text not in system["description"]] == []


@pytest.mark.parametrize(
    ("move", "told"),
    [
        ("gather_information", "Roll 1d6 + Wits, 10 at most, against two d10."),
        ("fulfill_your_vow", "full boxes against two d10."),
        ("ask_the_oracle", "Likely (26)"),
        ("sojourn", "Choose 2 + bond:"),
    ],
)
def test_challenges_the_oracle_and_formulas_are_put_into_words(move, told):
    assert told in exported_move("ironsworn", move)["description"]


@pytest.mark.parametrize("game", builtin_ids())
def test_no_formula_is_left_as_it_was_typed(game):
    journals = [text for name, text in export_documents(load(game).pack).items() if name.startswith("journal-moves")]
    assert journals and b"@" not in journals[0]
