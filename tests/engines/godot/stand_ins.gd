# Godot 4's static functions that Godot 3 has in another form.


static func parse_string(text):
	return JSON.parse(text).result


static func file_exists(path):
	return File.new().file_exists(path)


static func get_file_as_string(path):
	var file = File.new()
	return file.get_as_text() if file.open(path, File.READ) == OK else ""


static func get_directories_at(path):
	var names = []
	var folder = Directory.new()
	folder.open(path)
	folder.list_dir_begin(true)
	var name = folder.get_next()
	while name != "":
		if folder.current_is_dir():
			names.append(name)
		name = folder.get_next()
	return names
