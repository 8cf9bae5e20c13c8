# Plays the steps that editors.py describes. This is Godot 3's GDScript: see godot3.py.
extends SceneTree

const ScarpImporter = preload("res://addons/scarp/importer.gd")
const UPRIGHT = Transform(Basis(Vector3.RIGHT, -PI / 2), Vector3.ZERO)


# Godot 4's EditorUndoRedoManager differs from UndoRedo only in this call.
class History:
	extends UndoRedo

	func create_scene_action(name, merge_mode, _context):
		create_action(name, merge_mode)


var level = Spatial.new()
var history = History.new()
var importer = ScarpImporter.new()


func _initialize():
	Directory.new().make_dir("res://rocks")
	for name in ["ledge", "crag", "calibration_rock"]:
		var prefab = Spatial.new()
		prefab.transform = UPRIGHT if name == "crag" else Transform.IDENTITY
		save(prefab, "res://rocks/%s.tscn" % name)
		prefab.free()
	root.add_child(level)


func _idle(_delta):
	var states = []
	var file = File.new()
	file.open(OS.get_environment("SCARP_STEPS"), File.READ)
	for step in parse_json(file.get_as_text()):
		var state = {"message": play(step), "rocks": [], "cells": []}
		# What counts is what the scene file would hold.
		save(level, "res://level.tscn")
		var saved = ResourceLoader.load("res://level.tscn", "", true).instance()
		describe(saved, Transform.IDENTITY, state)
		saved.free()
		states.append(state)
	write(OS.get_environment("SCARP_STATES"), to_json(states))
	history.free()
	return true


func save(node, path):
	var packed = PackedScene.new()
	packed.pack(node)
	ResourceSaver.save(path, packed)


func write(path, text):
	var file = File.new()
	file.open(path, File.WRITE)
	file.store_string(text)
	file.close()


func play(step):
	match step["do"]:
		"import":
			write(step["path"], step["text"])
			return importer.import_rocks(step["path"], level, history)
		"delete":
			Directory.new().remove(step["path"])
		"undo":
			history.undo()
		"redo":
			history.redo()
		"mark":
			first_rock(level).add_to_group("marked", true)
		"copy":
			var copy = first_rock(level).duplicate()
			first_rock(level).get_parent().add_child(copy, true)
			copy.owner = level
	return ""


func first_rock(node):
	return node if node.filename != "" else first_rock(node.get_child(0))


func describe(node, above, state):
	var world = above * node.transform
	if node.name.begins_with("cell_"):
		state["cells"].append(node.name)
	if node.filename.begins_with("res://rocks"):
		var asset = node.filename.get_file().get_basename()
		var model = world * UPRIGHT.inverse() if asset == "crag" else world
		var points = []
		for point in [Vector3.ZERO, Vector3(1, 0, 0), Vector3(0, 1, 0), Vector3(0, 0, 1)]:
			var at = model.xform(point)
			points.append([at.x, at.y, at.z])
		var parent = node.get_parent().name
		state["rocks"].append({
			"asset": asset,
			"cell": parent if parent.begins_with("cell_") else "",
			"marked": node.is_in_group("marked"),
			"points": points,
		})
	for child in node.get_children():
		describe(child, world, state)
