#include "core/io/engines/engine_changes.h"

#include "core/io/export/placement_json.h"
#include "core/io/export/placement_listing.h"
#include "core/io/terrain/world_terrain.h"
#include "core/io/world/world_export.h"
#include "core/level/level_evaluator.h"
#include "core/model/library/assembly.h"
#include "core/placement/edits/edit_writer.h"
#include "core/placement/edits/resolved_edit.h"

namespace scarp {
namespace {

constexpr StoredFormat engineChangesFormat{"scarp-changes", 1};

// Cells. A large world is dressed in squares round the changes, with a margin in which to find
// where a moved rock came from.
constexpr int changedSquareSide = 1024;
constexpr int longestFoundMove = 256;

/// Indices into a listing.
struct ChangesNearby {
    std::vector<std::size_t> moved;
    std::vector<std::size_t> deleted;
};

/// Writes the hand edits for changes to the rocks of one dressing.
class ChangeTaker {
public:
    ChangeTaker(const Dressing& dressing, TakenChanges& taken)
        : dressing_(dressing), taken_(taken), generated_(dressing.generatedRocks()) {
        for (const Placement& rock : *dressing.rocks()) {
            if (library()[rock.prefab]->isAssembly()) {
                for (const Placement& member : membersOf(library(), rock)) {
                    assemblyOf_[member.id] = &rock;
                }
            }
        }
    }

    void move(Hash id, const NamedRock& moved) {
        if (!makeEditable(id)) {
            return;
        }
        taken_.moved.insert(id);
        const Placement* before = findRock(*dressing_.rocks(), id);
        const std::optional<int> prefab = prefabNamed(library(), moved.prefab);
        if (before != nullptr && prefab) {
            writerFor(before->layer)
                .change(*before, {id, *prefab, moved.position, moved.rotation, moved.scale});
            return;
        }
        taken_.forgotten += before == nullptr && taken_.edits.find(id) == nullptr ? 1 : 0;
        writerFor(dressing_.scene().layer).takeOver(id, moved);
    }

    void place(Hash id, const NamedRock& rock) {
        if (dressing_.isLocked({id})) {
            ++taken_.locked;
            return;
        }
        taken_.moved.insert(id);
        writerFor(dressing_.scene().layer).takeOver(id, rock);
    }

    void remove(Hash id) {
        if (!makeEditable(id)) {
            return;
        }
        if (const Placement* rock = findRock(*dressing_.rocks(), id)) {
            writerFor(rock->layer).remove(*rock);
        } else if (const HandEdit* edit = taken_.edits.find(id); edit == nullptr) {
            ++taken_.unknown;
            return;
        } else if (edit->kind() == HandEdit::Kind::Hero) {
            taken_.edits.drop(id);
        }
        ++taken_.deleted;
    }

private:
    const Library& library() const { return *dressing_.scene().library; }

    EditWriter writerFor(LayerId layer) {
        return {dressing_.layer(layer).evaluation.scene, generated_, taken_.edits};
    }

    /// Returns whether the rock may be edited. If it is a member of an assembly, that is first
    /// taken apart into hero rocks.
    bool makeEditable(Hash id) {
        const auto found = assemblyOf_.find(id);
        const Placement* assembly = found != assemblyOf_.end() ? found->second : nullptr;
        if (dressing_.isLocked({assembly != nullptr ? assembly->id : id})) {
            ++taken_.locked;
            return false;
        }
        if (assembly != nullptr) {
            EditWriter writer = writerFor(assembly->layer);
            writer.remove(*assembly);
            for (const Placement& member : membersOf(library(), *assembly)) {
                writer.add(member);
                assemblyOf_.erase(member.id);
            }
        }
        return true;
    }

