"""Places rocks: an actor for each streaming cell, with an instanced component for each mesh."""

from pathlib import Path
from typing import Optional

import unreal

from . import level
from .placements import load_meshes, read_rocks

Instances = unreal.HierarchicalInstancedStaticMeshComponent
Meshes = dict[unreal.StaticMesh, list[unreal.Transform]]

LABEL = "Scarp "
FILE_TAG = "ScarpFile="
CELL_TAG = "ScarpCell="
COMPONENT_TAG = "ScarpRocks"


def import_rocks(path: Path) -> str:
    """Makes the level match the file, as one undo step. Returns a summary."""
    rocks = read_rocks(path)
    meshes = load_meshes({rock.prefab for rock in rocks.values()})
    cells: dict[str, Meshes] = {}
    for _, rock in sorted(rocks.items()):
        cells.setdefault(rock.cell, {}).setdefault(meshes[rock.prefab], []).append(rock.transform)

    source = from_project(path)
    stale = actors_of(source)
    with unreal.ScopedEditorTransaction("Import Scarp Rocks"):
        for cell, wanted in cells.items():
            actor = stale.pop(cell, None) or spawn(path.stem, cell, wanted)
            mark(actor, source, cell)
            update(actor, wanted)
        for actor in stale.values():
            level.actor_subsystem().destroy_actor(actor)
    return f"{len(rocks)} rocks in {len(cells)} actors."


def from_project(path: Path) -> str:
    whole, project = path.resolve(), level.project_folder()
    return (whole.relative_to(project) if whole.is_relative_to(project) else whole).as_posix()


def tag_of(actor: unreal.Actor, start: str) -> Optional[str]:
    return next((tag[len(start):] for tag in map(str, actor.tags) if tag.startswith(start)), None)


def mark(actor: unreal.Actor, source: str, cell: str) -> None:
    if tag_of(actor, FILE_TAG) != source:
        others = [tag for tag in map(str, actor.tags) if not tag.startswith((FILE_TAG, CELL_TAG))]
        actor.set_editor_property("tags", [*others, FILE_TAG + source, CELL_TAG + cell])


def actors_of(source: str) -> dict[str, unreal.Actor]:
    """By cell: those of this file, or else of a file of its name that has since moved."""
    files: dict[str, dict[str, unreal.Actor]] = {}
    for actor in level.actors_after_loading(lambda actor: str(actor.label).startswith(LABEL)):
        if (file := tag_of(actor, FILE_TAG)) and Path(file).name == Path(source).name:
            files.setdefault(file, {}).setdefault(tag_of(actor, CELL_TAG) or "", actor)
    moved = (file for file in files if not (level.project_folder() / file).exists())
    return files.get(source if source in files else next(moved, source), {})


def spawn(name: str, cell: str, wanted: Meshes) -> unreal.Actor:
    # Among its rocks, or its bounds would reach to the origin, and it would never stream out.
    place = next(iter(wanted.values()))[0].translation
    actor = level.actor_subsystem().spawn_actor_from_class(unreal.Actor, place)
    actor.root_component.set_mobility(unreal.ComponentMobility.STATIC)
    actor.set_actor_label(f"{LABEL}{name} {cell}".strip())
    actor.set_folder_path(f"Scarp/{name}")
    return actor


def update(actor: unreal.Actor, wanted: Meshes) -> None:
    """Components are kept with their settings, and those that are right are not touched."""
    present = {
        component.static_mesh: component
        for component in actor.get_components_by_class(Instances)
        if component.component_has_tag(COMPONENT_TAG)
    }
    for mesh, transforms in wanted.items():
        fill(present.pop(mesh) if mesh in present else add_component(actor, mesh), transforms)
    for unused in present.values():
        fill(unused, [])


def add_component(actor: unreal.Actor, mesh: unreal.StaticMesh) -> Instances:
    subobjects = unreal.get_engine_subsystem(unreal.SubobjectDataSubsystem)
    library = unreal.SubobjectDataBlueprintFunctionLibrary
    actor.modify()
    handle, failure = subobjects.add_new_subobject(unreal.AddNewSubobjectParams(
        parent_handle=subobjects.k2_gather_subobject_data_for_instance(actor)[0],
        new_class=Instances))
    component = library.get_object(library.get_data(handle))
    if not isinstance(component, Instances):
        raise RuntimeError(f"Unreal would not add a component: {failure}")
    component.set_editor_property("component_tags", [COMPONENT_TAG])
    component.set_mobility(unreal.ComponentMobility.STATIC)
    component.set_static_mesh(mesh)
    return component


def fill(component: Instances, transforms: list[unreal.Transform]) -> None:
    def is_in_place(index: int) -> bool:
        present = component.get_instance_transform(index, True)
        return present is not None and present.is_near_equal(transforms[index], 0.05, 1e-4, 1e-4)

    count = len(transforms)
    if component.get_instance_count() != count or not all(map(is_in_place, range(count))):
        component.modify()
        component.clear_instances()
        component.add_instances(transforms, False, True)
