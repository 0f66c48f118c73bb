from typing import Literal, NotRequired, TypedDict, cast

from pydantic import Field

from companion.core import Cause, Extra, Id, Json, Pack, Paper, Refusal, Turn, words
from companion.core.commands import Amount, ForCharacter, Ids, Name
from companion.core.errors import found, room_for
from companion.core.mechanism import Effect, Mechanism, Party, Printed
from companion.core.model import MoveId
from companion.core.numbers import LARGEST, Range
from companion.core.prompts import as_options, ask
from companion.core.rolling import Plan
from companion.core.state import Character, Path


class Project(TypedDict):
    name: str
    result: NotRequired[Literal["profit", "catastrophe"]]


class Operator(Character, total=False):
    projects: dict[str, Project]
    operations: int


MAX_PROJECTS = 50


def _projects(turn: Turn, character: str) -> dict[str, Project]:
    return cast(Operator, turn.character(character)).get("projects", {})


class AddProject(ForCharacter):
    """Adds a project."""

    type: Literal["project.add"]
    name: Name
    gained: bool = False
    """Newly gained in play, so it adds an operation."""

    def play(self, turn: Turn) -> None:
        Projects.needed(turn)
        turn.own(self.character)
        room_for(_projects(turn, self.character), MAX_PROJECTS)
        turn.log("sheet", words.message("log.project_added", name=self.name), character=self.character)
        turn.set(("characters", self.character, "projects", turn.id), Project(name=self.name))
        if self.gained:
            step_operations(turn, self.character, 1)


class RemoveProject(ForCharacter):
    """Removes a project."""

    type: Literal["project.remove"]
    project: Id

    def play(self, turn: Turn) -> None:
        turn.own(self.character)
        project = found("project", self.project, _projects(turn, self.character).get(self.project))
        turn.log("sheet", words.message("log.project_removed", name=project["name"]), character=self.character)
        turn.set(("characters", self.character, "projects", self.project), None)


def set_operations(turn: Turn, character: str, operations: int) -> None:
    turn.put(("characters", character, "operations"), operations)


def step_operations(turn: Turn, character: str, by: int) -> None:
    turn.add(("characters", character, "operations"), by)


def pick_projects(turn: Turn, plan: Plan, ids: list[str]) -> None:
    character, picked = plan.cause.character, list(dict.fromkeys(ids))
    for id_ in picked:
        found("project", id_, _projects(turn, character).get(id_))
    if len(picked) > (operations := turn.number(("characters", character, "operations"))):
        plan.missing = Refusal("too_many_projects", limit=operations)
    plan.cause.more["projects"] = picked


class SettleProjects(Effect):
    personal = True

    projects: Literal["profit", "one_fails", "all_fail"]
    """`one_fails` spares a lone project."""

    def happen(self, turn: Turn, cause: Cause) -> None:
        kept = _projects(turn, cause.character)
        picked = [id_ for id_ in cause.more.get("projects", ()) if id_ in kept]
        if self.projects == "one_fails" and len(picked) > 1:
            options = as_options((id_, kept[id_]["name"]) for id_ in picked)
            ask(turn, "catastrophe", cause, words.message("prompt.catastrophe"), None, options)
        else:
            settle(turn, cause, picked if self.projects == "all_fail" else [])


def settle(turn: Turn, cause: Cause, failed: list[str]) -> None:
    for id_ in cause.more.get("projects", ()):
        path, result = ("characters", cause.character, "projects", id_), "catastrophe" if id_ in failed else "profit"
        if project := turn.get(path):
            turn.set(path, project | {"result": result})
            turn.remark(words.message(f"log.{result}", name=project["name"]), "bad" if id_ in failed else "good")


class ProjectsView(TypedDict):
    projects: dict[str, Project]
    operations: int


class ProjectsForm(TypedDict):
    projects: bool


class Projects(Mechanism):
    """A character's ventures, some of which one move runs to a profit or a catastrophe."""

    key = "projects"
    commands = (AddProject, RemoveProject)
    extras = (
        Extra("gm_sheet", "operations", Amount, set_operations, "GM only.", step=step_operations),
        Extra("move", "projects", Ids, pick_projects, default=[]),
    )
    effects = (SettleProjects,)
    answers = {"catastrophe": lambda turn, answer: settle(turn, answer.cause, answer.options)}
    maps = ("projects",)

    move: MoveId
    """The move that runs them."""
    operations: int = Field(2, ge=1, le=100)
    """How many a new character can run at once."""

    @staticmethod
    def limits(pack: Pack, path: Path, owner: object) -> Range | None:
        return Range(0, LARGEST, _usual(pack)) if path[2:] == ("operations",) else None

    @staticmethod
    def character_view(pack: Pack, character: Operator) -> ProjectsView:
        return {"projects": character.get("projects", {}), "operations": character.get("operations", _usual(pack))}

    @staticmethod
    def form(pack: Pack, move_id: str) -> ProjectsForm:
        return {"projects": bool((rules := Projects.of(pack)) and rules.move == move_id)}

    @staticmethod
    def printed(paper: Paper, character: Json, party: Party) -> Printed:
        lines = [
            f"{it['name']} · {paper.screen_word('project.' + it['result'])}" if "result" in it else it["name"]
            for it in character.get("projects", {}).values()
        ]
        runs = lines or ((rules := Projects.of(paper.pack)) and rules.move in character.get("moves", ()))
        rows = max(len(lines), 2) if runs or not character["name"] else 0
        operations = character.get("operations", "") if runs else ""
        return Printed({"projects": lines, "operations": operations, "lists_projects": bool(rows)}, right=rows)


def _usual(pack: Pack) -> int:
    return rules.operations if (rules := Projects.of(pack)) else 0
