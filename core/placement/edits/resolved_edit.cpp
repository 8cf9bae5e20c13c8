#include "core/placement/edits/resolved_edit.h"

#include "core/placement/rock_volume.h"

#include <QtGlobal>

namespace scarp {
namespace {

std::optional<Placement> placedRock(Hash id, const NamedRock& rock, const Library& library) {
    const auto prefab = prefabNamed(library, rock.prefab);
    if (!prefab) {
        return std::nullopt;
    }
    Placement placed{id, *prefab, rock.position, rock.rotation, rock.scale};
    if (library[*prefab]->isAssembly() && rock.scale.minCoeff() != rock.scale.maxCoeff()) {
        placed.scale.setConstant(std::cbrt(rock.scale.prod()));
    }
    return placed;
}

/// For a rock whose prefab is missing.
RockBox guessedBox(const HandEdit& edit, const Scene& scene) {
    return {edit.anchor ? edit.anchor->centre : edit.rock->position, edit.rock->rotation,
            Vec3::Constant(edit.anchor ? edit.anchor->radius : static_cast<float>(scene.rockSize))};
}

void carryWithGround(ResolvedEdit& resolved, const GroundShift& shift) {
    using Fate = GroundShift::Fate;
    resolved.hasMoved = shift.fate != Fate::Same;
    resolved.box.centre = shift.carried(resolved.box.centre);
    resolved.box.rotation = shift.carried(resolved.box.rotation);
    if (auto& rock = resolved.rock) {
        rock->position = shift.carried(rock->position);
        rock->rotation = shift.carried(rock->rotation);
    }
    for (const auto& [fate, conflict] : {std::pair{Fate::OffMap, EditConflict::OffMap},
                                         {Fate::NoGround, EditConflict::NoGround},
                                         {Fate::NoCliff, EditConflict::NoCliff}}) {
        if (shift.fate == fate) {
            resolved.conflicts.insert(conflict);
        }
    }
}

void addConflictsOfRock(ResolvedEdit& resolved, const Scene& scene) {
    const RockVolume volume(*(*scene.library)[resolved.rock->prefab], *resolved.rock);
    if (scene.markupRaster &&
        pointOverCells(volume, *scene.terrain, [&](Cell cell) { return scene.excludes(cell); })) {
        resolved.conflicts.insert(EditConflict::Excluded);
    }
    const float share = undergroundShare(volume, *scene.terrain);
    if (share < floatingShare || share > buriedShare) {
        resolved.conflicts.insert(share < floatingShare ? EditConflict::Floating
                                                        : EditConflict::Buried);
    }
}

} // namespace

RockBox boxOf(const Library& library, const Placement& rock) {
    const Bounds& bounds = library[rock.prefab]->shape.bounds();
    return {rock.place(bounds.center()), rock.rotation, bounds.sizes().cwiseProduct(rock.scale)};
}

NamedRock namedRock(const Library& library, const Placement& rock) {
    return {library[rock.prefab]->name, rock.position, rock.rotation, rock.scale};
}

std::optional<int> prefabNamed(const Library& library, std::string_view name) {
    const auto found =
        std::ranges::find_if(library, [&](const auto& prefab) { return prefab->name == name; });
    return found != library.end() ? std::optional(static_cast<int>(found - library.begin()))
                                  : std::nullopt;
}

HandEdit aboutDatumOf(const Heightfield& terrain, HandEdit edit) {
    const Datum datum = std::exchange(edit.datum, terrain.place().datum);
    for (Vec3* place : {edit.rock ? &edit.rock->position : nullptr,
                        edit.original ? &edit.original->position : nullptr,
                        edit.cleared ? &edit.cleared->centre : nullptr,
                        edit.anchor ? &edit.anchor->centre : nullptr}) {
        if (place != nullptr) {
            *place = terrain.fromDatum(datum, *place);
        }
    }
    return edit;
}

ResolvedEdit resolveEdit(const HandEdit& edit, const Scene& scene) {
    if (edit.datum != scene.terrain->place().datum) {
        return resolveEdit(aboutDatumOf(*scene.terrain, edit), scene);
    }
    ResolvedEdit resolved;
    if (edit.rock) {
        resolved.rock = placedRock(edit.id, *edit.rock, *scene.library);
        resolved.box =
            resolved.rock ? boxOf(*scene.library, *resolved.rock) : guessedBox(edit, scene);
        if (resolved.rock) {
            resolved.rock->layer = edit.layer;
        } else {
            resolved.conflicts.insert(EditConflict::MissingPrefab);
        }
    } else {
        resolved.box = edit.cleared.value_or(RockBox());
    }
    resolved.isElsewhere = !scene.isDressedAt(resolved.box.centre);
    if (resolved.isElsewhere) {
        resolved.conflicts.clear();
        return resolved;
    }
    if (edit.anchor) {
        carryWithGround(resolved, followGround(*edit.anchor, resolved.box, *scene.terrain));
    }
    if (resolved.rock) {
        addConflictsOfRock(resolved, scene);
    }
    const auto open = std::ranges::find_if(resolved.conflicts, [&](EditConflict conflict) {
        return !edit.accepted.contains(conflict);
    });
    if (open != resolved.conflicts.end()) {
        resolved.openConflict = *open;
    }
    return resolved;
}

const char* kindName(HandEdit::Kind kind) {
    constexpr std::array names{QT_TRANSLATE_NOOP("Declarations", "hero rock"),
                               QT_TRANSLATE_NOOP("Declarations", "pinned rock"),
                               QT_TRANSLATE_NOOP("Declarations", "edited rock"),
                               QT_TRANSLATE_NOOP("Declarations", "deleted rock")};
    return names.at(static_cast<std::size_t>(kind));
}

const char* conflictText(EditConflict conflict) {
    constexpr std::array texts{QT_TRANSLATE_NOOP("Declarations", "its prefab is missing"),
                               QT_TRANSLATE_NOOP("Declarations", "it is off the map"),
                               QT_TRANSLATE_NOOP("Declarations", "its ground is gone"),
                               QT_TRANSLATE_NOOP("Declarations", "its cliff is gone"),
                               QT_TRANSLATE_NOOP("Declarations", "it is on excluded ground"),
                               QT_TRANSLATE_NOOP("Declarations", "it floats"),
                               QT_TRANSLATE_NOOP("Declarations", "it is buried")};
    return texts.at(static_cast<std::size_t>(conflict));
}

std::string prefabOf(const HandEdit& edit) {
    return edit.rock.value_or(edit.original.value_or(NamedRock())).prefab;
}

} // namespace scarp
