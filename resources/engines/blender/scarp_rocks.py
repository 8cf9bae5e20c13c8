"""Places the rocks of a Scarp placement file, and sends back those that the user moves or deletes.

It is one file, as that is what Blender installs without an archive.
"""

import hashlib
import itertools
import json
import math
import re
import time
from dataclasses import dataclass, field
from enum import IntEnum
from pathlib import Path
from typing import Any, Generator, Iterator, Optional

import bpy
import numpy
from bpy.types import ID, Collection, Context, Event, Object, Scene
from bpy_extras.io_utils import ImportHelper
from mathutils import Matrix, Quaternion, Vector
from numpy.typing import NDArray

bl_info = {
    "name": "Scarp Rocks",
    "description": "Places the rocks of a Scarp placement file",
    "version": (2, 0),
    "blender": (3, 3, 0),
    "location": "File > Import > Scarp Rocks, and File > Export > Send Changes to Scarp",
    "category": "Import-Export",
}

Points = NDArray[numpy.float64]
Json = dict[str, Any]


class Refusal(Exception):
    """Something that the user can put right. The scene has not been changed."""


# Reading Scarp's files, whose numbers are in Blender's frame already.

NEWEST_VERSION = 1
PLACEMENTS, INDEX = "scarp-placements", "scarp-cell-index"
SETTINGS = ("collision", "cull_distance")


@dataclass
class Rock:
    prefab: str
    asset: str
    matrix: Matrix
    cell: str  # Empty without streaming cells.
    layer: str = ""
    source: str = ""  # The file of its cell, if an index was imported.
    settings: Json = field(default_factory=dict)
    outline: tuple[tuple[float, ...], ...] = ()  # The prefab's two bounds, and then its shape.


def read_root(path: Path, *formats: str) -> Json:
    try:
        root = json.loads(path.read_bytes())
    except ValueError:
        root = None
    if not isinstance(root, dict) or root.get("format") not in formats:
        raise Refusal(f"{path.name} is not a Scarp placement file.")
    try:
        if root["version"] > NEWEST_VERSION:
            raise Refusal(f"{path.name} comes from a newer Scarp. Install its add-on again.")
        if (engine := root["frame"]["engine"]) != "blender":
            raise Refusal(f'{path.name} was exported for "{engine}". Export it again for Blender.')
    except (LookupError, TypeError) as error:
        raise damaged(path) from error
    return root


def damaged(path: Path) -> Refusal:
    return Refusal(f"{path.name} is damaged. Export it again.")


def stamps_of(root: Json, path: Path) -> dict[str, str]:
    """By source, a text that changes when that file does. A lone file's name is empty."""
    if root["format"] == PLACEMENTS:
        return {"": ""}
    try:
        if any(Path(cell["file"]).name != (cell["file"] or None) for cell in root["cells"]):
            raise ValueError("a cell is in another folder")
        return {cell["file"]: cell["hash"] + str(root.get("rules")) for cell in root["cells"]}
    except (LookupError, TypeError, ValueError) as error:
        raise damaged(path) from error


def read_source(top: Json, path: Path, source: str, rocks: dict[str, Rock]) -> None:
    """Adds its rocks, by id."""
    if source and not (path := path.with_name(source)).is_file():
        raise Refusal(f"{source} is missing. Export it again.")
    root = read_root(path, PLACEMENTS) if source else top
    try:
        prefabs = {index: (one, outline_of(one)) for index, one in enumerate(root["prefabs"])}
        for entry in root["rocks"]:
            if str(entry["id"]) in rocks:
                raise ValueError("an id is repeated")
            prefab, outline = prefabs[entry["prefab"]]
            rock = rocks[str(entry["id"])] = rock_of(entry, prefab)
            rock.source, rock.outline = source, outline
            rock.settings = settings_of(entry, top.get("rules", root.get("rules", [])))
    except (AttributeError, LookupError, TypeError, ValueError) as error:
        raise damaged(path) from error


def read_rocks(path: Path) -> dict[str, Rock]:
    """By id."""
    root = read_root(path, PLACEMENTS, INDEX)
    rocks: dict[str, Rock] = {}
    for source in stamps_of(root, path):
        read_source(root, path, source, rocks)
    return rocks


