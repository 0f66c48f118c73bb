"""A card of the log, as a recap tells it."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from datetime import UTC, datetime

from companion.core import Words, words
from companion.core.events import Against, DieView, Thrown
from companion.core.views import Entry, SideRoll
from companion.handouts.fights import briefly, falls
from companion.handouts.source import Source


@dataclass(frozen=True)
class Moment:
    """An entry of the log, with all that followed from it."""

    kind: str
    at: datetime
    elapsed: str
    """Hours and minutes since the game session began, to find it in a recording."""
    level: str
    """For a heading: act, sequence or scene."""
    scene: str
    who: str
    target: str
    title: str
    tone: str
    formula: str
    dice: list[str]
    modifiers: list[str]
    total: float | None
    against: str
    verdict: str
    text: str
    consequences: list[str]
    privacy: str
    """Empty for what everyone saw."""
    opposition: str = ""
    """What the roll had to beat, as a phrase. ``against`` is its bare name and number, for the CSV."""
    marks: list[str] = field(default_factory=list)
    """The card's badges."""
    round: int | None = None
    """Of the fight that it belongs to."""
    fight: str = ""
    """For a step of the fight itself: start, round, turn or end."""
    opens_round: str = ""
    """The heading that goes above it."""
    brief: list[str] = field(default_factory=list)
    """In a fight, what is told in place of ``consequences``."""
    fallen: list[str] = field(default_factory=list)
    """Who fell or died by it. At a fight's end: all of them."""
    terms: list[str] = field(default_factory=list)
    """Those picked before the roll that added nothing to it, such as its position."""

    @property
    def shows_dice(self) -> bool:
        """An attack in a fight is told by its total alone."""
        return self.total is not None and not (self.round and self.target)

    @property
    def says_nothing(self) -> bool:
        """A new round, which its heading tells."""
        return self.fight == "round" and not self.brief

    @property
    def added(self) -> list[str]:
        """What stands beside the dice: a move's modifiers, or a free roll's formula."""
        return self.modifiers if self.kind == "move" else [self.formula]


def moment_of(source: Source, entry: Entry, followers: Sequence[Entry], began: float, scene: str) -> Moment:
    say, against = source.say, entry.get("against")
    consequences = [*map(say, entry.get("chosen", ())), *_consequences(source, entry)]
    for follower in followers:
        consequences += [*_follow_up(source, follower, entry), *_consequences(source, follower)]
    brief = [*map(say, entry.get("chosen", ())), *briefly(source, entry)] if "round" in entry else []
    for follower in followers if "round" in entry else ():
        brief += [*_follow_up(source, follower, entry), *briefly(source, follower)]
    fallen = falls(source, [entry, *followers]) if "round" in entry else {}
    minutes = int(entry["at"] - began) // 60
    spoken = "".join(p if isinstance(p, str) else f"[{p['formula']} = {p['total']}]" for p in entry.get("parts", ()))
    return Moment(
        kind=entry["kind"],
        at=datetime.fromtimestamp(int(entry["at"]), UTC),
        elapsed=f"{minutes // 60}:{minutes % 60:02}",
        level=entry.get("level", "scene") if entry["kind"] == "story" else "",
        scene=scene,
        who=say(entry.get("who")),
        target=say(entry.get("whom")) or _track(source, entry),
        title=say(entry.get("title")),
        tone="neutral" if entry.get("waits") else entry.get("tone", "neutral"),
        formula=entry.get("formula", ""),
        dice=[_face(die) for die in entry.get("dice", ())],
        modifiers=_modifiers(source, entry),
        total=entry.get("total"),
        against=f"{say(against['words'])} {against['total']}" if against else " ".join(_challenge(entry)),
        verdict=_verdict(source, entry),
        # The text of a move's outcome is a rule, and says nothing of what happened.
        text=spoken or (say(entry.get("text")) if entry["kind"] != "move" else ""),
        consequences=consequences,
        privacy="" if entry.get("mode", "public") == "public" else source.word("off_stream"),
        opposition=_opposition(source, entry),
        marks=_marks(source, entry),
        round=entry.get("round"),
        fight=entry.get("fight", ""),
        brief=brief,
        fallen=[source.word("dies" if dead else "falls", who=who) for who, dead in fallen.items()],
        terms=[say(term["words"]) for term in entry.get("terms_picked") or ()] + _kind(source, entry),
    )


def _track(source: Source, entry: Entry) -> str:
    """The progress track that a move was made on."""
    return source.say(words.progress(id_)) if entry["kind"] == "move" and (id_ := entry.get("progress")) else ""


