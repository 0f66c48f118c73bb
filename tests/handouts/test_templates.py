"""A user's own templates."""

from collections import Counter
from pathlib import Path

import pytest

from companion.handouts import HandoutError, Options, render
from tests.handouts.evening import breach, chase, fixer
from tests.handouts.paper import builtin, shown, soup


@pytest.fixture
def own(tmp_path):
    def rendered(name, text, encoding="utf-8"):
        (tmp_path / name).write_bytes(text.encode(encoding))
        return render("moves", builtin("krawedz"), Options(templates=tmp_path))

    return rendered


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
@pytest.mark.parametrize("parent", ["companion/moves.html", "moves.html"])
def test_it_is_found_first_and_may_extend_ours(own, parent, encoding):
    template = (
        f'{{% extends "{parent}" %}}\r\n{{% block content %}}Stół {{{{ game.name }}}}{{{{ super() }}}}{{% endblock %}}'
    )
    handout = own("moves.html", template, encoding)
    assert handout.text.startswith("<!doctype html>")
    assert shown(handout).startswith("Stół Krawędź")
    assert "Act under pressure" in shown(handout)


def test_a_base_of_its_own_changes_our_pages(own):
    handout = own("base.html", '{% extends "companion/base.html" %}{% block colophon %}Our club{% endblock %}')
    assert shown(handout).endswith("Our club")


def test_one_style_sheet_restyles_a_handout(own):
    assert "--accent: teal" in own("extra.css", ":root { --accent: teal; }").text


@pytest.mark.parametrize(
    ("fault", "reason"),
    [
        ("{% if %}", "Expected an expression"),
        ("{{ gmae.name }}", "'gmae' is undefined"),
        ('{% include "missing.html" %}', "missing.html"),
        ("{{ 1 / 0 }}", "ZeroDivisionError"),
        ("{{ t.__globals__ }}", "unsafe"),
        ("{{ game.clear() }}", "unsafe"),
        ('{% include "../outside.txt" %}', "outside.txt"),
    ],
)
def test_a_fault_is_named_with_its_file_and_line(own, tmp_path, fault, reason):
    (tmp_path.parent / "outside.txt").write_text("private", encoding="utf-8")
    with pytest.raises(HandoutError) as raised:
        own("moves.html", f"<p>\n{fault}")
    assert f"{tmp_path / 'moves.html'}, line 2" in str(raised.value)
    assert reason in str(raised.value)


def test_a_template_in_a_code_page_is_refused_by_name(own):
    with pytest.raises(HandoutError, match=r"moves\.html is not UTF-8"):
        own("moves.html", "Ходы", "cp1251")


def test_a_folder_that_is_not_there_is_named(tmp_path):
    with pytest.raises(HandoutError, match="no templates folder"):
        render("moves", builtin("krawedz"), Options(templates=tmp_path / "nowhere"))


@pytest.mark.parametrize("copied", ["released-sheet", "released-panels"])
@pytest.mark.parametrize("evening", [fixer, chase, breach])
def test_a_copy_of_a_released_sheet_template_still_prints_every_panel(copied, evening):
    source = evening().source("gm")
    own = render("character", source, Options(templates=Path(__file__).parent / "fixtures" / copied))
    theirs, ours = ({it.text for it in soup(sheet).select("h2")} for sheet in (own, render("character", source)))
    added = {"Critical injuries", "Conditions"}  # The release had no such panels.
    assert theirs | added == ours | added
    assert Counter(shown(own).split()) <= Counter(shown(render("character", source)).split())


def test_one_mechanisms_panel_can_be_replaced(tmp_path):
    (tmp_path / "parts").mkdir()
    released = Path(__file__).parent / "fixtures" / "released-panels" / "parts" / "panels.html"
    edited = released.read_text(encoding="utf-8").replace('panel(t("projects"))', 'panel("Our schemes")')
    (tmp_path / "parts" / "panels.html").write_text(edited, encoding="utf-8")
    assert "Our schemes" in shown(render("character", builtin("krawedz"), Options(templates=tmp_path)))
