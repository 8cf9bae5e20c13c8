#include "core/model/obstacle_field.h"

#include <unordered_map>

namespace scarp {
namespace {

/// The cosine to the vertical from which a triangle is a top or an underside, and not a wall.
constexpr float leastLevelness = 0.1F;

/// The part of a polygon on the side of a plane that `side` points to along `axis`.
std::vector<Vec3> clippedPolygon(const std::vector<Vec3>& polygon, int axis, float plane,
                                 float side) {
    std::vector<Vec3> kept;
    for (std::size_t index = 0; index < polygon.size(); ++index) {
        const Vec3& from = polygon[index];
        const Vec3& to = polygon[(index + 1) % polygon.size()];
        const float before = side * (from[axis] - plane);
        const float after = side * (to[axis] - plane);
        if (before >= 0) {
            kept.push_back(from);
        }
        if ((before < 0) != (after < 0)) {
            kept.emplace_back(from + (to - from) * (before / (before - after)));
        }
    }
    return kept;
}

/// Calls visit(index, part) for each row or column of cells that a polygon reaches.
template <class Visit>
void forSlices(const std::vector<Vec3>& polygon, int axis, const Heightfield& terrain,
               const Visit& visit) {
    const float cellSize = terrain.cellSize();
    const int count = (axis == 0 ? terrain.columns() : terrain.rows()) - 1;
    const int first = terrain.offset()[axis / 2];
    const auto [least, most] =
        std::ranges::minmax(polygon, {}, [&](const Vec3& point) { return point[axis]; });
    const auto indexOf = [&](float metres) {
        return static_cast<int>(
            std::clamp(std::floor(metres / cellSize) - static_cast<float>(first), -1.0F,
                       static_cast<float>(count)));
    };
    for (int index = std::max(0, indexOf(least[axis]));
         index <= std::min(count - 1, indexOf(most[axis])); ++index) {
        const float start = static_cast<float>(first + index) * cellSize;
        const std::vector<Vec3> part =
            clippedPolygon(clippedPolygon(polygon, axis, start, 1), axis, start + cellSize, -1);
        if (!part.empty()) {
            visit(index, part);
        }
    }
}

struct MeshOverCell {
    HeightSpan span;
    float lowestTop = std::numeric_limits<float>::infinity();
    float lowestUnderside = std::numeric_limits<float>::infinity();
};

} // namespace

ObstacleField::ObstacleField(const Heightfield& terrain, Library meshes)
    : meshes_(std::move(meshes)),
      tiles_(tilesOver(terrain.columns() - 1), tilesOver(terrain.rows() - 1)) {
    for (const auto& obstacle : meshes_) {
        add(terrain, obstacle->mesh);
        contentHash_ = hashOf(contentHash_, obstacle->contentHash);
    }
}

void ObstacleField::clearBuried(const Heightfield& terrain, int row,
                                std::span<std::uint8_t> cells) const {
    for (int column = 0; column < std::ssize(cells); ++column) {
        if (const HeightSpan span = at(Cell::at(column, row)); !span.isEmpty()) {
            const float* near = &terrain.heights().at(column, row);
            const float* far = near + terrain.columns();
            const auto [lowest, highest] = std::minmax({near[0], near[1], far[0], far[1]});
            cells[column] = span.holds(lowest) && span.holds(highest) ? 0 : cells[column];
        }
    }
}

void ObstacleField::add(const Heightfield& terrain, const Mesh& mesh) {
    const int columns = terrain.columns() - 1;
    std::unordered_map<int, MeshOverCell> cells;
    for (const Triangle& triangle : mesh.triangles) {
        const float upward = mesh.areaNormal(triangle).normalized().y();
        const auto addPart = [&](MeshOverCell& over, const std::vector<Vec3>& part) {
            for (const Vec3& point : part) {
                over.span = {std::min(over.span.low, point.y()),
                             std::max(over.span.high, point.y())};
                if (std::abs(upward) > leastLevelness) {
                    float& lowest = upward > 0 ? over.lowestTop : over.lowestUnderside;
                    lowest = std::min(lowest, point.y());
                }
            }
        };
        forSlices(
            {mesh.positions[triangle[0]], mesh.positions[triangle[1]], mesh.positions[triangle[2]]},
            2, terrain, [&](int row, const std::vector<Vec3>& strip) {
                forSlices(strip, 0, terrain, [&](int column, const std::vector<Vec3>& part) {
                    addPart(cells[row * columns + column], part);
                });
            });
    }
    for (const auto& [index, over] : cells) {
        const int column = index % columns;
        const int row = index / columns;
        std::vector<HeightSpan>& tile = tiles_.at(column / tileSide, row / tileSide);
        tile.resize(std::size_t{tileSide} * tileSide);
        HeightSpan& span = tile[row % tileSide * tileSide + column % tileSide];
        // Houses and cliffs are often modelled without a floor, and are solid all the same.
        const bool isOpenBelow = over.lowestTop < over.lowestUnderside;
        span.low =
            isOpenBelow ? std::numeric_limits<float>::lowest() : std::min(span.low, over.span.low);
        span.high = std::max(span.high, over.span.high);
    }
}

bool ObstacleField::isNear(Cell low, Cell high) const {
    for (int down = low.row / tileSide; down <= high.row / tileSide; ++down) {
        for (int across = low.column / tileSide; across <= high.column / tileSide; ++across) {
            if (!tiles_.at(across, down).empty()) {
                return true;
            }
        }
    }
    return false;
}

Hash ObstacleField::hashOfTile(int across, int down) const {
    const std::vector<HeightSpan>& tile = tiles_.at(across, down);
    return tile.empty() ? 0 : hashBytes(std::as_bytes(std::span(tile)));
}

} // namespace scarp
