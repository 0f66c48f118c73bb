"""The rows of the odds sheet for the ways of rolling that have dice and outcomes of their own."""

from collections.abc import Callable, Iterator
from fractions import Fraction
from typing import NamedTuple

from companion.core import Cause
from companion.core.facts import Facts
from companion.core.model import names_in
from companion.core.rolling import Chances, Step
from companion.core.words import message, signed
from companion.handouts.source import Source
from companion.rolls.challenge import CHALLENGE_SIDES, HIGHEST_SCORE
from companion.rolls.oracle import EVEN_ODDS
from companion.rolls.pool import SIDES, PoolRoll
from companion.rules.moves import Move
from companion.rules.outcomes import chances, steps
from companion.rules.pack import Pack
from companion.table import empty_state

MOST_DICE = 8
USUAL_ODDS = (11, 26, 51, 76, 91)
"""For an oracle whose number depends on more than one thing."""


class GradedSheet(NamedTuple):
    name: str
    corner: str
    about: str
    ladder: list[Step]
    rows: dict[str, Chances]
    roll: str = ""


def added_range(pack: Pack) -> tuple[int, int]:
    """The least and the most that a stat on a sheet adds to a roll."""
    stats = [pack.stats[name] for name in pack.own_stats if not pack.stats[name].hidden]
    ends = [stat.added(end) for stat in stats for end in (stat.min, stat.max)]
    return min([0, *ends]), max([3, *ends])


def oracle_numbers(pack: Pack, move_id: str) -> dict[str, int]:
    """The least that says yes, for each option of the one term or each value of the one stat that it depends on."""
    move, terms = pack.moves[move_id], pack.terms_of(move_id)
    dv = EVEN_ODDS if move.dv is None else move.dv
    read = set(names_in(dv))
    if not read:
        return {"": pack.names({}).reckon(dv)}
    name = read.pop() if len(read) == 1 else ""
    if name in terms and terms[name].options:
        causes = {it.name: Cause("", move_id, more={"terms": {name: id_}}) for id_, it in terms[name].options.items()}
        return {label: Facts(pack, empty_state(), cause).reckon(dv) for label, cause in causes.items()}
    if name in pack.own_stats and (stat := pack.stats[name]).max - stat.min <= HIGHEST_SCORE:
        scores = range(stat.min, stat.max + 1)
        return {f"{stat.name} {score}": pack.names({"stats": {name: score}}).reckon(dv) for score in scores}
    return {}


def with_matches(found: Chances) -> Chances:
    """Adds the chances of a match on the best and on the worst outcome. Equal dice are both beaten, or neither."""
    one_beaten = found["strong"] + found["weak"] / 2
    both = Fraction(1, CHALLENGE_SIDES)
    return found | {"strong match": one_beaten * both, "miss match": (1 - one_beaten) * both}


def _plain(source: Source, move_id: str) -> Move:
    """With the move's bounds, and the usual tones."""
    move = source.pack.moves[move_id]
    outcomes = {id_: it.model_copy(update={"tone": None}) for id_, it in move.outcomes.items()}
    return move.model_copy(update={"outcomes": outcomes, "high_is_bad": False})


def _pool(source: Source, ids: list[str]) -> Iterator[GradedSheet]:
    pack, word, move = source.pack, source.word, _plain(source, ids[0])
    sizes = {f"{size}{word('die')}": size for size in range(min(added_range(pack)[1] + 4, MOST_DICE) + 1)}
    ladder = steps(pack, move)
    rows = {label: chances(pack, move, size) for label, size in sizes.items()}
    yield GradedSheet(word("odds_by_pool"), word("pool"), word("odds_pool_about"), ladder, rows)
    if any("roll" in pack.moves[id_].reads for id_ in ids):
        way = PoolRoll()
        faces = [Step(str(it), it, it, way.judge(ladder, it, None).tone) for it in range(1, SIDES + 1)] + ladder[-1:]
        rows = {label: way.chances(faces, size, None, None) for label, size in sizes.items()}
        yield GradedSheet(word("odds_by_face"), word("pool"), word("odds_face_about"), faces, rows)


def _challenge(source: Source, ids: list[str]) -> Iterator[GradedSheet]:
    pack, word, move = source.pack, source.word, _plain(source, ids[0])
    added = range(max(added_range(pack)[0], -HIGHEST_SCORE), HIGHEST_SCORE - 1)
    rows = {signed(modifier): with_matches(chances(pack, move, modifier)) for modifier in added}
    roll = source.say(message("log.way.challenge", score=source.dice("1d6"), dice=source.dice("2d10")))
    yield GradedSheet(
        word("odds_by_modifier"), word("modifier"), word("odds_challenge_about"), steps(pack, move), rows, roll
    )


def _progress(source: Source, ids: list[str]) -> Iterator[GradedSheet]:
    pack, word, move = source.pack, source.word, _plain(source, ids[0])
    scores = {"0–1": 1} | {str(score): score for score in range(2, HIGHEST_SCORE + 1)}
    rows = {label: with_matches(chances(pack, move, score)) for label, score in scores.items()}
    about, roll = word("odds_progress_about"), source.dice("2d10")
    yield GradedSheet(word("odds_by_progress"), word("full_boxes"), about, steps(pack, move), rows, roll)


def _oracle(source: Source, ids: list[str]) -> Iterator[GradedSheet]:
    pack, corner, about = source.pack, source.say(message("mod.yes_from")), source.word("odds_oracle_about")
    for id_ in ids:
        move = pack.moves[id_]
        numbers = list(oracle_numbers(pack, id_).items()) or [("", number) for number in USUAL_ODDS]
        rows = {
            f"{label} ({number}+)" if label else f"{number}+": chances(pack, move, 0, against=number)
            for label, number in numbers
        }
        yield GradedSheet(move.name, corner, about, steps(pack, move), rows, source.dice("1d100"))


SHEETS: dict[str, Callable[[Source, list[str]], Iterator[GradedSheet]]] = {
    "pool": _pool,
    "challenge": _challenge,
    "progress": _progress,
    "oracle": _oracle,
}
"""Each is given the ids of moves that are rolled alike."""
