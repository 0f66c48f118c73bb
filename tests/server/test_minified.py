"""The overlay's and the watch page's code is served without its comments."""

import pytest
from pygments.lexers import JavascriptLexer
from pygments.token import Comment, String

from companion.serving.pages import audience_files, minified


def meaning(script):
    """All but the comments, and the spaces outside of strings."""
    tokens = JavascriptLexer().get_tokens(script.decode())
    return "".join(text if kind in String else text.strip() for kind, text in tokens if kind not in Comment)


@pytest.mark.parametrize("name", [name for name in audience_files() if name.endswith(".js")])
def test_a_script_loses_nothing_else(name):
    file = audience_files()[name]
    hint = "rjsmin reads a template inside a template as code: give the inner one a name of its own."
    assert meaning(minified(file)) == meaning(file.read_bytes()), hint


def test_comments_stay_behind_and_a_file_is_not_sent_twice(server):
    for name in ("overlay/main.js", "overlay/widgets.css"):
        answer = server.request("GET", f"/static/{name}", None)
        assert "/*" in audience_files()[name].read_text(encoding="utf-8")
        assert answer.text and "/*" not in answer.text
        again = server.request("GET", f"/static/{name}", None, headers={"if-none-match": answer.headers["etag"]})
        assert again.status_code == 304
