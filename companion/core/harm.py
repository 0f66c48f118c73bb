"""The protocol that every way of keeping harm answers. A game's own answer is ``pack.harm``."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from typing import ClassVar, Literal

from companion.core import words
from companion.core.errors import Refusal, needed
from companion.core.mechanism import Mechanism
from companion.core.numbers import LARGEST, Place, protection, track_range, track_value
from companion.core.pack import Pack
from companion.core.prompts import Cause, drop_prompts
from companion.core.seats import EVERYONE, GM_ONLY
from companion.core.state import Being, Character, Npc, Path, Prompt, Sheet, State, Words
from companion.core.tracks import shift
from companion.core.turn import Turn
from companion.core.views import Status
from companion.dice import Die


@dataclass
class Blow:
    amount: int
    ap: bool = False
    by: str | None = None
    critical: bool = False
    name: Words = ""
    suffer: bool | None = None
    """Whether the harm move is rolled. None: if anything gets through."""
    multiplier: int = 1
    """For what gets past the armour."""
    direct: bool = False
    attack: str = ""
    """Its kind, if it is an attack in a game that has kinds."""
    dice: Sequence[Die] = ()
    place: Place = "armor"
    halves_armor: bool = False
    piercing: int | bool = 0
    """Points of armour that it ignores. True is for the game to interpret."""
    ablate: int | None = None
    """Points of armour that it wears away, where armour wears. None: 1."""

    def armor_of(self, pack: Pack, victim: Being) -> int:
        """What counts of the victim's armour, unless it is ignored whole."""
        armor = protection(pack, victim, self.place)
        return max(0, ((armor + 1) // 2 if self.halves_armor else armor) - self.piercing)

    def gets_through(self, pack: Pack, victim: Being) -> int:
        return max(0, self.amount - (0 if self.ap else self.armor_of(pack, victim)))

    def calls_for_move(self, taken: int) -> bool:
        return taken > 0 if self.suffer is None else self.suffer


class NpcWounds(Mechanism):
    """The protocol of whatever says what harm does to an NPC that has no points to lose."""

    def described_by(self) -> Collection[str]:
        """The tables whose second cells are such descriptions."""
        return ()

    def describe(self, pack: Pack, npc: Npc) -> Words: ...

    def struck(self, turn: Turn, npc: Sheet, blow: Blow, taken: int) -> None: ...

    def throws_dice(self) -> bool:
        return False


class HarmSystem(Mechanism):
    """The defaults serve a game with no mechanism for harm, which may still have a plain track called `harm`."""

    counts_down: ClassVar[bool] = False
    """Whether its track holds points left, out of each sheet's own ``max_hp``."""
    reworks_blows: ClassVar[bool] = False
    """Whether the effect `blow` can change one."""

    @property
    def kept_on(self) -> str:
        return getattr(self, "track", "harm")

    @property
    def own_armor_adds(self) -> bool:
        """Whether a sheet's own armour comes on top of what is worn."""
        return False

    @property
    def joint_harm(self) -> int:
        """What each further attacker adds to a blow that several strike as one. 0 where they cannot."""
        return 0

    @property
    def worst_injury(self) -> int:
        """How many steps an injury can have. 0 where harm is counted in another way."""
        return 0

    @property
    def worst_blow(self) -> int:
        """The most that can be dealt. 0 where there is no such limit."""
        return self.worst_injury

    def is_rolled_against_injury(self, move_id: str) -> bool:
        return False

    def harm_in(self, track: str, step: int) -> int:
        """How much harm such a step on a track is. Healing is negative."""
        return 0 if track != self.kept_on else -step if self.counts_down else step

    def npc_points(self, pack: Pack) -> int:
        """What a new NPC has to lose, where harm counts down."""
        return track_range(pack, {}, self.kept_on).high

    def level(self, pack: Pack, being: Being) -> int:
        """With points to lose: 0 below 1, 1 below half the maximum (rounded up), 2 hurt, 3 unhurt."""
        return 3

    def path_of(self, turn: Turn, sheet: Sheet) -> Path:
        return sheet.at("hp" if self.counts_down else "harm") if sheet.is_npc else self.path(turn, sheet.id)

    def set_maximum(self, turn: Turn, character: str, track: str, most: int) -> None:
        """One character's own, for any track."""
        path, usual = Sheet(character).at("tracks", track), turn.pack.tracks[track]
        highest = 100 if usual.style == "boxes" and not usual.segments else LARGEST
        if usual.style == "clock" or (self.key and track == self.kept_on):
            raise Refusal("maximum_fixed", track=words.name_of("tracks", track))
        if not usual.min < most <= highest:
            raise Refusal("out_of_range", name=words.name_of("tracks", track), low=usual.min + 1, high=highest)
        turn.put(path, min(most, turn.number(path)))
        plain = track_range(turn.pack, turn.character(character) | {"maxima": {}}, track).high
        turn.set(Sheet(character).at("maxima", track), None if most == plain else most)

    def path(self, turn: Turn, character: str) -> Path:
        needed(self.kept_on in turn.pack.tracks)
        return ("characters", character, "tracks", self.kept_on)

    def hurt(self, turn: Turn, victim: Sheet, blow: Blow) -> int:
        """Gives how much was marked."""
        needed(self.kept_on in turn.pack.tracks)
        return shift(turn, Cause(victim.id), victim, self.kept_on, armour_stops(turn, victim, blow))

    def hurt_npc(self, turn: Turn, npc: Sheet, blow: Blow) -> None:
        taken = turn.add(npc.at("harm"), armour_stops(turn, npc, blow))
        if wounds := NpcWounds.of(turn.pack):
            wounds.struck(turn, npc, blow, taken)

    def heal(self, turn: Turn, character: str, amount: int) -> int:
        """Gives how much was healed."""
        needed(self.kept_on in turn.pack.tracks)
        return -shift(turn, Cause(character), Sheet(character), self.kept_on, -amount)

    def change_blow(self, turn: Turn, cause: Cause, by: int | Literal["dormant"]) -> None: ...

    def change_track(self, turn: Turn, character: str, track: str, by: int, why: Words = None) -> int:
        """Any track that changes in play goes through here. Gives how far it moved."""
        return turn.add(("characters", character, "tracks", track), by, why)

    def guard(self, turn: Turn, character: str, track: str) -> None:
        """Refuses a change to a track that the sender may not make now."""

    def fate(self, pack: Pack, state: State, character: str) -> Literal["down", "dead"] | None:
        return "dead" if state["characters"].get(character, {}).get("dead") else None

    def refuse_the_dead(self, name: str) -> Refusal:
        return Refusal("character_dead", name=name)

    def decide_fate(self, turn: Turn, character: str, *, dead: bool) -> None:
        """The GM lets a character die, or brings them back."""
        if not (dead or turn.character(character).get("dead")):
            raise Refusal("not_dead", name=turn.character(character)["name"])
        drop_prompts(turn, lambda prompt: is_about_blow(prompt, character))
        turn.set(("characters", character, "dead"), dead or None)

    def status(self, pack: Pack, state: State, character: str) -> Status:
        if state["characters"][character].get("dead"):
            return Status(words=words.message("status.dead"), tone="bad", fate="dead", revivable=True)
        return self.status_alive(pack, state["characters"][character])

    def status_alive(self, pack: Pack, character: Character) -> Status:
        vital = next((name for name, track in pack.tracks.items() if track.vital), None)
        said = words.track_state(pack, vital, track_value(pack, character, vital)) if vital else None
        return Status(words=said, tone="neutral")

    def step_words(self, step: int) -> Words:
        return words.injury({"stepped": True, "step": step})

    def npc_status(self, pack: Pack, npc: Npc) -> Status:
        """Its state in words."""
        if not npc.get("harm"):
            return Status(words=words.message("status.npc_unhurt"), tone="good")
        said = wounds.describe(pack, npc) if (wounds := NpcWounds.of(pack)) else None
        if step := min(npc["harm"], self.worst_injury):
            said = said or self.step_words(step)
        return Status(words=said or words.message("status.npc_hurt"), tone="mixed")


def is_about_blow(prompt: Prompt, character: str) -> bool:
    return "blow" in prompt["cause"] and prompt["cause"]["character"] == character


def npc_harm_throws_dice(pack: Pack) -> bool:
    return bool((wounds := NpcWounds.of(pack)) and wounds.throws_dice())


def hurt(turn: Turn, victim: Sheet, blow: Blow) -> None:
    harm = turn.pack.harm
    for rules in turn.pack.mechanisms.on:
        rules.shape_blow(turn, victim, blow)
    if not victim.is_npc:
        pass_harm(turn, victim.id, blow.by, harm.hurt(turn, victim, blow))
        return
    before = harm.npc_status(turn.pack, turn.state["npcs"][victim.id])
    harm.hurt_npc(turn, victim, blow)
    after = harm.npc_status(turn.pack, npc := turn.state["npcs"][victim.id])
    if after != before and npc["visibility"] == "described" and not (NpcWounds.of(turn.pack) or npc.get("dead")):
        turn.remark(words.titled(victim.name, after["words"]), audience=turn.audience(victim, "state"))


def pass_harm(turn: Turn, character: str | None, other: str | None, amount: int) -> None:
    if character and other and character != other and {character, other} <= turn.state["characters"].keys():
        for rules in turn.pack.mechanisms.on:
            rules.harm_passed(turn, character, other, amount)


def armour_stops(turn: Turn, victim: Sheet, blow: Blow) -> int:
    """Gives what gets through. An NPC's armour is the GM's secret."""
    armor = blow.armor_of(turn.pack, victim.of(turn.state))
    if armor and blow.amount:
        said = words.message("log.armor_pierced" if blow.ap else "log.armor_stops", amount=min(armor, blow.amount))
        if victim.id != turn.data.get("npc" if victim.is_npc else "character"):
            said = words.titled(victim.name, said)
        turn.remark(said, audience=GM_ONLY if victim.is_npc else EVERYONE)
    return blow.gets_through(turn.pack, victim.of(turn.state))
