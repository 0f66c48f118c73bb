"""docs/protocol.md says what the server does, and its examples run."""

import json
import re
import runpy
import subprocess
import sys
from pathlib import Path

import pytest
from jsonschema import Draft202012Validator

from companion.locales import catalogue
from companion.server.routes import ROUTES
from companion.table.commands import COMMANDS
from companion.table.views.entries import FIELDS, RESULT

DOCS = Path(__file__).parents[2] / "docs"
PAGE = (DOCS / "protocol.md").read_text(encoding="utf-8")
MAKER = runpy.run_path(str(DOCS / "make_protocol.py"))
QUOTED = set(re.findall(r"[\w.]+", " ".join(re.findall(r"`([^`\n]+)`", PAGE.partition("<!-- generated")[0]))))


def blocks(language):
    found = re.findall(rf"```{language}\n(.*?)```", PAGE, re.DOTALL)
    assert found
    return found


def schema(name):
    loaded = json.loads((DOCS / "schemas" / f"{name}.json").read_text(encoding="utf-8"))
    return Draft202012Validator(loaded)


def cut_down(real, shown):
    if isinstance(real, dict) and isinstance(shown, dict) and shown:
        return {name: cut_down(real[name], shown[name]) for name in shown if name in real}
    if isinstance(real, list) and isinstance(shown, list) and len(real) == len(shown):
        return list(map(cut_down, real, shown))
    return real


def python(*arguments):
    done = subprocess.run(
        [sys.executable, "-X", "utf8", *arguments], capture_output=True, encoding="utf-8", timeout=120
    )
    assert done.returncode == 0, done.stderr
    return done.stdout.splitlines()


def test_the_schemas_and_the_reference_are_fresh():
    stale = [path.name for path, text in MAKER["generated"]().items() if path.read_text(encoding="utf-8") != text]
    assert stale == [], "Run: python docs/make_protocol.py"


def test_every_command_is_documented():
    assert set(re.findall(r"^\| `([\w.]+)` \|", PAGE.partition("<!-- generated")[2], re.MULTILINE)) == set(COMMANDS)


def test_every_route_is_documented():
    served = {f"{method} {it.path}" for it in ROUTES for method in it.methods if it.path.startswith(("/api/", "/do/"))}
    documented = set(re.findall(r"`((?:GET|PUT|POST|PATCH|DELETE) /(?:api|do)/[^`?]+)`", PAGE))
    assert documented == served


def test_every_field_of_the_state_and_of_entries_is_documented(server):
    server.command("character.create", character="mara", name="Mara")
    server.command("clock.create", name="Alarm")
    server.command("npc.create", name="Guard")
    server.command("note.create", title="Map")
    server.command("harm", character="mara", amount=2)
    server.command("move", character="mara", move="act_under_pressure")
    state = server.state()
    things = [thing for name in ("characters", "clocks", "npcs", "notes", "prompts") for thing in state[name].values()]
    fields = {name for thing in (*things, *state["log"], state["settings"], state["story"]) for name in thing}
    assert {
        name for name in {*state, *fields, *FIELDS, *RESULT} if not {name, f"{name}.ID", f"{name}.SLOT"} & QUOTED
    } == set()


def test_the_error_codes_exist():
    rows = re.findall(r"^\| (`.*?) \| \d", PAGE.partition("## Errors")[2].partition("## Commands")[0], re.MULTILINE)
    codes = re.findall(r"`(\w+)`", " ".join(rows))
    assert codes
    assert [code for code in codes if f"error.{code}" not in catalogue("en")] == []


@pytest.mark.parametrize(
    "command",
    [
        {"type": "roll", "formula": "1d6"},
        {"id": 1, "type": "roll"},
        {"id": 1, "type": "roll", "formula": "1d6", "mode": "loud"},
        {"id": 1, "type": "clock.create", "name": "Alarm", "segments": 25},
        {"id": 1, "type": "undo", "extra": 1},
    ],
)
def test_the_schema_refuses_what_the_models_refuse(command):
    assert not schema("commands").is_valid(command)


def test_the_exchange_on_the_socket_is_real(server):
    [exchange], socket, greeting = blocks("jsonl"), None, []
    for line in exchange.splitlines():
        message = json.loads(line[2:])
        if message["type"] == "hello":
            socket = server.socket(language=message["language"])
            greeting.append(socket.greeting)
        elif line.startswith(">"):
            if "id" in message:
                schema("queries" if message["type"] == "query" else "commands").validate(message)
            socket.send(message)
        else:
            while (real := greeting.pop() if greeting else socket.receive())["type"] == "signal":
                pass
            assert cut_down(real, message) == message


def test_the_commands_for_http_are_accepted(server):
    for command in map(json.loads, blocks("json")):
        schema("commands").validate(command)
        assert server.post("/api/commands", command)["type"] == "ack"


def test_the_pages_python_prints_what_it_says(server):
    for code in blocks("python"):
        assert python("-c", code, server.link("gm")) == re.findall(r"print\(.*# (.*)", code)


def test_the_example_programs_play_together(server):
    examples = {path.stem: str(path) for path in (DOCS / "examples").glob("*.py")}
    command = [sys.executable, examples.pop("follow_rolls"), server.link("watch")]
    with subprocess.Popen(command, stdout=subprocess.PIPE, encoding="utf-8") as follower:
        try:
            assert follower.stdout.readline().startswith("Following")
            odds, result, refusal = python(examples.pop("play_a_move"), server.link("join"))
            assert (odds, result) == ("strong 5/18, weak 4/9, miss 5/18", "10 strong")
            assert refusal.startswith("forbidden: ")
            assert python(examples.pop("post_a_roll"), server.url, server.key("bridge")) == ["ack"]
            assert [follower.stdout.readline() for _ in range(2)] == ["Mara rolled 10 strong\n", "Mara rolled 17\n"]
        finally:
            follower.kill()
    assert examples == {}
