"""As much of Unreal's Python module as the plug-in uses, after the API references of 5.1 to 5.5.

Undo takes back only what was recorded: spawning, destroying, set_editor_property and modify.
"""

from __future__ import annotations

import copy
import math
from dataclasses import astuple, dataclass, field
from pathlib import Path
from types import SimpleNamespace
from typing import Any, Callable, Optional, TypeVar

T = TypeVar("T")


@dataclass
class Vector:
    x: float = 0
    y: float = 0
    z: float = 0

    def __add__(self, b: Vector) -> Vector:
        return Vector(self.x + b.x, self.y + b.y, self.z + b.z)

    def to_tuple(self) -> tuple[float, float, float]:
        return self.x, self.y, self.z


@dataclass
class Quat:
    x: float = 0
    y: float = 0
    z: float = 0
    w: float = 1

    def __mul__(self, b: Quat) -> Quat:
        """First b, then this."""
        x, y, z, w = self.x, self.y, self.z, self.w
        return Quat(w * b.x + x * b.w + y * b.z - z * b.y, w * b.y - x * b.z + y * b.w + z * b.x,
                    w * b.z + x * b.y - y * b.x + z * b.w, w * b.w - x * b.x - y * b.y - z * b.z)

    def rotate_vector(self, v: Vector) -> Vector:
        turned = self * Quat(v.x, v.y, v.z, 0) * Quat(-self.x, -self.y, -self.z, self.w)
        return Vector(turned.x, turned.y, turned.z)


class Transform:
    def __init__(self, *, location: Vector, scale: Vector) -> None:
        self.translation, self.rotation, self.scale3d = location, Quat(), scale

    def transform_location(self, location: Vector) -> Vector:
        scaled = Vector(*map(math.prod, zip(location.to_tuple(), self.scale3d.to_tuple())))
        return self.translation + self.rotation.rotate_vector(scaled)

    def is_near_equal(self, b: Transform, *tolerances: float) -> bool:
        pairs = zip(vars(self).values(), vars(b).values(), tolerances)
        return all(abs(ours - theirs) <= tolerance for one, other, tolerance in pairs
                   for ours, theirs in zip(astuple(one), astuple(other)))


@dataclass
class Editor:
    """Not Unreal's: the state that the driver sets up and looks at."""

    project: Path = Path()
    assets: dict[str, StaticMesh] = field(default_factory=dict)
    actors: list[Actor] = field(default_factory=list)
    unloaded: set[Actor] = field(default_factory=set)
    selected: list[Actor] = field(default_factory=list)
    history: list[list[Callable[[], None]]] = field(default_factory=list)
    recording: bool = False
    playing: bool = False
    commands: dict[str, str] = field(default_factory=dict)
    picked: str = ""
    message: str = ""
    question: str = ""
    answer: bool = False
    cancel: bool = False

    def record(self, take_back: Callable[[], None]) -> None:
        if self.recording:
            self.history[-1].insert(0, take_back)


editor = Editor()


class ScopedEditorTransaction:
    def __init__(self, desc: str) -> None:
        editor.history.append([])

    def __enter__(self) -> None:
        editor.recording = True

    def __exit__(self, *_: object) -> None:
        editor.recording = False


class ScopedSlowTask:
    def __init__(self, work: float, desc: str) -> None:
        self.left, self.desc, self.can_cancel = work, desc, False

    def __enter__(self) -> ScopedSlowTask:
        return self

    def __exit__(self, *_: object) -> None:
        pass

    def make_dialog_delayed(self, delay: float, can_cancel: bool) -> None:
        self.can_cancel = can_cancel

    def enter_progress_frame(self, work: float) -> None:
        assert work <= self.left, "Unreal would report an overflow"
        self.left -= work

    def should_cancel(self) -> bool:
        is_midway = self.desc.startswith(("Preparing", "Gathering"))
        return editor.cancel and self.can_cancel and is_midway


class Object:
    def get_editor_property(self, name: str) -> Any:
        return getattr(self, name)

    def modify(self) -> None:
        saved = {key: copy.copy(value) if isinstance(value, list) else value
                 for key, value in vars(self).items()}
        editor.record(lambda: vars(self).update(saved))

    def set_editor_property(self, name: str, value: object) -> None:
        getattr(self, name)
        self.modify()
        setattr(self, name, value)


@dataclass
class VertexID:
    id_value: int


class TriangleID(VertexID):
    pass


@dataclass
class StaticMeshDescription:
    vertices: list[Vector]
    triangles: list[list[int]]

    def get_vertex_count(self) -> int:
        return len(self.vertices)

    def get_vertex_position(self, vertex_id: VertexID) -> Vector:
        return self.vertices[vertex_id.id_value]

    def get_triangle_count(self) -> int:
        return len(self.triangles)

    def get_triangle_vertex_instance(self, triangle_id: TriangleID, index: int) -> tuple[int, int]:
        return triangle_id.id_value, index

    def get_vertex_instance_vertex(self, vertex_instance_id: tuple[int, int]) -> VertexID:
        return VertexID(self.triangles[vertex_instance_id[0]][vertex_instance_id[1]])