def rock_of(entry: Json, prefab: dict[str, str]) -> Rock:
    x, y, z, w = entry["rotation"]
    turn = Quaternion((w, x, y, z)).normalized()
    matrix = Matrix.LocRotScale(Vector(entry["position"]), turn, Vector(entry["scale"]))
    cell = "cell_{}_{}".format(*entry["cell"]).replace("-", "n") if "cell" in entry else ""
    return Rock(str(prefab["name"]), str(prefab["asset"] or prefab["name"]), matrix, cell,
                str(entry.get("layer", "")))


def outline_of(prefab: Json) -> tuple[tuple[float, ...], ...]:
    if "bounds" not in prefab or not prefab["shape"]:
        return ()
    points = prefab["bounds"]["min"], prefab["bounds"]["max"], *prefab["shape"]
    return tuple((float(x), float(y), float(z)) for x, y, z in points)


def settings_of(entry: Json, rules: list[Json]) -> Json:
    return {key: float(rule[key]) for rule in rules for key in SETTINGS if key in rule
            and all(rule.get(what, entry.get(what)) == entry.get(what)
                    for what in ("layer", "role"))}


# Taking Blender's copy of a mesh onto the one that Scarp placed. Both are squeezed into a cube, and
# compared by how far they reach in 26 directions.

# Differences in reach, as shares of half the cube.
EVEN_ERROR, UNEVEN_ERROR, ROUGH_ERROR, NOISE = 0.02, 0.005, 0.2, 0.002
# Shares of the rock's size.
ROUGH_BOUNDS, NEGLIGIBLE = 0.1, 0.0001
DIRECTIONS = [way for way in itertools.product((-1, 0, 1), repeat=3) if any(way)]
TURNS = [numpy.eye(3)[list(order)] * signs for order in itertools.permutations(range(3))
         for signs in itertools.product((1, -1), repeat=3)]  # No turn comes first.


class Verdict(IntEnum):
    """Best first. ROUGH is another cut of the same rock, which stands right as it is."""

    EVEN, UNEVEN, ROUGH, MIRRORED, NONE = range(5)


@dataclass
class Fit:
    verdict: Verdict
    correction: Matrix = field(default_factory=Matrix)
    corrected: list[str] = field(default_factory=list)


def reaches_of(points: Points, bounds: Points) -> dict[tuple[int, ...], float]:
    size = bounds[1] - bounds[0]
    half = numpy.where(size > NEGLIGIBLE * size.max(), size / 2, math.inf)
    cube = (points - bounds.mean(0)) / half
    return {way: (cube @ way).max() / math.hypot(*way) for way in DIRECTIONS}


def fit_mesh(vertices: Points, outline: Points) -> Fit:
    want = outline[:2]
    if not (len(vertices) and numpy.ptp(vertices, axis=0).any() and (want[1] - want[0]).any()):
        return Fit(Verdict.NONE)
    have = numpy.array([vertices.min(0), vertices.max(0)])
    ours, theirs = reaches_of(vertices, have), reaches_of(outline[2:], want)
    errors = [max(abs(ours[way] - theirs[tuple(turn @ way)]) for way in ours) for turn in TURNS]
    apart = numpy.linalg.norm(have - want, axis=1).max() / numpy.linalg.norm(want[1] - want[0])
    # A symmetric rock fits in several ways. They place the same surface, so the plainest wins.
    ranked = [found for turn, error in zip(TURNS, errors)
              if error <= min(2 * min(errors) + NOISE, EVEN_ERROR)
              and (found := ranked_fit(turn, error, have, want))]
    if not ranked:
        is_rough = errors[0] <= ROUGH_ERROR and apart <= ROUGH_BOUNDS
        return Fit(Verdict.ROUGH if is_rough else Verdict.NONE)
    fit = min(ranked, key=lambda found: found[0])[1]
    return Fit(fit.verdict) if apart <= NEGLIGIBLE and not fit.corrected else fit


