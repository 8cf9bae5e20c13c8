// The worker's way from a request to its pictures: windows of a large map first, then the whole.
#include "core/pipeline/patched_overlay.h"
#include "render/streaming/released_elsewhere.h"
#include "ui/base/failure.h"
#include "ui/document/worker.h"

namespace scarp::ui {

void Worker::evaluate(const Task& job, const CancelFlag& cancel) {
    const Request& request = job.request;
    Report report;
    report.request = request;
    report.error = failureOf([&] {
        LoadedScene loaded;
        try {
            loaded = reader_.read(request.project, cancel);
        } catch (const LoadError& error) {
            report.sources = share(error.sources);
            throw;
        }
        report.sources = share(std::move(loaded.sources));
        report.fileWarnings = std::move(loaded.warnings);
        report.fileGuesses = std::move(loaded.guesses);
        report.library = loaded.library;
        // The window may be the last to hold any of these.
        loaded.scene.terrain = releasedElsewhere(loaded.scene.terrain);
        loaded.scene.markupRaster = releasedElsewhere(loaded.scene.markupRaster);
        report.evaluation = {loaded.scene, request.project.recipe, {}};
        forgetOtherMap(report);
        if (!request.displayed) {
            report.overlay = std::make_shared<Overlay>();
        }
        post(report);
        const bool hasWindows = evaluatePreviews(job, report, cancel);
        // After a stroke, rough rocks would stand in for a whole map that has hardly changed.
        const bool isLocal =
            shown_.overlay && request.displayed &&
            evaluator_.knownStages(loaded.scene, request.project.recipe) > *request.displayed;
        evaluateWhole(hasWindows || isLocal ? std::nullopt : job.standIn, report, cancel);
        cancel.throwIfCancelled();
        report.quality = measureQuality(report.evaluation, cancel);
    });
    cachedBytes_ = evaluator_.cachedBytes();
    if (report.quality || !report.error.isEmpty()) {
        post(report);
    }
}

void Worker::forgetOtherMap(const Report& report) {
    const Heightfield& terrain = *report.evaluation.scene.terrain;
    const MapIdentity map{report.request.opening, report.request.project.heightmap,
                          terrain.columns(), terrain.rows(), terrain.cellSize()};
    if (std::exchange(map_, map) != map) {
        shown_ = {};
        lookAt(onMap(terrain.bounds().center()));
    }
}

void Worker::draw(Report& report, const Evaluation& evaluation, const Shown& earlier,
                  const CancelFlag& cancel) {
    const Request& request = report.request;
    const std::size_t stage = evaluation.stages.size() - 1;
    const bool isRough = request.displayed != stage;
    Overlay overlay = evaluation.draw(stage, isRough ? 0 : request.view, cancel, request.colouring);
    overlay.rockStyle = isRough ? RockStyle::Shaded : overlay.rockStyle;
    if (earlier.overlay) {
        overlay =
            patchedOverlay(evaluation.scene, overlay, *earlier.overlay, *earlier.library, cancel);
    }
    report.standIn = isRough || evaluation.scene.previewBounds;
    report.overlay = releasedElsewhere(std::make_shared<const Overlay>(std::move(overlay)));
    shown_ = {report.overlay, evaluation.scene.library};
    noteShown();
}

bool Worker::evaluatePreviews(const Task& job, const Report& loaded, const CancelFlag& cancel) {
    const Request& request = job.request;
    Scene scene = loaded.evaluation.scene;
    if (!request.displayed ||
        !planner_.needsPreview(scene, request.project.recipe, *request.displayed, evaluator_)) {
        return false;
    }
    Recipe recipe = request.project.recipe;
    for (Stage& stage : std::span(recipe.stages).subspan(*request.displayed + 1)) {
        stage.bypassed = true;
    }
    const Shown earlier = shown_;
    int windows = 0;
    const auto stageDone = [&](const Evaluation& soFar) {
        const std::size_t stage = soFar.stages.size() - 1;
        if (request.displayed == stage || (job.standIn == stage && windows == 0)) {
            Report report = loaded;
            Evaluation part{scene, request.project.recipe, {}};
            std::ranges::transform(soFar.stages, std::back_inserter(part.stages),
                                   releasedElsewhere<StageResult>);
            draw(report, part, earlier, cancel);
            report.part = std::move(part);
            post(report);
        }
    };
    for (; (scene.previewBounds = nextPreviewBounds(*scene.terrain, focus(), scene.previewBounds));
         ++windows) {
        evaluator_.evaluate(scene, recipe, cancel, stageDone);
    }
    return windows > 0;
}

void Worker::evaluateWhole(std::optional<std::size_t> standIn, Report& report,
                           const CancelFlag& cancel) {
    Evaluation& evaluation = report.evaluation;
    evaluator_.evaluate(evaluation.scene, evaluation.recipe, cancel, [&](const Evaluation& soFar) {
        planner_.note(soFar);
        const std::size_t stage = evaluation.stages.size();
        evaluation.stages.push_back(releasedElsewhere(soFar.stages.back()));
        if (report.request.displayed == stage || standIn == stage) {
            draw(report, evaluation, {}, cancel);
        }
        post(report);
    });
}

} // namespace scarp::ui
