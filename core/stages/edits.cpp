#include "core/edits/apply_edits.h"
#include "core/stages/painting.h"
#include "core/stages/stage_kit.h"

namespace scarp::stages::edits {
namespace {

StageOutput run(const StageInput& input) {
    input.cancel.throwIfCancelled();
    if (!input.scene.edits) {
        return {input.before, input.before.rocks ? input.before.rocks->size() : 0};
    }
    EditedRocks edited = applyEdits(input.scene, input.before, input.cancel);
    StageOutput output = withRocks(input, std::move(edited.rocks));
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
            .reads = {Product::Rocks},
            .makes = {Product::Rocks},
            .usesSeed = true,
            .usesPrefabs = true,
            .usesEdits = true,
            .parameters = {},
            .run = run,
            .draw = paintRocks};
}

} // namespace scarp::stages::edits