def ranked_fit(turn: Points, error: float, have: Points,
               want: Points) -> Optional[tuple[tuple[float, ...], Fit]]:
    """The lowest rank is the plainest. None if the match is not certain."""
    size, wanted = abs(turn @ (have[1] - have[0])), want[1] - want[0]
    length = math.hypot(*wanted)
    even = length / math.hypot(*size)
    scale = [to / side if side > NEGLIGIBLE * size.max() else even
             for side, to in zip(size, wanted)]
    is_even = math.dist(scale, [even] * 3) <= even * (2 * error + NOISE)
    if not is_even and error > UNEVEN_ERROR:
        return None
    axes = numpy.diag([even] * 3 if is_even else scale) @ turn
    offset = Vector(want.mean(0) - axes @ have.mean(0))
    is_mirrored, is_moved = numpy.linalg.det(turn) < 0, offset.length > length * (error + NOISE)
    corrected = {"axes": turn.trace() < 3, "proportions": not is_even,
                 f"size (times {even:.4g})": is_even and abs(even - 1) > NOISE,
                 f"pivot (by {offset.length:.2f} m)": offset.length > length * NOISE}
    verdict = Verdict.MIRRORED if is_mirrored else Verdict.EVEN if is_even else Verdict.UNEVEN
    fit = Fit(verdict, Matrix.Translation(offset) @ Matrix(axes).to_4x4(),
              [words for words, applies in corrected.items() if applies])
    return (is_mirrored, not is_even, is_moved, -turn.trace()), fit


# Blender's copy of a prefab.

LEVEL = re.compile(r"(?:(?<![a-zA-Z])(?i:lod)|(?<=[a-z])L(?i:od))[_. -]?(\d+)")
HULL = re.compile(r"(?i)(?<![^_. -])(?<!with_)(?<!and_)(?<!no_)(?<!without_)(ucx|ubx|usp|ucp|mcdcx"
                  r"|colliders?|collisions?|colonly|convcolonly)(?![^_. -])"
                  r"|^(coll|phys|occluder)\d*[_. -]|(_col|[_. -](coll|phys|physics|occonly"
                  r"|occluder|navmesh|noimp|shadowproxy))[_.\d]*$")


@dataclass
class Model:
    """What a rock is made from."""

    key: str  # A rock that was made from another is replaced.
    original: ID  # An object to copy, or a collection to instance.
    root: Matrix  # Between the rock's pose and its object's matrix.
    note: str = ""


def plain_name(name: str) -> str:
    return re.sub(r"\.\d{3}$", "", LEVEL.sub("", name)).lower().rstrip("_. -")


def find_asset(path: str, may_be_parent: bool = False) -> Optional[ID]:
    """A collection or mesh object: NAME here, or FILE.blend/Collection/NAME or /Object/NAME."""
    parts = re.fullmatch(r"(.+\.blend)[/\\](Collection|Object)[/\\](.+)", path)
    if parts is None:
        own = (one for one in bpy.data.objects if one.data and "scarp_id" not in one)
        asset = bpy.data.collections.get(path) or bpy.data.objects.get(path) or next((
            one for one in own if one.data.name == path
            or LEVEL.search(one.name) and plain_name(one.name) == plain_name(path)), None)
    elif Path(bpy.path.abspath(parts[1])).is_file():
        kind = parts[2].lower() + "s"
        with bpy.data.libraries.load(bpy.path.abspath(parts[1]), link=True) as (offered, linked):
            setattr(linked, kind, [name for name in getattr(offered, kind) if name == parts[3]])
        asset = next(iter(getattr(linked, kind)), None)
    else:
        asset = None
    if isinstance(asset, Object) and asset.type != "MESH":
        return asset if may_be_parent and asset.children else None
    return asset


def world_of(one: Object) -> Matrix:
    """Blender keeps `matrix_world` up to date only for objects of the scene."""
    above = world_of(one.parent) @ one.matrix_parent_inverse if one.parent else Matrix()
    return above @ one.matrix_basis


def finest_of(objects: list[Object]) -> list[Object]:
    """Without coarser levels and collision hulls."""
    def names_of(one: Optional[Object]) -> list[str]:
        return [one.name, *names_of(one.parent)] if one is not None and one in objects else []

    levels = {one: next((int(found[1]) for found in map(LEVEL.search, names_of(one)) if found),
                        None)
              for one in objects if one.type == "MESH" and not any(map(HULL.search, names_of(one)))}
    least = min((level for level in levels.values() if level is not None), default=None)
    return [one for one, level in levels.items() if level in (None, least)]


