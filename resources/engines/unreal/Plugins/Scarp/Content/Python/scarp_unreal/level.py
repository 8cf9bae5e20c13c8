"""What both commands need of the open level."""

from pathlib import Path
from typing import Callable

import unreal


class Refusal(Exception):
    """Something that the user can put right. Nothing has been changed."""


def project_folder() -> Path:
    return Path(unreal.Paths.convert_relative_path_to_full(unreal.Paths.project_dir())).resolve()


def actor_subsystem() -> unreal.EditorActorSubsystem:
    """Refuses during play, when it would list no actors and spawn none."""
    if unreal.get_editor_subsystem(unreal.LevelEditorSubsystem).is_in_play_in_editor():
        raise Refusal("Stop playing the level first.")
    return unreal.get_editor_subsystem(unreal.EditorActorSubsystem)


def actors_after_loading(is_wanted: Callable[[unreal.ActorDesc], bool]) -> list[unreal.Actor]:
    """All loaded actors. World Partition hides the others, so the wanted ones are loaded first."""
    actors = actor_subsystem()
    descriptions = unreal.WorldPartitionBlueprintLibrary.get_actor_descs() or []
    wanted = [description.guid for description in descriptions if is_wanted(description)]
    if wanted:
        unreal.WorldPartitionBlueprintLibrary.load_actors(wanted)
    return list(actors.get_all_level_actors())
