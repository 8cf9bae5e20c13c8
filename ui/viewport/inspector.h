#pragma once

#include "core/analysis/marks.h"
#include "core/io/export/unexported_changes.h"
#include "render/view/camera.h"
#include "render/view/scenery.h"
#include "ui/document/live_result.h"
#include "ui/jobs/job_queue.h"

#include <QTimer>

namespace scarp::ui {

/// A picture with its marks, as a Renderer takes it.
struct DrawnScene {
    std::shared_ptr<const Heightfield> terrain;
    std::shared_ptr<const Library> library;
    std::shared_ptr<const Overlay> overlay;
    std::shared_ptr<const Overlay> marks = nullptr; ///< A tool's.
    std::shared_ptr<const RockTints> tints = nullptr;
    std::shared_ptr<const MarkupRaster> markupRaster = nullptr;
    Scenery scenery = {};

    bool operator==(const DrawnScene&) const = default;
};

/// Finds what the user points at in a picture, and marks its faults and the selected rock. While
/// the marks of a new picture are on their way, the last marked one stays, unless they are slow.
class Inspector : public QObject {
    Q_OBJECT

public:
    Inspector();

    void setShownResult(const ShownResult& shownResult);
    void setShowsFaults(bool shows);
    /// Marks what differs from the files of these set-ups as they are now. None ends that.
    void compareWith(std::optional<std::vector<ExportSetup>> exports);

    /// Each takes none for nothing. A rock stays selected for as long as its id is in use.
    void hover(const std::optional<Ray>& ray);
    void select(const std::optional<Ray>& ray);

    const DrawnScene& drawnScene() const { return marked_.drawnScene; }
    const Inspection& hovered() const { return hovered_; }
    const Inspection& selected() const { return marked_.selected; }

    /// Null unless they are shown, which takes a picture with rocks.
    const Faults* faults() const { return marked_.faults.get(); }

    /// Null unless they are shown, which takes the finished rocks.
    const UnexportedChanges* changes() const { return marked_.changes.get(); }

    bool isBusy() const { return hovering_.isBusy() || picking_.isBusy() || marking_.isBusy(); }

signals:
    void changed();
    void failed(const QString& reason);

private:
    struct Marked {
        DrawnScene drawnScene;
        std::shared_ptr<const Overlay> plain = nullptr; ///< What the marks were added to.
        std::shared_ptr<const Faults> faults = nullptr;
        Inspection selected = {};
        std::shared_ptr<const UnexportedChanges> changes = nullptr;
    };

    void mark();
    void stopWaitingForMarks();
    void take(Marked marked);
    void find(JobQueue& job, const Ray& ray, const std::function<void(const Inspection&)>& found);

    ShownResult shownResult_;
    bool showsFaults_ = false;
    std::optional<std::vector<ExportSetup>> exports_;
    std::optional<Hash> selectedId_;
    std::optional<Ray> cursor_;
    Inspection hovered_;
    Marked marked_;
    std::shared_ptr<const IndexedRocks> pickable_; ///< The rocks that were last pointed at.
    QTimer marksTimeout_;       ///< Runs while a new picture waits for its marks.
    bool areMarksSlow_ = false; ///< Until some arrive.
    JobQueue hovering_;
    JobQueue picking_;
    JobQueue marking_;
};

} // namespace scarp::ui