    const Dressing& dressing_;
    TakenChanges& taken_;
    Shared<Placement> generated_;
    std::map<Hash, const Placement*> assemblyOf_; ///< By the id of a member.
};

/// By the column and row of their square.
std::map<std::array<int, 2>, ChangesNearby> changesBySquare(const PlacementListing& changes,
                                                            const WorldTerrain& world,
                                                            const std::array<double, 3>& origin) {
    const Heightfield& sample = *world.sample().terrain;
    const FrameMap map = changes.mapOnto(sample, origin);
    std::map<std::array<int, 2>, ChangesNearby> squares;
    const auto near = [&](const Eigen::Vector3d& position) -> ChangesNearby& {
        if (isDressedAtOnce(world)) {
            return squares[{}];
        }
        const Eigen::Vector3d place = map.placeOf(position);
        const Eigen::Vector2d point = Eigen::Vector2d(place.x(), place.z()) + sample.datumPlace();
        const WorldCell cell = cellsOf({point, point}, world.cellSize())
                                   .min()
                                   .cwiseMax(world.cells().min())
                                   .cwiseMin(world.cells().max());
        const WorldCell square = floorDivided(cell, changedSquareSide);
        return squares[{square.x(), square.y()}];
    };
    for (std::size_t index = 0; index < changes.rocks.size(); ++index) {
        near(changes.rocks[index].pose.position).moved.push_back(index);
    }
    for (std::size_t index = 0; index < changes.deleted.size(); ++index) {
        near(changes.deleted[index].position).deleted.push_back(index);
    }
    return squares;
}

PlacementListing listingIn(const Path& file, const StoredFormat& format) {
    return namingFile(file, [&] { return decodeListing(readListingFile(file), format); });
}

/// `take` is what becomes of a listed rock.
TakenChanges takeListing(const PlacementListing& changes,
                         void (ChangeTaker::*take)(Hash, const NamedRock&), SceneLoader& loader,
                         Project project, const CancelFlag& cancel) {
    project.area.reset();
    const std::shared_ptr<const WorldTerrain> world = loader.worldOf(project);
    const std::array<double, 3> origin =
        project.heightmapOptions.originOr(world->sample().terrain->ownOrigin());
    TakenChanges taken{project.edits};
    for (const auto& [square, nearby] : changesBySquare(changes, *world, origin)) {
        const WorldCell first = WorldCell(square.data()) * changedSquareSide;
        const WorldBox cells =
            grown({first, first.array() + changedSquareSide - 1}, longestFoundMove);
        const LoadedScene loaded =
            isDressedAtOnce(*world)
                ? loader.load(project)
                : loader.load(project, cells.intersection(world->cells()), datumNearest(first));
        const Dressing dressing = LevelEvaluator().evaluate(loaded.scene, loaded.level, cancel);
        const FrameMap map = changes.mapOnto(*loaded.scene.terrain, origin);
        ChangeTaker taker(dressing, taken);
        for (const std::size_t index : nearby.moved) {
            const ListedRock& listed = changes.rocks[index];
            const Placement rock = map.rockAt(listed.pose, changes.halfTurns[listed.prefab]);
            (taker.*take)(listed.id, {changes.prefabs[listed.prefab],
                                      map.placeOf(listed.pose.position).cast<float>(),
                                      rock.rotation, rock.scale});
        }
        for (const std::size_t index : nearby.deleted) {
            taker.remove(changes.deleted[index].id);
        }
    }
    return taken;
}

} // namespace

Phrase TakenChanges::summary() const {
    return {QT_TRANSLATE_NOOP("Declarations", "changes from the engine: %1 moved, %2 deleted"),
            {static_cast<double>(moved.size()), static_cast<double>(deleted)}};
}

std::vector<Phrase> TakenChanges::warnings() const {
    std::vector<Phrase> all;
    if (locked > 0) {
        all.push_back(
            {QT_TRANSLATE_NOOP("Declarations", "changes to locked rocks were left out: %1. Unlock "
                                               "them, and take the changes again"),
             {static_cast<double>(locked)}});
    }
    if (unknown > 0) {
        all.push_back({QT_TRANSLATE_NOOP(
                           "Declarations",
                           "deleted rocks that this project does not generate were left out: %1"),
                       {static_cast<double>(unknown)}});
    }
    if (forgotten > 0) {
        all.push_back(
            {QT_TRANSLATE_NOOP(
                 "Declarations",
                 "moved rocks that this project does not generate are hero rocks now: %1"),
             {static_cast<double>(forgotten)}});
    }
    return all;
}

TakenChanges takeEngineChanges(const Path& file, SceneLoader& loader, Project project,
                               const CancelFlag& cancel) {
    return takeListing(listingIn(file, engineChangesFormat), &ChangeTaker::move, loader,
                       std::move(project), cancel);
}

TakenChanges importHeroRocks(const Path& file, SceneLoader& loader, Project project) {
    const PlacementListing heroes = listingIn(file, {placementsFormat, placementsVersion});
    namingFile(file, [&] { heroes.checkIdsDiffer(); });
    return takeListing(heroes, &ChangeTaker::place, loader, std::move(project),
                       CancelFlag::never());
}

} // namespace scarp
