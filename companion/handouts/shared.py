"""The sheets that a table shares, such as a crew's: blank, or filled in from a campaign's view."""

from companion.handouts.belongings import conditions_of, fields_of, gear_of
from companion.handouts.gauges import gauge_of
from companion.handouts.picking import pick
from companion.handouts.progress import blank_track, tracks_of
from companion.handouts.source import Json, Options, Source

BLANK: Json = {"tracks": {}, "maxima": {}}
ROWS = {"standard": 8, "large": 6}
"""Of tracks, long fields or progress tracks on a page."""


def shared_sheets(source: Source, options: Options) -> list[Json]:
    views = source.played.view["sheets"] if source.played and options.filled else {}
    ids = pick({id_: id_ for id_ in source.pack.sheets}, options.only)
    return [_sheet(source, id_, views.get(id_, BLANK), options) for id_ in ids]


def _sheet(source: Source, id_: str, seen: Json, options: Options) -> Json:
    """The first sheet also takes the progress tracks that are everybody's, and blank ones where it has room."""
    rules = source.pack.sheets[id_]
    fields = fields_of(source, seen, rules)
    texts = [field for field in fields if field.long]
    quests = []
    if source.pack.progress and id_ == next(iter(source.pack.sheets)):
        quests = tracks_of(source, None) if seen is not BLANK else []
        taken = (len(rules.tracks) + 1) // 2 + len(texts) + bool(rules.conditions) + 2 * rules.items + 1
        quests += [blank_track(source)] * (
            ROWS["large" if options.style == "large" else "standard"] - taken - len(quests)
        )
    return {
        "name": rules.name,
        "text": rules.text,
        "alerts": [source.say(alert["words"]) for alert in seen.get("alerts", ())],
        "fields": [field for field in fields if not field.long],
        "texts": texts,
        "tracks": {name: gauge_of(source, name, track, seen, shared=True) for name, track in rules.tracks.items()},
        "conditions": conditions_of(source, seen, rules),
        "holds_gear": rules.items,
        "gear": gear_of(source, seen, {}),
        "quests": quests,
    }
