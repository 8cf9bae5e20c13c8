#pragma once

#include "ui/document/live_plots.h"

#include <QWidget>

class QLabel;
class QScrollArea;
class QToolButton;

namespace scarp::ui {

class ValueEditor;

/// The selected stage's parameters, made from their declarations.
class ParameterPanel : public QWidget {
    Q_OBJECT

public:
    ParameterPanel(Document& document, StageFocus& focus, const LiveResult& result);

private:
    struct Row {
        ValueEditor* editor;
        QToolButton* reset;
        QWidget* label = nullptr;
        ValueEditor* histogram = nullptr;
    };

    void refresh();
    void showPlots(const Stage& stage);
    QWidget* makeForm(const Stage& stage);
    void setValue(const std::string& stageId, std::size_t parameter, const Value& value,
                  EditPhase phase);

    Document& document_;
    StageFocus& focus_;
    const LiveResult& result_;
    LivePlots plots_;
    QLabel* title_;
    QToolButton* display_;
    QScrollArea* scroll_;

    std::string formStageId_; ///< The members below belong to this stage's form.
    const StageType* formType_ = nullptr;
    QLabel* warning_ = nullptr;
    std::vector<Row> rows_;
};

} // namespace scarp::ui
