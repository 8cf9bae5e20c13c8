"""Runs each engine's scripts, as scarp-cli copies them into a project, on a list of steps.

A step is one of: import a file, delete a file, undo, redo, mark the first rock, copy the first
rock, export a terrain, play the level (Unreal), pack the first rock's parent into a prefab (Unity).
After each, the engine's driver says what the scene holds.
"""

import json
import os
import shutil
import subprocess
import sys
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Optional, Sequence, Union

import godot3

HERE = Path(__file__).resolve().parent
Point = Sequence[float]
Step = dict[str, Any]


def run(*command: Union[str, Path], settings: Optional[dict[str, str]] = None) -> str:
    done = subprocess.run(command, capture_output=True, text=True, timeout=120, check=False,
                          env={**os.environ, **(settings or {})})
    if done.returncode != 0 or "SCRIPT ERROR" in done.stderr:
        raise AssertionError(f"{command} failed:\n{done.stdout}{done.stderr}")
    return done.stdout


def scarp(*arguments: Union[str, Path]) -> str:
    return run(os.environ["SCARP_CLI"], *arguments)


@dataclass
class Rock:
    asset: str
    cell: str
    marked: bool
    points: list[Point]  # Where the mesh's origin and the ends of its three unit axes are.

    def place(self, vertex: Point) -> list[float]:
        origin, *ends = self.points
        return [start + sum(along * (end[axis] - start) for along, end in zip(vertex, ends))
                for axis, start in enumerate(origin)]


@dataclass
class State:
    message: str
    rocks: list[Rock]
    cells: list[str]

    def outline(self) -> list[tuple[str, str, int]]:
        """Each rock's asset, cell and x."""
        return sorted((rock.asset, rock.cell, round(rock.points[0][0])) for rock in self.rocks)


class Editor:
    engine: str
    marks_of_project: tuple[str, ...] = ()
    asset_path: str

    def __init__(self, project: Path) -> None:
        self.project = project
        for name in self.marks_of_project:
            (project / name).parent.mkdir(exist_ok=True)
            (project / name).touch()
        scarp("scripts", project, "--engine", self.engine)
        self.prepare()

    def prepare(self) -> None:
        pass

    def drive(self, steps: Path, states: Path) -> None:
        raise NotImplementedError

    def path_of(self, name: str) -> str:
        return self.asset_path.format(name)

    def play(self, *steps: Step) -> list[State]:
        """From an empty scene."""
        given, seen = self.project / "steps.txt", self.project / "states.txt"
        given.write_text(json.dumps([{"path": "", **step} for step in steps], ensure_ascii=False),
                         encoding="utf-8")
        seen.unlink(missing_ok=True)
        self.drive(given, seen)
        return [State(one["message"], [Rock(**rock) for rock in one["rocks"]], sorted(one["cells"]))
                for one in json.loads(seen.read_bytes())]


class Unity(Editor):
    engine = "unity"
    marks_of_project = ("Assets/Level.unity", "ProjectSettings/ProjectVersion.txt")

    def path_of(self, name: str) -> str:
        return f"Assets/Rocks/{name}." + ("fbx" if name == "crag" else "prefab")

    def prepare(self) -> None:
        sources = [*self.project.rglob("*.cs"), *(HERE / "unity").glob("*.cs")]
        # The stand-ins define == without Equals.
        run("mcs", "-warnaserror", "-nowarn:660,661", "-r:System.Json",
            f"-out:{self.project / 'editor.exe'}", *sources)

    def drive(self, steps: Path, states: Path) -> None:
        run("mono", self.project / "editor.exe", self.project, steps, states,
            settings={"LC_ALL": "C.UTF-8"})


class Unreal(Editor):
    engine = "unreal"
    marks_of_project = ("Game.uproject",)
    asset_path = "/Script/Engine.StaticMesh'/Game/Rocks/{0}.{0}'"

    def drive(self, steps: Path, states: Path) -> None:
        run(sys.executable, "-B", HERE / "unreal/unreal_driver.py", self.project, steps, states)


class Godot(Editor):
    engine = "godot"
    marks_of_project = ("project.godot",)
    asset_path = "res://rocks/{}.tscn"

    def prepare(self) -> None:
        for script in self.project.rglob("*.gd"):
            godot3.rewrite(script)
        shutil.copytree(HERE / "godot", self.project, dirs_exist_ok=True)
        # A game's own classes, which the add-on's must not clash with.
        classes = [{"base": "Node", "class": name, "language": "GDScript", "path": "res://own.gd"}
                   for name in ("Importer", "Place", "Placements", "Prefab", "Rock")]
        (self.project / "own.gd").write_text("extends Node\n")
        (self.project / "project.godot").write_text(
            f"config_version=4\n_global_script_classes={json.dumps(classes)}\n")

    def drive(self, steps: Path, states: Path) -> None:
        run("godot3-server", "--path", self.project, "--quit", "--script", "driver.gd",
            settings={"SCARP_STEPS": str(steps), "SCARP_STATES": str(states),
                      "XDG_DATA_HOME": str(self.project / ".user")})


class Blender(Editor):
    engine = "blender"

    def path_of(self, name: str) -> str:
        return "ledge" if name == "ledge" else f"//rocks.blend/Object/{name}"

    def drive(self, steps: Path, states: Path) -> None:
        run("blender", "--background", "--factory-startup", "--python-exit-code", "1",
            "--python", HERE / "blender/blender_driver.py", "--", self.project, steps, states,
            settings={"BLENDER_USER_SCRIPTS": str(self.project / ".user"),
                      "XDG_CONFIG_HOME": str(self.project / ".user"),
                      # Debian's Blender takes its modules from the first Python on the path.
                      "PATH": "/usr/bin" + os.pathsep + os.environ["PATH"]})


EDITORS = {editor.engine: editor for editor in (Unity, Unreal, Godot, Blender)}
