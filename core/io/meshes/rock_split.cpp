#include "core/io/meshes/rock_split.h"

#include "core/base/append.h"
#include "core/base/disjoint_sets.h"
#include "core/base/hash.h"
#include "core/io/meshes/mesh_contact.h"
#include "core/io/meshes/rock_files.h"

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

bool boxesTouch(const Outline& first, const Outline& second) {
    const float size = std::min(first.bounds.diagonal().norm(), second.bounds.diagonal().norm());
    return first.bounds.exteriorDistance(second.bounds) <= 0.005F * size;
}

bool surfacesTouch(const RockParts& first, const Bounds& firstBox, const RockParts& second,
                   const Bounds& secondBox) {
    constexpr float reachOfTouch = 0.005F; // Of the smaller one's diagonal.
    const float reach =
        reachOfTouch * std::min(firstBox.diagonal().norm(), secondBox.diagonal().norm());
    const auto grown = [&](const Bounds& box) {
        return Bounds(box.min().array() - reach, box.max().array() + reach);
    };
    const auto surrounds = [](const RockParts& outer, const RockParts& inner) {
        const Mesh& mesh = inner.parts.front()->mesh;
        return encloses(outer.parts, mesh.positions[mesh.triangles.front()[0]]);
    };
    const Bounds region = grown(firstBox).intersection(grown(secondBox));
    return std::isnormal(reach) && !region.isEmpty() &&
           (surrounds(first, second) || surrounds(second, first) ||
            surfacesMeet(first.parts, second.parts, region, reach));
}

void addTo(RockParts& rock, const RockParts& more) {
    append(rock.parts, more.parts);
    append(rock.objects, more.objects);
    rock.isJoinedByGuess = rock.isJoinedByGuess || more.isJoinedByGuess;
}

std::vector<RockParts> joinTouching(const std::vector<RockParts>& objects, bool byBoxes) {
    std::vector<Outline> outlines(objects.size());
    std::transform(objects.begin(), objects.end(), outlines.begin(), outlineOf);
    const int count = static_cast<int>(objects.size());
    const auto forTouchingPairs = [&](const auto& visit) {
        for (int first = 0; first < count; ++first) {
            for (int second = first + 1; second < count; ++second) {
                if (boxesTouch(outlines[first], outlines[second])) {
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
        if (!variant[first] && !variant[second] && sets.root(first) != sets.root(second) &&
            (byBoxes || surfacesTouch(objects[first], outlines[first].bounds, objects[second],
                                      outlines[second].bounds))) {
            sets.join(first, second);
        }
    });
    std::map<int, RockParts> bySet;
    for (int index = 0; index < count; ++index) {
        const auto [rock, isNew] = bySet.try_emplace(sets.root(index), objects[index]);
        if (!isNew) {
            addTo(rock->second, objects[index]);
            rock->second.isJoinedByGuess =
                rock->second.isJoinedByGuess || (!byBoxes && !outlines[index].open);
        }
    }
    std::vector<RockParts> rocks;
    rocks.reserve(bySet.size());
    for (auto& [root, rock] : bySet) {
        rocks.push_back(std::move(rock));
    }
    return rocks;
}

class RockSplitter {
public:
    RockSplitter(const MeshFile& file, const ObjectChoices& choices,
                 const MeshFileSettings& settings)
        : file_(file), choices_(choices.objects), settings_(settings),
          children_(file.objects.size()) {
        for (int index = 1; index < std::ssize(file.objects); ++index) {
            children_[file.objects[index].parent].push_back(index);
        }
    }

    std::vector<RockParts> split() const {
        std::vector<RockParts> rocks = guessUnder(0);
        std::map<std::string, std::size_t> stated;
        for (int index = 0; index < std::ssize(choices_); ++index) {
            if (choices_[index].role == ObjectRole::Used && !isLeftToGuess(index)) {
                const std::string& name = settings_.rocks.at(choices_[index].name);
                if (stated.try_emplace(name, rocks.size()).second) {
                    rocks.push_back({name, file_.objects[index].pivot, {}});
                }
                addTo(rocks[stated[name]], rockOf(index));
            }
        }
        std::ranges::sort(rocks, {}, [](const RockParts& rock) { return rock.objects.front(); });
        return rocks;
    }

private:
    bool isLeftToGuess(int index) const {
        return choices_[index].role == ObjectRole::Used &&
               !settings_.rocks.contains(choices_[index].name);
    }

    RockParts rockOf(int index) const {
        const MeshObject& object = file_.objects[index];
        const bool keepsName = object.name.empty() || settings_.level == 0;
        RockParts rock{
            keepsName ? validUtf8(object.name) : choices_[index].name, object.pivot, {}, {index}};
        for (const MeshPart& part : object.parts) {
            rock.parts.push_back(&part);
        }
        return rock;
    }

    void gatherBelow(int index, RockParts& rock) const {
        for (const int child : children_[index]) {
            if (isLeftToGuess(child)) {
                addTo(rock, rockOf(child));
            }
            gatherBelow(child, rock);
        }
    }

    std::vector<RockParts> guessUnder(int index) const {
        if (isLeftToGuess(index)) {
            RockParts rock = rockOf(index);
            gatherBelow(index, rock);
            return {rock};
        }
        std::vector<RockParts> rocks;
        int branches = 0;
        for (const int child : children_[index]) {
            const std::vector<RockParts> below = guessUnder(child);
            branches += below.empty() ? 0 : 1;
            append(rocks, below);
        }
        if (branches > 1) {
            rocks = joinTouching(rocks, settings_.findsAsVersion1);
        }
        // A group that makes one rock is that rock's handle.
        const bool isHandle =
            index > 0 && (file_.objects[index].parts.empty() || settings_.findsAsVersion1);
        if (rocks.size() == 1 && isHandle) {
            rocks[0].name = validUtf8(file_.objects[index].name);
            rocks[0].pivot = file_.objects[index].pivot;
        }
        return rocks;
    }

    const MeshFile& file_;
    const std::vector<ObjectChoice>& choices_;
    const MeshFileSettings& settings_;
    std::vector<std::vector<int>> children_;
};

} // namespace

std::vector<RockParts> splitIntoRocks(const MeshFile& file, const ObjectChoices& choices,
                                      const MeshFileSettings& settings) {
    return RockSplitter(file, choices, settings).split();
}

} // namespace scarp
