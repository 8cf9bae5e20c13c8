"""Rewrites the Godot 4 add-on in Godot 3's words, as Debian has no Godot 4.

Its logic then runs on real nodes, scene files and undo history. This does not show that Godot 4
accepts the original, and leaves out plugin.gd, which needs the editor.
"""

import re
from pathlib import Path

RENAMES = {
    r"^@tool": "tool",
    r"\bRefCounted\b": "Reference",
    r"\bNode3D\b": "Spatial",
    r"\b(Transform|MeshInstance)3D\b": r"\1",
    r"\bQuaternion\b": "Quat",
    r"\bArray\[\w+\]": "Array",
    r": Variant\b": "",
    r"\binstantiate\(PackedScene.GEN_EDIT_STATE_INSTANCE\)": "instance()",
    r"\.is_ancestor_of\(": ".is_a_parent_of(",
    r"\.path_join\(": ".plus_file(",
    r"\.reverse\(": ".invert(",
    r"\.validate_node_name\(\)": "",
    r"\.append_array\(": " += (",
    r"\.create_action\(": ".create_scene_action(",
    r"\b(JSON|FileAccess|DirAccess)\.": 'load("res://stand_ins.gd").',
}


def rewrite(script: Path) -> None:
    text = script.read_text()
    for pattern, replacement in RENAMES.items():
        text = re.sub(pattern, replacement, text)
    script.write_text(text)
