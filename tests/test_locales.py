import json
import re

import pytest

from companion.locales import FOLDER, LANGUAGES, PLACEHOLDER, catalogue, translate
from companion.paths import PACKAGE

AREAS = sorted(
    {f"locales/{{}}/{path.name}" for path in FOLDER.glob("*/*.json")}
    | {f"mechanisms/{path.parts[-3]}/locales/{{}}.json" for path in PACKAGE.glob("mechanisms/*/locales/*.json")}
)
FORMS = {"en": {"one", "other"}, "de": {"one", "other"}}
FORMS["pl"] = FORMS["ru"] = {"one", "few", "many", "other"}


def read(language, area):
    return json.loads((PACKAGE / area.format(language)).read_text(encoding="utf-8"))


def placeholders(message):
    texts = message.values() if isinstance(message, dict) else [message]
    return {name for text in texts for name in PLACEHOLDER.findall(text)}


@pytest.mark.parametrize("area", AREAS)
@pytest.mark.parametrize("language", LANGUAGES)
def test_no_string_placeholder_or_plural_form_is_missing(language, area):
    english, other = read("en", area), read(language, area)
    assert other.keys() == english.keys()
    for key, message in other.items():
        assert placeholders(message) == placeholders(english[key]), key
        assert message, key
        if isinstance(message, dict):
            assert message.keys() == FORMS[language], key


def test_no_key_is_in_two_areas():
    keys = [key for area in AREAS for key in read("en", area)]
    assert {key for key in keys if keys.count(key) > 1} == set()
    assert set(keys) == catalogue("en").keys()


def test_every_error_that_the_code_raises_has_words():
    raised = re.compile(r"""raise (?!\w*(?:Value|Type|Key|Runtime|Assertion)Error)[A-Z]\w*\(\s*"([a-z_]+)"[,)]""")
    codes = {code for path in PACKAGE.rglob("*.py") for code in raised.findall(path.read_text(encoding="utf-8"))}
    assert codes
    assert {code for code in codes if f"error.{code}" not in catalogue("en")} == set()


def test_a_parameter_is_never_read_as_a_placeholder():
    assert translate("en", "{a} {b}", a="{b}", b="x") == "{b} x"
