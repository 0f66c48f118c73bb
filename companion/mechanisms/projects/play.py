"""Keeping projects, and how they turn out."""

from typing import Literal, cast

from companion.core import words
from companion.core.commands import ForCharacter, Name
from companion.core.errors import Refusal, found, room_for
from companion.core.mechanism import Effect
from companion.core.model import Id
from companion.core.prompts import Cause, as_options, ask
from companion.core.rolling import Plan
from companion.core.turn import Turn
from companion.mechanisms.projects.settings import Operator, Project, Settings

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
        Settings.needed(turn)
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
