"""Progress tracks: vows, journeys and fights. They are public, and every player may change them."""

from dataclasses import replace
from typing import Annotated, Literal

from pydantic import Field

from companion.core import Cause, Command, Id, Turn, words
from companion.core.commands import AT_TABLE, Amount, Name
from companion.core.errors import found, known, needed
from companion.core.prompts import Answer, as_options, ask
from companion.core.state import Progress, in_order, next_order
from companion.rules.effects import MarkProgress
from companion.table.play.log.privacy import speaking_as
from companion.table.play.moves.effects import decided, move_of, stored

MAX_TRACKS = 1_000


class ProgressFields(Command):
    seats = AT_TABLE

    rank: Id | None = None
    ticks: Amount | None = None
    kind: Id | Literal[""] | None = None
    """One of the pack's kinds. A track without one serves any move."""
    owner: Id | Literal[""] | None = None
    """The character whose it is. Left out: everybody's."""

    def fill(self, turn: Turn, id_: str) -> None:
        rules, path = needed(turn.pack.progress), ("progress", id_)
        if self.rank:
            turn.set((*path, "rank"), known("option", self.rank, rules.ranks))
        if self.ticks is not None:
            turn.put((*path, "ticks"), self.ticks)
        if self.kind is not None:
            turn.set((*path, "kind"), known("option", self.kind, rules.kinds) if self.kind else None)
        if self.owner:
            turn.character(self.owner)
            turn.names(("characters", self.owner))
        if self.owner is not None:
            turn.set((*path, "owner"), self.owner or None)


def _log(turn: Turn, key: str, id_: str, *, quiet: bool | None = None) -> None:
    who = turn.speaker(speaking_as(turn, None))
    turn.log("progress", words.message(key, what=words.progress(id_)), progress=id_, who=who, quiet=quiet)
    turn.names(("progress", id_))


class CreateProgress(ProgressFields):
    """Starts a progress track. Without `rank`, it has the pack's first."""

    type: Literal["progress.create"]
    progress: Id | None = None
    name: Name

    def play(self, turn: Turn) -> None:
        rules, id_ = needed(turn.pack.progress), turn.new_id("progress", self.progress, MAX_TRACKS)
        order = next_order(turn.state["progress"].values())
        turn.set(("progress", id_), Progress(name=self.name, rank=next(iter(rules.ranks)), order=order))
        self.fill(turn, id_)
        turn.as_one_change()
        _log(turn, "log.progress_created", id_)


class SetProgress(ProgressFields):
    """Changes a progress track, closes it or opens it again."""

    type: Literal["progress.set"]
    progress: Id
    name: Name | None = None
    closed: bool | None = None

    def play(self, turn: Turn) -> None:
        found("progress", self.progress, turn.state["progress"].get(self.progress))
        if self.name is not None:
            turn.set(("progress", self.progress, "name"), self.name)
        if self.closed is not None:
            turn.set(("progress", self.progress, "closed"), self.closed or None)
        self.fill(turn, self.progress)
        _log(turn, "log.edited", self.progress, quiet=True)


def _mark(turn: Turn, id_: str, marks: int) -> None:
    ranks = needed(turn.pack.progress).ranks
    rank = ranks.get(turn.state["progress"][id_]["rank"]) or next(iter(ranks.values()))
    turn.add(("progress", id_, "ticks"), marks * rank.ticks)


class StepProgress(Command):
    """Marks progress, or erases it. One mark is as many ticks as the track's rank gives."""

    seats = AT_TABLE
    type: Literal["progress.mark"]
    progress: Id
    by: Annotated[int, Field(ge=-100, le=100, strict=True)] = 1

    def play(self, turn: Turn) -> None:
        found("progress", self.progress, turn.state["progress"].get(self.progress))
        _mark(turn, self.progress, self.by)
        turn.hush_if_idle()
        _log(turn, "log.progress_marked", self.progress)


def _recommit(turn: Turn, id_: str) -> None:
    rules, path = needed(turn.pack.progress), ("progress", id_)
    ranks, rank = list(rules.ranks), turn.get((*path, "rank"))
    turn.set((*path, "rank"), ranks[min(len(ranks) - 1, ranks.index(rank) + 1 if rank in ranks else 0)])
    turn.put((*path, "ticks"), rules.ticks if turn.number((*path, "ticks")) >= rules.ticks else 0)


def mark_progress(effect: MarkProgress, turn: Turn, cause: Cause) -> None:
    """If the move named no track, the player is asked for one."""
    id_, tracks = cause.more.get("progress"), turn.state["progress"]
    if turn.pack.progress is None:
        return
    if id_ not in tracks:
        move, open_ = move_of(turn, cause), (it for it in in_order(tracks) if not tracks[it].get("closed"))
        fitting = [it for it in open_ if not (move and move.progress) or move.suits(tracks[it])]
        if options := as_options((it, words.progress(it)) for it in fitting):
            title, kept = words.message("prompt.progress"), {"effect": stored([effect])}
            ask(turn, "progress", cause, title, cause.who("self"), options, least=0, optional=True, kept=kept)
        else:
            turn.remark(words.message("log.no_track"), "mixed")
    elif effect.progress == "close":
        turn.set(("progress", id_, "closed"), True)
    elif effect.progress == "recommit":
        _recommit(turn, id_)
    else:
        _mark(turn, id_, turn.worked(cause, effect.progress))


def track_picked(turn: Turn, answer: Answer) -> None:
    for id_ in answer.options:
        found("progress", id_, turn.state["progress"].get(id_))
        cause = replace(answer.cause, more=answer.cause.more | {"progress": id_})
        turn.run(cause, decided(answer))
