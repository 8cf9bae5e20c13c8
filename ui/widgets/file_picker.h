#pragma once

#include "core/base/path_text.h"

#include <QFileDialog>

#include <functional>
#include <vector>

namespace scarp::ui {

/// File dialogs that do not stop the event loop, and that start where the last one ended.
/// The callback is not called if the user cancels.
class FilePicker {
public:
    using Chosen = std::function<void(const Path&)>;

    struct Type {
        QString label;
        QStringList extensions; ///< Without their dots.
    };

    explicit FilePicker(QWidget* parent) : parent_(parent) {}

    void startBeside(const Path& file);

    void pickFile(const QString& title, const Type& type, const Chosen& chosen);
    void pickFiles(const QString& title, const Type& type,
                   const std::function<void(const std::vector<Path>&)>& chosen);
    void pickFolder(const QString& title, const Chosen& chosen);

    /// A name typed without an extension gets that of the selected type.
    void pickTarget(const QString& title, const std::vector<Type>& types, const Path& suggestion,
                    const Chosen& chosen);

private:
    QFileDialog* makeDialog(const QString& title, QFileDialog::FileMode mode);
    void run(QFileDialog* dialog, const Chosen& chosen);

    QWidget* parent_;
    QString folder_;
};

} // namespace scarp::ui
