"""Bytes to text."""

import subprocess
import sys

import pytest

from companion.decoding import UNICODE, decode

WINDOWS = ("cp1252", "cp1250", "cp1251")


@pytest.mark.parametrize("encoding", UNICODE)
def test_every_form_of_unicode_is_read(encoding):
    text = "name: Zażółć gęślą\nabout: Бросок 🎲\n"
    assert decode(text.encode(encoding), WINDOWS) == text


@pytest.mark.parametrize(
    "text",
    ["", "a", "ó", "name: Grü", "# coding: cp1250\nя", pytest.param("a " * 300_000 + "ł", id="one letter, far in")],
)
def test_valid_utf8_is_never_taken_for_a_code_page(text):
    assert decode(text.encode(), WINDOWS) == text


@pytest.mark.parametrize("text", ["name: Gró", "name: Spokój\n\x1a"])
def test_a_short_text_is_read_in_the_one_code_page_that_is_allowed(text):
    assert decode(text.encode("cp1250"), ["cp1250"]) == text


def test_bytes_that_fit_nothing_fail_where_they_go_wrong():
    with pytest.raises(UnicodeDecodeError) as raised:
        decode("name: Spokój ducha".encode("cp1250"))
    assert raised.value.start == len("name: Spok")


def test_a_built_in_game_loads_without_the_detector():
    script = "import sys; from companion.packs import load; load('krawedz'); print('chardet' in sys.modules)"
    assert subprocess.check_output([sys.executable, "-c", script], text=True).strip() == "False"
