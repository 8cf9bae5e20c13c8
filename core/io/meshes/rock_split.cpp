#include "core/io/meshes/rock_split.h"

#include "core/base/disjoint_sets.h"
#include "core/base/hash.h"

#include <algorithm>
#include <map>

namespace scarp {
namespace {

/// What is needed to tell whether two objects belong together.
struct Outline {
    Bounds bounds;
    bool open = false;
    std::vector<Hash> rim; ///< The edges with a triangle on one side only, sorted.
};

Outline outlineOf(const RockParts& rock) {
    Outline outline;
    Vec3 uncancelled = Vec3::Zero();
    float area = 0;
    std::vector<Hash> edges;
    for (const MeshPart* part : rock.parts) {
        const Mesh& mesh = part->mesh;
        const auto place = [&](std::uint32_t index) {
            const Eigen::Vector3d point = mesh.positions[index].cast<double>().array() + 0.0;
            return hashOf(hashReal(point.x()), hashReal(point.y()), hashReal(point.z()));
        };
        for (const Triangle& triangle : mesh.triangles) {
            uncancelled += mesh.areaNormal(triangle);
            area += mesh.areaNormal(triangle).norm();
            for (int corner = 0; corner < 3; ++corner) {
                outline.bounds.extend(mesh.positions[triangle[corner]]);
                edges.push_back(place(triangle[corner]) + place(triangle[(corner + 1) % 3]));
            }
        }
    }
    outline.open = uncancelled.norm() > 0.1F * area;
    std::sort(edges.begin(), edges.end());
    for (std::size_t at = 0; at < edges.size(); ++at) {
        if ((at == 0 || edges[at - 1] != edges[at]) &&
            (at + 1 == edges.size() || edges[at + 1] != edges[at])) {
            outline.rim.push_back(edges[at]);
        }
    }
    return outline;
}

bool shareSeam(const Outline& first, const Outline& second) {
    return std::any_of(first.rim.begin(), first.rim.end(), [&](Hash edge) {
        return std::binary_search(second.rim.begin(), second.rim.end(), edge);
    });
}

/// Packs often keep all their rocks at the origin, one inside the other.
bool areVariants(const Outline& first, const Outline& second) {
    const Vec3 smaller = first.bounds.sizes().cwiseMin(second.bounds.sizes());
    const Vec3 shared = first.bounds.intersection(second.bounds).sizes();
    const Vec2 apart = onMap(first.bounds.center() - second.bounds.center());
    return first.open == second.open && (shared.array() >= 0.7F * smaller.array()).all() &&
           apart.norm() <= 0.25F * onMap(smaller).norm() && !shareSeam(first, second);
}

bool touch(const Outline& first, const Outline& second) {
    const float size = std::min(first.bounds.diagonal().norm(), second.bounds.diagonal().norm());
    return first.bounds.exteriorDistance(second.bounds) <= 0.005F * size;
}

std::vector<RockParts> joinTouching(const std::vector<RockParts>& objects) {
    std::vector<Outline> outlines(objects.size());
    std::transform(objects.begin(), objects.end(), outlines.begin(), outlineOf);
    const int count = static_cast<int>(objects.size());
    const auto forTouchingPairs = [&](const auto& visit) {
        for (int first = 0; first < count; ++first) {
            for (int second = first + 1; second < count; ++second) {
                if (touch(outlines[first], outlines[second])) {
                    visit(first, second);
                }
            }
        }
    };
    // In a heap of many variants not every pair coincides, but each does with some other.
    std::vector<bool> variant(count, false);
    forTouchingPairs([&](int first, int second) {
        if (!(variant[first] && variant[second]) &&
            areVariants(outlines[first], outlines[second])) {
            variant[first] = variant[second] = true;
        }
    });
    DisjointSets sets(count);
    forTouchingPairs([&](int first, int second) {
        if (!variant[first] && !variant[second]) {
            sets.join(first, second);
        }
    });
    std::map<int, RockParts> bySet;
    for (int index = 0; index < count; ++index) {
        const auto [rock, isNew] = bySet.try_emplace(sets.root(index), objects[index]);
        if (!isNew) {
            auto& parts = rock->second.parts;
            parts.insert(parts.end(), objects[index].parts.begin(), objects[index].parts.end());
        }
    }
    std::vector<RockParts> rocks;
    rocks.reserve(bySet.size());
    for (auto& [root, rock] : bySet) {
        rocks.push_back(std::move(rock));
    }
    return rocks;
}

} // namespace

std::vector<RockParts> splitIntoRocks(const MeshNode& root) {
    if (!root.parts.empty()) {
        return {{root.name, root.pivot, partsUnder(root)}};
    }
    std::vector<RockParts> rocks;
    for (const MeshNode& child : root.children) {
        const std::vector<RockParts> below = splitIntoRocks(child);
        rocks.insert(rocks.end(), below.begin(), below.end());
    }
    if (root.children.size() > 1) {
        rocks = joinTouching(rocks);
    }
    if (rocks.size() == 1) {
        // A group that makes one rock is that rock's handle.
        rocks[0].name = root.name;
        rocks[0].pivot = root.pivot;
    }
    return rocks;
}

} // namespace scarp
