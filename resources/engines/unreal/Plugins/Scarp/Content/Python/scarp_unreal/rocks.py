"""Places rocks: an actor for each cell and layer, with an instanced component for each kind."""

import re
from dataclasses import astuple, dataclass, field
from pathlib import Path
from typing import Callable, Optional

import unreal

from . import level
from .meshes import Model, load_models
from .placed_rocks import (CELL_TAG, COMPONENT_TAG, FILE_TAG, KIND_TAG, LABEL, LAYER_TAG,
                           RECORD_TAG, Changes, Instances, actors_by_file, components_of, digest_of,
                           is_same_pose, place_of, record_of, save_record, tag_of)
from .placements import Json, PlacementFile, Rock

Place = tuple[str, str]  # A cell and a layer.


@dataclass
class Batch:
    """The rocks of one component, which share a prefab and their settings."""

    model: Model
    first: Rock
    rocks: dict[str, Rock] = field(default_factory=dict)
    transforms: list[unreal.Transform] = field(default_factory=list)


def import_rocks(path: Path, may_undo: Optional[Callable[[int], bool]] = None) -> str:
    """Makes the level match the file, as one undo step. Returns a summary.

    `may_undo` is asked before that many of the user's moves and deletions are undone.
    """
    file, name = PlacementFile(path), from_project(path)
    records = {actor: record_of(actor) for actor in actors_of(name)}
    unchanged = {record["source"] for record in records.values() if record and record["source"]
                 and file.stamps.get(record["source"]) == record["stamp"]}
    touched = {actor: record for actor, record in records.items()
               if not (record and record["source"] in unchanged)}
    sources = [source for source in file.stamps if source not in unchanged]
    for source in level.with_progress(sources, "Reading"):
        file.read_source(source)
    prefabs = list(dict.fromkeys(rock.prefab for rock in file.rocks.values()))
    models = load_models(level.with_progress(prefabs, "Measuring the prefabs"))
    if may_undo and (count := undone_changes(touched, file.rocks)) and not may_undo(count):
        raise level.Cancelled()

    places: dict[Place, dict[str, Batch]] = {}
    for key, rock in level.with_progress(sorted(file.rocks.items()), "Preparing the rocks"):
        model = models[rock.prefab]
        kind = digest_of(str((rock.prefab.name, rock.collision, rock.cull_distance)))
        batch = places.setdefault((rock.cell, rock.layer), {}).setdefault(kind, Batch(model, rock))
        batch.rocks[key] = rock
        batch.transforms.append(model.correction.instance_of(rock.pose).transform())
    digests = {place: save_record(record_for(batches, file)) for place, batches in places.items()}
    arrange(places, digests, {place_of(actor): actor for actor in touched}, name)
    return "\n".join([
        f"{len(file.rocks)} rocks in {len(places)} actors.",
        *([f"Unchanged cells: {len(unchanged)}."] if unchanged else []),
        *(f"{prefab.name}: {model.note}." for prefab, model in models.items() if model.note)])


def from_project(path: Path) -> str:
    whole, project = path.resolve(), level.project_folder()
    return (whole.relative_to(project) if whole.is_relative_to(project) else whole).as_posix()


def actors_of(name: str) -> list[unreal.Actor]:
    """Those of this file, or else of a file of its name that has since moved."""
    files = actors_by_file()
    moved = (file for file in files if Path(file).name == Path(name).name
             and not (level.project_folder() / file).exists())
    return files.get(name if name in files else next(moved, name), [])


def undone_changes(records: dict[unreal.Actor, Optional[Json]], rocks: dict[str, Rock]) -> int:
    changes = Changes()
    for actor, record in level.with_progress(list(records.items()), "Looking for your changes"):
        if record:
            changes.gather(actor, record)
    return len(changes.added) + sum(key in rocks for key in changes.deleted) + sum(
        not (key in rocks and is_same_pose(pose, rocks[key].pose))
        for key, (_, pose) in changes.moved.items())


def record_for(batches: dict[str, Batch], file: PlacementFile) -> Json:
    source = next(iter(batches.values())).first.source
    return {"frame": file.root["frame"], "source": source, "stamp": file.stamps[source], "kinds": {
        kind: {"prefab": batch.first.prefab.name, "correction": astuple(batch.model.correction),
               "rocks": {key: (rock.pose.position, rock.pose.rotation, rock.pose.scale)
                         for key, rock in batch.rocks.items()}}
        for kind, batch in batches.items()}}


