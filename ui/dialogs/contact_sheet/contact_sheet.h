#pragma once

#include "ui/dialogs/contact_sheet/variables.h"
#include "ui/jobs/job_queue.h"
#include "ui/viewport/render_thread.h"

#include <QDialog>
#include <deque>

class QComboBox;
class QGridLayout;
class QLabel;
class QLineEdit;
class QToolButton;

namespace scarp::ui {

class Viewport;

/// Pictures side by side: of all the bookmarks, or of the view under several values of one setting.
/// A click takes one.
class ContactSheet : public QDialog {
    Q_OBJECT

public:
    ContactSheet(Document& document, const LiveResult& result, Viewport& viewport, QWidget* parent);

    /// Whether every picture is there.
    bool isDone() const { return !dressing_.isBusy() && undrawn_.empty(); }

private:
    struct Picture {
        QToolButton* tile;
        FrameInputs inputs;
    };

    /// Null for the bookmarks.
    const Variable* variable() const;
    void suggestValues();
    void refill();
    void addBookmarks();
    void addValues(const Variable& variable);
    QToolButton* addTile(const QString& caption, const std::function<void()>& take);
    void draw(QToolButton* tile, FrameInputs inputs);
    void drawNext();

    Document& document_;
    const LiveResult& result_;
    Viewport& viewport_;
    std::vector<Variable> variables_;
    QComboBox* subject_;
    QLineEdit* values_;
    QLabel* note_;
    QGridLayout* grid_;
    QSize pictureSize_;
    QList<QToolButton*> tiles_;
    std::deque<Picture> undrawn_; ///< The first is being drawn.
    std::shared_ptr<LevelEvaluator> evaluator_;
    JobQueue dressing_;
    TemporaryRenderThread renderer_;
};

} // namespace scarp::ui
