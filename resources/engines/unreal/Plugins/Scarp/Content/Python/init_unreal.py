"""Unreal runs this when the editor starts."""

from scarp_unreal import menu

menu.add_entries()