def arrange(places: dict[Place, dict[str, Batch]], digests: dict[Place, str],
            stale: dict[Place, unreal.Actor], name: str) -> None:
    with unreal.ScopedEditorTransaction("Import Scarp Rocks"):
        for place in level.with_progress(list(places), "Placing the rocks", can_cancel=False):
            cell, layer = place
            actor = stale.pop(place, None)
            if actor is None:
                # Older scripts made one actor for all the layers of a cell.
                actor = stale.pop((cell, ""), None) or spawn(places[place])
                stem = Path(name).stem
                actor.set_actor_label(" ".join(filter(None, (LABEL + stem, layer, cell))))
                actor.set_folder_path(f"Scarp/{stem}/{layer}".rstrip("/"))
            mark(actor, {FILE_TAG: name, CELL_TAG: cell, LAYER_TAG: layer,
                         RECORD_TAG: digests[place]})
            update(actor, places[place])
        for actor in stale.values():
            level.actor_subsystem().destroy_actor(actor)


def mark(actor: unreal.Actor, marks: dict[str, str]) -> None:
    if any(tag_of(actor.tags, start) != value for start, value in marks.items()):
        others = [tag for tag in map(str, actor.tags) if not tag.startswith(tuple(marks))]
        actor.set_editor_property("tags", [*others, *map("".join, marks.items())])


def spawn(batches: dict[str, Batch]) -> unreal.Actor:
    # Among its rocks, or its bounds would reach to the origin, and it would never stream out.
    place = unreal.Vector(*next(iter(batches.values())).first.pose.position)
    actor = level.actor_subsystem().spawn_actor_from_class(unreal.Actor, place)
    actor.root_component.set_mobility(unreal.ComponentMobility.STATIC)
    return actor


def update(actor: unreal.Actor, batches: dict[str, Batch]) -> None:
    """Components are kept with their settings, and those that are right are not touched."""
    unused = components_of(actor)
    for kind, batch in batches.items():
        # Those of older scripts have no kind, and go by their mesh.
        component = next((one for one in unused if tag_of(one.component_tags, KIND_TAG) == kind
                          or (tag_of(one.component_tags, KIND_TAG) is None
                              and one.static_mesh == batch.model.mesh)), None)
        if component is None:
            component = add_component(actor, batch.first.prefab.name)
        else:
            unused.remove(component)
        if tag_of(component.component_tags, KIND_TAG) is None:
            set_up(component, kind, batch.first)
        if component.static_mesh != batch.model.mesh:
            component.modify()
            component.set_static_mesh(batch.model.mesh)
        fill(component, batch.transforms)
    for component in unused:
        fill(component, [])


def add_component(actor: unreal.Actor, prefab: str) -> Instances:
    subobjects = unreal.get_engine_subsystem(unreal.SubobjectDataSubsystem)
    library = unreal.SubobjectDataBlueprintFunctionLibrary
    actor.modify()
    number = len(actor.get_components_by_class(Instances)) + 1
    handle, failure = subobjects.add_new_subobject(unreal.AddNewSubobjectParams(
        parent_handle=subobjects.k2_gather_subobject_data_for_instance(actor)[0],
        new_class=Instances))
    # Unreal deprecated get_object when it added the other.
    object_of = getattr(library, "get_associated_object", None) or library.get_object
    component = object_of(library.get_data(handle))
    if not isinstance(component, Instances):
        raise RuntimeError(f"Unreal would not add a component: {failure}")
    subobjects.rename_subobject(handle, re.sub(r"\W", "_", f"{prefab}_rocks_{number}"))
    component.set_editor_property("component_tags", [COMPONENT_TAG])
    component.set_mobility(unreal.ComponentMobility.STATIC)
    return component


def set_up(component: Instances, kind: str, rock: Rock) -> None:
    component.set_editor_property("component_tags", [*component.component_tags, KIND_TAG + kind])
    if rock.collision is not None:
        component.set_collision_profile_name("BlockAll" if rock.collision else "NoCollision")
    if rock.cull_distance is not None:
        component.set_cull_distances(0, round(rock.cull_distance))


def fill(component: Instances, transforms: list[unreal.Transform]) -> None:
    def is_in_place(index: int) -> bool:
        present = component.get_instance_transform(index, True)
        return present is not None and present.is_near_equal(transforms[index], 0.05, 1e-4, 1e-4)

    count = len(transforms)
    if component.get_instance_count() != count or not all(map(is_in_place, range(count))):
        component.modify()
        component.clear_instances()
        component.add_instances(transforms, False, True)
