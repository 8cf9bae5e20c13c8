"""Runs each engine's scripts in a project, one step at a time.

A step is one of: import a model; import a file of rocks; undo; redo; mark, copy, move or remove a
rock; send the changes; export a terrain; save and reopen the scene (Godot, Blender); play the level
(Unreal); pack a rock's parent into a prefab (Unity). The engine's driver waits for a line on its
input, does what step.txt says, writes what the scene holds to state.txt, and prints DONE.
"""

import json
import os
import shutil
import subprocess
import sys
import threading
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any, Optional, Union

from models import Point, read_glb

HERE = Path(__file__).resolve().parent
ROOT = HERE.parents[1]
RELEASE = "cde6644"  # The commit of the scripts that scenes may have been made with.
DONE = "SCARP_DONE"
SECONDS_PER_STEP = 120
Step = dict[str, Any]
Command = list[Union[str, Path]]
# `answer` is to the question before an import undoes changes, and `cancel` stops it midway.
DEFAULTS = {"path": "", "rock": 0, "answer": False, "cancel": False, "released": False}


def run(*command: Union[str, Path]) -> str:
    done = subprocess.run(command, capture_output=True, text=True, timeout=120, check=False)
    if done.returncode != 0:
        raise AssertionError(f"{command} failed:\n{done.stdout}{done.stderr}")
    return done.stdout


def scarp(*arguments: Union[str, Path]) -> str:
    return run(os.environ["SCARP_CLI"], *arguments)


def released_scripts(engine: str) -> dict[str, str]:
    """By file name. Empty if git does not have that commit."""
    try:
        paths = run("git", "-C", ROOT, "ls-tree", "-r", "--name-only", RELEASE,
                    f"resources/engines/{engine}").splitlines()
    except (AssertionError, OSError):
        return {}
    return {Path(path).name: run("git", "-C", ROOT, "show", f"{RELEASE}:{path}") for path in paths}


@dataclass
class Rock:
    asset: str
    name: str
    cell: str
    layer: str
    marked: bool
    collision: Optional[bool]
    cull_distance: float
    # All that is drawn, in the world. For the ledge and the crag, that is the mesh's origin and the
    # ends of its three unit axes.
    points: list[Point]

    def place(self, vertex: Point) -> list[float]:
        origin, *ends = self.points
        return [start + sum(along * (end[axis] - start) for along, end in zip(vertex, ends))
                for axis, start in enumerate(origin)]


@dataclass
class State:
    message: str
    question: str
    rocks: list[Rock]
    cells: list[str]

    def outline(self) -> list[tuple[str, str, int]]:
        """Each rock's asset, cell and x."""
        return sorted((rock.asset, rock.cell, round(rock.points[0][0])) for rock in self.rocks)


class Editor:
    engine: str
    asset_path: str
    released_folder: str

    def __init__(self, project: Path) -> None:
        self.project = project
        self.process: Optional[subprocess.Popen[str]] = None
        shutil.copytree(ROOT / "resources/engines" / self.engine, project, dirs_exist_ok=True)
        released = released_scripts(self.engine)
        self.has_released = bool(released)
        (project / self.released_folder).mkdir()
        for name, text in released.items():
            (project / self.released_folder / name).write_text(text)
        self.prepare()

    def prepare(self) -> None:
        pass

    def command(self) -> Command:
        raise NotImplementedError

    def path_of(self, name: str) -> str:
        return self.asset_path.format(name)

    def model(self, glb: Path, scale: Optional[Point] = None) -> Step:
        """Imports it. With a scale, the user has made a prefab of it and scaled that."""
        return {"do": "model", "path": str(glb), "name": glb.stem, "scale": scale}

    def close(self) -> None:
        if self.process is not None:
            with self.process:
                self.process.kill()
            self.process = None

    def start_empty(self) -> None:
        self.close()
        home = str(self.project / ".user")
        self.process = subprocess.Popen(
            self.command(), stdin=subprocess.PIPE, stdout=subprocess.PIPE, stderr=subprocess.STDOUT,
            text=True, errors="replace", cwd=self.project, env={
                **os.environ, "LC_ALL": "C.UTF-8", "BLENDER_USER_SCRIPTS": home,
                **{f"XDG_{kind}_HOME": home for kind in ("CACHE", "CONFIG", "DATA")},
                # Debian's Blender takes its modules from the first Python on the path.
                "PATH": "/usr/bin" + os.pathsep + os.environ["PATH"]})

    def play(self, *steps: Step) -> list[State]:
        """From an empty scene."""
        self.start_empty()
        return [self.do(step) for step in steps]

    def do(self, step: Step) -> State:
        assert self.process and self.process.stdin and self.process.stdout
        if "text" in step:
            Path(step["path"]).write_text(step["text"], encoding="utf-8")
        if step["do"] == "delete":
            Path(step["path"]).unlink()
        (self.project / "step.txt").write_text(json.dumps({**DEFAULTS, **step}))
        watchdog = threading.Timer(SECONDS_PER_STEP, self.process.kill)
        watchdog.start()
        print(file=self.process.stdin, flush=True)
        lines = []
        for line in self.process.stdout:
            lines.append(line)
            if DONE in line or "SCRIPT ERROR" in line:
                break
        watchdog.cancel()
        if not lines or DONE not in lines[-1]:
            lines.append(self.process.stdout.readline())
            self.close()
            raise AssertionError(f"{step['do']} failed:\n" + "".join(lines))
        state = json.loads((self.project / "state.txt").read_bytes())
        return State(state["message"], state["question"],
                     [Rock(**rock) for rock in state["rocks"]], sorted(state["cells"]))