def _kind(source: Source, entry: Entry) -> list[str]:
    """What a new progress track stands for."""
    if not (source.played and source.pack.progress and entry.get("title", {}) == _created(entry)):
        return []
    kind = source.played.view["progress"].get(entry["progress"], {}).get("kind")
    return [source.pack.progress.kinds[kind].name] if kind else []


def _created(entry: Entry) -> Words:
    return words.message("log.progress_created", what=words.progress(entry.get("progress") or ""))


def _modifiers(source: Source, entry: Entry) -> list[str]:
    """A pool's are dice. A progress roll's first is its score, and the track's name stands beside the move's."""
    told = []
    for each in entry.get("modifiers", ()):
        value = words.signed(each["value"]) + source.word("die") * (entry.get("way") == "pool")
        of_track = each["words"] == words.progress(entry.get("progress") or "")
        told.append(source.word("boxes", count=each["value"]) if of_track else f"{value} {source.say(each['words'])}")
    return told


def _challenge(entry: Entry) -> list[str]:
    return [str(die["face"]) for die in entry.get("challenge", ())]


def _opposition(source: Source, entry: Entry) -> str:
    if faces := _challenge(entry):
        return source.word("against_dice", one=faces[0], other=faces[1])
    if not (against := entry.get("against")):
        return ""
    if entry.get("way") == "oracle":
        return source.word("yes_from", number=against["total"])
    return source.screen_word("log.against", what=source.say(against["words"]), total=numeral(against["total"]))


def _verdict(source: Source, entry: Entry) -> str:
    verdict = source.word("for_the_group") if entry.get("waits") else source.say(entry.get("verdict"))
    return source.word("with_match", outcome=verdict) if entry.get("match") else verdict


def numeral(value: float) -> str:
    return str(value).replace("-", "−")


def _face(die: DieView) -> str:
    """With a minus if it is subtracted, as after a fumble, and in brackets if it does not count."""
    face = numeral(-die["face"] if die.get("value") == -die["face"] else die["face"])
    return f"({face})" if die.get("dropped") or die.get("rerolled") else face


def _thrown(source: Source, roll: Entry | Thrown | Against) -> str:
    faces = " ".join(map(_face, roll.get("dice", ())))
    return source.word("thrown", total=numeral(roll["total"]), dice=faces) if faces else numeral(roll["total"])


def _marks(source: Source, entry: Entry) -> list[str]:
    badges = {
        f"mode.{entry.get('mode')}": entry.get("mode") in ("gm", "blind", "self"),
        "log.pending": entry.get("pending"),
        "log.amended": entry.get("amended") and "burned" not in entry,  # A burn has a line of its own.
        "real": any(die.get("typed") for die in (*entry.get("dice", ()), *entry.get("challenge", ()))),
    }
    return [source.screen_word(key) for key, shown in badges.items() if shown]


def _follow_up(source: Source, follower: Entry, head: Entry) -> list[str]:
    """Who answered what, or rolled again."""
    say, title = source.say, follower.get("title")
    chosen = [say(said) for said in follower.get("chosen", ())]
    if follower["kind"] == "answer" and chosen and _tells_count(title):
        title = None  # The question only says how many to pick ("Choose 2"), which the picks show.
    who = say(follower.get("who")) if title or follower.get("who") != head.get("who") else ""
    if title and chosen and chosen[0].startswith(f"{say(title)} "):
        title = None  # A yes or a no comes with its question.
    total = _thrown(source, follower) if "total" in follower else ""
    privacy = source.word("off_stream") if follower["mode"] not in ("public", head["mode"]) else ""
    lines = [[who, say(title), total, say(follower.get("verdict")), pick, privacy] for pick in chosen or [""]]
    return [" · ".join(filter(None, line)) for line in lines if any(line)]


def _tells_count(said: Words) -> bool:
    params = said.get("params", {}) if isinstance(said, dict) else {}
    return "count" in params or any(map(_tells_count, params.values()))


def _about(source: Source, roll: SideRoll) -> str:
    return source.say(words.named(roll["words"], roll["by"]) if roll.get("by") else roll["words"])


def _consequences(source: Source, entry: Entry) -> list[str]:
    say, against = source.say, entry.get("against")
    return [
        *([f"{say(against['words'])}: {_thrown(source, against)}"] if against and against.get("dice") else []),
        *(
            f"{_about(source, roll)}: {roll['formula']} = {_thrown(source, roll)}"
            for roll in entry.get("side_rolls", ())
        ),
        *(say(line["words"]) for line in entry.get("lines", ())),
    ]
