#pragma once

namespace scarp {

/// Why a file or a folder is read. Where several hold, the last counts.
enum class SourceKind {
    Companion,    ///< Found through another, as textures and the meshes of a folder are.
    Texture,      ///< One that was chosen for a mesh. The rocks load without it.
    LibraryRocks, ///< A mesh file or a folder that a library file names.
    Rocks,        ///< The project names this and those that follow.
    Obstacle,
    Lock,
    Mask,
    Terrain
};

} // namespace scarp
