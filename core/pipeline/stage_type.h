#pragma once

#include "core/base/cancel.h"
#include "core/params/parameter.h"
#include "core/pipeline/overlay.h"
#include "core/pipeline/plot.h"
#include "core/pipeline/results.h"
#include "core/pipeline/scene.h"

#include <span>
#include <string>
#include <vector>

namespace scarp {

struct StageInput {
    const Scene& scene;
    const Results& before;
    const Values& values;
    const CancelFlag& cancel;

    /// What the stage has made of other ground under the same settings, to take over from.
    std::span<const Results* const> earlier = {};
};

struct StageOutput {
    Results results;       ///< What came in, with the stage's own products added or replaced.
    std::size_t items = 0; ///< How many of StageType::itemName.
    std::size_t bytes = 0; ///< Roughly the memory that its own products take.
    std::vector<std::string> warnings = {};
    int rounds = 0; ///< How many it took, for a stage that works in rounds.
};

/// Which of a stage's pictures to draw.
struct ViewChoice {
    int view = 0;      ///< 0 for its result, or counting from 1 through StageType::views.
    int colouring = 0; ///< An index into StageType::colourings.
};

struct PlotType {
    std::string parameter; ///< The key of the one that it helps to choose.
    std::string itemName;  ///< What it counts; plural.

    /// Keeps to its own thread, so that it does not hold up an evaluation.
    Plot (*make)(const StageInput& input, const Results& made) = nullptr;
};

/// How far a stage looks beyond the region that it works on, in metres. A recipe's reach is the sum
/// of its stages', and says how much of a world must be read and dressed round an area.
struct Reach {
    float regions = 0;    ///< Regions this near to a place have a say in its rocks.
    float ground = 0;     ///< And those depend on the ground this much farther out.
    float alongLines = 0; ///< Farther still for traced lines, which no section bounds.
};

using Products = std::vector<const ProductKey*>;

/// A pure function from the results so far and its settings to new results.
struct StageType {
    std::string id; ///< Stored in files and typed in scripts: never rename one.
    std::string label;
    std::string help;
    std::string itemName; ///< Plural, such as "pieces".
    Products needs;       ///< Without one of these it passes its input on, and warns.
    Products reads = {};  ///< Used if present.
    Products makes;
    bool usesSeed = false;
    bool usesPrefabs = false;
    bool usesEdits = false;
    bool usesGuides = false;
    bool usesEarlierRocks = false;
    std::vector<Parameter> parameters;

    StageOutput (*run)(const StageInput& input) = nullptr;

    Overlay (*draw)(const StageInput& input, const Results& made, ViewChoice choice) = nullptr;

    /// Names the pictures it has besides that of its result, in the order that leads up to it,
    /// such as one per step. May be null.
    std::vector<Phrase> (*views)(const Units& units, const Values& values, int rounds) = nullptr;

    /// What its pictures can be coloured by, if there is a choice; the first is the usual.
    std::vector<std::string> colourings = {};

    std::vector<PlotType> plots = {};
    /// Null for a stage that keeps to its region.
    Reach (*reach)(const Units& units, const Values& values) = nullptr;
    /// Whether ground at any distance has a say under these settings. May be null.
    bool (*needsWholeWorld)(const Values& values) = nullptr;

    Values defaults() const {
        Values values;
        values.reserve(parameters.size());
        for (const Parameter& parameter : parameters) {
            values.push_back(parameter.defaultValue);
        }
        return values;
    }
};

} // namespace scarp
