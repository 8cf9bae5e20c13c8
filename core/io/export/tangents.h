#pragma once

#include "core/geometry/mesh.h"

namespace scarp {

/// A mesh with the tangents that its normal map needs. They are weighted by corner angle, as the
/// programs that bake such maps do. A vertex at which the UVs are mirrored becomes two.
class MeshWithTangents {
public:
    /// It must have UVs.
    explicit MeshWithTangents(const Mesh& source);

    /// Without triangles.
    const Mesh& vertices() const { return vertices_; }

    /// The way that U runs; then 1, or -1 where the UVs are mirrored.
    const std::vector<Eigen::Vector4f>& tangents() const { return tangents_; }

    /// Takes triangles of the source.
    std::vector<Triangle> renumbered(std::vector<Triangle> triangles) const;

private:
    Mesh vertices_;
    std::vector<Eigen::Vector4f> tangents_;
    std::vector<std::uint32_t> mirroredOf_; ///< By the source's vertex; itself, if it is not split.
};

} // namespace scarp
