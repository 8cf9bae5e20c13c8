#include "core/io/export/unexported_changes.h"

#include "core/base/append.h"
#include "core/base/error.h"
#include "core/base/text.h"
#include "core/io/export/cell_names.h"
#include "core/io/export/export.h"
#include "core/io/export/placement_reader.h"
#include "core/model/library/assembly.h"
#include "core/placement/edits/resolved_edit.h"

#include <algorithm>

namespace scarp {
namespace {

struct LastExport {
    ExportSetup setup;
    Path name;
    std::vector<Path> files; ///< Several, for a pattern of cells.
};

bool isPlacementJson(const Path& file) {
    return lowerCase(pathText(file.extension())) == ".json";
}

std::optional<LastExport> lastExportOf(const Project& project) {
    std::optional<LastExport> last;
    for (const ExportSetup& setup : project.exports) {
        for (const Path& file : setup.files) {
            if (stampOf(leadingFileOf(file)).exists &&
                (!last || (isPlacementJson(file) && !isPlacementJson(last->name)))) {
                last = {setup, file, {file}};
            }
        }
    }
    if (last && isCellPattern(last->name)) {
        last->files = entriesOf(last->name.parent_path());
        std::erase_if(last->files,
                      [&](const Path& file) { return !isNamedAsCellOf(file, last->name); });
    }
    return last;
}

void findRemovedBoxes(const Project& project, const Scene& scene, const LastExport& last,
                      const std::vector<Hash>& removed, UnexportedChanges& changes) {
    const Heightfield& terrain = *scene.terrain;
    const auto origin = project.heightmapOptions.originOr(terrain.ownOrigin());
    changes.removed = 0;
    for (const Path& file : last.files) {
        const PlacedRocks placed = loadPlacements(file, terrain, origin);
        for (Placement rock : placed.rocks) {
            if (!std::ranges::binary_search(removed, rock.id)) {
                continue;
            }
            const Vec2 shift = (cellOf(rock.datum) - cellOf(terrain.place().datum)).cast<float>() *
                               terrain.cellSize();
            rock.position += Vec3(shift.x(), 0, shift.y());
            if (!scene.isInArea(terrain.cellAt(onMap(rock.position)))) {
                continue;
            }
            ++*changes.removed;
            if (const auto prefab = prefabNamed(*scene.library, placed.prefabs[rock.prefab])) {
                rock.prefab = *prefab;
                changes.removedBoxes.push_back(boxOf(*scene.library, rock).oriented());
            }
        }
    }
}

} // namespace

UnexportedChanges findUnexportedChanges(const Project& project, const Dressing& dressing) {
    const std::optional<LastExport> last = lastExportOf(project);
    if (!last) {
        return {};
    }
    const FingerprintReader read = fingerprintReaderOf(last->name);
    Fingerprints before;
    try {
        for (const Path& file : last->files) {
            append(before, fingerprintsOfFile(file, read));
        }
    } catch (const Error&) {
        return {last->name, false};
    }
    // Written as that file was, so that both are rounded alike.
    Project exporting = project;
    exporting.exports = {last->setup};
    exporting.exports.front().terrainMesh = false;
    const ChangedIds ids =
        changedIdsBetween(std::move(before), read(encodeRocks(exporting, dressing, last->name)));

    const Scene& scene = dressing.scene();
    UnexportedChanges changes{last->name};
    for (const Placement& rock : *dressing.rocks()) {
        const std::vector<Placement> members = membersOf(*scene.library, rock);
        const auto isAmong = [&](const std::vector<Hash>& list) {
            return std::ranges::any_of(members, [&](const Placement& member) {
                return std::ranges::binary_search(list, member.id);
            });
        };
        if (isAmong(ids.moved)) {
            changes.moved.push_back(rock.id);
        } else if (isAmong(ids.added)) {
            changes.added.push_back(rock.id);
        }
    }
    if (isPlacementJson(last->name) && !ids.removed.empty()) {
        findRemovedBoxes(project, scene, *last, ids.removed, changes);
    } else if (!scene.area || ids.removed.empty()) {
        changes.removed = ids.removed.size();
    }
    return changes;
}

void markChanges(MarkedOverlay& marked, const UnexportedChanges& changes) {
    marked.overlay.rockStyle = RockStyle::Shaded;
    for (const Hash id : changes.added) {
        marked.tints[id] = addedRockColour;
    }
    for (const Hash id : changes.moved) {
        marked.tints[id] = movedRockColour;
    }
    for (const OrientedBox& box : changes.removedBoxes) {
        marked.overlay.boxes.push_back({box, removedRockColour});
    }
}

} // namespace scarp
