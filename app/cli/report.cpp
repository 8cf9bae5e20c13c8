#include "app/cli/report.h"

#include "core/analysis/quality.h"
#include "core/io/json/json_text.h"

namespace scarp::cli {
namespace {

std::string reportOfStages(const LayerTotals& layer) {
    std::vector<std::string> stages;
    stages.reserve(layer.stages.size());
    for (const StageTotals& stage : layer.stages) {
        stages.push_back(json::object({{"id", json::text(stage.id)},
                                       {"ms", formatRounded(stage.milliseconds, 3)},
                                       {"items", std::to_string(stage.items)},
                                       {"ran", json::boolean(stage.ran)}}));
    }
    return json::tallList(stages);
}

} // namespace

std::string encodeReport(const BakeTotals& totals, const std::vector<ExportedFile>& exports,
                         const std::vector<std::string>& warnings) {
    std::vector<std::string> layers;
    for (const LayerTotals& layer : totals.layers()) {
        layers.push_back(json::tallObject({{"name", json::text(layer.name)},
                                           {"rock_size", formatNumber(layer.rockSize)},
                                           {"rocks", std::to_string(layer.counts.rocks)},
                                           {"stages", reportOfStages(layer)}}));
    }
    std::vector<std::string> files;
    files.reserve(exports.size());
    for (const auto& [path, changes, cells] : exports) {
        json::Members members{{"file", json::text(pathText(path.filename()))},
                              {"added", std::to_string(changes.added)},
                              {"moved", std::to_string(changes.moved)},
                              {"removed", std::to_string(changes.removed)},
                              {"first", json::boolean(changes.isFirst)}};
        if (cells) {
            members.emplace_back("cell_files",
                                 json::object({{"written", std::to_string(cells->written)},
                                               {"unchanged", std::to_string(cells->unchanged)},
                                               {"removed", std::to_string(cells->removed)}}));
        }
        files.push_back(json::object(members));
    }
    const Quality quality = totals.quality();
    return json::tallObject({{"format", json::text("scarp-report")},
                             {"version", "1"},
                             {"stages", reportOfStages(totals.layers().front())},
                             {"rocks", std::to_string(totals.counts().rocks)},
                             {"rock_size", formatNumber(totals.layers().front().rockSize)},
                             {"cover", formatRounded(quality.cover, 4)},
                             {"spill", formatRounded(quality.spill, 4)},
                             {"floating", std::to_string(quality.floating)},
                             {"triangles", std::to_string(quality.triangles)},
                             {"largest_scale", formatRounded(quality.largestScale, 2)},
                             {"layers", json::tallList(layers)},
                             {"exports", json::tallList(files)},
                             {"warnings", json::tallList(json::texts(warnings))}}) +
           '\n';
}

} // namespace scarp::cli
