"""What the imports have put into the level, and what the user has moved or deleted since.

An instance has no id, so each actor's tag names a record of what it was given. Records are files
that are named after their contents, so undo and version control keep the two in step.
"""

import hashlib
import json
import math
from dataclasses import dataclass, field
from pathlib import Path
from typing import Callable, Optional

import unreal

from . import level
from .mesh_fit import Correction
from .placements import Json, Point, Pose

Instances = unreal.HierarchicalInstancedStaticMeshComponent

LABEL = "Scarp "
FILE_TAG = "ScarpFile="
CELL_TAG = "ScarpCell="
LAYER_TAG = "ScarpLayer="
RECORD_TAG = "ScarpRecord="
COMPONENT_TAG = "ScarpRocks"
KIND_TAG = "ScarpKind="
DIGEST_LENGTH = 20
SCALE_DECIMALS = 2
# Less than this is no move.
CENTIMETRES_APART, SHARE_OF_SCALE, QUATERNION_APART = 0.5, 0.001, 0.0005


def tag_of(tags: list[str], start: str) -> Optional[str]:
    return next((tag[len(start):] for tag in map(str, tags) if tag.startswith(start)), None)


def digest_of(text: str) -> str:
    return hashlib.sha256(text.encode()).hexdigest()[:DIGEST_LENGTH]


def record_path(digest: str) -> Path:
    return level.project_folder() / "Scarp" / "Imported" / f"{digest}.json"


def save_record(record: Json) -> str:
    text = json.dumps(record)
    path = record_path(digest_of(text))
    if not path.is_file() or path.read_text() != text:
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text)
    return path.stem


def record_of(actor: unreal.Actor) -> Optional[Json]:
    """Its frame, source and stamp, and by kind the prefab, correction and each id's pose."""
    digest = tag_of(actor.tags, RECORD_TAG)
    path = record_path(digest or "")
    text = path.read_text() if path.is_file() else ""
    return dict(json.loads(text)) if digest_of(text) == digest else None


def actors_by_file() -> dict[str, list[unreal.Actor]]:
    """Of two actors of one cell and layer, the later is the user's copy."""
    files: dict[str, dict[tuple[str, str], unreal.Actor]] = {}
    for actor in level.actors_after_loading(lambda actor: str(actor.label).startswith(LABEL)):
        if file := tag_of(actor.tags, FILE_TAG):
            files.setdefault(file, {}).setdefault(place_of(actor), actor)
    return {file: list(actors.values()) for file, actors in files.items()}


def place_of(actor: unreal.Actor) -> tuple[str, str]:
    return tag_of(actor.tags, CELL_TAG) or "", tag_of(actor.tags, LAYER_TAG) or ""


def components_of(actor: unreal.Actor) -> list[Instances]:
    return [component for component in actor.get_components_by_class(Instances)
            if component.component_has_tag(COMPONENT_TAG)]


def is_same_pose(one: Pose, other: Pose) -> bool:
    turned = min(math.dist(one.rotation, other.rotation),
                 math.dist(one.rotation, [-part for part in other.rotation]))
    return (math.dist(one.position, other.position) <= CENTIMETRES_APART
            and turned <= QUATERNION_APART
            and math.dist(one.scale, other.scale) <= SHARE_OF_SCALE * max(other.scale))


def rounded_scale(pose: Pose) -> Point:
    return tuple(round(side, SCALE_DECIMALS) for side in pose.scale)


@dataclass
class Changes:
    moved: dict[str, tuple[str, Pose]] = field(default_factory=dict)  # The prefab and new pose.
    deleted: dict[str, Point] = field(default_factory=dict)  # The position that it had.
    added: list[Pose] = field(default_factory=list)  # The user's own, in Scarp's components.

    def gather(self, actor: unreal.Actor, record: Json) -> None:
        components = {tag_of(one.component_tags, KIND_TAG): one for one in components_of(actor)}
        for kind, given in record["kinds"].items():
            correction = Correction(*(tuple(part) for part in given["correction"]))
            count = components[kind].get_instance_count() if kind in components else 0
            instances = (components[kind].get_instance_transform(at, True) for at in range(count))
            self.compare(given["prefab"], [correction.pose_of(Pose.of(one)) for one in instances],
                         {key: Pose(*pose) for key, pose in given["rocks"].items()})

    def compare(self, prefab: str, present: list[Pose], given: dict[str, Pose]) -> None:
        """Deleting reorders a component's instances, so they are told apart by their poses."""
        slices: dict[int, list[str]] = {}
        for key, pose in given.items():
            slices.setdefault(round(pose.position[0]), []).append(key)
        strangers = []
        for pose in present:
            near = (key for step in (0, -1, 1)
                    for key in slices.get(round(pose.position[0]) + step, []) if key in given)
            if same := next((key for key in near if is_same_pose(pose, given[key])), None):
                del given[same]
            else:
                strangers.append(pose)
        # A rock that was only moved or turned still has its scale. The others go by nearness.
        likenesses: list[Callable[[Pose], Point]] = [rounded_scale, lambda pose: ()]
        for likeness in likenesses:
            alike: dict[Point, list[str]] = {}
            for key, pose in given.items():
                alike.setdefault(likeness(pose), []).append(key)
            unmatched = []
            for pose in strangers:
                if keys := alike.get(likeness(pose)):
                    key = min(keys, key=lambda key: math.dist(pose.position, given[key].position))
                    self.moved[key] = prefab, pose
                    keys.remove(key)
                    del given[key]
                else:
                    unmatched.append(pose)
            strangers = unmatched
        self.deleted.update((key, pose.position) for key, pose in given.items())
        self.added += strangers