def vertices_of(meshes: list[Object], frame: Matrix) -> Points:
    parts = [numpy.empty((0, 3))]
    for one in meshes:
        shaped = one.evaluated_get(bpy.context.evaluated_depsgraph_get()) if one.modifiers else one
        own = numpy.empty(3 * len(shaped.data.vertices), numpy.float32)
        shaped.data.vertices.foreach_get("co", own)
        matrix = numpy.array(frame @ world_of(one))
        parts.append(own.reshape(-1, 3) @ matrix[:3, :3].T + matrix[:3, 3])
    return numpy.concatenate(parts)


def parts_of(asset: ID, prefab: str) -> Iterator[tuple[list[Object], Matrix, Verdict]]:
    """Meshes that may be the rock, a frame to measure them in, and the least fit to believe."""
    is_collection = isinstance(asset, Collection)
    inside = list(asset.all_objects) if is_collection else [asset, *asset.children_recursive]
    named = [one for one in inside if plain_name(one.name) == plain_name(prefab)]
    for top in dict.fromkeys([*named, asset, *inside]):
        least = Verdict.NONE if top in named or top == asset else Verdict.EVEN
        if isinstance(top, Collection):
            yield finest_of(inside), Matrix.Translation(-top.instance_offset), least
            continue
        # Its children may be parts of the rock, or dressing that Scarp never saw.
        for objects in [[top, *top.children_recursive], [top]] if top.children else [[top]]:
            meshes = finest_of(objects)
            # First as it stands, then without a turn or scale that the user gave it.
            yield meshes, Matrix.Translation(-world_of(top).translation), least
            yield meshes, world_of(top).inverted_safe(), least


def model_of(asset: ID, rock: Rock) -> Model:
    """Raises a refusal with the end of a sentence."""
    if not rock.outline:
        # Importers correct a model's axes and unit on its object. Its location is of no interest.
        own = Matrix() if isinstance(asset, Collection) else world_of(asset).to_3x3().to_4x4()
        return Model(rock.asset, asset, own)
    fit, meshes, frame = Fit(Verdict.NONE), [], Matrix()
    for part, part_frame, least in parts_of(asset, rock.prefab):
        found = fit_mesh(vertices_of(part, part_frame), numpy.array(rock.outline))
        if found.verdict < fit.verdict and found.verdict <= least:
            fit, meshes, frame = found, part, part_frame
        if fit.verdict == Verdict.EVEN:
            break
    if fit.verdict >= Verdict.MIRRORED:
        raise Refusal("has another shape" if fit.verdict == Verdict.NONE else "is its mirror image")
    corrected = fit.corrected + ["own transform"] * (frame.to_3x3() != Matrix.Identity(3))
    note = "corrected its " + ", ".join(corrected) if corrected else ""
    if fit.verdict == Verdict.ROUGH:
        note = "differs a little from Scarp's mesh, and is placed as it is"
    if isinstance(asset, Collection) and len(meshes) == sum(
            one.type == "MESH" for one in asset.all_objects):
        root = fit.correction @ frame @ Matrix.Translation(asset.instance_offset)
        if keeps_axes(root):
            return Model(rock.asset, asset, root, note)
    matrices = [fit.correction @ frame @ world_of(one) for one in meshes]
    if len(meshes) == 1 and keeps_axes(matrices[0]):
        key = rock.asset if meshes[0] == asset else f"{rock.asset}|{meshes[0].name}"
        return Model(key, meshes[0], matrices[0], note)
    holder = holder_of(rock.prefab, meshes, matrices)
    return Model(holder["scarp_holds"], holder, Matrix(), note)


def keeps_axes(matrix: Matrix) -> bool:
    """Any other turn under a rock's uneven scale is a shear, which an object cannot have."""
    _, second, largest = numpy.sort(abs(numpy.array(matrix.to_3x3())), axis=0)
    return bool((second <= NEGLIGIBLE * largest).all())


