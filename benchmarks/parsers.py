"""Packs read by PyYAML's parser and by ruamel.yaml's, in one run: ``python -m benchmarks.parsers``.

Each parser only turns text into events, which is all that the pack loader asks of it; a whole load is
timed for scale. The C extension is measured if ``ruamel.yaml.clib`` is installed. Figures are medians of
processor time. The last table is of lines that packs may hold today.
"""

import statistics
import time
from collections import deque
from collections.abc import Callable, Iterator
from importlib.util import find_spec
from itertools import islice

import yaml
from ruamel.yaml import YAML
from ruamel.yaml.error import YAMLError

from benchmarks.rig import report
from companion.packs.document import MAX_VALUES, PARSER
from companion.packs.folders import GAMES, MAX_BYTES, builtin_ids
from companion.packs.loader import read_game

ROUNDS = 5
LINES = ("row: [9:00, Dawn]", "option: {text: Who is there?}", "name:\tGrit")

Parser = Callable[[str], Iterator[object]]


def ruamel_in_c(text: str) -> Iterator[object]:
    from ruamel.yaml.cyaml import CParser

    return iter(CParser(text).get_event, None)


def milliseconds(work: Callable[..., object], *arguments: object) -> float:
    taken = []
    for _ in range(ROUNDS):
        began = time.process_time()
        work(*arguments)
        taken.append(time.process_time() - began)
    return statistics.median(taken) * 1000


def parse_all(parser: Parser, texts: list[str], most_events: int | None = None) -> None:
    for text in texts:
        deque(islice(parser(text), most_events), maxlen=0)


def verdict(parser: Parser, line: str) -> str:
    try:
        parse_all(parser, [line])
    except (yaml.YAMLError, YAMLError):
        return "refused"
    return "read"


def main() -> None:
    parsers: dict[str, Parser] = {
        "PyYAML": lambda text: yaml.parse(text, PARSER),
        "ruamel.yaml": lambda text: YAML(typ="base", pure=True).parse(text),
    }
    if find_spec("_ruamel_yaml"):
        parsers["ruamel.yaml in C"] = ruamel_in_c
    first = GAMES / builtin_ids()[0]
    files = {path: path.read_text(encoding="utf-8") for path in GAMES.rglob("*.yaml")}
    rules = files[first / "pack.yaml"] + "---\n"
    jobs = {
        "the default game, as on a first run": ([text for path, text in files.items() if first in path.parents], None),
        "all built-in games": (list(files.values()), None),
        "a 2 MB pack": ([rules * (MAX_BYTES // len(rules.encode()))], None),
        "up to the refusal of too many values": (["- 1\n" * (MAX_BYTES // 4)], MAX_VALUES),
    }
    report.print_machine()
    whole = milliseconds(read_game, first / "pack.yaml", first.name)
    print(f"Reading and checking the default game takes {whole:.0f} ms, with PyYAML's parsing.")
    rows = [(name, *(milliseconds(parse_all, each, *job) for each in parsers.values())) for name, job in jobs.items()]
    report.print_table(("ms", *parsers), rows)
    verdicts = [(repr(line), *(verdict(each, line) for each in parsers.values())) for line in LINES]
    report.print_table(("line", *parsers), verdicts)


if __name__ == "__main__":
    main()
