#include "core/edits/standing.h"

#include "core/seating/body.h"

#include <QtGlobal>

namespace scarp {
namespace {

constexpr float buriedShare = 0.985F;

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
    return {
        edit.foothold ? edit.foothold->centre : edit.rock->position, edit.rock->rotation,
        Vec3::Constant(edit.foothold ? edit.foothold->radius : static_cast<float>(scene.rockSize))};
}

void carryWithGround(Standing& standing, const GroundShift& shift) {
    using Fate = GroundShift::Fate;
    standing.hasMoved = shift.fate != Fate::Same;
    standing.box.centre = shift.carried(standing.box.centre);
    standing.box.rotation = shift.carried(standing.box.rotation);
    if (auto& rock = standing.rock) {
        rock->position = shift.carried(rock->position);
        rock->rotation = shift.carried(rock->rotation);
    }
    for (const auto& [fate, doubt] : {std::pair{Fate::OffMap, Doubt::OffMap},
                                      {Fate::NoGround, Doubt::NoGround},
                                      {Fate::NoCliff, Doubt::NoCliff}}) {
        if (shift.fate == fate) {
            standing.doubts.insert(doubt);
        }
    }
}

bool showsOnExcludedGround(const Body& body, const Scene& scene) {
    const Heightfield& terrain = *scene.terrain;
    const Cell low = terrain.cellAt(onMap(body.centre - body.reach()));
    const Cell high = terrain.cellAt(onMap(body.centre + body.reach()));
    for (Cell cell = low; cell.row <= high.row; ++cell.row) {
        for (cell.column = low.column; cell.column <= high.column; ++cell.column) {
            if (scene.excludes(cell) && body.meets(terrain.centre(cell), Vec3::UnitY(),
                                                   std::numeric_limits<float>::max())) {
                return true;
            }
        }
    }
    return false;
}

void doubtTheRock(Standing& standing, const Scene& scene) {
    const Body body(*(*scene.library)[standing.rock->prefab], *standing.rock);
    if (scene.plan && showsOnExcludedGround(body, scene)) {
        standing.doubts.insert(Doubt::Excluded);
    }
    const float share = undergroundShare(body, *scene.terrain);
    if (share < floatingShare || share > buriedShare) {
        standing.doubts.insert(share < floatingShare ? Doubt::Floating : Doubt::Buried);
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

const Placement* findRock(std::span<const Placement> rocks, Hash id) {
    const auto found = std::ranges::lower_bound(rocks, id, {}, &Placement::id);
    return found != rocks.end() && found->id == id ? &*found : nullptr;
}

Standing standingOf(const HandEdit& edit, const Scene& scene) {
    Standing standing;
    if (edit.rock) {
        standing.rock = placedRock(edit.id, *edit.rock, *scene.library);
        standing.box =
            standing.rock ? boxOf(*scene.library, *standing.rock) : guessedBox(edit, scene);
        if (!standing.rock) {
            standing.doubts.insert(Doubt::MissingPrefab);
        }
    } else {
        standing.box = edit.cleared.value_or(RockBox());
    }
    if (edit.foothold) {
        carryWithGround(standing, followGround(*edit.foothold, standing.box, *scene.terrain));
    }
    if (standing.rock) {
        doubtTheRock(standing, scene);
    }
    const auto open = std::ranges::find_if(
        standing.doubts, [&](Doubt doubt) { return !edit.accepted.contains(doubt); });
    if (open != standing.doubts.end()) {
        standing.openDoubt = *open;
    }
    return standing;
}

const char* kindName(HandEdit::Kind kind) {
    constexpr std::array names{QT_TRANSLATE_NOOP("Declarations", "hero rock"),
                               QT_TRANSLATE_NOOP("Declarations", "pinned rock"),
                               QT_TRANSLATE_NOOP("Declarations", "edited rock"),
                               QT_TRANSLATE_NOOP("Declarations", "deleted rock")};
    return names.at(static_cast<std::size_t>(kind));
}

const char* doubtText(Doubt doubt) {
    constexpr std::array texts{QT_TRANSLATE_NOOP("Declarations", "its prefab is missing"),
                               QT_TRANSLATE_NOOP("Declarations", "it is off the map"),
                               QT_TRANSLATE_NOOP("Declarations", "its ground is gone"),
                               QT_TRANSLATE_NOOP("Declarations", "its cliff is gone"),
                               QT_TRANSLATE_NOOP("Declarations", "it is on excluded ground"),
                               QT_TRANSLATE_NOOP("Declarations", "it floats"),
                               QT_TRANSLATE_NOOP("Declarations", "it is buried")};
    return texts.at(static_cast<std::size_t>(doubt));
}

std::string prefabOf(const HandEdit& edit) {
    return edit.rock.value_or(edit.original.value_or(NamedRock())).prefab;
}

} // namespace scarp