def holder_of(prefab: str, meshes: list[Object], matrices: list[Matrix]) -> Collection:
    """A collection outside the scene, with the meshes about the rock's pivot."""
    contents = str([(one.data.name_full, str(matrix)) for one, matrix in zip(meshes, matrices)])
    key = hashlib.sha256(contents.encode()).hexdigest()
    holder = next((one for one in bpy.data.collections if one.get("scarp_holds") == key), None)
    if holder is None:
        holder = bpy.data.collections.new("Scarp prefab " + prefab)
        holder["scarp_holds"] = key
        for one, matrix in zip(meshes, matrices):
            copy = make_object("Scarp " + one.name, one)
            copy.matrix_basis = matrix
            holder.objects.link(copy)
    return holder


def make_object(name: str, original: ID) -> Object:
    if isinstance(original, Collection):
        made = bpy.data.objects.new(name, None)
        made.instance_type = "COLLECTION"
        made.instance_collection = original
    else:
        made = original.copy()  # Shares the mesh, and keeps the materials and modifiers.
        made.name = name
        made.parent = None
        made.hide_viewport = made.hide_render = False
    return made


# What a file has put into the scene, and what the user has changed since.

# As JSON: the frame, and by source its stamp and each rock's prefab and pose.
RECORD = "_scarp_record"
# Less than this is no move.
METRES_APART, SHARE_OF_SCALE, SHARE_OF_POSITION = 0.005, 0.001, 0.000001


def flattened(matrix: Matrix) -> list[float]:
    return [number for row in matrix[:3] for number in row]


def matrix_of(numbers: list[float]) -> Matrix:
    return Matrix((numbers[0:4], numbers[4:8], numbers[8:12], (0, 0, 0, 1)))


def is_same_pose(one: Matrix, other: Matrix) -> bool:
    within = METRES_APART + SHARE_OF_POSITION * other.translation.length
    return (one.translation - other.translation).length <= within and all(
        (one.col[axis] - other.col[axis]).length <= SHARE_OF_SCALE * other.col[axis].length
        for axis in range(3))


class PlacedRocks:
    def __init__(self, group: Optional[Collection]) -> None:
        self.record = json.loads(group[RECORD]) if group and RECORD in group else {"sources": {}}
        self.objects = {  # A copy has another name, and is the user's own.
            one["scarp_id"]: (one, folder)
            for folder in ([group, *group.children_recursive] if group else [])
            for one in folder.objects if one.get("scarp_name") == one.name}
        self.moved: dict[str, tuple[str, Matrix]] = {}
        self.deleted: dict[str, Vector] = {}
        for source in self.record["sources"].values():
            for key, (prefab, *numbers) in source["rocks"].items():
                if key not in self.objects:
                    self.deleted[key] = matrix_of(numbers).translation
                    continue
                one, _ = self.objects[key]
                pose = one.matrix_basis @ matrix_of(list(one["_scarp_root"])).inverted_safe()
                if not is_same_pose(pose, matrix_of(numbers)):
                    self.moved[key] = prefab, pose


def groups_of(scene: Scene) -> dict[Path, Collection]:
    return {Path(bpy.path.abspath(group["scarp_file"])).resolve(): group
            for group in reversed(scene.collection.children_recursive) if "scarp_file" in group}


def send_changes(scene: Scene) -> str:
    """Writes them beside each file that the scene has imported. Returns a summary."""
    files = {}
    for path, group in groups_of(scene).items():
        if RECORD not in group:
            raise Refusal(f"{path.name} was imported by an older add-on. Import it again first.")
        files[path.with_suffix(".scarpchanges")] = changes_of(PlacedRocks(group))
    if not files:
        raise Refusal("This scene has no rocks from Scarp.")
    for path, changes in files.items():
        path.write_text(json.dumps(changes, indent=1) + "\n")
    return "\n".join(f"{len(changes['rocks'])} moved, {len(changes['deleted'])} deleted. In Scarp, "
                     f"use File > Take Changes from Engine on {path}."
                     for path, changes in files.items())


