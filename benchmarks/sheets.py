"""A full table beside a bare one on the first release: ``python -m benchmarks.sheets``.

Both are the real ``serve`` with Cyberpunk RED, a GM, eight players and an overlay. The release, unpacked from git, has
8 characters with stats and 12 skills, and 40 NPCs with stats and armour. Today's has the same, and on each character 15
items, two conditions, pronouns, a look and 1,000 characters of notes; its NPCs are the bestiary's, with skills, two
weapons and notes, and all 48 are in a fight. In both, half of the NPCs show their numbers and half are secret.

A move is a player's skill check, timed until the last of the ten screens has it. A snapshot is timed from the hello on
an open socket until it has arrived, just after a move, with a log of such moves. The two servers take turns in rounds.
"""

import argparse
import contextlib
import io
import itertools
import statistics
import subprocess
import tarfile
import time
from collections import defaultdict
from pathlib import Path

from benchmarks.rig import report, servers
from benchmarks.rig.load import Crowd, Wire, companion_wire
from tests.support.server import Served

RELEASE = "8e4c174"
NAMES = (*servers.NAMES, "lux", "nix")
STATS = dict.fromkeys("int ref dex tech cool will luck move body emp".split(), 6)
SKILLS = "handgun brawling evasion stealth athletics perception persuasion tactics first_aid drive acting dance".split()
FOES = ("street_tough", "contract_guard", "chromed_enforcer")
ITEMS = [
    *({"name": f"Pistol {n}", "damage": "3d6", "attack": "ranged", "skill": "handgun", "rate": 2} for n in range(3)),
    *({"name": f"Jacket {n}", "armor": 11, "weight": 3} for n in range(2)),
    *({"name": f"Supplies {n}", "count": 2, "uses": 3, "weight": 0.5, "notes": "From the market."} for n in range(10)),
]
ROUND = 25
PAUSE = 0.005


def unpack_release(folder: Path) -> Path:
    archive = subprocess.run(["git", "archive", RELEASE], cwd=servers.HERE.parents[1], capture_output=True, check=True)
    with tarfile.open(fileobj=io.BytesIO(archive.stdout)) as files:
        files.extractall(folder, filter="data")
    return folder


def seat_table(served: Served, *, full: bool) -> None:
    for name in NAMES:
        served.command(
            "character.create", character=name, name=name.title(), stats=STATS, skills=dict.fromkeys(SKILLS, 4)
        )
    for number in range(40):
        common = {"npc": f"foe{number}", "visibility": ("public", "secret")[number % 2]}
        served.command(
            "npc.create",
            **common,
            **{"foe": FOES[number % 3]} if full else {"name": "Street tough", "stats": STATS, "armor": 7},
        )
    if not full:
        assert served.attempt("item.add")["code"] == "unknown_command", "This is not the release."
        return
    for name in NAMES:
        fields = {"pronouns": "they/them", "look": "Tall, with a chrome jaw", "notes": "Owes the fixer. " * 62}
        served.command("character.set", character=name, fields=fields)
        for condition in ("grappled", "prone"):
            served.command("condition.set", character=name, condition=condition)
        for item in ITEMS:
            served.command("item.add", character=name, **item)
    served.command("turns.start", among=[*NAMES, *(f"foe{number}" for number in range(40))])


class Side:
    def __init__(self, stack: contextlib.ExitStack, home: Path, tree: Path | None) -> None:
        self.served = stack.enter_context(contextlib.closing(Served(home, "--game", "cyberpunk-red"))).start(cwd=tree)
        seat_table(self.served, full=tree is None)
        self.keys = [*map(self.served.join, NAMES), self.served.key("gm"), self.served.key("overlay")]
        wires = (companion_wire(self.served.port, key) for key in self.keys)
        self.crowd = stack.enter_context(contextlib.closing(Crowd(wires)))
        self.samples: dict[str, list[float]] = defaultdict(list)
        self._numbers = itertools.count()

    def send(self, measure: str, **fields: object) -> None:
        number = next(self._numbers)
        player, command = self.crowd.wires[number % 8], {"id": str(number), "character": NAMES[number % 8], **fields}
        self.samples[measure].append(self.crowd.time(player, command, servers.FRAME))
        player.expect(b'{"type":"ack"')
        time.sleep(PAUSE)

    def move(self) -> None:
        self.send("a move, ms", type="move", move="check", stat="ref", skill="handgun", dv=15)

    def snapshots(self) -> None:
        for seat, key in (("the GM's", self.keys[8]), ("a player's", self.keys[0])):
            self.move()
            with contextlib.closing(Wire(self.served.port)) as wire:
                began = time.perf_counter()
                wire.send({"type": "hello", "key": key})
                size = len(wire.expect(b'{"type":"snapshot"'))
                self.samples[f"{seat} snapshot, ms"].append((time.perf_counter() - began) * 1000)
            self.samples[f"{seat} snapshot, kB"].append(size / 1000)
            time.sleep(4 * PAUSE)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=20, help=f"of {ROUND} moves and 5 pairs of snapshots each")
    rounds = parser.parse_args().rounds
    with contextlib.ExitStack() as stack:
        folder = stack.enter_context(servers.scratch())
        old, new = Side(stack, folder / "old", unpack_release(folder / "release")), Side(stack, folder / "new", None)
        for side in (old, new):
            for _ in range(8 * ROUND):
                side.move()
            side.samples.clear()
            servers.wait_until_idle(side.served.process.pid)
        for _, side in itertools.product(range(rounds), (old, new)):
            for _ in range(ROUND):
                side.move()
            for _ in range(5):
                side.snapshots()
        pistol = next(iter(new.served.state()["characters"]["mara"]["items"]))
        for number in range(4 * ROUND):
            command = {"id": f"attack{number}", "type": "attack", "character": "mara", "item": pistol, "modifier": 20}
            taken = new.crowd.time(new.crowd.wires[0], command | {"target": f"foe{number % 20 * 2}"}, servers.FRAME)
            new.samples["attack"].append(taken)
            time.sleep(PAUSE)

    medians = {name: [statistics.median(side.samples[name]) for side in (old, new)] for name in old.samples}
    report.print_machine()
    report.print_table(("median", RELEASE, "today"), [(name, *both) for name, both in medians.items()])
    print(f"\nAn attack that hits, with its damage: {statistics.median(new.samples['attack']):.2f} ms.")
    report.print_targets(*((f"{name}: × {RELEASE}", now / was, 2) for name, (was, now) in medians.items()))


if __name__ == "__main__":
    main()
