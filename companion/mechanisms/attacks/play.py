"""From the weapon to the roll, the defence and the blow."""

import re

from companion.core import Cause, Json, Refusal, Sheet, Turn, words
from companion.core.errors import known
from companion.core.events import Against, Taken
from companion.core.harm import Blow
from companion.core.prompts import ask_for_move
from companion.core.rolling import Plan, Terms
from companion.core.state import Being, Choice
from companion.mechanisms.attacks.settings import AttackKind, Settings

SIXES = re.compile(r"(\d+)d6")


def _is_vehicle(turn: Turn, sheet: Sheet) -> bool:
    return bool(turn.get(sheet.at("kind")) == "vehicle")


class Play(Settings):
    def kind_of(self, weapon: Json) -> AttackKind:
        return self.kinds.get(weapon.get("attack", "")) or next(iter(self.kinds.values()))

    def prepare(self, turn: Turn, plan: Plan, terms: Terms) -> Json:
        if plan.cause.move == self.defence and (attack := plan.cause.more.get("defends")):
            data = turn.entry(attack).data
            total, who = int(data["result"]["total"]), data.get("veiled", {}).get("who", data["who"])
            plan.against = Against(total=total, words=who, bar=total - 1)
        if plan.cause.move != self.move:
            return {}
        weapon = self._weapon(turn, plan)
        kind = self.kind_of(weapon)
        plan.on_target = bool(plan.cause.other) and not self._is_plain_shot(turn, plan, kind)
        named_dv = terms.dv is not None or terms.difficulty
        if self._defends(turn, plan, kind, named_dv=bool(named_dv)):
            self._meet_defence(turn, plan)
        filled = {"stat": terms.stat or kind.stat, "skill": terms.skill or weapon.get("skill") or kind.skill}
        return filled | ({} if named_dv else {"dv": weapon.get("dv")})

    def _weapon(self, turn: Turn, plan: Plan) -> Json:
        more = plan.cause.more
        weapon: Json = more.setdefault("item", {"name": self.name_of("kinds", self.unarmed), "attack": self.unarmed})
        if weapon.get("attack") not in self.kinds:
            weapon["attack"] = next(iter(self.kinds))
        if self.kind_of(weapon).by_strength:
            weapon["damage"] = self._by_strength(plan.cause.actor.of(turn.state), weapon.get("damage"))
        if more.get("head"):
            weapon["place"] = "head_armor"
        return weapon

    def _by_strength(self, being: Being, own: str | None) -> str:
        bounds = sorted(self.strength_damage)
        value = being["stats"].get(self.strength, 0)
        usual = self.strength_damage[max((bound for bound in bounds if bound <= value), default=bounds[0])]
        counts = [SIXES.fullmatch(dice) for dice in (own or "0d6", usual)]
        return usual if not own or (counts[0] and counts[1] and int(counts[0][1]) < int(counts[1][1])) else own

    def _is_plain_shot(self, turn: Turn, plan: Plan, kind: AttackKind) -> bool:
        """Whether the attacker may know that only a DV stands in the way."""
        target = plan.cause.other
        assert target
        return not kind.defended and turn.in_the_open(target, "numbers") and not turn.get(target.at("dodges"))

    def _defends(self, turn: Turn, plan: Plan, kind: AttackKind, *, named_dv: bool) -> bool:
        """A vehicle, the dead and the helpless do not. In melee, a DV that is given stands in for the defence."""
        target, wanted = plan.cause.other, plan.cause.more.get("dodge")
        if target is None or _is_vehicle(turn, target) or turn.is_dead(target) or wanted is False:
            return False
        if not wanted and any(turn.get(target.at("conditions", condition)) for condition in self.helpless):
            return False
        if kind.defended:
            return bool(wanted) or not named_dv
        if wanted and not (turn.is_gm or turn.get(("prompts", plan.prompt or "", "roll", "dodge"))):
            raise Refusal("forbidden")
        return bool(wanted or (turn.get(target.at("dodges")) and self.can_dodge(target.of(turn.state))))

    def _meet_defence(self, turn: Turn, plan: Plan) -> None:
        target = plan.cause.other
        assert target
        plan.on_target = True
        plan.defence = turn.unasked(target, self.defence, plan.cause.actor)
        if turn.state["settings"].get("own_defence") and turn.get(target.at("player")):
            plan.cause.more["awaits_defence"] = True
        else:
            said = words.named(words.name_of("moves", self.defence), target.name)
            plan.against = Against(total=sum(part["value"] for part in plan.defence), words=said)

    def modify(self, turn: Turn, plan: Plan) -> None:
        if plan.cause.more.get("head"):
            plan.add(self.aimed, words.message("mod.aimed"))

    def rolled(self, turn: Turn, cause: Cause, terms: Taken) -> None:
        if cause.move != self.move or "item" not in cause.more:
            return
        if cause.more.get("head") and not (cause.other and _is_vehicle(turn, cause.other)):
            turn.remark(words.message("log.at_head"))
        self._count(turn, cause)
        if cause.more.get("awaits_defence") and cause.target:
            asked = Cause(cause.target, self.defence, more={"defends": cause.roll})
            about = words.message("prompt.attacked_by", who=turn.named_in_public(cause.actor))
            be_hit = Choice(id="hit", words=words.message("prompt.take_the_hit"))
            ask_for_move(turn, asked, cause.target, self.defence, about=about, instead=be_hit, opposed=True)
            turn.remark(words.message("log.defends", who=words.character(cause.target)))

    def _count(self, turn: Turn, cause: Cause) -> None:
        """The rate of fire is a reminder, and refuses nothing. An aimed attack takes the whole action."""
        fight, weapon = turn.state["turns"], cause.more["item"]
        if cause.actor.id != fight.get("now"):
            return
        usual = weapon.get("rate") or self.kind_of(weapon).rate
        rate, made = 1 if cause.more.get("head") else usual, fight.get("attacks", 0) + 1
        turn.set(("turns", "attacks"), made + usual - rate, soft=True)
        audience = turn.audience(cause.actor, "numbers")
        if made > rate:
            turn.remark(words.message("log.past_rate", rate=rate), "mixed", audience)
        elif rate > 1:
            turn.remark(words.message("log.attack_of", made=made, rate=rate), audience=audience)

    def missed(self, turn: Turn, cause: Cause) -> None:
        """A player's own defence has failed, so the attack does what a hit does."""
        if (attack := cause.more.get("defends")) and (hit := turn.pack.moves[self.move].outcomes.get("success")):
            turn.run(Cause.from_json(turn.entry(attack).data["cause"]), hit.effects)

    def shape_blow(self, turn: Turn, victim: Sheet, blow: Blow) -> None:
        if not (blow.attack or blow.place == "head_armor" or blow.piercing is True):
            return
        blow.attack = known("option", blow.attack or next(iter(self.kinds)), self.kinds)
        blow.halves_armor = self.kinds[blow.attack].halves_armor
        if blow.piercing is True:
            blow.piercing, blow.ablate = 0, self.piercing if blow.ablate is None else blow.ablate
        if blow.place == "head_armor":
            blow.multiplier = self.head
            blow.place = "armor" if _is_vehicle(turn, victim) else blow.place  # Its weak point.
        blow.critical |= sum(die.sides == die.face == 6 and bool(die.value) for die in blow.dice) >= self.sixes
