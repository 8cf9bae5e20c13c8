@tool
extends EditorPlugin
## The entries under Project > Tools.

const ScarpChanges := preload("changes.gd")
const ScarpDialogs := preload("dialogs.gd")
const ScarpImportJob := preload("import_job.gd")
const ScarpTerrainExporter := preload("terrain_exporter.gd")
const UNDO_WARNING := (
	"This import would undo your changes to %d of the rocks.\n"
	+ "To keep them, cancel and use Send Changes to Scarp."
)

var _dialogs: ScarpDialogs
var _commands := {
	"Export Selected Terrain to Scarp...": _export_terrain,
	"Import Scarp Rocks...": _import.bind(false),
	"Import Scarp Rocks as MultiMesh...": _import.bind(true),
	"Send Changes to Scarp": _send_changes,
}


func _enter_tree() -> void:
	_dialogs = ScarpDialogs.new()
	_dialogs.name = "ScarpDialogs"
	get_editor_interface().get_base_control().add_child(_dialogs)
	for title in _commands:
		add_tool_menu_item(title, _commands[title])


func _exit_tree() -> void:
	for title in _commands:
		remove_tool_menu_item(title)
	_dialogs.queue_free()


func _import(as_multimesh: bool) -> void:
	var path := await _dialogs.pick(EditorFileDialog.FILE_MODE_OPEN_FILE, "*.json", "Scarp rocks")
	if path == "":
		return
	var scene := get_editor_interface().get_edited_scene_root()
	var job := ScarpImportJob.new(path, scene, as_multimesh)
	var goes_on := await _dialogs.work_through(job)
	if goes_on and job.problem == "" and job.undone_changes > 0:
		goes_on = await _dialogs.ask(UNDO_WARNING % job.undone_changes, "Import Anyway")
	if goes_on:
		_dialogs.tell(job.commit(get_undo_redo()))
		get_editor_interface().get_resource_filesystem().scan()
	else:
		job.discard()
		_dialogs.tell("Cancelled. Nothing has changed.")


func _export_terrain() -> void:
	var nodes := get_editor_interface().get_selection().get_selected_nodes()
	var path := await _dialogs.pick(
		EditorFileDialog.FILE_MODE_SAVE_FILE, "*.scarpterrain", "Scarp terrain"
	)
	if path == "":
		return
	var job := ScarpTerrainExporter.new(nodes, path)
	if await _dialogs.work_through(job):
		_dialogs.tell(job.commit())
	else:
		job.discard()
		_dialogs.tell("Cancelled. Nothing has changed.")


func _send_changes() -> void:
	_dialogs.tell(ScarpChanges.send(get_editor_interface().get_edited_scene_root()))
