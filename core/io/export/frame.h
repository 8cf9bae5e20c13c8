#pragma once

#include "core/geometry/prefab.h"
#include "core/model/engine.h"
#include "core/terrain/heightfield.h"
#include "core/terrain/heightmap_options.h"
#include "core/terrain/typed_lengths.h"

#include <array>
#include <optional>

namespace scarp {

/// A rock's transform as a file holds it.
struct FramedPose {
    /// In doubles, as floats are half a metre apart at the size of map coordinates.
    Eigen::Vector3d position = Eigen::Vector3d::Zero();
    Eigen::Vector4f rotation = Eigen::Vector4f::UnitW(); ///< x, y, z, w.
    Vec3 scale = Vec3::Ones();
};

/// How a file's numbers follow from Scarp's. Each list names Scarp's components, from 1 for x,
/// with their signs: {1, -3, 2} is (x, -z, y).
struct Frame {
    std::array<int, 3> position{1, 2, 3};
    std::array<int, 4> rotation{1, 2, 3, 4};
    std::array<int, 3> scale{1, 2, 3};

    /// For a prefab that Unity mirrors in Z, where the file stands for Unity's copy of the mesh.
    std::optional<std::array<int, 4>> halfTurnRotation = {};

    /// Of a prefab's vertices in the engine's copy, where that differs from `position`.
    std::optional<std::array<int, 3>> mesh = {};

    double unitsPerMetre = 1;
    bool fromLastRow = false; ///< Z is measured from the terrain's last row, as Unity does.

    /// The engine's own: for JSON and CSV, which nothing converts.
    static Frame of(Engine engine);

    /// For FBX and glb, whose importers convert them. Unity's mirror X, though its terrain is ours
    /// mirrored in Z, so the scene is given half a turn beforehand.
    static Frame ofScene(Engine engine, bool locators);

    bool isZUp() const { return position[2] == 2; }
    bool isLeftHanded() const;
    const char* unitName() const { return unitsPerMetre == 1 ? "m" : "cm"; }

    /// A length in this frame's unit.
    double inUnits(double metres) const;

    /// Where a prefab's vertex is in the engine's copy of it, as the rotations assume.
    Eigen::Vector3d vertexOf(const Vec3& vertex, bool halfTurn) const;

    /// Where the engine shows a terrain of this origin to stand, and back.
    Eigen::Vector3d terrainPosition(const std::array<double, 3>& origin) const;
    std::array<double, 3> originOf(const Eigen::Vector3d& terrainPosition) const;
};

/// A frame in which a terrain stands at an origin.
class FrameMap {
public:
    FrameMap(const Frame& frame, const Heightfield& terrain, const std::array<double, 3>& origin);

    const Frame& frame() const { return frame_; }

    /// To a tenth of a millimetre.
    Eigen::Vector3d positionOf(const Vec3& onTerrain, const Datum& datum = {}) const;
    /// The reverse, in metres from the terrain's datum.
    Eigen::Vector3d placeOf(const Eigen::Vector3d& position) const;

    FramedPose poseOf(const Placement& rock, bool halfTurn = false) const;

    /// The reverse. The id and the prefab are left to the caller, and its datum counts from the
    /// terrain's.
    Placement rockAt(const FramedPose& pose, bool halfTurn = false) const;

private:
    const std::array<int, 4>& rotationOrder(bool halfTurn) const;

    Eigen::Vector3d offsetOf(const Datum& datum) const;

    Frame frame_;
    Eigen::Vector3d offset_; ///< Metres, along Scarp's axes.
    double cellSize_;
};

inline std::array<double, 3> paddedOrigin(const std::array<double, 3>& origin,
                                          const Eigen::Vector2d& padding) {
    return {origin[0] + padding.x(), origin[1], origin[2] + padding.y()};
}

} // namespace scarp
