"""How the evening went, counted from the entries that a seat may see."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from typing import NotRequired, TypedDict, cast

from companion.core import Words, words
from companion.core.model import Tone
from companion.core.state import Choice, present
from companion.core.views import CardLine, ChangeView, Entry
from companion.rules.moves import Outcome
from companion.rules.pack import Pack

CLOCK_FULL = "log.clock_full"
TONES = ("good", "mixed", "bad")
GRADES = ("miss", "weak", "strong", "critical")


class Tally(TypedDict):
    character: str
    luck: float | None
    """Where their dice fell on average, from 0 (all ones) to 1 (all top faces)."""
    rolls: int
    good: int
    mixed: int
    bad: int
    harm: int


class OutcomeCount(Choice):
    tone: Tone
    count: int


class Notable(TypedDict):
    character: str
    words: Words
    total: float
    verdict: NotRequired[Words]
    """Where the total alone does not tell how it went."""


class Statistics(TypedDict):
    rolls: int
    outcomes: list[OutcomeCount]
    characters: list[Tally]
    best: NotRequired[Notable | None]
    worst: NotRequired[Notable | None]
    scenes: int
    clocks_filled: int
    faces: dict[str, dict[str, int]]


def statistics(pack: Pack, entries: Iterable[Entry]) -> Statistics:
    standing = [entry for entry in entries if not entry["undone"]]
    # A reroll has already put its dice on the move's own card.
    rolls = [entry for entry in standing if entry["kind"] in ("roll", "move") and "total" in entry]
    people: dict[str, Counter[str]] = defaultdict(Counter)
    shares: dict[str, list[float]] = defaultdict(list)
    faces: dict[str, Counter[str]] = defaultdict(Counter)
    for roll in rolls:
        who = "" if roll.get("way") == "oracle" else roll.get("character") or ""  # A yes is nobody's good roll.
        for die in roll.get("challenge", ()):
            faces[str(die["sides"])][str(die["face"])] += 1
        people[who].update(("rolls", roll["tone"]))
        for die in roll["dice"]:
            faces[str(die["sides"])][str(die["face"])] += 1
            if isinstance(die["sides"], int) and die["sides"] > 1:
                shares[who].append((die["face"] - 1) / (die["sides"] - 1))
    for entry in standing:
        if entry["kind"] not in ("undo", "redo", "sheet", "heal", "fate"):
            for effect in entry["effects"]:
                if harm := _harm(pack, effect):
                    people[effect["path"][1]]["harm"] += harm
            injured = any(line["tone"] == "bad" for line in entry["lines"])
            if entry["kind"] == "harm" and pack.harm.worst_injury and injured:
                people[entry["character"] or ""]["harm"] += 1
    judged = [roll for roll in rolls if "outcome" in roll and "character" in roll and _high_is_good(pack, roll)]
    deciding = [roll for roll in judged if not roll.get("waits")]
    counted = Statistics(
        rolls=len(rolls),
        outcomes=_outcomes(pack, judged),
        characters=[_tally(id_, counts, shares[id_]) for id_, counts in people.items() if id_],
        best=_notable(max(deciding, key=_merit, default=None)),
        worst=_notable(min(deciding, key=_merit, default=None)),
        scenes=sum(entry.get("level") == "scene" for entry in standing),
        clocks_filled=sum(_key(line) == CLOCK_FULL for entry in standing for line in entry["lines"]),
        faces={sides: dict(counts) for sides, counts in faces.items()},
    )
    return present(counted)


def _tally(id_: str, counts: Counter[str], shares: list[float]) -> Tally:
    luck = round(sum(shares) / len(shares), 3) if shares else None
    return cast(Tally, {"character": id_, "luck": luck} | {name: counts[name] for name in ("rolls", *TONES, "harm")})


def _key(line: CardLine) -> object:
    return line["words"].get("key") if isinstance(line["words"], dict) else None


def _high_is_good(pack: Pack, roll: Entry) -> bool:
    move = pack.moves.get(roll["move"] or "")
    return roll.get("way") != "oracle" and (move is None or not (move.high_is_bad or move.way.rolls_under))


def _merit(roll: Entry) -> tuple[int, float]:
    graded = "way" in roll and roll["outcome"] in GRADES
    return GRADES.index(roll["outcome"]) if graded else 0, roll["total"]


def _harm(pack: Pack, effect: ChangeView) -> int:
    if effect["path"][:3:2] != ["characters", "tracks"]:
        return 0
    return max(0, pack.harm.harm_in(effect["path"][3], effect["after"] - effect["before"]))


def _outcomes(pack: Pack, judged: list[Entry]) -> list[OutcomeCount]:
    counts = Counter(roll["outcome"] for roll in judged)
    latest = {roll["outcome"]: roll for roll in judged}
    counted = []
    for id_, roll in latest.items():
        said, tone, move = roll["verdict"], roll["tone"], pack.moves.get(roll["move"] or "")
        if move and id_ in pack.outcomes and (own := move.outcomes.get(id_)) and (own.name or "way" in roll):
            usual = move.way.steps(pack, move.model_copy(update={"outcomes": {id_: Outcome()}}))
            said, tone = words.name_of("outcomes", id_), next((it.tone for it in usual if it.id == id_), tone)
        counted.append(OutcomeCount(id=id_, words=said, tone=tone, count=counts[id_]))
    return sorted(
        counted, key=lambda outcome: (("good", "mixed", "neutral", "bad").index(outcome["tone"]), outcome["id"])
    )


def _notable(roll: Entry | None) -> Notable | None:
    if roll is None:
        return None
    notable = Notable(character=roll["character"] or "", words=roll["title"], total=roll["total"])
    return notable | {"verdict": roll["verdict"]} if "way" in roll else notable
