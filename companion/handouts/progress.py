"""Progress tracks, blank or a campaign's."""

from dataclasses import dataclass

from companion.handouts.picking import pick
from companion.handouts.source import Json, Options, Source

TRACKS_A_PAGE = {"standard": 9, "large": 6}


@dataclass(frozen=True)
class ProgressTrack:
    boxes: list[int]
    """The strokes in each box, of which four fill it."""
    name: str = ""
    rank: str = ""
    """Its id."""
    about: str = ""
    """Its kind, whose it is, and whether it has ended."""
    caption: str = ""
    """All of it in words."""


def strokes(ticks: int, boxes: int, to_a_box: int = 4) -> list[int]:
    left = (ticks - box * to_a_box for box in range(boxes))
    return [4 if count >= to_a_box else max(count, 0) for count in left]


def blank_track(source: Source) -> ProgressTrack:
    return ProgressTrack(strokes(0, source.pack.progress.boxes if source.pack.progress else 0))


def track_of(source: Source, track: Json) -> ProgressTrack:
    rules = source.pack.progress
    assert rules
    kind = rules.kinds.get(track.get("kind", ""))
    about = [
        kind.name if kind else "",
        source.say({"character": track["owner"]}) if "owner" in track else "",
        source.say({"key": "log.progress_closed"}) if track["closed"] else "",
    ]
    caption = [f"{track['boxes']} / {rules.boxes}", rules.ranks[track["rank"]].name, *about]
    return ProgressTrack(
        boxes=strokes(track["ticks"], rules.boxes, rules.ticks),
        name=track["name"],
        rank=track["rank"],
        about=" · ".join(filter(None, about)),
        caption=" · ".join(filter(None, caption)),
    )


def tracks_of(source: Source, owner: str | None) -> list[ProgressTrack]:
    """The open ones of a character, or those that are everybody's."""
    listed = source.played.listed("progress").values() if source.played else ()
    return [track_of(source, track) for track in listed if track.get("owner") == owner]


def progress_pages(source: Source, options: Options) -> list[list[ProgressTrack]]:
    """The campaign's open tracks, and blank ones to the end of the page."""
    if not source.pack.progress:
        return []
    listed = source.played.listed("progress") if source.played and options.filled else {}
    tracks = [track_of(source, track) for track in pick(listed, options.only)]
    count = TRACKS_A_PAGE["large" if options.style == "large" else "standard"]
    tracks += [blank_track(source)] * (-len(tracks) % count if tracks else count)
    return [tracks[start : start + count] for start in range(0, len(tracks), count)]
