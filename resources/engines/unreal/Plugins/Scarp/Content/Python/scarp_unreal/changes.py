"""Writes the rocks that the user has moved or deleted, for Scarp to take in as hand edits."""

import json
from dataclasses import asdict

import unreal

from . import level
from .level import Refusal
from .placed_rocks import Changes, actors_by_file, record_of
from .placements import Json


def send_changes() -> str:
    """Beside each file that the level has imported. Returns a summary."""
    files = {(level.project_folder() / file).with_suffix(".scarpchanges"): changes_of(actors)
             for file, actors in actors_by_file().items()}
    if not files:
        raise Refusal("This level has no rocks from Scarp.")
    for path, changes in files.items():
        path.write_text(json.dumps(changes, indent=1) + "\n")
    return "\n".join(f"{len(changes['rocks'])} moved, {len(changes['deleted'])} deleted. In Scarp, "
                     f"use File > Take Changes from Engine on {path}."
                     for path, changes in files.items())


def changes_of(actors: list[unreal.Actor]) -> Json:
    changes = Changes()
    for actor in actors:
        if (record := record_of(actor)) is None:
            raise Refusal(f"{actor.get_actor_label()} was imported by an older script, or its file "
                          "in Scarp/Imported is missing. Import it again first.")
        changes.gather(actor, record)
        frame = record["frame"]
    for prefab, pose in changes.moved.values():
        if min(pose.scale) <= 0:
            at = ", ".join(f"{number:.0f}" for number in pose.position)
            raise Refusal(f"Scarp cannot take a mirrored or flattened rock: {prefab} at {at}.")
    prefabs = sorted({prefab for prefab, _ in changes.moved.values()})
    return {
        "format": "scarp-changes", "version": 1, "frame": frame,
        "prefabs": [{"name": name} for name in prefabs],
        "rocks": [{"id": key, "prefab": prefabs.index(prefab), **asdict(pose)}
                  for key, (prefab, pose) in changes.moved.items()],
        "deleted": [{"id": key, "position": at} for key, at in changes.deleted.items()],
    }