class StaticMesh(Object):
    def __init__(self, name: str, description: StaticMeshDescription) -> None:
        self.name, self.description, self.build_scale = name, description, Vector(1, 1, 1)

    def get_static_mesh_description(self, lod_index: int) -> Optional[StaticMeshDescription]:
        return self.description


class StaticMeshEditorSubsystem:
    def get_lod_build_settings(self, static_mesh: StaticMesh, lod_index: int) -> Any:
        return SimpleNamespace(build_scale3d=static_mesh.build_scale)


class SceneComponent(Object):
    def __init__(self) -> None:
        self.name = ""
        self.component_tags: list[str] = []
        self.middle, self.extent = Vector(), Vector()

    def component_has_tag(self, tag: str) -> bool:
        return tag in self.component_tags

    def set_mobility(self, new_mobility: str) -> None:
        pass


class StaticMeshComponent(SceneComponent):
    static_mesh: Optional[StaticMesh] = None
    world: Transform
    profile = "BlockAllDynamic"

    def set_static_mesh(self, new_mesh: StaticMesh) -> None:
        self.static_mesh = new_mesh

    def set_collision_profile_name(self, collision_profile_name: str) -> None:
        self.profile = collision_profile_name

    def get_world_transform(self) -> Transform:
        return self.world


class InstancedStaticMeshComponent(StaticMeshComponent):
    instance_end_cull_distance = 0

    def __init__(self) -> None:
        super().__init__()
        self.instances: list[Transform] = []

    def set_cull_distances(self, start_cull_distance: int, end_cull_distance: int) -> None:
        assert isinstance(end_cull_distance, int)
        self.instance_end_cull_distance = end_cull_distance

    def get_instance_count(self) -> int:
        return len(self.instances)

    def get_instance_transform(self, index: int, world_space: bool) -> Transform:
        assert world_space
        return self.instances[index]

    def clear_instances(self) -> None:
        self.instances.clear()

    def add_instances(self, transforms: list[Transform], indices: bool, world_space: bool) -> None:
        assert world_space
        assert all(abs(math.hypot(*astuple(one.rotation)) ** 2 - 1) < 0.01 for one in transforms)
        self.instances += transforms


class HierarchicalInstancedStaticMeshComponent(InstancedStaticMeshComponent):
    pass


class Actor(Object):
    def __init__(self, location: Vector) -> None:
        self.location, self.scale, self.label = location, Vector(1, 1, 1), "Actor"
        self.tags: list[str] = []
        self.folder = ""
        self.root_component = SceneComponent()
        self.components = [self.root_component]

    def get_components_by_class(self, component_class: type[T]) -> list[T]:
        return [one for one in self.components if isinstance(one, component_class)]

    def get_actor_location(self) -> Vector:
        return self.location

    def get_actor_rotation(self) -> Vector:
        return Vector()

    def get_actor_scale3d(self) -> Vector:
        return self.scale

    def get_actor_label(self) -> str:
        return self.label

    def set_actor_label(self, new_actor_label: str) -> None:
        self.label = new_actor_label

    def set_folder_path(self, new_folder_path: str) -> None:
        self.folder = new_folder_path

    def get_actor_transform(self) -> Transform:
        return Transform(location=self.location, scale=self.scale)

    def get_world(self) -> Any:
        return SimpleNamespace(get_name=lambda: "Level")


class LandscapeComponent(SceneComponent):
    pass


class LandscapeHeightfieldCollisionComponent(SceneComponent):
    ground: Callable[[float, float], float]

    def line_trace_component(self, start: Vector, end: Vector, *_: bool) -> Optional[tuple[Vector]]:
        height = self.ground(start.x, start.y)
        return (Vector(start.x, start.y, height),) if end.z < height < start.z else None


class LandscapeProxy(Actor):
    landscape: Optional[LandscapeProxy] = None
    stored: list[int]
    weights: dict[str, list[int]]
    collision_mip_level = 0

    def get_target_layer_names(self, include_visibility_layer: bool) -> list[str]:
        return list(self.weights)

    def render_weightmap(self, world_transform: Transform, extents: None, layer_name: str,
                         target: list[Any]) -> bool:
        target += [SimpleNamespace(r=value) for value in self.weights[layer_name]]
        return True

    def get_landscape_actor(self) -> Optional[LandscapeProxy]:
        return self.landscape or self

    def landscape_export_heightmap_to_render_target(self, target: list[Any], into_rg: bool,
                                                    proxies: bool) -> bool:
        target += [SimpleNamespace(r=value >> 8, g=value & 255) for value in self.stored]
        return into_rg and proxies


class LandscapeStreamingProxy(LandscapeProxy):
    pass


