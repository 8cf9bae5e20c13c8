#pragma once

#include "ui/document/source_watcher.h"
#include "ui/document/stage_focus.h"
#include "ui/document/worker.h"

#include <map>

namespace scarp::ui {

/// What the viewport draws. Its overlay and scene always belong together.
struct ShownResult {
    Scene scene;                            ///< Without a terrain while there is nothing to show.
    std::shared_ptr<const Overlay> overlay; ///< None until the displayed stage is first done.
    std::vector<Phrase> views;              ///< Of the displayed stage.
    Request source;

    /// It shows an earlier stage's rocks while a slow one refines them, or is new only within the
    /// scene's window.
    bool standIn = false;

    Evaluation evaluation = {}; ///< What the overlay was drawn from, as far as its stage.
    Dressing dressing = {};     ///< Of all the layers if it shows their rocks; else of that alone.
};

struct StageFigures {
    std::size_t items = 0;
    double milliseconds = 0;
    bool ran = false;
    std::vector<std::string> warnings;
};

struct Totals {
    std::size_t placements = 0; ///< An assembly is one.
    std::size_t rocks = 0;      ///< As exported: an assembly is its members.
    Quality quality;
};

/// Keeps the results in step with the document and with its files. While new ones are on their
/// way, the last good ones stay, marked as out of date.
class LiveResult : public QObject {
    Q_OBJECT

public:
    LiveResult(const Document& document, const StageFocus& focus);

    const ShownResult& shownResult() const { return shownResult_; }
    bool isShownResultCurrent() const {
        return shownResult_.overlay && !shownResult_.standIn && shownResult_.source == wanted_;
    }

    /// The newest results of the chosen layer, as far as they have got; each request starts again
    /// with no stage. A copy is cheap, and safe on any thread.
    const Evaluation& evaluation() const { return evaluation_; }

    /// Of all the layers, as they were last finished; none until they have been. It is up to date
    /// while the totals are.
    const std::optional<Dressing>& dressing() const { return dressing_; }
    /// The layer being worked on, unless it is the chosen one.
    const std::string& runningLayer() const { return runningLayer_; }

    /// The document's layers, with their files as they were last read.
    Level level() const;
    /// As the files were last read, with the chosen layer's rock size; without a terrain until
    /// then.
    const Scene& scene() const { return scene_; }

    /// As it was last read; null until this project's has been.
    const std::shared_ptr<const LoadedLibrary>& library() const { return library_; }

    /// From the last time that a stage with this id finished, if one has.
    std::optional<StageFigures> figures(const std::string& stageId) const;

    /// How many stages, from the first, have up-to-date figures.
    std::size_t currentStages() const { return currentStages_; }

    const std::optional<Totals>& totals() const { return totals_; }
    bool areTotalsCurrent() const { return totalsCurrent_; }

    bool isBusy() const { return busy_; }

    /// Stops the work and leaves what is out of date so, until the next edit or reload().
    void cancel();
    bool isCancelled() const { return cancelled_; }

    /// Why the last request failed, or empty.
    const QString& error() const { return error_; }

    /// Those of the files, then those of the stages.
    QStringList warnings() const;

    /// Those of the warnings that the user can confirm.
    const std::vector<std::string>& guesses() const { return fileGuesses_; }

    /// All that the project was last read from.
    const SourceFiles& sources() const { return watcher_.sources(); }
    SourceFiles missingFiles() const { return watcher_.missing(); }

    /// The missing file to ask for: one that may be the cause of error(), or else a texture.
    std::optional<SourceFile> fileToRelink() const;
    Units units() const;

    /// Looks at the files again, as is done whenever one is seen to change.
    void reload();

    /// See Worker.
    void lookAt(const Vec2& place) { worker_.lookAt(place); }
    void setCacheBytes(std::size_t bytes) { worker_.setCacheBytes(bytes); }
    std::size_t cachedBytes() const { return worker_.cachedBytes(); }

    /// Answered by exported().
    void exportProject(std::vector<ExportSetup> setups) {
        worker_.exportProject(document_.project(), std::move(setups));
    }
    void cancelExports() { worker_.cancelExports(); }

signals:
    /// Anything above may differ.
    void changed();
    void shownResultChanged();
    void exported(const scarp::ui::ExportOutcome& outcome);

private:
    void request(int opening, int reading);
    std::optional<std::size_t> standInFor(const Request& next) const;
    void forget();
    void take(const Report& report);
    void takeShownResult(const Report& report);

    const Document& document_;
    const StageFocus& focus_;
    Request wanted_;
    ShownResult shownResult_;
    Scene scene_;
    std::shared_ptr<const Level> level_;
    Evaluation evaluation_;
    std::optional<Dressing> dressing_;
    std::string runningLayer_;
    std::map<std::string, StageFigures> figures_;
    std::size_t currentStages_ = 0;
    std::optional<Totals> totals_;
    bool totalsCurrent_ = false;
    bool busy_ = false;
    bool cancelled_ = false;
    QString error_;
    std::vector<std::string> fileWarnings_;
    std::vector<std::string> fileGuesses_;
    std::shared_ptr<const LoadedLibrary> library_;
    SourceWatcher watcher_;
    Worker worker_;
};

} // namespace scarp::ui
