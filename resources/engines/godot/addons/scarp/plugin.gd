@tool
extends EditorPlugin

const ScarpImporter := preload("importer.gd")
const MENU_ITEM := "Import Scarp Rocks..."

var _importer: ScarpImporter
var _picker: EditorFileDialog
var _notice: AcceptDialog


func _enter_tree() -> void:
	_importer = ScarpImporter.new()
	_picker = EditorFileDialog.new()
	_picker.file_mode = EditorFileDialog.FILE_MODE_OPEN_FILE
	_picker.access = EditorFileDialog.ACCESS_FILESYSTEM
	_picker.add_filter("*.json", "Scarp placements")
	_picker.file_selected.connect(_import)
	_notice = AcceptDialog.new()
	_notice.title = "Scarp"
	get_editor_interface().get_base_control().add_child(_picker)
	get_editor_interface().get_base_control().add_child(_notice)
	add_tool_menu_item(MENU_ITEM, _pick)


func _exit_tree() -> void:
	remove_tool_menu_item(MENU_ITEM)
	_picker.queue_free()
	_notice.queue_free()


func _pick() -> void:
	_picker.popup_centered_ratio(0.6)


func _import(path: String) -> void:
	var scene := get_editor_interface().get_edited_scene_root()
	_notice.dialog_text = _importer.import_rocks(path, scene, get_undo_redo())
	# Deferred, as the picker is still the editor's one exclusive window.
	_notice.call_deferred("popup_centered")