class Unity(Editor):
    engine = "unity"
    released_folder = "Released"

    def path_of(self, name: str) -> str:
        return f"Assets/Rocks/{name}." + ("fbx" if name == "crag" else "prefab")

    def prepare(self) -> None:
        for source in (self.project / self.released_folder).glob("*.cs"):
            text = source.read_text()
            source.write_text(text.replace("namespace Scarp", "namespace Scarp.Released"))
        # Unity reads an old scene into the new component.
        (self.project / self.released_folder / "ScarpRocks.cs").unlink(missing_ok=True)
        sources = [*self.project.rglob("*.cs"), *(HERE / "unity").glob("*.cs")]
        # The stand-ins define == without Equals.
        run("mcs", "-warnaserror", "-nowarn:660,661", "-r:System.Json",
            f"-out:{self.project / 'editor.exe'}", *sources)

    def command(self) -> Command:
        return ["mono", "editor.exe"]

    def model(self, glb: Path, scale: Optional[Point] = None) -> Step:
        """Unity's importers mirror X."""
        def mirrored(point: Point) -> Point:
            return -point[0], point[1], point[2]

        return {**super().model(glb, scale), "nodes": [vars(replace(
            node, vertices=list(map(mirrored, node.vertices)),
            translation=mirrored(node.translation),
            rotation=(node.rotation[0], -node.rotation[1], -node.rotation[2], node.rotation[3])))
            for node in read_glb(glb)]}


class Unreal(Editor):
    engine = "unreal"
    asset_path = "/Script/Engine.StaticMesh'/Game/Rocks/{0}.{0}'"
    released_folder = "Plugins/Scarp/Content/Python/released"

    def command(self) -> Command:
        return [sys.executable, "-B", HERE / "unreal/unreal_driver.py"]

    def model(self, glb: Path, scale: Optional[Point] = None) -> Step:
        """Unreal makes a mesh of each object, with its transform baked in. It knows the helpers."""
        nodes = [node for node in read_glb(glb)
                 if not (node.name.startswith("UCX_") or node.name.endswith("_LOD1"))]
        return {**super().model(glb, scale), "meshes": {
            glb.stem if len(nodes) == 1 else f"{glb.stem}_{node.name}":
            [(100 * x, 100 * z, 100 * y) for x, y, z in node.placed()] for node in nodes}}


class Godot(Editor):
    engine = "godot"
    asset_path = "res://rocks/{}.tscn"
    released_folder = "released"

    def prepare(self) -> None:
        shutil.copytree(HERE / "godot/driver", self.project / "addons/driver")
        # A game's own classes, which the add-on's must not clash with.
        for name in "Importer", "Place", "Placements", "Prefab", "Rock", "Verdict":
            (self.project / f"own_{name}.gd").write_text(f"class_name {name}\nextends Node\n")
        (self.project / "project.godot").write_text(
            "config_version=5\n[editor_plugins]\nenabled=PackedStringArray("
            '"res://addons/scarp/plugin.cfg", "res://addons/driver/plugin.cfg")\n')

    def command(self) -> Command:
        return [os.environ["SCARP_GODOT"], "--headless", "--editor", "--path", self.project]

    def start_empty(self) -> None:
        if self.process is None:  # The editor is slow to start.
            super().start_empty()
        self.do({"do": "new"})


class Blender(Editor):
    engine = "blender"
    released_folder = "released"

    def path_of(self, name: str) -> str:
        return "ledge" if name == "ledge" else f"//rocks.blend/Object/{name}"

    def command(self) -> Command:
        return ["blender", "--background", "--factory-startup", "--python-exit-code", "1",
                "--python", HERE / "blender/blender_driver.py"]


EDITORS = {editor.engine: editor for editor in (Unity, Unreal, Godot, Blender)}
