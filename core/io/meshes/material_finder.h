#pragma once

#include "core/geometry/prefab.h"
#include "core/io/meshes/rock_split.h"
#include "core/io/meshes/texture_search.h"

#include <cstddef>
#include <functional>

namespace scarp {

struct FoundMap {
    EncodedImage image = nullptr; ///< Or null.
    Path file = {};               ///< For an embedded one, the mesh file.
};

/// Finds the materials of the rocks of one mesh file, and reads each picture once.
class MaterialFinder {
public:
    /// `chosen` is the artist's colour map, or empty.
    MaterialFinder(const MeshFile& mesh, Path meshFile, Path chosen)
        : mesh_(mesh), meshFile_(std::move(meshFile)), chosen_(std::move(chosen)) {}

    /// The one that colours most of the rock: embedded, named by its material, or lying beside the
    /// mesh.
    FoundMap mainColourMapOf(const RockParts& rock);

    /// Gives the prefab that was made of `rock` its materials. Those that look the same are one.
    void assign(const RockParts& rock, const FoundMap& mainColourMap, Prefab& prefab);

    /// Of each picture that could not be read. A rock without its texture is still a rock.
    const std::vector<std::string>& warnings() const { return warnings_; }

private:
    const MaterialSource& sourceOf(std::size_t material) const;
    Material materialOf(const RockParts& rock, const MaterialSource& source,
                        const FoundMap& mainColourMap);
    FoundMap firstReadable(MapKind kind, const TextureSource& source,
                           const std::function<std::vector<Path>()>& likelyFiles);
    const FoundMap& read(MapKind kind, const Path& file, const std::string& embedded = {});

    const MeshFile& mesh_;
    Path meshFile_;
    Path chosen_;
    std::map<Path, FoundMap> read_;
    std::vector<std::string> warnings_;
};

/// Over the surface, as much of a scan's texture lies on no triangle. None for a rock with neither
/// a texture nor vertex colours.
std::optional<Colour> meanColourOf(const Mesh& mesh, const EncodedImage& colourMap);

} // namespace scarp
