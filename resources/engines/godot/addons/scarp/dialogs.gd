@tool
extends Node
## The add-on's windows. Await each function, as the editor shows one such window at a time.

signal _closed(is_accepted: bool)

const MILLISECONDS_PER_FRAME := 100
const BAR_WIDTH := 400

var picker := EditorFileDialog.new()
var notice := AcceptDialog.new()
var question := ConfirmationDialog.new()
var waiting := AcceptDialog.new()

var _bar := ProgressBar.new()
var _picked: String


func _init() -> void:
	picker.access = EditorFileDialog.ACCESS_FILESYSTEM
	picker.file_selected.connect(_on_picked)
	question.confirmed.connect(func() -> void: _closed.emit(true))
	for window in [picker, question]:
		window.canceled.connect(func() -> void: _closed.emit(false))
	notice.title = "Scarp"
	question.title = "Scarp"
	waiting.ok_button_text = "Cancel"
	_bar.max_value = 1
	_bar.custom_minimum_size.x = BAR_WIDTH
	waiting.add_child(_bar)
	for window in [picker, notice, question, waiting]:
		add_child(window)


## Empty if the user cancels.
func pick(mode: int, filter: String, description: String) -> String:
	_picked = ""
	picker.set("file_mode", mode)
	picker.clear_filters()
	picker.add_filter(filter, description)
	picker.popup_centered_ratio(0.6)
	await _closed
	await get_tree().process_frame
	return _picked


func tell(text: String) -> void:
	notice.dialog_text = text
	notice.popup_centered()


func ask(text: String, yes: String) -> bool:
	question.dialog_text = text
	question.ok_button_text = yes
	question.popup_centered()
	var is_accepted: bool = await _closed
	await get_tree().process_frame
	return is_accepted


## Takes the job through its steps. False if the user cancels.
func work_through(job: RefCounted) -> bool:
	waiting.popup_centered()
	var next_frame := 0
	while waiting.visible and job.step():
		if Time.get_ticks_msec() >= next_frame:
			waiting.title = job.stage
			_bar.value = job.progress
			await get_tree().process_frame
			next_frame = Time.get_ticks_msec() + MILLISECONDS_PER_FRAME
	var is_finished := waiting.visible
	waiting.hide()
	await get_tree().process_frame
	return is_finished


func _on_picked(path: String) -> void:
	_picked = path
	_closed.emit(true)
