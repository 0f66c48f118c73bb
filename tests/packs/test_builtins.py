import re

import pytest

from companion.locales import LANGUAGES
from companion.packs import Game, available, builtin_ids, load, warnings
from companion.packs.folders import GAMES
from companion.packs.texts import as_data, key_of, leaves
from companion.rules.display import describe
from companion.rules.tables import rows_of

each_game = pytest.mark.parametrize("name", builtin_ids())
TRANSLATED = ["krawedz", "cyberpunk-red", "firewall"]
each_translated_game = pytest.mark.parametrize("name", TRANSLATED)
each_translation = pytest.mark.parametrize("language", ["pl", "ru", "de"])


def rows(name, table, language="en"):
    pack = load(name).translated(language)
    return rows_of(pack, pack.tables[table])


def test_every_game_folder_is_listed():
    assert sorted(builtin_ids()) == sorted(path.parent.name for path in GAMES.glob("*/pack.yaml"))
    assert [game.id for game in available()] == builtin_ids()


@each_game
def test_a_game_has_its_languages_and_no_warning(name):
    assert sorted(load(name).languages) == (sorted(LANGUAGES) if name in TRANSLATED else ["en"])
    assert warnings(load(name)) == []


@each_translated_game
@each_translation
def test_no_text_is_missing_and_the_translation_is_marked(name, language):
    assert load(name).untranslated(language) == []
    assert load(name).machine_written(language)


@each_translated_game
@each_translation
def test_a_translation_changes_only_texts(name, language):
    game = load(name)
    own, other = (dict(leaves(as_data(pack))) for pack in (game.pack, game.translated(language)))
    assert list(own) == list(other)
    assert {key_of(place) for place in own if own[place] != other[place]} - game.texts.keys() == {"language"}


@each_translated_game
@each_translation
def test_a_translated_move_keeps_its_figures(name, language):
    game = load(name)
    for key, text in game.texts.items():
        if key.startswith("moves."):
            figures = set(re.findall(r"\d+", game.translations[language].texts[key]))
            assert figures == set(re.findall(r"\d+", text)), key


@each_game
@pytest.mark.parametrize("language", LANGUAGES)
def test_no_name_is_left_in_braces(name, language):
    shown = describe(load(name).translated(language))
    assert [text for _, text in leaves(shown) if "{" in str(text)] == []


@each_game
def test_a_kept_copy_is_the_same_game(name):
    game = load(name)
    copy = Game.from_json(game.to_json())
    assert (copy.revision, copy.source, copy.translated("ru")) == (game.revision, name, game.translated("ru"))


@pytest.mark.parametrize(
    ("name", "moves", "tables"), [("krawedz", 21, 6), ("cyberpunk-red", 11, 9), ("firewall", 10, 2)]
)
def test_a_game_has_all_of_its_moves_and_tables(name, moves, tables):
    assert (len(load(name).pack.moves), len(load(name).pack.tables)) == (moves, tables)


def test_the_wound_scale_runs_from_nothing_to_five_and_more():
    scale = rows("krawedz", "wound-scale", "pl")
    assert [row[0] for row in scale] == [0, 1, 2, 3, 4, "5+"]
    assert "utonięcie (ppanc)" in scale[-1][1]


def test_sudden_death_gets_likelier():
    assert [row[-1] for row in rows("krawedz", "npc-harm")] == ["6", "5+", "4+", "2+", "always"]


def test_the_award_table_has_every_cell():
    awards = rows("cyberpunk-red", "ip-awards", "ru")
    assert [row[0] for row in awards] == list(range(10, 81, 10))
    assert len({cell for row in awards for cell in row[1:]}) == 40


def test_the_circumstances_and_manoeuvres_have_the_book_s_numbers():
    assert [row[1] for row in rows("cyberpunk-red", "circumstances")] == ["−1"] * 2 + ["−2"] * 4 + ["−4"] * 4
    assert [row[1] for row in rows("cyberpunk-red", "vehicle-dvs")] == [13, 13, 13, 17, 17, 13, 17]


def test_the_table_of_tracks_says_what_is_played():
    tracks = load("firewall").pack.tracks.values()
    assert [row[:2] for row in rows("firewall", "tracks")] == [[track.name, track.max] for track in tracks]


def test_no_games_name_appears_in_python():
    names = {word for game in available() for word in (game.id, *game.names.values())}
    pattern = re.compile(r"\b(?:{})\b".format("|".join(map(re.escape, names))), re.IGNORECASE)
    sources = {path: path.read_text(encoding="utf-8") for path in GAMES.parents[1].rglob("*.py")}
    assert [(path.name, found[0]) for path, text in sources.items() if (found := pattern.search(text))] == []


@pytest.mark.parametrize("name", [name for name in builtin_ids() if name not in TRANSLATED])
def test_the_licence_has_the_links_of_an_open_games_credit(name):
    links = re.findall(r"(?:https?://|www\.)[^\s)]+", load(name).pack.credit)
    licence = (GAMES.parents[2] / "LICENSE").read_text(encoding="utf-8")
    assert links
    assert [link for link in links if link not in licence] == []
