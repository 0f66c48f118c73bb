from typing import TypedDict

from companion.core.commands import Amount, Ids
from companion.core.mechanism import Extra, Party, Printed
from companion.core.numbers import LARGEST, Range
from companion.core.pack import Pack, Paper
from companion.core.state import Json, Path
from companion.mechanisms.projects import play
from companion.mechanisms.projects.settings import Operator, Project, Settings


class ProjectsView(TypedDict):
    projects: dict[str, Project]
    operations: int


class ProjectsForm(TypedDict):
    projects: bool


class Projects(Settings):
    """A character's ventures, some of which one move runs to a profit or a catastrophe."""

    commands = (play.AddProject, play.RemoveProject)
    extras = (
        Extra("gm_sheet", "operations", Amount, play.set_operations, "GM only.", step=play.step_operations),
        Extra("move", "projects", Ids, play.pick_projects, default=[]),
    )
    effects = (play.SettleProjects,)
    answers = {"catastrophe": lambda turn, answer: play.settle(turn, answer.cause, answer.options)}
    maps = ("projects",)

    @staticmethod
    def limits(pack: Pack, path: Path) -> Range | None:
        return Range(0, LARGEST, _usual(pack)) if path[2:] == ("operations",) else None

    @staticmethod
    def character_view(pack: Pack, character: Operator) -> ProjectsView:
        return {"projects": character.get("projects", {}), "operations": character.get("operations", _usual(pack))}

    @staticmethod
    def form(pack: Pack, move_id: str) -> ProjectsForm:
        return {"projects": bool((rules := Settings.of(pack)) and rules.move == move_id)}

    @staticmethod
    def printed(paper: Paper, character: Json, party: Party) -> Printed:
        lines = [
            f"{it['name']} · {paper.screen_word('project.' + it['result'])}" if "result" in it else it["name"]
            for it in character.get("projects", {}).values()
        ]
        runs = lines or ((rules := Settings.of(paper.pack)) and rules.move in character.get("moves", ()))
        return Printed(
            {"projects": lines, "operations": character["operations"] if runs else ""}, 0, max(len(lines), 2)
        )


def _usual(pack: Pack) -> int:
    return rules.operations if (rules := Settings.of(pack)) else 0
