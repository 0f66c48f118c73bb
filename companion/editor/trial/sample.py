"""Who and what is at the trial table, so that the subject can be seen and played."""

from collections.abc import Iterable, Iterator
from itertools import count

from companion.core import Json, Sheet
from companion.core.state import present, read
from companion.editor.trial.subject import Subject
from companion.editor.trial.table import GM, PLAYER, Step, TrialTable
from companion.locales import translate
from companion.rules.display import MoveView
from companion.rules.pack import Pack
from companion.rules.sheets import Playbook

HERO, FRIEND, FOE, TRACK = "trial-hero", "trial-friend", "trial-foe", "trial-track"
USUAL_DV = 13


def set_table(pack: Pack, shown: Json, subject: Subject, language: str) -> TrialTable:
    """Whatever the game refuses is left out, so each command asks for one thing."""
    described = shown["pack"]
    move: MoveView | None = described["moves"].get(subject.among("moves"))
    people = {HERO: translate(language, "trial.hero")}
    if move and (move["form"]["target"] != "none" or pack.moves[subject.id].way.needs_character):
        people[FRIEND] = translate(language, "trial.friend")
    book, made = _playbook(pack, subject), []
    for id_, name in people.items():
        bare = {"type": "character.create", "character": id_, "name": name}
        whole = bare | _built(pack, described, pack.playbooks.get(book), move) | {"playbook": book}
        made += [whole, bare]  # The second is refused if the first is not.
    seeds = count()

    def steps(commands: Iterable[Json]) -> list[Step]:
        return [Step(command=command, seed=next(seeds)) for command in commands]

    table = TrialTable(pack, shown["glossary"], _test(pack, subject, move)).after(steps(made), PLAYER)
    table = table.after(steps(_props(pack, subject, move, language)), GM)
    return table.after(steps(_funds(table)), GM)


def _playbook(pack: Pack, subject: Subject) -> str:
    move = subject.among("moves")
    owners = [name for name, book in pack.playbooks.items() if move and move in book.all_moves]
    owners += pack.owners.get(subject.part, {}).get(subject.id, [])
    return subject.among("playbooks") or next(iter([*owners, *pack.playbooks]), "")


def _built(pack: Pack, described: Json, book: Playbook | None, move: MoveView | None) -> Json:
    """As a player would who always took the first that is offered."""
    book = book or Playbook(name="")
    scores = dict(zip(pack.own_stats, pack.creation.scores if pack.creation else (), strict=False))
    stats = described["starting_stats"] | scores | book.stats | next(iter(book.stat_lines), {})
    rolled = move and (move["stat"] or next(iter(move["form"]["stat"]), None))
    if rolled and stats.get(rolled) == 0:  # A stat of 0 would hardly show on the card.
        stats[rolled] = min(1, pack.stats[rolled].max)
    choices = {id_: list(choice.options)[: choice.count] for id_, choice in book.choices.items()}
    return {"stats": stats, "choices": choices, "learns": book.optional_moves[: book.starts_with]}


def _props(pack: Pack, subject: Subject, move: MoveView | None, language: str) -> Iterator[Json]:
    if move and not pack.is_basic(subject.id):
        yield {"type": "character.toggle", "character": HERO, "field": "moves", "name": subject.id, "on": True}
    if pack.progress and (subject.part == "progress" or (move and move["form"]["progress"] is not None)):
        kind = next(iter((move and move["form"]["progress"]) or pack.progress.kinds), "")
        half = pack.progress.boxes // 2 * pack.progress.ticks
        name = translate(language, "trial.track")
        yield {"type": "progress.create", "progress": TRACK, "name": name, "kind": kind, "ticks": half, "owner": HERO}
    if foe := subject.among("bestiary"):
        yield {"type": "npc.create", "npc": FOE, "foe": foe, "visibility": "public"}
    if gear := subject.among("gear"):
        yield {"type": "item.add", "character": HERO, "gear": gear}
    if condition := subject.among("conditions"):
        yield {"type": "condition.set", "character": HERO, "condition": condition, "on": True}


def _funds(table: TrialTable) -> Iterator[Json]:
    """Enough to pay for the test roll."""
    for ref, cost in (table.odds() or {}).get("costs", {}).items():
        if found := table.pack.find("tracks", ref, Sheet(HERO)):
            sheet, track = found
            if (lacking := cost - (read(table.seen_by(GM), sheet.at("tracks", track)) or 0)) > 0:
                owner = "sheet" if sheet.is_shared else "character"
                yield {"type": "track.change", owner: sheet.id, "track": track, "by": lacking}


def _test(pack: Pack, subject: Subject, move: MoveView | None) -> Json | None:
    """The command that tries the subject out with nothing asked, if it is something to roll or to make."""
    if (table := pack.public.tables.get(subject.among("tables"))) and table.roll:
        return {"type": "table.draw", "table": subject.id, "character": HERO}
    if not move or move["passive"]:
        return None
    form, rules = move["form"], pack.moves[subject.id]
    skill = pack.checks.skills.get(rules.skill or "")
    aimed = form["target"] == "character" or rules.way.needs_character or rules.less_target
    terms = {
        "stat": None if skill else next(iter(form["stat"]), None),
        "target": FRIEND if aimed else None,
        "progress": TRACK if rules.works_on_progress else None,
        "dv": USUAL_DV if form["dv"] and rules.dv is None and not rules.dvs else None,
    }
    return {"type": "move", "character": HERO, "move": subject.id, "unticked": [], **form["defaults"], **present(terms)}
