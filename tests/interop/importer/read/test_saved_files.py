"""What spreadsheets, browsers and scripts do to a file when they save it."""

import json
from email.message import EmailMessage

import pytest

from tests.support.importing import SAVED, entries, imported, only_move, only_table, rolled, saved

SEVEN_TO_NINE = [
    *("09-Jul", "7-Sep", "Jul-09", "9-Jul-26", "July 9", "Jul 9, 2026", "7 September 2026", "07.wrz", "07. Sep"),
    *("07.сен", "7 сент.", "07-sept", "7 de septiembre", "07.IX", "7/9/2026", "09/07/26", "7/9", "07.09.2026"),
    *("07.09.", "7. 9. 2026", "2026-07-09", "2026-09-07 00:00:00", "7/9/2026 0:00", "46212"),
]


@pytest.mark.parametrize("date", SEVEN_TO_NINE)
def test_a_header_that_became_a_date_is_the_weak_hit(date):
    sheet = (SAVED / "header-became-date.csv").read_text(encoding="utf-8").replace("09-Jul", f'"{date}"')
    result = imported(sheet, "moves.csv")
    assert [move.outcomes["weak"].text for move in result.pack.moves.values()] == ["It jams.", "They remember you."]
    (entry,) = result.report()["unsure"]
    assert (entry["name"], entry["message"].startswith("Read as 7-9,")) == (date, True)


def test_outcomes_that_became_dates_are_read_in_a_pasted_table():
    move = only_move("Pry\nWhen you pry, roll+Deft.\n\n12-Oct\tIt opens.\n09-Jul\tIt jams.\n06-Feb\tIt breaks.")
    assert move["outcomes"] == {"strong": "It opens.", "weak": "It jams.", "miss": "It breaks."}


def test_a_weak_hit_under_a_label_that_cannot_be_read_is_questioned():
    sheet = (SAVED / "header-became-date.csv").read_text(encoding="utf-8").replace("09-Jul", "7_9")
    assert entries(imported(sheet, "moves.csv"), "unsure") == [("no_weak_hit", 2), ("no_weak_hit", 3)]


@pytest.mark.parametrize(
    "cells",
    [
        ["02-Jan", "10-Mar", "Nov-50"],
        ["01.lut", "03.paź", "lis.50"],
        ["1/2/2026", "3/10/2026", "11/1/1950"],
        ["01.02.2026", "03.10.2026", "01.11.1950"],
        ["46024", "46091", "18568"],
    ],
)
@pytest.mark.parametrize("header", ["d100;Find\n", ""])
def test_a_tables_ranges_that_became_dates_are_rolled(cells, header):
    table = only_table("Finds (d100)\n" + header + "".join(f"{cell};x\n" for cell in [*cells, "51-00"]), "a.csv")
    assert (table["roll"], [row[0] for row in table["rows"]]) == ("1d100", ["1-2", "3-10", "11-50", "51-00"])


def test_real_dates_fractions_and_prices_stay():
    rows = [["5 Jan", "1/2", "12000"], ["9 July", "1", "46212"], ["2026-10-11", "1/4", "10.11"]]
    result = imported("Feast,Share,Price\n" + "\n".join(map(",".join, rows)), "a.csv")
    assert (result.pack.tables["a"].rows, entries(result, "unsure")) == (rows, [])


def test_a_date_among_numbers_that_may_be_a_range_or_a_fraction_is_questioned():
    result = imported("Beast,Number\nwolf,04-Jan\nbear,1\nrat,10-40", "a.csv")
    assert (result.pack.tables["a"].rows[0][1], entries(result, "unsure")) == ("04-Jan", [("date_among_numbers", 2)])


def weather(*ranges):
    table = json.loads((SAVED / "ranges-as-text.json").read_text(encoding="utf-8"))
    for result, given in zip(table["results"], ranges, strict=False):
        result["range"] = given
    result = imported(json.dumps(table), "a.json")
    return [row[0] for row in result.pack.tables["harbour_weather"].rows], entries(result, "unsure")


@pytest.mark.parametrize("ranges", [(), ([1.0, 3.0], [" 4", "5.0"], [6]), ("1-3", "[4, 5]", 6)])
def test_foundry_ranges_are_read_however_their_numbers_were_saved(ranges):
    assert weather(*ranges) == (["1-3", "4-5", "6"], [])


def test_a_foundry_range_that_cannot_be_read_is_reported():
    assert weather([1, 3], ["four", 5]) == (["1-3", "4", "6"], [("rows_by_weight", 1)])


@pytest.mark.parametrize(("given", "read"), [(-1.0, (-1, [])), ("+2", (2, [])), ("@luck", (0, [("modifier", 1)]))])
def test_a_foundry_modifier_is_read_or_reported(given, read):
    system = {"rollType": "deft", "rollMod": given, "moveResults": {"success": {"value": "It opens."}}}
    result = imported(json.dumps({"name": "Pry", "type": "move", "system": system}), "a.json")
    assert (result.pack.moves["pry"].modifier, entries(result, "unsure")) == read


def test_a_web_page_saved_as_one_file_is_read_without_its_headers():
    result = saved("single-file.mht")
    assert (rolled(result), result.pack.notes) == ({"pick a lock": "deft"}, {})
    assert result.pack.moves["pick_a_lock"].outcomes["weak"].text == "It jams."


@pytest.mark.parametrize(("charset", "transfer"), [("utf-8", "base64"), ("windows-1250", "quoted-printable")])
@pytest.mark.parametrize("file", ["page.mhtml", "exported.doc"])
def test_such_a_page_is_told_by_its_content_and_may_hold_pictures(charset, transfer, file):
    page = EmailMessage()
    page["From"], page["Subject"] = "Saved by a browser", "A title that is long enough to be folded. " * 3
    html = "<h2>Włam</h2><p>Kiedy się włamujesz, rzuć+Zręczność. Na 10+ wchodzisz. Na 7-9 hałasujesz.</p>"
    page.set_content(html, subtype="html", charset=charset, cte=transfer)
    page.add_related(b"\x89PNG" * 99, "image", "png")
    result = imported(page.as_bytes(), file)
    assert (rolled(result), result.pack.notes) == ({"włam": "zręczność"}, {})


def test_markdown_with_a_little_latex_is_not_refused():
    assert only_move("\\section{Moves}\n\n## Pry\nWhen you pry, roll+Deft. On a 10+, it opens.")["stat"] == "deft"
