#include "core/placement/edits/apply_edits.h"
#include "core/placement/rocks.h"
#include "core/stages/debug_draw.h"
#include "core/stages/stage_helpers.h"

namespace scarp::stages::edits {
namespace {

StageOutput run(const StageInput& input) {
    input.cancel.throwIfCancelled();
    if (!input.scene.edits) {
        return {input.before,
                input.before.has(products::rocks) ? input.before.at(products::rocks).size() : 0};
    }
    EditedRocks edited = applyEdits(input.scene, input.before, input.cancel);
    StageOutput output = withRocks(input, edited.rocks);
    output.warnings = std::move(edited.warnings);
    return output;
}

} // namespace

StageType type() {
    return {.id = "edits",
            .label = QT_TRANSLATE_NOOP("Declarations", "Hand edits"),
            .help = QT_TRANSLATE_NOOP("Declarations",
                                      "Lays your hero rocks and your changes to single rocks over "
                                      "the result. Bypass it to see the result without them."),
            .itemName = QT_TRANSLATE_NOOP("Declarations", "rocks"),
            .needs = {},
            .reads = {&products::rocks},
            .makes = {&products::rocks},
            .usesSeed = true,
            .usesPrefabs = true,
            .usesEdits = true,
            .usesEarlierRocks = true,
            .parameters = {},
            .run = run,
            .draw = drawRocks,
            .colourings = rockColourings()};
}

} // namespace scarp::stages::edits
