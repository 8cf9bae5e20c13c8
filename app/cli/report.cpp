#include "app/cli/report.h"

#include "core/io/json_text.h"
#include "core/seating/quality.h"

namespace scarp::cli {

std::string encodeReport(const Evaluation& evaluation, const std::vector<std::string>& warnings) {
    std::vector<std::string> stages;
    for (std::size_t index = 0; index < evaluation.stages.size(); ++index) {
        const StageResult& result = *evaluation.stages[index];
        stages.push_back(json::object({{"id", json::text(evaluation.recipe.stages[index].id)},
                                       {"ms", formatRounded(result.milliseconds, 3)},
                                       {"items", std::to_string(result.output.items)},
                                       {"ran", json::boolean(result.ran)}}));
    }
    const Quality quality = measureQuality(evaluation);
    return json::tallObject({{"format", json::text("scarp-report")},
                             {"version", "1"},
                             {"stages", json::tallList(stages)},
                             {"rocks", std::to_string(evaluation.rocks().size())},
                             {"rock_size", formatNumber(evaluation.scene.rockSize)},
                             {"cover", formatRounded(quality.cover, 4)},
                             {"spill", formatRounded(quality.spill, 4)},
                             {"floating", std::to_string(quality.floating)},
                             {"triangles", std::to_string(quality.triangles)},
                             {"warnings", json::tallList(json::texts(warnings))}}) +
           '\n';
}

} // namespace scarp::cli
