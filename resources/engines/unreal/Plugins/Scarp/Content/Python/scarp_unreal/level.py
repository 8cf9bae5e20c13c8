"""What the commands need of the open level."""

from pathlib import Path
from typing import Callable, Iterator, Sequence, TypeVar

import unreal

Item = TypeVar("Item")
PROGRESS_FRAMES = 200
SECONDS_BEFORE_PROGRESS = 0.5


class Refusal(Exception):
    """Something that the user can put right. Nothing has been changed."""


class Cancelled(Refusal):
    def __init__(self) -> None:
        super().__init__("Cancelled. Nothing has changed.")


def with_progress(items: Sequence[Item], stage: str, can_cancel: bool = True) -> Iterator[Item]:
    stride = len(items) // PROGRESS_FRAMES + 1
    with unreal.ScopedSlowTask(len(items), stage) as task:
        task.make_dialog_delayed(SECONDS_BEFORE_PROGRESS, can_cancel)
        for done, item in enumerate(items):
            if done % stride == 0:
                if can_cancel and task.should_cancel():
                    raise Cancelled()
                task.enter_progress_frame(min(stride, len(items) - done))
            yield item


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
