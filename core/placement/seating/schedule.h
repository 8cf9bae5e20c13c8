#pragma once

#include "core/placement/seating/fit_weights.h"

#include <vector>

namespace scarp {

// Seating is a fixed list of passes. Within a pass no rock sees another's move, so neither the
// thread count nor a distant edit matters.

enum class PassKind {
    SeatMasses,    ///< Adds the matched masses, and fits each to its own site.
    SeatFaces,     ///< The same for the other matches, less the ground that masses have taken.
    Prune,         ///< Removes the rocks that higher-ranking ones cover for.
    Refit,         ///< Fits every rock to the ground that it owns and to bare ground near it.
    RefitNearGaps, ///< The same, for only those rocks that have a gap within reach.
    Thin,          ///< Removes the rocks that any others cover for.
    Fill,          ///< Adds a rock to each gap, fits it, and prunes.
    Back,          ///< Sets a rock as large as its neighbours behind each gap, fits it, and prunes.
    FillVerges     ///< The same beside forbidden ground, from which rocks have drawn back.
};

/// How gaps are closed: by small rocks in them, or by large rocks behind them.
enum class GapMethod { Fillers, Backing };

/// Which of the stage's switches must be on for a pass to run.
enum class PassSwitch { None, Refine, Fill, RefineAndFill };

struct SeatingPass {
    const char* name; ///< Marked for translation in the context "Declarations"; %1 takes `radius`.
    PassKind kind;
    PassSwitch needs = PassSwitch::None;
    FitSearch search = {};
    float strictness = 0; ///< How many times the least gain a rock must cover to stay.
    float radius = 0;     ///< Rock sizes: of the gaps that it fills.

    /// Such passes also close up round hand edits.
    bool isPartOfFilling() const {
        return needs == PassSwitch::Fill || needs == PassSwitch::RefineAndFill;
    }
};

/// The passes that run under the stage's two switches, in order. A kit of only shells takes
/// more at the end.
std::vector<SeatingPass> seatingSchedule(GapMethod method, bool refine, bool fill,
                                         bool onlyShells = false);

/// What closes up round hand edits, for a stage that has seated by `schedule`.
std::vector<SeatingPass> passesRoundEdits(std::vector<SeatingPass> schedule);

} // namespace scarp
