"""A recap: what happened in one game session or a whole campaign, in words."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import UTC, datetime
from itertools import groupby

from babel.dates import format_date

from companion.core import words
from companion.core.views import Entry
from companion.handouts.captions import percent
from companion.handouts.errors import HandoutError
from companion.handouts.fights import falls, tells_a_death
from companion.handouts.moments import Moment, moment_of
from companion.handouts.progress import ProgressTrack, track_of
from companion.handouts.sheets import Clock, clock_of
from companion.handouts.source import Json, Source
from companion.locales import LANGUAGES
from companion.table import statistics

NEVER_TOLD = ("undo", "redo", "strike", "xcard")


@dataclass(frozen=True)
class Sitting:
    number: int
    name: str
    date: str
    moments: list[Moment]


@dataclass(frozen=True)
class Recap:
    campaign: str
    title: str
    secret: bool
    sittings: list[Sitting]
    clocks: list[Clock]
    progress: list[ProgressTrack]
    figures: list[tuple[str, object]]
    outcomes: list[Json]
    columns: list[str]
    characters: list[list[object]]
    records: list[tuple[str, str]]


def told(entries: Sequence[Entry]) -> list[Entry]:
    """Without bookkeeping, and whatever was taken back."""
    gone = {entry["id"] for entry in entries if entry["undone"] or (entry["struck"] and entry["kind"] == "chat")}
    return [
        entry
        for entry in entries
        if not (entry.get("hidden") or entry["kind"] in NEVER_TOLD)
        and (not entry.get("quiet") or ("round" in entry and tells_a_death(entry)))
        and not gone & {entry["id"], entry.get("card")}
    ]


def recap_of(source: Source, session: int | None) -> Recap:
    played = source.played
    assert played
    entries = [entry for entry in played.entries if session in (None, entry["session"])]
    if session is not None and not entries and session != played.view["story"]["session"]:
        raise HandoutError("handout_no_session", session=session)
    counted: Json = dict(statistics(source.pack, entries))
    by_session = groupby(sorted(told(entries), key=lambda entry: entry["session"]), lambda entry: entry["session"])
    clocks = list(played.listed("clocks").values())
    touched = {effect["path"][1] for entry in entries for effect in entry["effects"]}
    touched |= {entry.get("progress") or "" for entry in entries}
    tracks = [it for id_, it in played.view.get("progress", {}).items() if id_ in touched or not it["closed"]]
    sheets = [_standing(source, id_, sheet) for id_, sheet in played.view.get("sheets", {}).items()]
    if session is not None and session != played.view["story"]["session"]:
        clocks, tracks, sheets = [], [], []  # Today's say nothing about an earlier evening, whose ticks are in its log.
    return Recap(
        campaign=played.name,
        title=source.word("recap_whole") if session is None else _session_name(source, session),
        secret=played.is_secret,
        sittings=[_sitting(source, number, list(group)) for number, group in by_session],
        clocks=[clock_of(source, clock) for clock in clocks],
        progress=[track_of(source, track) for track in sorted(tracks, key=lambda track: track["order"])],
        figures=[(source.word(f"figure.{name}"), counted[name]) for name in ("rolls", "scenes", "clocks_filled")],
        outcomes=[
            {"name": source.say(outcome["words"]), "tone": outcome["tone"], "count": outcome["count"]}
            for outcome in counted["outcomes"]
        ],
        columns=[source.word(f"column.{name}") for name in "character rolls good mixed bad harm luck".split()],
        characters=[
            [
                source.say({"character": row["character"]}),
                *(row[name] for name in ("rolls", "good", "mixed", "bad", "harm")),
                "–" if row.get("luck") is None else percent(row["luck"]),
            ]
            for row in counted["characters"]
        ],
        records=[
            (source.word(f"record.{name}"), _record(source, counted[name]))
            for name in ("best", "worst")
            if counted.get(name)
        ]
        + [sheet for sheet in sheets if sheet[1]],
    )


def _standing(source: Source, id_: str, sheet: Json) -> tuple[str, str]:
    """A shared sheet's name, and its vital tracks."""
    listed = source.pack.sheets[id_]
    vitals = (f"{track.name} {sheet['tracks'][name]}" for name, track in listed.tracks.items() if track.vital)
    return str(sheet["fields"].get("name") or listed.name), ", ".join(vitals)


def _record(source: Source, roll: Json) -> str:
    who = {"character": roll["character"]} if roll.get("character") else None
    verdict = f" ({source.say(roll['verdict'])})" if "verdict" in roll else ""
    return f"{source.say([part for part in (who, roll['words']) if part])}: {roll['total']}{verdict}"


def _session_name(source: Source, number: int) -> str:
    return source.word("session", number=number) if number else source.word("before_sessions")


def _sitting(source: Source, number: int, entries: list[Entry]) -> Sitting:
    began, name = entries[0]["at"], _session_name(source, number)
    if number and entries[0]["kind"] == "session":
        # The start is told by the heading alone, unless something ended with it.
        name, entries = source.say(entries[0]["title"]), entries if entries[0]["lines"] else entries[1:]
    # Answers and rerolls are told under their move. A move that follows from another, such as help, is told by itself.
    followers: dict[str, list[Entry]] = defaultdict(list)
    told_under: dict[str, str] = {}
    for entry in entries:
        head = entry["id"] if entry["kind"] == "move" else told_under.get(entry.get("parent") or "", entry["id"])
        told_under[entry["id"]] = head
        if entry.get("waits") and (lead := entry.get("parent")):
            told_under[lead] = head  # A group's result comes after its last roll.
        followers[head].append(entry)
    scene, moments = "", []
    round_: int | None = None
    fallen: dict[str, bool] = {}
    for entry, *after in followers.values():
        scene = source.say(entry["title"]) if entry["kind"] == "story" else scene
        moment = moment_of(source, entry, after, began, scene)
        if moment.fight == "start" or not moment.round:
            round_, fallen = None, {}
        elif moment.round != round_:
            round_ = moment.round
            moment = replace(moment, opens_round=source.say(words.message("log.round", number=round_)))
        fallen |= falls(source, [entry, *after]) if moment.fallen else {}
        if moment.fight == "end" and fallen:
            moment = replace(moment, fallen=[source.word("fallen", who=", ".join(fallen))])
        moments.append(moment)
    # In UTC, so that the same log gives the same bytes on any computer.
    start = datetime.fromtimestamp(began, UTC)
    day = format_date(start, "long", locale=source.language if source.language in LANGUAGES else "en")
    return Sitting(number, name, f"{day}, {start:%H:%M} UTC", moments)
