"""What its author struck out or deleted is no part of a game, in any format."""

import json

import pytest
from docx.enum.style import WD_STYLE_TYPE
from docx.oxml import parse_xml
from docx.oxml.ns import nsdecls

from tests.support.importing import entries, imported, only_move, only_table, pdf_file, rolled, word_file

BEFORE, AFTER = "When you work on a lock, roll+", " Deft. On a 10+, it opens. On a 7-9, it jams."
MARKED = [
    ("a.md", "~~Bold~~"),
    ("a.md", "~~**Bold** or\nBrash~~"),
    ("a.md", "<del datetime='2026'>Bold</del>"),
    ("a.md", '<span style="text-decoration: line-through">Bold</span>'),
    ("a.md", "{--Bold--}"),
    ("a.md", "{~~Bold~>~~}"),
    ("a.txt", "~~Bold~~"),
    ("a.txt", "[S]Bold[/S]"),
    ("a.txt", "B\u0336o\u0336l\u0336d\u0336"),
    ("a.adoc", "[.line-through]##Bold##"),
    ("a.wiki", "<s>Bold</s>"),
    ("a.org", " +Bold+"),
    ("a.textile", " -Bold-"),
    ("a.rst", ":del:`Bold`"),
    ("a.html", "<s>Bold</s>"),
    ("a.html", "<strike><b>Bold</b></strike>"),
    ("a.html", "<del>Bold</del>"),
    ("a.html", '<span style="TEXT-DECORATION:underline LINE-THROUGH">Bold</span>'),
    ("a.html", '<style>.c1{color:red}.c3{text-decoration:line-through}</style><span class="c1 c3">Bold</span>'),
]


def assert_deft_and_reported(result):
    assert [stat.name for stat in result.pack.stats.values()] == ["Deft"]
    assert [move.outcomes["weak"].text for move in result.pack.moves.values()] == ["It jams."]
    assert "Bold" not in result.yaml()
    assert {code for code, _ in entries(result, "text")} == {"struck"}


@pytest.mark.parametrize(("file", "struck"), MARKED)
def test_a_stat_struck_out_in_markup(file, struck):
    page = "<h2>Pry</h2><p>{}</p>" if file == "a.html" else "Pry\n{}"
    assert_deft_and_reported(imported(page.format(BEFORE + struck + AFTER), file))


def test_struck_options_and_rows_leave_no_empty_ones():
    move = "## Pry\nWhen you pry, roll+Deft. On a 10+, choose 1:\n1. quick\n2. ~~loud~~\n3. clean\n"
    assert list(only_move(move, "a.md")["options"]) == ["quick", "clean"]
    table = "| d2 | Find |\n|---|---|\n| 1 | rope |\n| ~~2~~ | ~~gold~~ |\n| 2 | lamp |"
    html = "<table><tr><th>d2<th>Find<tr><td>1<td>rope<tr style='text-decoration:line-through'><td>2<td>gold"
    assert only_table(table, "a.md") == only_table(html + "<tr><td>2<td>lamp</table>", "a.html")
    assert only_table(table, "a.md")["rows"] == [["1", "rope"], ["2", "lamp"]]


@pytest.mark.parametrize("file", ["a.txt", "a.org", "a.textile"])
def test_banners_signs_and_rough_numbers_are_not_strokes(file):
    text = "~~Pry~~\nWhen you pry for ~5 to ~10 minutes, roll +Deft. On a 10+, take +1 forward. On a 6-, take -1."
    result = imported(text, file)
    assert (rolled(result), entries(result, "text")) == ({"pry": "deft"}, [])


def test_a_style_that_strikes_only_inside_another_class_leaves_the_rest():
    page = f"<style>.done .text {{ text-decoration: line-through }}</style><h2>Pry</h2><p class=text>{BEFORE}{AFTER}"
    assert rolled(imported(page, "a.html")) == {"pry": "deft"}


@pytest.mark.parametrize("struck", ["<s>Bold</s>", "~~Bold~~"])
def test_a_stat_struck_out_in_a_foundry_journal(struck):
    page = {"name": "Pry", "text": {"content": BEFORE + struck + AFTER}}
    assert rolled(imported(json.dumps({"name": "Moves", "pages": [page]}), "a.json")) == {"pry": "deft"}


def run(text, settings=""):
    return f'<w:r><w:rPr>{settings}</w:rPr><w:t xml:space="preserve">{text}</w:t></w:r>'


@pytest.mark.parametrize(
    "struck",
    [
        run("Bold", "<w:strike/>"),
        run("Bold", '<w:dstrike w:val="1"/>'),
        run("Bold", "<w:vanish/>"),
        run("Bold", '<w:rStyle w:val="Cut"/>'),
        "<w:del><w:r><w:delText>Bold</w:delText><w:br/></w:r></w:del>",
        f"<w:moveFrom>{run('Bold')}</w:moveFrom>",
    ],
)
@pytest.mark.parametrize("joint", ["", "<w:pPr><w:rPr><w:del/></w:rPr></w:pPr>"], ids=["one paragraph", "two, joined"])
def test_a_stat_struck_out_or_deleted_in_word(struck, joint):
    def build(document):
        document.styles.add_style("Cut", WD_STYLE_TYPE.CHARACTER).font.strike = True
        heading = document.add_heading("Pry", 2)
        first, rest = run(BEFORE) + struck, "<w:ins>" + run(AFTER, '<w:strike w:val="0"/>') + "</w:ins>"
        for content in [rest, joint + first] if joint else [first + rest]:
            heading._p.addnext(parse_xml(f"<w:p {nsdecls('w')}>{content}</w:p>"))

    assert_deft_and_reported(imported(word_file(build), "a.docx"))


@pytest.mark.parametrize("how", ["line", "bar", "annotation"])
def test_a_stat_struck_out_in_a_pdf_but_no_underlined_or_ruled_word(how):
    def build(page):
        page.insert_text((200, 60), "Pry", fontsize=16)
        page.draw_line((50, 55), (400, 55))
        page.insert_text((50, 80), f"{BEFORE}Bold{AFTER}")
        (bold,), (deft,) = page.search_for("Bold"), page.search_for("Deft")
        page.draw_line((deft.x0, 81), (deft.x1, 81))
        if how == "line":
            page.draw_line((bold.x0, 77), (bold.x1, 77))
        elif how == "bar":
            page.draw_rect((bold.x0, 76.6, bold.x1, 77.3), fill=0)
        else:
            page.add_strikeout_annot(bold)

    result = imported(pdf_file(build), "a.pdf")
    assert_deft_and_reported(result)
    assert rolled(result) == {"pry": "deft"}
