"""A stat, a skill and one die, which must beat a difficulty value (DV)."""

from collections import Counter
from dataclasses import dataclass
from fractions import Fraction
from typing import cast

from companion.core import Move, Pack, Paper, Refusal, Turn, Words, words
from companion.core.errors import known
from companion.core.events import Against, DieView, RollResult
from companion.core.rolling import Contest, Plan, Spread, Terms, Throw, stat_basis, stat_names, summed
from companion.core.state import present
from companion.core.views import DvChoice, MoveForm
from companion.dice import Dice


@dataclass(frozen=True)
class CheckDie(Throw):
    sides: int
    criticals: bool

    @classmethod
    def of(cls, pack: Pack) -> "CheckDie":
        return cls(f"1d{pack.checks.die}", pack.checks.die, pack.checks.criticals)

    def _second(self, face: int) -> int:
        """1 if a second die is added, -1 if it is subtracted, and 0 if none is thrown."""
        return (face == self.sides) - (face == 1) if self.criticals else 0

    def roll(self, dice: Dice) -> RollResult:
        thrown = [dice.roll(self.formula).dice[0]]
        if sign := self._second(thrown[0].face):
            second = dice.roll(self.formula).dice[0]
            thrown = [thrown[0]._replace(exploded=True), second._replace(extra=True, value=sign * second.face)]
        shown = [cast(DieView, die.to_json()) for die in thrown]
        return RollResult(formula=self.formula, dice=shown, rolled=sum(die.value for die in thrown))

    def spread(self) -> Spread:
        faces = range(1, self.sides + 1)
        totals = Counter(face + self._second(face) * second for face in faces for second in faces)
        return {total: Fraction(count, self.sides**2) for total, count in totals.items()}


class CheckRoll(Contest):
    """A stat, a skill and a die against `dv` or one of `dvs`: `success` or `failure`."""

    name = "check"
    reads = ("stat", "stats", "instead", "skill", "dv", "dvs", "free_above", "outcomes")
    picks_stat = True

    def throw(self, pack: Pack, move: Move, edge: str | None = None) -> Throw:
        return CheckDie.of(pack)

    def plan(self, turn: Turn, plan: Plan, terms: Terms) -> None:
        checks, move, character = turn.pack.checks, plan.move, plan.cause.actor.of(turn.state)
        skill = checks.skill_key(character, terms.skill or move.skill or "")
        listed = checks.skills.get(skill)
        plan.add_stat(turn, terms.stat or move.stat or (listed.stat if listed else None))
        if skill:
            plan.skill = skill
            plan.add(character.get("skills", {}).get(skill, 0), checks.skill_name(skill))
        plan.free = move.free_above is not None and plan.modifier > move.free_above
        if plan.against or plan.defence is not None:
            return
        if named := terms.difficulty:
            among = move.dvs or checks.difficulties
            own = words.name_of("moves", plan.cause.move or "", "dvs", known("option", named, among))
            said = words.message("mod.named_dv", name=own if move.dvs else checks.name_of("difficulties", named))
            plan.against = Against(total=among[named].dv, words=said)
        elif (dv := move.dv if terms.dv is None else terms.dv) is not None:
            plan.against = Against(total=plan.facts(turn).reckon(dv), words=words.message("mod.dv"))
        elif move.dvs:
            plan.missing = Refusal("needs_difficulty")

    def fill_form(self, pack: Pack, move: Move, form: MoveForm) -> None:
        dvs = move.dvs or (pack.checks.difficulties if move.dv is None else {})
        choices = [DvChoice(id=id_, name=it.name, dv=it.dv) for id_, it in dvs.items()]
        usual = move.dv if isinstance(move.dv, int) else None
        form["skill"], form["dv"] = {"default": move.skill}, {"default": usual, "choices": choices}
        first = next(iter(move.dvs), None) if move.dv is None else None
        form["defaults"] = present({"skill": move.skill, "difficulty": first})
        form["circumstances"] = bool(pack.checks.circumstances)

    def basis(self, pack: Pack, move: Move) -> list[Words]:
        return [stat_basis(pack, move), words.message("ui.move.skill")]

    def caption(self, paper: Paper, move: Move) -> str:
        listed = paper.pack.checks.skills.get(move.skill or "")
        skill, die = listed.name if listed else paper.word("any_skill"), paper.dice(CheckDie.of(paper.pack).formula)
        caption = summed(paper, move, stat_names(paper, move, short=True), skill, die)
        return f"{caption} > {move.dv}" if isinstance(move.dv, int) else caption