def changes_of(placed: PlacedRocks) -> Json:
    prefabs = sorted({prefab for prefab, _ in placed.moved.values()})
    rocks = []
    for key, (prefab, pose) in placed.moved.items():
        if pose.determinant() <= 0:
            raise Refusal("Scarp cannot take a mirrored or flattened rock: "
                          f"{placed.objects[key][0].name}.")
        position, (w, x, y, z), scale = pose.decompose()
        rocks.append({"id": key, "prefab": prefabs.index(prefab), "position": list(position),
                      "rotation": [x, y, z, w], "scale": list(scale)})
    return {"format": "scarp-changes", "version": 1, "frame": placed.record["frame"],
            "prefabs": [{"name": name} for name in prefabs], "rocks": rocks,
            "deleted": [{"id": key, "position": list(at)} for key, at in placed.deleted.items()]}


# Importing.

NAME_BYTES = 40  # Of the prefab's name. With the id, that is all that Blender 3 allows.


class RockImport:
    """The scene stays as it is until `commit`."""

    def __init__(self, scene: Scene, path: Path) -> None:
        self.scene, self.path = scene, path.resolve()
        self.root = read_root(path, PLACEMENTS, INDEX)
        groups = groups_of(scene)
        moved = (groups[file] for file in groups if file.name == path.name and not file.exists())
        self.group = groups.get(self.path) or next(moved, None)
        self.placed = PlacedRocks(self.group)
        self.stamps = stamps_of(self.root, path)
        self.unchanged = {source: old for source, old in self.placed.record["sources"].items()
                          if source and self.stamps.get(source) == old["stamp"]}
        self.untouched = {key for old in self.unchanged.values() for key in old["rocks"]}
        self.rocks: dict[str, Rock] = {}
        self.models: dict[str, Model] = {}  # By prefab.
        self.made: dict[str, Object] = {}  # By id.
        self.names = {one.name for one in bpy.data.objects}

    def steps(self) -> Generator[tuple[str, float], None, None]:
        """Yields the stage, and the share of it that is done."""
        sources = [source for source in self.stamps if source not in self.unchanged]
        for done, source in enumerate(sources):
            yield "Reading", done / len(sources)
            read_source(self.root, self.path, source, self.rocks)
        yield from self.measure()
        # Blender keeps its objects sorted by name, and adds them fastest in that order.
        in_order = sorted(self.rocks.items(), key=lambda item: item[1].prefab.lower())
        for done, (key, rock) in enumerate(in_order):
            yield "Placing the rocks", done / len(self.rocks)
            model, old = self.models[rock.prefab], self.placed.objects.get(key)
            if old is None or old[0]["scarp_asset"] != model.key:
                self.made[key] = make_object(self.free_name(key, rock), model.original)
                self.made[key]["scarp_id"], self.made[key]["scarp_asset"] = key, model.key

    def measure(self) -> Iterator[tuple[str, float]]:
        samples = {rock.prefab: rock for rock in self.rocks.values()}
        missing, unlike = [], []
        for done, (prefab, rock) in enumerate(samples.items()):
            yield "Measuring the prefabs", done / len(samples)
            if (asset := find_asset(rock.asset, may_be_parent=bool(rock.outline))) is None:
                missing.append(f"{prefab}: {rock.asset}")
                continue
            try:
                self.models[prefab] = model_of(asset, rock)
            except Refusal as mismatch:
                unlike.append(f"{prefab}: {rock.asset} {mismatch}")
        if missing:
            raise Refusal("These objects or collections were not found. Import them, or set their "
                          "Blender paths in Scarp's rock library.\n" + "\n".join(missing))
        if unlike:
            raise Refusal("These are not the meshes that Scarp placed. Give both the same model.\n"
                          + "\n".join(unlike))

    def undone_changes(self) -> int:
        """How many of the user's moves and deletions the import would undo."""
        return sum(key in self.rocks for key in self.placed.deleted) + sum(
            key not in self.untouched
            and not (key in self.rocks and is_same_pose(pose, self.rocks[key].matrix))
            for key, (_, pose) in self.placed.moved.items())

    def discard(self) -> None:
        bpy.data.batch_remove(list(self.made.values()))
        self.made = {}

    def commit(self) -> str:
        """Returns a summary."""
        group = self.group or bpy.data.collections.new("Scarp " + self.path.stem)
        if self.group is None:
            self.scene.collection.children.link(group)
        beside = bpy.data.is_saved and Path(bpy.data.filepath).drive == self.path.drive
        group["scarp_file"] = bpy.path.relpath(str(self.path)) if beside else str(self.path)
        stale = [one for key, (one, _) in self.placed.objects.items()
                 if key in self.made or not (key in self.rocks or key in self.untouched)]
        bpy.data.batch_remove(stale)
        sources = {source: self.unchanged.get(source, {"stamp": stamp, "rocks": {}})
                   for source, stamp in self.stamps.items()}
        folders: dict[tuple[str, str], Collection] = {}
        for key, rock in self.rocks.items():
            if (rock.cell, rock.layer) not in folders:
                cell = folder_in(group, "scarp_cell", rock.cell, rock.cell)
                folders[rock.cell, rock.layer] = folder_in(cell, "scarp_layer", rock.layer,
                                                           "layer_" + rock.layer)
            self.place(key, rock, folders[rock.cell, rock.layer])
            sources[rock.source]["rocks"][key] = [rock.prefab, *flattened(rock.matrix)]
        group[RECORD] = json.dumps({"frame": self.root["frame"], "sources": sources})
        for mark in "scarp_layer", "scarp_cell":
            bpy.data.batch_remove([one for one in group.children_recursive
                                   if mark in one and not (one.objects or one.children)])
        return "\n".join([
            f"{len(self.rocks)} rocks: {len(self.made)} added, {len(stale)} removed.",
            *([f"Unchanged cells: {len(self.unchanged)}."] if self.unchanged else []),
            *(f"{prefab}: {model.note}." for prefab, model in self.models.items() if model.note)])

    def place(self, key: str, rock: Rock, folder: Collection) -> None:
        one, old_folder = (self.made[key], None) if key in self.made else self.placed.objects[key]
        if old_folder != folder:
            folder.objects.link(one)
            if old_folder is not None:
                old_folder.objects.unlink(one)
        if one.name.startswith(key):  # As the older add-on named it.
            one.name = self.free_name(key, rock)
        one["scarp_name"] = one.name
        one["_scarp_root"] = flattened(self.models[rock.prefab].root)
        one.matrix_basis = rock.matrix @ self.models[rock.prefab].root
        for setting in SETTINGS:  # Blender has neither, but its exporters hand such properties on.
            if setting in rock.settings:
                one["scarp_" + setting] = rock.settings[setting]
            else:
                one.pop("scarp_" + setting, None)

    def free_name(self, key: str, rock: Rock) -> str:
        """Blender 3 would take the name from another file's rock, which then counts as a copy."""
        name = rock.prefab.encode()[:NAME_BYTES].decode(errors="ignore") + "_" + key
        numbered = (f"{name}.{count:03}" for count in itertools.count(1))
        return next(free for free in itertools.chain([name], numbered) if free not in self.names)


