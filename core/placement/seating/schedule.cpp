#include "core/placement/seating/schedule.h"

#include <QtGlobal>

#include <algorithm>
#include <array>

namespace scarp {
namespace {

constexpr FitSearch firstFit{.firstStep = 0.16F, .rounds = 2};
constexpr FitSearch secondFit{.firstStep = 0.14F, .rounds = 2};
constexpr FitSearch lastFit{.firstStep = 0.12F, .rounds = 2};
constexpr FitSearch fillerFit{.firstStep = 0.25F, .rounds = 2};
constexpr FitSearch vergeFit{.firstStep = 0.25F, .rounds = 3};

constexpr float chinkStrictness = 0.25F;

/// The early passes are strict because filling gaps, the largest first, takes fewer rocks than
/// keeping every small one. With no filling to follow, they keep this share of their strictness.
constexpr float strictnessWithoutFilling = 0.25F;

constexpr SeatingPass fillPass(float radius, float strictness) {
    return {QT_TRANSLATE_NOOP("Declarations", "Fill gaps of radius %1 rocks"),
            PassKind::Fill,
            PassSwitch::Fill,
            fillerFit,
            strictness,
            radius};
}

constexpr SeatingPass vergePass(float radius) {
    return {
        QT_TRANSLATE_NOOP("Declarations", "Fill gaps of radius %1 rocks beside excluded ground"),
        PassKind::FillVerges,
        PassSwitch::Fill,
        vergeFit,
        chinkStrictness,
        radius};
}

constexpr SeatingPass backingPass(float radius, float strictness) {
    return {QT_TRANSLATE_NOOP("Declarations", "Back gaps of radius %1 rocks"),
            PassKind::Back,
            PassSwitch::Fill,
            fillerFit,
            strictness,
            radius};
}

constexpr SeatingPass prunePass(float strictness) {
    return {.name = QT_TRANSLATE_NOOP("Declarations", "Remove hidden rocks"),
            .kind = PassKind::Prune,
            .needs = PassSwitch::Refine,
            .strictness = strictness};
}

constexpr SeatingPass thinPass(PassSwitch needs, float strictness) {
    return {.name = QT_TRANSLATE_NOOP("Declarations", "Remove spare rocks"),
            .kind = PassKind::Thin,
            .needs = needs,
            .strictness = strictness};
}

constexpr SeatingPass massesPass{.name = QT_TRANSLATE_NOOP("Declarations", "Seat the masses"),
                                 .kind = PassKind::SeatMasses,
                                 .search = firstFit};
constexpr SeatingPass facesPass{.name = QT_TRANSLATE_NOOP("Declarations", "Seat the other rocks"),
                                .kind = PassKind::SeatFaces,
                                .search = firstFit};
constexpr SeatingPass refitPass{.name = QT_TRANSLATE_NOOP("Declarations", "Fit every rock again"),
                                .kind = PassKind::Refit,
                                .needs = PassSwitch::Refine,
                                .search = secondFit};
constexpr SeatingPass nearGapsPass{
    .name = QT_TRANSLATE_NOOP("Declarations", "Fit the rocks beside gaps"),
    .kind = PassKind::RefitNearGaps,
    .needs = PassSwitch::RefineAndFill,
    .search = lastFit};

constexpr std::array passesWithFillers{
    massesPass,        facesPass,
    prunePass(4),      refitPass,
    prunePass(4),      thinPass(PassSwitch::Refine, 2),
    fillPass(0.8F, 3), fillPass(0.6F, 2),
    nearGapsPass,      thinPass(PassSwitch::RefineAndFill, 1),
    fillPass(0.5F, 1), fillPass(0.33F, chinkStrictness),
};

/// Its rocks keep to their sites, and settle finely enough to end in nearly the same place on
/// nearly the same ground.
constexpr SeatingPass inSite(SeatingPass pass) {
    pass.search.rounds = 4;
    pass.search.keepsToSite = true;
    return pass;
}

/// These keep nearly every rock that they are given, so that the pieces decide the cliff.
constexpr std::array passesWithBacking{
    inSite(massesPass),
    inSite(facesPass),
    prunePass(1),
    inSite(nearGapsPass),
    thinPass(PassSwitch::Refine, 1),
    inSite(backingPass(0.9F, 2.8F)),
    inSite(backingPass(0.65F, 2.8F)),
    fillPass(0.8F, 2.8F), // Behind a sharp bend there is no room for a large rock.
    inSite(backingPass(0.6F, 1.4F)),
    inSite(backingPass(0.45F, 1.4F)),
};

/// Only ever smaller shells can follow the ground round a bend.
constexpr std::array shellPasses{
    fillPass(0.7F, chinkStrictness),  fillPass(0.5F, chinkStrictness),
    fillPass(0.35F, chinkStrictness), fillPass(0.25F, chinkStrictness),
    fillPass(0.18F, chinkStrictness), fillPass(0.18F, chinkStrictness),
};

constexpr std::array vergePasses{
    vergePass(0.4F), vergePass(0.3F), vergePass(0.25F), vergePass(0.2F), vergePass(0.2F),
};

} // namespace

std::vector<SeatingPass> passesRoundEdits(std::vector<SeatingPass> schedule) {
    std::erase_if(schedule, [](const SeatingPass& pass) { return !pass.isPartOfFilling(); });
    if (std::ranges::count(schedule, PassKind::Back, &SeatingPass::kind) > 0) {
        // The rocks that gave way were large. Beside the artist's own, only a filler has room.
        std::erase_if(schedule, [](const SeatingPass& pass) { return pass.search.keepsToSite; });
        schedule.insert(schedule.begin(), {fillPass(1.8F, 10), fillPass(1.2F, 5)});
        schedule.insert(schedule.end(), {fillPass(0.55F, 1.4F), fillPass(0.4F, 1.2F)});
    }
    return schedule;
}

std::vector<SeatingPass> seatingSchedule(GapMethod method, bool refine, bool fill,
                                         bool onlyShells) {
    std::vector<SeatingPass> allPasses =
        method == GapMethod::Fillers
            ? std::vector(passesWithFillers.begin(), passesWithFillers.end())
            : std::vector(passesWithBacking.begin(), passesWithBacking.end());
    allPasses.insert(allPasses.end(), vergePasses.begin(), vergePasses.end());
    if (onlyShells) {
        allPasses.insert(allPasses.end(), shellPasses.begin(), shellPasses.end());
    }
    std::vector<SeatingPass> passes;
    for (SeatingPass pass : allPasses) {
        const bool needsRefine =
            pass.needs == PassSwitch::Refine || pass.needs == PassSwitch::RefineAndFill;
        if ((needsRefine && !refine) || (pass.isPartOfFilling() && !fill)) {
            continue;
        }
        if (!refine && pass.needs == PassSwitch::None) {
            pass.search.rounds = 0; // Each rock just fills its box.
        }
        pass.strictness *= fill ? 1 : strictnessWithoutFilling;
        passes.push_back(pass);
    }
    return passes;
}

} // namespace scarp
