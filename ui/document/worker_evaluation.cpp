// The worker's way from a request to its pictures: windows of a large map first, then the whole.
#include "core/level/area_tint.h"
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
        const Layer& layer = request.ownLayer();
        report.scene = loaded.scene;
        report.scene.layer = layer.id;
        report.scene.rockSize = layer.rockSize;
        report.scene.seed = layer.seed;
        report.level = std::make_shared<const Level>(std::move(loaded.level));
        report.evaluation = {report.scene, layer.recipe, {}};
        forgetOtherMap(report);
        if (request.tint != GroundTint::None) {
            drawTint(report, cancel);
        } else if (!request.displayed) {
            report.overlay = std::make_shared<Overlay>();
        }
        post(report);

        bool needsStandIn = false;
        if (request.displayed && request.tint == GroundTint::None) {
            const Scene own =
                evaluator_.sceneOf(report.scene, *report.level, request.layer, cancel);
            // After a stroke, rough rocks would stand in for a whole map that has hardly changed.
            needsStandIn = !evaluatePreviews(job, report, own, cancel) &&
                           !(shown_.overlay && evaluator_.evaluatorOf(layer).knownStages(
                                                   own, layer.recipe) > *request.displayed);
        }
        evaluateWhole(needsStandIn ? job.standIn : std::nullopt, report, cancel);
        cancel.throwIfCancelled();
        report.quality = measureQuality(*report.dressing, cancel);
    });
    cachedBytes_ = evaluator_.cachedBytes();
    if (report.quality || !report.error.isEmpty()) {
        post(report);
    }
}

void Worker::forgetOtherMap(const Report& report) {
    const Heightfield& terrain = *report.evaluation.scene.terrain;
    const MapIdentity map{report.request.opening, report.request.project.heightmap,
                          terrain.gridHash()};
    if (std::exchange(map_, map) != map) {
        shown_ = {};
        lookAt(onMap(terrain.bounds().center()));
    }
}

void Worker::show(Report& report, Overlay overlay, bool isStandIn) {
    outlineWorkArea(overlay, report.scene);
    report.standIn = isStandIn;
    report.overlay = releasedElsewhere(std::make_shared<const Overlay>(std::move(overlay)));
    shown_ = {report.overlay, report.scene.library};
    noteShown();
}

void Worker::drawTint(Report& report, const CancelFlag& cancel) {
    const std::size_t layer = report.request.layer;
    const Level& level = *report.level;
    if (report.request.tint == GroundTint::Detail) {
        show(report,
             drawDetail(*report.scene.terrain,
                        evaluator_.detailOf(report.scene, level, cancel).get(), cancel),
             false);
        return;
    }
    show(report,
         drawLayerArea(evaluator_.sceneOf(report.scene, level, layer, cancel), level.layers[layer],
                       level.bitmaps[layer], evaluator_.survey(report.scene, level, layer, cancel),
                       cancel),
         false);
}

/// The other layers stay as they were last shown, while one has only rough rocks.
Shared<Placement> Worker::withOtherLayers(const Scene& scene,
                                          const Shared<Placement>& rocks) const {
    if (!shown_.overlay || !shown_.overlay->rocks || shown_.library != scene.library) {
        return rocks;
    }
    std::vector<Placement> others;
    std::ranges::copy_if(*shown_.overlay->rocks, std::back_inserter(others),
                         [&](const Placement& rock) { return rock.layer != scene.layer; });
    return others.empty() ? rocks : mergedRocks(std::array{rocks, share(std::move(others))});
}

void Worker::draw(Report& report, const Evaluation& evaluation, const Shown& earlier,
                  const CancelFlag& cancel) {
    const Request& request = report.request;
    const std::size_t stage = std::min(evaluation.stages.size() - 1, *request.displayed);
    const bool isRough = request.displayed != stage;
    Overlay overlay = evaluation.draw(stage, isRough ? 0 : request.view, cancel, request.colouring);
    overlay.rockStyle = isRough ? RockStyle::Shaded : overlay.rockStyle;
    if (earlier.overlay) {
        overlay =
            patchedOverlay(evaluation.scene, overlay, *earlier.overlay, *earlier.library, cancel);
    }
    if (report.dressing && (overlay.rocks || !report.dressing->rocks()->empty())) {
        overlay.rocks = report.dressing->rocks();
    } else if (isRough && request.showsResult() && request.project.layers.size() > 1) {
        overlay.rocks = withOtherLayers(evaluation.scene, overlay.rocks);
    }
    show(report, std::move(overlay), isRough || evaluation.scene.previewBounds);
}

bool Worker::evaluatePreviews(const Task& job, const Report& loaded, Scene scene,
                              const CancelFlag& cancel) {
    const Request& request = job.request;
    const Recipe& whole = request.ownLayer().recipe;
    Evaluator& evaluator = evaluator_.evaluatorOf(request.ownLayer());
    // A window of one layer would show neither the other layers nor the locked rocks.
    if (request.project.layers.size() > 1 || !request.project.locks.empty() ||
        !planner_.needsPreview(scene, whole, *request.displayed, evaluator)) {
        return false;
    }
    Recipe recipe = whole;
    for (Stage& stage : std::span(recipe.stages).subspan(*request.displayed + 1)) {
        stage.bypassed = true;
    }

    const Shown earlier = shown_;
    int windows = 0;
    const auto stageDone = [&](const Evaluation& soFar) {
        const std::size_t stage = soFar.stages.size() - 1;
        if (request.displayed == stage || (job.standIn == stage && windows == 0)) {
            Report report = loaded;
            Evaluation part{scene, whole, {}};
            std::ranges::transform(soFar.stages, std::back_inserter(part.stages),
                                   releasedElsewhere<StageResult>);
            draw(report, part, earlier, cancel);
            report.part = std::move(part);
            post(report);
        }
    };
    for (; (scene.previewBounds = nextPreviewBounds(*scene.terrain, focus(), scene.previewBounds));
         ++windows) {
        evaluator.evaluate(scene, recipe, cancel, stageDone);
    }
    return windows > 0;
}

void Worker::evaluateWhole(std::optional<std::size_t> standIn, Report& report,
                           const CancelFlag& cancel) {
    const Request& request = report.request;
    Evaluation& evaluation = report.evaluation;
    const bool showsStage = request.tint == GroundTint::None && !request.showsResult();
    const auto stageDone = [&](std::size_t layer, const Evaluation& soFar) {
        if (layer != request.layer) {
            if (std::exchange(report.runningLayer, request.project.layers[layer].name) !=
                request.project.layers[layer].name) {
                post(report);
            }
            return;
        }
        planner_.note(soFar);
        const std::size_t stage = evaluation.stages.size();
        report.runningLayer.clear();
        evaluation.scene = soFar.scene;
        evaluation.stages.push_back(releasedElsewhere(soFar.stages.back()));
        if ((showsStage && request.displayed == stage) || standIn == stage) {
            draw(report, evaluation, {}, cancel);
        }
        post(report);
    };
    report.dressing = evaluator_.evaluate(report.scene, *report.level, cancel, stageDone);
    report.runningLayer.clear();
    if (request.showsResult()) {
        draw(report, evaluation, {}, cancel);
        post(report);
    }
}

} // namespace scarp::ui
