"""Places the rocks of a Scarp placement file, whose numbers are in Blender's frame already."""

import json
import re
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Optional

import bpy
from bpy.types import ID, Collection, Context, Object, Scene
from bpy_extras.io_utils import ImportHelper
from mathutils import Matrix, Quaternion, Vector

bl_info = {
    "name": "Scarp Rocks",
    "description": "Places the rocks of a Scarp placement file",
    "version": (1, 0),
    "blender": (3, 3, 0),
    "location": "File > Import > Scarp Rocks",
    "category": "Import-Export",
}

NEWEST_VERSION = 1


class Refusal(Exception):
    """Something that the user can put right. The scene has not been changed."""


@dataclass
class Rock:
    prefab: str
    asset: str
    matrix: Matrix
    cell: str  # Empty without streaming cells.


def read_rocks(path: Path) -> dict[str, Rock]:
    """By id."""
    root = None
    try:
        root = json.loads(path.read_bytes())
        if root["format"] != "scarp-placements":
            raise ValueError("another format")
        if root["version"] > NEWEST_VERSION:
            raise Refusal(f"{path.name} comes from a newer Scarp. Install its add-on again.")
        if (engine := root["frame"]["engine"]) != "blender":
            raise Refusal(f'{path.name} was exported for "{engine}". Export it again for Blender.')
        prefabs = dict(enumerate(root["prefabs"]))
        rocks = {str(one["id"]): rock_of(one, prefabs[one["prefab"]]) for one in root["rocks"]}
        if len(rocks) < len(root["rocks"]):
            raise ValueError("an id is repeated")
        return rocks
    except (LookupError, TypeError, ValueError) as error:
        is_ours = isinstance(root, dict) and root.get("format") == "scarp-placements"
        fault = "damaged. Export it again" if is_ours else "not a Scarp placement file"
        raise Refusal(f"{path.name} is {fault}.") from error


def rock_of(entry: dict[str, Any], prefab: dict[str, str]) -> Rock:
    x, y, z, w = entry["rotation"]
    turn = Quaternion((w, x, y, z)).normalized()
    matrix = Matrix.LocRotScale(Vector(entry["position"]), turn, Vector(entry["scale"]))
    cell = "cell_{}_{}".format(*entry["cell"]).replace("-", "n") if "cell" in entry else ""
    return Rock(prefab["name"], prefab["asset"] or prefab["name"], matrix, cell)


def find_asset(path: str) -> Optional[ID]:
    """A collection or mesh object: NAME here, or FILE.blend/Collection/NAME or /Object/NAME."""
    parts = re.fullmatch(r"(.+\.blend)[/\\](Collection|Object)[/\\](.+)", path)
    if parts is None:
        asset = bpy.data.collections.get(path) or bpy.data.objects.get(path) or next((
            one for one in bpy.data.objects
            if one.data and one.data.name == path and "scarp_id" not in one), None)
    elif Path(bpy.path.abspath(parts[1])).is_file():
        kind = parts[2].lower() + "s"
        with bpy.data.libraries.load(bpy.path.abspath(parts[1]), link=True) as (offered, linked):
            setattr(linked, kind, [name for name in getattr(offered, kind) if name == parts[3]])
        asset = next(iter(getattr(linked, kind)), None)
    else:
        asset = None
    return None if isinstance(asset, Object) and asset.type != "MESH" else asset


def load_assets(rocks: dict[str, Rock]) -> dict[str, ID]:
    """By path. Refuses if any is missing."""
    names = {rock.asset: rock.prefab for rock in rocks.values()}
    assets = {path: find_asset(path) for path in names}
    if missing := [f"{names[path]}: {path}" for path in assets if assets[path] is None]:
        raise Refusal("These objects or collections were not found. Import them, or set their "
                      "Blender paths in Scarp's rock library.\n" + "\n".join(missing))
    return assets


