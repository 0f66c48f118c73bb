"""Making characters and editing their sheets. In `character.set`, what is left out stays as it is."""

from typing import TYPE_CHECKING, Any, Literal

from companion.core import Cause, Command, Id, Refusal, Sheet, Turn, words
from companion.core.commands import AT_TABLE, Colour, ForCharacter, Ids, Name, Numbers, Signed
from companion.core.errors import known
from companion.core.numbers import aboard
from companion.core.prompts import drop_prompts
from companion.core.seats import EVERYONE, private_to
from companion.core.state import Character, Marked, assign, next_order, read
from companion.core.tracks import shift
from companion.core.turn import is_private
from companion.mechanisms import MECHANISMS
from companion.table.play.characters.parts import (
    BeingFields,
    Skills,
    grant_moves,
    notice_stats,
    set_fields,
    set_skills,
    set_stats,
    stat_path,
)
from companion.table.play.characters.playbooks import Picks, give_starting_gear, learn_at_start, set_choices
from companion.table.play.extended import apply_extras, extended, extras_of

MAX_CHARACTERS = 200
# Told apart with the common kinds of colour blindness, and each bright enough for dark numbers.
COLOURS = ("#f2a33c", "#56b4e9", "#e86fa4", "#3ecf9a", "#b18cff", "#f0e442", "#ff7a59", "#9fb3c8")
MAPS = ("stats", "tracks", "hold", "hold_on", "bonuses", "skills", "injuries")
EXTRAS = {extra.name: extra for extra in extras_of("sheet", "gm_sheet")}
GM_FIELDS = ("hold", "maxima", *(extra.name for extra in extras_of("gm_sheet")))
# A command's fields are set in this order, so that a maximum comes before what it limits. Any others come last.
ORDER = """name portrait colour playbook choices stats hp maxima tracks armor head_armor highlights skills ladders
styles vehicle moves stabilized debilities hold""".split()
if TYPE_CHECKING:
    Stepped = str
    Toggled = str
else:
    Stepped = Literal[
        "stats", "tracks", "armor", "head_armor", "hold", *(name for name, it in EXTRAS.items() if it.step)
    ]
    Toggled = Literal[*(name for name, it in EXTRAS.items() if it.toggle), "moves"]


@extended("sheet")
class SheetFields(BeingFields):
    seats = AT_TABLE

    colour: Colour | None = None
    tracks: Numbers = {}
    playbook: Id | Literal[""] | None = None
    choices: Picks | None = None
    """The options picked, by the id of the playbook's choice."""

    def fill(self, turn: Turn, id_: str) -> None:
        for name in dict.fromkeys([*ORDER, *EXTRAS]):
            if (value := getattr(self, name, None)) is None:
                continue
            if name in EXTRAS:
                EXTRAS[name].apply(turn, id_, value)
            else:
                _set_field(turn, Sheet(id_), name, value)
        set_fields(turn, Sheet(id_), self.fields, self.were)
        apply_extras(turn, "being", Sheet(id_), self)


def _set_field(turn: Turn, sheet: Sheet, name: str, value: Any) -> None:
    pack = turn.pack
    match name:
        case "name" | "portrait":
            turn.set(sheet.at(name), value or None)
        case "colour":
            turn.set(sheet.at(name), value.lower())
        case "armor" | "head_armor":
            turn.put(sheet.at(name), value)
        case "stats":
            notice_stats(turn, sheet, set_stats(turn, sheet, value))
        case "maxima":
            for track, most in value.items():
                pack.harm.set_maximum(turn, sheet.id, known("track", track, pack.tracks), most)
        case "tracks":
            for track, number in value.items():
                if number != turn.number(path := sheet.at(name, known("track", track, pack.tracks))):
                    pack.harm.guard(turn, sheet.id, track)
                turn.put(path, number)
        case "skills":
            set_skills(turn, sheet, value)
        case "hold":
            among = {*pack.moves, *turn.character(sheet.id)["hold"]}
            for move, hold in value.items():
                turn.put(sheet.at(name, known("move", move, among)), hold)
        case "playbook":
            if value != turn.get(sheet.at(name)):
                turn.set(sheet.at("choices"), None)
            turn.set(sheet.at(name), known("playbook", value, pack.playbooks) if value else None)
        case "choices":
            set_choices(turn, sheet, value)
        case "moves":
            grant_moves(turn, sheet, value)


def _fix_starts(turn: Turn, sheet: Sheet) -> None:
    """A start that is worked out is stored, or the track would go on following it. Whole hit points should."""
    for name, track in turn.pack.tracks.items():
        moving = isinstance(track.max if track.start == "max" else track.start, str)
        if moving and name != turn.pack.harm.kept_on and turn.pack.has(sheet.of(turn.state), "tracks", name):
            turn.set(path := sheet.at("tracks", name), turn.number(path))


