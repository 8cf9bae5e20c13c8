#include "ui/document/live_result.h"

#include "core/placement/rocks.h"
#include "ui/base/qt_text.h"
#include "ui/document/recipe_edits.h"

namespace scarp::ui {
namespace {

/// How many stages, from the first, give the same result for both requests.
std::size_t stagesInCommon(const Request& one, const Request& other) {
    if (one.layer != other.layer) {
        return 0;
    }
    Project aligned = one.project;
    aligned.layers[one.layer].recipe = other.ownLayer().recipe;
    aligned.layers[one.layer].seed = other.ownLayer().seed;
    aligned.edits = other.project.edits;
    if (aligned != other.project || one.reading != other.reading) {
        return 0;
    }
    const bool sameSeed = one.ownLayer().seed == other.ownLayer().seed;
    const bool sameEdits = one.project.edits == other.project.edits;
    const auto& stages = one.ownLayer().recipe.stages;
    const auto& others = other.ownLayer().recipe.stages;
    const auto firstDifference =
        std::mismatch(stages.begin(), stages.end(), others.begin(), others.end(),
                      [&](const Stage& stage, const Stage& counterpart) {
                          return stage == counterpart && (sameSeed || !stage.type->usesSeed) &&
                                 (sameEdits || !stage.type->usesEdits);
                      });
    return firstDifference.first - stages.begin();
}

bool sameRocks(const Request& one, const Request& other) {
    return one.project == other.project && one.reading == other.reading;
}

} // namespace

LiveResult::LiveResult(const Document& document, const StageFocus& focus)
    : document_(document), focus_(focus) {
    const auto follow = [this] { request(wanted_.opening, wanted_.reading); };
    connect(&document, &Document::changed, this, follow);
    connect(&focus, &StageFocus::displayChanged, this, follow);
    connect(&document, &Document::replaced, this, &LiveResult::forget);
    connect(&watcher_, &SourceWatcher::changed, this, &LiveResult::reload);

    connect(&worker_, &Worker::reported, this, &LiveResult::take);
    connect(&worker_, &Worker::exported, this, &LiveResult::exported);
    reload();
}

std::optional<StageFigures> LiveResult::figures(const std::string& stageId) const {
    const auto found = figures_.find(stageId);
    return found == figures_.end() ? std::nullopt : std::optional(found->second);
}

QStringList LiveResult::warnings() const {
    QStringList all;
    for (const std::string& warning : fileWarnings_) {
        all.append(messageText(warning));
    }
    const bool hasSeveral = document_.project().layers.size() > 1;
    for (const DressedLayer& layer :
         dressing_ ? dressing_->layers() : std::vector<DressedLayer>()) {
        const bool isChosen = layer.evaluation.scene.layer == document_.layer().id;
        for (const auto& warnings : {layer.warnings, isChosen ? std::vector<std::string>()
                                                              : layer.evaluation.warnings()}) {
            for (const std::string& warning : warnings) {
                all.append(toText(layer.name) + ": " + messageText(warning));
            }
        }
    }
    for (const Stage& stage : document_.layer().recipe.stages) {
        for (const std::string& warning : figures(stage.id).value_or(StageFigures()).warnings) {
            all.append((hasSeveral ? toText(document_.layer().name) + ": " : QString()) +
                       stageLabel(stage) + ": " + messageText(warning));
        }
    }
    return all;
}

Level LiveResult::level() const {
    Level current{document_.project().layers};
    if (level_) {
        for (std::size_t index = 0; index < current.layers.size(); ++index) {
            const std::size_t loaded = indexOfLayer(level_->layers, current.layers[index].id);
            if (level_->layers[loaded].id == current.layers[index].id) {
                current.bitmaps[index] = level_->bitmaps[loaded];
            }
        }
        current = {current.layers,     current.bitmaps, level_->detail,
                   level_->importance, level_->roads,   level_->locks};
    }
    return current;
}

Units LiveResult::units() const {
    const auto& terrain = shownResult_.scene.terrain;
    return {terrain ? terrain->cellSize() : 1, document_.layer().rockSize};
}

std::optional<SourceFile> LiveResult::fileToRelink() const {
    for (const SourceFile& file : missingFiles()) {
        if ((file.kind == SourceKind::Texture) == error_.isEmpty()) {
            return file;
        }
    }
    return std::nullopt;
}

void LiveResult::reload() {
    request(wanted_.opening, wanted_.reading + 1);
}

void LiveResult::cancel() {
    if (busy_) {
        worker_.cancel();
        busy_ = false;
        cancelled_ = true;
        emit changed();
    }
}

void LiveResult::forget() {
    shownResult_ = {};
    scene_ = {};
    level_.reset();
    evaluation_ = {};
    dressing_.reset();
    figures_.clear();
    totals_.reset();
    error_.clear();
    fileWarnings_.clear();
    fileGuesses_.clear();
    library_.reset();
    watcher_.watch({});
    request(wanted_.opening + 1, wanted_.reading + 1);
    emit shownResultChanged();
}

void LiveResult::request(int opening, int reading) {
    Request next{document_.project(),
                 focus_.displayed(),
                 focus_.view(),
                 focus_.displayed() ? focus_.colouring(*focus_.displayed()) : 0,
                 opening,
                 reading,
                 document_.layerIndex(),
                 focus_.tint()};
    // These move no rock.
    next.project.exports = Project().exports;
    next.project.bookmarks.clear();
    if (next == wanted_) {
        // A drag has ended, and the pictures on its way are no longer worth waiting for.
        worker_.skipToNewest();
        return;
    }
    if (next.ownLayer().id != wanted_.ownLayer().id) {
        figures_.clear();
        evaluation_ = {};
    }
    currentStages_ = std::min(currentStages_, stagesInCommon(wanted_, next));
    totalsCurrent_ = totalsCurrent_ && sameRocks(wanted_, next);
    busy_ = true;
    cancelled_ = false;
    const bool scrubbing = sameRocks(wanted_, next) && wanted_.displayed == next.displayed &&
                           wanted_.view != next.view;
    const auto standIn = standInFor(next);

    wanted_ = std::move(next);

    worker_.submit(wanted_,
                   document_.isDragging() || scrubbing ? Worker::Urgency::AfterShowing
                                                       : Worker::Urgency::AtOnce,
                   standIn);
    emit changed();
}

// The first stage that makes rocks, if those that refine them would keep the user waiting.
std::optional<std::size_t> LiveResult::standInFor(const Request& next) const {
    constexpr double slowMilliseconds =
        80; // Beyond which a drag gives under ten pictures a second.
    const auto& stages = next.ownLayer().recipe.stages;
    const auto makesRocks = [](const Stage& stage) {
        return !stage.bypassed && std::ranges::count(stage.type->makes, &products::rocks) > 0;
    };
    const std::size_t first =
        std::find_if(stages.begin(), stages.end(), makesRocks) - stages.begin();
    if (!next.displayed || first >= *next.displayed || stagesInCommon(wanted_, next) > first) {
        return std::nullopt;
    }
    double refining = 0;
    for (std::size_t index = first + 1; index <= *next.displayed; ++index) {
        refining += figures(stages[index].id).value_or(StageFigures()).milliseconds;
    }
    const bool otherTerrain =
        !shownResult_.overlay || shownResult_.source.project.heightmap != next.project.heightmap;
    const bool slowDrag = document_.isDragging() && refining > slowMilliseconds;
    return otherTerrain || slowDrag ? std::optional(first) : std::nullopt;
}

void LiveResult::take(const Report& report) {
    if (report.request.opening != wanted_.opening) {
        return;
    }
    const Evaluation evaluation =
        report.request.ownLayer().id == wanted_.ownLayer().id ? report.evaluation : Evaluation();
    evaluation_ = evaluation;
    runningLayer_ = report.runningLayer;
    if (report.level) {
        scene_ = report.scene;
        level_ = report.level;
    }
    for (std::size_t index = 0; index < evaluation.stages.size(); ++index) {
        const StageResult& result = *evaluation.stages[index];
        figures_[evaluation.recipe.stages[index].id] = {result.output.items, result.milliseconds,
                                                        result.ran, result.output.warnings};
    }
    currentStages_ = std::max(currentStages_, std::min(evaluation.stages.size(),
                                                       stagesInCommon(report.request, wanted_)));
    fileWarnings_ = report.fileWarnings;
    fileGuesses_ = report.fileGuesses;
    if (report.sources) {
        watcher_.watch(*report.sources);
    }
    library_ = report.library ? report.library : library_;
    if (report.quality) {
        dressing_ = report.dressing;
        totals_ = {dressing_->rocks()->size(), dressing_->exportedRockCount(), *report.quality};
        totalsCurrent_ = sameRocks(report.request, wanted_);
    }
    const bool ended = report.quality || !report.error.isEmpty();
    if (report.request == wanted_) {
        cancelled_ = cancelled_ && !ended;
        busy_ = !ended && !cancelled_;
    }
    if (ended || report.overlay) {
        error_ = report.error;
    }
    takeShownResult(report);
    emit changed();
}

void LiveResult::takeShownResult(const Report& report) {
    const Evaluation& evaluation = report.part ? *report.part : report.evaluation;
    Scene scene = report.scene;
    scene.previewBounds = evaluation.scene.previewBounds;
    if (report.overlay && report.overlay != shownResult_.overlay) {
        const auto& stage = report.request.displayed;
        const bool showsStage = stage && report.request.tint == GroundTint::None;
        shownResult_ = {scene,
                        report.overlay,
                        showsStage ? evaluation.views(*stage) : std::vector<Phrase>(),
                        report.request,
                        report.standIn,
                        evaluation,
                        report.dressing.value_or(evaluation)};
        emit shownResultChanged();
    } else if (scene.terrain &&
               (!shownResult_.scene.terrain ||
                shownResult_.source.project.heightmap != report.request.project.heightmap)) {
        // Another terrain is shown bare at once; a reloaded one waits for its result.
        shownResult_ = {scene, nullptr, {}, report.request};
        emit shownResultChanged();
    }
}

} // namespace scarp::ui
