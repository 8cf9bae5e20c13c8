#include "core/io/meshes/object_roles.h"

#include "core/base/message.h"
#include "core/io/meshes/mesh_names.h"
#include "core/io/meshes/rock_files.h"

#include <algorithm>
#include <set>

namespace scarp {
namespace {

constexpr float sizeChangeOfLevel = 0.15F; ///< Of a side, at most.

// A display floor.
constexpr float thicknessOfFloor = 0.1F;  ///< Of its width, at most.
constexpr float levelShareOfFloor = 0.8F; ///< Of its area, at least, faces straight up or down.
constexpr float areaPerRockOnFloor = 2;   ///< Times the rock's own, at least.

/// What an object's names, and those above it, say of it.
struct ObjectTags {
    bool isHelper = false;
    std::optional<int> level;
    std::string subject; ///< The same for all levels of detail of one rock.
};

std::vector<ObjectTags> tagsOf(const MeshFile& file, bool asVersion1) {
    std::vector<ObjectTags> all;
    std::vector<int> childrenSeen(file.objects.size());
    for (const MeshObject& object : file.objects) {
        ObjectTags tags = object.parent < 0 ? ObjectTags() : all[object.parent];
        const std::string owner = '/' + std::to_string(object.parent);
        const auto read = [&](const std::string& name) {
            tags.isHelper = tags.isHelper || (asVersion1 ? isCollisionName : isHelperName)(name);
            const LodName lod = (asVersion1 ? splitLodName : splitLevelName)(name);
            if (lod.level && lod.isSure) {
                tags.subject = !lod.base.empty() ? lod.base : owner;
                tags.level = lod.level;
            }
            return lod.level && lod.isSure;
        };
        // The node's name outranks the mesh's.
        if (!read(object.name) && tags.level.value_or(0) == 0 && !object.parts.empty()) {
            read(object.meshName);
        }
        if (!asVersion1 && object.parent >= 0 && file.objects[object.parent].isLodGroup &&
            !tags.isHelper) {
            tags.level = childrenSeen[object.parent]++;
            tags.subject = owner;
        }
        if (!tags.level) {
            tags.subject = splitLevelName(object.name).base;
        }
        all.push_back(tags);
    }
    return all;
}

/// The objects of one rock, by level.
struct LevelSet {
    std::map<int, std::vector<int>> objects;
    Bounds finest = {};
};

bool standInOnePlace(const Bounds& first, const Bounds& second) {
    return haveLikeSizes(first, second) &&
           (first.center() - second.center()).norm() <= sizeChangeOfLevel * first.diagonal().norm();
}

/// The one that stands in its place, or else the first of several parts that do so together.
auto findFinerSet(std::vector<LevelSet>& sets, const LevelSet& set) {
    const int level = set.objects.begin()->first;
    const auto isPart = [&](const LevelSet& other) {
        return other.objects.rbegin()->first < level && set.finest.contains(other.finest.center());
    };
    Bounds parts;
    for (auto other = sets.begin(); other != sets.end(); ++other) {
        if (isPart(*other)) {
            if (standInOnePlace(other->finest, set.finest)) {
                return other;
            }
            parts.extend(other->finest);
        }
    }
    return !parts.isEmpty() && standInOnePlace(parts, set.finest)
               ? std::ranges::find_if(sets, isPart)
               : sets.end();
}

std::vector<LevelSet> levelSetsOf(const MeshFile& file, const std::vector<ObjectTags>& tags,
                                  bool asVersion1) {
    std::map<std::string, LevelSet> bySubject;
    for (int index = 0; index < std::ssize(tags); ++index) {
        if (!tags[index].isHelper && !file.objects[index].parts.empty()) {
            bySubject[asVersion1 ? "" : tags[index].subject]
                .objects[tags[index].level.value_or(0)]
                .push_back(index);
        }
    }
    std::vector<LevelSet> named;
    for (auto& [subject, set] : bySubject) {
        for (const int index : set.objects.begin()->second) {
            set.finest.extend(file.objects[index].bounds());
        }
        named.push_back(std::move(set));
    }
    std::ranges::stable_sort(named, {},
                             [](const LevelSet& set) { return set.objects.begin()->first; });

    // Levels that are named unlike each other still stand in one place.
    std::vector<LevelSet> sets;
    for (LevelSet& set : named) {
        const auto finer = findFinerSet(sets, set);
        if (finer != sets.end()) {
            finer->objects.merge(set.objects);
        } else {
            sets.push_back(std::move(set));
        }
    }
    return sets;
}

/// The axis across it, if it is a flat plate such as no scan is.
std::optional<int> axisOfPlate(const MeshObject& object, const Bounds& box) {
    int axis = 0;
    const float thickness = box.sizes().minCoeff(&axis);
    if (thickness > thicknessOfFloor * box.sizes().maxCoeff()) {
        return std::nullopt;
    }
    constexpr float straight = 0.9999F;
    float all = 0;
    float level = 0;
    for (const MeshPart& part : object.parts) {
        for (const Triangle& triangle : part.mesh.triangles) {
            const Vec3 normal = part.mesh.areaNormal(triangle);
            all += normal.norm();
            level += std::abs(normal[axis]) > straight * normal.norm() ? normal.norm() : 0;
        }
    }
    return level >= levelShareOfFloor * all ? std::optional(axis) : std::nullopt;
}

void findFloors(const MeshFile& file, std::vector<ObjectChoice>& choices) {
    std::vector<Bounds> boxes;
    boxes.reserve(choices.size());
    for (std::size_t index = 0; index < choices.size(); ++index) {
        boxes.push_back(choices[index].role == ObjectRole::Used ? file.objects[index].bounds()
                                                                : Bounds());
    }
    for (std::size_t index = 0; index < choices.size(); ++index) {
        const Bounds& plate = boxes[index];
        const auto axis = plate.isEmpty() ? std::nullopt : axisOfPlate(file.objects[index], plate);
        const auto standsOnIt = [&](const Bounds& rock) {
            const auto areaOf = [&](const Bounds& box) {
                return box.sizes()[(*axis + 1) % 3] * box.sizes()[(*axis + 2) % 3];
            };
            Vec3 foot = rock.center();
            foot[*axis] = plate.center()[*axis];
            return !rock.isEmpty() && plate.contains(foot) &&
                   rock.sizes()[*axis] > plate.sizes()[*axis] &&
                   areaOf(plate) >= areaPerRockOnFloor * areaOf(rock);
        };
        if (axis && std::ranges::any_of(boxes, standsOnIt)) {
            choices[index].role = ObjectRole::Floor;
        }
    }
}

} // namespace

bool haveLikeSizes(const Bounds& first, const Bounds& second) {
    const Vec3 larger = first.sizes().cwiseMax(second.sizes());
    return ((first.sizes() - second.sizes()).array().abs() <= sizeChangeOfLevel * larger.array())
        .all();
}

ObjectChoices chooseObjects(const MeshFile& file, const MeshFileSettings& settings, MeshUse use) {
    const std::vector<ObjectTags> tags = tagsOf(file, settings.findsAsVersion1);
    ObjectChoices choices{std::vector<ObjectChoice>(tags.size())};
    std::set<std::string> names;
    for (std::size_t index = 0; index < tags.size(); ++index) {
        if (const MeshObject& object = file.objects[index]; !object.parts.empty()) {
            choices.objects[index] = {
                tags[index].isHelper ? ObjectRole::Helper : ObjectRole::OtherLevel,
                takeUnusedName(object.name.empty() ? "object" : validUtf8(object.name), names)};
        }
    }
    for (const LevelSet& set : levelSetsOf(file, tags, settings.findsAsVersion1)) {
        const auto levels = static_cast<int>(set.objects.size());
        choices.levels = std::max(choices.levels, levels);
        const std::vector<int>& finest = set.objects.begin()->second;
        const std::vector<int>& chosen =
            std::next(set.objects.begin(), std::min(settings.level, levels - 1))->second;
        for (std::size_t at = 0; at < chosen.size(); ++at) {
            choices.objects[chosen[at]].role = ObjectRole::Used;
            if (at < finest.size()) {
                std::swap(choices.objects[chosen[at]].name, choices.objects[finest[at]].name);
            }
        }
    }
    if (use == MeshUse::Rocks && !settings.findsAsVersion1) {
        findFloors(file, choices.objects);
    }
    std::uint64_t triangles = 0;
    for (std::size_t index = 0; index < tags.size(); ++index) {
        ObjectChoice& choice = choices.objects[index];
        if (const auto said = settings.rocks.find(choice.name);
            said != settings.rocks.end() && choice.role != ObjectRole::Empty) {
            choice.role = said->second.empty() ? ObjectRole::LeftOut : ObjectRole::Used;
        }
        triangles += choice.role == ObjectRole::Used ? file.objects[index].triangles() : 0;
    }
    checkTriangleCount(triangles,
                       use == MeshUse::Rocks ? maxRockFileTriangles : maxTerrainMeshTriangles);
    if (triangles == 0 && settings.rocks.empty()) {
        throw Error(Message::tr("it holds only collision meshes and other helpers"));
    }
    return choices;
}

} // namespace scarp
