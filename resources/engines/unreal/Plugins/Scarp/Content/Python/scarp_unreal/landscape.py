"""Writes a landscape's heights, paint layers and obstacles, with a description for Scarp."""

import itertools
import json
import math
import re
from array import array
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Callable, Iterator, Sequence

import unreal

from . import level
from .level import Refusal
from .terrain_files import grey_png, obj_of, write_files

# A stored height of MIDDLE is the actor's own, and each step is 1/128 of its Z scale.
MIDDLE = 32768
FULL = 65535
STEPS_PER_UNIT = 128
# Where each component's heights are checked, as shares of its sides.
PROBES = list(itertools.product((0.15, 0.5, 0.85), repeat=2))
PROBE_SLACK = 0.25  # In cells.


@dataclass
class Grid:
    """Where the samples stand, in centimetres."""

    corner: unreal.Vector
    scale: unreal.Vector

    def sample_at(self, x: float, y: float) -> tuple[int, int]:
        return round((x - self.corner.x) / self.scale.x), round((y - self.corner.y) / self.scale.y)

    def height_of(self, stored: int) -> float:
        return (stored - MIDDLE) * self.scale.z / STEPS_PER_UNIT


def export_landscape(selected: unreal.LandscapeProxy, path: Path,
                     obstacles: Sequence[unreal.Actor] = ()) -> str:
    """Writes the description to `path`, and the other files beside it. Returns a summary."""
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
    for box in level.with_progress(boxes, "Gathering the heights"):
        (x0, y0), (x1, y1) = grid.sample_at(*box[:2]), grid.sample_at(*box[2:])
        for row in range(y0, y1 + 1):
            span = slice(row * columns + x0, row * columns + x1 + 1)
            heights[span] = array("f", [value / FULL for value in stored[span]])
    description: dict[str, Any] = {
        "format": "scarp-terrain", "version": 1, "engine": "unreal",
        "columns": columns, "rows": rows,
        "size": [(columns - 1) * scale.x, (rows - 1) * scale.y],
        "height_range": [grid.height_of(0), grid.height_of(FULL)],
        "origin": grid.corner.to_tuple(),
        "row_order": "ascending",
    }
    has_layers = hasattr(landscape, "get_target_layer_names")
    masks = render_layers(landscape, path.stem, columns, rows) if has_layers else {}
    objs = filter(None, map(obj_of, level.with_progress(obstacles, "Gathering the obstacles")))
    meshes = {f"{path.stem}_obstacles_{number}.obj": obj for number, obj in enumerate(objs, 1)}
    if meshes:
        description.update(version=2, obstacles=list(meshes))
    # The description is last, as Scarp reads all the files again when it changes.
    write_files(path.parent, {path.stem + ".heights": heights.tobytes(), **masks, **meshes,
                              path.name: json.dumps(description, indent=2).encode() + b"\n"})
    layers = (", ".join(masks) or "none") if has_layers else "this Unreal does not list them"
    return f"Open {path} in Scarp.\nObstacles: {len(meshes)}. Paint layers, as masks: {layers}."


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


def rendered_rows(landscape: unreal.LandscapeProxy, what: str, columns: int, rows: int,
                  draw: Callable[[Any], bool]) -> Iterator[Iterator[Any]]:
    target = unreal.RenderingLibrary.create_render_target2d(
        landscape, columns, rows, unreal.TextureRenderTargetFormat.RTF_RGBA8)
    is_drawn = draw(target)
    pixels = unreal.RenderingLibrary.read_render_target(landscape, target, False) or []
    unreal.RenderingLibrary.release_render_target2d(target)
    if not is_drawn or len(pixels) != columns * rows:
        raise Refusal(f"Unreal could not draw this landscape's {what}.")
    stream = iter(pixels)
    for _ in level.with_progress(range(rows), f"Reading the {what}"):
        yield itertools.islice(stream, columns)


def render_heights(landscape: unreal.LandscapeProxy, columns: int, rows: int) -> "array[int]":
    def draw(target: Any) -> bool:
        return landscape.landscape_export_heightmap_to_render_target(target, True, True)

    return array("H", (pixel.r << 8 | pixel.g for row in rendered_rows(
        landscape, "heights", columns, rows, draw) for pixel in row))


def render_layers(landscape: unreal.LandscapeProxy, stem: str, columns: int,
                  rows: int) -> dict[str, bytes]:
    """PNG files, by name."""
    masks: dict[str, bytes] = {}
    for layer in landscape.get_target_layer_names(False):
        def draw(target: Any) -> bool:
            # An empty box stands for the whole landscape.
            return landscape.render_weightmap(landscape.get_actor_transform(), unreal.Box2D(),
                                              layer, target)

        name = stem + "_" + re.sub(r"\W", "_", str(layer))
        while name + ".png" in masks:
            name += "_"
        weights = bytes(pixel.r for row in rendered_rows(
            landscape, f"layer {layer}", columns, rows, draw) for pixel in row)
        masks[name + ".png"] = grey_png(weights, columns)
    return masks


def check_against_collision(parts: list[unreal.LandscapeProxy], grid: Grid, stored: "array[int]",
                            columns: int) -> None:
    """A component is drawn wrongly until its shaders are compiled and its texture has streamed."""
    wrong = 0
    for part in level.with_progress(parts, "Checking the heights"):
        # Collision may be coarser than the landscape.
        reach = 2 ** part.get_editor_property("collision_mip_level") - 1
        shapes = part.get_components_by_class(unreal.LandscapeHeightfieldCollisionComponent)
        wrong += sum(not matches_collision(shape, grid, stored, columns, reach) for shape in shapes)
    if wrong or not any(stored):
        raise Refusal(f"The heights that Unreal gave do not match {wrong or 'any'} of the "
                      "landscape's components. If it is compiling shaders or streaming textures, "
                      "let it finish and try again.")


def matches_collision(shape: unreal.LandscapeHeightfieldCollisionComponent, grid: Grid,
                      stored: "array[int]", columns: int, reach: int) -> bool:
    left, top, right, bottom = box_of(shape)
    for across, down in PROBES:
        column, row = grid.sample_at(left + across * (right - left), top + down * (bottom - top))
        x, y = grid.corner.x + column * grid.scale.x, grid.corner.y + row * grid.scale.y
        above, below = (unreal.Vector(x, y, grid.corner.z + grid.height_of(value))
                        for value in (2 * FULL, -FULL))
        if hit := shape.line_trace_component(above, below, True, False, False):
            first, last = max(column - reach, 0), min(column + reach, columns - 1)
            near = [value for line in range(max(row - reach, 0), row + reach + 1)
                    for value in stored[line * columns + first:line * columns + last + 1]]
            height, slack = hit[0].z - grid.corner.z, PROBE_SLACK * grid.scale.x
            if not grid.height_of(min(near)) - slack <= height <= grid.height_of(max(near)) + slack:
                return False
    return True
