#pragma once

#include "core/io/export/export.h"
#include "core/io/project/scene_loader.h"
#include "core/pipeline/evaluator.h"
#include "core/seating/quality.h"

#include <QObject>

#include <condition_variable>
#include <deque>
#include <mutex>
#include <optional>
#include <thread>

namespace scarp::ui {

/// A snapshot of what the window wants to show.
struct Request {
    Project project;
    std::optional<std::size_t> displayed; ///< An index into the recipe.
    int view = 0;
    int colouring = 0;
    int opening = 0; ///< Counts the projects opened.
    int reading = 0; ///< Counts changes to the project's files on disk.

    bool operator==(const Request&) const = default;
};

/// All that has come of one request so far.
struct Report {
    Request request;
    Evaluation evaluation; ///< Without a terrain until the files are read.
    std::vector<std::string> fileWarnings;
    std::shared_ptr<const LoadedLibrary> library; ///< Once the files are read.
    std::shared_ptr<const Overlay> overlay;       ///< Once the displayed stage is done.
    bool standIn = false;                         ///< The overlay is only that of the stand-in.
    std::optional<Quality> quality;               ///< Once every stage is.
    QString error;                                ///< Nothing follows one.
};

struct ExportOutcome {
    ExportSummary summary;
    std::vector<std::string> warnings;
    QString error; ///< Empty if the files were written.
};

/// The one thread that reads files, evaluates, draws overlays, measures and exports. Its signals
/// are emitted on that thread.
class Worker : public QObject {
    Q_OBJECT

public:
    enum class Urgency {
        AtOnce,
        /// The running request first gets as far as its picture. A drag that is faster than the
        /// evaluation would otherwise cancel every picture.
        AfterPicture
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

    /// Exports exactly this project, from its files as they are on disk. Edits do not cancel it.
    void exportProject(Project project);

    /// Those that have not begun to write end with an error, and leave their files as they were.
    void cancelExports();

signals:
    void reported(const scarp::ui::Report& report);
    void exported(const scarp::ui::ExportOutcome& outcome);

private:
    struct Job {
        Request request;
        std::optional<std::size_t> standIn;
    };

    struct Export {
        Project project;
        std::shared_ptr<const CancelFlag> cancel;
    };

    void serve();
    void evaluate(const Job& job, const CancelFlag& cancel);
    void write(const Export& job);
    void notePicture();

    SceneLoader loader_;
    Evaluator evaluator_;

    std::mutex mutex_; ///< Guards the members below.
    std::condition_variable wake_;
    std::optional<Job> waiting_;
    std::deque<Export> exports_;
    std::shared_ptr<CancelFlag> exporting_ = std::make_shared<CancelFlag>();
    std::shared_ptr<CancelFlag> running_ = std::make_shared<CancelFlag>();
    bool pictured_ = false; ///< Whether the running request has delivered its picture.
    bool closing_ = false;

    std::thread thread_; ///< Last, as it uses the others from its start.
};

} // namespace scarp::ui
