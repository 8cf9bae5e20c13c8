"""The entries in the Tools menu."""

import functools
import re
from pathlib import Path
from typing import Callable

import unreal

from . import level
from .changes import send_changes
from .landscape import export_landscape
from .rocks import import_rocks


@unreal.uclass()
class ScarpImport(unreal.Object):
    placement_file = unreal.uproperty(
        unreal.FilePath, meta={"Category": "Scarp", "FilePathFilter": "json"})


@functools.cache
def import_form() -> ScarpImport:
    """There is only one, so that it remembers the last file."""
    return ScarpImport()


def add_entries() -> None:
    menus = unreal.ToolMenus.get()
    tools = menus.extend_menu("LevelEditor.MainMenu.Tools")
    tools.add_section("Scarp", "Scarp")
    for command, label in (("on_export", "Export Selected Landscape"),
                           ("on_import", "Import Rocks..."),
                           ("on_send", "Send Changes to Scarp")):
        entry = unreal.ToolMenuEntry(name=f"Scarp_{command}", type=unreal.MultiBlockType.MENU_ENTRY)
        entry.set_label(label)
        entry.set_string_command(unreal.ToolMenuStringCommandType.PYTHON, "",
                                 f"import scarp_unreal.menu; scarp_unreal.menu.{command}()")
        tools.add_menu_entry("Scarp", entry)
    menus.refresh_all_widgets()


def on_export() -> None:
    show_outcome(export_selected)


def on_import() -> None:
    form = import_form()
    options = unreal.EditorDialogLibraryObjectDetailsViewOptions(
        show_object_name=False, allow_search=False)
    if unreal.EditorDialog.show_object_details_view("Import Scarp Rocks", form, options):
        if chosen := form.placement_file.file_path:
            show_outcome(lambda: import_rocks(whole_path(chosen), may_undo))


def on_send() -> None:
    show_outcome(send_changes)


def may_undo(count: int) -> bool:
    question = (f"This import would undo your changes to {count} of the rocks. To keep them, "
                "answer No and use Send Changes to Scarp.\n\nImport anyway?")
    answer = unreal.EditorDialog.show_message("Scarp", question, unreal.AppMsgType.YES_NO)
    return bool(answer == unreal.AppReturnType.YES)


def whole_path(chosen: str) -> Path:
    """Unreal's file picker may give a path from the project's folder, or from its own."""
    in_project = level.project_folder() / chosen
    from_engine = Path(unreal.Paths.convert_relative_path_to_full(chosen))
    return in_project if in_project.exists() else from_engine


def export_selected() -> str:
    selected = list(level.actor_subsystem().get_selected_level_actors())
    others = [actor for actor in selected if not isinstance(actor, unreal.LandscapeProxy)]
    for actor in selected:
        if isinstance(actor, unreal.LandscapeProxy):
            landscape = actor.get_landscape_actor() or actor
            name = f"{landscape.get_world().get_name()}_{landscape.get_actor_label()}"
            path = level.project_folder() / "Scarp" / (re.sub(r"\W", "_", name) + ".scarpterrain")
            return export_landscape(landscape, path, others)
    raise level.Refusal("Select a landscape first.")


def show_outcome(work: Callable[[], str]) -> None:
    try:
        message = work()
    except (level.Refusal, OSError) as problem:
        message = str(problem)
    unreal.EditorDialog.show_message("Scarp", message, unreal.AppMsgType.OK)