def folder_in(parent: Collection, mark: str, value: str, name: str) -> Collection:
    found = next((one for one in parent.children if one.get(mark) == value), None)
    if value and found is None:
        found = bpy.data.collections.new(name)
        found[mark] = value
        parent.children.link(found)
    return found or parent


def import_rocks(scene: Scene, path: Path) -> str:
    """Makes the scene match the file, without questions. Returns a summary."""
    job = RockImport(scene, path)
    for _ in job.steps():
        pass
    return job.commit()


# The menu.

SECONDS_PER_FRAME = 0.1


class ImportScarpRocks(bpy.types.Operator, ImportHelper):  # type: ignore[misc]
    """Place the rocks of a Scarp placement file, or bring them up to date"""

    bl_idname = "import_scene.scarp_rocks"
    bl_label = "Import Scarp Rocks"
    bl_options = {"UNDO"}
    filename_ext = ".json"
    filter_glob: bpy.props.StringProperty(  # type: ignore[valid-type]
        default="*.json", options={"HIDDEN"})  # noqa: F722, F821
    # The menu sets these two. A script's call finishes at once, without questions.
    asks: bpy.props.BoolProperty(options={"HIDDEN", "SKIP_SAVE"})  # type: ignore  # noqa: F821
    shows_progress: bpy.props.BoolProperty(  # type: ignore[valid-type]
        options={"HIDDEN", "SKIP_SAVE"})  # noqa: F821

    def execute(self, context: Context) -> set[str]:
        try:
            self.job = RockImport(context.scene, Path(bpy.path.abspath(self.filepath)))
        except (Refusal, OSError) as problem:
            self.report({"ERROR"}, str(problem))
            return {"CANCELLED"}
        self.steps = self.job.steps()
        if not self.shows_progress:
            return self.work(context, math.inf)
        self.timer = context.window_manager.event_timer_add(0.01, window=context.window)
        context.window_manager.modal_handler_add(self)
        return {"RUNNING_MODAL"}

    def modal(self, context: Context, event: Event) -> set[str]:
        outcome = {"RUNNING_MODAL"}
        if event.type == "ESC":
            self.job.discard()
            self.report({"INFO"}, "Cancelled. Nothing has changed.")
            outcome = {"CANCELLED"}
        elif event.type == "TIMER":
            outcome = self.work(context, time.monotonic() + SECONDS_PER_FRAME)
        if outcome != {"RUNNING_MODAL"}:
            context.window_manager.event_timer_remove(self.timer)
            context.workspace.status_text_set(None)
        return outcome

    def work(self, context: Context, until: float) -> set[str]:
        try:
            for stage, share in self.steps:
                if time.monotonic() > until:
                    context.workspace.status_text_set(f"{stage}: {share:.0%}. Esc cancels.")
                    return {"RUNNING_MODAL"}
        except (Refusal, OSError) as problem:
            self.report({"ERROR"}, str(problem))
            return {"CANCELLED"}
        if self.asks and (count := self.job.undone_changes()):
            self.job.discard()
            self.warn(context, f"This import would undo your changes to {count} of the rocks.")
            return {"CANCELLED"}
        self.report({"INFO"}, self.job.commit())
        return {"FINISHED"}

    def warn(self, context: Context, warning: str) -> None:
        path = self.filepath

        def draw(menu: bpy.types.Menu, _: Context) -> None:
            menu.layout.operator_context = "EXEC_DEFAULT"
            menu.layout.operator(SendScarpChanges.bl_idname)
            again = menu.layout.operator(ImportScarpRocks.bl_idname, text="Import Anyway")
            again.filepath, again.shows_progress = path, True

        self.report({"WARNING"}, warning)
        if not bpy.app.background:
            context.window_manager.popup_menu(draw, title=warning, icon="ERROR")


