#pragma once

#include "ui/tools/editing/resolved_edits.h"
#include "ui/tools/editing/select_tool.h"

class QListWidget;
class QPushButton;

namespace scarp::ui {

/// The move tool, with a list of all hand edits in which those with a conflict are kept or dropped.
class EditListTool : public SelectTool {
    Q_OBJECT

public:
    EditListTool(const Context& context, const ResolvedEdits& resolvedEdits);

    QWidget* makeOptions() override;
    bool isBusy() const override { return resolvedEdits_.isBusy(); }

    /// Goes to the first edit with a conflict.
    void review();

signals:
    void flightWanted(const scarp::RockBox& place);

protected:
    void addMarks(ToolMarks& marks) const override;

private:
    void refill();
    void followSelection();
    void refreshButtons();
    void decide(bool keeps);
    RockEditor::Ids chosen() const;

    RockEditor& editor_;
    const ResolvedEdits& resolvedEdits_;
    QListWidget* list_;
    QLabel* note_;
    QPushButton* keep_;
    QPushButton* drop_;
};

} // namespace scarp::ui
