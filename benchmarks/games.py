"""A start and a move in each built-in game, beside the first: ``python -m benchmarks.games``.

A start is a first run, which reads the pack and makes the campaign, timed as in ``startup``. A move is timed as in
``latency``, to the last of 10 screens. Each game makes its commonest move with random dice, so some moves mark
experience or open a prompt. The games take turns in rounds, so that a busy spell slows all.
"""

import contextlib
import itertools
import statistics
from functools import partial

from benchmarks.latency import ROUND, play
from benchmarks.rig import report, servers
from benchmarks.rig.load import Crowd, companion_wire
from tests.support.server import Served

MOVES = {
    "krawedz": {"move": "act_under_pressure"},
    "cyberpunk-red": {"move": "check", "stat": "ref", "dv": 6},
    "firewall": {"move": "assess_the_threat"},
    "dungeon-world": {"move": "defy_danger", "stat": "dex"},
    "blades": {"move": "action", "stat": "prowl", "modifier": 2, "clock": "alarm"},
    "ironsworn": {"move": "gather_information", "modifier": 2},
}
STARTS = 5
ROUNDS = 5


def one_move(crowd: Crowd, game: str, number: int) -> float:
    player = crowd.wires[number % 6]
    taken = crowd.time(player, servers.move(number, servers.NAMES[number % 6]) | MOVES[game], servers.FRAME)
    player.expect(b'{"type":"ack"')
    return taken


def main() -> None:
    starts, moves, crowds, numbers = {it: [] for it in MOVES}, {it: [] for it in MOVES}, {}, itertools.count()
    with contextlib.ExitStack() as stack:
        folder = stack.enter_context(servers.scratch())
        with servers.table(folder) as (served, _):
            port = served.port
        for run, game in itertools.product(range(STARTS), MOVES):
            with contextlib.closing(Served(folder / f"{game}-{run}", "--game", game)) as first:
                first.port = port
                starts[game].append(servers.start_to_page(first))
        for game in MOVES:
            (folder / game).mkdir()
            served, players = stack.enter_context(servers.table(folder / game, game, stats={}))
            keys = [*players.values(), served.key("gm"), *[served.key("overlay")] * 3]
            crowds[game] = stack.enter_context(
                contextlib.closing(Crowd(companion_wire(served.port, it) for it in keys))
            )
            play(partial(one_move, crowds[game], game), numbers, ROUND)
        for _, game in itertools.product(range(ROUNDS), MOVES):
            moves[game] += play(partial(one_move, crowds[game], game), numbers, ROUND)

    medians = {game: statistics.median(taken) for game, taken in moves.items()}
    first = next(iter(medians.values()))
    rows = [
        (it, statistics.median(starts[it]), medians[it], medians[it] / first, report.percentile(moves[it], 0.99))
        for it in MOVES
    ]
    report.print_machine()
    report.print_table(("game", "start s", "move: median ms", "× the first", "p99 ms"), rows)
    report.print_targets(
        ("the slowest start, s", max(row[1] for row in rows), 1.5),
        ("the slowest p99, ms", max(row[4] for row in rows), 16.7),
    )


if __name__ == "__main__":
    main()
