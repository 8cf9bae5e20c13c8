#pragma once

#include "core/geometry/prefab.h"
#include "core/io/meshes/rock_split.h"

#include <cstddef>

namespace scarp {

struct ColourTexture {
    std::vector<std::byte> bytes; ///< PNG or JPEG, which every reader takes; or none.
    std::string name;
};

/// Finds the textures of the rocks of one mesh file, and reads each once.
class TextureFinder {
public:
    /// `chosen` is the artist's, or empty.
    TextureFinder(const MeshFile& mesh, Path meshFile, Path chosen)
        : mesh_(mesh), meshFile_(std::move(meshFile)), chosen_(std::move(chosen)) {}

    /// The one that colours most of the rock: embedded, named by its material, or lying beside the
    /// mesh.
    ColourTexture textureOf(const RockParts& rock);

    /// Of each that could not be read. A rock without its texture is still a rock.
    const std::vector<std::string>& warnings() const { return warnings_; }

private:
    const ColourTexture& read(const Path& file, const std::string& embedded = {});

    const MeshFile& mesh_;
    Path meshFile_;
    Path chosen_;
    std::map<Path, ColourTexture> read_;
    std::vector<std::string> warnings_;
};

/// Over the surface, as much of a scan's texture lies on no triangle. None for a rock with neither
/// a texture nor vertex colours.
std::optional<Colour> meanColourOf(const Prefab& prefab);

} // namespace scarp