def group_of(scene: Scene, path: Path) -> Collection:
    """That of this file, or else of a file of its name that has since moved, or else a new one."""
    files = {
        Path(bpy.path.abspath(group["scarp_file"])).resolve(): group
        for group in reversed(scene.collection.children_recursive) if "scarp_file" in group
    }
    moved = (files[file] for file in files if file.name == path.name and not file.exists())
    group = files.get(path) or next(moved, None)
    if group is None:
        group = bpy.data.collections.new("Scarp " + path.stem)
        scene.collection.children.link(group)
    beside = bpy.data.is_saved and Path(bpy.data.filepath).drive == path.drive
    group["scarp_file"] = bpy.path.relpath(str(path)) if beside else str(path)
    return group


def make_rock(name: str, asset: ID) -> Object:
    if isinstance(asset, Collection):
        made = bpy.data.objects.new(name, None)
        made.instance_type = "COLLECTION"
        made.instance_collection = asset
    else:
        made = asset.copy()  # Shares the mesh, and keeps the materials and modifiers.
        made.name = name
        made.parent = None
        made.hide_viewport = made.hide_render = False
    made["scarp_id"] = name
    made["scarp_name"] = made.name  # A copy gets another name, and so is the user's own.
    return made


def own_matrix(asset: ID) -> Matrix:
    """Importers correct a model's axes and unit on its object. Its location is of no interest."""
    if isinstance(asset, Collection):
        return Matrix()
    return (asset.matrix_world if asset.parent else asset.matrix_basis).to_3x3().to_4x4()


def import_rocks(scene: Scene, path: Path) -> str:
    """Makes the scene match the file. Returns a summary."""
    rocks = read_rocks(path)
    assets = load_assets(rocks)
    group = group_of(scene, path.resolve())
    cells = {cell["scarp_cell"]: cell for cell in group.children if "scarp_cell" in cell}
    stale = {
        placed["scarp_id"]: (placed, cell)
        for cell in (group, *cells.values()) for placed in cell.objects
        if placed.get("scarp_name") == placed.name
    }
    added = 0
    for name, rock in rocks.items():
        if rock.cell and rock.cell not in cells:
            cells[rock.cell] = bpy.data.collections.new(rock.cell)
            cells[rock.cell]["scarp_cell"] = rock.cell
            group.children.link(cells[rock.cell])
        cell = cells[rock.cell] if rock.cell else group
        if name in stale and stale[name][0]["scarp_asset"] == rock.asset:
            placed, old_cell = stale.pop(name)
            if old_cell != cell:
                old_cell.objects.unlink(placed)
                cell.objects.link(placed)
        else:
            placed = make_rock(name, assets[rock.asset])
            placed["scarp_asset"] = rock.asset
            cell.objects.link(placed)
            added += 1
        placed.matrix_basis = rock.matrix @ own_matrix(assets[rock.asset])
    bpy.data.batch_remove([placed for placed, _ in stale.values()])
    bpy.data.batch_remove([cell for cell in cells.values() if not (cell.objects or cell.children)])
    return f"{len(rocks)} rocks: {added} added, {len(stale)} removed."


class ImportScarpRocks(bpy.types.Operator, ImportHelper):  # type: ignore[misc]
    """Place the rocks of a Scarp placement file, or bring them up to date"""

    bl_idname = "import_scene.scarp_rocks"
    bl_label = "Import Scarp Rocks"
    bl_options = {"UNDO"}
    filename_ext = ".json"
    filter_glob: bpy.props.StringProperty(  # type: ignore[valid-type]
        default="*.json", options={"HIDDEN"})  # noqa: F722, F821

    def execute(self, context: Context) -> set[str]:
        try:
            path = Path(bpy.path.abspath(self.filepath))
            self.report({"INFO"}, import_rocks(context.scene, path))
        except (Refusal, OSError) as problem:
            self.report({"ERROR"}, str(problem))
            return {"CANCELLED"}
        return {"FINISHED"}


def add_menu_entry(menu: bpy.types.Menu, _: Context) -> None:
    menu.layout.operator(ImportScarpRocks.bl_idname, text="Scarp Rocks (.json)")


def register() -> None:
    bpy.utils.register_class(ImportScarpRocks)
    bpy.types.TOPBAR_MT_file_import.append(add_menu_entry)


def unregister() -> None:
    bpy.types.TOPBAR_MT_file_import.remove(add_menu_entry)
    bpy.utils.unregister_class(ImportScarpRocks)
