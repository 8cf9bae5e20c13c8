#pragma once

#include "core/project/export_setup.h"

#include <QWidget>

class QComboBox;
class QLineEdit;
class QToolButton;

namespace scarp::ui {

/// The export dialog's first row: which of the project's set-ups it shows, and that one's name.
class SetupChooser : public QWidget {
    Q_OBJECT

public:
    SetupChooser();

    /// Lists those that have files, and a new one. It chooses none.
    void setSetups(const std::vector<ExportSetup>& setups);

    /// An index into the set-ups; none for the new one.
    std::optional<std::size_t> chosen() const;
    void choose(std::optional<std::size_t> index, const std::string& name);

    /// As typed; empty to be called after `engine`, which shows meanwhile.
    std::string name() const;
    void setEngine(Engine engine);

signals:
    /// Both come only from the user.
    void picked();
    void removalWanted();

private:
    QComboBox* list_;
    QLineEdit* name_;
    QToolButton* remove_;
};

} // namespace scarp::ui