class SendScarpChanges(bpy.types.Operator):  # type: ignore[misc]
    """Write the rocks that you have moved or deleted, for Scarp to take in as hand edits"""

    bl_idname = "export_scene.scarp_changes"
    bl_label = "Send Changes to Scarp"

    def execute(self, context: Context) -> set[str]:
        try:
            self.report({"INFO"}, send_changes(context.scene))
        except (Refusal, OSError) as problem:
            self.report({"ERROR"}, str(problem))
            return {"CANCELLED"}
        return {"FINISHED"}


def add_menu_entry(menu: bpy.types.Menu, _: Context) -> None:
    entry = menu.layout.operator(ImportScarpRocks.bl_idname, text="Scarp Rocks (.json)")
    entry.asks = entry.shows_progress = True


def add_send_entry(menu: bpy.types.Menu, _: Context) -> None:
    menu.layout.operator(SendScarpChanges.bl_idname)


def register() -> None:
    bpy.utils.register_class(ImportScarpRocks)
    bpy.utils.register_class(SendScarpChanges)
    bpy.types.TOPBAR_MT_file_import.append(add_menu_entry)
    bpy.types.TOPBAR_MT_file_export.append(add_send_entry)


def unregister() -> None:
    bpy.types.TOPBAR_MT_file_export.remove(add_send_entry)
    bpy.types.TOPBAR_MT_file_import.remove(add_menu_entry)
    bpy.utils.unregister_class(SendScarpChanges)
    bpy.utils.unregister_class(ImportScarpRocks)