class LevelEditorSubsystem:
    def is_in_play_in_editor(self) -> bool:
        return editor.playing


class EditorActorSubsystem:
    def get_all_level_actors(self) -> list[Actor]:
        return [actor for actor in editor.actors if actor not in editor.unloaded]

    def get_selected_level_actors(self) -> list[Actor]:
        return editor.selected

    def spawn_actor_from_class(self, actor_class: type[Actor], location: Vector) -> Actor:
        assert not editor.playing, "Unreal would return None"
        actor = actor_class(location)
        editor.actors.append(actor)
        editor.record(lambda: editor.actors.remove(actor))
        return actor

    def destroy_actor(self, actor_to_destroy: Actor) -> None:
        editor.actors.remove(actor_to_destroy)
        editor.record(lambda: editor.actors.append(actor_to_destroy))


@dataclass
class AddNewSubobjectParams:
    parent_handle: Actor
    new_class: type[SceneComponent]


class SubobjectDataSubsystem:
    def k2_gather_subobject_data_for_instance(self, context: Actor) -> list[Actor]:
        return [context]

    def add_new_subobject(self, params: AddNewSubobjectParams) -> tuple[SceneComponent, str]:
        params.parent_handle.components.append(params.new_class())
        return params.parent_handle.components[-1], ""

    def rename_subobject(self, handle: SceneComponent, new_name: str) -> bool:
        handle.name = new_name
        return True


@dataclass
class SoftObjectPath:
    path_string: str

    def export_text(self) -> str:
        return self.path_string


class ActorDesc:
    def __init__(self, actor: Actor) -> None:
        module = "Landscape" if isinstance(actor, LandscapeProxy) else "Engine"
        self.guid, self.label = actor, actor.label
        self.class_ = SoftObjectPath(f"/Script/{module}.{type(actor).__name__}")


@dataclass
class ToolMenuEntry:
    name: str
    type: str
    label: str = ""

    def set_label(self, label: str) -> None:
        self.label = label

    def set_string_command(self, type: str, custom_type: str, string: str) -> None:
        editor.commands[self.label] = string


def get_editor_subsystem(subsystem: type[T]) -> T:
    return subsystem()


get_engine_subsystem = get_editor_subsystem


def load_asset(name: str) -> Optional[Object]:
    return editor.assets.get(name.split(".")[0])


def uclass() -> Callable[[T], T]:
    return lambda decorated: decorated


def uproperty(type: Callable[[], T], meta: dict[str, str]) -> T:
    return type()


class FilePath:
    @property
    def file_path(self) -> str:
        return editor.picked


def show_message(title: str, message: str, message_type: str) -> str:
    if message_type == AppMsgType.OK:
        editor.message = message
    else:
        editor.question = message
    return "yes" if editor.answer else "no"


def ignore(*_: object, **__: object) -> None:
    pass


TopLevelAssetPath: Any = ignore
EditorDialogLibraryObjectDetailsViewOptions: Any = ignore
Box2D: Any = ignore
AppMsgType = SimpleNamespace(OK="ok", YES_NO="yes or no")
AppReturnType = SimpleNamespace(YES="yes")
ComponentMobility = SimpleNamespace(STATIC="static")
MultiBlockType = SimpleNamespace(MENU_ENTRY="entry")
TextureRenderTargetFormat = SimpleNamespace(RTF_RGBA8="rgba8")
ToolMenuStringCommandType = SimpleNamespace(PYTHON="python")
AssetRegistryHelpers = SimpleNamespace(get_asset_registry=lambda: SimpleNamespace(
    get_assets_by_class=lambda kind: [SimpleNamespace(package_name=path, asset_name=mesh.name)
                                      for path, mesh in editor.assets.items()]))
EditorDialog = SimpleNamespace(
    show_object_details_view=lambda title, form, options: True,
    show_message=show_message)
Paths = SimpleNamespace(project_dir=lambda: str(editor.project), convert_relative_path_to_full=str)
RenderingLibrary = SimpleNamespace(
    create_render_target2d=lambda context, width, height, format: [],
    read_render_target=lambda context, target, normalize: target,
    release_render_target2d=ignore)
SubobjectDataBlueprintFunctionLibrary = SimpleNamespace(
    get_data=lambda handle: [handle], get_associated_object=lambda data: data[0])
SystemLibrary = SimpleNamespace(get_component_bounds=lambda one: (one.middle, one.extent, 0))
ToolMenus = SimpleNamespace(get=lambda: SimpleNamespace(
    extend_menu=lambda name: SimpleNamespace(add_section=ignore, add_menu_entry=ignore),
    refresh_all_widgets=ignore))
WorldPartitionBlueprintLibrary = SimpleNamespace(
    get_actor_descs=lambda: [ActorDesc(one) for one in editor.actors],
    load_actors=lambda guids: editor.unloaded.difference_update(guids))