class CreateCharacter(SheetFields):
    """A player who creates a character holds it. With `choices`, even none, it gets its playbook's starting gear."""

    type: Literal["character.create"]
    character: Id | None = None
    name: Name
    learns: Ids = []
    """Those of the playbook's optional moves that it starts with."""

    def play(self, turn: Turn) -> None:
        others = turn.state["characters"].values()
        id_ = turn.new_id("characters", self.character, MAX_CHARACTERS)
        used = [other["colour"] for other in others if not other.get("retired")]
        character = Character(name=self.name, colour=min(COLOURS, key=used.count), order=next_order(others))
        if turn.seat.player:
            character |= {"player": turn.seat.player, "tenure": turn.id}
        maps = [*MAPS, *(name for kind in MECHANISMS for name in kind.maps)]
        turn.set(("characters", id_), {name: {} for name in maps} | dict(character))
        book, stats = turn.pack.playbooks.get(self.playbook or ""), turn.pack.stats
        usual = {name: stats[name].start for name in turn.pack.own_stats if stats[name].start}
        notice_stats(turn, Sheet(id_), set_stats(turn, Sheet(id_), usual | (book.stats if book else {})))
        self._fill(turn, id_)
        for condition in (name for name, it in turn.pack.conditions.items() if it.shared):
            if any(condition in turn.character(other).get("conditions", ()) for other in turn.party()):
                turn.set(("characters", id_, "conditions", condition), Marked(order=1))
        learn_at_start(turn, Sheet(id_), self.learns)
        if self.choices is not None:
            give_starting_gear(turn, Sheet(id_))
        _fix_starts(turn, Sheet(id_))
        turn.as_one_change()
        turn.log("character", words.message("log.character_created", who=words.character(id_)), character=id_)

    def _fill(self, turn: Turn, id_: str) -> None:
        """Hit points above the maximum that a formula gives are this character's own maximum."""
        harm = turn.pack.harm
        points = self.tracks.get(harm.kept_on)
        if points is None or not (harm.counts_down and isinstance(turn.pack.tracks[harm.kept_on].max, str)):
            self.fill(turn, id_)
            return
        self.model_copy(update={"tracks": assign(self.tracks, [harm.kept_on], None)}).fill(turn, id_)
        if points > turn.range(path := harm.path(turn, id_)).high:
            harm.set_maximum(turn, id_, harm.kept_on, points)
        turn.put(path, points)


@extended("gm_sheet")
class SetCharacter(SheetFields):
    type: Literal["character.set"]
    character: Id
    name: Name | None = None
    maxima: Numbers | None = None
    """GM only: this character's own maximum, by track."""
    hold: Numbers | None = None
    """GM only: hold, by move."""
    add_skills: Skills = {}
    """As `skills`, but one that the character has already keeps its level."""

    def play(self, turn: Turn) -> None:
        character, key = turn.own(self.character), turn.pack.checks.skill_key
        if not turn.is_gm and any(getattr(self, name) is not None for name in GM_FIELDS):
            raise Refusal("forbidden")
        new = {
            name: level for name, level in self.add_skills.items() if key(character, name) not in character["skills"]
        }
        self.model_copy(update={"skills": new | self.skills}).fill(turn, self.character)
        private = any(is_private(turn.pack, id_) for id_ in self.fields)
        unseen = private and all(change.audience != EVERYONE for change in turn.changes)
        readers = private_to(self.character) if unseen else EVERYONE
        turn.log("sheet", words.message("log.sheet"), readers, character=self.character, quiet=True)


class StepCharacter(ForCharacter):
    """Moves one of a sheet's numbers from wherever it stands now, as far as its range allows."""

    type: Literal["character.step"]
    field: Stepped
    """As in `character.set`, and as quietly: `track.change` is the one that the table hears of."""
    name: Id | None = None
    """The stat, the track, or the move whose hold it is."""
    by: Signed

    def play(self, turn: Turn) -> None:
        path, name, pack = Sheet(self.character).at(self.field), self.name or "", turn.pack
        turn.own(self.character)
        if self.field in GM_FIELDS and not turn.is_gm:
            raise Refusal("forbidden")
        if self.field in EXTRAS and (step := EXTRAS[self.field].step):
            step(turn, self.character, self.by)
        elif self.field == "stats":
            before = turn.character(self.character)["stats"]
            turn.add(stat_path(turn, Sheet(self.character), name), self.by)
            notice_stats(turn, Sheet(self.character), before)
        elif self.field == "tracks":
            pack.harm.guard(turn, self.character, known("track", name, pack.tracks))
            shift(turn, Cause(self.character), Sheet(self.character), name, self.by, by_hand=True)
        elif self.field == "hold":
            turn.add((*path, known("move", name, pack.moves)), self.by)
        else:
            turn.add(path, self.by)
        turn.log("sheet", words.message("log.sheet"), character=self.character, quiet=True)


class ToggleCharacter(ForCharacter):
    """Puts one item on a sheet's list or takes it off, and leaves the others as they stand now."""

    type: Literal["character.toggle"]
    field: Toggled
    """As in `character.set`. Past the limit, the oldest highlight gives way."""
    name: Id
    on: bool

    def play(self, turn: Turn) -> None:
        items = read(turn.own(self.character), ["granted" if self.field == "moves" else self.field]) or []
        items = [item for item in dict.fromkeys([*items, self.name]) if self.on or item != self.name]
        if self.field in EXTRAS and (kept := EXTRAS[self.field].toggle):
            items = kept(turn.pack, items)
        change = SetCharacter(id=self.id, type="character.set", character=self.character)
        change.model_copy(update={self.field: items}).play(turn)


class RetireCharacter(Command):
    type: Literal["character.retire"]
    character: Id
    retired: bool = True

    def play(self, turn: Turn) -> None:
        turn.character(self.character)
        turn.set(("characters", self.character, "retired"), self.retired or None)
        if self.retired:
            drop_prompts(turn, lambda prompt: self.character in (prompt["cause"]["character"], prompt.get("answerer")))
            for id_, npc in turn.state["npcs"].items():
                if self.character in npc.get("passengers", ()):
                    turn.set(("npcs", id_, "passengers"), [it.id for it in aboard(turn.state, npc)] or None, soft=True)
        key = "log.character_retired" if self.retired else "log.character_returned"
        turn.log("character", words.message(key, who=words.character(self.character)), character=self.character)
