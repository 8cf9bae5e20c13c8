@tool
extends RefCounted
## Imports from a script, in one go and without questions.

const ScarpImportJob := preload("import_job.gd")


## As one step of `history`, an EditorUndoRedoManager. Returns a summary, or what is wrong.
func import_rocks(path: String, scene: Node, history: Object, as_multimesh := false) -> String:
	var job := ScarpImportJob.new(path, scene, as_multimesh)
	while job.step():
		pass
	return job.commit(history)
