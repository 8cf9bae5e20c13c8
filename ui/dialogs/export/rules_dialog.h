#pragma once

#include "core/level/layer.h"
#include "core/project/export_setup.h"

#include <QDialog>

class QVBoxLayout;

namespace scarp::ui {

/// Edits the rules by which the engine scripts give rocks collision and a cull distance.
class RulesDialog : public QDialog {
    Q_OBJECT

public:
    RulesDialog(const std::vector<ExportRule>& rules, const std::vector<Layer>& layers,
                QWidget* parent);

    /// Less those that set nothing.
    std::vector<ExportRule> rules() const;

private:
    class Row;

    void addRow(const ExportRule& rule);

    std::vector<std::pair<LayerId, QString>> layers_;
    QVBoxLayout* list_;
    QPushButton* add_;
    std::vector<Row*> rows_;
};

} // namespace scarp::ui
