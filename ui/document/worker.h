#pragma once

#include "core/analysis/quality.h"
#include "core/io/export/export.h"
#include "core/level/level_evaluator.h"
#include "core/pipeline/preview_planner.h"
#include "ui/document/ground_tint.h"
#include "ui/document/scene_reader.h"

#include <QObject>

#include <condition_variable>
#include <deque>
#include <mutex>
#include <optional>
#include <thread>
#include <variant>

namespace scarp::ui {

/// A snapshot of what the window wants to show.
struct Request {
    Project project;
    std::optional<std::size_t> displayed; ///< An index into the layer's recipe.
    int view = 0;
    int colouring = 0;
    int opening = 0;                    ///< Counts the projects opened.
    int reading = 0;                    ///< Counts changes to the project's files on disk.
    std::size_t layer = 0;              ///< The index of the one whose stages are displayed.
    GroundTint tint = GroundTint::None; ///< Shown in place of the displayed stage.

    bool operator==(const Request&) const = default;

    const Layer& ownLayer() const { return project.layers[layer]; }
    /// Whether its picture is the rocks of all the layers, and not one stage's.
    bool showsResult() const;
};

/// All that has come of one request so far.
struct Report {
    Request request;
    /// As the files give it, with the id, the rock size and the seed of the request's layer.
    /// Without a terrain until they are read.
    Scene scene;
    std::shared_ptr<const Level> level; ///< Once they are.
    Evaluation evaluation;              ///< Of that layer.
    std::string runningLayer;         ///< The name of the layer being worked on, if it is another.
    std::optional<Dressing> dressing; ///< Once every layer is done.
    std::vector<std::string> fileWarnings;
    std::vector<std::string> fileGuesses;
    std::shared_ptr<const SourceFiles> sources;   ///< Also if they could not be read.
    std::shared_ptr<const LoadedLibrary> library; ///< Once the files are read.
    std::shared_ptr<const Overlay> overlay;       ///< Once the displayed stage is done.
    bool standIn = false;                         ///< The overlay is only that of the stand-in.
    std::optional<Quality> quality;               ///< Once every stage is.
    QString error;                                ///< Nothing follows one.

    /// What the overlay shows, if that is only a window of the map. The overlay then counts as a
    /// stand-in, and has the last picture's cliffs outside the window.
    std::optional<Evaluation> part;
};

struct ExportOutcome {
    ExportSummary summary;
    std::vector<std::string> warnings;
    QString error;               ///< Empty if the files were written.
    bool goesCellByCell = false; ///< If so, some files may be new despite an error.
};

/// The one thread that evaluates, draws overlays, measures and exports. Its signals are emitted on
/// the UI thread.
class Worker : public QObject {
    Q_OBJECT

public:
    enum class Urgency {
        AtOnce,
        /// The running request first gets as far as its picture. A drag that is faster than the
        /// evaluation would otherwise cancel every picture.
        AfterShowing
    };

    Worker();
    ~Worker() override;

    /// Replaces the request that is waiting, if one is. The rocks of the stage `standIn` count as
    /// its picture until the displayed stage is done.
    void submit(Request request, Urgency urgency, std::optional<std::size_t> standIn);

    /// Stops the running request now, if a newer one is waiting.
    void skipToNewest();

    /// Stops the running request and drops the waiting one. Exports go on.
    void cancel();

    /// Metres on the map: where a large map's first cliffs are wanted.
    void lookAt(const Vec2& place);

    /// See Evaluator. A new limit holds from the end of the running request.
    void setCacheBytes(std::size_t bytes);
    std::size_t cachedBytes() const { return cachedBytes_; }

    /// Exports exactly this project, from its files as they are on disk. Edits do not cancel it.
    void exportProject(Project project, std::vector<ExportSetup> setups);

    /// They end with an error, and leave their files as they were. One that goes window by window
    /// stops too, and keeps the files of the cells that it has finished.
    void cancelExports();

signals:
    void reported(const scarp::ui::Report& report);
    void exported(const scarp::ui::ExportOutcome& outcome);

private:
    struct Task {
        Request request;
        std::optional<std::size_t> standIn;
    };

    struct Export {
        Project project;
        std::vector<ExportSetup> setups;
        std::shared_ptr<const CancelFlag> cancel;
    };

    /// Pictures of one map can be patched together.
    struct MapIdentity {
        int opening = 0;
        Path heightmap;
        Hash grid = 0;

        bool operator==(const MapIdentity&) const = default;
    };

    struct Shown {
        std::shared_ptr<const Overlay> overlay; ///< Or none.
        std::shared_ptr<const Library> library;
    };

    /// Through our own mutex, as the thread sanitiser cannot see how a queued signal is ordered.
    void post(std::variant<Report, ExportOutcome> message);
    void deliver();

    void serve();
    void write(const Export& job);
    void dressAndWrite(const Export& job, ExportOutcome& outcome);
    void noteShown();
    Vec2 focus();

    // These are in worker_evaluation.cpp.
    void evaluate(const Task& job, const CancelFlag& cancel);
    void forgetOtherMap(const Report& report);
    bool evaluatePreviews(const Task& job, const Report& loaded, Scene scene,
                          const CancelFlag& cancel);
    void evaluateWhole(std::optional<std::size_t> standIn, Report& report,
                       const CancelFlag& cancel);
    void draw(Report& report, const Evaluation& evaluation, const Shown& earlier,
              const CancelFlag& cancel);
    void drawTint(Report& report, const CancelFlag& cancel);
    void show(Report& report, Overlay overlay, bool isStandIn);
    Shared<Placement> withOtherLayers(const Scene& scene, const Shared<Placement>& rocks) const;

    SceneReader reader_;
    LevelEvaluator evaluator_;
    PreviewPlanner planner_;
    MapIdentity map_;
    Shown shown_; ///< The last picture of that map.
    std::atomic<std::size_t> cachedBytes_ = 0;

    std::mutex mutex_; ///< Guards the members below.
    std::condition_variable wake_;
    std::optional<Task> waiting_;
    std::deque<Export> exports_;
    std::deque<std::variant<Report, ExportOutcome>> outbox_;
    std::optional<std::size_t> newCacheBytes_;
    Vec2 focus_ = Vec2::Zero();
    std::shared_ptr<CancelFlag> exporting_ = std::make_shared<CancelFlag>();
    std::shared_ptr<CancelFlag> running_ = std::make_shared<CancelFlag>();
    bool hasShown_ = false; ///< Whether the running request has delivered its picture.
    bool closing_ = false;

    std::thread thread_; ///< Last, as it uses the others from its start.
};

} // namespace scarp::ui
