"""Writes a landscape's heights, and the description that Scarp opens."""

import json
import math
from array import array
from dataclasses import dataclass
from pathlib import Path

import unreal

from . import level
from .level import Refusal

# A stored height of MIDDLE is the actor's own, and each step is 1/128 of its Z scale.
MIDDLE = 32768
FULL = 65535
STEPS_PER_UNIT = 128


@dataclass
class Grid:
    """Where the samples stand, in centimetres."""

    corner: unreal.Vector
    scale: unreal.Vector

    def sample_at(self, x: float, y: float) -> tuple[int, int]:
        return round((x - self.corner.x) / self.scale.x), round((y - self.corner.y) / self.scale.y)

    def height_of(self, stored: int) -> float:
        return (stored - MIDDLE) * self.scale.z / STEPS_PER_UNIT


def export_landscape(selected: unreal.LandscapeProxy, path: Path) -> None:
    """Writes the description to `path`, and the heights beside it."""
    landscape = selected.get_landscape_actor() or selected
    scale = landscape.get_actor_scale3d()
    is_turned = any(abs(degrees) > 1e-3 for degrees in landscape.get_actor_rotation().to_tuple())
    if is_turned or min(scale.to_tuple()) <= 0:
        raise Refusal("Scarp cannot dress a landscape that is turned or mirrored.")
    parts = parts_of(landscape)
    boxes = [
        box_of(component)
        for part in parts for component in part.get_components_by_class(unreal.LandscapeComponent)
    ]
    if not boxes:
        raise Refusal("This landscape is empty.")
    left, top, right, bottom = zip(*boxes)
    grid = Grid(unreal.Vector(min(left), min(top), landscape.get_actor_location().z), scale)
    columns, rows = (last + 1 for last in grid.sample_at(max(right), max(bottom)))
    stored = render_heights(landscape, columns, rows)
    check_against_collision(parts, grid, stored, columns)

    heights = array("f", [math.nan]) * (columns * rows)  # Where there is no component, a hole.
    for box in boxes:
        (x0, y0), (x1, y1) = grid.sample_at(*box[:2]), grid.sample_at(*box[2:])
        for row in range(y0, y1 + 1):
            span = slice(row * columns + x0, row * columns + x1 + 1)
            heights[span] = array("f", [value / FULL for value in stored[span]])
    description = {
        "format": "scarp-terrain", "version": 1, "engine": "unreal",
        "columns": columns, "rows": rows,
        "size": [(columns - 1) * scale.x, (rows - 1) * scale.y],
        "height_range": [grid.height_of(0), grid.height_of(FULL)],
        "origin": grid.corner.to_tuple(),
        "row_order": "ascending",
    }
    path.parent.mkdir(parents=True, exist_ok=True)
    path.with_suffix(".heights").write_bytes(heights.tobytes())
    # Last, as Scarp reads both files again when this one changes.
    path.write_text(json.dumps(description, indent=2) + "\n")


def parts_of(landscape: unreal.LandscapeProxy) -> list[unreal.LandscapeProxy]:
    def is_proxy(description: unreal.ActorDesc) -> bool:
        # Unreal 5.1 and 5.2 have no native_class.
        return "/Script/Landscape.LandscapeStreamingProxy" in description.class_.export_text()

    return [
        actor for actor in level.actors_after_loading(is_proxy)
        if isinstance(actor, unreal.LandscapeProxy)
        and landscape in (actor, actor.get_landscape_actor())
    ]


def box_of(component: unreal.SceneComponent) -> tuple[float, float, float, float]:
    middle, extent, _ = unreal.SystemLibrary.get_component_bounds(component)
    return middle.x - extent.x, middle.y - extent.y, middle.x + extent.x, middle.y + extent.y


def render_heights(landscape: unreal.LandscapeProxy, columns: int, rows: int) -> "array[int]":
    target = unreal.RenderingLibrary.create_render_target2d(
        landscape, columns, rows, unreal.TextureRenderTargetFormat.RTF_RGBA8)
    drawn = landscape.landscape_export_heightmap_to_render_target(target, True, True)
    pixels = unreal.RenderingLibrary.read_render_target(landscape, target, False) or []
    unreal.RenderingLibrary.release_render_target2d(target)
    if not drawn or len(pixels) != columns * rows:
        raise Refusal("Unreal could not draw this landscape's heights.")
    return array("H", (pixel.r << 8 | pixel.g for pixel in pixels))


def check_against_collision(parts: list[unreal.LandscapeProxy], grid: Grid, stored: "array[int]",
                            columns: int) -> None:
    """The heights are drawn by a material, which gives none until its shaders are compiled."""
    errors = []
    for part in parts:
        for shape in part.get_components_by_class(unreal.LandscapeHeightfieldCollisionComponent):
            left, top, right, bottom = box_of(shape)
            column, row = grid.sample_at((2 * left + right) / 3, (top + 2 * bottom) / 3)
            x, y = grid.corner.x + column * grid.scale.x, grid.corner.y + row * grid.scale.y
            above, below = (unreal.Vector(x, y, grid.corner.z + grid.height_of(value))
                            for value in (2 * FULL, -FULL))
            if hit := shape.line_trace_component(above, below, True, False, False):
                height = grid.corner.z + grid.height_of(stored[row * columns + column])
                errors.append(abs(hit[0].z - height))
    # The median, as collision may be coarser than the landscape.
    if not any(stored) or (errors and sorted(errors)[len(errors) // 2] > grid.scale.x):
        raise Refusal("The heights that Unreal gave do not match the landscape. If it is compiling "
                      "shaders, let it finish and try again.")
