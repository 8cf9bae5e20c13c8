#include "tests/support/shapes.h"

#include "core/geometry/noise.h"

namespace scarp::test {
namespace {

/// A cube from -1 to 1, each face in `divisions` squares a side, with its points moved by `place`.
Mesh cubeMesh(int divisions, const std::function<Vec3(const Vec3&)>& place) {
    Mesh mesh;
    for (int square = 0; square < 6 * divisions * divisions; ++square) {
        const int axis = square % 3;
        const float sign = square % 6 < 3 ? 1 : -1;
        const Eigen::Vector2i at(square / 6 % divisions, square / 6 / divisions);
        const auto first = static_cast<std::uint32_t>(mesh.positions.size());
        for (const auto& [u, v] : {std::pair(0, 0), {1, 0}, {1, 1}, {0, 1}}) {
            const Vec2 across = (at + Eigen::Vector2i(u, v)).cast<float>() * 2 / divisions;
            Vec3 point;
            point[axis] = sign;
            point[(axis + 1) % 3] = sign * (across.x() - 1);
            point[(axis + 2) % 3] = across.y() - 1;
            mesh.positions.push_back(place(point));
        }
        mesh.triangles.push_back({first, first + 1, first + 2});
        mesh.triangles.push_back({first, first + 2, first + 3});
        mesh.normals.resize(mesh.positions.size(),
                            mesh.areaNormal(mesh.triangles.back()).normalized());
    }
    return mesh;
}

} // namespace

TerrainPtr terrainOf(int columns, int rows, const std::function<float(float, float)>& height,
                     double cellSize) {
    Grid<float> heights(columns, rows);
    for (int row = 0; row < rows; ++row) {
        for (int column = 0; column < columns; ++column) {
            heights.at(column, row) =
                height(static_cast<float>(column * cellSize), static_cast<float>(row * cellSize));
        }
    }
    return std::make_shared<Heightfield>(std::move(heights), cellSize);
}

float ramp(float value, float from, float to) {
    return std::clamp((value - from) / (to - from), 0.0F, 1.0F);
}

TerrainPtr straightWall(int length, float height, float depth) {
    return terrainOf(length + 1, 41 + static_cast<int>(depth),
                     [=](float, float z) { return height * ramp(z, 20, 20 + depth); });
}

TerrainPtr roundMesa(float topRadius, float height, float depth) {
    return terrainOf(129, 129, [=](float x, float z) {
        return height * ramp(std::hypot(x - 64, z - 64), topRadius + depth, topRadius);
    });
}

TerrainPtr roughTerrain(int side, Hash seed) {
    return terrainOf(side, side, [=](float x, float z) {
        const Vec2 point(x, z);
        const float hills =
            smoothNoise(point / 40, seed) + 0.15F * smoothNoise(point / 9, seed + 1);
        return 14 * ramp(hills, -0.3F, 0.1F) + 9 * ramp(hills, 0.8F, 1.1F) +
               0.3F * smoothNoise(point / 3, seed + 2);
    });
}

Mesh boxMesh(const Vec3& size, const Vec3& centre) {
    return cubeMesh(
        1, [&](const Vec3& point) -> Vec3 { return centre + point.cwiseProduct(size) / 2; });
}

Mesh boulderMesh(const Vec3& size, const Vec3& centre) {
    return cubeMesh(4, [&](const Vec3& point) -> Vec3 {
        return centre + point.cwiseProduct(size) / (2 * std::sqrt(point.cwiseAbs2().norm()));
    });
}

std::shared_ptr<const Library> libraryOf(const std::vector<Mesh>& meshes) {
    auto library = std::make_shared<Library>();
    for (const Mesh& mesh : meshes) {
        const std::string name = "rock" + std::to_string(library->size());
        library->push_back(std::make_shared<Prefab>(name, name + ".obj", mesh));
    }
    return library;
}

} // namespace scarp::test
