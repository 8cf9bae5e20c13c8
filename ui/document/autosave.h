#pragma once

#include "core/base/job.h"
#include "ui/base/user_settings.h"
#include "ui/document/document.h"

#include <QDateTime>
#include <QLockFile>
#include <QTimer>

#include <memory>
#include <optional>

namespace scarp::ui {

/// Keeps a copy of a document while it has unsaved changes. Each copy is locked for as long as its
/// window lives, so one that can be locked was left behind.
class Autosave : public QObject {
    Q_OBJECT

public:
    struct Copy {
        QString id;
        std::shared_ptr<QLockFile> lock;
        Path origin = {}; ///< The project's own file, if it had one.
        QDateTime time = {};
    };

    Autosave(Document& document, UserSettings& settings);
    ~Autosave() override;

    /// The newest that no window holds. No other window gets it while the result is kept.
    std::optional<Copy> leftBehind() const;

    /// Makes it the document, with its changes still unsaved. Throws an Error that names the file.
    void recover(const Copy& copy);

    void discard(const Copy& copy);

    /// Removes its copy at once, as for a window that closes in good order.
    void finish();

signals:
    /// Once, until it has worked again.
    void failed(const QString& message);

private:
    using Write = std::function<void(UserSettings&)>;

    Path fileOf(const QString& id) const;
    Copy copyNamed(const QString& id) const;
    void follow();
    void update();
    Write ownWrite() const;
    void startWriting(Write write);

    /// Waits for the copy that is being written, if one is.
    void finishWriting();

    Document& document_;
    UserSettings& settings_;
    Path folder_;
    Copy own_;
    QTimer delay_;
    bool failing_ = false;
    Job<QString> writing_; ///< Gives the problem, if any. It has own_'s lock while it runs.
};

} // namespace scarp::ui
